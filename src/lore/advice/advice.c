#include "topics.h"

#include "thorp/lore/chronicle.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"
#include "thorp/sim/outlook.h"
#include "thorp/sim/query.h"

#include <stdlib.h>

enum { NEWS_ITEMS = 3 };

void adviser_offer(struct adviser *adviser, enum tone tone, const struct point *at,
                   enum command_kind tool, struct words words)
{
    if (adviser->offered++ == adviser->wanted)
        adviser->kept = (struct advice){.tone = tone,
                                        .words = words,
                                        .has_place = at != NULL,
                                        .at = at ? *at : (struct point){0},
                                        .tool = tool};
}

static void offer_record(struct adviser *adviser, const struct record *record)
{
    const struct world *world = adviser->world;
    const struct words when = words_capitalised(span_describe_ago(world->tick - record->tick).text);
    adviser_offer(adviser, TONE_PLAIN, &record->at, COMMAND_COUNT,
                  words_format("%s: %s", when.text, chronicle_headline(world, record).text));
}

/* The latest turning points, and then what is coming. */
static void advise_on_news(struct adviser *adviser)
{
    const struct world *world = adviser->world;
    int32_t count = 0;
    const struct record **records = world_chronicle(world, -1, &count);
    for (int32_t i = count - 1; i >= 0 && adviser->offered < NEWS_ITEMS; i--) {
        if (records[i]->weight == WEIGHT_TURNING_POINT)
            offer_record(adviser, records[i]);
    }
    free((void *)records);
    const enum craft next = adviser->local ? craft_next(world, adviser->local) : CRAFT_NONE;
    if (next != CRAFT_NONE) {
        const struct point square = adviser_square(adviser, adviser->local);
        adviser_offer(adviser, TONE_PLAIN, &square, COMMAND_COUNT,
                      words_format("Between ourselves, %s is puzzling over %s.",
                                   name_of_town(world, adviser->local->town.name).text,
                                   craft_terms[next].name));
    }
    if (adviser->offered == 0)
        adviser_offer(adviser, TONE_PLAIN, NULL, COMMAND_COUNT, words_format("Not a thing, yet."));
}

struct advice advice_on(const struct world *world, enum advice_topic topic,
                        struct advice_query query)
{
    static void (*const topics[ADVICE_TOPIC_COUNT])(struct adviser *) = {
        [ADVICE_NEWS] = advise_on_news,
        [ADVICE_TROUBLE] = advise_on_troubles,
        [ADVICE_IDEA] = advise_on_ideas};
    struct adviser adviser = {
        .world = world, .query = query, .local = world_nearest_town(world, query.near)};
    topics[topic](&adviser);
    adviser.wanted = query.turn % adviser.offered;
    adviser.offered = 0;
    topics[topic](&adviser);
    return adviser.kept;
}
