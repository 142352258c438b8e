/* The lists that names are drawn from: one book for each climate.
 *
 * A saved name is only a number, so an entry's place in its list is part of the file format.
 * Never move, change or remove one. To add some, raise LAND_EDITION, append them, and give the
 * list a count for the new edition: older lands go on drawing from the entries that they had. */
#pragma once

#include "place.h"
#include "thorp/sim/id.h"
#include "thorp/sim/vehicle.h"
#include "thorp/sim/work.h"

struct name_list {
    /* How many entries the lands of each edition draw from, or 0 for as many as the one before. */
    int32_t counts[LAND_EDITION + 1];
    const char *const *entries; /* then NULL */
};

#define ENTRIES(...) .entries = ((const char *const[]){__VA_ARGS__, NULL})

/* A list that has had `count` entries in every edition. */
#define NAME_LIST(count, ...)                                                                      \
    (&(const struct name_list){.counts[1] = (count), ENTRIES(__VA_ARGS__)})

/* Every head can take every tail. */
struct compounds {
    const struct name_list *heads, *tails;
};

/* What a town's name ends in. No ending serves two sites, or two towns could share a name. */
enum town_site { SITE_LAKE, SITE_RIVER, SITE_SEA, SITE_HILL, SITE_COUNT };

struct name_book {
    const struct name_list *given[SEX_COUNT];
    const struct name_list *plain_families; /* two families in three have one of these */
    struct compounds families;
    struct compounds towns[SITE_COUNT]; /* each makes a multiple of DISTRICT_MAX names */
    struct compounds places[PLACE_KIND_COUNT];
};

extern const struct name_book temperate_names, northern_names, southern_names;

/* Edition 1 named every town from these, whatever its site. */
extern const struct compounds towns_of_edition_1;

/* The same in every climate. */
extern const struct compounds landmark_names[LANDMARK_COUNT];
extern const struct name_list *const work_names[WORK_KIND_COUNT];
extern const struct name_list *const vehicle_names[VEHICLE_KIND_COUNT];

const struct name_book *name_book_of(enum climate climate);

int32_t name_list_count(const struct name_list *list, int32_t edition);
const char *name_list_pick(const struct name_list *list, int32_t edition, uint64_t number);

int32_t name_compound_count(const struct compounds *parts, int32_t edition);

/* Two numbers give the same name only if they differ by a multiple of the count of names. */
struct words name_compound(const struct compounds *parts, int32_t edition, uint64_t number);

/* The same, but numbers in a row differ in their tails as well as their heads. */
struct words name_compound_varied(const struct compounds *parts, int32_t edition, uint64_t number);

/* The number from which a land counts its names for one kind of thing. */
uint64_t name_first_number(const struct land *land, int64_t subject);
