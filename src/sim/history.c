/* Keeping records in a fixed space. Lesser ones leave oldest first. Turning points are thinned out,
 * so that they still span the world's whole life. */
#include "annals.h"
#include "eras/progress.h"
#include "people/people.h"
#include "record_rules.h"

#include <string.h>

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
