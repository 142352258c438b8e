/* What a cell can depict. Each role has a row of colours in src/scene/colours.c: an ink, and for a
 * solid role a paper too. */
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
    ROLE_FIGHT_SURFACE,
    ROLE_FIGHT_BED,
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
    ROLE_FIREFLY_FLASH, /* solid: its halo */
    ROLE_DEER,          /* solid, as are the next five */
    ROLE_HERON,
    ROLE_RABBIT,
    ROLE_FOX,
    ROLE_OWL,
    ROLE_SERPENT,
    ROLE_LURKER, /* a dark shape under water */
    ROLE_HEART,
    ROLE_SHOUT,
    ROLE_FADED,
    ROLE_SPLASH,
    ROLE_RAIN,
    ROLE_TRUNK,

    /* The ground in other seasons, three bands of each. */
    ROLE_LOW_SUMMER,
    ROLE_SUMMER,
    ROLE_HIGH_SUMMER,
    ROLE_LOW_AUTUMN,
    ROLE_AUTUMN,
    ROLE_HIGH_AUTUMN,
    ROLE_LOW_PARCHED,
    ROLE_PARCHED,
    ROLE_HIGH_PARCHED,
    ROLE_LOW_SNOW,
    ROLE_SNOW,
    ROLE_HIGH_SNOW,
    ROLE_ICE,

    /* Roads and fields. */
    ROLE_TRACK,
    ROLE_ROAD,
    ROLE_PAVING,
    ROLE_SLUSH,
    ROLE_PLANKS,
    ROLE_SOIL,
    ROLE_SPROUTS,
    ROLE_GREEN_CROP,
    ROLE_WHEAT,
    ROLE_CABBAGES,
    ROLE_PUMPKINS,
    ROLE_WITHERED,

    /* Trees. */
    ROLE_PINE,
    ROLE_OAK,
    ROLE_BIRCH,
    ROLE_BLOSSOM,
    ROLE_ORCHARD,
    ROLE_OAK_AUTUMN,
    ROLE_BIRCH_AUTUMN,
    ROLE_BLOSSOM_AUTUMN,
    ROLE_SNOW_CAP,
    ROLE_BIRCH_BARK,
    ROLE_TWIGS,
    ROLE_SHOOT,
    ROLE_BUSH,
    ROLE_BUSH_AUTUMN,
    ROLE_DAISY,
    ROLE_BOULDER,
    ROLE_REEDS,

    /* Buildings. */
    ROLE_ROOF_TILE,
    ROLE_ROOF_SLATE,
    ROLE_ROOF_THATCH,
    ROLE_ROOF_PLUM,
    ROLE_PLASTER,
    ROLE_BOARDS,
    ROLE_LOGS,
    ROLE_OLD_WALL,
    ROLE_BARN,
    ROLE_STONE,
    ROLE_DOOR,
    ROLE_WINDOW,
    ROLE_LIT_WINDOW,
    ROLE_AWNING,
    ROLE_SIGN,
    ROLE_TIMBER,
    ROLE_PEBBLE,
    ROLE_SAIL,
    ROLE_HAY,
    ROLE_CHARRED,
    ROLE_FLAME,
    ROLE_EMBER,
    ROLE_BLAZE,
    ROLE_LAMP,
    ROLE_SMOKE,

    /* People. */
    ROLE_HEAD,
    ROLE_GREY_HEAD,
    ROLE_SICK_HEAD,
    ROLE_TOOL,
    ROLE_TUNIC_RED,
    ROLE_TUNIC_BLUE,
    ROLE_TUNIC_VIOLET,
    ROLE_TUNIC_TEAL,
    ROLE_TUNIC_ORANGE,
    ROLE_TUNIC_WEDDING,
    ROLE_TUNIC_MOURNING,

    /* The sky. */
    ROLE_CLOUD,
    ROLE_CLOUD_BELLY,
    ROLE_HAZE,
    ROLE_STORM_CLOUD,
    ROLE_SNOWFLAKE,
    ROLE_LIGHTNING,
    ROLE_GLINT,
    ROLE_LAMPLIGHT,

    ROLE_COUNT,
};
