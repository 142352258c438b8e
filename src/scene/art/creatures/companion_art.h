/* How the companion looks. It is drawn facing right, as legs, then a body, then a head. */
#pragma once

#include "thorp/scene/canvas.h"
#include "thorp/sim/calendar.h"
#include "thorp/sim/companion.h"

enum { EYE_GLYPH = 'E', MOUTH_GLYPH = 'M', FUR_LETTER = 'f', MOSS_LETTER = 'm', COATS = 3 };

#define FEATURE_LETTERS "cep" /* of a face */

struct companion_art {
    struct sprite legs[2]; /* standing, and in mid stride */
    struct sprite body, head;
    struct point neck; /* the foot of the head, from the foot of the body */
};

struct expression {
    uint32_t eye, mouth;
    uint32_t sign; /* over its head, or 0 */
    enum role sign_role;
};

enum carriage { CARRIAGE_STANDING, CARRIAGE_NOSE_DOWN, CARRIAGE_LYING, CARRIAGE_HOPPING };

enum prop_place { PROP_OVER_HEAD, PROP_AT_MOUTH, PROP_ON_BACK };

/* How it looks while it does something. */
struct antic {
    enum carriage carriage;
    enum prop_place place;
    struct sprite props[2]; /* shown in turn; the second may be left out */
};

extern const struct companion_art companion_arts[SIZE_COUNT];
extern const struct expression companion_expressions[MOOD_COUNT], sleeping_expression;
extern const struct antic companion_antics[HABIT_COUNT], bringing_antic;
extern const struct legend companion_legend;
extern const enum role companion_coats[COATS], companion_mosses[SEASON_COUNT];
