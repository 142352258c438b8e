/* What the things in the rules' tables are called. Scripts read these names in JSON, so one that
 * has been released does not change. */
#pragma once

#include "thorp/sim/produce.h"
#include "thorp/wildlife/wildlife.h"

struct glossary_entry {
    const char *name;
    const char *summary; /* for the almanac */
};

extern const struct glossary_entry state_terms[STATE_COUNT];
extern const struct glossary_entry age_terms[AGE_COUNT]; /* the summary is what the age brings */
extern const struct glossary_entry building_terms[BUILDING_COUNT];
extern const struct glossary_entry fortune_terms[FORTUNE_COUNT];
extern const struct glossary_entry fish_terms[FISH_SPECIES_COUNT]; /* the summary is its diet */

/* The summary says where and when to look for it. */
struct glossary_entry creature_term(enum creature_kind kind);

extern const char *const trade_names[TRADE_COUNT];
extern const char *const life_stage_names[STAGE_COUNT];
extern const char *const character_names[CHARACTER_COUNT];
extern const char *const season_names[SEASON_COUNT];
extern const char *const light_names[LIGHT_COUNT];
extern const char *const weather_names[WEATHER_COUNT];
extern const char *const tree_shape_names[TREE_SHAPE_COUNT];
extern const char *const produce_names[PRODUCE_COUNT];
extern const char *const water_names[WATER_KIND_COUNT];
extern const char *const record_kind_names[RECORD_KIND_COUNT];
extern const char *const rarity_names[RARITY_COUNT];

/* How a fish of each rarity fights: "placid". */
extern const char *const fight_tempers[RARITY_COUNT];

/* The names of these are keywords of the command line, and are in sim/country.h. */
extern const char *const shape_summaries[SHAPE_COUNT];
extern const char *const climate_summaries[CLIMATE_COUNT];

/* "the era of sail". Its keyword, "sail", is in era_names. */
extern const struct glossary_entry era_terms[ERA_COUNT];
extern const struct glossary_entry craft_terms[CRAFT_END]; /* the summary is what it brings */
extern const struct glossary_entry work_terms[WORK_KIND_COUNT];
extern const struct glossary_entry vehicle_terms[VEHICLE_KIND_COUNT];
extern const char *const find_names[FIND_COUNT]; /* "maize", "a parrot" */
extern const char *const good_names[GOOD_COUNT];
extern const char *const style_names[BUILDING_STYLES]; /* by round_style: "Heron" */
extern const char *const house_nouns[ERA_COUNT][HOUSE_LEVELS];

struct recipe_term {
    const char *task;  /* for scripts: "shearing" */
    const char *doing; /* "shearing a sheep" */
    const char *dish;  /* what kind of food it makes, or NULL if it makes another good */
};

extern const struct recipe_term recipe_terms[RECIPE_END];

struct herd_term {
    const char *one, *many, *young, *youngs;
};

extern const struct herd_term herd_terms[HERD_END];
