/* Each topic offers all that there is to say about it, the most pressing first. */
#pragma once

#include "thorp/lore/advice.h"

/* It keeps the offer whose number is `wanted`, and counts them all. */
struct adviser {
    const struct world *world;
    struct advice_query query;
    const struct district *local; /* the nearest living town, or NULL */
    int32_t offered, wanted;
    struct advice kept;
};

/* `at` is NULL for no place. */
void adviser_offer(struct adviser *adviser, enum tone tone, const struct point *at,
                   enum command_kind tool, struct words words);

static inline bool adviser_may_suggest(const struct adviser *adviser, enum command_kind tool)
{
    return command_is_open_to(tool, adviser->query.privilege);
}

static inline struct point adviser_square(const struct adviser *adviser,
                                          const struct district *district)
{
    return rect_centre(adviser->world->land->plans[district->index].square);
}

void advise_on_troubles(struct adviser *adviser);
void advise_on_ideas(struct adviser *adviser);
