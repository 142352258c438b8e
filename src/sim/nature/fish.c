/* Every species of fish, and working out a fish from its id. */
#include "thorp/sim/fish.h"

#include "turn.h"

/* clang-format off */
const struct species_rule species_rules[FISH_SPECIES_COUNT] = {
    [FISH_ROACH] = {.edition = 1, .water = WATER_LAKE, .rarity = RARITY_COMMON,
        .shortest_cm = 10, .longest_cm = 32, .grams_at_10_cm = 13},
    [FISH_PERCH] = {.edition = 1, .water = WATER_LAKE, .rarity = RARITY_COMMON,
        .shortest_cm = 12, .longest_cm = 42, .grams_at_10_cm = 14},
    [FISH_MINNOW] = {.edition = 1, .water = WATER_LAKE, .rarity = RARITY_COMMON,
        .shortest_cm = 5, .longest_cm = 11, .grams_at_10_cm = 10},
    [FISH_BREAM] = {.edition = 1, .water = WATER_LAKE, .rarity = RARITY_COMMON,
        .shortest_cm = 20, .longest_cm = 55, .grams_at_10_cm = 14},
    [FISH_GUDGEON] = {.edition = 1, .water = WATER_LAKE, .rarity = RARITY_COMMON,
        .shortest_cm = 8, .longest_cm = 17, .grams_at_10_cm = 11},
    [FISH_RUDD] = {.edition = 1, .water = WATER_LAKE, .rarity = RARITY_COMMON,
        .shortest_cm = 12, .longest_cm = 36, .grams_at_10_cm = 15},
    [FISH_BROWN_TROUT] = {.edition = 1, .water = WATER_LAKE, .rarity = RARITY_UNCOMMON,
        .shortest_cm = 24, .longest_cm = 65, .grams_at_10_cm = 11},
    [FISH_TENCH] = {.edition = 1, .water = WATER_LAKE, .rarity = RARITY_UNCOMMON,
        .shortest_cm = 25, .longest_cm = 60, .grams_at_10_cm = 16},
    [FISH_MIRROR_CARP] = {.edition = 1, .water = WATER_LAKE, .rarity = RARITY_UNCOMMON,
        .shortest_cm = 35, .longest_cm = 90, .grams_at_10_cm = 20},
    [FISH_GRAYLING] = {.edition = 1, .water = WATER_LAKE, .rarity = RARITY_UNCOMMON,
        .shortest_cm = 22, .longest_cm = 50, .grams_at_10_cm = 10},
    [FISH_PIKE] = {.edition = 1, .water = WATER_LAKE, .rarity = RARITY_RARE,
        .shortest_cm = 55, .longest_cm = 125, .grams_at_10_cm = 7},
    [FISH_LAKE_CHAR] = {.edition = 1, .water = WATER_LAKE, .rarity = RARITY_RARE,
        .shortest_cm = 28, .longest_cm = 70, .grams_at_10_cm = 10},
    [FISH_WHISKERED_CATFISH] = {.edition = 1, .water = WATER_LAKE, .rarity = RARITY_RARE,
        .shortest_cm = 70, .longest_cm = 160, .grams_at_10_cm = 7},
    [FISH_GOLDEN_CARP] = {.edition = 1, .water = WATER_LAKE, .rarity = RARITY_LEGENDARY,
        .shortest_cm = 80, .longest_cm = 130, .grams_at_10_cm = 20},
    [FISH_ELDER_STURGEON] = {.edition = 1, .water = WATER_LAKE, .rarity = RARITY_LEGENDARY,
        .shortest_cm = 150, .longest_cm = 260, .grams_at_10_cm = 6},
    [FISH_SUNSCALE_SALMON] = {.edition = 1, .water = WATER_LAKE, .rarity = RARITY_LEGENDARY,
        .shortest_cm = 100, .longest_cm = 165, .grams_at_10_cm = 11},

    [FISH_DACE] = {.edition = 2, .water = WATER_RIVER, .rarity = RARITY_COMMON,
        .shortest_cm = 10, .longest_cm = 27, .grams_at_10_cm = 11},
    [FISH_CHUB] = {.edition = 2, .water = WATER_RIVER, .rarity = RARITY_COMMON,
        .shortest_cm = 18, .longest_cm = 55, .grams_at_10_cm = 13},
    [FISH_BLEAK] = {.edition = 2, .water = WATER_RIVER, .rarity = RARITY_COMMON,
        .shortest_cm = 7, .longest_cm = 18, .grams_at_10_cm = 8},
    [FISH_BULLHEAD] = {.edition = 2, .water = WATER_RIVER, .rarity = RARITY_COMMON,
        .shortest_cm = 6, .longest_cm = 15, .grams_at_10_cm = 14},
    [FISH_STONE_LOACH] = {.edition = 2, .water = WATER_RIVER, .rarity = RARITY_COMMON,
        .shortest_cm = 6, .longest_cm = 14, .grams_at_10_cm = 7},
    [FISH_BARBEL] = {.edition = 2, .water = WATER_RIVER, .rarity = RARITY_UNCOMMON,
        .shortest_cm = 35, .longest_cm = 85, .grams_at_10_cm = 10},
    [FISH_BROOK_TROUT] = {.edition = 2, .water = WATER_RIVER, .rarity = RARITY_UNCOMMON,
        .shortest_cm = 18, .longest_cm = 48, .grams_at_10_cm = 11},
    [FISH_SILVER_EEL] = {.edition = 2, .water = WATER_RIVER, .rarity = RARITY_UNCOMMON,
        .shortest_cm = 45, .longest_cm = 110, .grams_at_10_cm = 2},
    [FISH_SPRING_SALMON] = {.edition = 2, .water = WATER_RIVER, .rarity = RARITY_RARE,
        .shortest_cm = 60, .longest_cm = 120, .grams_at_10_cm = 11},
    [FISH_ZANDER] = {.edition = 2, .water = WATER_RIVER, .rarity = RARITY_RARE,
        .shortest_cm = 45, .longest_cm = 100, .grams_at_10_cm = 9},
    [FISH_BURBOT] = {.edition = 2, .water = WATER_RIVER, .rarity = RARITY_RARE,
        .shortest_cm = 40, .longest_cm = 95, .grams_at_10_cm = 7},
    [FISH_KING_HUCHEN] = {.edition = 2, .water = WATER_RIVER, .rarity = RARITY_LEGENDARY,
        .shortest_cm = 110, .longest_cm = 180, .grams_at_10_cm = 10},
    [FISH_HAZEL_SALMON] = {.edition = 2, .water = WATER_RIVER, .rarity = RARITY_LEGENDARY,
        .shortest_cm = 105, .longest_cm = 160, .grams_at_10_cm = 12},

    [FISH_HERRING] = {.edition = 2, .water = WATER_SEA, .rarity = RARITY_COMMON,
        .shortest_cm = 18, .longest_cm = 36, .grams_at_10_cm = 8},
    [FISH_MACKEREL] = {.edition = 2, .water = WATER_SEA, .rarity = RARITY_COMMON,
        .shortest_cm = 24, .longest_cm = 46, .grams_at_10_cm = 9},
    [FISH_SPRAT] = {.edition = 2, .water = WATER_SEA, .rarity = RARITY_COMMON,
        .shortest_cm = 7, .longest_cm = 15, .grams_at_10_cm = 7},
    [FISH_WHITING] = {.edition = 2, .water = WATER_SEA, .rarity = RARITY_COMMON,
        .shortest_cm = 20, .longest_cm = 48, .grams_at_10_cm = 8},
    [FISH_DAB] = {.edition = 2, .water = WATER_SEA, .rarity = RARITY_COMMON,
        .shortest_cm = 14, .longest_cm = 34, .grams_at_10_cm = 11},
    [FISH_COD] = {.edition = 2, .water = WATER_SEA, .rarity = RARITY_UNCOMMON,
        .shortest_cm = 40, .longest_cm = 120, .grams_at_10_cm = 10},
    [FISH_SEA_BASS] = {.edition = 2, .water = WATER_SEA, .rarity = RARITY_UNCOMMON,
        .shortest_cm = 32, .longest_cm = 85, .grams_at_10_cm = 11},
    [FISH_GARFISH] = {.edition = 2, .water = WATER_SEA, .rarity = RARITY_UNCOMMON,
        .shortest_cm = 45, .longest_cm = 90, .grams_at_10_cm = 2},
    [FISH_RED_GURNARD] = {.edition = 2, .water = WATER_SEA, .rarity = RARITY_UNCOMMON,
        .shortest_cm = 20, .longest_cm = 45, .grams_at_10_cm = 10},
    [FISH_CONGER_EEL] = {.edition = 2, .water = WATER_SEA, .rarity = RARITY_RARE,
        .shortest_cm = 90, .longest_cm = 240, .grams_at_10_cm = 3},
    [FISH_HALIBUT] = {.edition = 2, .water = WATER_SEA, .rarity = RARITY_RARE,
        .shortest_cm = 70, .longest_cm = 200, .grams_at_10_cm = 12},
    [FISH_THORNBACK_RAY] = {.edition = 2, .water = WATER_SEA, .rarity = RARITY_RARE,
        .shortest_cm = 50, .longest_cm = 110, .grams_at_10_cm = 7},
    [FISH_SWORDFISH] = {.edition = 2, .water = WATER_SEA, .rarity = RARITY_LEGENDARY,
        .shortest_cm = 200, .longest_cm = 380, .grams_at_10_cm = 5},
    [FISH_CROWNED_OARFISH] = {.edition = 2, .water = WATER_SEA, .rarity = RARITY_LEGENDARY,
        .shortest_cm = 350, .longest_cm = 700, .grams_at_10_cm = 1},
    [FISH_MOONFISH] = {.edition = 2, .water = WATER_SEA, .rarity = RARITY_LEGENDARY,
        .shortest_cm = 100, .longest_cm = 180, .grams_at_10_cm = 25},
};
/* clang-format on */

enum { LEANEST_PERCENT = 88, PLUMPEST_PERCENT = 115 };

static_assert(FISH_SPECIES_COUNT <= (int)SET_SIZE, "a set of species has a bit for each");

static struct fish fish_make(struct fish_glimpse glimpse, enum water_kind water, int32_t edition)
{
    uint64_t possible = 0;
    for (enum fish_species species = 0; species < FISH_SPECIES_COUNT; species++) {
        const struct species_rule *rule = &species_rules[species];
        if (rule->rarity == glimpse.rarity && rule->water == water && rule->edition <= edition)
            possible |= set_of(species);
    }
    struct dice dice = dice_for(glimpse.seed, DICE_FISH, 0, 0);
    struct fish fish = {.seed = glimpse.seed,
                        .rarity = glimpse.rarity,
                        .species = (enum fish_species)dice_member(&dice, possible)};
    const struct species_rule *species = &species_rules[fish.species];
    /* The smaller of two rolls, so that a record is hard to beat. */
    const int32_t first = dice_between(&dice, species->shortest_cm, species->longest_cm);
    fish.length_cm = min32(first, dice_between(&dice, species->shortest_cm, species->longest_cm));
    const int64_t cube = (int64_t)fish.length_cm * fish.length_cm * fish.length_cm;
    const int64_t plumpness_percent = dice_between(&dice, LEANEST_PERCENT, PLUMPEST_PERCENT);
    fish.weight_grams =
        max32(1, (int32_t)(cube * species->grams_at_10_cm * plumpness_percent / 100000));
    return fish;
}

struct fish_glimpse fish_glimpse(uint64_t world_seed, thing_id id)
{
    struct dice dice = dice_for(world_seed, DICE_FISH, id, 1);
    const enum rarity rarity = rarity_roll(&dice);
    return (struct fish_glimpse){dice_bits(&dice), rarity};
}

struct fish fish_identify(const struct land *land, thing_id id)
{
    return fish_make(fish_glimpse(land->seed, id), land->plans[id_district(id)].water,
                     land->edition);
}

struct fish fish_for_derby(uint64_t seed, enum rarity rarity)
{
    return fish_make((struct fish_glimpse){seed, rarity}, WATER_LAKE, 1);
}

bool fish_lives_in(const struct land *land, enum fish_species species)
{
    const struct species_rule *rule = &species_rules[species];
    for (int32_t district = 0; district < land->district_count; district++) {
        if (land->plans[district].water == rule->water)
            return rule->edition <= land->edition;
    }
    return false;
}
