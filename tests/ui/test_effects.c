#include "support/testing.h"

#include "effects/effects.h"
#include "thorp/sim/command.h"
#include "thorp/sim/query.h"

#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 80, ROWS = 24, START_MS = 50000 };

/* Effects over a blank screen, so that all that shows is theirs. */
struct stage {
    struct world *world;
    struct effects *effects;
    struct look look;
    struct scene *scene;
    struct grid grid;
    struct view view;
};

static int set_up(void **state)
{
    struct stage *stage = calloc(1, sizeof *stage);
    stage->world = world_create(2, MAP_GLADE);
    stage->effects = effects_create();
    stage->scene = scene_create();
    stage->look = (struct look){.depth = DEPTH_256, .light = SHOW_DAY};
    stage->view.area = (struct rect){0, 0, COLUMNS, ROWS};
    *state = stage;
    return 0;
}

static int tear_down(void **state)
{
    struct stage *stage = *state;
    grid_release(&stage->grid);
    effects_free(stage->effects);
    scene_free(stage->scene);
    world_free(stage->world);
    free(stage);
    return 0;
}

static void centre_on(struct stage *stage, struct point at)
{
    stage->view.origin = point_offset(at, -COLUMNS / 2, -ROWS / 2);
}

/* What one frame put on the screen. */
struct picture {
    int32_t cells;
    struct point middle; /* of those, in the world */
    char text[ROWS * COLUMNS + 1];
};

static struct picture draw(struct stage *stage, int64_t age_ms)
{
    struct palette palette = {0};
    palette_update(&palette, &stage->look, stage->world->tick, WEATHER_CLEAR);
    grid_reset(&stage->grid, COLUMNS, ROWS);
    const struct canvas canvas = {.grid = &stage->grid, .view = stage->view, .palette = &palette};
    effects_draw(stage->effects, stage->scene, &canvas, stage->world, START_MS + age_ms);

    struct picture picture = {0};
    struct point sum = {0};
    for (int32_t i = 0; i < ROWS * COLUMNS; i++) {
        const uint32_t glyph = stage->grid.cells[i].glyph;
        picture.text[i] = (char)(glyph < 0x80 ? glyph : '?');
        if (glyph != ' ') {
            picture.cells++;
            sum = point_offset(sum, i % COLUMNS, i / COLUMNS);
        }
    }
    if (picture.cells > 0)
        picture.middle = view_to_world(
            stage->view, (struct point){sum.x / picture.cells, sum.y / picture.cells});
    return picture;
}

/* Asks for frames as the loop would. Returns how long they went on, having checked that nothing
 * is left on the screen. */
static int64_t play_out(struct stage *stage)
{
    int64_t now_ms = START_MS;
    for (int64_t next_ms;
         (next_ms = effects_next_frame_ms(stage->effects, now_ms)) != UI_NO_FRAME;) {
        assert_in_range(next_ms, now_ms + 1, START_MS + 5000);
        now_ms = next_ms;
        draw(stage, now_ms - START_MS);
    }
    assert_int_equal(draw(stage, now_ms - START_MS).cells, 0);
    return now_ms - START_MS;
}

static bool is_hidden(struct stage *stage, thing_id id, int64_t age_ms)
{
    const struct touches touches = effects_touches(stage->effects, START_MS + age_ms);
    for (int32_t i = 0; i < touches.hidden_count; i++) {
        if (touches.hidden[i] == id)
            return true;
    }
    return false;
}

static const struct tree *grown_tree(const struct stage *stage, int32_t skip)
{
    const struct tree *trees = stage->world->districts[0].trees;
    for (int32_t slot = 0; slot < TREE_SLOTS; slot++) {
        if (tree_look(&trees[slot], slot, stage->world->tick) == LOOK_GROWN && skip-- == 0)
            return &trees[slot];
    }
    fail();
    return NULL;
}

/* Waits for a creature of that kind to be in full view, and startles it. */
static struct creature startle(struct stage *stage, enum creature_kind kind)
{
    for (;; world_advance(stage->world, 7)) {
        assert_true(stage->world->tick < YEAR_TICKS);
        const int32_t time_of_day = look_time_of_day(&stage->look, stage->world->tick);
        int32_t count = 0;
        struct creature *all =
            wildlife_list(stage->world, time_of_day, WILDLIFE_EVERYWHERE, &count);
        struct creature chosen = {0};
        for (int32_t i = 0; i < count; i++) {
            if (all[i].kind == kind && all[i].pose != POSE_FAINT &&
                !effects_has_fled(stage->effects, all[i].id))
                chosen = all[i];
        }
        free(all);
        if (chosen.id != ID_NONE) {
            centre_on(stage, chosen.at);
            effects_startle(stage->effects, stage->world, time_of_day, &chosen, START_MS);
            return chosen;
        }
    }
}

static void test_a_tree_takes_three_blows_each_with_a_floating_chop(void **state)
{
    struct stage *stage = *state;
    const struct tree *tree = grown_tree(stage, 0);
    centre_on(stage, tree->at);
    assert_int_equal(effects_strike(stage->effects, stage->world, tree->id, START_MS), 1);
    const struct picture early = draw(stage, 0);
    const struct picture late = draw(stage, 700);
    assert_non_null(strstr(late.text, "CHOP!"));
    assert_true(strstr(early.text, "CHOP!") - early.text >=
                strstr(late.text, "CHOP!") - late.text + COLUMNS);

    assert_int_equal(effects_strike(stage->effects, stage->world, tree->id, START_MS), 2);
    assert_int_equal(effects_strike(stage->effects, stage->world, tree->id, START_MS),
                     BLOWS_TO_FELL);
    assert_int_equal(
        effects_strike(stage->effects, stage->world, grown_tree(stage, 1)->id, START_MS), 1);
    assert_int_equal(effects_strike(stage->effects, stage->world, ID_NONE, START_MS), 0);
}

static void test_a_felled_tree_tilts_fades_and_gives_wood(void **state)
{
    struct stage *stage = *state;
    const struct tree tree = *grown_tree(stage, 0);
    centre_on(stage, tree.at);
    effects_strike(stage->effects, stage->world, tree.id, 0);
    assert_true(
        command_apply(stage->world, &(struct command){.kind = COMMAND_CHOP, .at = tree.at}));
    effects_fell(stage->effects, START_MS);

    assert_true(draw(stage, 550).middle.x > draw(stage, 0).middle.x);
    const struct picture faded = draw(stage, 1500);
    assert_non_null(strstr(faded.text, "+1 wood"));
    assert_int_equal(faded.cells, strlen("+1wood"));
    play_out(stage);
}

static void test_twelve_petals_rise_fall_and_fade(void **state)
{
    struct stage *stage = *state;
    const struct point flower = {40, 12};
    effects_burst(stage->effects, flower, START_MS);
    assert_int_equal(draw(stage, 1200).cells, PETAL_COUNT);
    assert_true(draw(stage, 400).middle.y < flower.y);
    assert_true(draw(stage, 1480).middle.y > draw(stage, 400).middle.y);
    assert_in_range(draw(stage, 1900).cells, 0, PETAL_COUNT - 1);
    play_out(stage);
}

static void test_butterflies_and_birds_leave_the_screen_and_never_come_back(void **state)
{
    struct stage *stage = *state;
    const enum creature_kind kinds[] = {CREATURE_BUTTERFLY, CREATURE_BIRD};
    for (int32_t i = 0; i < COUNT_OF(kinds); i++) {
        const struct creature creature = startle(stage, kinds[i]);
        assert_true(draw(stage, 0).cells > 0);
        assert_int_equal(draw(stage, play_out(stage) - 1).cells, 0);
        assert_true(is_hidden(stage, creature.id, 0));
        assert_true(is_hidden(stage, creature.id, 3600000));
        effects_clear(stage->effects);
        assert_false(is_hidden(stage, creature.id, 0));
    }
}

static void test_butterflies_bolt_every_way(void **state)
{
    struct stage *stage = *state;
    bool quarters[2][2] = {{false}};
    for (int32_t i = 0; i < 24; i++) {
        effects_clear(stage->effects);
        world_advance(stage->world, 200);
        const struct point from = startle(stage, CREATURE_BUTTERFLY).at;
        const struct point to = draw(stage, 500).middle;
        quarters[to.x > from.x][to.y > from.y] = true;
    }
    assert_true(quarters[0][0] && quarters[0][1] && quarters[1][0] && quarters[1][1]);
}

static void test_a_bee_loops_and_is_back_where_it_was(void **state)
{
    struct stage *stage = *state;
    const struct creature bee = startle(stage, CREATURE_BEE);
    assert_true(is_hidden(stage, bee.id, 0));
    assert_true(draw(stage, 400).middle.y < bee.at.y);
    const int64_t lasted_ms = play_out(stage);
    draw(stage, lasted_ms - 1);
    assert_int_equal(grid_at(&stage->grid, view_to_grid(stage->view, bee.at))->glyph,
                     bee.facing < 0 ? U'°' : U'•');
    assert_false(is_hidden(stage, bee.id, lasted_ms));
    assert_false(effects_has_fled(stage->effects, bee.id));
}

static void test_a_firefly_flares_and_stays(void **state)
{
    struct stage *stage = *state;
    stage->look.light = SHOW_NIGHT;
    const struct creature firefly = startle(stage, CREATURE_FIREFLY);
    assert_true(draw(stage, 300).cells >= 8);
    assert_false(is_hidden(stage, firefly.id, 300));
    play_out(stage);
}

static void test_a_villagers_words_stay_whole_in_every_corner(void **state)
{
    struct stage *stage = *state;
    const struct villager *villager = stage->world->districts[0].villagers;
    const struct point feet = villager_position(stage->world, villager);
    effects_greet(stage->effects, villager->id, "Good day.", START_MS);
    effects_greet(stage->effects, villager->id, "100% fine weather!", START_MS);
    for (int32_t corner = 0; corner < 4; corner++) {
        stage->view.origin =
            point_offset(feet, -(corner % 2) * (COLUMNS - 1), -(corner / 2) * (ROWS - 1));
        const struct picture picture = draw(stage, 100);
        assert_non_null(strstr(picture.text, "100% fine weather!"));
        assert_null(strstr(picture.text, "Good day."));
    }
    centre_on(stage, feet);
    assert_true(effects_touches(stage->effects, START_MS + 100).waving == villager->id);
    assert_true(effects_touches(stage->effects, START_MS + 3000).waving == ID_NONE);

    world_advance(stage->world, TICKS_PER_HOUR);
    assert_int_equal(draw(stage, 100).cells, 0);
}

static void test_a_house_is_lit_for_a_while_at_the_cost_of_one_frame(void **state)
{
    struct stage *stage = *state;
    const thing_id house = id_make(THING_BUILDING, 0, 7);
    effects_light(stage->effects, house, START_MS);
    const int64_t out_ms = effects_next_frame_ms(stage->effects, START_MS);
    assert_int_equal(effects_touches(stage->effects, out_ms - 1).lit_building, house);
    assert_int_equal(effects_touches(stage->effects, out_ms).lit_building, ID_NONE);
    assert_int_equal(effects_next_frame_ms(stage->effects, out_ms), UI_NO_FRAME);
}

static void test_calm_keeps_petals_splashes_and_drizzle_still(void **state)
{
    struct stage *stage = *state;
    const struct point lake = stage->world->land->plans[0].lake;
    centre_on(stage, lake);
    for (int32_t kind = 0; kind < 3; kind++) {
        effects_clear(stage->effects);
        if (kind == 0)
            effects_burst(stage->effects, lake, START_MS);
        else
            (kind == 1 ? effects_splash : effects_drizzle)(stage->effects, lake, START_MS);
        stage->look.calm = false;
        assert_string_not_equal(draw(stage, 200).text, draw(stage, 700).text);
        stage->look.calm = true;
        assert_string_equal(draw(stage, 200).text, draw(stage, 700).text);
        assert_in_range(draw(stage, 200).cells, 1, 3);
        play_out(stage);
    }
}

static void test_a_flood_of_touches_still_ends(void **state)
{
    struct stage *stage = *state;
    for (int32_t i = 0; i < 500; i++) {
        const struct creature bird = {
            .id = id_make(THING_SCENERY + CREATURE_BIRD, 0, i), .kind = CREATURE_BIRD, .facing = 1};
        effects_startle(stage->effects, stage->world, 0, &bird, START_MS);
        effects_splash(stage->effects, (struct point){i - 250, i % ROWS}, START_MS);
        assert_true(is_hidden(stage, bird.id, 0));
    }
    assert_true(play_out(stage) > 0);
}

#define STAGED(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        STAGED(test_a_tree_takes_three_blows_each_with_a_floating_chop),
        STAGED(test_a_felled_tree_tilts_fades_and_gives_wood),
        STAGED(test_twelve_petals_rise_fall_and_fade),
        STAGED(test_butterflies_and_birds_leave_the_screen_and_never_come_back),
        STAGED(test_butterflies_bolt_every_way),
        STAGED(test_a_bee_loops_and_is_back_where_it_was),
        STAGED(test_a_firefly_flares_and_stays),
        STAGED(test_a_villagers_words_stay_whole_in_every_corner),
        STAGED(test_a_house_is_lit_for_a_while_at_the_cost_of_one_frame),
        STAGED(test_calm_keeps_petals_splashes_and_drizzle_still),
        STAGED(test_a_flood_of_touches_still_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
