/* Fish. Only a fish's id is saved, and all else about it is worked out from that. */
#pragma once

#include "thorp/base/rarity.h"
#include "thorp/base/span.h"
#include "thorp/sim/id.h"
#include "thorp/sim/land.h"

enum fish_species {
    FISH_ROACH = 0,
    FISH_PERCH = 1,
    FISH_MINNOW = 2,
    FISH_BREAM = 3,
    FISH_GUDGEON = 4,
    FISH_RUDD = 5,
    FISH_BROWN_TROUT = 6,
    FISH_TENCH = 7,
    FISH_MIRROR_CARP = 8,
    FISH_GRAYLING = 9,
    FISH_PIKE = 10,
    FISH_LAKE_CHAR = 11,
    FISH_WHISKERED_CATFISH = 12,
    FISH_GOLDEN_CARP = 13,
    FISH_ELDER_STURGEON = 14,
    FISH_SUNSCALE_SALMON = 15,
    FISH_DACE = 16,
    FISH_CHUB = 17,
    FISH_BLEAK = 18,
    FISH_BULLHEAD = 19,
    FISH_STONE_LOACH = 20,
    FISH_BARBEL = 21,
    FISH_BROOK_TROUT = 22,
    FISH_SILVER_EEL = 23,
    FISH_SPRING_SALMON = 24,
    FISH_ZANDER = 25,
    FISH_BURBOT = 26,
    FISH_KING_HUCHEN = 27,
    FISH_HAZEL_SALMON = 28,
    FISH_HERRING = 29,
    FISH_MACKEREL = 30,
    FISH_SPRAT = 31,
    FISH_WHITING = 32,
    FISH_DAB = 33,
    FISH_COD = 34,
    FISH_SEA_BASS = 35,
    FISH_GARFISH = 36,
    FISH_RED_GURNARD = 37,
    FISH_CONGER_EEL = 38,
    FISH_HALIBUT = 39,
    FISH_THORNBACK_RAY = 40,
    FISH_SWORDFISH = 41,
    FISH_CROWNED_OARFISH = 42,
    FISH_MOONFISH = 43,
    FISH_SPECIES_COUNT,
};

/* A released row never changes, or so would fish that were caught. A new row takes a new edition,
 * and then swims only in new lands. */
struct species_rule {
    int32_t edition; /* the first whose lands have it */
    enum water_kind water;
    enum rarity rarity;
    int32_t shortest_cm, longest_cm;
    int32_t grams_at_10_cm; /* weight goes with the cube of length */
};

extern const struct species_rule species_rules[FISH_SPECIES_COUNT];

/* Whether that species can be caught anywhere in the land. */
bool fish_lives_in(const struct land *land, enum fish_species species);

/* What shows of a fish while it is in the water, whatever water that is. */
struct fish_glimpse {
    uint64_t seed; /* for all else about it */
    enum rarity rarity;
};

struct fish {
    uint64_t seed;
    enum rarity rarity;
    enum fish_species species;
    int32_t length_cm, weight_grams;
};

struct fish_glimpse fish_glimpse(uint64_t world_seed, thing_id id);

/* The fish that has this id, which is of one of the land's districts. */
struct fish fish_identify(const struct land *land, thing_id id);

/* A fish of the derby: always one of the lake fish of edition 1. */
struct fish fish_for_derby(uint64_t seed, enum rarity rarity);

enum { LAKE_FISH = 6 }; /* in one district's water at once; it is part of their ids */

/* A place for one fish in a district's water. */
struct fish_slot {
    int64_t generation; /* a catch raises it */
    tick_t restocked;   /* the fish is there from this tick */
};

static inline thing_id fish_id(int32_t district, int32_t slot, int64_t generation)
{
    return id_make(THING_FISH, district, generation * LAKE_FISH + slot);
}
