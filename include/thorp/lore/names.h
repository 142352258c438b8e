/* What people and places are called, and finding them by it. */
#pragma once

#include "thorp/lore/words.h"
#include "thorp/sim/world.h"

/* A label that the player gave replaces the whole of a name. */

/* "Maren Holt"; "somebody" if the name is not set. */
struct words name_of_person(const struct world *world, struct name name);

/* "Maren" */
struct words name_given(const struct world *world, struct name name);

/* A creature's name, which is the same in every land. */
const char *name_of_pet(uint32_t seed);
const char *name_of_companion(uint32_t seed);

/* "Holt" and "the Holts" */
struct words name_of_family(const struct land *land, uint16_t family);
struct words name_of_house(const struct land *land, uint16_t family);

/* "Alderwick"; "the wilds" if the name is not set. */
struct words name_of_town(const struct world *world, struct name name);

/* The same, of the town that a district has or last had. */
struct words name_of_town_in(const struct world *world, int32_t district);

/* The name of a place may start with "the", in lower case. */

/* "the Grey Fells", "Seal Cove": one of the country's features. */
struct words name_of_feature(const struct land *land, int32_t feature);

/* "Heron Mere" or "the River Wenlow", which a district fishes; "Owl Wood"; "the Nine Sisters" */
struct words name_of_water(const struct land *land, int32_t district);
struct words name_of_wood(const struct land *land, int32_t district);
struct words name_of_landmark(const struct land *land, int32_t district, int32_t index);

/* "Castle Holt", "the Homeward Light" */
struct words name_of_work(const struct world *world, enum work_kind kind, struct name builder);

/* "the Merry Gull" */
struct words name_of_vehicle(const struct world *world, const struct vehicle *vehicle);

/* The id that stands for a feature in a list: that of a district's water, if one fishes it. */
thing_id thing_of_feature(const struct land *land, int32_t feature);

struct match {
    thing_id id; /* a town, a living villager, a water, a wood, a feature, a great work or a
                    discovered landmark */
    struct point at;
    struct words name;
    struct words what; /* "village", "fisher of Alderwick", "river" */
    bool is_whole;     /* the whole of its name was typed */
};

/* Looks for what was typed, whatever its case, accents and spacing. Whole names come first, then
 * those that start with it or have a word that does, then buildings and places of that kind, and
 * lastly names that merely hold it. Among equals, towns come first.
 * Fills at most `capacity` matches and returns how many. Blank text matches every name. */
int32_t name_search(const struct world *world, const char *typed, struct match *matches,
                    int32_t capacity);

/* Where the best match is. Without one, the error names some towns that there are. */
bool name_locate(const struct world *world, const char *typed, struct point *at,
                 struct error *error);
