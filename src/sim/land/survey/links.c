/* Chooses which districts a road or a ferry joins. It takes the links from the shortest up, and
 * keeps each that joins two parts of the land or saves a long way round. */
#include "land/survey/survey.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

static const struct {
    int32_t detour_percent; /* of a link's length, that the way round must exceed */
    int32_t longest_columns;
    int32_t most_neighbours; /* the other sides are kept for links that a town cannot do without */
} short_cuts = {.detour_percent = 160, .longest_columns = 380, .most_neighbours = 4};

enum { UNJOINED = INT32_MAX / 4 };

static int compare_links(const void *a, const void *b)
{
    const struct link *first = a;
    const struct link *second = b;
    if (first->columns != second->columns)
        return sign32(first->columns - second->columns);
    return sign32((first->districts[0] - second->districts[0]) * DISTRICT_MAX +
                  first->districts[1] - second->districts[1]);
}

/* The sides are taken in order, so this is also the first free one. */
static int32_t neighbour_count(const struct land *land, int32_t district)
{
    const int32_t side = plan_side_towards(&land->plans[district], NO_SLOT);
    return side == NO_SLOT ? NEIGHBOUR_MAX : side;
}

static bool is_wanted(const struct land *land, const struct link *link, int32_t way_round)
{
    const int32_t busiest =
        max32(neighbour_count(land, link->districts[0]), neighbour_count(land, link->districts[1]));
    if (way_round == UNJOINED)
        return busiest < NEIGHBOUR_MAX;
    return busiest < short_cuts.most_neighbours && link->columns <= short_cuts.longest_columns &&
           way_round > link->columns * short_cuts.detour_percent / 100;
}

static void open_link(const struct survey *survey, const struct link *link)
{
    for (int32_t end = 0; end < 2; end++) {
        struct plan *plan = &survey->land->plans[link->districts[end]];
        const int32_t side = neighbour_count(survey->land, link->districts[end]);
        plan->neighbours[side] = link->districts[!end];
        plan->gates[side] = link->gates[end];
        survey->notes[land_index(survey->land, link->gates[end])] |= NOTE_KEPT;
    }
}

/* `apart` has the columns from each district to each, by the links so far. */
static void shorten(int32_t (*apart)[DISTRICT_MAX], int32_t count, const struct link *link)
{
    for (int32_t from = 0; from < count; from++) {
        const int32_t across = apart[from][link->districts[0]] + link->columns;
        for (int32_t to = 0; across < UNJOINED && to < count; to++) {
            const int32_t by_link = across + apart[link->districts[1]][to];
            if (by_link < apart[from][to])
                apart[from][to] = apart[to][from] = by_link;
        }
    }
}

void links_choose(struct survey *survey, struct link *links)
{
    const int32_t count = survey->land->district_count;
    int32_t(*apart)[DISTRICT_MAX] = memory_allocate((size_t)count, sizeof *apart);
    int32_t link_count = 0;
    for (int32_t i = 0; i < count * count; i++) {
        apart[i / count][i % count] = i / count == i % count ? 0 : UNJOINED;
        if (links[i].columns)
            links[link_count++] = links[i];
    }
    qsort(links, (size_t)link_count, sizeof *links, compare_links);
    for (const struct link *link = links; link < links + link_count; link++) {
        if (is_wanted(survey->land, link, apart[link->districts[0]][link->districts[1]])) {
            open_link(survey, link);
            shorten(apart, count, link);
        }
    }
    free(apart);
}
