/* Small talk, and short phrases for what is in view. */
#pragma once

#include "thorp/lore/words.h"
#include "thorp/sim/world.h"
#include "thorp/wildlife/wildlife.h"

/* What a villager says when greeted, to suit the moment. Count `turn` up for another remark. */
struct words speech_greeting(const struct world *world, const struct villager *villager,
                             int32_t turn);

/* "fishing at Heron Mere" and "the stores are low" */
struct words phrase_doing(const struct world *world, const struct villager *villager);
struct words phrase_why(const struct world *world, const struct villager *villager);

/* The work that they are going to, doing or bringing home, as a keyword for scripts: "shearing".
 * NULL if they are not working. */
const char *task_of(const struct villager *villager);

/* "Maren Holt, fishing at Heron Mere", "a young oak", "the tavern of Alderwick", "a perch";
 * empty if the world has no such thing. */
struct words phrase_for_thing(const struct world *world, thing_id id);

/* "A heron at Heron Mere"; empty for a creature that is not worth a caption. */
struct words phrase_for_sighting(const struct land *land, const struct creature *creature);

/* What stands or lies at a cell, leaving out people and creatures: "an oak", "a ripe field",
 * "the shallows of Heron Mere". */
struct words phrase_for_cell(const struct world *world, struct point at);

/* The thing there that has a card, leaving out people and creatures: a building, tree, drift,
 * landmark, the town whose square it is, a place with a name, or ground such as a ford or a
 * cliff. Otherwise ID_NONE. */
thing_id thing_at_cell(const struct world *world, struct point at);
