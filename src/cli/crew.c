/* A round of work lasts under a millisecond, so waking a sleeping thread for each would eat most
 * of the gain. Threads therefore yield for a moment before they sleep. Each has the same share of
 * the districts every round, which keeps them in its cache, and helps the others when it is done,
 * so that a thread which the system holds up delays only the job in its hands. */
#include "thorp/cli/crew.h"

#include "thorp/base/memory.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum {
    MOST_THREADS_BY_DEFAULT = 8,
    FEWEST_JOBS_TO_SHARE = 16,
    ROUNDS_BEFORE_MUSTER = 4,
    YIELDS_BEFORE_SLEEP = 1000,
    CACHE_LINE = 64,
};

/* One thread, and its share of the round's jobs. */
struct hand {
    struct gang *gang;
    pthread_t thread;
    int32_t first_job;
    atomic_int jobs_untaken; /* below 0 once others have found none */
    char apart[CACHE_LINE];  /* from the next hand's counter */
};

struct gang {
    struct crew crew; /* first, so that a crew can be cast to its gang */
    int32_t size;
    int32_t present; /* hands with a thread; the first is the caller */
    int32_t rounds_alone;
    void (*job)(void *context, int32_t index);
    void *context;
    atomic_int jobs_unfinished;
    atomic_uint rounds_begun, rounds_finished;
    atomic_bool dismissed;
    pthread_mutex_t lock;
    pthread_cond_t counter_rose;
    struct hand hands[CREW_MOST_THREADS];
};

static void raise_counter(struct gang *gang, atomic_uint *counter)
{
    pthread_mutex_lock(&gang->lock);
    ++*counter;
    pthread_cond_broadcast(&gang->counter_rose);
    pthread_mutex_unlock(&gang->lock);
}

static void await_counter(struct gang *gang, const atomic_uint *counter, unsigned old)
{
    for (int32_t yields = 0; yields < YIELDS_BEFORE_SLEEP; yields++) {
        if (*counter != old)
            return;
        sched_yield();
    }
    pthread_mutex_lock(&gang->lock);
    while (*counter == old)
        pthread_cond_wait(&gang->counter_rose, &gang->lock);
    pthread_mutex_unlock(&gang->lock);
}

/* The round cannot end while a job is taken and not counted, so what describes it holds still. */
static void work(struct gang *gang, const struct hand *own)
{
    int32_t done = 0;
    for (int32_t i = 0; i < gang->size; i++) {
        struct hand *hand = &gang->hands[(own - gang->hands + i) % gang->size];
        for (int32_t left; (left = hand->jobs_untaken--) > 0; done++)
            gang->job(gang->context, hand->first_job + left - 1);
    }
    if (done > 0 && atomic_fetch_sub(&gang->jobs_unfinished, done) == done)
        raise_counter(gang, &gang->rounds_finished);
}

static void *serve(void *argument)
{
    const struct hand *hand = argument;
    struct gang *gang = hand->gang;
    for (;;) {
        const unsigned round = gang->rounds_begun;
        if (gang->dismissed)
            return NULL;
        work(gang, hand);
        await_counter(gang, &gang->rounds_begun, round);
    }
}

/* If the system refuses a thread, the others take its share. */
static void muster(struct gang *gang)
{
    gang->dismissed = false;
    for (; gang->present < gang->size; gang->present++) {
        struct hand *hand = &gang->hands[gang->present];
        if (pthread_create(&hand->thread, NULL, serve, hand) != 0)
            break;
    }
}

static void share_out(struct gang *gang, int32_t count)
{
    const unsigned finished = gang->rounds_finished;
    gang->jobs_unfinished = count;
    for (int32_t i = 0; i < gang->size; i++) {
        struct hand *hand = &gang->hands[i];
        hand->first_job = count * i / gang->size;
        hand->jobs_untaken = count * (i + 1) / gang->size - hand->first_job;
    }
    raise_counter(gang, &gang->rounds_begun);
    work(gang, &gang->hands[0]);
    await_counter(gang, &gang->rounds_finished, finished);
}

static void run(struct crew *crew, void (*job)(void *context, int32_t index), void *context,
                int32_t count)
{
    struct gang *gang = (struct gang *)crew;
    const bool worth_sharing = count >= FEWEST_JOBS_TO_SHARE && gang->size > 1;
    if (worth_sharing && gang->present == 1 && ++gang->rounds_alone == ROUNDS_BEFORE_MUSTER)
        muster(gang);
    if (worth_sharing && gang->present > 1) {
        gang->job = job;
        gang->context = context;
        share_out(gang, count);
    } else {
        for (int32_t index = 0; index < count; index++)
            job(context, index);
    }
}

int32_t crew_default_threads(void)
{
    const char *chosen = getenv("THORP_THREADS");
    const int64_t threads = chosen && *chosen
                                ? strtol(chosen, NULL, 10)
                                : min64(sysconf(_SC_NPROCESSORS_ONLN), MOST_THREADS_BY_DEFAULT);
    return (int32_t)clamp64(threads, 1, CREW_MOST_THREADS);
}

struct crew *crew_create(int32_t threads)
{
    struct gang *gang = memory_allocate(1, sizeof *gang);
    gang->crew.run = run;
    gang->size = clamp32(threads, 1, CREW_MOST_THREADS);
    gang->present = 1;
    pthread_mutex_init(&gang->lock, NULL);
    pthread_cond_init(&gang->counter_rose, NULL);
    for (int32_t i = 0; i < gang->size; i++)
        gang->hands[i].gang = gang;
    return &gang->crew;
}

void crew_dismiss(struct crew *crew)
{
    struct gang *gang = (struct gang *)crew;
    gang->rounds_alone = 0;
    if (gang->present == 1)
        return;
    gang->dismissed = true;
    raise_counter(gang, &gang->rounds_begun);
    while (gang->present > 1)
        pthread_join(gang->hands[--gang->present].thread, NULL);
}

void crew_free(struct crew *crew)
{
    struct gang *gang = (struct gang *)crew;
    crew_dismiss(crew);
    pthread_cond_destroy(&gang->counter_rose);
    pthread_mutex_destroy(&gang->lock);
    free(gang);
}
