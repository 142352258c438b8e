#include "view/wipe.h"

#include "thorp/base/dice.h"
#include "thorp/base/text.h"

#include <string.h>

enum {
    PACE_FOR_STEADY_SKY = 16,    /* dusk would take under two seconds */
    PACE_FOR_STEADY_SEASON = 32, /* the snow would come in three */
    JUMP_TICKS = 40,
    FRAYED_COLUMNS = 5,
};

static const struct wipe_rule {
    int32_t wait_ms, crossing_ms, step_ms;
} rules[] = {
    /* The wait is longer than the time between two frames of a catch-up. */
    [WIPE_JUMP] = {.wait_ms = 350, .crossing_ms = 2000, .step_ms = 100},
    /* It needs no frames but those of the ticks, and is over before the next step comes at 8x. */
    [WIPE_LIGHT] = {.crossing_ms = 1000, .step_ms = TICK_MILLISECONDS + 50},
};

void wipe_release(struct wipe *wipe)
{
    grid_release(&wipe->shown);
    *wipe = (struct wipe){0};
}

enum steadiness steadiness_for(int64_t pace)
{
    if (pace >= PACE_FOR_STEADY_SEASON)
        return STEADY_SEASON;
    return pace >= PACE_FOR_STEADY_SKY ? STEADY_SKY : STEADY_NOTHING;
}

bool wipe_sees_jump(const struct wipe *wipe, tick_t tick, int64_t pace, int64_t now_ms)
{
    const tick_t most = pace * ((now_ms - wipe->frame_ms) / TICK_MILLISECONDS + 2) + JUMP_TICKS;
    return wipe->has_frame && (tick < wipe->tick || tick - wipe->tick > most);
}

static void copy_frame(struct wipe *wipe, const struct grid *grid)
{
    if (wipe->shown.width != grid->width || wipe->shown.height != grid->height)
        grid_reset(&wipe->shown, grid->width, grid->height);
    memcpy(wipe->shown.cells, grid->cells,
           (size_t)grid->width * (size_t)grid->height * sizeof *grid->cells);
    wipe->is_copied = true;
}

void wipe_begin(struct wipe *wipe, enum wipe_kind kind, const struct grid *grid, int64_t now_ms)
{
    if (!wipe->has_frame ||
        (kind == WIPE_LIGHT && wipe_hides_all(wipe, wipe->room, wipe->frame_ms)))
        return;
    if (!wipe->is_copied)
        copy_frame(wipe, grid);
    wipe->is_running = true;
    wipe->kind = kind;
    /* The light changed at some time since the last frame. */
    wipe->began_ms = kind == WIPE_LIGHT ? wipe->frame_ms : now_ms;
}

static bool is_running_in(const struct wipe *wipe, struct rect room, int64_t now_ms)
{
    return wipe->is_running && room.y == wipe->room.y && room.height == wipe->room.height &&
           now_ms - wipe->began_ms < rules[wipe->kind].wait_ms + rules[wipe->kind].crossing_ms;
}

bool wipe_hides_all(const struct wipe *wipe, struct rect room, int64_t now_ms)
{
    return is_running_in(wipe, room, now_ms) && now_ms - wipe->began_ms < rules[wipe->kind].wait_ms;
}

/* The edge slants and is frayed, so that it does not read as a fault in the screen. */
static int32_t columns_wiped(const struct wipe *wipe, int32_t row, int64_t now_ms)
{
    const int32_t way = wipe->room.width + wipe->room.height + FRAYED_COLUMNS;
    const int64_t gone =
        way * (now_ms - wipe->began_ms - rules[wipe->kind].wait_ms) / rules[wipe->kind].crossing_ms;
    struct dice dice = dice_for(0, DICE_UI, row, 0);
    return (int32_t)clamp64(gone - row - dice_below(&dice, FRAYED_COLUMNS), 0, wipe->room.width);
}

static void put_back_row(const struct wipe *wipe, struct grid *grid, int32_t row, int64_t now_ms)
{
    for (int32_t column = columns_wiped(wipe, row, now_ms); column < wipe->room.width; column++) {
        const struct point at = {wipe->room.x + column, wipe->room.y + row};
        struct cell old = *grid_at(&wipe->shown, at);
        /* The edge could cut a wide glyph in half. */
        if (old.glyph == GLYPH_CONTINUED || text_character_width(old.glyph) != 1)
            old.glyph = ' ';
        *grid_edit(grid, at) = old;
    }
}

void wipe_draw(struct wipe *wipe, struct grid *grid, struct wipe_frame frame)
{
    wipe->is_running = is_running_in(wipe, frame.room, frame.now_ms);
    wipe->has_frame = true;
    wipe->tick = frame.tick;
    wipe->frame_ms = frame.now_ms;
    wipe->room = frame.room;
    for (int32_t row = 0; wipe->is_running && row < frame.room.height; row++)
        put_back_row(wipe, grid, row, frame.now_ms);
    wipe->is_copied = false;
    if (frame.will_be_covered)
        copy_frame(wipe, grid);
}

int64_t wipe_next_frame_ms(const struct wipe *wipe)
{
    return wipe->is_running ? max64(wipe->frame_ms, wipe->began_ms + rules[wipe->kind].wait_ms) +
                                  rules[wipe->kind].step_ms
                            : INT64_MAX;
}
