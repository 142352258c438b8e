#include "support/testing.h"

#include "thorp/base/arithmetic.h"
#include "thorp/base/span.h"

#include <string.h>

static void test_times_are_read_as_people_write_them(void **state)
{
    (void)state;
    static const struct {
        const char *text;
        tick_t ticks;
    } times[] = {
        {"90s", 450},           {"15m", 4500},   {"8h", 144000},  {"1.5h", 27000},
        {"1h30m", 27000},       {"3d", 1296000}, {"2w", 6048000}, {"1y", 157680000},
        {"500t", 500},          {"12", 60},      {"8H", 144000},  {" 2 Days\r\n", 864000},
        {"1 hr 5 mins", 19500}, {".5m", 150},    {"0", 0},        {"0.3s", 2},
        {"10y", SPAN_LONGEST},
    };
    for (int32_t i = 0; i < COUNT_OF(times); i++) {
        tick_t ticks = -1;
        assert_true(span_parse(times[i].text, &ticks, NULL));
        assert_int_equal(ticks, times[i].ticks);
    }
}

static void test_what_is_not_a_time_is_refused_with_the_reason(void **state)
{
    (void)state;
    static const char *const nonsense[] = {"",    "h",     "-5m", "5x", "1h30",
                                           "5ms", "1..5h", "1e3", "."};
    static const char *const too_long[] = {"10y1t", "11y", "99999999999999999999999999d"};
    tick_t ticks = 0;
    struct error error;
    for (int32_t i = 0; i < COUNT_OF(nonsense); i++) {
        assert_false(span_parse(nonsense[i], &ticks, &error));
        assert_non_null(strstr(error.text, "is not a time"));
    }
    for (int32_t i = 0; i < COUNT_OF(too_long); i++) {
        assert_false(span_parse(too_long[i], &ticks, &error));
        assert_non_null(strstr(error.text, "10 years"));
    }
}

static void test_a_span_is_told_in_its_two_largest_units(void **state)
{
    (void)state;
    assert_string_equal(span_describe(4).text, "a moment");
    assert_string_equal(span_describe(7).text, "1 second");
    assert_string_equal(span_describe(8 * TICKS_PER_HOUR + 20).text, "8 hours");
    assert_string_equal(span_describe(27 * TICKS_PER_HOUR + 900).text, "1 day 3 hours");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_times_are_read_as_people_write_them),
        cmocka_unit_test(test_what_is_not_a_time_is_refused_with_the_reason),
        cmocka_unit_test(test_a_span_is_told_in_its_two_largest_units),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
