#include "support/testing.h"

#include "art/vehicle_art.h"
#include "studio.h"
#include "thorp/scene/far.h"
#include "thorp/sim/traffic.h"

#include <string.h>

static const struct look painted = {.depth = DEPTH_24BIT, .light = SHOW_DAY};

/* Sends a vehicle of that kind from the first town's square to a point east of it. */
static struct vehicle *send_out(struct world *world, enum vehicle_kind kind)
{
    struct district *town = studio_town(world);
    struct vehicle *vehicle = &town->fleet.vehicles[vehicle_rules[kind].medium];
    *vehicle = (struct vehicle){
        .id = id_make(THING_VEHICLE, town->index, 1),
        .kind = kind,
        .plot = PLOT_SQUARE,
        .trip = {.kind = TRIP_OUTING,
                 .to = town->index,
                 .passage = NO_SLOT,
                 .far = point_offset(rect_centre(studio_plan(world)->square), 60, 0),
                 .leg_ticks = 400,
                 .stay_ticks = 50}};
    return vehicle;
}

static void test_each_flier_shows_in_every_look_and_from_afar(void **state)
{
    struct world *world = *state;
    const struct look looks[] = {painted, {.depth = DEPTH_256, .ascii = true}, {0}};
    world->tick = 100;
    for (int32_t i = 0; i < COUNT_OF(looks); i++) {
        struct album album = {0};
        studio_town(world)->fleet = (struct fleet){0};
        studio_add_new_picture(&album, world, looks[i], studio_whole_map(world));
        for (enum vehicle_kind kind = VEHICLE_BALLOON; kind <= VEHICLE_AIRSHIP; kind++) {
            send_out(world, kind);
            studio_add_new_picture(&album, world, looks[i], studio_whole_map(world));
        }
    }
    struct grid grid = studio_draw_from_afar(world, (struct look){0}, 100, 30);
    const struct sighted_vehicle sighted = vehicle_sight(world, studio_town(world), MEDIUM_AIR);
    const struct point aloft = point_offset(sighted.at, 0, -sighted.height_rows);
    assert_int_equal(grid_at(&grid, far_to_grid(world->land, grid_bounds(&grid), aloft))->glyph,
                     U'●');
    grid_release(&grid);
}

static void test_a_vehicle_comes_to_rest_before_it_turns_round(void **state)
{
    struct world *world = *state;
    struct vehicle *airship = send_out(world, VEHICLE_AIRSHIP);
    airship->trips = 1;
    world->tick = trip_ends(&airship->trip) + 1;
    assert_int_equal(vehicle_sight(world, studio_town(world), MEDIUM_AIR).facing, -1);
    world->tick += 200;
    assert_int_equal(vehicle_sight(world, studio_town(world), MEDIUM_AIR).facing, 1);
}

static void check_sprite(const struct sprite *sprite, int32_t widest, bool is_lines)
{
    assert_non_null(sprite->glyphs[0]);
    const struct rect area = sprite_area(sprite, (struct point){0, 0});
    assert_in_range(area.width, 1, widest);
    for (int32_t row = 0; row < area.height; row++) {
        assert_int_equal(strlen(sprite->roles[row]), area.width);
        for (int32_t column = 0; column < area.width; column++) {
            const uint8_t letter = (uint8_t)sprite->roles[row][column];
            assert_true(letter == ' ' || vehicle_legend.roles[letter] != ROLE_NONE ||
                        letter == LIVERY_LETTER || letter == CARGO_LETTER ||
                        letter == WINDOW_LETTER);
            assert_in_range(sprite->glyphs[row][column], ' ', is_lines ? '~' : UINT16_MAX);
        }
    }
}

static void test_every_vehicle_has_art_that_fits_and_a_twin_in_seven_bits(void **state)
{
    (void)state;
    static const int32_t widest[MEDIUM_COUNT] = {
        [MEDIUM_ROAD] = 13, [MEDIUM_WATER] = 13, [MEDIUM_RAIL] = 9, [MEDIUM_AIR] = 17};
    for (enum vehicle_kind kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        const struct vehicle_part_art *parts = vehicle_arts[kind].parts;
        for (int32_t i = 0; i < VEHICLE_PARTS && (i == 0 || parts[i].frames[0].glyphs[0]); i++) {
            check_sprite(&parts[i].lines, widest[vehicle_rules[kind].medium], true);
            for (int32_t frame = 0;
                 frame < VEHICLE_FRAMES && (frame == 0 || parts[i].frames[frame].glyphs[0]);
                 frame++)
                check_sprite(&parts[i].frames[frame], widest[vehicle_rules[kind].medium], false);
        }
    }
    for (enum good good = 0; good < GOOD_COUNT; good++)
        assert_int_not_equal(cargo_roles[good], ROLE_NONE);
}

static void assert_changed(struct grid *before, const struct world *world)
{
    struct grid after = studio_draw_from_afar(world, painted, before->width, before->height);
    assert_true(studio_count_changes(before, &after) > 0);
    grid_release(before);
    *before = after;
}

static void test_each_great_work_and_town_shows_from_afar_at_each_scale(void **state)
{
    struct world *world = *state;
    struct district *town = studio_town(world);
    for (int32_t columns = 24; columns <= 128; columns *= 2) {
        town->works[0] = (struct work){0};
        town->town.age = AGE_CAMP;
        struct grid grid = studio_draw_from_afar(world, painted, columns, columns * 3 / 10);
        for (enum work_kind kind = 0; kind < WORK_KIND_COUNT; kind++) {
            town->works[0] = (struct work){.id = 1,
                                           .kind = kind,
                                           .plot = studio_plan(world)->plot_count - 1,
                                           .stage = WORK_STAGES};
            assert_changed(&grid, world);
        }
        for (enum town_age age = AGE_HAMLET; age < AGE_COUNT && columns == 24; age++) {
            town->town.age = age;
            assert_changed(&grid, world);
        }
        grid_release(&grid);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        POSED(test_a_vehicle_comes_to_rest_before_it_turns_round),
        POSED(test_each_flier_shows_in_every_look_and_from_afar),
        cmocka_unit_test(test_every_vehicle_has_art_that_fits_and_a_twin_in_seven_bits),
        POSED(test_each_great_work_and_town_shows_from_afar_at_each_scale),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
