/* Whatever can have a legend, living or gone, and finding it by name. */
#pragma once

#include "thorp/lore/past.h"
#include "thorp/lore/words.h"

/* In the order in which a search lists them. */
enum subject_kind {
    SUBJECT_NONE,
    SUBJECT_TOWN,
    SUBJECT_WORK,
    SUBJECT_CRAFT,
    SUBJECT_FAMILY, /* all who have one family name */
    SUBJECT_VEHICLE,
    SUBJECT_COMPANION,
    SUBJECT_PERSON,
    SUBJECT_TREE, /* a player's, once it has a name */
    SUBJECT_KIND_COUNT,
};

/* "town", "work" */
extern const char *const subject_kind_names[SUBJECT_KIND_COUNT];

struct subject {
    enum subject_kind kind;
    struct name name; /* its own, one of the family's, or its builder's */
    int32_t detail;   /* an enum work_kind, craft, vehicle_kind or tree_shape */
    int32_t district; /* of a work, a vehicle or a tree */
    int32_t place;    /* of a tree, among its district's planted ones */
    tick_t built;     /* of a vehicle */
};

/* Whether `name` is its own, which a player may change. */
static inline bool subject_bears_name(const struct subject *subject)
{
    return subject->kind == SUBJECT_PERSON || subject->kind == SUBJECT_TOWN ||
           subject->kind == SUBJECT_COMPANION;
}

/* These two are SUBJECT_NONE if the name is not set. */
struct subject subject_of_person(struct name name);
struct subject subject_of_town(struct name name);
struct subject subject_of_family(uint16_t family);
struct subject subject_of_craft(enum craft craft);

/* Of a person, a town, a great work, a vehicle, the companion or a named tree that the world has
 * now, or of somebody in its graves. Otherwise it is SUBJECT_NONE. */
struct subject subject_of_thing(const struct world *world, thing_id id);

/* The same for any id that the world has ever given out. It may have to recompute a week. */
struct subject subject_of_id(struct past *past, const struct world *world, thing_id id);

enum { RECORD_SUBJECTS = 5 };

/* Those that a record names, with the one that it is most about first. Returns how many. */
int32_t subjects_of_record(const struct record *record, struct subject subjects[RECORD_SUBJECTS]);

/* The one whose legend tells most of a record: not somebody who merely saw it. */
struct subject subject_of_record(const struct record *record);

bool subject_is_same(const struct world *world, const struct subject *a, const struct subject *b);

/* It differs for those whose names may differ. */
uint64_t subject_hash(const struct subject *subject);

/* "Maren Holt", "the Holts", "weaving" */
struct words subject_name(const struct world *world, const struct subject *subject);

/* Its id if it is in the world now, living or in ruins; otherwise ID_NONE. */
thing_id subject_in_world(const struct world *world, const struct subject *subject);

/* All that can be found of it, oldest first. A person's lesser news is recomputed, which may take
 * a second. Free the list's records. */
struct record_list subject_records(struct past *past, const struct world *world,
                                   const struct subject *subject);

struct subject_match {
    struct subject subject; /* under its latest name */
    struct words name;
    struct words what; /* "fell in year 12; now Oakley" */
    bool is_whole;     /* the whole of a name was typed */
};

/* Looks through the world and all of its kept past, whatever the case, accents and spacing, and
 * by any name that somebody has had. The best come first. Returns how many, up to `capacity`. */
int32_t subject_search(struct past *past, const struct world *world, const char *typed,
                       struct subject_match *matches, int32_t capacity);

/* The same in parts, for a caller that cannot wait. */
struct subject_search;
struct subject_search *subject_search_begin(const char *typed, int32_t capacity);
void subject_search_free(struct subject_search *search);

/* Looks at about that many more names. Returns whether the search is over. */
bool subject_search_on(struct subject_search *search, struct past *past, const struct world *world,
                       int64_t looks);

/* Gives the best so far, and returns how many. */
int32_t subject_search_matches(const struct subject_search *search, struct past *past,
                               const struct world *world, struct subject_match *matches);

/* The latest person to have had that whole name within subject_recall_span, whether or not any
 * record names them; or SUBJECT_NONE. It may take a second. */
struct subject subject_recall(struct past *past, const struct world *world, const char *typed);
tick_t subject_recall_span(const struct world *world);

/* The best match for a name or an id, or else why there is none. */
bool subject_look_up(struct past *past, const struct world *world, const char *typed,
                     struct subject *subject, struct error *error);
