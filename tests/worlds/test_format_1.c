/* Worlds that release 1.0.0 saved still hold all that they did. Beside each NAME.thorp.gz are
 * NAME.json.gz, with that release's dumps, and NAME.txt.gz, with inventory.c's view of it there. */
#include "cli/shell.h"
#include "inventory.h"
#include "sim/trial.h"

#include "format_1/parts.h"
#include "thorp/sim/format_1.h"
#include "thorp/sim/snapshot.h"

#include <jansson.h>
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

static const char *const worlds[] = {"glade", "valley", "realm"};

struct text {
    char text[512];
};

static void unpack(const char *name)
{
    struct text line;
    snprintf(line.text, sizeof line.text,
             "for kind in thorp json txt; do gzip -dc '%s/%s.'$kind.gz >%s.$kind; done",
             WORLDS_FOLDER, name, name);
    shell_output(line.text);
}

/* They are not part of what was saved, or are meant to change. */
static bool may_differ(const char *key)
{
    return !strcmp(key, "rules") || !strcmp(key, "hash") || !strcmp(key, "creatures");
}

/* Today's dump may have more fields, but has each old one with its old value. */
static void assert_holds_all_of(json_t *now, json_t *then, const char *where)
{
    const char *key = NULL;
    size_t index = 0;
    json_t *value = NULL;
    if (json_is_object(then)) {
        json_object_foreach(then, key, value)
        {
            if (!may_differ(key))
                assert_holds_all_of(json_object_get(now, key), value, key);
        }
    } else if (json_is_array(then) && json_array_size(now) == json_array_size(then)) {
        json_array_foreach(then, index, value)
            assert_holds_all_of(json_array_get(now, index), value, where);
    } else if (!json_equal(now, then)) {
        fail_msg("%s was %.300s, and is %.300s", where, json_dumps(then, JSON_ENCODE_ANY),
                 json_dumps(now, JSON_ENCODE_ANY));
    }
}

/* The lines of a dump, as an array. */
static json_t *dump(const char *name, const char *what, json_int_t tick)
{
    struct text line;
    snprintf(line.text, sizeof line.text,
             "LC_ALL=C thorp -w ./%s.thorp --at %" JSON_INTEGER_FORMAT
             "t --dump=%s --json >dump.json",
             name, tick, what);
    assert_int_equal(shell(line.text).status, 0);
    FILE *file = fopen("dump.json", "r");
    json_t *lines = json_array();
    for (json_t *next = NULL; (next = json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL));)
        json_array_append_new(lines, next);
    fclose(file);
    return lines;
}

static void test_a_migrated_world_shows_what_the_release_showed(void **state)
{
    (void)state;
    for (int32_t i = 0; i < COUNT_OF(worlds); i++) {
        unpack(worlds[i]);
        struct text path;
        snprintf(path.text, sizeof path.text, "%s.json", worlds[i]);
        json_t *dumps = json_load_file(path.text, 0, NULL);
        assert_int_equal(json_object_size(dumps), 4);
        const json_int_t tick = json_integer_value(
            json_object_get(json_array_get(json_object_get(dumps, "scene"), 0), "tick"));
        const char *what = NULL;
        json_t *then = NULL;
        json_object_foreach(dumps, what, then)
        {
            json_t *now = dump(worlds[i], what, tick);
            assert_holds_all_of(now, then, what);
            json_decref(now);
        }
        json_decref(dumps);
    }
}

/* The latest snapshot of a format 1 file, after a trip through today's format. */
static struct world *convert(const char *path)
{
    sqlite3 *file = NULL;
    sqlite3_stmt *row = NULL;
    assert_int_equal(sqlite3_open_v2(path, &file, SQLITE_OPEN_READONLY, NULL), SQLITE_OK);
    sqlite3_prepare_v2(
        file,
        "SELECT land.data, snapshots.data FROM land, snapshots, world WHERE slot = latest_slot", -1,
        &row, NULL);
    assert_int_equal(sqlite3_step(row), SQLITE_ROW);
    struct land *old_land =
        format_1_land_load(sqlite3_column_blob(row, 0), (size_t)sqlite3_column_bytes(row, 0), NULL);
    assert_non_null(old_land);
    struct world *old = format_1_world_load(old_land, sqlite3_column_blob(row, 1),
                                            (size_t)sqlite3_column_bytes(row, 1), NULL);
    assert_non_null(old);
    sqlite3_finalize(row);
    sqlite3_close(file);

    const struct bytes saved_land = land_save(old_land);
    const struct bytes saved_world = world_save(old);
    struct land *land = land_load(saved_land.data, saved_land.size, NULL);
    assert_non_null(land);
    struct world *world = world_load(land, saved_world.data, saved_world.size, NULL);
    assert_non_null(world);
    free(saved_land.data);
    free(saved_world.data);
    world_free(old);
    land_release(old_land);
    land_release(land);
    return world;
}

static void test_what_no_dump_shows_is_kept_too(void **state)
{
    (void)state;
    for (int32_t i = 0; i < COUNT_OF(worlds); i++) {
        unpack(worlds[i]);
        struct text text;
        snprintf(text.text, sizeof text.text, "%s.thorp", worlds[i]);
        struct world *world = convert(text.text);
        FILE *file = fopen("now.txt", "w");
        inventory_write(file, world);
        fclose(file);
        world_free(world);
        snprintf(text.text, sizeof text.text, "diff %s.txt now.txt | head", worlds[i]);
        assert_string_equal(shell_output(text.text), "");
    }
}

static void assert_has_plots_of_each_kind(const struct world *world)
{
    int32_t counts[PLOT_PURPOSE_COUNT] = {0};
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct plan *plan = &world->land->plans[i];
        for (int32_t plot = 0; plot < plan->plot_count; plot++) {
            counts[plan->plots[plot].purpose]++;
            assert_int_equal(land_marking(world->land, plan->plots[plot].door), MARKING_STREET);
        }
    }
    for (enum plot_purpose purpose = 0; purpose < PLOT_PURPOSE_COUNT; purpose++)
        assert_true(counts[purpose] > 0 || purpose == PLOT_FOR_LIGHTHOUSE);
    assert_true(world->land->railway_count > 0);
}

static void test_a_second_survey_finds_room_for_what_came_later(void **state)
{
    (void)state;
    for (int32_t i = 0; i < COUNT_OF(worlds); i++) {
        unpack(worlds[i]);
        struct text path;
        snprintf(path.text, sizeof path.text, "%s.thorp", worlds[i]);
        struct world *world = convert(path.text);
        assert_has_plots_of_each_kind(world);
        world_free(world);
    }
}

static void test_an_old_world_goes_through_the_eras_to_the_stars(void **state)
{
    (void)state;
    enum { MOST_STEPS = 1000 };
    unpack("valley");
    struct world *world = convert("valley.thorp");
    assert_non_null(world_villager(world, world_largest_town(world)->politics.government.reeve.id));
    world_advance(world, EPOCH_TICKS);
    assert_non_null(world_companion(world));
    for (int32_t step = 0; world->round.number == 1; step++) {
        assert_in_range(step, 0, MOST_STEPS);
        hurry(world);
        assert_sound(world);
    }
    assert_int_equal(set_size(world->had[RECORD_ERA_BEGAN]), ERA_COUNT - 1);
    assert_in_range(set_size(world->had[RECORD_BUILT]), 36, BUILDING_COUNT);
    assert_int_equal(count_records(world, RECORD_LAUNCH), 1);
    assert_true(count_records(world, RECORD_QUARREL) + count_records(world, RECORD_GIFT) > 0);
    assert_string_equal(world_label(world, world->districts[0].town.name), "Königsee");
    world_free(world);
}

static void put_numbers(struct codec *codec, int64_t value, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        FIELD(codec, value, 0, INT64_MAX);
}

/* None of the saved worlds has caught enough fish to go round the ring, so one is written here. */
static void test_a_full_ring_of_catches_is_read_oldest_first(void **state)
{
    (void)state;
    enum { NAMES = 256, RING = 64, SPECIES = 16, CAUGHT = 70 };
    struct codec written = {0};
    put_numbers(&written, 0, 1 + NAMES + 1 + FORMAT_1_LINES);
    put_numbers(&written, CAUGHT, 1);
    for (int32_t slot = 0; slot < RING; slot++) {
        const int32_t number = slot + RING < CAUGHT ? slot + RING : slot;
        put_numbers(&written, fish_id(0, 0, number), 1);
        put_numbers(&written, 0, 1); /* its tick */
    }
    put_numbers(&written, 0, 3 * SPECIES);

    struct world *world = world_create(1, MAP_GLADE);
    struct codec read = {.loading = true, .input = written.output, .size = written.used};
    format_1_read_players_own(&read, world, (int64_t[FORMAT_1_LINES]){0});
    assert_null(read.failed);
    assert_int_equal(world->catch_count, RING);
    for (int32_t i = 0; i < RING; i++)
        assert_int_equal(world->catches[i].fish, fish_id(0, 0, CAUGHT - RING + i));
    free(written.output);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(test_a_migrated_world_shows_what_the_release_showed),
        shell_test(test_what_no_dump_shows_is_kept_too),
        shell_test(test_an_old_world_goes_through_the_eras_to_the_stars),
        shell_test(test_a_second_survey_finds_room_for_what_came_later),
        shell_test(test_a_full_ring_of_catches_is_read_oldest_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
