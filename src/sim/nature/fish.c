/* What a fish is follows from its id. */
#include "turn.h"

const struct fish_species fish_species[FISH_SPECIES_COUNT] = {
    {.name = "roach",
     .diet = "weed and snails",
     .rarity = RARITY_COMMON,
     .shortest_cm = 10,
     .longest_cm = 32,
     .grams_at_10_cm = 13},
    {.name = "perch",
     .diet = "fry and shrimps",
     .rarity = RARITY_COMMON,
     .shortest_cm = 12,
     .longest_cm = 42,
     .grams_at_10_cm = 14},
    {.name = "minnow",
     .diet = "crumbs and midges",
     .rarity = RARITY_COMMON,
     .shortest_cm = 5,
     .longest_cm = 11,
     .grams_at_10_cm = 10},
    {.name = "bream",
     .diet = "worms from the mud",
     .rarity = RARITY_COMMON,
     .shortest_cm = 20,
     .longest_cm = 55,
     .grams_at_10_cm = 14},
    {.name = "gudgeon",
     .diet = "grubs under stones",
     .rarity = RARITY_COMMON,
     .shortest_cm = 8,
     .longest_cm = 17,
     .grams_at_10_cm = 11},
    {.name = "rudd",
     .diet = "flies off the surface",
     .rarity = RARITY_COMMON,
     .shortest_cm = 12,
     .longest_cm = 36,
     .grams_at_10_cm = 15},
    {.name = "brown trout",
     .diet = "mayflies",
     .rarity = RARITY_UNCOMMON,
     .shortest_cm = 24,
     .longest_cm = 65,
     .grams_at_10_cm = 11},
    {.name = "tench",
     .diet = "snails and bloodworms",
     .rarity = RARITY_UNCOMMON,
     .shortest_cm = 25,
     .longest_cm = 60,
     .grams_at_10_cm = 16},
    {.name = "mirror carp",
     .diet = "anything, slowly",
     .rarity = RARITY_UNCOMMON,
     .shortest_cm = 35,
     .longest_cm = 90,
     .grams_at_10_cm = 20},
    {.name = "grayling",
     .diet = "caddis grubs",
     .rarity = RARITY_UNCOMMON,
     .shortest_cm = 22,
     .longest_cm = 50,
     .grams_at_10_cm = 10},
    {.name = "pike",
     .diet = "the other fish",
     .rarity = RARITY_RARE,
     .shortest_cm = 55,
     .longest_cm = 125,
     .grams_at_10_cm = 7},
    {.name = "lake char",
     .diet = "shrimps from the deep",
     .rarity = RARITY_RARE,
     .shortest_cm = 28,
     .longest_cm = 70,
     .grams_at_10_cm = 10},
    {.name = "whiskered catfish",
     .diet = "whatever sinks",
     .rarity = RARITY_RARE,
     .shortest_cm = 70,
     .longest_cm = 160,
     .grams_at_10_cm = 7},
    {.name = "golden carp",
     .diet = "fallen blossom",
     .rarity = RARITY_LEGENDARY,
     .shortest_cm = 80,
     .longest_cm = 130,
     .grams_at_10_cm = 20},
    {.name = "elder sturgeon",
     .diet = "mussels and lost rings",
     .rarity = RARITY_LEGENDARY,
     .shortest_cm = 150,
     .longest_cm = 260,
     .grams_at_10_cm = 6},
    {.name = "sunscale salmon",
     .diet = "reflections, some say",
     .rarity = RARITY_LEGENDARY,
     .shortest_cm = 100,
     .longest_cm = 165,
     .grams_at_10_cm = 11},
};

enum { LEANEST_PERCENT = 88, PLUMPEST_PERCENT = 115 };

struct fish fish_make(uint64_t seed, enum rarity rarity)
{
    struct dice dice = dice_for(seed, DICE_FISH, 0, 0);
    uint64_t kinds = 0;
    for (int32_t species = 0; species < FISH_SPECIES_COUNT; species++)
        kinds |= (uint64_t)(fish_species[species].rarity == rarity) << species;
    struct fish fish = {.seed = seed, .rarity = rarity, .species = dice_member(&dice, kinds)};
    const struct fish_species *species = &fish_species[fish.species];
    /* The smaller of two rolls, so that a record is hard to beat. */
    const int32_t first = dice_between(&dice, species->shortest_cm, species->longest_cm);
    fish.length_cm = min32(first, dice_between(&dice, species->shortest_cm, species->longest_cm));
    const int64_t cube = (int64_t)fish.length_cm * fish.length_cm * fish.length_cm;
    const int64_t plumpness_percent = dice_between(&dice, LEANEST_PERCENT, PLUMPEST_PERCENT);
    fish.weight_grams =
        max32(1, (int32_t)(cube * species->grams_at_10_cm * plumpness_percent / 100000));
    return fish;
}

struct fish fish_identify(uint64_t world_seed, thing_id id)
{
    struct dice dice = dice_for(world_seed, DICE_FISH, id, 1);
    const enum rarity rarity = rarity_roll(&dice);
    return fish_make(dice_bits(&dice), rarity);
}
