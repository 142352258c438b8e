/* A town keeps the anniversaries of the wonders that it has seen. */
#include "people/people.h"
#include "town/affairs.h"

/* After about an hour, a day and a week of real time. */
static const int32_t jubilee_years[] = {1, 25, 175};

static bool is_jubilee(tick_t age)
{
    for (int32_t i = 0; i < COUNT_OF(jubilee_years); i++) {
        const tick_t late = age - jubilee_years[i] * YEAR_TICKS;
        if (late >= 0 && late < CUSTOM_TICKS)
            return true;
    }
    return false;
}

void customs_keep(struct world *world)
{
    for (int32_t i = 0; i < world->land->district_count; i++) {
        for (enum wonder wonder = 0; wonder < WONDER_COUNT; wonder++) {
            const struct wonder_mark *mark = &world->districts[i].wonders[wonder];
            if (mark->until == 0 || world->districts[i].town.status != TOWN_LIVING ||
                !is_jubilee(world->tick - mark->began))
                continue;
            struct turn turn = turn_begin(world, i, DICE_COMPANION);
            turn.author = mark->author;
            remember(&turn, (struct record){.kind = RECORD_WONDER_RECALLED,
                                            .detail = (int32_t)wonder,
                                            .at = mark->at});
            despair_shift(&turn, -1);
        }
    }
}
