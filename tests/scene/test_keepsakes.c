/* Keepsakes, the signs of wishes, and the trees that outgrow the rest. */
#include "art/land/great_tree_art.h"
#include "art/town/keepsake_art.h"
#include "studio.h"
#include "support/testing.h"
#include "thorp/base/glyph.h"
#include "thorp/base/memory.h"

static const struct look colourful = {.depth = DEPTH_24BIT, .light = SHOW_DAY, .calm = true};

static struct point open_ground(const struct world *world)
{
    return studio_plan(world)->plots[PLOT_FIRST_FREE].door;
}

static void test_each_keepsake_has_a_picture_of_its_own_that_fits(void **state)
{
    struct world *world = *state;
    const struct point foot = open_ground(world);
    const struct rect area = keepsake_area(foot);
    struct album album = {0};
    studio_add_new_picture(&album, world, colourful, area);
    world->keepsakes = memory_allocate(1, sizeof *world->keepsakes);
    world->keepsake_count = 1;
    for (enum keepsake_kind kind = 0; kind < KEEPSAKE_KIND_COUNT; kind++) {
        const struct sprite *sprite = &keepsake_sprites[kind];
        *world->keepsakes = (struct keepsake){.kind = kind, .at = foot, .stands = true};
        studio_add_new_picture(&album, world, colourful, area);
        assert_int_equal(sprite_area(sprite, foot).width, KEEPSAKE_WIDTH);
        assert_in_range(sprite_rows(sprite), 1, KEEPSAKE_HEIGHT);
        struct grid plain = studio_draw(world, (struct look){.ascii = true}, area);
        for (int32_t cell = 0; cell < area.width * area.height; cell++) {
            const struct point at = {cell % area.width, cell / area.width};
            assert_int_not_equal(glyph_to_ascii(grid_at(&plain, at)->glyph), '?');
        }
        grid_release(&plain);
    }
}

static void test_an_open_wish_shows_over_its_place(void **state)
{
    struct world *world = *state;
    const struct point at = open_ground(world);
    world->wishes.open[1] = (struct wish){.id = id_make(THING_WISH, 0, 1), .at = at};
    studio_expect(world, point_offset(at, 2, -4), ROWS("(*)"));
}

static void test_each_great_tree_fills_its_extent_and_looks_unlike_the_rest(void **state)
{
    struct world *world = *state;
    struct tree *tree = &studio_town(world)->trees[SPOT_MAX];
    struct album album = {0};
    *tree = (struct tree){.since = -DAY_TICKS,
                          .at = open_ground(world),
                          .status = TREE_GROWING,
                          .stature = STATURE_ANCIENT};
    const struct rect view = tree_extent(tree);
    for (int32_t i = 0; i < TREE_SHAPE_COUNT * STATURE_COUNT; i++) {
        tree->shape = (enum tree_shape)(i / STATURE_COUNT);
        tree->stature = (enum stature)(i % STATURE_COUNT);
        studio_add_new_picture(&album, world, colourful, view);
        const struct great_tree_picture *picture =
            &great_tree_arts[tree->shape].pictures[tree->stature];
        for (int32_t row = 0; tree->stature != STATURE_COMMON && row < tree_extent(tree).height;
             row++) {
            int32_t width = 0;
            while (picture->rows[row][width])
                width++;
            assert_int_equal(width, tree_extent(tree).width);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        POSED(test_each_keepsake_has_a_picture_of_its_own_that_fits),
        POSED(test_an_open_wish_shows_over_its_place),
        POSED(test_each_great_tree_fills_its_extent_and_looks_unlike_the_rest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
