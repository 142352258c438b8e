#include "support/testing.h"
#include "thorp/scene/canvas.h"

static struct palette palette_for(struct look look)
{
    struct palette palette = {0};
    palette_update(&palette, &look, 0, WEATHER_CLEAR);
    return palette;
}

static int32_t red_of(colour_t colour)
{
    return (int32_t)(colour >> 16 & 0xff);
}

static int32_t blue_of(colour_t colour)
{
    return (int32_t)(colour & 0xff);
}

static int32_t brightness_of(colour_t colour)
{
    return (3 * red_of(colour) + 6 * (int32_t)(colour >> 8 & 0xff) + blue_of(colour)) / 10;
}

static void test_every_role_has_a_chosen_colour_of_the_256(void **state)
{
    (void)state;
    for (enum light_choice light = SHOW_DAY; light <= SHOW_NIGHT; light++) {
        const struct palette palette = palette_for((struct look){DEPTH_256, .light = light});
        for (enum role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
            const struct pen pen = palette_pen(&palette, role);
            assert_in_range(pen.ink, COLOUR_INDEXED(16), COLOUR_INDEXED(255));
            assert_int_not_equal(pen.ink, pen.paper);
        }
    }
}

static void test_each_climate_has_its_own_land_and_water_in_chosen_colours(void **state)
{
    (void)state;
    static const enum role own[] = {ROLE_DEEP,   ROLE_SAND,   ROLE_GRASS,
                                    ROLE_SUMMER, ROLE_AUTUMN, ROLE_MOUNTAIN};
    for (int32_t i = 0; i < 2 * (CLIMATE_COUNT - 1); i++) {
        struct look look = {DEPTH_24BIT, .light = i % 2 ? SHOW_NIGHT : SHOW_DAY};
        const struct palette temperate = palette_for(look);
        struct palette palette = temperate;
        palette_set_climate(&palette, (enum climate)(1 + i / 2));
        assert_true(palette_update(&palette, &look, 0, WEATHER_CLEAR));
        for (int32_t j = 0; j < COUNT_OF(own); j++)
            assert_int_not_equal(palette_pen(&palette, own[j]).paper,
                                 palette_pen(&temperate, own[j]).paper);
        look.depth = DEPTH_256;
        palette_update(&palette, &look, 0, WEATHER_CLEAR);
        for (enum role role = ROLE_NONE + 1; role < ROLE_COUNT; role++)
            assert_int_not_equal(palette_pen(&palette, role).ink,
                                 palette_pen(&palette, role).paper);
    }
}

static void test_few_colours_stay_in_range_and_leave_the_background(void **state)
{
    (void)state;
    static const uint32_t limits[] = {[DEPTH_NONE] = 0, [DEPTH_8] = 8, [DEPTH_16] = 16};
    for (enum colour_depth depth = DEPTH_NONE; depth <= DEPTH_16; depth++) {
        for (enum light_choice light = SHOW_DAY; light <= SHOW_NIGHT; light++) {
            const struct palette palette = palette_for((struct look){depth, .light = light});
            for (enum role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
                const struct pen pen = palette_pen(&palette, role);
                assert_true(pen.ink == COLOUR_DEFAULT || colour_value(pen.ink) < limits[depth]);
                assert_int_not_equal(pen.ink, COLOUR_INDEXED(0));
                assert_true(pen.paper == COLOUR_DEFAULT || pen.paper == COLOUR_KEEP);
            }
        }
    }
}

static void test_transparent_inks_show_on_black_and_on_white(void **state)
{
    (void)state;
    for (enum light_choice light = SHOW_DAY; light <= SHOW_NIGHT; light++) {
        struct look look = {DEPTH_24BIT, .transparent = true, .light = light};
        const struct palette on_black = palette_for(look);
        look.light_terminal = true;
        const struct palette on_white = palette_for(look);
        for (enum role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
            if (palette_pen(&on_black, role).ink == COLOUR_DEFAULT)
                continue;
            assert_in_range(brightness_of(palette_pen(&on_black, role).ink), 70, 255);
            assert_in_range(brightness_of(palette_pen(&on_white, role).ink), 0, 135);
            assert_false(colour_is_rgb(palette_pen(&on_black, role).paper));
        }
    }
}

static void test_inks_for_an_unknown_background_show_on_both(void **state)
{
    (void)state;
    for (enum light_choice light = SHOW_DAY; light <= SHOW_NIGHT; light++) {
        struct look look = {DEPTH_24BIT, .transparent = true, .any_background = true,
                            .light = light};
        const struct palette many = palette_for(look);
        look.depth = DEPTH_16;
        const struct palette few = palette_for(look);
        for (enum role role = ROLE_NONE + 1; role < ROLE_COUNT; role++) {
            if (palette_pen(&many, role).ink != COLOUR_DEFAULT)
                assert_in_range(brightness_of(palette_pen(&many, role).ink), 70, 160);
            const colour_t ink = palette_pen(&few, role).ink;
            assert_true(ink != COLOUR_INDEXED(7) && ink != COLOUR_INDEXED(11) &&
                        ink != COLOUR_INDEXED(15));
        }
    }
}

static void test_each_ring_of_lamplight_is_warmer_than_the_last(void **state)
{
    (void)state;
    const struct palette night = palette_for((struct look){DEPTH_24BIT, .light = SHOW_NIGHT});
    for (enum glow glow = GLOW_OUTER; glow <= GLOW_INNER; glow++) {
        const colour_t inside = night.pens[glow][ROLE_GRASS].paper;
        const colour_t outside = night.pens[glow - 1][ROLE_GRASS].paper;
        assert_true(red_of(inside) - blue_of(inside) > red_of(outside) - blue_of(outside) + 10);
    }
}

static void test_the_light_changes_in_a_few_steps_unless_it_is_held(void **state)
{
    (void)state;
    for (enum light_choice light = SHOW_CYCLE; light <= SHOW_NIGHT; light++) {
        const struct look look = {DEPTH_24BIT, .light = light};
        struct palette palette = palette_for(look);
        int32_t steps = 0;
        for (tick_t tick = 1; tick <= DAY_TICKS; tick++)
            steps += palette_update(&palette, &look, tick, WEATHER_CLEAR);
        assert_int_equal(steps, light == SHOW_CYCLE ? HOUR_COUNT : 0);
    }
}

static void test_the_clock_gives_the_light_outside(void **state)
{
    (void)state;
    static const struct {
        int32_t hour;
        enum light light;
    } times[] = {{0, LIGHT_NIGHT}, {4, LIGHT_NIGHT}, {6, LIGHT_DAWN},  {7, LIGHT_DAY},
                 {17, LIGHT_DAY},  {20, LIGHT_DUSK}, {23, LIGHT_NIGHT}};
    for (int32_t i = 0; i < COUNT_OF(times); i++) {
        const struct look look = {.light = SHOW_CLOCK, .clock_minutes = 60 * times[i].hour};
        assert_int_equal(look_light(&look, 12345), times[i].light);
    }
}

static void test_a_sprite_is_mirrored_and_clipped_to_its_view(void **state)
{
    (void)state;
    static const struct sprite arrow = {{U"/ab>"}, {"t tt"}};
    static const struct legend legend = {{['t'] = ROLE_TRUNK}};
    const struct palette palette = palette_for((struct look){0});
    struct grid grid = {0};
    grid_reset(&grid, 5, 1);
    const struct canvas canvas = {
        .grid = &grid, .view = {{1, 0, 3, 1}, {100, 7}}, .palette = &palette};
    sprite_paint(&canvas, &arrow, (struct point){101, 7}, &legend, FACING_MIRRORED);
    for (int32_t x = 0; x < grid.width; x++)
        assert_int_equal(grid.cells[x].glyph, " b \\ "[x]);
    grid_release(&grid);
}

static void test_a_mirror_turns_a_pennant_and_a_corner(void **state)
{
    (void)state;
    static const struct sprite flag = {{U"┌─▶"}, {"ttc"}};
    static const struct legend legend = {{['t'] = ROLE_TRUNK, ['c'] = ROLE_TUNIC_RED}};
    const struct palette palette = palette_for((struct look){.depth = DEPTH_256});
    struct grid grid = {0};
    grid_reset(&grid, 3, 1);
    const struct canvas canvas = {
        .grid = &grid, .view.area = grid_bounds(&grid), .palette = &palette};
    sprite_paint(&canvas, &flag, (struct point){1, 0}, &legend, FACING_MIRRORED);
    for (int32_t x = 0; x < grid.width; x++)
        assert_int_equal(grid.cells[x].glyph, U"◀─┐"[x]);
    grid_release(&grid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_role_has_a_chosen_colour_of_the_256),
        cmocka_unit_test(test_each_climate_has_its_own_land_and_water_in_chosen_colours),
        cmocka_unit_test(test_few_colours_stay_in_range_and_leave_the_background),
        cmocka_unit_test(test_transparent_inks_show_on_black_and_on_white),
        cmocka_unit_test(test_inks_for_an_unknown_background_show_on_both),
        cmocka_unit_test(test_each_ring_of_lamplight_is_warmer_than_the_last),
        cmocka_unit_test(test_the_light_changes_in_a_few_steps_unless_it_is_held),
        cmocka_unit_test(test_the_clock_gives_the_light_outside),
        cmocka_unit_test(test_a_sprite_is_mirrored_and_clipped_to_its_view),
        cmocka_unit_test(test_a_mirror_turns_a_pennant_and_a_corner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
