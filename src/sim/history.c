/* Keeping records within bounds: small news for a while, turning points for ever more sparsely. */
#include "turn.h"

#include <string.h>

static const struct record_rule {
    const char *name;
    enum weight weight;
    int32_t importance; /* among turning points, when one has to go */
    int32_t details;    /* the number of values that its detail can take, if it has one */
} record_rules[RECORD_KIND_COUNT] = {
    [RECORD_WORLD_BEGAN] = {.name = "world_began",
                            .weight = WEIGHT_TURNING_POINT,
                            .importance = 100,
                            .details = CHARACTER_COUNT},
    [RECORD_SETTLERS_LEFT] = {.name = "settlers_left",
                              .weight = WEIGHT_TURNING_POINT,
                              .importance = 3},
    [RECORD_TOWN_FOUNDED] = {.name = "town_founded",
                             .weight = WEIGHT_TURNING_POINT,
                             .importance = 100,
                             .details = CHARACTER_COUNT},
    [RECORD_TOWN_RESETTLED] = {.name = "town_resettled",
                               .weight = WEIGHT_TURNING_POINT,
                               .importance = 30,
                               .details = CHARACTER_COUNT},
    [RECORD_TOWN_FAILING] = {.name = "town_failing", .weight = WEIGHT_NOTABLE},
    [RECORD_TOWN_RALLIED] = {.name = "town_rallied",
                             .weight = WEIGHT_TURNING_POINT,
                             .importance = 2},
    [RECORD_TOWN_FELL] = {.name = "town_fell", .weight = WEIGHT_TURNING_POINT, .importance = 30},
    [RECORD_AGE_REACHED] = {.name = "age_reached",
                            .weight = WEIGHT_TURNING_POINT,
                            .importance = 2,
                            .details = AGE_COUNT},
    [RECORD_HOUSE_BUILT] = {.name = "house_built",
                            .weight = WEIGHT_NEWS,
                            .details = HOUSE_LEVELS + 1},
    [RECORD_BUILT] = {.name = "built", .weight = WEIGHT_NOTABLE, .details = BUILDING_COUNT},
    [RECORD_REBUILT] = {.name = "rebuilt", .weight = WEIGHT_NEWS, .details = BUILDING_COUNT},
    [RECORD_BIRTH] = {.name = "birth", .weight = WEIGHT_NEWS},
    [RECORD_WEDDING] = {.name = "wedding", .weight = WEIGHT_NEWS, .details = 2},
    [RECORD_DEATH] = {.name = "death", .weight = WEIGHT_NEWS, .details = TRADE_COUNT},
    [RECORD_FUNERAL] = {.name = "funeral", .weight = WEIGHT_NEWS, .details = TRADE_COUNT},
    [RECORD_NEWCOMERS] = {.name = "newcomers", .weight = WEIGHT_NEWS},
    [RECORD_MOVED_AWAY] = {.name = "moved_away", .weight = WEIGHT_NEWS},
    [RECORD_MASTERY] = {.name = "mastery", .weight = WEIGHT_NEWS, .details = TRADE_COUNT},
    [RECORD_FAMILY_LEADS] = {.name = "family_leads", .weight = WEIGHT_NOTABLE},
    [RECORD_ROAD_OPENED] = {.name = "road_opened", .weight = WEIGHT_TURNING_POINT, .importance = 6},
    [RECORD_TRADE] = {.name = "trade", .weight = WEIGHT_NEWS, .details = LOAD_COUNT},
    [RECORD_LANDMARK] = {.name = "landmark",
                         .weight = WEIGHT_TURNING_POINT,
                         .importance = 6,
                         .details = LANDMARK_COUNT},
    [RECORD_FORTUNE_BEGAN] = {.name = "fortune_began",
                              .weight = WEIGHT_NOTABLE,
                              .details = FORTUNE_COUNT},
    [RECORD_FORTUNE_ENDED] = {.name = "fortune_ended",
                              .weight = WEIGHT_NOTABLE,
                              .importance = 2,
                              .details = FORTUNE_COUNT},
    [RECORD_FAMINE] = {.name = "famine", .weight = WEIGHT_NOTABLE},
    [RECORD_FIRE] = {.name = "fire", .weight = WEIGHT_NOTABLE, .details = BUILDING_COUNT},
    [RECORD_FIRE_ENDED] = {.name = "fire_ended", .weight = WEIGHT_NOTABLE, .importance = 3},
    [RECORD_LINE_FOUNDED] = {.name = "line_founded",
                             .weight = WEIGHT_TURNING_POINT,
                             .importance = 20,
                             .details = 2},
    [RECORD_LINE_ENDED] = {.name = "line_ended", .weight = WEIGHT_TURNING_POINT, .importance = 20},
    [RECORD_TREE_LOST] = {.name = "tree_lost",
                          .weight = WEIGHT_NOTABLE,
                          .details = TREE_SHAPE_COUNT},
    [RECORD_WONDER] = {.name = "wonder", .weight = WEIGHT_NOTABLE, .details = WONDER_COUNT},
    [RECORD_CATCH] = {.name = "catch", .weight = WEIGHT_NEWS, .details = FISH_SPECIES_COUNT},
};

const char *record_kind_name(enum record_kind kind)
{
    return record_rules[kind].name;
}

int32_t record_detail_count(enum record_kind kind)
{
    return max32(1, record_rules[kind].details);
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
    if (record.players && record.weight < WEIGHT_NOTABLE)
        record.weight = WEIGHT_NOTABLE;
    if (record.weight < record_rules[record.kind].weight)
        record.weight = record_rules[record.kind].weight;
    if (point_equal(record.at, (struct point){0, 0}))
        record.at = plan_square(turn->plan);
    record.ordinal = ++district->tally.records[record.kind];
    *make_room(&district->shelves[record.weight], record.weight, turn->now) = record;
}
