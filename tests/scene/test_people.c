/* How villagers look, alone and in a crowd. */
#include "studio.h"

#include "support/testing.h"
#include "thorp/base/memory.h"

#include <string.h>

static const struct look looks[] = {
    {.depth = DEPTH_24BIT, .calm = true, .light = SHOW_DAY},
    {.depth = DEPTH_256, .calm = true, .light = SHOW_NIGHT},
    {.depth = DEPTH_256, .calm = true, .light = SHOW_DAY, .ascii = true},
    {.depth = DEPTH_24BIT, .calm = true, .light = SHOW_DAY, .transparent = true},
    {.depth = DEPTH_8, .calm = true, .light = SHOW_DAY},
    {.calm = true, .light = SHOW_DAY},
    {.calm = true, .light = SHOW_DAY, .ascii = true},
};

static const struct look *const painted = &looks[0];

static struct point middle_of(const struct world *world)
{
    return rect_centre(studio_plan(world)->square);
}

static struct rect around(struct point at)
{
    return rect_grow((struct rect){at.x, at.y, 1, 1}, 12, 5);
}

/* A frame of the cells around the square, and the scene that drew it. */
struct frame {
    struct scene *scene;
    struct grid grid;
    struct view view;
};

static struct frame draw(const struct world *world, const struct touches *touches)
{
    const struct rect cells = around(middle_of(world));
    struct frame frame = {.scene = scene_create()};
    grid_reset(&frame.grid, cells.width, cells.height);
    frame.view = (struct view){grid_bounds(&frame.grid), {cells.x, cells.y}};
    scene_draw(frame.scene, world, painted, frame.view, touches, &frame.grid);
    return frame;
}

static void release(struct frame *frame)
{
    scene_free(frame->scene);
    grid_release(&frame->grid);
}

static struct cell cell_at(const struct world *world, const struct touches *touches,
                           struct point at)
{
    struct frame frame = draw(world, touches);
    const struct cell cell = *grid_at(&frame.grid, view_to_grid(frame.view, at));
    release(&frame);
    return cell;
}

static void test_each_task_and_load_can_be_told_in_every_look(void **state)
{
    static const enum state tasks[] = {STATE_IDLE,       STATE_CHOPPING,  STATE_FARMING,
                                       STATE_HARVESTING, STATE_FISHING,   STATE_RESTING,
                                       STATE_BUILDING,   STATE_EXPLORING, STATE_TRAVELLING};
    struct world *world = *state;
    const struct rect cells = around(middle_of(world));
    for (const struct look *look = looks; look < looks + COUNT_OF(looks); look++) {
        struct villager *villager = studio_add_man(world, 0, middle_of(world));
        struct album album = {0};
        for (int32_t i = 0; i < COUNT_OF(tasks); i++) {
            villager->state = tasks[i];
            studio_add_new_picture(&album, world, *look, cells);
        }
        villager->state = STATE_HAULING;
        for (villager->load = LOAD_WOOD; villager->load < LOAD_COUNT; villager->load++)
            studio_add_new_picture(&album, world, *look, cells);
    }
}

static void test_age_sex_and_trade_can_be_told(void **state)
{
    struct world *world = *state;
    const struct rect cells = around(middle_of(world));
    for (int32_t i = 0; i < 4; i++) { /* the looks that have colours enough */
        struct villager *villager = studio_add_man(world, 0, middle_of(world));
        struct album album = {0};
        for (enum trade trade = TRADE_NONE; trade < TRADE_COUNT; trade++) {
            memset(villager->practice, 0, sizeof villager->practice);
            villager->practice[trade] = 1;
            studio_add_new_picture(&album, world, looks[i], cells);
        }
        villager->name.seed = 2 + SEX_FEMALE;
        studio_add_new_picture(&album, world, looks[i], cells);
        villager->born = 0;
        studio_add_new_picture(&album, world, looks[i], cells);
        villager->born = -ELDER_TICKS;
        studio_add_new_picture(&album, world, looks[i], cells);
    }
}

static void test_no_two_towns_of_a_valley_wear_the_same_colour(void **state)
{
    (void)state;
    enum { WEARERS = 12 };
    struct world *world = world_create(4, MAP_VALLEY);
    colour_t tunics[DISTRICT_MAX][WEARERS];
    for (int32_t town = 0; town < world->land->district_count; town++) {
        const struct point at = rect_centre(world->land->plans[town].square);
        struct district *district = &world->districts[town];
        district->census.present = 1;
        memset(district->census.in_state, 0, sizeof district->census.in_state);
        for (int32_t i = 0; i < WEARERS; i++) {
            district->villagers[0] =
                (struct villager){.id = 1 + i,
                                  .born = -CHILDHOOD_TICKS,
                                  .walk = {point_offset(at, 0, 1), point_offset(at, 0, 1), 0, 0}};
            struct grid grid = studio_draw(world, *painted, (struct rect){at.x, at.y, 1, 1});
            tunics[town][i] = grid.cells[0].ink;
            grid_release(&grid);
            for (int32_t other = 0; other < town * WEARERS; other++)
                assert_int_not_equal(tunics[town][i], tunics[other / WEARERS][other % WEARERS]);
        }
    }
    world_free(world);
}

static void test_a_walker_strides(void **state)
{
    struct world *world = *state;
    const struct point from = point_offset(middle_of(world), -4, 0);
    struct villager *villager = studio_add_man(world, 0, from);
    villager->walk = walk_plan(world->land, from, point_offset(from, 8, 0), 0);
    int32_t changes = 0;
    uint32_t legs = 0;
    for (; world->tick < villager->walk.end; world->tick++) {
        const struct point feet = walk_position(world->land, &villager->walk, world->tick);
        const uint32_t glyph = cell_at(world, NULL, feet).glyph;
        changes += glyph != legs;
        legs = glyph;
    }
    assert_in_range(changes, 6, 30);
}

static void test_a_crowd_stands_apart_and_each_can_be_picked(void **state)
{
    struct world *world = *state;
    const struct point middle = middle_of(world);
    studio_add_man(world, 0, middle);
    studio_add_man(world, 1, middle)->born = -ELDER_TICKS;
    struct villager *child = studio_add_man(world, 2, middle);
    world->tick = 20; /* they have had time to step aside */
    child->born = 0;
    studio_expect(world, point_offset(middle, -5, -1), ROWS(" o   O   O  ", " ^  /|\\ /|\\|"));

    struct frame frame = draw(world, NULL);
    struct point feet = middle;
    scene_find_villager(frame.scene, child->id, &feet);
    assert_int_equal(feet.x, middle.x - 4);
    release(&frame);
}

static void cross_square(struct world *world, int32_t slot, tick_t start)
{
    const struct point from = point_offset(middle_of(world), -5, 0);
    studio_add_man(world, slot, from)->walk =
        walk_plan(world->land, from, point_offset(from, 10, 0), start);
}

static void test_those_who_walk_together_keep_to_lanes(void **state)
{
    struct world *world = *state;
    for (int32_t slot = 0; slot < 2; slot++)
        cross_square(world, slot, 0);
    world->tick = 3;
    struct frame frame = draw(world, NULL);
    struct point feet[2] = {0};
    for (int32_t slot = 0; slot < 2; slot++)
        scene_find_villager(frame.scene, studio_town(world)->villagers[slot].id, &feet[slot]);
    assert_int_equal(feet[1].x - feet[0].x, 2);
    release(&frame);
}

static void test_a_walker_close_behind_another_leaves_no_scraps(void **state)
{
    enum { SAME_LANE = 3 };
    struct world *world = *state;
    cross_square(world, SAME_LANE, 0);
    world->tick = 3;
    struct grid alone = studio_draw(world, *painted, around(middle_of(world)));
    cross_square(world, 0, 1);
    struct grid followed = studio_draw(world, *painted, around(middle_of(world)));
    assert_int_equal(studio_count_changes(&alone, &followed), 0);
    grid_release(&alone);
    grid_release(&followed);
}

static void test_no_hat_hides_a_sign(void **state)
{
    struct world *world = *state;
    studio_build(world, BUILDING_TAVERN);
    const struct point door = studio_plan(world)->plots[PLOT_FIRST_FREE].door;
    studio_add_man(world, 0, door);
    struct grid cell = studio_draw(world, *painted, (struct rect){door.x, door.y - 2, 1, 1});
    assert_int_equal(cell.cells[0].glyph, 'L');
    grid_release(&cell);
}

static void test_a_tree_hides_whoever_is_behind_it_and_not_one_in_front(void **state)
{
    struct world *world = *state;
    const struct point foot = point_offset(middle_of(world), 0, 1);
    const struct point crown = point_offset(foot, 0, -1);
    studio_town(world)->trees[0] = (struct tree){
        .id = 1, .since = -YEAR_TICKS, .at = foot, .status = TREE_GROWING, .shape = TREE_PINE};
    const struct cell leaves = cell_at(world, NULL, crown);
    studio_add_man(world, 0, crown);
    assert_int_equal(cell_at(world, NULL, crown).glyph, leaves.glyph);
    studio_add_man(world, 0, point_offset(foot, 0, 1));
    assert_int_not_equal(cell_at(world, NULL, crown).glyph, leaves.glyph);
}

static void test_the_named_and_the_players_own_are_marked(void **state)
{
    struct world *world = *state;
    const struct point above = point_offset(middle_of(world), 0, -3);
    struct villager *villager = studio_add_man(world, 0, middle_of(world));
    const struct touches naming = {.named = {ID_NONE, villager->id}};
    const uint32_t unmarked = cell_at(world, NULL, above).glyph;
    assert_true(unmarked != U'▼' && unmarked != U'♦');
    assert_int_equal(cell_at(world, &naming, above).glyph, U'▼');
    villager->line = 1;
    villager->heads_line = true;
    world->lines = memory_allocate(1, sizeof *world->lines);
    world->lines[world->line_count++] = (struct line){.serial = 1, .owner = 1};
    assert_int_equal(cell_at(world, NULL, above).glyph, unmarked); /* he is a visitor's */
    world->lines[0].owner = PLAYER_OWNER;
    assert_int_equal(cell_at(world, NULL, above).glyph, U'♦');

    villager->state = STATE_IN_HOUSE;
    studio_town(world)->census.in_state[STATE_IN_HOUSE] = 1;
    assert_int_equal(cell_at(world, &naming, point_offset(above, 0, 1)).glyph, U'▼');
}

static void test_a_face_is_outlined_only_against_a_colour_like_its_own(void **state)
{
    struct world *world = *state;
    const struct point face = middle_of(world);
    struct villager *villager = studio_add_man(world, 0, point_offset(face, 0, 1));
    int32_t outlined = 0;
    for (villager->name.family = 1; villager->name.family <= 30; villager->name.family++) {
        villager->name.seed = SEX_FEMALE; /* she has no arm there to cover the outline */
        outlined += cell_at(world, NULL, point_offset(face, 1, 0)).glyph == U'▏';
    }
    assert_in_range(outlined, 5, 25);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        POSED(test_each_task_and_load_can_be_told_in_every_look),
        POSED(test_age_sex_and_trade_can_be_told),
        cmocka_unit_test(test_no_two_towns_of_a_valley_wear_the_same_colour),
        POSED(test_a_walker_strides),
        POSED(test_a_crowd_stands_apart_and_each_can_be_picked),
        POSED(test_those_who_walk_together_keep_to_lanes),
        POSED(test_a_walker_close_behind_another_leaves_no_scraps),
        POSED(test_no_hat_hides_a_sign),
        POSED(test_a_tree_hides_whoever_is_behind_it_and_not_one_in_front),
        POSED(test_the_named_and_the_players_own_are_marked),
        POSED(test_a_face_is_outlined_only_against_a_colour_like_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
