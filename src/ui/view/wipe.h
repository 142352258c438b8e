/* Keeps the screen from flashing when time runs fast or jumps.
 *
 * At speed, the look holds the sky or the season still. After a jump, the old picture stays for a
 * moment, and the new one is then wiped across it. Each further jump starts that again, so the
 * picture stands still for as long as a catch-up lasts. Each step of dusk and dawn is wiped in
 * too, more quickly. */
#pragma once

#include "thorp/scene/look.h"

enum wipe_kind { WIPE_JUMP, WIPE_LIGHT };

/* Zeroed, it has seen no frame. */
struct wipe {
    bool has_frame;
    tick_t tick; /* of the last frame */
    int64_t frame_ms;
    struct rect room;
    struct grid shown; /* the world in the last frame, with nothing over it, if `is_copied` */
    bool is_copied;
    bool is_running;
    enum wipe_kind kind;
    int64_t began_ms;
};

/* Forgets the last frame. */
void wipe_release(struct wipe *wipe);

/* What has to be held still when time runs at that many times its usual speed. */
enum steadiness steadiness_for(int64_t pace);

/* Whether the world has gone further since the last frame than that pace explains, or backwards. */
bool wipe_sees_jump(const struct wipe *wipe, tick_t tick, int64_t pace, int64_t now_ms);

/* Starts from the last frame, which `grid` must still hold. With none, it does nothing. */
void wipe_begin(struct wipe *wipe, enum wipe_kind kind, const struct grid *grid, int64_t now_ms);

/* Whether none of the new picture shows yet, so that it need not be drawn. */
bool wipe_hides_all(const struct wipe *wipe, struct rect room, int64_t now_ms);

struct wipe_frame {
    struct rect room;
    tick_t tick;
    int64_t now_ms;
    bool will_be_covered; /* by a panel or a cursor */
};

/* Call it in every frame, once the world is in the room. It puts back what is left of the old. */
void wipe_draw(struct wipe *wipe, struct grid *grid, struct wipe_frame frame);

/* When the wipe next moves, or INT64_MAX. */
int64_t wipe_next_frame_ms(const struct wipe *wipe);
