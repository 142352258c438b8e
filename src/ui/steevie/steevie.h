/* Steevie, the smiley who lives in the toolbar. Let out, he trails the cursor on a spring.
 * Places are cells of the screen, and are those of the middle of his face. */
#pragma once

#include "thorp/scene/palette.h"
#include "thorp/sim/world.h"
#include "thorp/ui/ui.h"

enum { STEEVIE_COLUMNS = 5 }; /* at rest */

enum steevie_face {
    FACE_PLAIN, /* sleepy by night */
    FACE_HAPPY,
    FACE_SMITTEN,
    FACE_AMAZED,
    FACE_WARY,
    FACE_WET,
    FACE_HUNGRY,
    FACE_COSY,
    FACE_SAD,
    FACE_COUNT,
};

struct spring {
    int32_t place, speed; /* in 1/1024 of a cell, and that a step */
};

/* Zeroed, he is at home. Read `out`, and leave the rest to the functions. */
struct steevie {
    bool out;    /* he is the cursor */
    bool seated; /* he has been told where home is */
    bool homing; /* he is on his way back there */
    enum steevie_face face;
    struct point home, target;
    struct spring across, down;
    int64_t stepped_ms;
};

/* Lets him out, or sends him home. */
void steevie_toggle(struct steevie *steevie, int64_t now_ms);

/* What he makes of a thing (a creature too), or with ID_NONE of the bare world cell `at`. */
enum steevie_face steevie_face_for(const struct world *world, thing_id thing, struct point at);

/* Moves him on. Call it before each steevie_draw; `cursor` and `face` count while he is out. */
void steevie_update(struct steevie *steevie, struct point home, struct point cursor,
                    enum steevie_face face, int64_t now_ms);

/* Draws him wherever he is, and his empty seat if he is away. Call it after the bars. */
void steevie_draw(const struct steevie *steevie, const struct palette *palette, struct grid *grid);

/* When he next moves, or UI_NO_FRAME once he has come to rest. */
int64_t steevie_next_frame_ms(const struct steevie *steevie);
