/* The world's history as a book: its chapters, and whom its appendices tell of. */
#pragma once

#include "thorp/lore/legend.h"
#include "thorp/lore/teller.h"

/* One era of one round, from when the first town entered it. */
struct chapter {
    enum era era;
    int32_t round;
    tick_t from, before;
    int32_t district; /* where it began */
};

/* "The stone era", "the second people" and "years 12 to 40" */
struct words chapter_title(const struct chapter *chapter);
struct words chapter_people(const struct chapter *chapter);
struct words chapter_years(const struct chapter *chapter);

/* Free it with book_release. */
struct book {
    struct words title;    /* "The Book of Alderwick" */
    struct words subtitle; /* "The history of a temperate land, in the years 1 to 412" */
    int32_t chapter_count, subject_count;
    struct chapter *chapters;
    struct subject *subjects; /* towns, great works, houses and the players' people, oldest first */
    struct teller *teller;    /* so that no chapter repeats another */
};

struct book book_plan(struct past *past, const struct world *world);
void book_release(struct book *book);

/* A chapter as a page with no subject, which the caller frees. Write them in order. */
struct legend_page *book_write_chapter(struct book *book, struct past *past,
                                       const struct world *world, const struct chapter *chapter);
