/* What there is to tell of each kind of creature. */
#pragma once

#include "portraits/portrait.h"
#include "thorp/lore/terms.h"

enum haunt {
    HAUNT_WATER,
    HAUNT_WOOD,
    HAUNT_SEA,
    HAUNT_SHORE,
    HAUNT_RIVER,
    HAUNT_MARSH,
    HAUNT_MOUNTAINS,
    HAUNT_TOWN,
    HAUNT_COUNT
};

enum { SPECIES_OF_A_RARITY = 2 };

struct natural_history {
    struct glossary_entry term;
    const char *young; /* "fawn", if it has any */
    enum haunt haunt;
    const char *diet;
    const char *sighting; /* goes before its haunt's name, if it is worth a caption */
    struct species {
        const char *name;   /* after the colour that its rarity is drawn in */
        int64_t milligrams; /* of a middling one */
    } species[RARITY_COUNT][SPECIES_OF_A_RARITY];
    struct drawing portrait;
    const char *const *habits; /* templates for the first sentence of its notes */
};

/* A kind has a row in one of these, or in bestiary.c. */
extern const struct natural_history climate_bestiary[CREATURE_KIND_COUNT],
    wild_bestiary[CREATURE_KIND_COUNT], farm_bestiary[CREATURE_KIND_COUNT];

const struct natural_history *bestiary_entry(enum creature_kind kind);
