/* How people look. A figure is a body, then a hat, then whatever is in its hands. All face right.
 *
 * In blocks, an adult is three cells: hair, a face above a tunic, and legs. */
#pragma once

#include "thorp/scene/canvas.h"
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
    struct body_sprites {
        struct sprite painted; /* in blocks, on coloured backgrounds */
        struct sprite inked;   /* in blocks, with one colour to a cell */
        struct sprite lines;   /* in 7-bit */
    } postures[POSTURE_COUNT];
};

enum { SKIN_TONES = 6, HAIR_COLOURS = 2, LIVERIES = 5, LIVERY_SHADES = 3 };

/* All that people wear in one period. */
struct wardrobe {
    const struct body *grown[SEX_COUNT], *young[SEX_COUNT];
    struct twins hats[TRADE_COUNT]; /* laid over the body's top row */
    enum role trousers;
    enum role liveries[LIVERIES]
                      [LIVERY_SHADES]; /* a town wears one; its banner is the first shade */
};

extern const struct wardrobe village_wardrobe;
extern const struct body village_man;

extern const enum role skin_roles[SKIN_TONES];
extern const enum role hair_roles[SKIN_TONES][HAIR_COLOURS];

extern const struct sprite face_outline;
