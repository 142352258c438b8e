#include "support/testing.h"

#include "thorp/base/error.h"
#include "thorp/base/glyph.h"
#include "thorp/base/grid.h"
#include "thorp/base/text.h"

static void test_no_half_of_a_wide_glyph_is_left(void **state)
{
    (void)state;
    struct grid grid = {0};
    grid_reset(&grid, 5, 1);
    assert_int_equal(grid_write(&grid, (struct point){0, 0}, 5, "村人村", (struct pen){0}), 4);
    assert_int_equal(grid.cells[1].glyph, GLYPH_CONTINUED);
    grid_put(&grid, (struct point){1, 0}, 'a', (struct pen){0});
    grid_put(&grid, (struct point){2, 0}, 'b', (struct pen){0});
    grid_write(&grid, (struct point){4, 0}, 9, "村", (struct pen){0});
    for (int32_t x = 0; x < 5; x++)
        assert_int_equal(grid.cells[x].glyph, " ab  "[x]);
    grid_release(&grid);
}

static void test_marks_join_their_letter_and_controls_never_show(void **state)
{
    (void)state;
    struct grid grid = {0};
    grid_reset(&grid, 3, 1);
    assert_int_equal(grid_write(&grid, (struct point){0, 0}, 3, "e\u0301\033x", (struct pen){0}),
                     3);
    assert_int_equal(grid.cells[0].marks[0], 0x301);
    assert_int_equal(grid.cells[1].glyph, '?');
    grid_release(&grid);
}

static void test_a_pen_can_keep_the_paper(void **state)
{
    (void)state;
    struct grid grid = {0};
    grid_reset(&grid, 2, 2);
    grid_fill(&grid, (struct rect){-5, -5, 20, 20}, '.', (struct pen){.paper = COLOUR_INDEXED(7)});
    grid_put(&grid, (struct point){1, 1}, 'x', (struct pen){.paper = COLOUR_KEEP});
    assert_int_equal(grid.cells[3].glyph, 'x');
    assert_int_equal(grid.cells[3].paper, COLOUR_INDEXED(7));
    grid_release(&grid);
}

static void test_laying_a_backdrop_wipes_just_what_was_drawn_in_its_area(void **state)
{
    (void)state;
    const struct rect area = {3, 1, 70, 2};
    struct grid grid = {0};
    struct grid backdrop = {0};
    grid_reset(&grid, 75, 4);
    grid_reset(&backdrop, area.width, area.height);
    grid_fill(&grid, grid_bounds(&grid), 'x', (struct pen){0});
    grid_lay(&grid, area, &backdrop);
    for (int32_t i = 0; i < grid.width * grid.height; i++) {
        const struct point at = {i % grid.width, i / grid.width};
        assert_int_equal(grid.cells[i].glyph, rect_contains(area, at) ? ' ' : 'x');
    }

    grid_fill(&backdrop, grid_bounds(&backdrop), '.', (struct pen){0});
    grid_put(&grid, (struct point){60, 2}, 'o', (struct pen){0});
    grid_lay(&grid, area, &backdrop);
    assert_int_equal(grid_at(&grid, (struct point){60, 2})->glyph, '.');
    assert_int_equal(grid_at(&grid, (struct point){61, 2})->glyph, ' ');
    grid_release(&grid);
    grid_release(&backdrop);
}

static void test_an_error_is_safe_to_print(void **state)
{
    (void)state;
    struct error error;
    error_write(&error, "no '%s'", "Þ\033[2J\n\xc2\x9b\xff");
    assert_string_equal(error.text, "no 'Þ?[2J?\?\?\?'");
    assert_true(text_is_printable("Ægir 村"));
    assert_false(text_is_printable("cut \xe6\x9d"));
}

static void test_glyphs_have_stand_ins(void **state)
{
    (void)state;
    assert_int_equal(glyph_to_ascii(U'≈'), '~');
    assert_int_equal(glyph_to_ascii('a'), 'a');
    assert_int_equal(glyph_to_ascii(U'村'), '?');
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_no_half_of_a_wide_glyph_is_left),
        cmocka_unit_test(test_marks_join_their_letter_and_controls_never_show),
        cmocka_unit_test(test_a_pen_can_keep_the_paper),
        cmocka_unit_test(test_laying_a_backdrop_wipes_just_what_was_drawn_in_its_area),
        cmocka_unit_test(test_an_error_is_safe_to_print),
        cmocka_unit_test(test_glyphs_have_stand_ins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
