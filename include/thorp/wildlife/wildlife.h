/* Where each creature is, as a function of the world and its tick. Nothing here is stored, so
 * wildlife costs nothing in a fast-forward or off screen, and every copy of a world agrees on it.
 *
 * `time_of_day` is the one that the viewer sees, and decides who is about: fireflies or bees. It
 * is calendar_time_of_day(world->tick) unless the viewer has chosen another light. */
#pragma once

#include "thorp/sim/vehicle.h"
#include "thorp/sim/world.h"

/* Every kind, its number, and its rule, which is kept beside the function that moves it. The
 * number is part of a creature's id, so it never changes. Higher numbers are drawn over lower. */
#define CREATURE_KINDS(KIND)                                                                       \
    KIND(CREATURE_LEVIATHAN, 0, leviathan_rule)                                                    \
    KIND(CREATURE_FISH, 1, fish_rule)                                                              \
    KIND(CREATURE_DUCK, 2, duck_rule)                                                              \
    KIND(CREATURE_HERON, 3, heron_rule)                                                            \
    KIND(CREATURE_RABBIT, 4, rabbit_rule)                                                          \
    KIND(CREATURE_FOX, 5, fox_rule)                                                                \
    KIND(CREATURE_DEER, 6, deer_rule)                                                              \
    KIND(CREATURE_BEE, 7, bee_rule)                                                                \
    KIND(CREATURE_BUTTERFLY, 8, butterfly_rule)                                                    \
    KIND(CREATURE_FIREFLY, 9, firefly_rule)                                                        \
    KIND(CREATURE_BIRD, 10, bird_rule)                                                             \
    KIND(CREATURE_OWL, 11, owl_rule)                                                               \
    KIND(CREATURE_REINDEER, 12, reindeer_rule)                                                     \
    KIND(CREATURE_MOOSE, 13, moose_rule)                                                           \
    KIND(CREATURE_WOLF, 14, wolf_rule)                                                             \
    KIND(CREATURE_SWAN, 15, swan_rule)                                                             \
    KIND(CREATURE_TORTOISE, 16, tortoise_rule)                                                     \
    KIND(CREATURE_BOAR, 17, boar_rule)                                                             \
    KIND(CREATURE_FLAMINGO, 18, flamingo_rule)                                                     \
    KIND(CREATURE_PARROT, 19, parrot_rule)                                                         \
    KIND(CREATURE_WHALE, 20, whale_rule)                                                           \
    KIND(CREATURE_DOLPHIN, 21, dolphin_rule)                                                       \
    KIND(CREATURE_SEAL, 22, seal_rule)                                                             \
    KIND(CREATURE_GULL, 23, gull_rule)                                                             \
    KIND(CREATURE_CRAB, 24, crab_rule)                                                             \
    KIND(CREATURE_OTTER, 25, otter_rule)                                                           \
    KIND(CREATURE_FROG, 26, frog_rule)                                                             \
    KIND(CREATURE_DRAGONFLY, 27, dragonfly_rule)                                                   \
    KIND(CREATURE_GOAT, 28, goat_rule)                                                             \
    KIND(CREATURE_EAGLE, 29, eagle_rule)                                                           \
    KIND(CREATURE_HEN, 30, hen_rule)                                                               \
    KIND(CREATURE_DOG, 31, dog_rule)                                                               \
    KIND(CREATURE_SHEEP, 32, sheep_rule)                                                           \
    KIND(CREATURE_COW, 33, cow_rule)                                                               \
    KIND(CREATURE_CAT, 34, cat_rule)                                                               \
    KIND(CREATURE_PEACOCK, 35, peacock_rule)                                                       \
    KIND(CREATURE_LLAMA, 36, llama_rule)                                                           \
    KIND(CREATURE_ELEPHANT, 37, elephant_rule)

#define CREATURE_KIND_NAME(kind, number, rule) kind = (number),
enum creature_kind { CREATURE_KINDS(CREATURE_KIND_NAME) CREATURE_KIND_COUNT };

enum habitat { HABITAT_WATER, HABITAT_LAND, HABITAT_AIR };

enum climate_set {
    IN_TEMPERATE = 1 << CLIMATE_TEMPERATE,
    IN_NORTH = 1 << CLIMATE_NORTHERN,
    IN_SOUTH = 1 << CLIMATE_SOUTHERN,
    IN_EVERY_CLIMATE = IN_TEMPERATE | IN_NORTH | IN_SOUTH,
};

struct locator;

struct creature_rule {
    enum habitat habitat;
    uint32_t climates;   /* enum climate_set, as flags */
    uint64_t brought_by; /* the enum find, as a set, with which it comes to a town of any climate */
    bool rare_sight;
    bool in_front;         /* of the mountain or the pen that it stands in, which would hide it */
    bool is_tame;          /* it lives in a town */
    bool legendary;        /* every one of them is */
    int32_t most;          /* at once, from one district */
    int32_t young;         /* how many of those */
    int32_t width, height; /* the cells that it covers, at its largest */
    int32_t range;         /* the columns that it may stray from its district, or its sector */
    /* Reports every one of them that a district has about. */
    void (*locate)(const struct locator *locator);
    /* Kinds that move alike share a `locate`, which reads one of these. */
    union {
        const struct beast_habit *beast;
        const struct wild_habit *wild;
        const struct fowl_habit *fowl;
        const struct schedule *flights;
    } habit;
};

extern const struct creature_rule *const creature_rules[CREATURE_KIND_COUNT];

enum pose {
    POSE_MOVING,
    POSE_STILL,   /* resting, perched or alert */
    POSE_FEEDING, /* on a flower, grazing, dabbling or striking */
    POSE_FAINT,   /* fading in or out, half under water, or a firefly between flashes */
    POSE_DISPLAY, /* a bee giving off a heart, a firefly's flash, a fish's bubbles, a pounce */
    POSE_ASLEEP,
    POSE_COUNT,
};

struct creature {
    /* These last as long as the creature does. */
    thing_id id;
    enum creature_kind kind;
    enum rarity rarity; /* it picks the colour too */
    uint64_t seed;      /* for all else about it; a fish's is that of fish_identify */
    bool young;         /* a duckling or a fawn; a lamb or a calf is so only for its first year */

    struct point at; /* the middle of its lowest row; it moves a cell a tick at most */
    int32_t facing;  /* left (-1) or right (1) */
    bool shorn;
    enum pose pose;
    int32_t pose_ticks; /* how long it has been in the pose, for animation */
};

static inline struct rect creature_area(const struct creature *creature)
{
    const struct creature_rule *rule = creature_rules[creature->kind];
    return (struct rect){creature->at.x - rule->width / 2, creature->at.y - rule->height + 1,
                         rule->width, rule->height};
}

/* Takes in every creature of any world, with the birds out over the sea. */
#define WILDLIFE_EVERYWHERE ((struct rect){-(1 << 20), -(1 << 20), 1 << 21, 1 << 21})

typedef void creature_visitor(void *context, const struct creature *creature);

/* Calls `visit` for each creature of a set of kinds whose creature_area overlaps `area`: any that
 * the player has carried, and then the rest kind by kind. */
void wildlife_each_of_kinds(const struct world *world, int32_t time_of_day, struct rect area,
                            uint64_t kinds, creature_visitor *visit, void *context);

static inline void wildlife_each(const struct world *world, int32_t time_of_day, struct rect area,
                                 creature_visitor *visit, void *context)
{
    wildlife_each_of_kinds(world, time_of_day, area, set_of(CREATURE_KIND_COUNT) - 1, visit,
                           context);
}

static inline void wildlife_each_of_kind(const struct world *world, int32_t time_of_day,
                                         struct rect area, enum creature_kind kind,
                                         creature_visitor *visit, void *context)
{
    wildlife_each_of_kinds(world, time_of_day, area, set_of(kind), visit, context);
}

/* The creatures of wildlife_each, by kind and then by id, in an array that the caller frees. */
struct creature *wildlife_list(const struct world *world, int32_t time_of_day, struct rect area,
                               int32_t *count);

/* Finds a creature, if it is about now. Any id may be asked for. */
bool wildlife_find(const struct world *world, int32_t time_of_day, thing_id id,
                   struct creature *creature);

/* Fills in what lasts of a creature, whether or not it is about, and zeroes the rest.
 * It is false if the id is not a creature's. */
bool wildlife_identify(uint64_t world_seed, thing_id id, struct creature *creature);

/* Whether it is a beast of the land that is about, or was when it could have been picked up. */
bool wildlife_can_be_carried(const struct world *world, thing_id id);
