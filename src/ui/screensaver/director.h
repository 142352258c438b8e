/* The screensaver's camera: it rests on something worth seeing, names it, and cuts elsewhere. */
#pragma once

#include "thorp/lore/words.h"
#include "thorp/scene/scene.h"
#include "thorp/sim/world.h"
#include "thorp/ui/panel.h"
#include "thorp/ui/ui.h"

enum { DIRECTOR_MEMORY = 4 };

/* Zeroed, it picks its first shot at the next update. Read only the fields down to `shots`. */
struct director {
    struct point centre; /* the world cell for the middle of the screen */
    /* Shifts the view after it is fitted to the map, differently for each shot, so that nothing
     * burns in even on a screen that holds the whole map. */
    struct point nudge;
    enum zoom zoom;
    struct words caption;
    thing_id named[TOUCHES_NAMED_MAX]; /* by the caption */
    int64_t shots;                     /* so far */
    int64_t cut_ms, caption_ms, rest_ms;
    tick_t urgent_tick; /* of the last shot that could not wait */
    int64_t far_shot;   /* the number of the next shot from afar */
    struct shown {
        int32_t subject;
        struct point at;
    } recent[DIRECTOR_MEMORY];
};

/* Cuts to a new shot if it is time. Call it before drawing each frame. The first shot has the
 * look's zoom. */
void director_update(struct director *director, const struct world *world, const struct look *look,
                     int64_t now_ms);

bool director_caption_shows(const struct director *director, int64_t now_ms);

/* Writes the caption near the foot of the room, if it shows. */
void director_draw(const struct director *director, const struct sheet *sheet, struct rect room,
                   int64_t now_ms);

/* When the caption next fades a step, or the next cut is due. */
int64_t director_next_frame_ms(const struct director *director, int64_t now_ms);
