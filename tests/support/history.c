#include "support/history.h"

#include "support/testing.h"

static int64_t read_no_clock(void)
{
    return 0;
}

struct keeper *history_begin(uint64_t seed, enum map_kind map)
{
    struct keeper *keeper = keeper_open(
        &(struct keeper_options){.seed = seed, .map = map, .read_clock = read_no_clock}, NULL);
    assert_non_null(keeper);
    return keeper;
}

void history_run(struct keeper *keeper, const char *text)
{
    struct command command;
    struct error error;
    if (!command_parse(text, &command, &error) || !keeper_command(keeper, &command, &error))
        fail_msg("%s: %s", text, error.text);
    do
        keeper_update(keeper);
    while (keeper_status(keeper)->pace == PACE_BEHIND);
}

struct record history_invent(struct world *world, struct record record)
{
    struct district *district = &world->districts[record.district];
    struct shelf *shelf = &district->shelves[WEIGHT_TURNING_POINT];
    assert_true(shelf->count < SHELF_RECORDS);
    record.tick = world->tick;
    record.serial = ++district->record_serial;
    record.weight = WEIGHT_TURNING_POINT;
    if (!name_is_set(record.town))
        record.town = district->town.name;
    if (record.at.x == 0)
        record.at = world->land->plans[record.district].plots[PLOT_SQUARE].door;
    shelf->records[shelf->count++] = record;
    return record;
}
