#include "thorp/lore/headlines.h"

#include "thorp/lore/chronicle.h"
#include "thorp/lore/players.h"
#include "thorp/sim/query.h"

#include <stdlib.h>

static struct words headline_of(const struct world *world, const struct record *record)
{
    return record->first ? chronicle_headline(world, record) : chronicle_fact(world, record);
}

static const struct record *later(const struct record *a, const struct record *b)
{
    return !a || (b && b->tick > a->tick) ? b : a;
}

struct words headline_latest(const struct world *world)
{
    const struct record *noted = NULL;
    const struct record *any = NULL;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct shelf *shelves = world->districts[i].shelves;
        noted = later(noted, shelf_latest(&shelves[WEIGHT_TURNING_POINT]));
        noted = later(noted, shelf_latest(&shelves[WEIGHT_NOTABLE]));
        any = later(any, shelf_latest(&shelves[WEIGHT_NEWS]));
    }
    return noted || any ? headline_of(world, noted ? noted : any) : (struct words){""};
}

/* A first counts as two steps of weight, and the viewer's own as one. */
static int32_t rank_of(const struct world *world, const struct record *record)
{
    return (int32_t)record->weight + 2 * record->first + record_is_viewers(world, record);
}

void headlines_of_the_day(const struct world *world, struct headlines *headlines)
{
    int32_t count = 0;
    const struct record **records =
        world_chronicle(world, max64(-1, world->tick - TICKS_PER_DAY), &count);
    bool told[RECORD_KIND_COUNT] = {false};
    for (headlines->count = 0; headlines->count < HEADLINES_MOST; headlines->count++) {
        const struct record *best = NULL;
        for (int32_t i = 0; i < count; i++) {
            if (!told[records[i]->kind] &&
                (!best || rank_of(world, records[i]) >= rank_of(world, best)))
                best = records[i];
        }
        if (!best)
            break;
        told[best->kind] = true;
        headlines->lines[headlines->count] = headline_of(world, best);
    }
    free((void *)records);
}
