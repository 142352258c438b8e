/* The land from afar: `v`, the screensaver's wide shots, and the lands that `N` offers. */
#include "cursor/things.h"
#include "panels/inspect.h"
#include "screen.h"
#include "support/player.h"
#include "support/testing.h"
#include "thorp/base/text.h"
#include "thorp/lore/names.h"
#include "thorp/sim/query.h"
#include "thorp/sim/snapshot.h"
#include "view/camera.h"

#include <stdlib.h>
#include <string.h>

static struct player *start_in_old_valley(void)
{
    struct player *player = player_start((struct player_setup){
        .seed = 7, .map = MAP_VALLEY, .age = 8 * TICKS_PER_HOUR, .look.depth = DEPTH_256});
    assert_true(world_totals(player->world).towns > 1);
    return player;
}

static const struct district *another_town(const struct player *player)
{
    const struct district *district = player->world->districts;
    while (district->town.status != TOWN_LIVING ||
           district == camera_town(player->ui, player->world))
        district++;
    return district;
}

static struct point square_on_screen(const struct player *player, const struct district *district)
{
    return camera_to_grid(player->ui, player->world,
                          rect_centre(player->world->land->plans[district->index].square));
}

static void test_v_shows_every_town_and_comes_back_to_the_same_picture(void **state)
{
    (void)state;
    struct player *player = start_in_old_valley();
    player_type(player, "{Tab}{Esc}");
    char *near = strdup(player_screen(player));
    player_type(player, "v");
    for (int32_t index = 0; index < player->world->land->district_count; index++) {
        const struct town *town = &player->world->districts[index].town;
        if (town->status == TOWN_LIVING)
            assert_sees(player, name_of_town(player->world, town->name).text);
    }
    const char *const ways_back[] = {"v", "v{Esc}", "v{Enter}"};
    for (int32_t i = 0; i < COUNT_OF(ways_back); i++) {
        player_type(player, ways_back[i]);
        assert_string_equal(player_screen(player), near);
    }
    free(near);
    player_finish(player);
}

static void test_from_afar_keys_and_the_mouse_choose_where_to_go_down(void **state)
{
    (void)state;
    struct player *player = start_in_old_valley();
    player_type(player, "vHHHHHHHHKKKKKKKKKKKK");
    const struct point corner = player->grid->cursor;
    player_type(player, "lj");
    assert_true(player->grid->cursor.x > corner.x && player->grid->cursor.y > corner.y);

    const struct district *town = another_town(player);
    player_click(player, square_on_screen(player, town));
    assert_false(camera_is_far(player->ui));
    assert_true(rect_contains(screen_room(player->ui), square_on_screen(player, town)));

    player_type(player, "vt");
    assert_true(camera_is_far(player->ui));
    assert_ptr_not_equal(camera_town(player->ui, player->world), town);
    player_key(player, (struct key){.code = INPUT_WHEEL_UP, .at = square_on_screen(player, town)});
    assert_false(camera_is_far(player->ui));
    assert_ptr_equal(camera_town(player->ui, player->world), town);
    player_finish(player);
}

static void test_tools_work_from_afar_and_touching_goes_closer(void **state)
{
    (void)state;
    struct player *player = start_in_old_valley();
    const struct district *town = another_town(player);
    player_type(player, "v3");
    player_click(player, square_on_screen(player, town));
    assert_sees(player,
                words_format("joins %s", name_of_town(player->world, town->town.name).text).text);
    const struct point before = player->grid->cursor;
    player_type(player, "6j");
    assert_in_range(player->grid->cursor.y - before.y, 1, 2);
    player_type(player, "{Enter}2{Enter}");
    assert_int_equal(player->applied[COMMAND_RAIN], 1);
    assert_int_equal(player->applied[COMMAND_TREE], 1);

    player_type(player, "4");
    player_click(player, square_on_screen(player, town));
    assert_true(inspect_card(player->ui)->id == town->town.id);
    player_type(player, "5");
    assert_sees(player, "Enter go closer");
    player_type(player, "{Enter}");
    assert_true(rect_contains(screen_room(player->ui), square_on_screen(player, town)));
    assert_false(camera_is_far(player->ui));
    player_finish(player);
}

static void test_tab_from_afar_takes_the_towns_first_and_never_covers_them(void **state)
{
    (void)state;
    struct player *player = start_in_old_valley();
    player_type(player, "v");
    for (int32_t town = 0; town < world_totals(player->world).towns; town++) {
        player_type(player, "{Tab}");
        assert_int_equal(id_kind(inspect_card(player->ui)->id), THING_TOWN);
        assert_false(rect_contains(inspect_area(player->ui), player->grid->cursor));
    }
    player_finish(player);
}

static bool card_is_of(const struct player *player, int32_t feature)
{
    const struct card *card = inspect_card(player->ui);
    const struct words name = name_of_feature(player->world->land, feature);
    return card && text_same_but_for_case(card->name.text, name.text);
}

static void tab_to(struct player *player, int32_t feature)
{
    for (int32_t step = 0; step < 600 && !card_is_of(player, feature); step++)
        player_type(player, "{Tab}");
    assert_true(card_is_of(player, feature));
    assert_true(rect_contains(screen_room(player->ui), player->grid->cursor));
    player_type(player, "{Esc}");
}

static void reach_in_every_way(struct player *player, int32_t feature)
{
    const struct point anchor = player->world->land->country.features[feature].anchor;
    player_type(
        player,
        words_format("/%s{Enter}", name_of_feature(player->world->land, feature).text).text);
    assert_true(card_is_of(player, feature));
    player_type(player, "{Esc}v");
    tab_to(player, feature);
    player_type(player, "v");
    camera_go(player->ui, player->world, anchor);
    tab_to(player, feature);
    player_type(player, "4");
    camera_go(player->ui, player->world, anchor);
    player_click(player, camera_to_grid(player->ui, player->world, anchor));
}

static void test_ranges_rivers_and_bays_are_reached_by_name_tab_and_click(void **state)
{
    (void)state;
    int32_t clicked[FEATURE_KIND_COUNT] = {0};
    for (uint64_t seed = 1; seed <= 6; seed++) {
        struct player *player =
            player_start((struct player_setup){.seed = seed, .map = MAP_VALLEY});
        const struct country *country = &player->world->land->country;
        bool tried[FEATURE_KIND_COUNT] = {0};
        for (int32_t feature = 0; feature < country->feature_count; feature++) {
            const enum feature_kind kind = country->features[feature].kind;
            if (tried[kind])
                continue;
            tried[kind] = true;
            reach_in_every_way(player, feature);
            clicked[kind] += card_is_of(player, feature); /* a fish or a bird may be in the way */
            player_type(player, "{Esc}{Esc}");
        }
        player_finish(player);
    }
    assert_true(clicked[FEATURE_RANGE] > 0 && clicked[FEATURE_RIVER] > 0 &&
                clicked[FEATURE_BAY] > 0);
}

static void test_following_goes_on_from_afar(void **state)
{
    (void)state;
    struct player *player = start_in_old_valley();
    player_type(player, "vo{Esc}");
    const thing_id followed = player->ui->followed;
    assert_int_equal(id_kind(followed), THING_VILLAGER);
    for (int32_t step = 0; step < 20 && world_villager(player->world, followed); step++) {
        const struct point feet = camera_to_grid(
            player->ui, player->world,
            villager_position(player->world, world_villager(player->world, followed)));
        assert_true(point_distance(player->grid->cursor, feet) <= CROWD_COLUMNS);
        player_type(player, step % 5 == 4 ? "v" : "");
        assert_true(player->ui->followed == followed);
        player_wait(player, 5);
    }
    player_finish(player);
}

static void test_the_screensaver_cuts_to_it_now_and_then(void **state)
{
    (void)state;
    enum { LOOKS = 200 };
    struct player *player = player_start(
        (struct player_setup){.seed = 7, .role = UI_SCREENSAVER, .look.zoom = ZOOM_FAR});
    int32_t far_looks = 0;
    assert_true(camera_is_far(player->ui));
    assert_sees(player, "The whole glade");
    for (int32_t look = 0; look < LOOKS; look++) {
        player_wait(player, 10 * TICKS_PER_SECOND);
        far_looks += camera_is_far(player->ui);
    }
    assert_in_range(far_looks, LOOKS / 12, LOOKS / 4);
    player_finish(player);
}

static void test_roaming_gives_the_zoom_back(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7});
    player_type(player, "z");
    while (!camera_is_far(player->ui))
        player_wait(player, 10 * TICKS_PER_SECOND);
    player_type(player, "z");
    assert_false(camera_is_far(player->ui));
    player_finish(player);
}

static uint64_t seed_on_offer(struct player *player)
{
    const char *label = strstr(player_screen(player), ", seed ");
    assert_non_null(label);
    return strtoull(label + strlen(", seed "), NULL, 10);
}

static void test_the_land_that_is_shown_is_the_one_that_is_made(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7, .map = MAP_VALLEY});
    player_type(player, "N");
    const uint64_t first = seed_on_offer(player);
    char *picture = strdup(player_screen(player));
    player_type(player, "r");
    const uint64_t second = seed_on_offer(player);
    assert_int_not_equal(shape_of_seed(second), shape_of_seed(first));
    assert_sees(player, words_capitalised(shape_names[shape_of_seed(second)]).text);
    assert_sees(player, climate_names[climate_of_seed(second)]);
    player_type(player, "{Left}");
    assert_string_equal(player_screen(player), picture);
    assert_true(player->world->land->seed == 7);

    player_type(player, " y");
    struct world *by_seed = world_create(second, MAP_VALLEY);
    assert_true(world_hash(player->world) == world_hash(by_seed));
    player_type(player, "N");
    assert_true(seed_on_offer(player) != first && seed_on_offer(player) != second);
    world_free(by_seed);
    free(picture);
    player_finish(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_v_shows_every_town_and_comes_back_to_the_same_picture),
        cmocka_unit_test(test_from_afar_keys_and_the_mouse_choose_where_to_go_down),
        cmocka_unit_test(test_tools_work_from_afar_and_touching_goes_closer),
        cmocka_unit_test(test_tab_from_afar_takes_the_towns_first_and_never_covers_them),
        cmocka_unit_test(test_ranges_rivers_and_bays_are_reached_by_name_tab_and_click),
        cmocka_unit_test(test_following_goes_on_from_afar),
        cmocka_unit_test(test_the_screensaver_cuts_to_it_now_and_then),
        cmocka_unit_test(test_roaming_gives_the_zoom_back),
        cmocka_unit_test(test_the_land_that_is_shown_is_the_one_that_is_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
