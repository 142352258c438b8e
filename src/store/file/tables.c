#include "tables.h"

#include "thorp/sim/snapshot.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define COMMANDS_MOST (INT64_C(1) << 40)

enum { ONLY_ROW = 1, ENTRY_BYTES_LEAST = 16 };

static const char schema[] =
    "PRAGMA page_size = 4096; PRAGMA application_id = 0x54687270; PRAGMA user_version = 1;"
    "CREATE TABLE world (one INTEGER PRIMARY KEY, id, rules, seed, map, land_hash, commands,"
    " latest_slot, seen_slot, snapshot_tick, written_tick, trusted_tick,"
    " anchor_tick, anchor_time, speed, lease_steps, lease_holder, checksum);"
    "CREATE TABLE journal (number INTEGER PRIMARY KEY, tick, command, checksum);"
    "CREATE TABLE viewpoint (one INTEGER PRIMARY KEY, x, y, cursor_x, cursor_y, light, checksum);"
    "CREATE TABLE land (one INTEGER PRIMARY KEY, data, checksum);"
    "CREATE TABLE snapshots (slot INTEGER PRIMARY KEY, rules, commands, tick, data, checksum);";

static_assert(PAGE_BYTES == 4096 && APPLICATION_ID == 0x54687270 && FORMAT_VERSION == 1,
              "the schema spells these out");

/* A head is all int64_t, in the order of its columns. */
enum { HEAD_NUMBERS = sizeof(struct head) / sizeof(int64_t) };

static bool within(int64_t value, int64_t low, int64_t high)
{
    return value >= low && value <= high;
}

/* Marks the database as damaged unless the condition holds. */
static bool expect(struct database *database, bool condition)
{
    return database_fail(database, condition ? FAULT_NONE : FAULT_DAMAGED);
}

int64_t tables_new_id(void)
{
    int64_t id = 0;
    sqlite3_randomness(sizeof id, &id);
    return id;
}

struct database tables_create(void)
{
    struct database database = database_in_memory();
    database_run(&database, schema);
    return database;
}

struct head tables_found(struct database *database, struct snapshot origin, wall_t now)
{
    const struct land *land = origin.world->land;
    const struct bytes saved = land_save(land);
    database_write(database, "INSERT INTO land VALUES (?, ?, ?)",
                   &(struct row){1, {ONLY_ROW}, saved.data, saved.size});
    free(saved.data);
    struct head head = {
        .id = tables_new_id(),
        .seed = (int64_t)land->seed,
        .map = land->map,
        .land_hash = (int64_t)land->hash,
        .commands = origin.commands,
        .written_tick = origin.world->tick,
        .anchor = {.tick = origin.world->tick, .time = now, .speed = SPEED_NORMAL},
    };
    tables_move_origin(database, &head, origin);
    return head;
}

static bool head_is_valid(const struct head *head)
{
    return within(head->map, 0, MAP_COUNT - 1) && within(head->commands, 0, COMMANDS_MOST) &&
           within(head->latest_slot, 0, SLOT_COUNT - 1) &&
           within(head->seen_slot, 0, SLOT_COUNT - 1) && anchor_is_valid(head->anchor) &&
           within(head->written_tick, 0, head->anchor.tick) &&
           within(head->snapshot_tick, 0, head->written_tick) &&
           within(head->trusted_tick, 0, TICK_LAST);
}

static void check_marks(struct database *database)
{
    if (database_number(database, "PRAGMA application_id") != APPLICATION_ID)
        database_fail(database, database_number(database, "PRAGMA schema_version") == 0
                                    ? FAULT_EMPTY
                                    : FAULT_FOREIGN);
    const int64_t format = database_number(database, "PRAGMA user_version");
    if (format != FORMAT_VERSION)
        database_fail(database, format > FORMAT_VERSION ? FAULT_NEWER : FAULT_DAMAGED);
}

struct head tables_read_head(struct database *database)
{
    check_marks(database);
    struct head head = {0};
    struct row row;
    sqlite3_stmt *query = database_select(database, "SELECT * FROM world WHERE one = ?", ONLY_ROW);
    if (expect(database, database_next(database, query, &row)))
        memcpy(&head, &row.numbers[1], sizeof head);
    sqlite3_finalize(query);
    if (head.rules > RULES_VERSION)
        database_fail(database, FAULT_NEWER);
    return expect(database, head_is_valid(&head)) ? head : (struct head){0};
}

void tables_write_head(struct database *database, const struct head *head)
{
    struct row row = {.count = 1 + HEAD_NUMBERS, .numbers = {ONLY_ROW}};
    memcpy(&row.numbers[1], head, sizeof *head);
    database_write(database, "REPLACE INTO world VALUES (?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
                   &row);
}

struct land *tables_read_land(struct database *database)
{
    struct row row;
    sqlite3_stmt *query = database_select(database, "SELECT * FROM land WHERE one = ?", ONLY_ROW);
    struct land *land =
        database_next(database, query, &row) ? land_load(row.data, row.size, NULL) : NULL;
    sqlite3_finalize(query);
    expect(database, land != NULL);
    return land;
}

struct snapshot tables_read_snapshot(struct database *database, struct land *land, int64_t slot)
{
    enum { RULES = 1, COMMANDS };
    struct snapshot snapshot = {0};
    struct row row;
    sqlite3_stmt *query = database_select(database, "SELECT * FROM snapshots WHERE slot = ?", slot);
    if (database_next(database, query, &row) && within(row.numbers[COMMANDS], 0, COMMANDS_MOST)) {
        if (row.numbers[RULES] > RULES_VERSION)
            database_fail(database, FAULT_NEWER);
        else
            snapshot = (struct snapshot){world_load(land, row.data, row.size, NULL),
                                         row.numbers[COMMANDS]};
    }
    sqlite3_finalize(query);
    expect(database, snapshot.world != NULL);
    return snapshot;
}

int64_t tables_find_snapshot(struct database *database, tick_t tick)
{
    sqlite3_stmt *query = database_select(
        database, "SELECT slot FROM snapshots WHERE tick <= ? ORDER BY tick DESC LIMIT 1", tick);
    const int64_t slot = database_answer(database, query);
    sqlite3_finalize(query);
    return slot;
}

static void write_latest(struct database *database, struct head *head, struct snapshot snapshot)
{
    const tick_t tick = snapshot.world->tick;
    const struct bytes saved = world_save(snapshot.world);
    database_write(
        database, "REPLACE INTO snapshots VALUES (?, ?, ?, ?, ?, ?)",
        &(struct row){
            4, {head->latest_slot, head->rules, snapshot.commands, tick}, saved.data, saved.size});
    free(saved.data);
    head->snapshot_tick = tick;
    head->written_tick = max64(head->written_tick, tick);
}

void tables_add_snapshot(struct database *database, struct head *head, struct snapshot snapshot)
{
    do
        head->latest_slot = head->latest_slot % (SLOT_COUNT - 1) + 1;
    while (head->latest_slot == head->seen_slot);
    write_latest(database, head, snapshot);
}

void tables_drop_snapshots(struct database *database, struct head *head)
{
    database_run(database, "DELETE FROM snapshots WHERE slot > 0");
    head->latest_slot = head->seen_slot = SLOT_ORIGIN;
}

void tables_move_origin(struct database *database, struct head *head, struct snapshot origin)
{
    database_run(database, "DELETE FROM snapshots");
    database_write(database, "DELETE FROM journal WHERE number <= ?",
                   &(struct row){.count = 1, .numbers = {origin.commands}});
    head->rules = RULES_VERSION;
    head->latest_slot = head->seen_slot = SLOT_ORIGIN;
    write_latest(database, head, origin);
}

static bool parse_entry(const struct row *row, struct entry *entry)
{
    struct command_text typed = {""};
    if (!row->data || row->size >= sizeof typed.text)
        return false;
    memcpy(typed.text, row->data, row->size);
    entry->tick = row->numbers[1];
    return within(entry->tick, 0, TICK_LAST) && command_parse(typed.text, &entry->command, NULL);
}

bool tables_read_entries(struct database *database, int64_t first, int64_t count,
                         struct entry *entries)
{
    sqlite3_stmt *query =
        database_select(database, "SELECT * FROM journal WHERE number >= ? ORDER BY number", first);
    struct row row;
    int64_t read = 0;
    while (read < count && database_next(database, query, &row) && row.numbers[0] == first + read &&
           parse_entry(&row, &entries[read]))
        read++;
    sqlite3_finalize(query);
    return expect(database, read == count);
}

int64_t tables_room_for_entries(struct database *database)
{
    return database_number(database, "PRAGMA page_count") * (PAGE_BYTES / ENTRY_BYTES_LEAST);
}

void tables_add_entry(struct database *database, struct head *head, const struct entry *entry)
{
    const struct command_text typed = command_format(&entry->command);
    head->commands++;
    head->written_tick = max64(head->written_tick, entry->tick);
    database_write(database, "INSERT INTO journal VALUES (?, ?, CAST(? AS TEXT), ?)",
                   &(struct row){2, {head->commands, entry->tick}, typed.text, strlen(typed.text)});
}

static struct point point_on_map(const struct land *land, const int64_t numbers[2])
{
    return (struct point){(int32_t)clamp64(numbers[0], 0, land->width - 1),
                          (int32_t)clamp64(numbers[1], 0, land->height - 1)};
}

bool tables_read_viewpoint(struct database *database, const struct land *land,
                           struct viewpoint *viewpoint)
{
    enum { CENTRE = 1, CURSOR = 3, LIGHT = 5 };
    const enum fault before = database->fault;
    struct row row;
    sqlite3_stmt *query =
        database_select(database, "SELECT * FROM viewpoint WHERE one = ?", ONLY_ROW);
    const bool found = database_next(database, query, &row);
    sqlite3_finalize(query);
    database->fault = before;
    if (found)
        *viewpoint = (struct viewpoint){point_on_map(land, &row.numbers[CENTRE]),
                                        point_on_map(land, &row.numbers[CURSOR]),
                                        (int32_t)clamp64(row.numbers[LIGHT], 0, INT32_MAX)};
    return found;
}

void tables_write_viewpoint(struct database *database, struct viewpoint viewpoint)
{
    const struct row row = {
        .count = 6,
        .numbers = {ONLY_ROW, viewpoint.centre.x, viewpoint.centre.y, viewpoint.cursor.x,
                    viewpoint.cursor.y, viewpoint.light},
    };
    database_write(database, "REPLACE INTO viewpoint VALUES (?, ?, ?, ?, ?, ?, ?)", &row);
}
