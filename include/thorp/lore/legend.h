/* Legends: the whole story of one subject, as data for a panel, a dump or the book to lay out. */
#pragma once

#include "thorp/lore/card.h"
#include "thorp/lore/subject.h"

enum { LEGEND_FACTS = 20, LEGEND_ENTRIES = 40, LEGEND_LINKS = 12, LEGEND_LABEL_COLUMNS = 9 };

/* Some bytes of a line that name another subject. */
struct legend_link {
    struct subject subject;
    int32_t start, size;
};

struct legend_line {
    const char *label;    /* of a fact, in lower case; NULL for an entry */
    struct record record; /* of an entry */
    struct words text;
    int32_t link_count;
    struct legend_link links[LEGEND_LINKS]; /* from left to right */
};

struct legend_page {
    struct subject subject; /* under its latest name */
    thing_id id;            /* ID_NONE if it has none, or if that is forgotten */
    struct words title;
    struct words summary; /* "Master fisher of Alderwick" */
    struct words span;    /* "Years 12 to 40, and gone for 3 days" */
    struct portrait portrait;
    bool is_gone;
    bool has_place;
    struct point at;
    int32_t fact_count, line_count; /* the facts come first, and then the entries, oldest first */
    int32_t untold;                 /* lesser records that there was no room for */
    struct legend_line lines[LEGEND_FACTS + LEGEND_ENTRIES];
};

/* The caller frees it. A person's may take a second, as their life is recomputed. */
struct legend_page *legend_write(struct past *past, const struct world *world,
                                 const struct subject *subject);

/* A life that is recomputed a little at a time, so that keys can be answered meanwhile. */
struct reliving *reliving_begin(struct past *past, const struct world *world, struct name name);

/* Does some 5 ms of the work, or loads one keyframe, and returns whether any is left. */
bool reliving_go_on(struct reliving *reliving, const struct world *world);

void reliving_free(struct reliving *reliving);

/* legend_write, from as much of a person's life as has been recomputed. With NULL, from all of it.
 */
struct legend_page *legend_write_so_far(struct past *past, const struct world *world,
                                        const struct subject *subject,
                                        const struct reliving *reliving);
