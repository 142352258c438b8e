/* The six shapes. Each is a range for every trait, and one formula makes land of them all. */
#include "land/country/generate.h"

struct trait_range {
    int32_t least, most;
};

static const struct shape_rule {
    bool has_sea;
    struct trait_range traits[TRAIT_COUNT];
    int32_t continent_sea_permille, continent_lake_permille; /* of a continent's map */
} shape_rules[SHAPE_COUNT] = {
    [SHAPE_RIVER] = {.has_sea = true,
                     .continent_sea_permille = 375,
                     .continent_lake_permille = 10,
                     .traits = {[TRAIT_WAVELENGTH] = {40, 60},
                                [TRAIT_STRETCH_PERCENT] = {100, 140},
                                [TRAIT_TILT] = {130, 190},
                                [TRAIT_TROUGH] = {260, 380},
                                [TRAIT_WATER_PERMILLE] = {15, 90},
                                [TRAIT_MOUNTAIN_PERMILLE] = {50, 150},
                                [TRAIT_CLIFF_PERMILLE] = {30, 140},
                                [TRAIT_MARSH_PERMILLE] = {20, 55},
                                [TRAIT_ISLETS] = {0, 3},
                                [TRAIT_TARNS] = {0, 2},
                                [TRAIT_RIVER_FLOW] = {230, 400},
                                [TRAIT_RIVER_WIDTH_PERCENT] = {135, 185},
                                [TRAIT_BEACH_COLUMNS] = {2, 5},
                                [TRAIT_LOW_ELEVATION] = {78, 92},
                                [TRAIT_HIGH_ELEVATION] = {145, 175},
                                [TRAIT_SPACING_COLUMNS] = {190, 230}}},
    [SHAPE_COAST] = {.has_sea = true,
                     .continent_sea_permille = 415,
                     .continent_lake_permille = 35,
                     .traits = {[TRAIT_WAVELENGTH] = {34, 58},
                                [TRAIT_STRETCH_PERCENT] = {100, 150},
                                [TRAIT_TILT] = {110, 190},
                                [TRAIT_TROUGH] = {-170, 150},
                                [TRAIT_WATER_PERMILLE] = {220, 360},
                                [TRAIT_MOUNTAIN_PERMILLE] = {15, 90},
                                [TRAIT_CLIFF_PERMILLE] = {120, 330},
                                [TRAIT_MARSH_PERMILLE] = {10, 40},
                                [TRAIT_ISLETS] = {3, 10},
                                [TRAIT_TARNS] = {0, 1},
                                [TRAIT_RIVER_FLOW] = {190, 380},
                                [TRAIT_RIVER_WIDTH_PERCENT] = {95, 130},
                                [TRAIT_BEACH_COLUMNS] = {4, 8},
                                [TRAIT_LOW_ELEVATION] = {82, 100},
                                [TRAIT_HIGH_ELEVATION] = {135, 170},
                                [TRAIT_SPACING_COLUMNS] = {180, 230}}},
    [SHAPE_LAKES] = {.continent_sea_permille = 335,
                     .continent_lake_permille = 95,
                     .traits = {[TRAIT_WAVELENGTH] = {20, 36},
                                [TRAIT_STRETCH_PERCENT] = {110, 230},
                                [TRAIT_TILT] = {0, 25},
                                [TRAIT_DOME] = {-45, -15},
                                [TRAIT_WATER_PERMILLE] = {130, 230},
                                [TRAIT_MOUNTAIN_PERMILLE] = {10, 80},
                                [TRAIT_CLIFF_PERMILLE] = {20, 130},
                                [TRAIT_MARSH_PERMILLE] = {30, 75},
                                [TRAIT_ISLETS] = {4, 10},
                                [TRAIT_TARNS] = {2, 7},
                                [TRAIT_RIVER_FLOW] = {260, 460},
                                [TRAIT_RIVER_WIDTH_PERCENT] = {70, 95},
                                [TRAIT_BEACH_COLUMNS] = {1, 4},
                                [TRAIT_LOW_ELEVATION] = {80, 96},
                                [TRAIT_HIGH_ELEVATION] = {125, 155},
                                [TRAIT_SPACING_COLUMNS] = {190, 230}}},
    [SHAPE_HIGHLAND] = {.continent_sea_permille = 365,
                        .continent_lake_permille = 10,
                        .traits = {[TRAIT_WAVELENGTH] = {32, 52},
                                   [TRAIT_STRETCH_PERCENT] = {130, 240},
                                   [TRAIT_TILT] = {10, 60},
                                   [TRAIT_DOME] = {-50, 0},
                                   [TRAIT_WATER_PERMILLE] = {30, 75},
                                   [TRAIT_MOUNTAIN_PERMILLE] = {180, 260},
                                   [TRAIT_CLIFF_PERMILLE] = {380, 520},
                                   [TRAIT_MARSH_PERMILLE] = {0, 15},
                                   [TRAIT_ISLETS] = {0, 2},
                                   [TRAIT_TARNS] = {2, 6},
                                   [TRAIT_RIVER_FLOW] = {230, 400},
                                   [TRAIT_RIVER_WIDTH_PERCENT] = {70, 95},
                                   [TRAIT_BEACH_COLUMNS] = {0, 2},
                                   [TRAIT_LOW_ELEVATION] = {115, 135},
                                   [TRAIT_HIGH_ELEVATION] = {180, 200},
                                   [TRAIT_SPACING_COLUMNS] = {190, 230}}},
    [SHAPE_FJORD] = {.has_sea = true,
                     .continent_sea_permille = 345,
                     .continent_lake_permille = 10,
                     .traits = {[TRAIT_WAVELENGTH] = {32, 50},
                                [TRAIT_STRETCH_PERCENT] = {140, 220},
                                [TRAIT_TILT] = {190, 260},
                                [TRAIT_TROUGH] = {20, 170},
                                [TRAIT_WATER_PERMILLE] = {70, 160},
                                [TRAIT_MOUNTAIN_PERMILLE] = {110, 180},
                                [TRAIT_CLIFF_PERMILLE] = {480, 620},
                                [TRAIT_MARSH_PERMILLE] = {0, 8},
                                [TRAIT_ISLETS] = {5, 12},
                                [TRAIT_TARNS] = {0, 3},
                                [TRAIT_FJORD_FLOW] = {420, 700},
                                [TRAIT_RIVER_FLOW] = {150, 240},
                                [TRAIT_RIVER_WIDTH_PERCENT] = {75, 100},
                                [TRAIT_BEACH_COLUMNS] = {0, 2},
                                [TRAIT_LOW_ELEVATION] = {105, 125},
                                [TRAIT_HIGH_ELEVATION] = {165, 190},
                                [TRAIT_SPACING_COLUMNS] = {180, 220}}},
    [SHAPE_ISLES] = {.has_sea = true,
                     .continent_sea_permille = 335,
                     .continent_lake_permille = 150,
                     .traits = {[TRAIT_WAVELENGTH] = {22, 36},
                                [TRAIT_STRETCH_PERCENT] = {100, 170},
                                [TRAIT_TILT] = {10, 60},
                                [TRAIT_DOME] = {15, 75},
                                [TRAIT_STRAITS] = {50, 110},
                                [TRAIT_WATER_PERMILLE] = {370, 470},
                                [TRAIT_MOUNTAIN_PERMILLE] = {10, 50},
                                [TRAIT_CLIFF_PERMILLE] = {120, 350},
                                [TRAIT_MARSH_PERMILLE] = {3, 15},
                                [TRAIT_ISLETS] = {8, 20},
                                [TRAIT_RIVER_FLOW] = {90, 150},
                                [TRAIT_RIVER_WIDTH_PERCENT] = {80, 110},
                                [TRAIT_BEACH_COLUMNS] = {4, 7},
                                [TRAIT_LOW_ELEVATION] = {82, 100},
                                [TRAIT_HIGH_ELEVATION] = {135, 165},
                                [TRAIT_SPACING_COLUMNS] = {160, 215}}},
};

/* What a climate makes of each trait, as a change in percent. */
static const int32_t climate_changes[CLIMATE_COUNT][TRAIT_COUNT] = {
    [CLIMATE_NORTHERN] = {[TRAIT_MARSH_PERMILLE] = 30,
                          [TRAIT_TARNS] = 60,
                          [TRAIT_ISLETS] = 40,
                          [TRAIT_BEACH_COLUMNS] = -30},
    [CLIMATE_SOUTHERN] = {[TRAIT_MARSH_PERMILLE] = -40,
                          [TRAIT_TARNS] = -50,
                          [TRAIT_RIVER_FLOW] = 25,
                          [TRAIT_BEACH_COLUMNS] = 40},
};

enum { CONTINENT_TOWNS = 16 }; /* a country with this many has sea all round */

/* What the size of a map makes of a trait. With no `over`, `plus` takes the trait's place. */
struct trait_change {
    enum trait trait;
    int32_t times, over, plus;
};

/* Every tilt and trough gives way to the fall of the land towards its coast. */
static const struct trait_change continent_changes[] = {
    {.trait = TRAIT_TILT, .times = 1, .over = 3},
    {.trait = TRAIT_TROUGH, .times = 1, .over = 4},
    {.trait = TRAIT_DOME, .plus = 300},
    {.trait = TRAIT_SPACING_COLUMNS, .plus = 125},
    {.trait = TRAIT_STRAITS, .times = 2, .over = 1},
    {.trait = TRAIT_WAVELENGTH, .times = 3, .over = 2},
    {.trait = TRAIT_MOUNTAIN_PERMILLE, .times = 1, .over = 3, .plus = 25},
    {.trait = TRAIT_MARSH_PERMILLE, .times = 1, .over = 2},
    {.trait = TRAIT_RIVER_FLOW, .times = 2, .over = 1},
    {.trait = TRAIT_FJORD_FLOW, .times = 3, .over = 1},
};

/* A map for one town has the same things in it, but smaller. */
static const struct trait_change glade_changes[] = {
    {.trait = TRAIT_WAVELENGTH, .times = 2, .over = 3},
    {.trait = TRAIT_RIVER_FLOW, .times = 1, .over = 2},
    {.trait = TRAIT_FJORD_FLOW, .times = 1, .over = 2},
    {.trait = TRAIT_RIVER_WIDTH_PERCENT, .times = 5, .over = 4},
    {.trait = TRAIT_ISLETS, .times = 3, .over = 2},
};

static struct point roll_direction(struct dice *dice)
{
    for (;;) {
        const int32_t x = dice_between(dice, -UNIT, UNIT);
        const int32_t y = dice_between(dice, -UNIT, UNIT);
        const int32_t length = square_root(x * x + y * y);
        if (length > UNIT / 2 && length <= UNIT)
            return (struct point){x * UNIT / length, y * UNIT / length};
    }
}

static void change_traits(struct draft *draft, const struct trait_change *changes, int32_t count)
{
    for (const struct trait_change *change = changes; change < changes + count; change++) {
        int32_t *trait = &draft->traits[change->trait];
        *trait = (change->over ? *trait * change->times / change->over : 0) + change->plus;
    }
}

static void make_continental(struct draft *draft, const struct shape_rule *rule)
{
    change_traits(draft, continent_changes, COUNT_OF(continent_changes));
    draft->has_sea = true;
    draft->traits[TRAIT_SEA_PERMILLE] = rule->continent_sea_permille;
    draft->traits[TRAIT_WATER_PERMILLE] =
        rule->continent_sea_permille + rule->continent_lake_permille;
}

void traits_roll(struct draft *draft)
{
    const struct country *country = draft->country;
    const struct shape_rule *rule = &shape_rules[country->shape];
    for (int32_t trait = 0; trait < TRAIT_COUNT; trait++) {
        struct dice dice = dice_for(country->seed, DICE_COUNTRY_RECIPE, trait, country->shape);
        const struct trait_range range = rule->traits[trait];
        draft->traits[trait] = dice_between(&dice, range.least, range.most) *
                               (100 + climate_changes[country->climate][trait]) / 100;
    }
    struct dice dice = dice_for(country->seed, DICE_COUNTRY_RECIPE, -1, country->shape);
    draft->tilt = roll_direction(&dice);
    draft->grain = country->shape == SHAPE_FJORD ? draft->tilt : roll_direction(&dice);
    draft->has_sea = rule->has_sea;
    draft->is_continent = draft->towns >= CONTINENT_TOWNS;
    if (draft->is_continent)
        make_continental(draft, rule);
    else if (draft->towns == 1)
        change_traits(draft, glade_changes, COUNT_OF(glade_changes));
    gradient_roll(&draft->noise, dice_for(country->seed, DICE_COUNTRY_NOISE, country->shape, 0));
}
