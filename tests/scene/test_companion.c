#include "studio.h"

#include "support/testing.h"
#include "thorp/scene/companion.h"

static struct companion *stand_companion(struct world *world)
{
    const struct point at = studio_plan(world)->view;
    struct companion *companion = &studio_town(world)->companion;
    *companion = (struct companion){.id = COMPANION_ID, .name.seed = 1, .walk = {at, at, 0, 0}};
    for (enum companion_need need = 0; need < NEED_COUNT; need++)
        companion->met[need] = world->tick;
    return companion;
}

static void test_each_size_mood_and_habit_looks_different_in_plain_text(void **state)
{
    struct world *world = *state;
    struct companion *companion = stand_companion(world);
    const struct rect cells = rect_grow(scene_companion_area(world, companion->walk.to), 12, 8);
    const struct look look = {.ascii = true, .calm = true};
    struct album album = {0};
    companion->feeling_until = world->tick + 1;
    for (int32_t i = 0; i < SIZE_COUNT * MOOD_COUNT; i++) {
        companion->size = (enum companion_size)(i / MOOD_COUNT);
        companion->feeling = (enum companion_mood)(i % MOOD_COUNT);
        studio_add_new_picture(&album, world, look, cells);
    }
    companion->feeling_until = 0;
    companion->step = STEP_DOING;
    for (enum habit habit = HABIT_GRAZING; habit < HABIT_COUNT; habit++) {
        companion->habit = habit;
        if (habit != HABIT_DOUSING && habit != HABIT_SPRAWLING) /* as watering, and as sleeping */
            studio_add_new_picture(&album, world, look, cells);
    }
}

static void test_it_is_larger_than_a_person_and_than_it_was(void **state)
{
    struct world *world = *state;
    struct companion *companion = stand_companion(world);
    struct rect smaller = scene_figure_area(companion->walk.to);
    for (enum companion_size size = 0; size < SIZE_COUNT; size++) {
        companion->size = size;
        const struct rect area = scene_companion_area(world, companion->walk.to);
        assert_true(area.width > smaller.width && area.height > smaller.height);
        smaller = area;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        POSED(test_each_size_mood_and_habit_looks_different_in_plain_text),
        POSED(test_it_is_larger_than_a_person_and_than_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
