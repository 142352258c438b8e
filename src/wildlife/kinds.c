#include "kinds.h"

const struct creature_rule creature_rules[CREATURE_KIND_COUNT] = {
    [CREATURE_LEVIATHAN] =
        {
            .name = "leviathan",
            .summary = "something large in the deep, which comes up about once a year",
            .habitat = HABITAT_WATER,
            .rare_sight = true,
            .legendary = true,
            .most = 1,
            .width = 11,
            .height = 2,
            .survey = survey_leviathan,
        },
    [CREATURE_FISH] =
        {
            .name = "fish",
            .summary = "swims along the shore of every lake, day and night",
            .habitat = HABITAT_WATER,
            .most = LAKE_FISH,
            .width = 3,
            .height = 1,
            .survey = survey_fish,
        },
    [CREATURE_DUCK] =
        {
            .name = "duck",
            .summary = "takes her ducklings round the lake on some warm days",
            .habitat = HABITAT_WATER,
            .rare_sight = true,
            .most = 1 + DUCKLINGS,
            .young = DUCKLINGS,
            .width = 3,
            .height = 1,
            .survey = survey_ducks,
        },
    [CREATURE_HERON] =
        {
            .name = "heron",
            .summary = "drops in to fish the shallows, on one day in two or three",
            .habitat = HABITAT_AIR,
            .rare_sight = true,
            .most = 1,
            .width = 5,
            .height = 3,
            .range = 40,
            .survey = survey_heron,
        },
    [CREATURE_RABBIT] =
        {
            .name = "rabbit",
            .summary = "nibbles in the meadows by day",
            .habitat = HABITAT_LAND,
            .most = RABBITS,
            .width = 3,
            .height = 2,
            .survey = survey_rabbits,
        },
    [CREATURE_FOX] =
        {
            .name = "fox",
            .summary = "hunts mice outside town on some nights",
            .habitat = HABITAT_LAND,
            .rare_sight = true,
            .most = 1,
            .width = 7,
            .height = 3,
            .survey = survey_fox,
        },
    [CREATURE_DEER] =
        {
            .name = "deer",
            .summary = "grazes at the wood's edge on some dawns, often with a fawn",
            .habitat = HABITAT_LAND,
            .rare_sight = true,
            .most = 2,
            .young = 1,
            .width = 5,
            .height = 3,
            .survey = survey_deer,
        },
    [CREATURE_BEE] =
        {
            .name = "bee",
            .summary = "goes from flower to flower on dry days, and gives off hearts",
            .habitat = HABITAT_AIR,
            .most = DRIFT_MAX,
            .width = 1,
            .height = 1,
            .range = 16,
            .survey = survey_bees,
        },
    [CREATURE_BUTTERFLY] =
        {
            .name = "butterfly",
            .summary = "lands on flowers on dry days, and fades after 40 seconds",
            .habitat = HABITAT_AIR,
            .most = DRIFT_MAX,
            .width = 2,
            .height = 1,
            .range = 28,
            .survey = survey_butterflies,
        },
    [CREATURE_FIREFLY] =
        {
            .name = "firefly",
            .summary = "wanders and flashes by the water and the woods, only at night",
            .habitat = HABITAT_AIR,
            .most = FIREFLIES,
            .width = 1,
            .height = 1,
            .range = 32,
            .survey = survey_fireflies,
        },
    [CREATURE_BIRD] =
        {
            .name = "bird",
            .summary = "crosses the sky by day, alone or in a flock",
            .habitat = HABITAT_AIR,
            .most = FLYWAYS * FLOCK_MOST,
            .width = 3,
            .height = 1,
            .range = 24,
            .survey = survey_birds,
        },
    [CREATURE_OWL] =
        {
            .name = "owl",
            .summary = "glides over on some nights",
            .habitat = HABITAT_AIR,
            .rare_sight = true,
            .most = 1,
            .width = 7,
            .height = 1,
            .range = 24,
            .survey = survey_owl,
        },
};
