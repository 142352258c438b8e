#include "news.h"

#include "thorp/sim/query.h"

#include <stdlib.h>

enum { MOST_AT_ONCE = 3, READING_MS = 4000 };

/* The records from `news->tick` on, which the caller frees. A command makes records without time
 * passing, so that tick is looked at again. Those before `*first` have been told. */
static const struct record **list_records(struct news *news, const struct world *world,
                                          int32_t *first, int32_t *count)
{
    const struct record **records = world_chronicle(world, news->tick - 1, count);
    *first = min32(news->at_that_tick, *count);
    news->started = true;
    news->tick = world->tick;
    news->at_that_tick = 0;
    for (int32_t i = 0; i < *count; i++)
        news->at_that_tick += records[i]->tick == world->tick;
    return records;
}

void news_skip(struct news *news, const struct world *world)
{
    int32_t first = 0;
    int32_t count = 0;
    news->tick = world->tick;
    free(list_records(news, world, &first, &count));
}

/* From 1 up, or 0 if it is not worth telling. */
static int32_t importance(const struct record *record, int32_t near_district)
{
    if (record->players)
        return 2 * WEIGHT_COUNT;
    return 2 * (int32_t)record->weight + (record->district == near_district);
}

/* Whether fewer than MOST_AT_ONCE of the others matter more. Of equals, the later matters more. */
static bool is_among_the_best(const struct record *const *records, int32_t count, int32_t index,
                              int32_t near_district)
{
    const int32_t own = importance(records[index], near_district);
    int32_t better = 0;
    for (int32_t i = 0; i < count; i++)
        better += importance(records[i], near_district) + (i > index) > own;
    return own > 0 && better < MOST_AT_ONCE;
}

void news_tell(struct news *news, const struct world *world, struct point near, int64_t now_ms,
               struct transcript *transcript)
{
    if (!news->started || world->tick < news->tick)
        news_skip(news, world);
    if (now_ms < news->quiet_until_ms)
        return;
    int32_t first = 0;
    int32_t count = 0;
    const struct record **records = list_records(news, world, &first, &count);
    const int32_t near_district = land_district(world->land, near);
    for (int32_t i = first; i < count; i++) {
        if (is_among_the_best(records + first, count - first, i - first, near_district)) {
            transcript_say(transcript,
                           teller_tell_news(news->teller, world, records[i], now_ms).text);
            news->quiet_until_ms = max64(news->quiet_until_ms, now_ms) + READING_MS;
        }
    }
    free(records);
}
