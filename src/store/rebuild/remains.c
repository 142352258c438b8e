#include "remains.h"

#include "file/header.h"
#include "file/sighting_table.h"
#include "file/tables.h"

#include <stdlib.h>
#include <string.h>

/* SQLite will not read a file that is cut short, or whose first page is hurt. But that page holds
 * only the header and the schema, which are the same in every world of a format. So if `format` is
 * not NULL, a new first page takes the place of the file's own. */
static struct database open_bytes(struct bytes file, const struct format *format)
{
    struct database blank = format_create(format ? format : &format_today);
    sqlite3_int64 blank_size = 0;
    uint8_t *blank_pages = sqlite3_serialize(blank.connection, "main", &blank_size, 0);
    database_close(&blank);

    const int64_t size = max64(blank_size, ((int64_t)file.size / PAGE_BYTES + 1) * PAGE_BYTES);
    uint8_t *pages = sqlite3_malloc64((sqlite3_uint64)size);
    struct database opened = database_in_memory();
    if (pages && blank_pages) {
        memset(pages, 0, (size_t)size);
        memcpy(pages, file.data, file.size);
        if (format) {
            memcpy(pages, blank_pages, PAGE_BYTES);
            header_drop_page_count(pages);
        }
        header_drop_log(pages);
        sqlite3_deserialize(opened.connection, "main", pages, size, size,
                            SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_READONLY);
    } else {
        sqlite3_free(pages);
    }
    sqlite3_free(blank_pages);
    database_run(&opened, "PRAGMA cell_size_check = ON");
    return opened;
}

/* The database, ready for one more read whatever became of the last. */
static struct database *next_read(struct remains *remains)
{
    remains->is_newer |= remains->database.fault == FAULT_NEWER;
    remains->database.fault = FAULT_NONE;
    return &remains->database;
}

static void read_snapshots(struct remains *remains)
{
    for (int32_t slot = 0; remains->land && slot < SLOT_COUNT; slot++) {
        struct snapshot *snapshot = &remains->snapshots[slot];
        *snapshot = remains->format->read_snapshot(next_read(remains), remains->land, slot);
        if (remains->has_head)
            snapshot->rules = min32(snapshot->rules, remains->head.rules);
    }
    next_read(remains);
}

static struct remains read_as(struct bytes file, const struct format *first_page)
{
    struct remains remains = {.database = open_bytes(file, first_page)};
    remains.format = format_identify(&remains.database);
    if (!remains.format)
        return remains;
    remains.head = remains.format->read_head(&remains.database);
    remains.has_head = database_is_sound(&remains.database);
    remains.land = remains.format->read_land(next_read(&remains));
    read_snapshots(&remains);
    return remains;
}

/* The seed gives the land and the origin again. Each is taken only if it is, to the bit, what the
 * file had: another generator or other rules would make a different world under the same name. */
static void regrow(struct remains *remains)
{
    const struct head *head = &remains->head;
    if (!remains->has_head || remains->format != &format_today ||
        remains->snapshots[SLOT_ORIGIN].world)
        return;
    struct world *world = world_make(head->order);
    const bool is_same_land = tables_hash_land(world->land) == head->land_hash;
    if (is_same_land && !remains->land) {
        remains->land = land_share(world->land);
        read_snapshots(remains);
    }
    if (is_same_land && !remains->snapshots[SLOT_ORIGIN].world && head->rules == RULES_VERSION &&
        head->origin_commands == 0 && tables_hash_origin(world) == head->origin_hash)
        remains->snapshots[SLOT_ORIGIN] = (struct snapshot){world, 0, RULES_VERSION};
    else
        world_free(world);
}

static int32_t count_parts(const struct remains *remains)
{
    int32_t count = remains->has_head + (remains->land != NULL);
    for (int32_t slot = 0; slot < SLOT_COUNT; slot++)
        count += remains->snapshots[slot].world != NULL;
    return count;
}

static bool has_present(const struct remains *remains)
{
    return remains->has_head && remains->snapshots[remains->head.latest_slot].world;
}

static void find_last_keyframe(struct remains *remains)
{
    struct snapshot *last = &remains->snapshots[SLOT_LAST_KEYFRAME];
    int32_t count = 0;
    tick_t *ticks = remains_list_keyframes(remains, &count);
    while (count > 0 && !last->world)
        *last = remains_read_keyframe(remains, ticks[--count], NULL);
    free(ticks);
}

/* Tries the first page of each format, and last the file's own, which VACUUM may have changed. */
struct remains remains_read(struct bytes file)
{
    struct remains best = {0};
    for (int32_t version = FORMAT_VERSION; version >= 0 && !has_present(&best); version--) {
        struct remains other = read_as(file, version > 0 ? format_of_version(version) : NULL);
        const bool is_newer = best.is_newer || other.is_newer;
        if (count_parts(&other) > count_parts(&best)) {
            remains_free(&best);
            best = other;
        } else {
            remains_free(&other);
        }
        best.is_newer = is_newer;
    }
    regrow(&best);
    find_last_keyframe(&best);
    return best;
}

void remains_free(struct remains *remains)
{
    for (int32_t slot = 0; slot < REMAINS_SLOTS; slot++)
        world_free(remains->snapshots[slot].world);
    land_release(remains->land);
    database_close(&remains->database);
}

bool remains_read_entry(struct remains *remains, int64_t number, struct entry *entry)
{
    return remains->format && remains->format->read_entries(next_read(remains), number, 1, entry);
}

bool remains_read_viewpoint(struct remains *remains, player_id player, struct viewpoint *viewpoint)
{
    return remains->format &&
           remains->format->read_viewpoint(next_read(remains), player, viewpoint);
}

int64_t remains_count_commands(struct remains *remains)
{
    if (remains->has_head)
        return remains->head.commands;
    if (!remains->format)
        return -1;
    const int64_t last = database_number(next_read(remains), "SELECT max(number) FROM journal");
    struct entry entry;
    const bool is_known = database_is_sound(&remains->database) &&
                          (last == 0 || remains_read_entry(remains, last, &entry));
    return is_known ? last : -1;
}

int64_t remains_journal_limit(struct remains *remains)
{
    return remains->format ? tables_room_for_entries(next_read(remains)) : 0;
}

bool remains_have_past(const struct remains *remains)
{
    return remains->format == &format_today;
}

tick_t *remains_list_keyframes(struct remains *remains, int32_t *count)
{
    *count = 0;
    return remains_have_past(remains) && remains->land ? keyframes_list(next_read(remains), count)
                                                       : NULL;
}

struct snapshot remains_read_keyframe(struct remains *remains, tick_t tick, int64_t *annals)
{
    struct snapshot keyframe = keyframes_read(next_read(remains), remains->land, tick);
    if (remains->has_head)
        keyframe.rules = min32(keyframe.rules, remains->head.rules);
    if (annals)
        *annals = clamp64(keyframes_count_annals(next_read(remains), tick), 0, INT32_MAX);
    return keyframe;
}

void remains_find_keyframe_after(struct remains *remains, int64_t commands)
{
    struct snapshot *found = &remains->snapshots[SLOT_AFTER_GAP];
    int32_t count = 0;
    tick_t *ticks = remains_list_keyframes(remains, &count);
    for (int32_t i = 0; i < count && !found->world; i++) {
        const struct snapshot keyframe = remains_read_keyframe(remains, ticks[i], NULL);
        if (keyframe.rules == RULES_VERSION && keyframe.commands >= commands)
            *found = keyframe;
        else
            world_free(keyframe.world);
    }
    free(ticks);
}

int64_t remains_copy_annals(struct remains *remains, struct database *to, struct key_range keys)
{
    return remains_have_past(remains) && remains->land
               ? annals_copy(to, next_read(remains), remains->land, keys)
               : 0;
}

void remains_copy_sightings(struct remains *remains, struct database *to)
{
    if (remains_have_past(remains))
        sighting_table_copy(to, next_read(remains));
}
