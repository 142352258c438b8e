/* The tools, Tab, cards, following and renaming. */
#include "cursor/cursor.h"
#include "landing.h"
#include "panels/inspect.h"
#include "screen.h"
#include "support/player.h"
#include "support/testing.h"
#include "thorp/lore/names.h"
#include "thorp/lore/refusal.h"
#include "thorp/lore/speech.h"
#include "thorp/sim/query.h"
#include "view/camera.h"

static struct player *start_in_village(void)
{
    return player_start((struct player_setup){.seed = 7, .age = DAY_TICKS + 100, .bell = true});
}

static struct point on_screen(const struct player *player, struct point world_cell)
{
    return view_to_grid(camera_view(player->ui, player->world), world_cell);
}

static void point_at_lake(struct player *player)
{
    player->ui->centre = player->ui->cursor = player->world->land->plans[0].lake;
    player_draw(player);
}

/* Steps from kind to kind until the status line offers that. */
static void aim_until_offered(struct player *player, const char *offer)
{
    for (int32_t kind = 0; kind < 20 && !player_sees(player, offer, NULL); kind++)
        player_type(player, "]");
    assert_sees(player, offer);
}

static void test_planting_and_spawning_need_no_aiming(void **state)
{
    (void)state;
    struct player *player = start_in_village();
    const struct totals before = world_totals(player->world);
    player_type(player, "1{Tab}");
    assert_sees(player, "Enter scatter");
    player_type(player, "{Enter}2{Tab} 3{Tab}{Enter}");
    assert_sees(player, " joins ");
    const struct totals after = world_totals(player->world);
    assert_true(after.flowers > before.flowers);
    assert_int_equal(after.trees, before.trees + 1);
    assert_int_equal(after.villagers, before.villagers + 1);
    player_finish(player);
}

static void test_a_refusal_shows_beforehand_and_says_why(void **state)
{
    (void)state;
    struct player *player = start_in_village();
    struct error refusal;
    player_resize(player, 160, 40);
    player_type(player, "2");
    point_at_lake(player);
    const struct command command = {.kind = COMMAND_TREE, .at = player->ui->cursor};
    assert_false(command_check(player->world, &command, &refusal));
    assert_sees(player, refusal.text + 1);
    assert_misses(player, "Enter plant");
    assert_int_equal(
        grid_at(player->grid, point_offset(on_screen(player, command.at), 1, 0))->glyph, U'×');
    player_type(player, "{Enter}");
    assert_sees(player, refusal.text + 1);
    assert_int_equal(player->asked[REQUEST_COMMAND], 0);
    player_finish(player);
}

static void test_the_view_keeps_up_with_the_cursor(void **state)
{
    (void)state;
    struct player *player = start_in_village();
    player_type(player, "2");
    for (const char *way = "HKLJ"; *way; way++) {
        for (int32_t step = 0; step < 40; step++) {
            player_key(player, (struct key){.character = (uint32_t)*way});
            assert_true(
                rect_contains(screen_room(player->ui), on_screen(player, player->ui->cursor)));
        }
    }
    const struct land *land = player->world->land;
    assert_true(point_equal(player->ui->cursor, (struct point){land->width - 1, land->height - 1}));
    player_finish(player);
}

static void test_tab_takes_villagers_first_in_an_order_that_holds_still(void **state)
{
    (void)state;
    struct player *player = start_in_village();
    player_resize(player, 200, 60);
    player_type(player, "4{Tab}");
    thing_id last = ID_NONE;
    int32_t met = 0;
    for (; id_kind(player->ui->target) == THING_VILLAGER; met++) {
        assert_true(player->ui->target > last);
        last = player->ui->target;
        assert_sees(player,
                    name_of_person(player->world, world_villager(player->world, last)->name).text);
        player_wait(player, 1);
        player_type(player, "{Tab}");
    }
    assert_true(met >= 3);
    assert_int_equal(id_kind(player->ui->target), THING_FISH);
    const thing_id fish = player->ui->target;
    player_type(player, "{Tab}{Shift-Tab}");
    assert_true(player->ui->target == fish);
    player_type(player, "]");
    assert_int_not_equal(id_kind(player->ui->target), THING_FISH);
    player_type(player, "[");
    assert_true(player->ui->target == fish);
    player_finish(player);
}

static void test_a_card_never_covers_its_subject(void **state)
{
    (void)state;
    const struct point sizes[] = {{40, 12}, {57, 16}, {80, 24}, {200, 55}};
    for (int32_t size = 0; size < COUNT_OF(sizes); size++) {
        struct player *player = start_in_village();
        player_resize(player, sizes[size].x, sizes[size].y);
        for (int32_t step = 0; step < 150; step++) {
            player_type(player, step % 5 == 4 ? "]" : "{Tab}");
            assert_true(
                rect_contains(screen_room(player->ui), on_screen(player, player->ui->cursor)));
            player_wait(player, 3);
            assert_false(
                rect_overlaps(inspect_area(player->ui), cursor_area(player->ui, player->world)));
        }
        player_finish(player);
    }
}

static void test_every_fact_of_a_card_is_on_some_page(void **state)
{
    (void)state;
    struct player *player = start_in_village();
    player_resize(player, 40, 12);
    player_type(player, "{Tab}");
    const struct card *card = inspect_card(player->ui);
    assert_true(card->fact_count > 0);
    for (int32_t fact = 0; fact < card->fact_count; fact++) {
        const struct words label = words_format("│ %s ", card->facts[fact].label);
        for (int32_t page = 0; page < 12 && !player_sees(player, label.text, NULL); page++)
            player_type(player, " ");
        assert_sees(player, label.text);
    }
    player_finish(player);
}

static void test_a_click_opens_a_card_and_another_closes_it(void **state)
{
    (void)state;
    struct player *player = start_in_village();
    player_type(player, "{Tab}{Esc}");
    const struct point villager = on_screen(player, player->ui->cursor);
    struct point close;
    assert_misses(player, "because");
    player_click(player, villager);
    assert_sees(player, "because");
    assert_true(player_sees(player, "Esc close", &close));
    player_click(player, close);
    assert_misses(player, "because");
    player_finish(player);
}

static void test_following_a_life_to_its_end_offers_the_child(void **state)
{
    (void)state;
    struct player *player = start_in_village();
    int32_t heirs = 0;
    for (int32_t life = 0; life < 12 && heirs == 0; life++) {
        player_type(player, "{Esc}to{Esc}");
        const thing_id followed = player->ui->followed;
        int32_t jumps = 0;
        int32_t frames = 0;
        for (; world_villager(player->world, followed); frames++) {
            const struct point centre = player->ui->centre;
            assert_true(
                rect_contains(screen_room(player->ui), on_screen(player, player->ui->cursor)));
            player_wait(player, 2);
            jumps += !point_equal(centre, player->ui->centre);
        }
        assert_true(jumps * 10 <= frames + 10);
        if (followed != ID_NONE)
            assert_sees(player, "has died");
        const thing_id heir = followed == ID_NONE ? ID_NONE : inspect_card(player->ui)->heir;
        if (heir != ID_NONE) {
            assert_sees(player, "o follow their child");
            player_type(player, "o");
            assert_true(player->ui->followed == heir);
            heirs++;
        }
        player_wait(player, 50);
    }
    assert_int_equal(heirs, 1);
    player_finish(player);
}

static void test_villagers_and_towns_are_renamed_in_any_script(void **state)
{
    (void)state;
    struct player *player = start_in_village();
    player_type(player, "{Tab}r{Enter}");
    assert_int_equal(player->asked[REQUEST_COMMAND], 0);
    player_type(player, "山田x{Backspace} Zoe\u0308{Home}q{Left}{Delete}{Enter}");
    assert_sees(player, "─ 山田 Zoe\u0308 ─");
    player_type(player, "{Esc}r");
    for (const char *pasted = "q2"; *pasted; pasted++)
        player_key(player, (struct key){.character = (uint32_t)*pasted, .pasted = true});
    player_key(player, (struct key){.code = INPUT_ENTER, .pasted = true});
    player_type(player, "Ω{Enter}");
    struct point at;
    assert_true(player_sees(player, "q2Ω", &at));
    assert_int_equal(at.y, 0);
    player_key(player, (struct key){.character = 'q', .pasted = true});
    assert_int_equal(player->asked[REQUEST_QUIT], 0);
    player_finish(player);
}

static void test_a_tree_takes_three_blows(void **state)
{
    (void)state;
    struct player *player = start_in_village();
    player_type(player, "5");
    aim_until_offered(player, "Enter chop");
    const thing_id tree = player->ui->target;
    player_type(player, "{Enter}{Enter}");
    assert_non_null(world_find(player->world, tree).district);
    assert_true(ui_next_frame_ms(player->ui) < player->now_ms + TICK_MILLISECONDS);
    player_type(player, "{Enter}");
    assert_null(world_find(player->world, tree).district);
    assert_int_equal(player->asked[REQUEST_BELL], 3);
    player_wait(player, 10 * TICKS_PER_SECOND);
    assert_true(ui_next_frame_ms(player->ui) == UI_NO_FRAME);
    player_finish(player);
}

static void test_a_flower_is_picked_and_a_villager_answers(void **state)
{
    (void)state;
    struct player *player = start_in_village();
    player_type(player, "1{Tab}{Enter}5");
    aim_until_offered(player, "Enter pick");
    player_type(player, "{Enter}");
    assert_int_equal(player->applied[COMMAND_PICK], 1);
    aim_until_offered(player, "Enter greet");
    const struct villager *villager = world_villager(player->world, player->ui->target);
    player_type(player, "{Enter}");
    assert_sees(player, speech_greeting(player->world, villager, 0).text);
    player_finish(player);
}

static void test_leaving_a_fish_costs_nothing(void **state)
{
    (void)state;
    struct player *player = start_in_village();
    point_at_lake(player);
    player_type(player, "5");
    aim_until_offered(player, "Enter fish");
    player_type(player, "{Enter}");
    assert_true(ui_wants_key_releases(player->ui));
    player_type(player, "2cf {Esc}");
    assert_false(ui_wants_key_releases(player->ui));
    assert_sees(player, "Enter fish");
    assert_int_equal(player->asked[REQUEST_COMMAND], 0);
    player_finish(player);
}

static void test_a_landed_fish_shows_its_card_whatever_is_still_tapped(void **state)
{
    (void)state;
    struct player *player = start_in_village();
    point_at_lake(player);
    player_type(player, "5");
    aim_until_offered(player, "Enter fish");
    player_type(player, "{Enter}");
    for (int32_t frame = 0; frame < 20000 && player->applied[COMMAND_CATCH] == 0; frame++) {
        const bool below = fish_is_above_the_zone(player);
        player->now_ms += 20;
        player_type(player, below || !ui_wants_key_releases(player->ui) ? " " : "");
        player_draw(player);
    }
    const struct fish fish = fish_identify(player->world->land, player->world->catches[0].fish);
    player_type(player, " {Enter}");
    assert_sees(player, words_format("%d cm", (int)fish.length_cm).text);
    assert_int_equal(player->asked[REQUEST_BELL], 1);
    player_wait(player, TICKS_PER_SECOND);
    player_type(player, "a");
    player_resize(player, 100, 50);
    assert_sees(player, words_weight(fish.weight_grams).text);
    player_finish(player);
}

static void test_the_wonders_take_turns(void **state)
{
    (void)state;
    struct player *player = start_in_village();
    player_type(player, "6{Enter}6{Enter}6");
    aim_until_offered(player, "Enter lightning");
    player_type(player, "{Shift-Tab}{Enter}");
    assert_int_equal(player->applied[COMMAND_RAIN], 1);
    assert_int_equal(player->applied[COMMAND_BLESS], 1);
    assert_int_equal(player->applied[COMMAND_LIGHTNING], 1);
    player_finish(player);
}

static void test_steevie_comes_out_and_a_double_click_sends_him_home(void **state)
{
    (void)state;
    struct player *player = start_in_village();
    player_click(player, (struct point){76, 23});
    assert_true(ui_wants_pointer(player->ui));
    player_key(player, (struct key){.code = INPUT_POINTER, .at = {20, 8}});
    assert_true(point_equal(on_screen(player, player->ui->cursor), (struct point){20, 8}));
    player_click(player, (struct point){20, 8});
    player_click(player, (struct point){20, 8});
    assert_false(ui_wants_pointer(player->ui));
    player_finish(player);
}

static void test_somebody_who_only_looks_can_change_nothing(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7, .role = UI_LOOKING});
    player_type(player, "2");
    assert_sees(player, "only looking");
    player_type(player, "1{Enter}3{Enter}6{Enter}r{Enter}f{Enter}Ny5");
    aim_until_offered(player, "Enter chop");
    player_type(player, "{Enter}{Enter}{Enter}");
    for (enum request_kind kind = 0; kind <= REQUEST_QUIT; kind++)
        assert_int_equal(player->asked[kind], 0);
    player_type(player, "4{Tab}");
    assert_sees(player, "Esc close");
    player_finish(player);
}

static void test_the_first_tip_can_be_followed_on_any_seed(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= 20; seed++) {
        struct player *player = player_start((struct player_setup){.seed = seed});
        player_type(player, "2{Enter}");
        assert_int_equal(player->applied[COMMAND_TREE], 1);
        player_finish(player);
    }
}

static void test_tab_passes_over_what_a_cloud_hides(void **state)
{
    (void)state;
    struct player *player = start_in_village();
    player_resize(player, 200, 60);
    player_type(player, "5");
    for (int32_t step = 0; step < 300; step++) {
        player_wait(player, 20);
        player_type(player, step % 3 ? "{Tab}" : "]");
        assert_false(scene_cloud_at(player->world, player->ui->cursor));
    }
    player_finish(player);
}

static void test_the_bell_rings_only_if_it_was_asked_for(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7});
    player_type(player, "5");
    aim_until_offered(player, "Enter chop");
    player_type(player, "{Enter}{Enter}{Enter}");
    assert_int_equal(player->applied[COMMAND_CHOP], 1);
    assert_int_equal(player->asked[REQUEST_BELL], 0);
    player_finish(player);
}

static void test_nothing_of_the_old_world_plays_on_in_a_new_one(void **state)
{
    (void)state;
    struct player *player = start_in_village();
    player_type(player, "5");
    aim_until_offered(player, "Enter chop");
    player_type(player, "{Enter}");
    assert_sees(player, "CHOP!");
    player_type(player, "Ny");
    assert_true(effects_next_frame_ms(player->ui->effects, player->now_ms) == UI_NO_FRAME);
    assert_true(player->ui->target == ID_NONE);
    assert_misses(player, "Enter chop");
    player_finish(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_planting_and_spawning_need_no_aiming),
        cmocka_unit_test(test_a_refusal_shows_beforehand_and_says_why),
        cmocka_unit_test(test_the_view_keeps_up_with_the_cursor),
        cmocka_unit_test(test_tab_takes_villagers_first_in_an_order_that_holds_still),
        cmocka_unit_test(test_a_card_never_covers_its_subject),
        cmocka_unit_test(test_every_fact_of_a_card_is_on_some_page),
        cmocka_unit_test(test_a_click_opens_a_card_and_another_closes_it),
        cmocka_unit_test(test_following_a_life_to_its_end_offers_the_child),
        cmocka_unit_test(test_villagers_and_towns_are_renamed_in_any_script),
        cmocka_unit_test(test_a_tree_takes_three_blows),
        cmocka_unit_test(test_a_flower_is_picked_and_a_villager_answers),
        cmocka_unit_test(test_leaving_a_fish_costs_nothing),
        cmocka_unit_test(test_a_landed_fish_shows_its_card_whatever_is_still_tapped),
        cmocka_unit_test(test_the_wonders_take_turns),
        cmocka_unit_test(test_steevie_comes_out_and_a_double_click_sends_him_home),
        cmocka_unit_test(test_somebody_who_only_looks_can_change_nothing),
        cmocka_unit_test(test_the_first_tip_can_be_followed_on_any_seed),
        cmocka_unit_test(test_tab_passes_over_what_a_cloud_hides),
        cmocka_unit_test(test_the_bell_rings_only_if_it_was_asked_for),
        cmocka_unit_test(test_nothing_of_the_old_world_plays_on_in_a_new_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
