#include "support/testing.h"

#include "studio.h"
#include "thorp/scene/rgb.h"
#include "thorp/scene/theme.h"

static const struct scheme schemes[] = {
    {.background = 0x202428,
     .foreground = 0xe0dcd0,
     .accent_count = 4,
     .accents = {0xc05048, 0x80a848, 0x5888c0, 0xd8b050}},
    {.background = 0xfaf4e4,
     .foreground = 0x404850,
     .accent_count = 4,
     .accents = {0xc03028, 0x708c08, 0x2878c8, 0xb08808}},
    /* As from a wallpaper with only one hue. */
    {.background = 0x100818,
     .foreground = 0xd8c8e8,
     .accent_count = 2,
     .accents = {0x604088, 0x8060b0}},
};

/* Each named theme and each scheme, in 24 bits and in 256 colours. */
static bool next_look(int32_t *count, struct look *look)
{
    static struct theme theme;
    const int32_t index = 1 + *count / 2;
    if (index >= theme_count + COUNT_OF(schemes))
        return false;
    theme = index < theme_count ? themes[index] : theme_of_scheme(&schemes[index - theme_count]);
    *look = (struct look){.light = SHOW_DAY, .calm = true};
    look_set_colours(look, (*count)++ % 2 ? DEPTH_256 : DEPTH_24BIT, &theme);
    return true;
}

static int32_t brightness_of(colour_t colour)
{
    return rgb_brightness(rgb_of_colour(colour));
}

static int32_t mean_brightness(struct world *world, struct look look, enum season season)
{
    world->tick = season * SEASON_TICKS + SEASON_TICKS / 2;
    const struct rect view = rect_around(studio_plan(world)->view, (struct point){60, 20});
    struct grid grid = studio_draw(world, look, view);
    int32_t sum = 0;
    for (int32_t i = 0; i < view.width * view.height; i++) {
        const struct cell cell = theme_cell(&look, grid.cells[i]);
        assert_int_equal(colour_is_rgb(cell.paper), !look.themed_to_256);
        sum += brightness_of(cell.paper);
    }
    grid_release(&grid);
    return sum / (view.width * view.height);
}

static void test_night_and_snow_show_in_every_theme(void **state)
{
    struct look look;
    for (int32_t count = 0; next_look(&count, &look);) {
        const int32_t summer = mean_brightness(*state, look, SEASON_SUMMER);
        assert_true(mean_brightness(*state, look, SEASON_WINTER) > summer + 15);
        look.light = SHOW_NIGHT;
        assert_true(mean_brightness(*state, look, SEASON_SUMMER) < summer - 25);
    }
}

static struct cell themed(const struct look *look, enum role role)
{
    static struct palette palette;
    palette.made = false;
    palette_update(&palette, look, 0, WEATHER_CLEAR);
    const struct pen pen = palette_pen(&palette, role);
    return theme_cell(look, (struct cell){.glyph = 'a', .ink = pen.ink, .paper = pen.paper});
}

static void test_panels_can_be_read_and_a_selection_seen_in_every_theme(void **state)
{
    (void)state;
    static const enum role roles[] = {ROLE_PANEL_TEXT, ROLE_PANEL_LABEL, ROLE_PANEL_ACCENT,
                                      ROLE_PANEL_GOOD, ROLE_PANEL_BAD,   ROLE_PANEL_SELECTED};
    struct look look;
    for (int32_t count = 0; next_look(&count, &look);) {
        for (int32_t i = 0; i < 2 * COUNT_OF(roles); i++) {
            look.light = i % 2 ? SHOW_NIGHT : SHOW_DAY;
            const struct cell cell = themed(&look, roles[i / 2]);
            assert_in_range(abs32(brightness_of(cell.ink) - brightness_of(cell.paper)), 70, 255);
        }
        const int32_t panel = brightness_of(themed(&look, ROLE_PANEL_TEXT).paper);
        assert_int_equal(panel > 128, look.theme->pale_panels);
        assert_true(abs32(brightness_of(themed(&look, ROLE_PANEL_SELECTED).paper) - panel) > 80);
    }
}

static void test_a_block_matches_the_paper_beside_it(void **state)
{
    (void)state;
    const colour_t wall = COLOUR_RGB(0x90a070);
    struct look look;
    for (int32_t count = 0; next_look(&count, &look);) {
        const struct cell block = {.glyph = U'▄', .ink = wall, .paper = COLOUR_RGB(0x78a751)};
        assert_int_equal(theme_cell(&look, block).ink,
                         theme_cell(&look, (struct cell){.glyph = ' ', .paper = wall}).paper);
    }
}

static void test_a_scheme_gives_each_thing_its_nearest_hue(void **state)
{
    (void)state;
    const struct theme theme = theme_of_scheme(&schemes[0]);
    struct look look = {0};
    look_set_colours(&look, DEPTH_24BIT, &theme);
    assert_in_range(rgb_hue_gap(rgb_of_colour(themed(&look, ROLE_WATER).paper), 0x5888c0), 0, 8);
    assert_in_range(rgb_hue_gap(rgb_of_colour(themed(&look, ROLE_GRASS).paper), 0x80a848), 0, 8);
    assert_in_range(brightness_of(themed(&look, ROLE_PANEL_TEXT).paper), 31, 38);
}

static void test_sixteen_colours_take_no_theme(void **state)
{
    (void)state;
    struct look look = {0};
    look_set_colours(&look, DEPTH_16, &themes[1]);
    assert_null(look.theme);
    assert_int_equal(look.depth, DEPTH_16);
}

static void test_only_what_was_drawn_is_recoloured_and_sent(void **state)
{
    (void)state;
    struct look look = {0};
    look_set_colours(&look, DEPTH_24BIT, &themes[1]);
    struct grid drawn = {0};
    struct grid shown = {0};
    grid_reset(&drawn, 8, 2);
    theme_grid(&look, &drawn, &shown);
    shown.notes[0].unsent = 0;
    grid_put(&drawn, (struct point){3, 0}, 'a', (struct pen){.paper = COLOUR_RGB(0)});
    theme_grid(&look, &drawn, &shown);
    assert_int_equal(shown.notes[0].unsent, 1 << 3);
    assert_int_equal(shown.cells[3].paper, COLOUR_RGB(themes[1].shades[0]));
    assert_int_equal(drawn.cells[3].paper, COLOUR_RGB(0));
    grid_release(&drawn);
    grid_release(&shown);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        POSED(test_night_and_snow_show_in_every_theme),
        cmocka_unit_test(test_panels_can_be_read_and_a_selection_seen_in_every_theme),
        cmocka_unit_test(test_a_block_matches_the_paper_beside_it),
        cmocka_unit_test(test_a_scheme_gives_each_thing_its_nearest_hue),
        cmocka_unit_test(test_sixteen_colours_take_no_theme),
        cmocka_unit_test(test_only_what_was_drawn_is_recoloured_and_sent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
