/* What a cell can depict. Each role has a row of colours in src/scene/colours.c: an ink, and for
 * those marked "solid" a paper too. */
#pragma once

enum role {
    ROLE_NONE, /* nothing is drawn */

    /* Bars and panels: solid, all on the panel's paper. */
    ROLE_PANEL_TEXT,
    ROLE_PANEL_STRONG,
    ROLE_PANEL_LABEL,
    ROLE_PANEL_BORDER,
    ROLE_PANEL_ACCENT,
    ROLE_PANEL_GOOD,
    ROLE_PANEL_BAD,
    ROLE_PANEL_WATER,
    ROLE_COMMON, /* plus an enum rarity */
    ROLE_UNCOMMON,
    ROLE_RARE,
    ROLE_LEGENDARY,

    /* Solid, and in reverse video where nothing is painted. */
    ROLE_PANEL_SELECTED,
    ROLE_CURSOR,
    ROLE_CURSOR_GOOD,
    ROLE_CURSOR_BAD,
    ROLE_CATCH_ZONE,
    ROLE_CATCH_ZONE_IDLE, /* the fish is outside it */
    ROLE_STEEVIE,
    ROLE_SPEECH,

    /* The ground: solid, in the order of enum ground. */
    ROLE_DEEP,
    ROLE_WATER,
    ROLE_SHALLOWS,
    ROLE_SAND,
    ROLE_LOW_GRASS,
    ROLE_GRASS,
    ROLE_HIGH_GRASS,
    ROLE_HILL,
    ROLE_ROCK,

    /* Flowers and their petals: plus a drift's kind. */
    ROLE_FLOWER_PINK,
    ROLE_FLOWER_YELLOW,
    ROLE_FLOWER_WHITE,
    ROLE_FLOWER_VIOLET,
    ROLE_FLOWER_RED,
    ROLE_FLOWER_BLUE,
    ROLE_FLOWER_ORANGE,
    ROLE_FLOWER_LILAC,

    /* Creatures and effects. */
    ROLE_FISH,
    ROLE_FISH_UNCOMMON,
    ROLE_FISH_RARE,
    ROLE_GOLD,
    ROLE_BEE,
    ROLE_BIRD,
    ROLE_FIREFLY,
    ROLE_FIREFLY_DIM,
    ROLE_DEER,
    ROLE_HERON,
    ROLE_LURKER, /* a dark shape under water */
    ROLE_HEART,
    ROLE_SHOUT,
    ROLE_FADED,
    ROLE_SPLASH,
    ROLE_RAIN,
    ROLE_TRUNK,

    ROLE_COUNT,
};
