/* Ids and names. Things refer to each other by id, never by pointer. */
#pragma once

#include "thorp/sim/player.h"

#include <stdbool.h>
#include <stdint.h>

/* In decimal: a serial, two digits of kind and two of birth district. Never reused, below 2^53. */
typedef int64_t thing_id;

#define ID_NONE        INT64_C(0)
#define ID_SERIAL_LAST INT64_C(900000000000)

enum thing_kind {
    THING_TOWN = 1,
    THING_VILLAGER = 2,
    THING_BUILDING = 3,
    THING_TREE = 4,
    THING_DRIFT = 5,
    THING_WATER = 6,    /* the one that a district fishes; serial 0 */
    THING_WOOD = 7,     /* serial 0 */
    THING_LANDMARK = 8, /* the serial is its index in the plan */
    THING_FISH = 9,
    THING_FEATURE = 10, /* of the country, by its index; district 0 */
    THING_GROUND = 11,  /* one cell, by its land_index; district 0 */
    THING_FERRY = 12,   /* the serial is the side of the district that it leaves from */
    THING_WORK = 13,
    THING_VEHICLE = 14,
    THING_COMPANION = 15, /* serial 0 and district 0, wherever it lives */
    THING_WISH = 18,
    THING_KEEPSAKE = 19, /* the serial is its place in the world's list, from 1 */
    THING_SCENERY = 20,  /* from here to 99, kinds are the wildlife's to number */
};

static inline thing_id id_make(int32_t kind, int32_t district, int64_t serial)
{
    return (serial * 100 + kind) * 100 + district;
}

static inline int32_t id_district(thing_id id)
{
    return (int32_t)(id % 100);
}

static inline int32_t id_kind(thing_id id)
{
    return (int32_t)(id / 100 % 100);
}

static inline int64_t id_serial(thing_id id)
{
    return id / 10000;
}

enum sex { SEX_FEMALE = 0, SEX_MALE = 1, SEX_COUNT };

/* A name is numbers until somebody reads it. All zeros is nobody. */
struct name {
    uint32_t seed;   /* picks the given name, or a place's name; its lowest bit is an enum sex */
    uint16_t family; /* picks the family name; 0 for a place */
    uint32_t label;  /* the serial of the player's own text, or 0; see world_label */
    thing_id id;     /* of the person or town; ID_NONE for those who were gone before format 2 */
};

/* Whether two names are one bearer's, whatever the player has called them in between. */
static inline bool name_is_same(struct name a, struct name b)
{
    return a.seed != 0 && a.seed == b.seed && a.family == b.family;
}

static inline bool name_is_set(struct name name)
{
    return name.seed != 0;
}

static inline enum sex name_sex(struct name name)
{
    return name.seed & 1 ? SEX_MALE : SEX_FEMALE;
}

/* Somebody who may have died since. */
struct kin {
    thing_id id;
    struct name name;
};
