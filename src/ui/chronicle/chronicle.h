/* `c`: the chronicle, for those who open it at some place other than its end. */
#pragma once

#include "chronicle/excerpt.h"
#include "state.h"

/* Narrowed to one town, living or not. */
void chronicle_show_town(struct ui *ui, const struct world *world, struct name town);

/* Where the player was reading. */
struct bookmark {
    int64_t key; /* of the chosen record; 0 for no bookmark */
    enum filter filter;
    struct name town;
    struct editor search;
};

void chronicle_show_again(struct ui *ui, const struct world *world, const struct bookmark *mark);
