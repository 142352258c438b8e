#include "support/testing.h"

#include "term/output/pacing.h"
#include "thorp/base/arithmetic.h"

enum { RUN_MS = 20000, MOST_ANSWERS = 4096 };

struct link {
    int64_t bytes_per_second, round_trip_ms;
};

struct traffic {
    int64_t frame_bytes, frame_ms;
};

struct outcome {
    int32_t drawn, dropped, answers;
    bool slow;
    int64_t longest_queue_ms; /* that any frame waited behind others */
};

static void add_frame(struct outbox *outbox, int64_t bytes)
{
    outbox->total += bytes;
}

static struct outcome simulate(struct link link, struct traffic traffic)
{
    struct pacing pacing = {0};
    struct outbox outbox = {0};
    struct outcome outcome = {0};
    int64_t answer_ms[MOST_ANSWERS] = {link.round_trip_ms};
    int32_t asked = 1;
    int64_t busy_until_us = 0;
    pacing_mark(&pacing, &outbox, 0);
    for (int64_t now_ms = 0; now_ms < RUN_MS; now_ms++) {
        for (; outcome.answers < asked && answer_ms[outcome.answers] <= now_ms; outcome.answers++)
            pacing_answered(&pacing, now_ms);
        if (now_ms % traffic.frame_ms != 0 || !pacing.answers)
            continue;
        if (!pacing_allows_frame(&pacing, &outbox)) {
            outcome.dropped++;
            continue;
        }
        outcome.drawn++;
        outcome.longest_queue_ms = max64(outcome.longest_queue_ms, busy_until_us / 1000 - now_ms);
        busy_until_us = max64(busy_until_us, now_ms * 1000) +
                        traffic.frame_bytes * 1000000 / link.bytes_per_second;
        add_frame(&outbox, traffic.frame_bytes);
        const int32_t markers = pacing.marker_count;
        pacing_mark_if_due(&pacing, &outbox, now_ms);
        if (pacing.marker_count > markers)
            answer_ms[asked++] = busy_until_us / 1000 + link.round_trip_ms;
    }
    outcome.slow = pacing.slow;
    outbox_release(&outbox);
    return outcome;
}

static const struct link local = {.bytes_per_second = 20000000, .round_trip_ms = 1};
static const struct link modem = {.bytes_per_second = 7000, .round_trip_ms = 200};
static const struct traffic idling = {.frame_bytes = 1200, .frame_ms = 200};
static const struct traffic fishing = {.frame_bytes = 60, .frame_ms = 16};
static const struct traffic panning = {.frame_bytes = 12000, .frame_ms = 40};

static void test_idling_on_a_fast_link_wakes_less_than_once_in_two_seconds(void **state)
{
    (void)state;
    const struct outcome outcome = simulate(local, idling);
    assert_int_equal(outcome.dropped, 0);
    assert_in_range(outcome.answers, 2, RUN_MS / 2000);
}

static void test_a_link_is_slow_by_its_rate_and_not_by_its_distance(void **state)
{
    (void)state;
    const struct link distant = {.bytes_per_second = 1000000, .round_trip_ms = 700};
    assert_true(simulate(modem, panning).slow);
    assert_false(simulate(local, panning).slow);
    assert_false(simulate(distant, panning).slow);
}

static void test_a_fast_link_drops_nothing(void **state)
{
    (void)state;
    assert_int_equal(simulate(local, panning).dropped, 0);
}

static void test_a_slow_link_drops_frames_and_queues_none(void **state)
{
    (void)state;
    const struct outcome outcome = simulate(modem, panning);
    assert_true(outcome.dropped > 10 * outcome.drawn);
    assert_true(outcome.drawn >= 10);
    assert_int_equal(outcome.longest_queue_ms, 0);
}

static void test_a_slow_link_carries_small_frames_smoothly(void **state)
{
    (void)state;
    assert_int_equal(simulate(modem, fishing).dropped, 0);
    const struct outcome too_much = simulate(modem, (struct traffic){300, 16});
    assert_true(too_much.longest_queue_ms < 300);
    assert_true(too_much.drawn * INT64_C(300) > modem.bytes_per_second * (RUN_MS / 1000) * 2 / 3);
}

static void test_a_terminal_that_never_answers_is_not_waited_for(void **state)
{
    (void)state;
    struct pacing pacing = {0};
    struct outbox outbox = {0};
    pacing_mark(&pacing, &outbox, 0);
    add_frame(&outbox, 1000000);
    pacing_mark_if_due(&pacing, &outbox, 1);
    assert_int_equal(pacing.marker_count, 1);
    assert_true(pacing_allows_frame(&pacing, &outbox));
    outbox_release(&outbox);
}

static void test_a_lost_answer_does_not_freeze_the_picture(void **state)
{
    (void)state;
    struct pacing pacing = {0};
    struct outbox outbox = {0};
    pacing_mark(&pacing, &outbox, 0);
    pacing_answered(&pacing, 200);
    add_frame(&outbox, 6000);
    pacing_mark_if_due(&pacing, &outbox, 1000);
    assert_false(pacing_allows_frame(&pacing, &outbox));
    assert_in_range(pacing_deadline_ms(&pacing, &outbox), 3000, 10000);
    pacing_forget(&pacing);
    assert_true(pacing_allows_frame(&pacing, &outbox));
    outbox_release(&outbox);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_idling_on_a_fast_link_wakes_less_than_once_in_two_seconds),
        cmocka_unit_test(test_a_link_is_slow_by_its_rate_and_not_by_its_distance),
        cmocka_unit_test(test_a_fast_link_drops_nothing),
        cmocka_unit_test(test_a_slow_link_drops_frames_and_queues_none),
        cmocka_unit_test(test_a_slow_link_carries_small_frames_smoothly),
        cmocka_unit_test(test_a_terminal_that_never_answers_is_not_waited_for),
        cmocka_unit_test(test_a_lost_answer_does_not_freeze_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
