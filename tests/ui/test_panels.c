/* Skipping, digests, questions, the chronicle, the map, finding and the almanac. */
#include "support/player.h"
#include "support/testing.h"
#include "thorp/lore/chronicle.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"
#include "thorp/sim/query.h"
#include "thorp/sim/snapshot.h"

#include <stdlib.h>

#include <string.h>

static struct player *start_in_old_valley(void)
{
    struct player *player = player_start((struct player_setup){
        .seed = 7, .map = MAP_VALLEY, .age = 8 * TICKS_PER_HOUR, .columns = 120, .rows = 40});
    assert_true(world_totals(player->world).towns > 1);
    return player;
}

static int32_t district_in_view(const struct player *player)
{
    return land_district(player->world->land, ui_place(player->ui).centre);
}

static void test_a_skip_is_kept_on_enter_and_undone_on_escape(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7});
    const uint64_t hash = world_hash(player->world);
    player_type(player, "f2H");
    assert_sees(player, "2 hours");
    player_type(player, "{Enter}");
    assert_sees(player, "Enter keep");
    assert_sees(player, "year 3");
    player_type(player, "2c{Esc}{Tab}l");
    assert_sees(player, "Enter keep");
    player_type(player, "{Esc}");
    assert_sees(player, "year 1");
    assert_true(world_hash(player->world) == hash);

    player_type(player, "f{Left}{Enter}{Enter}");
    assert_int_equal(player->world->tick, 10 * TICKS_PER_MINUTE);
    assert_misses(player, "Enter keep");
    player_finish(player);
}

static void test_a_bad_time_is_explained_in_the_prompt(void **state)
{
    (void)state;
    const char *const bad[] = {"soon", "0", "11y", "-1h"};
    struct player *player = player_start((struct player_setup){.seed = 7});
    for (int32_t i = 0; i < COUNT_OF(bad); i++) {
        player_type(player, words_format("f%s{Enter}", bad[i]).text);
        assert_sees(player, "how long?");
        assert_misses(player, "Such as 90s");
        player_type(player, "{Esc}");
    }
    assert_int_equal(player->asked[REQUEST_FORECAST], 0);
    player_finish(player);
}

static void test_no_key_acts_on_the_world_during_progress(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7});
    player_type(player, "2{Tab}");
    ui_show_progress(player->ui, PROGRESS_CATCH_UP, TICKS_PER_DAY, 4 * TICKS_PER_DAY);
    player_type(player, "{Enter} p+fNy{Esc}");
    player_click(player, (struct point){10, 4});
    assert_sees(player, "25%");
    assert_sees(player, "1 day of 4 days");
    for (enum request_kind kind = 0; kind <= REQUEST_QUIT; kind++)
        assert_int_equal(player->asked[kind], 0);
    player_type(player, "dq");
    assert_int_equal(player->asked[REQUEST_DROP_REST], 1);
    assert_int_equal(player->asked[REQUEST_QUIT], 1);

    ui_show_progress(player->ui, PROGRESS_FORECAST, 1, 2);
    player_type(player, "{Enter}{Esc}");
    assert_int_equal(player->asked[REQUEST_STOP], 1);
    assert_int_equal(player->asked[REQUEST_DISCARD], 1);
    assert_misses(player, "50%");
    player_finish(player);
}

static void test_a_doubtful_gap_waits_for_an_answer(void **state)
{
    (void)state;
    struct player *player =
        player_start((struct player_setup){.seed = 7, .columns = 40, .rows = 12});
    ui_ask_about_gap(player->ui, 3 * TICKS_PER_YEAR);
    player_type(player, "{Enter}{Esc}2");
    assert_sees(player, "3 years");
    assert_sees(player, "q quit");
    player_type(player, "Y");
    assert_int_equal(player->asked[REQUEST_CATCH_UP], 1);
    ui_ask_about_gap(player->ui, 3 * TICKS_PER_YEAR);
    player_type(player, "n");
    assert_int_equal(player->asked[REQUEST_DROP_REST], 1);
    player_finish(player);
}

static void test_a_whole_digest_can_be_read_in_the_smallest_window(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7});
    struct digest digest = {.count = DIGEST_LINES};
    for (int32_t i = 0; i < digest.count; i++)
        digest.lines[i].words = words_format("Something worth two lines happened, number %d.", i);
    ui_show_digest(player->ui, &digest, false);
    player_draw(player);
    assert_sees(player, "number 0.");
    assert_sees(player, "number 9.");
    player_resize(player, 40, 12);
    assert_misses(player, "9.");
    player_type(player, "   ");
    assert_sees(player, "9.");
    player_type(player, "{Enter}");
    assert_misses(player, "Something");
    assert_int_equal(player->asked[REQUEST_KEEP], 0);
    player_finish(player);
}

static void test_a_digest_that_is_left_alone_closes_but_a_forecast_waits(void **state)
{
    (void)state;
    const struct digest digest = {.count = 1, .lines = {{.words = {"Nothing much."}}}};
    for (int32_t forecast = 0; forecast <= 1; forecast++) {
        struct player *player = player_start((struct player_setup){.seed = 7});
        ui_show_digest(player->ui, &digest, forecast);
        player_draw(player);
        player_wait(player, TICKS_PER_MINUTE / 2);
        assert_sees(player, "Nothing much.");
        player_wait(player, TICKS_PER_MINUTE / 2);
        assert_int_equal(strstr(player_screen(player), "Nothing much.") != NULL, forecast);
        player_finish(player);
    }
}

static void test_a_new_world_is_asked_about_first(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7});
    player_type(player, "N{Enter}NnN{Esc}NN");
    assert_int_equal(player->asked[REQUEST_NEW_WORLD], 0);
    player_type(player, "oNy");
    assert_int_equal(player->asked[REQUEST_NEW_WORLD], 1);
    assert_sees(player, name_of_town(player->world, player->world->districts[0].town.name).text);
    assert_misses(player, "Following");
    player_finish(player);
}

struct slow_maker {
    struct world_maker maker;
    bool is_ready;
    struct land_order order; /* the last that was asked for */
};

static struct world *take_when_ready(struct world_maker *maker, struct land_order order)
{
    struct slow_maker *slow = (struct slow_maker *)maker;
    slow->order = order;
    return slow->is_ready ? world_make(order) : NULL;
}

static void test_keys_are_taken_while_a_land_is_made(void **state)
{
    (void)state;
    struct slow_maker slow = {.maker.take = take_when_ready};
    struct player *player = player_start((struct player_setup){.seed = 7, .maker = &slow.maker});
    player_type(player, "N");
    assert_sees(player, "The land is being made");
    assert_true(ui_next_frame_ms(player->ui) < player->now_ms + TICK_MILLISECONDS);
    const uint64_t first_seed = slow.order.seed;
    player_type(player, "r");
    assert_int_not_equal(slow.order.seed, first_seed);
    slow.is_ready = true;
    player_draw(player);
    assert_misses(player, "The land is being made");
    slow.is_ready = false;
    player_type(player, "{Left}");
    assert_sees(player, "The land is being made");
    player_type(player, "y");
    assert_int_equal(player->world->land->seed, first_seed);
    player_finish(player);
}

static void test_the_chronicle_opens_at_its_end_and_jumps(void **state)
{
    (void)state;
    struct player *player = start_in_old_valley();
    int32_t count = 0;
    const struct record **records = world_chronicle(player->world, -1, &count);
    const struct words first =
        words_format("%.40s", chronicle_sentence(player->world, records[0]).text);
    const struct words last =
        words_format("%.40s", chronicle_sentence(player->world, records[count - 1]).text);
    player_type(player, "c");
    assert_sees(player, "Chronicle: main events");
    player_type(player, "{Tab}");
    assert_sees(player, last.text);
    assert_misses(player, first.text);
    player_type(player, "{Home}");
    assert_sees(player, first.text);
    player_type(player, "{End}{Up}{Up}{Enter}");
    assert_misses(player, "Chronicle");
    assert_true(point_equal(ui_place(player->ui).centre, records[count - 3]->at));
    player_type(player, "c{Shift-Tab}");
    assert_sees(player, "Chronicle: your own");
    assert_misses(player, first.text);
    free((void *)records);
    player_finish(player);
}

static void test_the_map_names_each_town_and_goes_to_it(void **state)
{
    (void)state;
    struct player *player = start_in_old_valley();
    const struct point start = ui_place(player->ui).centre;
    player_type(player, "mljt{Esc}");
    assert_true(point_equal(ui_place(player->ui).centre, start));
    for (int32_t index = 0; index < player->world->land->district_count; index++) {
        const struct town *town = &player->world->districts[index].town;
        struct point at;
        if (town->status != TOWN_LIVING || index == district_in_view(player))
            continue;
        player_type(player, "m");
        assert_sees(player, words_format("folk %d", world_totals(player->world).villagers).text);
        assert_true(player_sees(player, name_of_town(player->world, town->name).text, &at));
        player_click(player, point_offset(at, 3, -1));
        assert_int_equal(district_in_view(player), index);
    }
    player_finish(player);
}

static void test_t_goes_round_every_town(void **state)
{
    (void)state;
    struct player *player = start_in_old_valley();
    uint32_t seen = 0;
    for (int32_t press = 0; press < player->world->land->district_count; press++) {
        player_type(player, "t");
        seen |= 1U << district_in_view(player);
    }
    for (int32_t index = 0; index < player->world->land->district_count; index++) {
        if (player->world->districts[index].town.status == TOWN_LIVING)
            assert_true(seen >> index & 1);
    }
    player_finish(player);
}

static void test_find_goes_to_a_person_and_opens_their_card(void **state)
{
    (void)state;
    struct player *player = start_in_old_valley();
    const struct villager *villager = world_largest_town(player->world)->villagers;
    struct command rename;
    while (villager->id == ID_NONE)
        villager++;
    assert_true(command_rename(villager->id, "Quill Ng", &rename, NULL));
    assert_true(command_apply(player->world, &rename));
    player_type(player, "t/zzzz{Enter}");
    assert_sees(player, "Nobody and nowhere");
    player_type(player, "{Esc}/ qUILL n{Enter}");
    assert_sees(player, "─ Quill Ng ─");
    assert_int_equal(player->asked[REQUEST_QUIT], 0);
    player_finish(player);
}

static void test_find_takes_keys_while_it_looks_through_a_realm(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7, .map = MAP_REALM});
    player_type(player, "/zzzz");
    assert_sees(player, "Looking");
    player_wait(player, TICKS_PER_SECOND);
    assert_sees(player, "Nobody and nowhere");
    player_type(player, "z{Enter}");
    assert_sees(player, "Nobody and nowhere");
    player_type(player, "z{Esc}");
    player_finish(player);
}

static void test_the_almanac_turns_to_every_species(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7});
    player_type(player, "a");
    for (int32_t species = 0; species < FISH_SPECIES_COUNT; species++) {
        for (int32_t line = 0; line < 600 && !player_sees(player, fish_terms[species].name, NULL);
             line++)
            player_type(player, "j");
        assert_sees(player, fish_terms[species].name);
    }
    player_type(player, "a");
    assert_misses(player, "Almanac");
    player_finish(player);
}

static void test_a_cart_in_its_shed_is_found_last_and_is_not_called_gone(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7, .map = MAP_GLADE});
    struct vehicle *vehicles = player->world->districts[0].fleet.vehicles;
    vehicles[MEDIUM_ROAD] = (struct vehicle){
        .id = id_make(THING_VEHICLE, 0, 9000), .kind = VEHICLE_CART, .builder = {.seed = 1}};
    vehicles[MEDIUM_AIR] = (struct vehicle){
        .id = id_make(THING_VEHICLE, 0, 9001), .kind = VEHICLE_AIRSHIP, .builder = {.seed = 2}};
    struct match matches[3]; /* the town comes first */
    assert_int_equal(name_search(player->world, "", matches, 3), 3);
    assert_int_equal(matches[2].id, vehicles[MEDIUM_ROAD].id);
    player_type(player, words_format("/%s{Enter}", matches[2].name.text).text);
    assert_sees(player, "Out of sight");
    player_finish(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_skip_is_kept_on_enter_and_undone_on_escape),
        cmocka_unit_test(test_a_bad_time_is_explained_in_the_prompt),
        cmocka_unit_test(test_no_key_acts_on_the_world_during_progress),
        cmocka_unit_test(test_a_doubtful_gap_waits_for_an_answer),
        cmocka_unit_test(test_a_whole_digest_can_be_read_in_the_smallest_window),
        cmocka_unit_test(test_a_digest_that_is_left_alone_closes_but_a_forecast_waits),
        cmocka_unit_test(test_a_new_world_is_asked_about_first),
        cmocka_unit_test(test_keys_are_taken_while_a_land_is_made),
        cmocka_unit_test(test_the_chronicle_opens_at_its_end_and_jumps),
        cmocka_unit_test(test_the_map_names_each_town_and_goes_to_it),
        cmocka_unit_test(test_t_goes_round_every_town),
        cmocka_unit_test(test_find_goes_to_a_person_and_opens_their_card),
        cmocka_unit_test(test_find_takes_keys_while_it_looks_through_a_realm),
        cmocka_unit_test(test_the_almanac_turns_to_every_species),
        cmocka_unit_test(test_a_cart_in_its_shed_is_found_last_and_is_not_called_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
