/* Keeping records within bounds: small news for a while, turning points for ever more sparsely. */
#include "annals.h"
#include "eras/progress.h"

#include <string.h>

static const struct record_rule {
    enum weight weight;
    int32_t importance; /* among turning points, when one has to go */
    int32_t details;    /* the number of values that its detail can take, if it has one */
    enum novelty novelty;
    bool is_annal; /* kept for ever, though it is no turning point */
} record_rules[RECORD_KIND_COUNT] = {
    [RECORD_WORLD_BEGAN] = {.weight = WEIGHT_TURNING_POINT,
                            .importance = 100,
                            .details = CHARACTER_COUNT},
    [RECORD_SETTLERS_LEFT] = {.weight = WEIGHT_TURNING_POINT, .importance = 3},
    [RECORD_TOWN_FOUNDED] = {.weight = WEIGHT_TURNING_POINT,
                             .importance = 100,
                             .details = CHARACTER_COUNT,
                             .novelty = NOVELTY_OF_KIND},
    [RECORD_TOWN_RESETTLED] = {.weight = WEIGHT_TURNING_POINT,
                               .importance = 30,
                               .details = CHARACTER_COUNT},
    [RECORD_TOWN_FAILING] = {.weight = WEIGHT_TURNING_POINT, .importance = 2},
    [RECORD_TOWN_RALLIED] = {.weight = WEIGHT_TURNING_POINT, .importance = 2},
    [RECORD_TOWN_FELL] = {.weight = WEIGHT_TURNING_POINT, .importance = 30},
    [RECORD_AGE_REACHED] = {.weight = WEIGHT_TURNING_POINT,
                            .importance = 2,
                            .details = AGE_COUNT,
                            .novelty = NOVELTY_OF_DETAIL},
    [RECORD_HOUSE_BUILT] = {.weight = WEIGHT_NEWS, .details = HOUSE_LEVELS + 1},
    [RECORD_BUILT] = {.weight = WEIGHT_NOTABLE,
                      .details = BUILDING_COUNT,
                      .novelty = NOVELTY_OF_DETAIL},
    [RECORD_REBUILT] = {.weight = WEIGHT_NEWS, .details = BUILDING_COUNT},
    [RECORD_BIRTH] = {.weight = WEIGHT_NEWS},
    [RECORD_WEDDING] = {.weight = WEIGHT_NEWS, .details = 2},
    [RECORD_DEATH] = {.weight = WEIGHT_NEWS, .details = TRADE_COUNT},
    [RECORD_FUNERAL] = {.weight = WEIGHT_NEWS, .details = TRADE_COUNT},
    [RECORD_NEWCOMERS] = {.weight = WEIGHT_NEWS},
    [RECORD_MOVED_AWAY] = {.weight = WEIGHT_NEWS},
    [RECORD_MASTERY] = {.weight = WEIGHT_NEWS, .details = TRADE_COUNT},
    [RECORD_FAMILY_LEADS] = {.weight = WEIGHT_NEWS},
    [RECORD_ROAD_OPENED] = {.weight = WEIGHT_TURNING_POINT,
                            .importance = 6,
                            .novelty = NOVELTY_OF_KIND},
    [RECORD_TRADE] = {.weight = WEIGHT_NEWS, .details = LOAD_COUNT},
    [RECORD_LANDMARK] = {.weight = WEIGHT_TURNING_POINT,
                         .importance = 6,
                         .details = LANDMARK_COUNT},
    [RECORD_FORTUNE_BEGAN] = {.weight = WEIGHT_NEWS,
                              .details = FORTUNE_COUNT,
                              .novelty = NOVELTY_OF_DETAIL},
    [RECORD_FORTUNE_ENDED] = {.weight = WEIGHT_NOTABLE, .importance = 2, .details = FORTUNE_COUNT},
    [RECORD_FAMINE] = {.weight = WEIGHT_NOTABLE},
    [RECORD_FIRE] = {.weight = WEIGHT_NOTABLE, .details = BUILDING_COUNT},
    [RECORD_FIRE_ENDED] = {.weight = WEIGHT_NOTABLE, .importance = 3},
    [RECORD_LINE_FOUNDED] = {.weight = WEIGHT_TURNING_POINT, .importance = 20, .details = 2},
    [RECORD_LINE_ENDED] = {.weight = WEIGHT_TURNING_POINT, .importance = 20},
    [RECORD_TREE_LOST] = {.weight = WEIGHT_NOTABLE, .details = TREE_SHAPE_COUNT},
    [RECORD_WONDER] = {.weight = WEIGHT_NOTABLE, .details = WONDER_COUNT},
    [RECORD_CATCH] = {.weight = WEIGHT_NEWS, .details = FISH_SPECIES_COUNT, .is_annal = true},
    [RECORD_DISCOVERY] = {.weight = WEIGHT_NOTABLE,
                          .is_annal = true,
                          .details = CRAFT_END,
                          .novelty = NOVELTY_OF_DETAIL},
    [RECORD_CRAFT_TAUGHT] = {.weight = WEIGHT_NEWS, .details = CRAFT_END},
    [RECORD_ERA_BEGAN] = {.weight = WEIGHT_TURNING_POINT,
                          .importance = 40,
                          .details = ERA_COUNT,
                          .novelty = NOVELTY_OF_DETAIL},
    [RECORD_NEW_STYLE] = {.weight = WEIGHT_NOTABLE,
                          .details = BUILDING_STYLES * ERA_COUNT,
                          .novelty = NOVELTY_OF_DETAIL},
    [RECORD_WORK_BEGUN] = {.weight = WEIGHT_TURNING_POINT,
                           .importance = 10,
                           .details = WORK_KIND_COUNT,
                           .novelty = NOVELTY_OF_DETAIL},
    [RECORD_WORK_STAGE] = {.weight = WEIGHT_NOTABLE, .is_annal = true, .details = WORK_KIND_COUNT},
    [RECORD_WORK_FINISHED] = {.weight = WEIGHT_TURNING_POINT,
                              .importance = 50,
                              .details = WORK_KIND_COUNT,
                              .novelty = NOVELTY_OF_DETAIL},
    [RECORD_PEDLAR] = {.weight = WEIGHT_NEWS, .details = GOOD_COUNT},
    [RECORD_ABANDONED] = {.weight = WEIGHT_NOTABLE, .details = BUILDING_COUNT},
    [RECORD_BOARDING] = {.weight = WEIGHT_TURNING_POINT, .importance = 20},
    [RECORD_LAUNCH] = {.weight = WEIGHT_TURNING_POINT,
                       .importance = 100,
                       .novelty = NOVELTY_OF_KIND},
    [RECORD_SHIP_WORD] = {.weight = WEIGHT_TURNING_POINT,
                          .importance = 10,
                          .details = SHIP_WORDS,
                          .novelty = NOVELTY_OF_DETAIL},
    [RECORD_ROUND_BEGAN] = {.weight = WEIGHT_TURNING_POINT,
                            .importance = 100,
                            .novelty = NOVELTY_OF_KIND},
    [RECORD_RELIC] = {.weight = WEIGHT_NOTABLE,
                      .is_annal = true,
                      .details = RELIC_KINDS,
                      .novelty = NOVELTY_OF_DETAIL},
    [RECORD_VEHICLE_BUILT] = {.weight = WEIGHT_NOTABLE,
                              .is_annal = true,
                              .details = VEHICLE_KIND_COUNT,
                              .novelty = NOVELTY_OF_DETAIL},
    [RECORD_TRAIN_ARRIVED] = {.weight = WEIGHT_TURNING_POINT,
                              .importance = 20,
                              .novelty = NOVELTY_OF_KIND},
    [RECORD_FREIGHT] = {.weight = WEIGHT_NEWS, .details = VEHICLE_KIND_COUNT * FREIGHT_GOODS},
    [RECORD_VOYAGE_BEGAN] = {.weight = WEIGHT_NOTABLE,
                             .is_annal = true,
                             .details = VEHICLE_KIND_COUNT,
                             .novelty = NOVELTY_OF_DETAIL},
    [RECORD_VOYAGE_RETURNED] = {.weight = WEIGHT_TURNING_POINT,
                                .importance = 8,
                                .details = FIND_COUNT,
                                .novelty = NOVELTY_OF_DETAIL},
    [RECORD_COMPANION_CAME] = {.weight = WEIGHT_TURNING_POINT, .importance = 100},
    [RECORD_COMPANION_GREW] = {.weight = WEIGHT_TURNING_POINT,
                               .importance = 20,
                               .details = SIZE_COUNT},
    [RECORD_COMPANION_LEARNED] = {.weight = WEIGHT_NOTABLE, .details = HABIT_COUNT},
    [RECORD_COMPANION_DEED] = {.weight = WEIGHT_NEWS, .details = HABIT_COUNT},
    [RECORD_CARRIED] = {.weight = WEIGHT_NEWS},
    [RECORD_WONDER_RECALLED] = {.weight = WEIGHT_NOTABLE, .details = WONDER_COUNT},
    [RECORD_VOYAGE_LOST] = {.weight = WEIGHT_TURNING_POINT,
                            .importance = 8,
                            .details = VEHICLE_KIND_COUNT,
                            .novelty = NOVELTY_OF_KIND},
    [RECORD_WISH_MADE] = {.weight = WEIGHT_NEWS, .details = WISH_KIND_COUNT},
    [RECORD_WISH_GRANTED] = {.weight = WEIGHT_NOTABLE, .details = WISH_KIND_COUNT},
    [RECORD_HEIR] = {.weight = WEIGHT_NEWS, .details = 2},
    [RECORD_STONE_RAISED] = {.weight = WEIGHT_NOTABLE},
    [RECORD_TREE_GREW] = {.weight = WEIGHT_NOTABLE, .details = TREE_SHAPE_COUNT},
    [RECORD_NEW_REEVE] = {.weight = WEIGHT_NEWS, .details = 2},
    [RECORD_REIGN_BEGAN] = {.weight = WEIGHT_TURNING_POINT,
                            .importance = 8,
                            .details = ACCESSION_COUNT},
    [RECORD_FAMILY_MOVED] = {.weight = WEIGHT_NOTABLE, .is_annal = true, .details = 2},
    [RECORD_MUSTER] = {.weight = WEIGHT_NEWS, .details = MISSION_COUNT},
    [RECORD_BARGAIN] = {.weight = WEIGHT_NOTABLE, .is_annal = true, .details = GOOD_COUNT},
    [RECORD_GIFT] = {.weight = WEIGHT_NOTABLE, .is_annal = true},
    [RECORD_JOINT_FAIR] = {.weight = WEIGHT_NOTABLE, .is_annal = true},
    [RECORD_MATCH] = {.weight = WEIGHT_NOTABLE, .is_annal = true},
    [RECORD_CRAFT_SHARED] = {.weight = WEIGHT_NOTABLE, .is_annal = true, .details = CRAFT_END},
    [RECORD_RELIEF] = {.weight = WEIGHT_NOTABLE, .is_annal = true},
    [RECORD_FRIENDSHIP] = {.weight = WEIGHT_TURNING_POINT,
                           .importance = 5,
                           .novelty = NOVELTY_OF_KIND},
    [RECORD_ESTRANGEMENT] = {.weight = WEIGHT_NOTABLE, .is_annal = true},
    [RECORD_QUARREL] = {.weight = WEIGHT_NOTABLE, .is_annal = true, .details = DEED_COUNT},
    [RECORD_RACE_BEGAN] = {.weight = WEIGHT_NOTABLE, .is_annal = true, .details = WORK_KIND_COUNT},
    [RECORD_RACE_WON] = {.weight = WEIGHT_TURNING_POINT,
                         .importance = 6,
                         .details = WORK_KIND_COUNT},
    [RECORD_FEUD] = {.weight = WEIGHT_TURNING_POINT, .importance = 6, .novelty = NOVELTY_OF_KIND},
    [RECORD_RAID] = {.weight = WEIGHT_NOTABLE,
                     .is_annal = true,
                     .details = VERDICT_COUNT * LOOT_COUNT,
                     .novelty = NOVELTY_OF_KIND},
    [RECORD_TREATY] = {.weight = WEIGHT_TURNING_POINT,
                       .importance = 6,
                       .details = 2 * TREATY_KIND_COUNT,
                       .novelty = NOVELTY_OF_KIND},
    [RECORD_BANNER_JOINED] = {.weight = WEIGHT_TURNING_POINT,
                              .importance = 8,
                              .details = SUBMISSION_COUNT,
                              .novelty = NOVELTY_OF_KIND},
    [RECORD_BANNER_LEFT] = {.weight = WEIGHT_TURNING_POINT, .importance = 8},
};

int32_t record_detail_count(enum record_kind kind)
{
    return max32(1, record_rules[kind].details);
}

enum novelty record_novelty(enum record_kind kind)
{
    return record_rules[kind].novelty;
}

bool record_is_annal(const struct record *record)
{
    return record->weight == WEIGHT_TURNING_POINT || record->players ||
           record_rules[record->kind].is_annal;
}

/* The turning point that would be missed least: a slight one, in a crowded stretch of the distant
 * past. This shelf is kept in order, and its first and last records stay. */
static int32_t least_missed(const struct shelf *shelf, tick_t now)
{
    enum { PRECISION = 1 << 12 };
    int32_t least = 1;
    int64_t least_worth = INT64_MAX;
    for (int32_t i = 1; i < shelf->count - 1; i++) {
        const struct record *record = &shelf->records[i];
        const tick_t gap = record[1].tick - record[-1].tick + DAY_TICKS;
        if (record->first && now - record->tick <= EPOCH_TICKS) /* it has yet to be settled */
            continue;
        const int64_t worth = (1 + record_rules[record->kind].importance) * gap * PRECISION /
                              (now - record->tick + DAY_TICKS);
        if (worth < least_worth) {
            least_worth = worth;
            least = i;
        }
    }
    return least;
}

static struct record *make_room(struct shelf *shelf, enum weight weight, tick_t now)
{
    if (shelf->count < SHELF_RECORDS)
        return &shelf->records[shelf->count++];
    if (weight != WEIGHT_TURNING_POINT) {
        struct record *oldest = &shelf->records[shelf->next];
        shelf->next = (shelf->next + 1) % SHELF_RECORDS;
        return oldest;
    }
    const int32_t dropped = least_missed(shelf, now);
    memmove(&shelf->records[dropped], &shelf->records[dropped + 1],
            (size_t)(SHELF_RECORDS - 1 - dropped) * sizeof(struct record));
    return &shelf->records[SHELF_RECORDS - 1];
}

void remember(struct turn *turn, struct record record)
{
    struct district *district = turn->district;
    record.tick = turn->now;
    record.serial = ++district->record_serial;
    record.district = district->index;
    record.town = turn->town->name;
    if (turn->world->line_count > 0)
        line_credit(turn, &record);
    if (record.player == PLAYER_OWNER)
        record.player = record.players ? line_owner_in(turn, &record) : turn->author;
    record.first = first_is_unclaimed(turn->world, &record);
    district->claims_first |= record.first;
    if (record.first)
        record.weight = WEIGHT_TURNING_POINT;
    if (record.players && record.weight < WEIGHT_NOTABLE)
        record.weight = WEIGHT_NOTABLE;
    if (record.weight < record_rules[record.kind].weight)
        record.weight = record_rules[record.kind].weight;
    if (point_equal(record.at, (struct point){0, 0}))
        record.at = plan_square(turn->plan);
    record.ordinal = ++district->tally.records[record.kind];
    *make_room(&district->shelves[record.weight], record.weight, turn->now) = record;
    annals_offer(turn->world, &record, false);
}
