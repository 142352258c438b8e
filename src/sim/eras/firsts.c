/* Firsts: records of a craft, building, style, work or event that the world had never had. A
 * district cannot see what others did in the same epoch, so it only claims one until the next. */
#include "annals.h"
#include "eras/progress.h"
#include "record_rules.h"

#include "thorp/base/memory.h"

/* The record's bit among those of its kind. */
static uint64_t bit_of(const struct record *record)
{
    return set_of(record_rules[record->kind].novelty == NOVELTY_OF_DETAIL ? record->detail : 0);
}

bool first_is_unclaimed(const struct world *world, const struct record *record)
{
    return record_rules[record->kind].novelty != NOVELTY_NONE &&
           !(world->had[record->kind] & bit_of(record));
}

static void assume_district(struct world *world, const struct district *district)
{
    for (enum record_kind kind = 0; kind < RECORD_KIND_COUNT; kind++)
        world->had[kind] |=
            record_rules[kind].novelty == NOVELTY_OF_KIND && district->tally.records[kind] > 0;
    for (const struct shelf *shelf = district->shelves; shelf < district->shelves + WEIGHT_COUNT;
         shelf++) {
        for (int32_t i = 0; i < shelf->count; i++)
            world->had[shelf->records[i].kind] |=
                first_is_unclaimed(world, &shelf->records[i]) ? bit_of(&shelf->records[i]) : 0;
    }
    for (int32_t plot = 0; plot < PLOT_MAX; plot++) {
        if (district->buildings[plot].status != STATUS_VACANT)
            world->had[RECORD_BUILT] |= set_of(district->buildings[plot].kind);
    }
    world->had[RECORD_AGE_REACHED] |= set_of((int32_t)district->town.age + 1) - 1;
}

void firsts_assume(struct world *world)
{
    world->had[RECORD_NEW_STYLE] |= set_of(style_number(ERA_TIMBER, 1));
    for (int32_t i = 0; i < world->land->district_count; i++)
        assume_district(world, &world->districts[i]);
}

static void settle(struct world *world, struct record *record)
{
    record->first = first_is_unclaimed(world, record);
    if (!record->first)
        return;
    world->had[record->kind] |= bit_of(record);
    world->firsts = memory_resize(world->firsts, (size_t)world->first_count + 1, sizeof *record);
    world->firsts[world->first_count++] = *record;
    annals_offer(world, record, true);
}

static void settle_shelf(struct world *world, struct shelf *shelf)
{
    for (int32_t i = 0; i < shelf->count; i++) {
        struct record *record = &shelf->records[i];
        if (record->first && record->tick > world->tick - EPOCH_TICKS)
            settle(world, record);
    }
}

void firsts_settle(struct world *world)
{
    for (int32_t i = 0; i < world->land->district_count; i++) {
        struct district *district = &world->districts[i];
        if (!district->claims_first)
            continue;
        district->claims_first = false;
        settle_shelf(world, &district->shelves[WEIGHT_TURNING_POINT]);
    }
}
