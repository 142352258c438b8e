#include "support/testing.h"

#include "thorp/cli/time_lapse.h"

static const struct record firsts[] = {
    {.tick = 5000, .kind = RECORD_BUILT},
    {.tick = 90000, .kind = RECORD_DISCOVERY},
    {.tick = 89998, .kind = RECORD_ERA_BEGAN},
};

static void test_a_replay_lingers_on_each_first_and_hurries_between(void **state)
{
    (void)state;
    const struct time_lapse lapse = {firsts, COUNT_OF(firsts), .cruising = 20000, .lingering = 1};
    int32_t frames = 0;
    int32_t shown[COUNT_OF(firsts)] = {0};
    for (tick_t tick = 0; tick < 200000; tick = time_lapse_next(&lapse, tick), frames++) {
        for (int32_t i = 0; i < COUNT_OF(firsts); i++)
            shown[i] += tick >= firsts[i].tick - 1 && tick < firsts[i].tick + 5;
    }
    for (int32_t i = 0; i < COUNT_OF(firsts); i++)
        assert_int_equal(shown[i], 6);
    assert_in_range(frames, 30, 40);
}

static void test_of_two_firsts_at_once_the_greater_is_told(void **state)
{
    (void)state;
    const struct time_lapse lapse = {firsts, COUNT_OF(firsts), .cruising = 100, .lingering = 1};
    assert_ptr_equal(time_lapse_first_at(&lapse, 90000), &firsts[2]);
    assert_ptr_equal(time_lapse_first_at(&lapse, 5000), &firsts[0]);
    assert_null(time_lapse_first_at(&lapse, 6000));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_replay_lingers_on_each_first_and_hurries_between),
        cmocka_unit_test(test_of_two_firsts_at_once_the_greater_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
