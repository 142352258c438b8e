/* Legend pages, finding the gone, and the chronicle of a long past. */
#include "support/history.h"
#include "support/player.h"
#include "support/testing.h"

#include "chronicle/excerpt.h"
#include "mode.h"
#include "thorp/lore/legend.h"
#include "thorp/lore/names.h"
#include "thorp/lore/sieve.h"
#include "thorp/sim/query.h"

#include <stdlib.h>

enum { SEED = 7 };

static struct keeper *keeper;

static int keep_a_valley(void **state)
{
    (void)state;
    keeper = history_begin(SEED, MAP_VALLEY);
    history_do(keeper, "skip 3d");
    return 0;
}

static int drop_the_valley(void **state)
{
    (void)state;
    keeper_close(keeper);
    return 0;
}

static int start(void **state)
{
    struct player *player = player_start((struct player_setup){.seed = SEED, .map = MAP_VALLEY});
    world_free(player->world);
    player->world = world_copy(keeper_world(keeper));
    ui_set_past(player->ui, keeper_past(keeper));
    player_draw(player);
    *state = player;
    return 0;
}

static int finish(void **state)
{
    player_finish(*state);
    return 0;
}

static const struct town *town_in_view(const struct player *player)
{
    const struct world *world = player->world;
    return &world->districts[land_district(world->land, ui_place(player->ui).centre)].town;
}

static struct record first_record(const struct world *world)
{
    struct record first;
    assert_int_equal(past_read(keeper_past(keeper), world, &(struct past_query){0}, &first, 1), 1);
    return first;
}

static void test_after_watching_an_entry_escape_returns_to_it(void **state)
{
    struct player *player = *state;
    player_type(player, "c/the{Enter}{Up}{Up}{Up}");
    const struct excerpt *excerpt = mode_state(player->ui, &chronicle_mode);
    const int64_t key = record_key(excerpt_chosen(excerpt));
    player_type(player, "y");
    assert_sees(player, "THE PAST");
    player_type(player, "{Esc}");
    assert_sees(player, "Search: the");
    excerpt = mode_state(player->ui, &chronicle_mode);
    assert_true(record_key(excerpt_chosen(excerpt)) == key);
    assert_true(excerpt->chosen < excerpt->count - 1);
    player_type(player, "y{Left}{Esc}");
    assert_misses(player, "Chronicle");
}

static void wait_for_search(struct player *player)
{
    while (excerpt_is_searching(mode_state(player->ui, &chronicle_mode))) {
        assert_true(ui_next_frame_ms(player->ui) <= player->now_ms);
        player_draw(player);
    }
}

static void wait_for_whole_page(struct player *player)
{
    while (player_sees(player, "(remembering...)", NULL)) {
        assert_true(ui_next_frame_ms(player->ui) <= player->now_ms);
        player_draw(player);
    }
}

/* The youngest was born hours after the only keyframe. */
static void test_a_life_is_recalled_over_several_frames(void **state)
{
    (void)state;
    struct keeper *young = history_begin(SEED, MAP_VALLEY);
    history_do(young, "skip 5h");
    const struct world *world = keeper_world(young);
    const struct district *district = world_largest_town(world);
    int32_t youngest = set_first(district->census.present);
    for (villager_set present = district->census.present; present;) {
        const int32_t slot = set_take(&present);
        if (district->villagers[slot].born > district->villagers[youngest].born)
            youngest = slot;
    }
    const struct subject subject = subject_of_person(district->villagers[youngest].name);
    struct reliving *reliving = reliving_begin(keeper_past(young), world, subject.name);
    int32_t spells = 1;
    while (reliving_go_on(reliving, world))
        spells++;
    assert_true(spells > 4);
    struct legend_page *page = legend_write_so_far(keeper_past(young), world, &subject, reliving);
    struct legend_page *whole = legend_write(keeper_past(young), world, &subject);
    assert_int_equal(page->line_count, whole->line_count);
    for (int32_t i = 0; i < whole->line_count; i++)
        assert_string_equal(page->lines[i].text.text, whole->lines[i].text.text);
    free(page);
    free(whole);
    reliving_free(reliving);
    keeper_close(young);
}

static void test_a_link_is_followed_and_escape_comes_back(void **state)
{
    struct player *player = *state;
    player_type(player, "t");
    const struct words town = name_of_town(player->world, town_in_view(player)->name);
    const struct words founder = name_of_person(player->world, town_in_view(player)->founder);
    const struct words title = words_format("─ %s (from %s) ─", founder.text, town.text);
    player_type(player, "i{Enter}");
    wait_for_whole_page(player);
    assert_sees(player, title.text);
    assert_sees(player, "died");
    player_type(player, "{Esc}");
    assert_sees(player, words_format("─ %s ─", town.text).text);

    struct point at;
    assert_true(player_sees(player, founder.text, &at));
    player_click(player, at);
    wait_for_whole_page(player);
    assert_sees(player, title.text);
    struct description description;
    ui_describe(player->ui, player->world, &description);
    assert_string_equal(description.title.text, founder.text);
    assert_true(description.body.count > 3);
    page_release(&description.body);
    player_type(player, "{Esc}{Esc}");
    assert_misses(player, "founded");
}

static void test_a_long_trail_of_pages_can_be_walked_in_any_window(void **state)
{
    struct player *player = *state;
    player_resize(player, 40, 12);
    player_type(player, "ti");
    for (int32_t page = 0; page < 40; page++)
        player_type(player, "{End}{Left}{Home}{Right}{Enter}");
    assert_sees(player, "Esc back");
    player_type(player, "i");
    assert_misses(player, "Esc back");
}

static void test_find_leads_to_the_legend_of_the_long_dead(void **state)
{
    struct player *player = *state;
    const struct record first = first_record(player->world);
    const struct words name = name_of_person(player->world, first.who);
    player_type(player, words_format("/%s", name.text).text);
    assert_sees(player, "late of");
    assert_sees(player, "read the legend");
    player_type(player, "{Enter}");
    wait_for_whole_page(player);
    assert_sees(player, words_format("─ %s ─", name.text).text);
    player_type(player, "{Esc}");
    assert_sees(player, "─ Find ─");
    player_type(player, "xyz{Enter}");
    assert_sees(player, "Nobody of that name has lived in the last");
}

static void test_the_chronicle_is_searched_and_narrowed_to_a_town(void **state)
{
    struct player *player = *state;
    const struct record first = first_record(player->world);
    player_type(
        player,
        words_format("tc/%s founded first", name_of_person(player->world, first.who).text).text);
    wait_for_search(player);
    assert_sees(player, "Spring, year 1");
    assert_int_equal(player->asked[REQUEST_QUIT], 0);
    player_type(player, " quux{Enter}");
    wait_for_search(player);
    assert_sees(player, "No entry has those words.");
    player_type(player, "{Esc}t");
    const struct words town = name_of_town(player->world, town_in_view(player)->name);
    assert_sees(player, words_format("Chronicle: %s", town.text).text);
    player_type(player, "t");
    assert_misses(player, words_format("Chronicle: %s", town.text).text);
    player_type(player, "i");
    assert_misses(player, "Chronicle:");
    player_type(player, "{Esc}");
    assert_sees(player, "Chronicle:");
}

static void test_a_search_goes_back_a_little_at_a_time_and_keeps_the_choice(void **state)
{
    (void)state;
    const struct world *world = keeper_world(keeper);
    struct past *past = keeper_past(keeper);
    struct excerpt excerpt = {
        .filter = FILTER_ALL, .search.text = "founded", .sieve = sieve_create()};
    excerpt_open(&excerpt, past, world);
    assert_true(excerpt_is_searching(&excerpt));
    while (excerpt.count == 0)
        excerpt_search_on(&excerpt, past, world);
    const int64_t chosen = record_key(excerpt_chosen(&excerpt));
    while (excerpt_is_searching(&excerpt))
        excerpt_search_on(&excerpt, past, world);
    assert_int_equal(record_key(excerpt_chosen(&excerpt)), chosen);

    const int32_t count = excerpt.count;
    excerpt_scroll(&excerpt, past, world, (struct key){.code = INPUT_HOME});
    assert_false(excerpt.has_later);
    assert_true(count > 1);
    assert_int_equal(excerpt.count, count);
    excerpt_release(&excerpt);
}

static void test_scrolling_passes_every_entry_with_few_in_hand(void **state)
{
    (void)state;
    const struct world *world = keeper_world(keeper);
    struct past *past = keeper_past(keeper);
    struct excerpt excerpt = {.filter = FILTER_ALL};
    excerpt_open(&excerpt, past, world);
    assert_true(excerpt.has_earlier);
    const int64_t latest = record_key(excerpt_chosen(&excerpt));
    int32_t steps = 0;
    for (; excerpt_chosen(&excerpt)->kind != RECORD_WORLD_BEGAN; steps++) {
        const int64_t key = record_key(excerpt_chosen(&excerpt));
        excerpt_scroll(&excerpt, past, world, (struct key){.code = INPUT_UP});
        assert_true(record_key(excerpt_chosen(&excerpt)) < key);
    }
    assert_true(steps > excerpt.count && excerpt.has_later);
    for (; steps > 0; steps--)
        excerpt_scroll(&excerpt, past, world, (struct key){.code = INPUT_DOWN});
    assert_int_equal(record_key(excerpt_chosen(&excerpt)), latest);
    excerpt_release(&excerpt);
}

static void test_the_line_of_news_does_not_repeat_itself(void **state)
{
    (void)state;
    struct player *player =
        player_start((struct player_setup){.seed = SEED, .map = MAP_GLADE, .columns = 200});
    const struct record word = {.kind = RECORD_SHIP_WORD};
    history_invent(player->world, word);
    player_draw(player);
    assert_misses(player, "Word came from the ship.");
    for (int32_t i = 0; i < 2; i++) {
        history_invent(player->world, word);
        player_draw(player);
    }
    assert_sees(player, "Word came from the ship.");
    player_finish(player);
}

static void test_bare_facts_do_not_crowd_the_line_of_news(void **state)
{
    (void)state;
    struct player *player =
        player_start((struct player_setup){.seed = SEED, .map = MAP_GLADE, .columns = 200});
    struct shelf *shelf = &player->world->districts[0].shelves[WEIGHT_NEWS];
    int32_t shown = 0;
    for (uint16_t i = 1; i <= 200; i++) {
        player->world->tick = TICKS_PER_MINUTE + 2 * (tick_t)i;
        *shelf = (struct shelf){.count = 1};
        shelf->records[0] = (struct record){.kind = RECORD_FUNERAL,
                                            .tick = player->world->tick,
                                            .serial = i,
                                            .town = player->world->districts[0].town.name,
                                            .who = {.seed = i, .family = i}};
        player_draw(player);
        shown +=
            player_sees(player, name_of_person(player->world, shelf->records[0].who).text, NULL);
    }
    assert_in_range(shown, 3, 20);
    player_finish(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(test_after_watching_an_entry_escape_returns_to_it, start,
                                        finish),
        cmocka_unit_test_setup_teardown(test_a_link_is_followed_and_escape_comes_back, start,
                                        finish),
        cmocka_unit_test_setup_teardown(test_a_long_trail_of_pages_can_be_walked_in_any_window,
                                        start, finish),
        cmocka_unit_test_setup_teardown(test_find_leads_to_the_legend_of_the_long_dead, start,
                                        finish),
        cmocka_unit_test_setup_teardown(test_the_chronicle_is_searched_and_narrowed_to_a_town,
                                        start, finish),
        cmocka_unit_test(test_a_life_is_recalled_over_several_frames),
        cmocka_unit_test(test_a_search_goes_back_a_little_at_a_time_and_keeps_the_choice),
        cmocka_unit_test(test_scrolling_passes_every_entry_with_few_in_hand),
        cmocka_unit_test(test_bare_facts_do_not_crowd_the_line_of_news),
        cmocka_unit_test(test_the_line_of_news_does_not_repeat_itself),
    };
    return cmocka_run_group_tests(tests, keep_a_valley, drop_the_valley);
}
