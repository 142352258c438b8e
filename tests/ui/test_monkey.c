/* Thousands of random keys, clicks and resizes, in every mode. */
#include "mode.h"
#include "support/player.h"
#include "support/testing.h"
#include "thorp/base/text.h"
#include "thorp/sim/snapshot.h"

enum { STEPS = 2500, SIZES = 8 };

static const struct mode *const modes[] = {
    &watching_mode, &roaming_mode,  &tool_mode,      &card_mode, &fishing_mode,
    &catch_mode,    &help_mode,     &almanac_mode,   &find_mode, &chronicle_mode,
    &map_mode,      &rename_mode,   &skip_mode,      &gap_mode,  &digest_mode,
    &progress_mode, &forecast_mode, &new_world_mode, &eras_mode,
};

static struct key random_key(struct dice *dice, const struct grid *grid)
{
    static const uint32_t characters[] =
        U"hjklHJKL12345654 []orst/p+-fcmanzN?qydvvegж山\u0308\x1b\x9b";
    struct key key = {.code = INPUT_CHARACTER};
    key.character = characters[dice_below(dice, COUNT_OF(characters) - 1)];
    if (dice_percent(dice, 55))
        key.code = (enum key_code)dice_below(dice, INPUT_COUNT);
    if (dice_percent(dice, key.code == INPUT_MOUSE ? 66 : 5))
        key.action = dice_percent(dice, 50) ? KEY_HELD : KEY_RELEASED;
    key.shift = dice_percent(dice, 15);
    key.control = dice_percent(dice, 3);
    key.pasted = dice_percent(dice, 2);
    key.at.x = dice_between(dice, -1, grid->width);
    key.at.y = dice_between(dice, -1, grid->height);
    return key;
}

static void random_resize(struct player *player, struct dice *dice)
{
    static const struct point sizes[SIZES] = {{1, 1},   {39, 50}, {40, 12}, {41, 13},
                                              {69, 14}, {80, 24}, {80, 24}, {130, 40}};
    const struct point size = sizes[dice_below(dice, SIZES)];
    player_resize(player, size.x, size.y);
}

/* What the program's loop may spring on the interface at any moment. */
static void random_surprise(struct player *player, struct dice *dice)
{
    const struct digest digest = {.count = 1, .lines = {{.words = {"Nothing much."}}}};
    const struct command catch = {.kind = COMMAND_CATCH, .id = fish_id(0, 0, 0)};
    const int32_t surprise = player->forecast ? 0 : dice_below(dice, 6);
    if (surprise == 1)
        ui_show_progress(player->ui, (enum progress_kind)dice_below(dice, 2), 1, 3);
    else if (surprise == 2 && player->ui->role != UI_SCREENSAVER)
        ui_ask_about_gap(player->ui, 2 * TICKS_PER_YEAR);
    else if (surprise == 3)
        ui_show_digest(player->ui, &digest, false);
    else if (surprise == 4 && player->ui->role == UI_PLAYING)
        ui_command_done(player->ui, player->world, &catch, NULL, player->now_ms);
    else
        ui_say(player->ui, "something has happened that takes a good many words to tell",
               player->now_ms);
    player_draw(player);
}

/* Chance alone is slow to hook a fish, to name a time, or to get past a progress bar. */
static void nudge(struct player *player, struct dice *dice)
{
    const struct mode *mode = player->ui->mode;
    if (mode == &progress_mode && dice_percent(dice, 20))
        ui_end_progress(player->ui);
    else if (mode == &watching_mode && dice_percent(dice, 10))
        player_type(player, "5]]{Enter}");
    else if (mode == &skip_mode && dice_percent(dice, 20))
        player_type(player, "{Tab}{Enter}");
}

static void assert_well_formed(const struct grid *grid)
{
    for (int32_t cell = 0; cell < grid->width * grid->height; cell++) {
        const uint32_t glyph = grid->cells[cell].glyph;
        const bool after_wide = cell % grid->width > 0 && grid->cells[cell - 1].glyph > 0x1000 &&
                                text_character_width(grid->cells[cell - 1].glyph) == 2;
        if (after_wide != (glyph == GLYPH_CONTINUED) || (!after_wide && text_is_control(glyph)))
            fail_msg("cell %d holds U+%X", (int)cell, (unsigned)glyph);
    }
}

static void play_at_random(struct player *player, uint64_t seed, int32_t steps, int32_t *visits)
{
    struct dice dice = dice_for(seed, DICE_UI, 0, 0);
    player->longest_skip = 10 * TICKS_PER_MINUTE;
    for (int32_t step = 0; step < steps; step++) {
        const int32_t roll = dice_below(&dice, 100);
        const struct key key = random_key(&dice, player->grid);
        nudge(player, &dice);
        if (roll < 3)
            random_resize(player, &dice);
        else if (roll < 5)
            random_surprise(player, &dice);
        else if (roll < 13)
            player_wait(player, dice_between(&dice, 1, 60));
        else if (roll < 23)
            player_click(player, key.at);
        else
            player_key(player, key);
        assert_well_formed(player->grid);
        struct description description;
        ui_describe(player->ui, player->forecast ? player->forecast : player->world, &description);
        page_release(&description.body);
        for (int32_t mode = 0; mode < COUNT_OF(modes); mode++)
            visits[mode] += player->ui->mode == modes[mode];
    }
}

static void test_a_player_who_does_anything_at_all(void **state)
{
    (void)state;
    int32_t visits[COUNT_OF(modes)] = {0};
    for (uint64_t seed = 0; seed < 3; seed++) {
        struct player *player = player_start((struct player_setup){
            .seed = seed,
            .map = seed == 0 ? MAP_VALLEY : MAP_GLADE,
            .age = (tick_t)seed * TICKS_PER_HOUR,
            .look = {.depth = (enum colour_depth)(2 * seed), .transparent = seed == 1},
            .first_run = true});
        play_at_random(player, seed, STEPS, visits);
        assert_true(player->asked[REQUEST_COMMAND] > 0);
        player_finish(player);
    }
    for (int32_t mode = 0; mode < COUNT_OF(modes); mode++) {
        if (visits[mode] == 0)
            fail_msg("mode %d was never reached", (int)mode);
    }
}

static void test_nothing_that_a_looker_does_changes_the_world(void **state)
{
    (void)state;
    int32_t visits[COUNT_OF(modes)] = {0};
    for (enum ui_role role = UI_LOOKING; role <= UI_SCREENSAVER; role++) {
        struct player *player = player_start((struct player_setup){.seed = 9, .role = role});
        struct world *untouched = world_copy(player->world);
        play_at_random(player, role, STEPS / 3, visits);
        world_advance(untouched, player->world->tick);
        assert_true(world_hash(player->world) == world_hash(untouched));
        world_free(untouched);
        player_finish(player);
    }
}

static void test_every_panel_at_the_extremes_of_size(void **state)
{
    (void)state;
    const char *const openers[] = {"?", "c",     "m", "a", "/", "f", "f{Enter}",
                                   "N", "{Tab}", "r", "z", "e", "v", "v{Tab}"};
    const struct point sizes[] = {{600, 200}, {1, 200}, {600, 1}, {600, 12}, {40, 200}, {80, 24}};
    struct player *player = player_start((struct player_setup){.seed = 7});
    for (int32_t opener = 0; opener < COUNT_OF(openers); opener++) {
        player_type(player, openers[opener]);
        const struct mode *mode = player->ui->mode;
        for (int32_t size = 0; size < COUNT_OF(sizes); size++) {
            player_resize(player, sizes[size].x, sizes[size].y);
            assert_int_equal(player->grid->width, sizes[size].x);
            assert_well_formed(player->grid);
            assert_ptr_equal(player->ui->mode, mode);
        }
        player_type(player, "{Esc}");
    }
    player_finish(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_player_who_does_anything_at_all),
        cmocka_unit_test(test_nothing_that_a_looker_does_changes_the_world),
        cmocka_unit_test(test_every_panel_at_the_extremes_of_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
