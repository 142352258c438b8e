/* Great works, the launch, and the ways of each era. */
#include "studio.h"

#include "art/works/work_art.h"

#include "support/testing.h"
#include "thorp/base/glyph.h"

static const struct look day = {
    .depth = DEPTH_24BIT, .light = SHOW_DAY, .calm = true, .steadiness = STEADY_SKY};
static const struct look night = {.depth = DEPTH_24BIT, .light = SHOW_NIGHT};

static void assert_well_formed(const struct work_picture *picture, int32_t widest)
{
    const struct rect area = work_picture_area(picture, (struct point){0, 0});
    assert_in_range(area.width, 5, widest);
    for (int32_t row = 0; row < 2 * area.height; row++) {
        assert_int_equal(strlen(picture->pixels[row]), area.width);
        assert_int_equal(strlen(picture->lines[row / 2]), area.width);
        for (const char *letter = picture->pixels[row]; *letter; letter++)
            assert_true(*letter == ' ' || work_materials[(uint8_t)*letter].role != ROLE_NONE);
    }
    assert_true(area.height == PICTURE_ROWS || !picture->pixels[2 * (ptrdiff_t)area.height]);
}

static void test_every_picture_fits_its_plot(void **state)
{
    (void)state;
    for (enum work_kind kind = 0; kind < WORK_KIND_COUNT; kind++)
        assert_well_formed(&work_pictures[kind], work_rules[kind].width);
    assert_well_formed(&starship_picture, work_rules[WORK_LAUNCH_TOWER].width);
}

/* Stands a finished work on the first plot that is kept for one. */
static struct work *raise_work(struct world *world, enum work_kind kind)
{
    const struct plan *plan = studio_plan(world);
    int32_t plot = 0;
    while (plot < plan->plot_count && plan->plots[plot].purpose != PLOT_FOR_GREAT_WORK)
        plot++;
    assert_true(plot < plan->plot_count);
    struct work *work = &studio_town(world)->works[0];
    *work = (struct work){.id = 1, .kind = kind, .plot = plot, .stage = WORK_STAGES};
    return work;
}

/* The cells above a work's door, that far to each side and up. */
static struct rect above(const struct world *world, const struct work *work, int32_t columns,
                         int32_t rows)
{
    const struct point door = studio_plan(world)->plots[work->plot].door;
    return (struct rect){door.x - columns, door.y - rows, 2 * columns + 1, rows};
}

/* The cells that are different without the work. */
static int32_t cells_of(struct world *world, struct work *work, struct look look, struct rect cells)
{
    const struct work kept = *work;
    struct grid with = studio_draw(world, look, cells);
    *work = (struct work){0};
    struct grid without = studio_draw(world, look, cells);
    *work = kept;
    const int32_t count = studio_count_changes(&with, &without);
    for (int32_t i = 0; i < with.width * with.height && !look_has_blocks(&look); i++)
        assert_int_not_equal(glyph_to_ascii(with.cells[i].glyph), '?');
    grid_release(&with);
    grid_release(&without);
    return count;
}

static void test_each_work_rises_by_stages_and_falls_to_ruin_in_every_look(void **state)
{
    const struct look looks[] = {day, {.ascii = true, .calm = true, .light = SHOW_DAY}};
    for (int32_t i = 0; i < WORK_KIND_COUNT * COUNT_OF(looks); i++) {
        const struct look look = looks[i / WORK_KIND_COUNT];
        struct work *work = raise_work(*state, (enum work_kind)(i % WORK_KIND_COUNT));
        const struct rect cells = above(*state, work, 12, 18);
        const int32_t finished = cells_of(*state, work, look, cells);
        assert_in_range(finished, 35, 300);
        work->ruined = true;
        assert_in_range(cells_of(*state, work, look, cells), 20, finished + 10);
        work->ruined = false;
        for (work->stage = 0; work->stage < WORK_STAGES;) {
            struct grid before = studio_draw(*state, look, cells);
            work->stage++;
            struct grid after = studio_draw(*state, look, cells);
            assert_true(studio_count_changes(&before, &after) >= 10);
            grid_release(&before);
            grid_release(&after);
        }
    }
}

/* The cells that a work lights at night. With no colour, lamps light none. */
static int32_t lit_cells_of(struct world *world, enum work_kind kind)
{
    struct work *work = raise_work(world, kind);
    const struct rect cells = rect_grow(above(world, work, 45, 35), 0, 15);
    return cells_of(world, work, (struct look){.ascii = true, .light = SHOW_NIGHT}, cells) -
           cells_of(world, work, (struct look){.ascii = true, .light = SHOW_DAY}, cells);
}

static void test_the_beam_shines_only_at_night(void **state)
{
    assert_in_range(lit_cells_of(*state, WORK_LIGHTHOUSE), 30, 120);
    assert_true(abs32(lit_cells_of(*state, WORK_COLOSSUS)) < 10);
}

static void test_the_starship_waits_climbs_and_is_gone(void **state)
{
    struct world *world = *state;
    struct work *tower = raise_work(world, WORK_LAUNCH_TOWER);
    const struct rect pad = above(world, tower, 30, 14);
    const struct rect sky = {pad.x, pad.y - 30, pad.width, 29};
    world->tick = work_launch_tick(tower) - 100;
    const int32_t waiting = cells_of(world, tower, day, pad);
    assert_int_equal(cells_of(world, tower, day, sky), 0);
    world->round.launched = work_launch_tick(tower);
    world->tick = world->round.launched + 120;
    assert_true(cells_of(world, tower, day, sky) > 30);
    assert_true(cells_of(world, tower, day, pad) > waiting + 60);
    world->tick += 1000;
    assert_int_equal(cells_of(world, tower, day, sky), 0);
    assert_true(cells_of(world, tower, day, pad) < waiting - 20);
}

static void test_a_light_crosses_the_night_only_after_a_launch(void **state)
{
    struct world *world = *state;
    const struct point view = studio_plan(world)->view;
    const struct rect screen = {view.x - 40, view.y - 12, 80, 24};
    int32_t sightings = 0;
    for (world->tick = 2000; world->tick < 2900; world->tick += 60) {
        world->round.launched = TICK_NEVER;
        struct grid before = studio_draw(world, night, screen);
        world->round.launched = 0;
        struct grid after = studio_draw(world, night, screen);
        sightings += studio_count_changes(&before, &after) > 0;
        grid_release(&before);
        grid_release(&after);
    }
    assert_in_range(sightings, 1, 4);
}

static void test_a_towns_streets_change_with_the_era(void **state)
{
    struct world *world = *state;
    struct district *district = studio_town(world);
    district->town.age = AGE_TOWN;
    static const enum era eras[] = {ERA_TIMBER, ERA_STONE, ERA_STEAM, ERA_STARS, ERA_GREEN};
    colour_t papers[COUNT_OF(eras)];
    for (int32_t i = 0; i < COUNT_OF(eras); i++) {
        district->knowledge.era = eras[i];
        const struct point middle = rect_centre(studio_plan(world)->square);
        struct grid cell = studio_draw(world, day, (struct rect){middle.x, middle.y, 1, 1});
        papers[i] = cell.cells[0].paper;
        grid_release(&cell);
        for (int32_t j = 0; j < i; j++)
            assert_int_not_equal(papers[i], papers[j]);
    }
}

static void test_a_later_round_has_old_asphalt_in_its_streets(void **state)
{
    struct world *world = *state;
    studio_town(world)->town.age = AGE_TOWN;
    struct album album = {0};
    for (world->round.number = 1; world->round.number <= 2; world->round.number++)
        studio_add_new_picture(&album, world, day, studio_plan(world)->square);
}

static void test_a_railcar_runs_on_the_viaduct(void **state)
{
    struct world *world = *state;
    const struct work *viaduct = raise_work(world, WORK_VIADUCT);
    struct rect deck = above(world, viaduct, 21, 10);
    deck.height = 2;
    const struct look lively = {.depth = DEPTH_24BIT, .light = SHOW_DAY};
    struct album album = {0};
    for (world->tick = 36; world->tick < 60; world->tick += 6)
        studio_add_new_picture(&album, world, lively, deck);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_picture_fits_its_plot),
        POSED(test_each_work_rises_by_stages_and_falls_to_ruin_in_every_look),
        POSED(test_the_beam_shines_only_at_night),
        POSED(test_the_starship_waits_climbs_and_is_gone),
        POSED(test_a_light_crosses_the_night_only_after_a_launch),
        POSED(test_a_later_round_has_old_asphalt_in_its_streets),
        POSED(test_a_railcar_runs_on_the_viaduct),
        POSED(test_a_towns_streets_change_with_the_era),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
