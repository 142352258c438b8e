#include "reading.h"

#include "thorp/lore/map_names.h"
#include "thorp/lore/names.h"
#include "thorp/sim/query.h"

#include <ctype.h>
#include <inttypes.h>

static void test_no_two_places_of_a_realm_share_a_name(void **state)
{
    (void)state;
    enum { MOST = 10000 };
    static struct match matches[MOST];
    static struct words names[MOST];
    for (enum climate climate = 0; climate < CLIMATE_COUNT; climate++) {
        static const enum land_shape shapes[] = {SHAPE_LAKES, SHAPE_HIGHLAND, SHAPE_ISLES};
        struct world *world =
            world_make((struct land_order){1, MAP_REALM, shapes[climate], climate});
        int32_t count = 0;
        for (int32_t i = name_search(world, "", matches, MOST) - 1; i >= 0; i--) {
            if (id_kind(matches[i].id) != THING_VILLAGER)
                names[count++] = matches[i].name;
        }
        assert_true(count >= 2 * world->land->district_count + world->land->country.feature_count);
        assert_all_different(names, count);
        world_free(world);
    }
}

static void test_people_seldom_share_a_name(void **state)
{
    (void)state;
    enum { PEOPLE = 500 };
    static struct words names[PEOPLE];
    struct world *world = world_create(1, MAP_GLADE);
    for (int32_t i = 0; i < PEOPLE; i++) {
        const struct name name = {.seed = (uint32_t)hash_add(1, i), .family = (uint16_t)(i + 1)};
        names[i] = name_of_person(world, name);
        assert_string_equal(names[i].text,
                            words_format("%s %s", name_given(world, name).text,
                                         name_of_family(world->land, name.family).text)
                                .text);
    }
    assert_true(count_different(names, PEOPLE) > PEOPLE * 97 / 100);
    world_free(world);
}

static void test_a_label_replaces_the_whole_name(void **state)
{
    (void)state;
    struct world *world = world_create(2, MAP_GLADE);
    const struct villager *villager = world_somebody(world, STAGE_ADULT);
    const struct town *town = &world_largest_town(world)->town;
    world_do(world, "rename %" PRId64 " 小さな {who} %%s", villager->id);
    world_do(world, "rename %" PRId64 " little Ümlaut", town->id);
    assert_string_equal(name_of_person(world, villager->name).text, "小さな {who} %s");
    assert_string_equal(name_given(world, villager->name).text, "小さな {who} %s");
    assert_string_equal(name_of_town(world, town->name).text, "little Ümlaut");
    world_free(world);
}

static thing_id best_match(const struct world *world, const char *typed)
{
    struct match match = {0};
    name_search(world, typed, &match, 1);
    return match.id;
}

static void test_a_search_ignores_case_accents_and_spacing_and_prefers_whole_names(void **state)
{
    (void)state;
    struct world *world = world_create(3, MAP_GLADE);
    const thing_id person = world_somebody(world, STAGE_ADULT)->id;
    const thing_id town = world_largest_town(world)->town.id;
    world_do(world, "rename %" PRId64 " Øxqa", person);
    world_do(world, "rename %" PRId64 " Øxqa Σοφός", town);
    assert_int_equal(best_match(world, "øXQA"), person);
    assert_int_equal(best_match(world, "øxq"), town);
    assert_int_equal(best_match(world, "  ØXQA \t ΣΟΦΌΣ\r\n"), town);
    assert_int_equal(best_match(world, "οφό"), town);
    assert_int_equal(best_match(world, "Øxqab"), ID_NONE);
    world_do(world, "rename %" PRId64 " Élanq", person);
    assert_int_equal(best_match(world, "elanq"), person);
    assert_int_equal(best_match(world, "oxqa σοφοσ"), town);

    struct words lake = name_of_water(world->land, 0);
    for (char *letter = lake.text; *letter; letter++)
        *letter = (char)toupper(*letter);
    assert_int_equal(best_match(world, lake.text), id_make(THING_WATER, 0, 0));
    world_free(world);
}

static void test_locating_gives_a_place_or_suggests_a_town(void **state)
{
    (void)state;
    struct world *world = world_create(4, MAP_VALLEY);
    const struct villager *villager = world_somebody(world, STAGE_ADULT);
    struct point at;
    struct error error;
    assert_true(name_locate(world, name_of_person(world, villager->name).text, &at, &error));
    assert_true(point_equal(at, villager_position(world, villager)));
    assert_false(name_locate(world, "Atlantis", &at, &error));
    assert_holds(error.text, "Atlantis");
    assert_holds(error.text, name_of_town(world, world_largest_town(world)->town.name).text);
    world_free(world);
}

static struct point shrink(const struct land *land, struct rect room, struct point at)
{
    return (struct point){room.x + at.x * room.width / land->width,
                          room.y + at.y * room.height / land->height};
}

static void test_names_on_a_map_stay_inside_it_and_apart(void **state)
{
    (void)state;
    struct world *world = world_create(5, MAP_REALM);
    const struct rect room = {3, 2, 60, 20};
    struct map_name names[DISTRICT_MAX];
    const int32_t count = map_place_names(world, &world->districts[42], room, shrink, names);
    assert_in_range(count, 10, 60);
    assert_ptr_equal(names[0].district, &world->districts[42]);
    for (int32_t i = 0; i < count; i++) {
        assert_int_equal(rect_intersection(names[i].area, room).width, names[i].area.width);
        for (int32_t other = 0; other < i; other++)
            assert_false(rect_overlaps(names[i].area, names[other].area));
    }
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_no_two_places_of_a_realm_share_a_name),
        cmocka_unit_test(test_people_seldom_share_a_name),
        cmocka_unit_test(test_a_label_replaces_the_whole_name),
        cmocka_unit_test(test_a_search_ignores_case_accents_and_spacing_and_prefers_whole_names),
        cmocka_unit_test(test_locating_gives_a_place_or_suggests_a_town),
        cmocka_unit_test(test_names_on_a_map_stay_inside_it_and_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
