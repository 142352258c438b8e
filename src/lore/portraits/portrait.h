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

/* What E, M and % stand for. */
enum portrait_part { PART_EYE, PART_MOUTH, PART_MARKING, PART_COUNT };

/* The characters that each part may be drawn with, or NULL to leave it as it is. */
struct variety {
    const char *choices[PART_COUNT];
};

struct portrait portrait_draw(const struct drawing *drawing);

/* One of `count` drawings, with a character chosen for each part. */
struct portrait portrait_vary(const struct drawing *drawings, int32_t count,
                              const struct variety *variety, struct dice *dice);

/* The same face all through a life, though the hair changes with each stage. */
struct portrait portrait_of_person(struct name name, enum life_stage stage);
struct portrait portrait_of_creature(enum creature_kind kind, uint64_t seed);
struct portrait portrait_of_companion(enum companion_size size, enum companion_mood mood);
struct portrait portrait_of_catch(const struct fish *fish);
struct portrait portrait_of_tree(enum tree_shape shape);
struct portrait portrait_of_building(const struct building *building);
struct portrait portrait_of_work(const struct work *work);
struct portrait portrait_of_vehicle(enum vehicle_kind kind);
struct portrait portrait_of_landmark(enum landmark_kind kind);

enum emblem { EMBLEM_GRAVE, EMBLEM_TOWN, EMBLEM_RUINS, EMBLEM_WOOD, EMBLEM_FLOWERS };

struct portrait portrait_of_emblem(enum emblem emblem);
