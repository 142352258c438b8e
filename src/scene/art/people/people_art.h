/* How people look. A figure is a body, then a hat, then whatever is in its hands. All face right.
 *
 * In blocks, an adult is three cells: hair, a face above a tunic, and legs. */
#pragma once

#include "thorp/scene/canvas.h"
#include "thorp/sim/era.h"
#include "thorp/sim/villager.h"

/* One picture, drawn in blocks and in 7-bit lines. */
struct twins {
    struct sprite blocks, lines;
};

static inline const struct sprite *twin_for(const struct twins *twins, const struct look *look)
{
    return look->ascii ? &twins->lines : &twins->blocks;
}

/* The colours that differ from one person to the next. */
enum dye {
    DYE_NONE,
    DYE_HAIR,
    DYE_SKIN,
    DYE_TUNIC,
    DYE_SKIRT,
    DYE_TROUSERS,
    DYE_HEAD_LINE,
    DYE_LIMB_LINE,
    DYE_COUNT,
};

/* What a letter of a figure's sprite stands for. */
struct figure_part {
    enum dye dye;
    enum role role;  /* if it has no dye */
    bool is_face;    /* skin fills the part of the cell that the glyph leaves open */
    bool is_outline; /* it is drawn only on a colour that is close to the skin's */
};

extern const struct figure_part figure_parts[LEGEND_LETTERS];

enum posture {
    POSTURE_STANDING,
    POSTURE_STRIDING, /* a walker takes this and the next by turns */
    POSTURE_PASSING,
    POSTURE_SITTING,
    POSTURE_COUNT,
};

struct body {
    const struct body *based_on; /* has the sprites that this one lacks */
    struct body_sprites {
        struct sprite painted; /* in blocks, on coloured backgrounds */
        struct sprite inked;   /* in blocks, with one colour to a cell */
        struct sprite lines;   /* in 7-bit */
    } postures[POSTURE_COUNT];
};

enum { SKIN_TONES = 6, HAIR_COLOURS = 2, LIVERIES = 5, LIVERY_SHADES = 3, DYESTUFFS = 2 };

extern const struct body village_man, village_woman, village_boy, village_girl;

/* What people wear in one era. A hat is laid over the body's top row. */
struct wardrobe {
    const struct body *grown[SEX_COUNT], *young[SEX_COUNT];
    struct twins hats[SEX_COUNT]; /* if there are none, everybody wears their working hat */
    enum role trousers;
    enum role skirt; /* if it is not in the town's colours */
    bool takes_dye;  /* all trousers and skirts are in the town's dyestuff, and not just some */
};

extern const struct wardrobe wardrobes[ERA_COUNT];

extern const struct working_hat {
    struct twins hat;
    bool is_always_worn; /* whatever the era's fashion */
} working_hats[TRADE_COUNT];

/* A town wears the shades of one. Its banner is the first. */
extern const enum role liveries[LIVERIES][LIVERY_SHADES];

extern const struct dyestuff {
    enum craft craft;
    enum role cloth, bunting;
} dyestuffs[DYESTUFFS];

extern const enum role skin_roles[SKIN_TONES];
extern const enum role hair_roles[SKIN_TONES][HAIR_COLOURS];

extern const struct sprite face_outline;
