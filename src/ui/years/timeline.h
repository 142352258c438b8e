/* The timeline: a row of eras, and under it a row of turning points and the pointer. */
#pragma once

#include "thorp/lore/past.h"
#include "thorp/ui/panel.h"

/* All zeros has yet to be laid out. */
struct timeline_view {
    tick_t start;    /* of the whole history */
    int32_t zoom;    /* 0 shows all of it */
    tick_t from, to; /* the part that shows */
    int32_t count;
    struct timeline_column {
        enum era era;
        int32_t round;
        const struct mark_rule *mark; /* of its weightiest turning point, or NULL */
        struct record record;
    } * columns;
};

void timeline_view_release(struct timeline_view *view);

/* Lays it out again if its width has changed, or `tick` or the present has left it. */
void timeline_view_fit(struct timeline_view *view, struct past *past, const struct world *present,
                       tick_t tick, int32_t screen_columns);

/* By one step in (1) or out (-1), at the next fit. Returns false if it can go no further. */
bool timeline_view_zoom(struct timeline_view *view, int32_t way);

/* How far one key press goes from that tick. */
tick_t timeline_view_step(const struct timeline_view *view, tick_t tick);

const struct timeline_column *timeline_view_column(const struct timeline_view *view, tick_t tick);

/* The tick that is drawn at that column of the screen. */
tick_t timeline_view_tick_at(const struct timeline_view *view, int32_t x);

void timeline_view_draw(const struct timeline_view *view, const struct sheet *sheet, int32_t top,
                        tick_t tick, tick_t present);
