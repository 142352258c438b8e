#include "thorp/scene/framing.h"

#include "works/works.h"

#include "thorp/base/dice.h"
#include "thorp/base/memory.h"
#include "thorp/sim/query.h"

#include <stdlib.h>

enum {
    REACH_COLUMNS = 56, /* from the town's usual view */
    REACH_ROWS = 18,
    HOUSE_WORTH = 100,
    OTHER_WORTH = 140,
    WATER_WORTH = 90,
    WHIM_PERCENT = 70,      /* the most that a day's fancy adds to a building's worth */
    HEADLESS_PERCENT = 220, /* of its worth is lost if the top or the foot of the view cuts it */
    HALVED_PERCENT = 90,    /* and if a side does */
    WATER_SAMPLES = 6,
};

struct framed {
    struct rect area;
    int32_t worth;
};

struct subjects {
    struct framed *all;
    int32_t count;
};

static struct subjects list_subjects(const struct world *world, const struct district *district)
{
    const struct plan *plan = &world->land->plans[district->index];
    struct subjects subjects = {
        memory_allocate((size_t)plan->plot_count + WORK_SLOTS, sizeof(struct framed)), 0};
    struct dice dice = {hash_add(world->land->seed, world->tick / TICKS_PER_DAY)};
    for (int32_t plot = 0; plot < plan->plot_count; plot++) {
        const struct building *building = &district->buildings[plot];
        const int32_t percent = 100 + dice_below(&dice, WHIM_PERCENT);
        const int32_t worth = building->kind == BUILDING_HOUSE ? HOUSE_WORTH : OTHER_WORTH;
        struct rect area = plan->plots[plot].area;
        area.height++; /* the street, where people are */
        if (building->status != STATUS_VACANT)
            subjects.all[subjects.count++] = (struct framed){area, worth * percent / 100};
    }
    for (int32_t slot = 0; slot < WORK_SLOTS; slot++) {
        const struct work *work = &district->works[slot];
        if (work->id != ID_NONE)
            subjects.all[subjects.count++] =
                (struct framed){work_area(plan, work), 2 * OTHER_WORTH};
    }
    return subjects;
}

static int32_t worth_in_view(const struct framed *subject, struct rect view)
{
    const struct rect seen = rect_intersection(subject->area, view);
    if (seen.width <= 0 || seen.height <= 0)
        return 0;
    if (seen.height < subject->area.height)
        return -subject->worth * HEADLESS_PERCENT / 100;
    return seen.width < subject->area.width ? -subject->worth * HALVED_PERCENT / 100
                                            : subject->worth;
}

/* Some water improves a picture, and more than a third of it adds nothing. */
static int32_t worth_of_water(const struct land *land, struct rect view)
{
    int32_t wet = 0;
    for (int32_t i = 0; i < WATER_SAMPLES * WATER_SAMPLES; i++)
        wet += land_is_water(
            land, (struct point){view.x + i % WATER_SAMPLES * view.width / WATER_SAMPLES,
                                 view.y + i / WATER_SAMPLES * view.height / WATER_SAMPLES});
    return WATER_WORTH * min32(wet, 2 * WATER_SAMPLES) / (2 * WATER_SAMPLES);
}

static int32_t worth_of_view(const struct land *land, struct subjects subjects, struct rect view)
{
    int32_t worth = 0;
    for (int32_t i = 0; i < subjects.count; i++)
        worth += worth_in_view(&subjects.all[i], view);
    return worth > 0 ? worth + worth_of_water(land, view) : worth;
}

struct rect framing_of_town(const struct world *world, const struct district *district,
                            struct point size)
{
    const struct land *land = world->land;
    const struct point usual = land->plans[district->index].view;
    const struct subjects subjects = list_subjects(world, district);
    struct rect best = rect_around(usual, size);
    const struct rect start = best;
    int32_t best_worth = INT32_MIN;
    for (int32_t down = -REACH_ROWS; down <= REACH_ROWS; down++) {
        for (int32_t across = -REACH_COLUMNS; across <= REACH_COLUMNS; across++) {
            const struct rect view = {start.x + across, start.y + down, size.x, size.y};
            if (view.x < 0 || view.y < 0 || view.x + size.x > land->width ||
                view.y + size.y > land->height)
                continue;
            const int32_t worth =
                worth_of_view(land, subjects, view) - abs32(across) - 2 * abs32(down);
            if (worth > best_worth) {
                best = view;
                best_worth = worth;
            }
        }
    }
    free(subjects.all);
    return best;
}
