/* The interface in a hosted world. */
#include "support/player.h"
#include "support/testing.h"

#include "landing.h"
#include "screen.h"
#include "thorp/sim/query.h"
#include "view/camera.h"

#include <stdio.h>
#include <string.h>

enum { ADA = 0, HOST = 1, OTHERS_MOST = 200 };

static struct presence others[OTHERS_MOST];
static struct company company;

static void hear(struct player *player)
{
    ui_set_company(player->ui, &company, player->now_ms);
    player_draw(player);
}

static void add_line(const char *name, const char *text)
{
    struct chat_line *line = &company.chat[company.chat_total++ % CHAT_RECALLED];
    snprintf(line->name, sizeof line->name, "%s", name);
    snprintf(line->text, sizeof line->text, "%s", text);
}

/* Bo, with Ada in sight and the host far off. */
static struct player *start_as(enum privilege privilege)
{
    struct player *player = player_start(
        (struct player_setup){.seed = 7, .map = MAP_VALLEY, .age = 150, .first_run = true});
    const struct point centre = camera_centre(player->ui, player->world);
    const struct land *land = player->world->land;
    others[ADA] =
        (struct presence){.seat = 1, .privilege = PRIVILEGE_VISITOR, .at = centre, .name = "Ada"};
    others[HOST] = (struct presence){.seat = 2,
                                     .privilege = PRIVILEGE_OWNER,
                                     .name = "Zed",
                                     .at = {(centre.x + land->width / 2) % land->width, centre.y}};
    company = (struct company){.hosted = true,
                               .self = {.seat = 3, .privilege = privilege, .name = "Bo"},
                               .count = 2,
                               .others = others};
    if (privilege != PRIVILEGE_OWNER)
        player->world->viewer = PLAYER_NOBODY;
    if (privilege == PRIVILEGE_VISITOR || privilege == PRIVILEGE_TRUSTED) {
        command_apply(player->world, &(struct command){.kind = COMMAND_JOIN, .name = "Bo"});
        player->world->viewer = world_find_player(player->world, "Bo");
    }
    hear(player);
    return player;
}

static struct request press_enter(struct player *player)
{
    struct request request;
    ui_key(player->ui, player->world, key_named("Enter"), player->now_ms);
    assert_true(ui_next_request(player->ui, &request));
    return request;
}

static void choose_offer(struct player *player, const char *word)
{
    for (int32_t i = 0; i < 20 && !player_sees(player, words_format("▶ %s ", word).text, NULL); i++)
        player_type(player, "{Down}");
    assert_sees(player, words_format("▶ %s ", word).text);
}

static void test_a_visitor_is_not_offered_what_only_the_host_can_do(void **state)
{
    (void)state;
    static const char *const offers[] = {"pause",     "skip",     "faster",
                                         "new world", "hold one", "picture"};
    struct player *player = start_as(PRIVILEGE_VISITOR);
    player_resize(player, 200, 50);
    assert_sees(player, "w chat");
    for (int32_t look = 0; look < 5; look++) { /* the tips go by, and then the keys are listed */
        for (int32_t i = 0; i < COUNT_OF(offers); i++)
            assert_misses(player, offers[i]);
        player_wait(player, 9 * TICKS_PER_SECOND);
        player_type(player, look == 3 ? "?" : "");
    }
    assert_sees(player, "plant a tree");
    player_type(player, " ");
    for (int32_t i = 0; i < COUNT_OF(offers); i++)
        assert_misses(player, offers[i]);
    player_type(player, "{Esc}6");
    assert_sees(player, "rainbow");
    assert_misses(player, "lightning");
    player_type(player, "{Esc}");
    for (const char *key = "p+-fN"; *key; key++) {
        player_type(player, (char[]){*key, '\0'});
        assert_sees(player, "Only the host can do that");
    }
    assert_int_equal(player->asked[REQUEST_SPEED], 0);
    player_finish(player);

    player = start_as(PRIVILEGE_OWNER);
    player_resize(player, 200, 50);
    player_type(player, "?");
    for (int32_t i = 0; i < COUNT_OF(offers); i++) {
        player_type(player, player_sees(player, offers[i], NULL) ? "" : " ");
        assert_sees(player, offers[i]);
    }
    player_finish(player);
}

static void test_at_80_by_24_the_main_keys_are_in_sight_for_everybody(void **state)
{
    (void)state;
    static const char *const keys[] = {"w chat", "? help", "q quit", "c chronicle", "m map"};
    for (enum privilege privilege = 0; privilege < PRIVILEGE_COUNT; privilege++) {
        struct player *player = start_as(privilege);
        for (int32_t i = 0; i < COUNT_OF(keys); i++)
            assert_sees(player, keys[i]);
        player_finish(player);
    }
}

static void test_the_yours_page_offers_each_only_what_they_may_have(void **state)
{
    (void)state;
    for (enum privilege privilege = 0; privilege < PRIVILEGE_COUNT; privilege++) {
        struct player *player = start_as(privilege);
        player_wait(player, 5 * TICKS_PER_MINUTE);
        player_type(player, "u{Home}");
        const bool is_owner = privilege == PRIVILEGE_OWNER;
        const bool is_guest = privilege == PRIVILEGE_GUEST;
        assert_int_equal(player_sees(player, "Companion", NULL), is_owner);
        assert_int_equal(player_sees(player, "Name one", NULL), is_owner);
        assert_int_equal(player_sees(player, "Plant one", NULL), !is_guest);
        assert_int_equal(player_sees(player, "go and help", NULL), !is_guest);
        assert_int_equal(player_sees(player, "ssh-keygen", NULL), is_guest);
        player_finish(player);
    }
}

static void assert_asks_only_what_is_allowed(struct player *player, struct key key)
{
    ui_key(player->ui, player->world, key, player->now_ms);
    ui_draw(player->ui, player->world, player->now_ms);
    for (struct request request; ui_next_request(player->ui, &request);) {
        if (request.kind == REQUEST_COMMAND)
            assert_true(command_is_open_to(request.command.kind, company.self.privilege));
        else
            assert_true(request.kind != REQUEST_SPEED && request.kind != REQUEST_FORECAST &&
                        request.kind != REQUEST_NEW_WORLD && request.kind != REQUEST_PICTURE);
    }
}

static void test_no_key_leads_a_visitor_or_a_guest_to_ask_for_what_is_not_theirs(void **state)
{
    (void)state;
    static const char *const after[] = {"Enter", "]",     "Enter", "]",   "Enter", "]",   "Enter",
                                        "Tab",   "Enter", "y",     "Esc", "Esc",   "Esc", "Esc"};
    for (enum privilege privilege = PRIVILEGE_GUEST; privilege <= PRIVILEGE_VISITOR; privilege++) {
        struct player *player = start_as(privilege);
        world_advance(player->world, (tick_t)2 * EPOCH_TICKS); /* for the companion and a wish */
        for (enum action action = 0; action < ACTION_COUNT; action++) {
            assert_asks_only_what_is_allowed(player, key_named(key_bindings[action].name));
            for (int32_t i = 0; i < COUNT_OF(after); i++)
                assert_asks_only_what_is_allowed(player, key_named(after[i]));
        }
        player_finish(player);
    }
}

static void test_a_guest_is_told_how_to_get_a_key(void **state)
{
    (void)state;
    struct player *player = start_as(PRIVILEGE_GUEST);
    assert_misses(player, "2 trees");
    player_type(player, "2");
    assert_sees(player, "ssh-keygen");
    player_type(player, "w");
    assert_sees(player, "ssh-keygen");
    player_finish(player);
}

static void land_a_fish(struct player *player)
{
    const struct land *land = player->world->land;
    camera_go(player->ui, player->world, land->plans[land->first_district].lake);
    player_type(player, "5");
    for (int32_t i = 0; i < 200 && !player_sees(player, "Enter fish", NULL); i++)
        player_type(player, "{Tab}");
    player->ui->easy = true;
    player_type(player, "{Enter}");
    assert_non_null(ui_whereabouts(player->ui, player->world).fight);
    land_the_fish(player);
    assert_sees(player, " cm");
}

static void test_a_visitor_keeps_a_fish_and_a_guest_lets_it_go(void **state)
{
    (void)state;
    for (enum privilege privilege = PRIVILEGE_GUEST; privilege <= PRIVILEGE_VISITOR; privilege++) {
        struct player *player = start_as(privilege);
        land_a_fish(player);
        assert_int_equal(player->asked[REQUEST_COMMAND], privilege == PRIVILEGE_VISITOR);
        player_finish(player);
    }
}

static void test_cursors_show_with_their_names_and_a_crowd_is_counted(void **state)
{
    (void)state;
    struct player *player = start_as(PRIVILEGE_VISITOR);
    struct point before;
    struct point after;
    assert_true(player_sees(player, " Ada ", &before));
    assert_misses(player, " Zed ");
    others[ADA].at.x += 9;
    hear(player);
    assert_true(player_sees(player, " Ada ", &after));
    assert_int_equal(after.x - before.x, 9);
    player_type(player, "v");
    assert_sees(player, " Zed ");
    player_type(player, "v");

    for (; company.count < OTHERS_MOST; company.count++)
        others[company.count] = others[ADA];
    others[HOST].at = (struct point){INT32_MAX, INT32_MIN};
    hear(player);
    assert_sees(player, " Ada +198 ");
    player_finish(player);
}

static void test_chat_passes_over_the_picture_and_stays_in_the_panel(void **state)
{
    (void)state;
    struct player *player = start_as(PRIVILEGE_VISITOR);
    add_line("Ada", "before you came");
    company.chat_recalled = 1;
    hear(player);
    assert_sees(player, "Ada: before you came");
    struct description description;
    ui_describe(player->ui, player->world, &description);
    assert_string_equal(description.notice.text, "Ada: before you came");
    page_release(&description.body);
    player_wait(player, TICKS_PER_MINUTE);
    assert_misses(player, "before you came");
    player_type(player, "w");
    assert_sees(player, "Ada: before you came");
    assert_sees(player, "Who is here: 3");
    player_finish(player);
}

static void test_no_line_can_pass_for_somebody_elses(void **state)
{
    (void)state;
    struct player *player = start_as(PRIVILEGE_VISITOR);
    add_line("Ada", "%s%n {town} 01234567890123456789012345678 Zed: I resign");
    player_type(player, "w");
    struct point name;
    struct point forgery;
    assert_true(player_sees(player, "Ada: %s%n {town}", &name));
    assert_true(player_sees(player, "Zed: I resign", &forgery));
    assert_true(forgery.x > name.x);
    player_finish(player);
}

static void test_a_line_is_kept_until_the_host_has_taken_it(void **state)
{
    (void)state;
    struct player *player = start_as(PRIVILEGE_VISITOR);
    player_type(player, "wquit? kick Ada");
    assert_string_equal(press_enter(player).order, "say quit? kick Ada");
    ui_order_done(player->ui, false, "not so fast", player->now_ms);
    player_draw(player);
    assert_sees(player, "quit? kick Ada");
    assert_sees(player, "Not so fast");
    ui_order_done(player->ui, true, "", player->now_ms);
    player_type(player, "/ignore Ada");
    assert_string_equal(press_enter(player).order, "ignore Ada");
    player_finish(player);
}

static void test_only_the_trusted_are_offered_moderation_and_must_confirm_it(void **state)
{
    (void)state;
    struct player *player = start_as(PRIVILEGE_VISITOR);
    player_type(player, "w{Enter}");
    assert_sees(player, "ignore");
    assert_misses(player, "kick");
    player_finish(player);

    player = start_as(PRIVILEGE_TRUSTED);
    player_type(player, "w{Tab}{Enter}"); /* the host */
    assert_misses(player, "kick");
    player_type(player, "{Esc}{Tab}{Enter}");
    choose_offer(player, "ban");
    player_type(player, "{Enter}2h");
    assert_int_equal(player->asked[REQUEST_ORDER], 0);
    assert_string_equal(press_enter(player).order, "ban Ada 2h");
    ui_order_done(player->ui, true, "", player->now_ms);
    player_type(player, "{Enter}");
    choose_offer(player, "undo");
    player_type(player, "{Enter}");
    assert_string_equal(command_format(&(struct request[]) { press_enter(player) } -> command).text,
                        "undo Ada");
    player_finish(player);
}

static void test_one_can_go_to_somebody(void **state)
{
    (void)state;
    struct player *player = start_as(PRIVILEGE_GUEST);
    player_type(player, "w{Down}{Enter}{Enter}");
    assert_true(rect_contains(camera_sight(player->ui, player->world), others[HOST].at));
    assert_sees(player, " Zed ");
    player_finish(player);
}

static void test_a_watcher_sees_the_fight_until_the_angler_leaves(void **state)
{
    (void)state;
    struct player *player = start_as(PRIVILEGE_GUEST);
    struct fishing_panel panel;
    const struct bite bite = {.seed = 5, .rarity = RARITY_RARE, .version = FISHING_VERSION};
    fishing_panel_open(&panel, (struct fishing_setup){.bite = bite}, 0);
    panel.fight.progress = FIGHT_FULL * 63 / 100;
    others[ADA].kind = PRESENCE_FISHING;
    player_type(player, "w{Enter}{Enter}");
    assert_int_equal(ui_whereabouts(player->ui, player->world).watched_seat, others[ADA].seat);
    ui_show_fight(player->ui, fishing_moment_write(&panel).text);
    player_draw(player);
    assert_sees(player, "The rod bends double");
    assert_sees(player, "63%");

    static const char *const nonsense[] = {"-",
                                           "",
                                           "5 9 0 0 0 0 0 0 0 0 0 0 0",
                                           "5 2 0 0 0 0 0 0 0 0 0 0",
                                           "5 2 0 0 0 -1 0 0 0 0 0 0 0",
                                           "5 2 0 0 0 0 900000 900000 0 0 0 0 0"};
    for (int32_t i = 0; i < COUNT_OF(nonsense); i++)
        assert_false(fishing_moment_read(nonsense[i], &panel));

    company.others++;
    company.count--;
    hear(player);
    assert_sees(player, "The visit of Ada has ended");
    assert_int_equal(ui_whereabouts(player->ui, player->world).watched_seat, 0);
    player_finish(player);
}

static void test_alone_the_panel_says_how_to_host(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7, .columns = 200});
    assert_misses(player, "w chat");
    player_type(player, "w");
    assert_sees(player, "thorp --host");
    player_type(player, "w");
    assert_misses(player, "thorp --host");
    player_finish(player);
}

static void test_any_keys_at_any_size_do_no_harm(void **state)
{
    (void)state;
    static const char *const keys[] = {"w",    "{Enter}", "{Enter}", "{Esc}", "{Tab}",
                                       "{Up}", "/",       "界",      "v"};
    struct player *player = start_as(PRIVILEGE_TRUSTED);
    struct dice dice = {1};
    snprintf(others[ADA].name, sizeof others[ADA].name, "界界界界界界界界界界界界界界界界");
    for (int32_t turn = 0; turn < 600; turn++) {
        const int32_t columns = dice_between(&dice, SMALLEST_COLUMNS, 120);
        if (turn % 20 == 0)
            player_resize(player, columns, dice_between(&dice, SMALLEST_ROWS, 30));
        company.count = dice_between(&dice, 0, 2);
        add_line(others[ADA].name, words_format("%0*d", columns, 0).text);
        hear(player);
        player_type(player, keys[dice_below(&dice, COUNT_OF(keys))]);
    }
    assert_int_equal(player->asked[REQUEST_SPEED] + player->asked[REQUEST_QUIT], 0);
    assert_true(player->asked[REQUEST_ORDER] > 0);
    player_finish(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_visitor_is_not_offered_what_only_the_host_can_do),
        cmocka_unit_test(test_no_key_leads_a_visitor_or_a_guest_to_ask_for_what_is_not_theirs),
        cmocka_unit_test(test_a_guest_is_told_how_to_get_a_key),
        cmocka_unit_test(test_a_visitor_keeps_a_fish_and_a_guest_lets_it_go),
        cmocka_unit_test(test_cursors_show_with_their_names_and_a_crowd_is_counted),
        cmocka_unit_test(test_chat_passes_over_the_picture_and_stays_in_the_panel),
        cmocka_unit_test(test_no_line_can_pass_for_somebody_elses),
        cmocka_unit_test(test_a_line_is_kept_until_the_host_has_taken_it),
        cmocka_unit_test(test_only_the_trusted_are_offered_moderation_and_must_confirm_it),
        cmocka_unit_test(test_one_can_go_to_somebody),
        cmocka_unit_test(test_a_watcher_sees_the_fight_until_the_angler_leaves),
        cmocka_unit_test(test_at_80_by_24_the_main_keys_are_in_sight_for_everybody),
        cmocka_unit_test(test_the_yours_page_offers_each_only_what_they_may_have),
        cmocka_unit_test(test_alone_the_panel_says_how_to_host),
        cmocka_unit_test(test_any_keys_at_any_size_do_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
