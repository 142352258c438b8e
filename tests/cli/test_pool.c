#include "support/testing.h"

#include "thorp/cli/pool.h"
#include "thorp/sim/snapshot.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <time.h>

enum { JOBS = 100, FEW_JOBS = 4, ROUNDS = 300, PATIENCE_SECONDS = 60 };

struct tally_of_jobs {
    int32_t runs[JOBS];
    pthread_t caller;
    atomic_int helped;
};

static void count_job(void *context, int32_t index)
{
    struct tally_of_jobs *tally = context;
    tally->runs[index]++;
    if (!pthread_equal(pthread_self(), tally->caller))
        tally->helped++;
}

static void test_each_job_runs_once_a_round(void **state)
{
    (void)state;
    for (int32_t threads = 1; threads <= POOL_MOST_THREADS; threads += 3) {
        struct pool *pool = pool_create(threads);
        struct tally_of_jobs tally = {.caller = pthread_self()};
        int32_t expected[JOBS] = {0};
        for (int32_t round = 0; round < ROUNDS; round++) {
            const int32_t count = round * 37 % (JOBS + 1);
            pool->run(pool, count_job, &tally, count);
            for (int32_t job = 0; job < count; job++)
                expected[job]++;
            assert_memory_equal(tally.runs, expected, sizeof expected);
            if (round % 50 == 0)
                pool_stop_workers(pool);
        }
        pool_free(pool);
    }
}

static void count_job_and_yield(void *context, int32_t index)
{
    count_job(context, index);
    sched_yield();
}

static void assert_is_helped_with(struct pool *pool, int32_t jobs)
{
    struct tally_of_jobs tally = {.caller = pthread_self()};
    for (const time_t end = time(NULL) + PATIENCE_SECONDS; !tally.helped && time(NULL) < end;)
        pool->run(pool, count_job_and_yield, &tally, jobs);
    assert_int_not_equal(tally.helped, 0);
}

static void test_only_long_spans_of_several_districts_are_shared(void **state)
{
    (void)state;
    struct pool *pool = pool_create(2);
    struct tally_of_jobs tally = {.caller = pthread_self()};
    for (int32_t round = 0; round < ROUNDS; round++)
        pool->run(pool, count_job_and_yield, &tally, 1);
    for (int32_t round = 0; round < 50; round++)
        pool->run(pool, count_job_and_yield, &tally, FEW_JOBS);
    assert_int_equal(tally.helped, 0);

    assert_is_helped_with(pool, FEW_JOBS);
    pool_stop_workers(pool);
    assert_is_helped_with(pool, JOBS);

    for (int32_t round = 0; round < 20; round++) {
        pool_stop_workers(pool);
        pool->run(pool, count_job_and_yield, &tally, JOBS);
    }
    assert_int_equal(tally.helped, 0);
    pool_free(pool);
}

static void test_a_realm_is_the_same_on_any_number_of_threads(void **state)
{
    (void)state;
    const tick_t span = 20 * TICKS_PER_MINUTE;
    struct world *origin = world_create(7, MAP_REALM);
    struct world *alone = world_copy(origin);
    world_advance(alone, 2 * span);
    static const int32_t sizes[] = {1, 2, 3, POOL_MOST_THREADS};
    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        struct pool *pool = pool_create(sizes[i]);
        struct world *shared = world_copy(origin);
        world_advance_with(shared, span + i, pool);
        pool_stop_workers(pool);
        world_advance_with(shared, span - i, pool);
        assert_int_equal(world_hash(shared), world_hash(alone));
        world_free(shared);
        pool_free(pool);
    }
    world_free(alone);
    world_free(origin);
}

static void test_a_valley_is_the_same_on_two_threads(void **state)
{
    (void)state;
    struct pool *pool = pool_create(2);
    struct world *alone = world_create(7, MAP_VALLEY);
    struct world *shared = world_copy(alone);
    world_advance(alone, TICKS_PER_DAY);
    world_advance_with(shared, TICKS_PER_DAY, pool);
    assert_int_equal(world_hash(shared), world_hash(alone));
    world_free(shared);
    world_free(alone);
    pool_free(pool);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_each_job_runs_once_a_round),
        cmocka_unit_test(test_only_long_spans_of_several_districts_are_shared),
        cmocka_unit_test(test_a_realm_is_the_same_on_any_number_of_threads),
        cmocka_unit_test(test_a_valley_is_the_same_on_two_threads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
