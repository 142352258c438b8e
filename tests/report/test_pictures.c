/* SVG, read back into pixels, and the banner. */
#include "dumping.h"

#include "thorp/lore/wishes.h"
#include "thorp/scene/framing.h"
#include "thorp/sim/query.h"
#include "thorp/sim/wishing.h"

#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 6, ROWS = 2, WIDTH = 8 * COLUMNS, HEIGHT = 16 * ROWS };
enum { UNPAINTED = 0x1000000, RED = 0xff0000, GREEN = 0x00ff00, BLUE = 0x0000ff };

static const struct look painted = {.depth = DEPTH_24BIT};
static const struct pen red_on_blue = {COLOUR_RGB(RED), COLOUR_RGB(BLUE), 0};

static uint32_t pixels[HEIGHT][WIDTH];

static void paint_path(const char *path)
{
    char *next = NULL;
    const uint32_t rgb = (uint32_t)strtoul(strchr(path, '#') + 1, &next, 16);
    const char *width = "\" stroke-width=\"";
    const long height =
        strncmp(next, width, strlen(width)) == 0 ? strtol(next + strlen(width), &next, 10) : 16;
    long x = 0;
    double y = 0;
    for (next = strchr(next, 'M'); *next != '"';) {
        x += strtol(next + 1, &next, 10);
        y += strtod(next, &next);
        assert_int_equal(*next, 'h');
        const long top = (long)(y - (double)height / 2);
        for (const long end = x + strtol(next + 1, &next, 10); x < end; x++) {
            for (long row = top; row < top + height; row++) {
                assert_true(x >= 0 && x < WIDTH && row >= 0 && row < HEIGHT);
                pixels[row][x] = rgb;
            }
        }
    }
}

/* Paints the paths that come before `end`, or all of them. */
static void paint(const char *svg, const char *end)
{
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++)
        pixels[i / WIDTH][i % WIDTH] = UNPAINTED;
    for (; (svg = strstr(svg, "<path")) && (!end || svg < end); svg++)
        paint_path(svg);
}

static int32_t count_pixels(uint32_t rgb)
{
    int32_t count = 0;
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++)
        count += pixels[i / WIDTH][i % WIDTH] == rgb;
    return count;
}

/* Each text is the first row of one frame. */
static char *film_of(const struct look *look, struct pen pen, const char *const *texts,
                     int32_t count)
{
    char *svg = NULL;
    size_t size = 0;
    struct svg_film film = {
        .out = open_memstream(&svg, &size), .look = look, .title = texts[0], .frame_count = count};
    struct grid grid = {0};
    for (int32_t i = 0; i < count; i++) {
        grid_reset(&grid, COLUMNS, ROWS);
        grid_write(&grid, (struct point){0, 0}, COLUMNS, texts[i], pen);
        svg_film_add(&film, &grid);
    }
    svg_film_finish(&film);
    fclose(film.out);
    grid_release(&grid);
    return svg;
}

static void test_blocks_are_shapes_that_leave_no_gap(void **state)
{
    (void)state;
    char *svg = film_of(&painted, red_on_blue, (const char *[]){"▄▄▟▌─░"}, 1);
    paint(svg, NULL);
    assert_int_equal(count_pixels(UNPAINTED), 0);
    assert_int_equal(count_pixels(RED), 64 + 64 + 96 + 64 + 8);
    for (int32_t x = 0; x < 28; x++)
        assert_int_equal(pixels[15][x], RED);
    assert_int_equal(pixels[0][19], BLUE);
    assert_int_equal(pixels[0][20], RED);
    assert_int_equal(pixels[0][40], 0x3f00bf);
    assert_null(strstr(svg, "<text"));
    assert_holds(svg, "crispEdges");
    free(svg);
}

static void test_numbered_colours_and_reverse_video_are_as_in_a_terminal(void **state)
{
    (void)state;
    const struct pen pen = {COLOUR_INDEXED(46), COLOUR_INDEXED(244), EMPHASIS_REVERSE};
    char *svg = film_of(&(struct look){.transparent = true}, pen, (const char *[]){"▀"}, 1);
    paint(svg, NULL);
    assert_int_equal(pixels[0][0], 0x808080);
    assert_int_equal(pixels[15][0], GREEN);
    assert_int_equal(count_pixels(UNPAINTED), WIDTH * HEIGHT - 8 * 16);
    free(svg);
}

static void test_names_stay_text_in_their_columns(void **state)
{
    (void)state;
    char *svg = film_of(&painted, red_on_blue, (const char *[]){"<a 村&"}, 1);
    assert_holds(svg, "<title>&#60;a &#26449;&#38;</title>");
    assert_holds(svg, "x=\"0 8 16 24 40\">&#60;a &#26449;&#38;</text>");
    free(svg);

    size_t size = 0;
    FILE *out = open_memstream(&svg, &size);
    markup_write_text(out, "\"'>\033\xff\xef\xbf\xbf");
    fclose(out);
    assert_string_equal(svg, "&#34;&#39;&#62;&#65533;&#65533;&#65533;");
    free(svg);
}

static void test_a_later_frame_holds_only_what_changed(void **state)
{
    (void)state;
    char *svg = film_of(&painted, red_on_blue, (const char *[]){"██", "█ ", "█ ", "██"}, 4);
    assert_holds(svg, "dur=\"800ms\"");
    assert_holds(svg, "calcMode=\"discrete\""); /* or key times that stop short of 1 are ignored */
    const char *third = strstr(svg, "keyTimes=\"0;0.500000\"");
    paint(svg, third);
    assert_int_equal(count_pixels(RED), 8 * 16);
    paint(third, NULL);
    assert_int_equal(count_pixels(RED), 8 * 16);
    assert_int_equal(count_pixels(UNPAINTED), WIDTH * HEIGHT - 8 * 16);
    free(svg);

    svg = film_of(&(struct look){.transparent = true}, red_on_blue, (const char *[]){"a", "b"}, 2);
    assert_holds(svg, "values=\"none;inline;none\" keyTimes=\"0;0.000000;0.500000\"");
    free(svg);
}

static int32_t count_cut_plots(const struct world *world, struct rect view, int32_t *whole)
{
    const struct district *town = world_largest_town(world);
    const struct plan *plan = &world->land->plans[town->index];
    int32_t cut = 0;
    for (int32_t plot = 0; plot < plan->plot_count; plot++) {
        const struct rect area = plan->plots[plot].area;
        if (town->buildings[plot].status == STATUS_VACANT || !rect_overlaps(area, view))
            continue;
        const bool is_cut = rect_intersection(area, view).height < area.height;
        cut += is_cut;
        *whole += !is_cut;
    }
    return cut;
}

static void test_the_banner_shows_whole_buildings_and_cuts_few_roofs(void **state)
{
    (void)state;
    enum { WORLDS = 6 };
    int32_t whole = 0;
    int32_t cut = 0;
    for (uint64_t seed = 1; seed <= WORLDS; seed++) {
        struct world *world = world_aged(seed, MAP_GLADE, 4 * TICKS_PER_HOUR);
        const struct point size = {44, 14};
        cut +=
            count_cut_plots(world, framing_of_town(world, world_largest_town(world), size), &whole);
        world_free(world);
    }
    assert_true(whole >= 3 * WORLDS && cut * 8 <= whole);
}

static void test_the_banner_has_its_words_and_its_size_in_any_window(void **state)
{
    (void)state;
    struct world *world = world_aged(1, MAP_GLADE, 10 * TICKS_PER_MINUTE);
    struct report report = report_on(world, DUMP_BANNER, false);
    report.look = &(struct look){.ascii = true};
    static const struct point windows[] = {{200, 60}, {80, 24}, {63, 24}, {40, 12}, {3, 9}, {1, 1}};
    for (int32_t i = 0; i < COUNT_OF(windows); i++) {
        const struct point size = banner_size_within(windows[i]);
        report.columns = size.x;
        report.rows = size.y;
        report.centre = banner_centre(&report, world);
        char *text = dump_to_text(report, world);
        int32_t rows = 0;
        for (const char *line = text; *line; line += strcspn(line, "\n") + 1, rows++)
            assert_in_range(strcspn(line, "\n"), 0, windows[i].x);
        assert_in_range(rows, 1, clamp32(windows[i].y - 2, 1, 15));
        if (size.x >= 40) {
            assert_holds(text, "Spring, year 1");
            assert_holds(
                text,
                words_format("* %.12s", wish_text(world, world_latest_wish(world)).text).text);
        }
        free(text);
    }
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_blocks_are_shapes_that_leave_no_gap),
        cmocka_unit_test(test_numbered_colours_and_reverse_video_are_as_in_a_terminal),
        cmocka_unit_test(test_names_stay_text_in_their_columns),
        cmocka_unit_test(test_a_later_frame_holds_only_what_changed),
        cmocka_unit_test(test_the_banner_shows_whole_buildings_and_cuts_few_roofs),
        cmocka_unit_test(test_the_banner_has_its_words_and_its_size_in_any_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
