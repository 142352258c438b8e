#include "support/testing.h"

#include "steevie/steevie.h"
#include "thorp/wildlife/wildlife.h"

enum { COLUMNS = 80, ROWS = 24 };

static const struct point home = {76, 23};
static const struct point cursor = {30, 8};

/* What shows of him, which is whatever has his colours. */
struct likeness {
    struct point middle;
    int32_t columns;
    struct cell eye;
};

static struct likeness draw(const struct steevie *steevie, enum light_choice light)
{
    struct palette palette = {0};
    palette_update(&palette, &(struct look){.depth = DEPTH_24BIT, .light = light}, 0,
                   WEATHER_CLEAR);
    struct grid grid = {0};
    grid_reset(&grid, COLUMNS, ROWS);
    steevie_draw(steevie, &palette, &grid);
    struct likeness likeness = {0};
    for (int32_t i = 0; i < COLUMNS * ROWS; i++) {
        const colour_t ink = grid.cells[i].ink;
        if (ink != palette_pen(&palette, ROLE_STEEVIE).ink &&
            ink != palette_pen(&palette, ROLE_PANEL_ACCENT).ink)
            continue;
        if (likeness.columns == 1)
            likeness.eye = grid.cells[i];
        if (likeness.columns++ == STEEVIE_COLUMNS / 2)
            likeness.middle = (struct point){i % COLUMNS, i / COLUMNS};
    }
    grid_release(&grid);
    return likeness;
}

struct journey {
    int64_t ended_ms;
    int32_t leftmost, widest;
};

/* Gives him the frames that he asks for. */
static struct journey settle(struct steevie *steevie, enum steevie_face face, int64_t now_ms)
{
    struct journey journey = {.leftmost = COLUMNS};
    for (int32_t frame = 0; now_ms != UI_NO_FRAME; frame++) {
        assert_true(frame < 1000);
        steevie_update(steevie, home, cursor, face, now_ms);
        const struct likeness likeness = draw(steevie, SHOW_DAY);
        journey.leftmost = min32(journey.leftmost, likeness.middle.x);
        journey.widest = max32(journey.widest, likeness.columns);
        journey.ended_ms = now_ms;
        assert_true(steevie_next_frame_ms(steevie) > now_ms);
        now_ms = steevie_next_frame_ms(steevie);
    }
    return journey;
}

static void test_at_home_he_asks_for_no_frames_and_sleeps_at_night(void **state)
{
    (void)state;
    struct steevie steevie = {0};
    assert_int_equal(settle(&steevie, FACE_HAPPY, 1000).ended_ms, 1000);
    assert_true(point_equal(draw(&steevie, SHOW_DAY).middle, home));
    assert_int_equal(draw(&steevie, SHOW_DAY).eye.glyph, 'o');
    assert_int_equal(draw(&steevie, SHOW_NIGHT).eye.glyph, '-');
}

static void test_he_springs_to_the_cursor_like_jelly_and_back(void **state)
{
    (void)state;
    struct steevie steevie = {0};
    steevie_toggle(&steevie, 1000);
    const struct journey out = settle(&steevie, FACE_HAPPY, 1000);
    assert_in_range(out.ended_ms - 1000, 300, 1500);
    assert_true(out.leftmost < cursor.x - 2);
    assert_true(out.widest > STEEVIE_COLUMNS);

    const struct likeness by_day = draw(&steevie, SHOW_DAY);
    assert_true(point_equal(by_day.middle, cursor));
    assert_int_equal(by_day.columns, STEEVIE_COLUMNS);
    assert_int_equal(by_day.eye.glyph, '^');
    assert_int_not_equal(by_day.eye.paper, draw(&steevie, SHOW_NIGHT).eye.paper);

    steevie_toggle(&steevie, 60000);
    assert_true(settle(&steevie, FACE_HAPPY, 60000).ended_ms > 60300);
    assert_true(point_equal(draw(&steevie, SHOW_DAY).middle, home));
}

static void test_dropped_frames_do_not_change_his_path(void **state)
{
    (void)state;
    struct steevie smooth = {0};
    steevie_toggle(&smooth, 0);
    steevie_update(&smooth, home, cursor, FACE_PLAIN, 0);
    struct steevie jerky = smooth;
    for (int64_t now_ms = 0; now_ms <= 300; now_ms += 5)
        steevie_update(&smooth, home, cursor, FACE_PLAIN, now_ms);
    steevie_update(&jerky, home, cursor, FACE_PLAIN, 300);
    assert_int_equal(smooth.across.place, jerky.across.place);
    assert_int_equal(smooth.down.place, jerky.down.place);
}

static void test_he_pulls_faces_at_what_he_meets(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_GLADE);
    const struct point lake = world->land->plans[0].lake;
    const struct point square = rect_centre(world->land->plans[0].square);
    assert_int_equal(steevie_face_for(world, ID_NONE, square), FACE_PLAIN);
    assert_int_equal(steevie_face_for(world, ID_NONE, lake), FACE_WET);
    assert_int_equal(steevie_face_for(world, fish_id(0, 0, 0), lake), FACE_HUNGRY);
    assert_int_equal(steevie_face_for(world, id_make(THING_SCENERY + CREATURE_BEE, 0, 1), square),
                     FACE_WARY);
    assert_int_equal(steevie_face_for(world, world->districts[0].villagers[0].id, square),
                     FACE_HAPPY);
    assert_int_equal(steevie_face_for(world, world->districts[0].buildings[PLOT_SQUARE].id, square),
                     FACE_COSY);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_at_home_he_asks_for_no_frames_and_sleeps_at_night),
        cmocka_unit_test(test_he_springs_to_the_cursor_like_jelly_and_back),
        cmocka_unit_test(test_dropped_frames_do_not_change_his_path),
        cmocka_unit_test(test_he_pulls_faces_at_what_he_meets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
