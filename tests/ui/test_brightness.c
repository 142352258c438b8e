/* The screen never flashes, however fast time runs. It is measured on the frames. */
#include "support/player.h"
#include "support/testing.h"
#include "thorp/scene/rgb.h"
#include "thorp/sim/query.h"

/* Brightness is from 0 to 255. Noon and midnight are about 90 apart. */
enum {
    SLOW_STEP = 32,  /* an eighth of the range: the most from one frame to the next */
    FLASH = 20,      /* a change of this much and back again is a flash... */
    FLASH_MS = 3000, /* ...if it is over this soon */
    FRAMES_MOST = 2000,
};

struct film {
    int32_t count;
    int32_t brightness[FRAMES_MOST];
    int64_t ms[FRAMES_MOST];
};

static uint32_t rgb_of(colour_t colour)
{
    static const uint32_t cube[] = {0, 95, 135, 175, 215, 255};
    const uint32_t value = colour_value(colour);
    if (colour_is_rgb(colour))
        return value;
    assert_true(value >= 16);
    if (value >= 232)
        return (8 + 10 * (value - 232)) * 0x010101;
    return cube[(value - 16) / 36] << 16 | cube[(value - 16) / 6 % 6] << 8 | cube[(value - 16) % 6];
}

/* A block glyph inks about half of its cell, and any other about a quarter. */
static int32_t brightness_of(const struct grid *grid)
{
    int32_t sum = 0;
    for (int32_t i = 0; i < grid->width * grid->height; i++) {
        const struct cell *cell = &grid->cells[i];
        const bool is_block = cell->glyph >= U'▀' && cell->glyph <= U'▟';
        const int32_t inked_percent = cell->glyph == ' ' ? 0 : is_block ? 50 : 25;
        sum += rgb_brightness(rgb_mix(rgb_of(cell->paper), rgb_of(cell->ink), inked_percent));
    }
    return sum / (grid->width * grid->height);
}

/* Moves the world and the clock on, and draws. */
static void shoot(struct film *film, struct player *player, tick_t ticks, int64_t ms)
{
    world_advance(player->world, ticks);
    player->now_ms += ms;
    player_draw(player);
    assert_true(film->count < FRAMES_MOST);
    film->brightness[film->count] = brightness_of(player->grid);
    film->ms[film->count++] = player->now_ms;
}

static void shoot_at_speed(struct film *film, struct player *player, int32_t frames)
{
    const struct ui_status *status = &player->status;
    for (int32_t frame = 0; frame < frames; frame++)
        shoot(film, player, status->paused ? 0 : status->speed * max64(1, status->stride),
              TICK_MILLISECONDS);
}

static void assert_no_flash(const struct film *film, const char *what)
{
    for (int32_t peak = 0; peak < film->count; peak++) {
        for (int32_t way = -1; way <= 1; way += 2) {
            int32_t before = peak;
            int32_t after = peak;
            while (before >= 0 && way * (film->brightness[peak] - film->brightness[before]) < FLASH)
                before--;
            while (after < film->count &&
                   way * (film->brightness[peak] - film->brightness[after]) < FLASH)
                after++;
            if (before >= 0 && after < film->count && film->ms[after] - film->ms[before] < FLASH_MS)
                fail_msg("%s: a flash at frame %d", what, (int)peak);
        }
    }
}

static void assert_slow(const struct film *film, const char *what)
{
    for (int32_t frame = 1; frame < film->count; frame++) {
        if (abs32(film->brightness[frame] - film->brightness[frame - 1]) > SLOW_STEP)
            fail_msg("%s: from %d to %d at frame %d", what, (int)film->brightness[frame - 1],
                     (int)film->brightness[frame], (int)frame);
    }
    assert_no_flash(film, what);
}

static int32_t range_of(const struct film *film)
{
    int32_t darkest = 255;
    int32_t brightest = 0;
    for (int32_t frame = 0; frame < film->count; frame++) {
        darkest = min32(darkest, film->brightness[frame]);
        brightest = max32(brightest, film->brightness[frame]);
    }
    return brightest - darkest;
}

enum { VIEWERS = 4 };

/* Between them: each climate, both zooms and depths, calm or not, and the screensaver. */
static struct player *start(int32_t viewer, tick_t age)
{
    static const struct {
        enum climate climate;
        enum ui_role role;
        struct look look;
    } viewers[VIEWERS] = {
        {CLIMATE_TEMPERATE, UI_PLAYING, {.depth = DEPTH_24BIT}},
        {CLIMATE_NORTHERN, UI_PLAYING, {.depth = DEPTH_256, .calm = true}},
        {CLIMATE_TEMPERATE, UI_PLAYING, {.depth = DEPTH_24BIT, .zoom = ZOOM_FAR}},
        {CLIMATE_SOUTHERN, UI_SCREENSAVER, {.depth = DEPTH_24BIT}},
    };
    uint64_t seed = 1;
    while (climate_of_seed(seed) != viewers[viewer].climate)
        seed++;
    return player_start((struct player_setup){
        .seed = seed, .age = age, .role = viewers[viewer].role, .look = viewers[viewer].look});
}

static const tick_t midnight = DAY_NIGHT + 100;

static void test_a_year_at_high_speed_changes_slowly(void **state)
{
    (void)state;
    for (int32_t viewer = 0; viewer < VIEWERS; viewer++) {
        for (int32_t speed = 16; speed <= SPEED_FASTEST; speed *= 2) {
            struct player *player = start(viewer, midnight);
            struct film film = {0};
            shoot_at_speed(&film, player, 1);
            player->status.speed = speed;
            shoot_at_speed(&film, player, (int32_t)(YEAR_TICKS / speed));
            player->status.paused = true;
            shoot_at_speed(&film, player, 15);
            assert_slow(&film, words_format("viewer %d at %dx", (int)viewer, (int)speed).text);
            player_finish(player);
        }
    }
}

static void test_at_lower_speeds_night_falls_slowly(void **state)
{
    (void)state;
    for (int32_t viewer = 0; viewer < VIEWERS; viewer++) {
        for (int32_t speed = 1; speed <= 8; speed *= 8) {
            struct player *player = start(viewer, 3 * SEASON_TICKS - DAY_TICKS);
            struct film film = {0};
            player->status.speed = speed;
            shoot_at_speed(&film, player, DAY_TICKS);
            assert_true(range_of(&film) > 2 * FLASH);
            assert_slow(&film, words_format("viewer %d at %dx", (int)viewer, (int)speed).text);
            player_finish(player);
        }
    }
}

static void test_a_replay_holds_steady_at_any_speed(void **state)
{
    (void)state;
    for (int32_t viewer = 0; viewer < VIEWERS; viewer++) {
        struct player *player = start(viewer, 0);
        struct film film = {0};
        player->status.stride = 130;
        for (int32_t speed = 64; speed >= 1; speed /= 8) {
            player->status.speed = speed;
            shoot_at_speed(&film, player, 30);
        }
        assert_slow(&film, words_format("viewer %d", (int)viewer).text);
        player_finish(player);
    }
}

static void test_a_catch_up_holds_still_and_then_shows_the_present(void **state)
{
    (void)state;
    enum { STEPS = 40, STEP_TICKS = 5 * DAY_TICKS + 500 };
    for (int32_t viewer = 0; viewer < VIEWERS; viewer++) {
        struct player *player = start(viewer, 100);
        struct film film = {0};
        for (int32_t step = 0; step < STEPS; step++) {
            ui_show_progress(player->ui, PROGRESS_CATCH_UP, 0, STEPS);
            shoot(&film, player, STEP_TICKS, 40);
        }
        assert_true(range_of(&film) <= 2);
        ui_end_progress(player->ui);
        ui_begin_at(player->ui, ui_place(player->ui), false);
        film.count = 0;
        const tick_t to_midnight = DAY_TICKS - calendar_time_of_day(player->world->tick) + midnight;
        shoot(&film, player, to_midnight, 40);
        shoot_at_speed(&film, player, 15);
        assert_slow(&film, words_format("viewer %d", (int)viewer).text);
        assert_true(range_of(&film) > FLASH);
        player_finish(player);
    }
}

static void test_skip_after_skip_from_another_copy_does_not_flash(void **state)
{
    (void)state;
    for (int32_t frames_apart = 1; frames_apart <= 5; frames_apart += 2) {
        struct player *player = start(0, 300);
        struct film film = {0};
        for (int32_t frame = 0; frame < 100; frame++)
            shoot(&film, player, frame % frames_apart == 0 ? DAY_TICKS / 2 : 1, TICK_MILLISECONDS);
        assert_slow(&film, "skips");
        player_finish(player);
    }
}

static void test_a_forecast_is_wiped_in_and_out(void **state)
{
    (void)state;
    struct player *player = start(0, 300);
    struct film film = {0};
    shoot(&film, player, 0, 0);
    player_type(player, "f700t{Enter}{Tab}");
    for (int32_t frame = 0; frame < 50; frame++) {
        if (frame == 30)
            player_type(player, "{Esc}");
        shoot(&film, player, 0, TICK_MILLISECONDS);
    }
    assert_slow(&film, "a forecast");
    assert_true(range_of(&film) > 2 * FLASH);
    assert_in_range(film.brightness[film.count - 1] - film.brightness[0] + 1, 0, 2);
    player_finish(player);
}

static void test_lightning_at_night_does_not_light_up_the_screen(void **state)
{
    (void)state;
    for (int32_t viewer = 0; viewer < VIEWERS - 1; viewer++) {
        struct player *player = start(viewer, midnight);
        struct film film = {0};
        player_type(player, "666");
        for (int32_t strike = 0; strike < 8; strike++) {
            shoot_at_speed(&film, player, 3);
            player_type(player, "{Enter}l");
        }
        assert_true(player->applied[COMMAND_LIGHTNING] > 0);
        assert_slow(&film, "lightning");
        player_finish(player);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_year_at_high_speed_changes_slowly),
        cmocka_unit_test(test_at_lower_speeds_night_falls_slowly),
        cmocka_unit_test(test_a_replay_holds_steady_at_any_speed),
        cmocka_unit_test(test_a_catch_up_holds_still_and_then_shows_the_present),
        cmocka_unit_test(test_skip_after_skip_from_another_copy_does_not_flash),
        cmocka_unit_test(test_a_forecast_is_wiped_in_and_out),
        cmocka_unit_test(test_lightning_at_night_does_not_light_up_the_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
