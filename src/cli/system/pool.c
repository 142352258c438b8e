/* A round of work lasts under a millisecond, so waking a sleeping thread for each would eat most
 * of the gain. Threads therefore yield for a moment before they sleep. Each has the same share of
 * the districts every round, which keeps them in its cache, and helps the others when it is done,
 * so that a thread which the system holds up delays only the job that it is doing. */
#include "thorp/cli/pool.h"

#include "thread.h"

#include "thorp/base/memory.h"

#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    MOST_THREADS_BY_DEFAULT = 8,
    FEWEST_JOBS_A_THREAD = 2,
    MANY_JOBS = 16,
    LARGE_ROUNDS_BEFORE_WORKERS_START = 4,   /* of MANY_JOBS or more */
    SMALL_ROUNDS_BEFORE_WORKERS_START = 100, /* of fewer */
    YIELDS_BEFORE_SLEEP = 1000,
    CACHE_LINE = 64,
};

/* One thread, and its share of the round's jobs. */
struct worker {
    struct thread_pool *owner;
    pthread_t thread;
    int32_t first_job;
    atomic_int jobs_untaken;  /* below 0 once others have found none */
    char padding[CACHE_LINE]; /* from the next worker's counter */
};

struct thread_pool {
    struct pool pool; /* first, so that a pool can be cast to this */
    int32_t most_workers;
    int32_t size;          /* workers with a share of each round; the first is the caller */
    int32_t started;       /* of those, the ones with a thread */
    int32_t rounds_waited; /* that had work for more workers than `size` */
    void (*job)(void *context, int32_t index);
    void *context;
    atomic_int jobs_unfinished;
    atomic_uint rounds_begun, rounds_finished;
    atomic_bool stopping;
    pthread_mutex_t lock;
    pthread_cond_t counter_rose;
    struct worker workers[POOL_MOST_THREADS];
};

static void raise_counter(struct thread_pool *self, atomic_uint *counter)
{
    pthread_mutex_lock(&self->lock);
    ++*counter;
    pthread_cond_broadcast(&self->counter_rose);
    pthread_mutex_unlock(&self->lock);
}

static void await_counter(struct thread_pool *self, const atomic_uint *counter, unsigned old)
{
    for (int32_t yields = 0; yields < YIELDS_BEFORE_SLEEP; yields++) {
        if (*counter != old)
            return;
        sched_yield();
    }
    pthread_mutex_lock(&self->lock);
    while (*counter == old)
        pthread_cond_wait(&self->counter_rose, &self->lock);
    pthread_mutex_unlock(&self->lock);
}

/* The round cannot end while a job is taken and not counted, so what describes it holds still. */
static void work(struct thread_pool *self, const struct worker *own)
{
    int32_t done = 0;
    for (int32_t i = 0; i < self->size; i++) {
        struct worker *worker = &self->workers[(own - self->workers + i) % self->size];
        for (int32_t left; (left = worker->jobs_untaken--) > 0; done++)
            self->job(self->context, worker->first_job + left - 1);
    }
    if (done > 0 && atomic_fetch_sub(&self->jobs_unfinished, done) == done)
        raise_counter(self, &self->rounds_finished);
}

static void *worker_main(void *argument)
{
    const struct worker *worker = argument;
    struct thread_pool *self = worker->owner;
    for (;;) {
        const unsigned round = self->rounds_begun;
        if (self->stopping)
            return NULL;
        work(self, worker);
        await_counter(self, &self->rounds_begun, round);
    }
}

/* If the system refuses a thread, the others take its share. */
static void start_workers(struct thread_pool *self, int32_t size)
{
    pool_stop_workers(&self->pool);
    self->size = size;
    self->stopping = false;
    for (; self->started < self->size; self->started++) {
        struct worker *worker = &self->workers[self->started];
        if (!thread_start(&worker->thread, worker_main, worker))
            break;
    }
}

static void share_out(struct thread_pool *self, int32_t count)
{
    const unsigned finished = self->rounds_finished;
    self->jobs_unfinished = count;
    for (int32_t i = 0; i < self->size; i++) {
        struct worker *worker = &self->workers[i];
        worker->first_job = count * i / self->size;
        worker->jobs_untaken = count * (i + 1) / self->size - worker->first_job;
    }
    raise_counter(self, &self->rounds_begun);
    work(self, &self->workers[0]);
    await_counter(self, &self->rounds_finished, finished);
}

static void run(struct pool *pool, void (*job)(void *context, int32_t index), void *context,
                int32_t count)
{
    struct thread_pool *self = (struct thread_pool *)pool;
    const int32_t wanted = min32(self->most_workers, count / FEWEST_JOBS_A_THREAD);
    const int32_t patience =
        count >= MANY_JOBS ? LARGE_ROUNDS_BEFORE_WORKERS_START : SMALL_ROUNDS_BEFORE_WORKERS_START;
    if (wanted > self->size && ++self->rounds_waited >= patience)
        start_workers(self, wanted);
    if (wanted > 1 && self->started > 1) {
        self->job = job;
        self->context = context;
        share_out(self, count);
    } else {
        for (int32_t index = 0; index < count; index++)
            job(context, index);
    }
}

int32_t pool_default_threads(void)
{
    const char *chosen = getenv("THORP_THREADS");
    const int64_t threads = chosen && *chosen
                                ? strtol(chosen, NULL, 10)
                                : min64(sysconf(_SC_NPROCESSORS_ONLN), MOST_THREADS_BY_DEFAULT);
    return (int32_t)clamp64(threads, 1, POOL_MOST_THREADS);
}

struct pool *pool_create(int32_t threads)
{
    struct thread_pool *self = memory_allocate(1, sizeof *self);
    self->pool.run = run;
    self->most_workers = clamp32(threads, 1, POOL_MOST_THREADS);
    self->size = self->started = 1;
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->counter_rose, NULL);
    for (int32_t i = 0; i < self->most_workers; i++)
        self->workers[i].owner = self;
    return &self->pool;
}

void pool_expect_work(struct pool *pool)
{
    ((struct thread_pool *)pool)->rounds_waited = LARGE_ROUNDS_BEFORE_WORKERS_START - 1;
}

void pool_stop_workers(struct pool *pool)
{
    struct thread_pool *self = (struct thread_pool *)pool;
    if (self->started > 1) {
        self->stopping = true;
        raise_counter(self, &self->rounds_begun);
    }
    while (self->started > 1)
        pthread_join(self->workers[--self->started].thread, NULL);
    self->size = 1;
    self->rounds_waited = 0;
}

void pool_free(struct pool *pool)
{
    struct thread_pool *self = (struct thread_pool *)pool;
    pool_stop_workers(pool);
    pthread_cond_destroy(&self->counter_rose);
    pthread_mutex_destroy(&self->lock);
    free(self);
}
