/* Times finding the creatures in a 120x40 view, and counts them, over a year of the world. */
#include "thorp/wildlife/wildlife.h"
#include "thorp/lore/terms.h"

#include <stdio.h>
#include <time.h>

enum { COLUMNS = 120, ROWS = 40, EVERY_TICKS = 7, REPEATS = 20, SEED = 11 };

static void count(void *context, const struct creature *creature)
{
    int64_t *counts = context;
    counts[creature->kind]++;
}

static void time_map(enum map_kind map)
{
    struct world *world = world_create(SEED, map);
    world_advance(world, YEAR_TICKS);
    const struct point middle = world->land->plans[world->land->first_district].view;
    const struct rect view = {middle.x - COLUMNS / 2, middle.y - ROWS / 2, COLUMNS, ROWS};
    int64_t counts[CREATURE_KIND_COUNT] = {0};
    int64_t looks = 0;
    clock_t spent = 0;
    for (; world->tick < 2 * YEAR_TICKS; world_advance(world, EVERY_TICKS)) {
        const clock_t start = clock();
        for (int32_t i = 0; i < REPEATS; i++, looks++)
            wildlife_each(world, calendar_time_of_day(world->tick), view, count, counts);
        spent += clock() - start;
    }
    printf("wildlife in view on a %s: %.1f us; on average", map_rules[map].name,
           1e6 * (double)spent / CLOCKS_PER_SEC / (double)looks);
    for (int32_t kind = 0; kind < CREATURE_KIND_COUNT; kind++)
        printf(" %s %.2f", creature_term(kind).name, (double)counts[kind] / (double)looks);
    putchar('\n');
    world_free(world);
}

int main(void)
{
    for (enum map_kind map = 0; map < MAP_COUNT; map++)
        time_map(map);
    return 0;
}
