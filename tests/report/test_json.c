#include "dumping.h"

#include "thorp/sim/query.h"
#include "thorp/sim/snapshot.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* An array of the dump's lines. */
static json_t *parsed(struct report report, const struct world *world)
{
    char *text = dump_to_text(report, world);
    json_t *objects = json_array();
    for (const char *line = text; *line; line += strcspn(line, "\n") + 1) {
        json_t *object = json_loadb(line, strcspn(line, "\n"), JSON_REJECT_DUPLICATES, NULL);
        assert_true(json_is_object(object));
        json_array_append_new(objects, object);
    }
    free(text);
    return objects;
}

static json_t *single(const struct world *world, enum dump dump)
{
    json_t *objects = parsed(report_on(world, dump, true), world);
    assert_int_equal(json_array_size(objects), 1);
    json_t *object = json_incref(json_array_get(objects, 0));
    json_decref(objects);
    return object;
}

static json_int_t number(const json_t *object, const char *key)
{
    assert_true(json_is_integer(json_object_get(object, key)));
    return json_integer_value(json_object_get(object, key));
}

static const char *string(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

/* Adds the path of every field to a set. The keys of an almanac's rows, and of goods, are data. */
static void collect_fields(json_t *value, const char *prefix, json_t *fields)
{
    for (size_t i = 0; i < json_array_size(value); i++)
        collect_fields(json_array_get(value, i), prefix, fields);
    const char *key = NULL;
    json_t *member = NULL;
    json_object_foreach(value, key, member)
    {
        json_object_set_new(fields, words_format("%s%s", prefix, key).text, json_true());
        if (strcmp(key, "rows") != 0 && strcmp(key, "goods") != 0)
            collect_fields(member, words_format("%s%s.", prefix, key).text, fields);
    }
}

/* Adds the fields in the first column of the dump's section of the manual to a set. */
static void read_manual(enum dump dump, json_t *fields)
{
    FILE *manual = fopen(JSON_MANUAL, "r");
    assert_non_null(manual);
    bool inside = false;
    for (char line[WORDS_SIZE]; fgets(line, sizeof line, manual);) {
        if (line[0] == '#')
            inside = strcasecmp(line, words_format("# %s\n", dump_names[dump]).text) == 0;
        if (!inside || strncmp(line, "| `", 3) != 0)
            continue;
        line[1 + strcspn(line + 1, "|")] = '\0';
        for (const char *field = strtok(line, "|`, "); field; field = strtok(NULL, "|`, "))
            json_object_set_new(fields, field, json_true());
    }
    fclose(manual);
}

static void assert_within(json_t *fields, json_t *others, enum dump dump, const char *complaint)
{
    const char *field = NULL;
    json_t *unused = NULL;
    json_object_foreach(fields, field, unused)
    {
        if (!json_object_get(others, field))
            fail_msg("%s of %s is %s", field, dump_names[dump], complaint);
    }
}

static void test_the_manual_lists_exactly_the_fields_that_are_printed(void **state)
{
    (void)state;
    struct world *world = world_aged(1, MAP_GLADE, 10 * TICKS_PER_MINUTE);
    world_do(world, "catch %" PRId64, fish_id(0, 0, 0));
    const thing_id id = world_somebody(world, STAGE_ADULT)->id;
    world_do(world, "rename %" PRId64 " Zed", id);
    world->districts[0].villagers[world_find(world, id).slot].ill_until = world->tick + 1;
    world->districts[0].buildings[PLOT_FIRST_FREE].status = STATUS_RUINED;
    world->districts[0].works[0] =
        (struct work){.id = id_make(THING_WORK, 0, 1), .builder = {.seed = 1}};
    world->districts[0].fleet.vehicles[MEDIUM_AIR] = (struct vehicle){
        .id = id_make(THING_VEHICLE, 0, 1), .kind = VEHICLE_AIRSHIP, .builder = {.seed = 1}};
    struct world *valley = world_create(1, MAP_VALLEY);
    while (world_totals(valley).towns < 2)
        world_advance(valley, TICKS_PER_HOUR);
    json_t *with_neighbours = single(valley, DUMP_STATUS);
    world_free(valley);

    for (enum dump dump = 0; dump <= DUMP_WORLDS; dump++) {
        json_t *objects = parsed(report_on(world, dump, true), world);
        json_t *printed = json_object();
        json_t *listed = json_object();
        collect_fields(objects, "", printed);
        if (dump == DUMP_STATUS || dump == DUMP_SCENE)
            collect_fields(with_neighbours, "", printed);
        read_manual(dump, listed);
        if (dump == DUMP_SCENE)
            read_manual(DUMP_STATUS, listed);
        assert_true(json_object_size(printed) > 2);
        assert_within(printed, listed, dump, "not in the manual");
        assert_within(listed, printed, dump, "not printed");
        json_decref(objects);
        json_decref(printed);
        json_decref(listed);
    }
    json_decref(with_neighbours);
    world_free(world);
}

static void test_the_scene_agrees_with_its_status(void **state)
{
    (void)state;
    static const char *const lists[] = {"towns", "villagers", "buildings", "trees"};
    struct world *world = world_aged(UINT64_MAX, MAP_VALLEY, 0);
    for (int32_t visit = 0; visit < 12; visit++) {
        world_advance(world, 7 * TICKS_PER_MINUTE * visit);
        json_t *scene = single(world, DUMP_SCENE);
        assert_string_equal(string(scene, "seed"), "18446744073709551615");
        assert_string_equal(string(scene, "hash"),
                            words_format("%016" PRIx64, world_hash(world)).text);
        assert_int_equal(number(scene, "tick"), world->tick);
        for (int32_t i = 0; i < COUNT_OF(lists); i++)
            assert_int_equal(json_array_size(json_object_get(scene, lists[i])),
                             number(json_object_get(scene, "totals"), lists[i]));
        json_decref(scene);
    }
    world_free(world);
}

static void test_nobody_stands_in_the_maps_water_or_walls(void **state)
{
    (void)state;
    struct world *world = world_aged(3, MAP_VALLEY, 2 * TICKS_PER_HOUR);
    json_t *map = single(world, DUMP_MAP);
    json_t *rows = json_object_get(map, "rows");
    assert_int_equal(json_array_size(rows), number(map, "height"));
    int32_t counts[128] = {0};
    for (size_t y = 0; y < json_array_size(rows); y++) {
        const char *row = json_string_value(json_array_get(rows, y));
        assert_int_equal(strspn(row, "~#=."), number(map, "width"));
        for (; *row; row++)
            counts[(unsigned char)*row]++;
    }
    assert_true(counts['~'] > 1000 && counts['#'] > 100 && counts['='] > 100);

    json_t *scene = single(world, DUMP_SCENE);
    json_t *villagers = json_object_get(scene, "villagers");
    for (size_t i = 0; i < json_array_size(villagers); i++) {
        const json_t *villager = json_array_get(villagers, i);
        const char *row = json_string_value(json_array_get(rows, (size_t)number(villager, "y")));
        assert_non_null(strchr("=.", row[number(villager, "x")]));
    }
    json_decref(scene);
    json_decref(map);
    world_free(world);
}

static void test_the_chronicle_comes_oldest_first(void **state)
{
    (void)state;
    struct world *world = world_aged(4, MAP_VALLEY, TICKS_PER_HOUR);
    json_t *entries = parsed(report_on(world, DUMP_CHRONICLE, true), world);
    assert_true(json_array_size(entries) > 20);
    assert_string_equal(string(json_array_get(entries, 0), "kind"), "world_began");
    for (size_t i = 1; i < json_array_size(entries); i++)
        assert_true(number(json_array_get(entries, i - 1), "tick") <=
                    number(json_array_get(entries, i), "tick"));
    json_decref(entries);
    world_free(world);
}

static void test_names_stay_text(void **state)
{
    (void)state;
    struct world *world = world_create(5, MAP_GLADE);
    world_do(world, "rename %" PRId64 " a\", \"b\\ 村", world->districts[0].town.id);
    json_t *status = single(world, DUMP_STATUS);
    assert_string_equal(string(json_array_get(json_object_get(status, "towns"), 0), "name"),
                        "a\", \"b\\ 村");
    json_t *worlds = parsed(report_on(world, DUMP_WORLDS, true), world);
    assert_string_equal(string(json_array_get(worlds, 0), "name"), "h?]0;\"é??");
    json_decref(worlds);
    json_decref(status);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_manual_lists_exactly_the_fields_that_are_printed),
        cmocka_unit_test(test_the_scene_agrees_with_its_status),
        cmocka_unit_test(test_nobody_stands_in_the_maps_water_or_walls),
        cmocka_unit_test(test_the_chronicle_comes_oldest_first),
        cmocka_unit_test(test_names_stay_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
