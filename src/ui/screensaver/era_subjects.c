#include "screensaver/era_subjects.h"

#include "cursor/picking.h"
#include "thorp/lore/chronicle.h"
#include "thorp/lore/names.h"
#include "thorp/lore/speech.h"
#include "thorp/sim/outlook.h"
#include "thorp/sim/query.h"
#include "thorp/sim/traffic.h"
#include "view/firsts.h"
#include "view/named.h"

enum {
    NOVELTIES = 5, /* the latest firsts that are worth a shot */
    FRESH_TICKS = 20 * TICKS_PER_SECOND,
    LEAD_TICKS = 8 * TICKS_PER_SECOND,
    ARRIVING_TICKS = 16 * TICKS_PER_SECOND,
    COUNTDOWN_TICKS = 20 * TICKS_PER_SECOND,
    ASCENT_TICKS = 60 * TICKS_PER_SECOND,
    FIRST_REST_MS = 45000,
};

#define NOVEL_TICKS (2 * TICKS_PER_DAY)

static struct shot shot_of_first(const struct world *world, const struct record *first)
{
    struct shot shot = {.at = first->at,
                        .caption = words_format("New: %s", chronicle_headline(world, first).text)};
    named_in_record(world, first, shot.named);
    return shot;
}

bool subject_novelty(const struct scout *scout, struct shot *shot)
{
    const struct record *first = firsts_recent(scout->world, dice_below(scout->dice, NOVELTIES));
    if (!first || first->district != scout->district->index ||
        scout->world->tick - first->tick > NOVEL_TICKS)
        return false;
    *shot = shot_of_first(scout->world, first);
    return true;
}

static struct shot shot_of_work(const struct world *world, const struct district *district,
                                const struct work *work)
{
    const struct point door = world->land->plans[district->index].plots[work->plot].door;
    return (struct shot){.at = point_offset(door, 0, -WORK_ROWS / 2),
                         .caption = phrase_for_thing(world, work->id)};
}

bool subject_rising_work(const struct scout *scout, struct shot *shot)
{
    const struct work *work = district_rising_work(scout->district);
    if (work)
        *shot = shot_of_work(scout->world, scout->district, work);
    return work != NULL;
}

bool subject_finished_work(const struct scout *scout, struct shot *shot)
{
    const int32_t first = dice_below(scout->dice, WORK_SLOTS);
    for (int32_t i = 0; i < WORK_SLOTS; i++) {
        const struct work *work = &scout->district->works[(first + i) % WORK_SLOTS];
        if (work->id != ID_NONE && !work_is_rising(work)) {
            *shot = shot_of_work(scout->world, scout->district, work);
            return true;
        }
    }
    return false;
}

bool subject_crafter(const struct scout *scout, struct shot *shot)
{
    villager_set crafters = scout->district->census.with_purpose[PURPOSE_CRAFTING];
    if (!crafters)
        return false;
    const struct villager *crafter = &scout->district->villagers[set_take(&crafters)];
    *shot = (struct shot){.at = villager_position(scout->world, crafter),
                          .caption = phrase_for_thing(scout->world, crafter->id),
                          .named = {crafter->id}};
    return true;
}

/* The camera waits ahead of one that is under way, or at the end of its course if that is near. */
bool subject_vehicle(const struct scout *scout, struct shot *shot)
{
    const int32_t first = dice_below(scout->dice, MEDIUM_COUNT);
    for (int32_t i = 0; i < MEDIUM_COUNT; i++) {
        const enum medium medium = (enum medium)((first + i) % MEDIUM_COUNT);
        const struct vehicle *vehicle = &scout->district->fleet.vehicles[medium];
        if (vehicle->id == ID_NONE)
            continue;
        const struct sighted_vehicle sighted = vehicle_sight(scout->world, scout->district, medium);
        if (sighted.stage != VEHICLE_OUTWARD && sighted.stage != VEHICLE_HOMEWARD)
            continue;
        const int32_t ticks = sighted.ticks_left < ARRIVING_TICKS ? sighted.ticks_left : LEAD_TICKS;
        const struct point ahead =
            vehicle_part(scout->world, &sighted,
                         ticks * vehicle_rules[vehicle->kind].columns_per_100_ticks / 100);
        *shot = (struct shot){.at = point_offset(ahead, 0, -sighted.height_rows),
                              .caption = phrase_for_thing(scout->world, vehicle->id)};
        return true;
    }
    return false;
}

/* From the countdown until the ship is out of sight. */
static tick_t find_launch(const struct world *world, const struct district *district,
                          struct shot *shot)
{
    for (const struct work *work = district->works; work < district->works + WORK_SLOTS; work++) {
        const tick_t launch = work_launch_tick(work);
        if (launch == TICK_NEVER || world->tick < launch - COUNTDOWN_TICKS ||
            world->tick > launch + ASCENT_TICKS)
            continue;
        *shot = shot_of_work(world, district, work);
        shot->caption =
            words_format("The starship leaves %s", name_of_town(world, work->town).text);
        shot->rest_ms = (COUNTDOWN_TICKS + ASCENT_TICKS) * TICK_MILLISECONDS;
        return launch;
    }
    return TICK_NEVER;
}

tick_t subjects_urgent(const struct world *world, struct shot *shot)
{
    for (int32_t index = 0; index < world->land->district_count; index++) {
        const struct district *district = &world->districts[index];
        const tick_t launch =
            district->knowledge.era >= ERA_STARS ? find_launch(world, district, shot) : TICK_NEVER;
        if (launch != TICK_NEVER)
            return launch;
    }
    const struct record *first = firsts_recent(world, 0);
    if (!first || world->tick - first->tick > FRESH_TICKS)
        return TICK_NEVER;
    *shot = shot_of_first(world, first);
    shot->rest_ms = FIRST_REST_MS;
    return first->tick;
}
