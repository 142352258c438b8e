/* Who is meant by `r`, `o` and `4`, who is marked, and how a late refusal reads. */
#include "panels/inspect.h"
#include "support/player.h"
#include "support/testing.h"
#include "thorp/lore/names.h"
#include "thorp/sim/query.h"
#include "view/camera.h"

static thing_id latest_added(const struct player *player)
{
    return world_latest_line(player->world)->founder.id;
}

static struct words name_of(const struct player *player, thing_id id)
{
    return name_of_person(player->world, world_villager(player->world, id)->name);
}

static struct words town_name(const struct player *player)
{
    return name_of_town(player->world, world_largest_town(player->world)->town.name);
}

static void test_r_names_whoever_was_just_added(void **state)
{
    (void)state;
    const char *const meanwhile[] = {"", "{Esc}", "ll", "{Tab}{Enter}", "c{Esc}", "4", "5", "v"};
    for (int32_t i = 0; i < COUNT_OF(meanwhile); i++) {
        struct player *player = player_start((struct player_setup){.seed = 7});
        const struct words town = town_name(player);
        player_type(player, "3{Enter}");
        player_wait(player, 10 * TICKS_PER_SECOND);
        player_key(player, (struct key){.code = INPUT_POINTER, .at = {38, 12}});
        player_type(player, meanwhile[i]);
        player_type(player, "rQuill{Enter}");
        assert_string_equal(name_of(player, latest_added(player)).text, "Quill");
        assert_string_equal(town_name(player).text, town.text);
        player_finish(player);
    }
}

static void test_o_and_4_mean_them_too(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7});
    player_type(player, "3{Enter}");
    player_wait(player, 5 * TICKS_PER_SECOND);
    player_type(player, "o");
    assert_true(player->ui->followed == latest_added(player));
    player_type(player, "o3{Enter}");
    player_wait(player, 5 * TICKS_PER_SECOND);
    player_type(player, "4{Enter}");
    assert_int_equal(player->applied[COMMAND_PERSON], 2);
    assert_true(inspect_card(player->ui)->id == latest_added(player));
    player_finish(player);
}

static void test_r_means_the_town_again_once_the_player_has_moved_on(void **state)
{
    (void)state;
    for (int32_t pans = 0; pans <= 1; pans++) {
        struct player *player = player_start((struct player_setup){.seed = 7});
        player_type(player, pans ? "3{Enter}{Esc}l" : "3{Enter}{Esc}");
        player_wait(player, pans ? 0 : 2 * TICKS_PER_MINUTE);
        player_type(player, "rQuillby{Enter}");
        assert_string_equal(town_name(player).text, "Quillby");
        player_finish(player);
    }
}

/* Presses Enter, and takes the command without answering it, as when the file is busy. */
static struct command leave_waiting(struct player *player)
{
    struct request request;
    ui_key(player->ui, player->world, (struct key){.code = INPUT_ENTER}, player->now_ms);
    assert_true(ui_next_request(player->ui, &request));
    return request.command;
}

static void test_r_waits_for_somebody_whose_command_waits_its_turn(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7});
    player_type(player, "3");
    const struct command command = leave_waiting(player);
    player_type(player, "rQuill{Enter}");
    assert_sees(player, "not arrived yet");
    assert_int_equal(player->asked[REQUEST_COMMAND], 0);
    assert_true(command_apply(player->world, &command));
    ui_command_done(player->ui, player->world, &command, NULL, player->now_ms);
    player_type(player, "{Enter}");
    assert_string_equal(name_of(player, latest_added(player)).text, "Quill");
    player_finish(player);
}

static void test_a_late_refusal_outlasts_the_keys_that_follow(void **state)
{
    (void)state;
    struct player *player = player_start((struct player_setup){.seed = 7});
    const struct error refusal = {
        "the disk is full, so nothing was done: free some space, and then "
        "try it again if you still want to"};
    player_type(player, "3");
    const struct command command = leave_waiting(player);
    player_type(player, "r");
    ui_command_done(player->ui, player->world, &command, &refusal, player->now_ms);
    player_type(player, "lll");
    assert_misses(player, "Rename");
    assert_sees(player, "The disk is full");
    assert_sees(player, "want to.");
    player_wait(player, 3 * TICKS_PER_SECOND);
    player_type(player, "l");
    assert_misses(player, "The disk is full");
    player_finish(player);
}

/* Whether the scene's pointer is somewhere above that villager. */
static bool is_marked(const struct player *player, thing_id id)
{
    const struct point feet =
        camera_to_grid(player->ui, player->world,
                       villager_position(player->world, world_villager(player->world, id)));
    const struct rect above =
        rect_intersection((struct rect){feet.x - 4, feet.y - 6, 9, 7}, grid_bounds(player->grid));
    const struct pen pen = palette_pen(player->ui->palette, ROLE_MARK_NAMED);
    for (int32_t cell = 0; cell < above.width * above.height; cell++) {
        const struct cell *drawn =
            grid_at(player->grid,
                    (struct point){above.x + cell % above.width, above.y + cell / above.width});
        if (drawn->ink == pen.ink && drawn->glyph == U'▼')
            return true;
    }
    return false;
}

static struct player *start_with_the_whole_town_in_view(enum ui_role role)
{
    return player_start((struct player_setup){.seed = 7,
                                              .columns = 300,
                                              .rows = 100,
                                              .role = role,
                                              .look = {.depth = DEPTH_24BIT, .light = SHOW_DAY}});
}

/* Counts the villagers whose whole name is on the screen, and checks that each is marked. */
static int32_t count_named_and_marked(struct player *player)
{
    const struct villager *villagers = world_largest_town(player->world)->villagers;
    int32_t count = 0;
    for (const struct villager *villager = villagers; villager < villagers + TOWN_VILLAGERS_MAX;
         villager++) {
        if (villager->id == ID_NONE || villager->state == STATE_IN_HOUSE ||
            !player_sees(player, name_of(player, villager->id).text, NULL))
            continue;
        if (!is_marked(player, villager->id))
            fail_msg("%s is not marked:\n%s", name_of(player, villager->id).text,
                     player_screen(player));
        count++;
    }
    return count;
}

static void test_whoever_the_news_or_a_caption_names_is_marked(void **state)
{
    (void)state;
    for (enum ui_role role = UI_PLAYING; role <= UI_SCREENSAVER; role += UI_SCREENSAVER) {
        struct player *player = start_with_the_whole_town_in_view(role);
        int32_t named = 0;
        for (int32_t look = 0; look < 600 && named < 10; look++) {
            player_wait(player, 4 * TICKS_PER_SECOND);
            named += count_named_and_marked(player);
        }
        assert_true(named >= 10);
        player_finish(player);
    }
}

static void test_a_newcomer_is_marked(void **state)
{
    (void)state;
    struct player *player = start_with_the_whole_town_in_view(UI_PLAYING);
    player_type(player, "3{Enter}");
    assert_int_equal(count_named_and_marked(player), 1);
    player_finish(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_r_names_whoever_was_just_added),
        cmocka_unit_test(test_o_and_4_mean_them_too),
        cmocka_unit_test(test_r_means_the_town_again_once_the_player_has_moved_on),
        cmocka_unit_test(test_r_waits_for_somebody_whose_command_waits_its_turn),
        cmocka_unit_test(test_a_late_refusal_outlasts_the_keys_that_follow),
        cmocka_unit_test(test_whoever_the_news_or_a_caption_names_is_marked),
        cmocka_unit_test(test_a_newcomer_is_marked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
