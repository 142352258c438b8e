/* The pictures on cards. */
#pragma once

#include "thorp/lore/card.h"
#include "thorp/wildlife/wildlife.h"

/* Art that looks like the picture. So that rows line up in the source, a backslash is drawn as ╲
 * and a double quote as ”. E stands for an eye, M for a mouth and % for scales or markings. */
struct drawing {
    const uint32_t *rows[PORTRAIT_ROWS];
};

/* Empty for a species that has no drawing of its own. */
extern const struct drawing species_drawings[FISH_SPECIES_COUNT];

/* A feature that is 0 stays as it is drawn. */
struct features {
    char eye, mouth, marking;
};

struct portrait portrait_draw(const struct drawing *drawing, struct features features);

/* The same face all through a life, though the hair changes with each stage. */
struct portrait portrait_of_person(struct name name, enum life_stage stage);
struct portrait portrait_of_creature(enum creature_kind kind, uint64_t seed);
struct portrait portrait_of_catch(const struct fish *fish);
struct portrait portrait_of_tree(enum tree_shape shape);
struct portrait portrait_of_building(const struct building *building);
struct portrait portrait_of_work(const struct work *work);
struct portrait portrait_of_landmark(enum landmark_kind kind);

enum emblem { EMBLEM_GRAVE, EMBLEM_TOWN, EMBLEM_RUINS, EMBLEM_WOOD, EMBLEM_FLOWERS };

struct portrait portrait_of_emblem(enum emblem emblem);

/* Any one of the characters. */
char portrait_pick(struct dice *dice, const char *characters);
