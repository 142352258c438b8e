/* Wishes: what people ask of the players, and the keepsakes that are left to see. */
#pragma once

#include "thorp/base/geometry.h"
#include "thorp/base/span.h"
#include "thorp/sim/id.h"

/* A world's first WISH_LESSONS wishes come in this order, and each teaches a tool. */
enum wish_kind {
    WISH_DOOR_TREE = 0,
    WISH_BARLEY_RAIN = 1,
    WISH_CHILD_NAME = 2,
    WISH_SUPPER_FISH = 3,
    WISH_DOOR_FLOWERS = 4,
    WISH_FEAST_FISH = 5,
    WISH_NEIGHBOUR = 6,
    WISH_FIREWOOD = 7,
    WISH_POSY = 8,
    WISH_BOAT_BLESSING = 9,
    WISH_HOME_BLESSING = 10,
    WISH_KITE_LIGHTNING = 11,
    WISH_AVENUE = 12,
    WISH_GARLANDS = 13,
    WISH_TOWN_NAME = 14,
    WISH_SHORE_TREE = 15,
    WISH_WELL_RAIN = 16,
    WISH_GRAVE_FLOWERS = 17,
    WISH_BEE_FLOWERS = 18,
    WISH_FLOCK_BLESSING = 19,
    WISH_TEACHER = 20,
    WISH_HAY_SUN = 21,
    WISH_PLAY_GROVE = 22,
    WISH_IDEA = 23,
    WISH_PEACE = 24,
    WISH_NEW_TOWN = 25,
    WISH_RAINBOW = 26,
    WISH_FLIGHT = 27,
    WISH_PRAISE = 28,
    WISH_KIND_COUNT,
};

enum { WISH_LESSONS = 5, WISH_SLOTS = 3 };

struct wish {
    thing_id id; /* ID_NONE in an empty slot */
    enum wish_kind kind;
    int32_t district;
    struct point at;
    struct name who; /* who asked. A wish outlasts a life, so their family takes it up. */
    struct name town;
    int32_t subject; /* an enum fish_species or a neighbour's district, if the kind has one */
    int32_t done;    /* of the times that it asks for */
    tick_t made, until;
};

struct wishes {
    struct wish open[WISH_SLOTS];
    int64_t made;   /* ever; it is the serial of the latest */
    uint64_t asked; /* the kinds that do not come again until all others have */
    tick_t latest_made;
    tick_t next_hurry; /* no wish hurries a discovery before this */
};

enum keepsake_kind {
    KEEPSAKE_STONE = 0, /* to the founder of a line. The rest are for wishes. */
    KEEPSAKE_BENCH = 1,
    KEEPSAKE_SHRINE = 2,
    KEEPSAKE_SONG = 3,
    KEEPSAKE_SCARECROW = 4,
    KEEPSAKE_ROCKING_HORSE = 5,
    KEEPSAKE_FISH_RACK = 6,
    KEEPSAKE_BIRD_BATH = 7,
    KEEPSAKE_FEAST_TABLE = 8,
    KEEPSAKE_MAYPOLE = 9,
    KEEPSAKE_WOODPILE = 10,
    KEEPSAKE_LANTERN = 11,
    KEEPSAKE_KITE = 12,
    KEEPSAKE_SIGNPOST = 13,
    KEEPSAKE_ROSE_ARCH = 14,
    KEEPSAKE_SWING = 15,
    KEEPSAKE_WISHING_WELL = 16,
    KEEPSAKE_SKEP = 17,
    KEEPSAKE_SUNDIAL = 18,
    KEEPSAKE_DOVECOTE = 19,
    KEEPSAKE_CAIRN = 20,
    KEEPSAKE_CARVING = 21,
    KEEPSAKE_KIND_COUNT,
};

enum { KEEPSAKE_WIDTH = 5, KEEPSAKE_HEIGHT = 3 };

/* It lasts for ever, whatever becomes of its town. */
struct keepsake {
    enum keepsake_kind kind;
    int32_t district;
    struct point at; /* its foot */
    bool stands;     /* there was ground for it; if not, it is kept indoors near there */
    tick_t made;
    player_id owner;
    struct name who, town;
    enum wish_kind wish; /* that it was made for */
    int32_t subject;     /* of that wish; of a stone, the serial of its line */
};

static inline struct rect keepsake_area(struct point foot)
{
    return (struct rect){foot.x - KEEPSAKE_WIDTH / 2, foot.y - KEEPSAKE_HEIGHT + 1, KEEPSAKE_WIDTH,
                         KEEPSAKE_HEIGHT};
}
