/* What the writers of each kind of legend share. */
#pragma once

#include "thorp/lore/legend.h"
#include "thorp/lore/teller.h"

struct writing {
    struct past *past;
    const struct world *world;
    const struct reliving *reliving; /* of a person, or NULL to live their whole life now */
    struct legend_page *legend;      /* it starts with only its subject, and its id if it is here */
    struct record_list records;      /* the writer gathers them, and its entries are made of them */
};

void legend_write_person(struct writing *writing);
void legend_write_family(struct writing *writing);
void legend_write_town(struct writing *writing);
void legend_write_work(struct writing *writing);
void legend_write_craft(struct writing *writing);
void legend_write_vehicle(struct writing *writing);
void legend_write_companion(struct writing *writing);
void legend_write_tree(struct writing *writing);

void legend_add_fact(struct writing *writing, const char *label, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Makes a link of the subject's name in the latest line, if it is there. */
void legend_link(struct writing *writing, struct subject subject);

/* A zeroed list is an empty one. */
struct subject_list {
    int32_t count; /* which may be more than are kept */
    struct subject subjects[LEGEND_LINKS];
};

/* It leaves out SUBJECT_NONE, and one that it already keeps. */
void subject_list_add(const struct world *world, struct subject_list *list, struct subject subject);

/* A fact that links to each of them, unless there are none. */
void legend_add_list(struct writing *writing, const char *label, const struct subject_list *list);

/* A fact that links to one, unless it is SUBJECT_NONE. */
void legend_add_subject(struct writing *writing, const char *label, struct subject subject);

/* A fact that gives a record's date, and then its `who` after `joint`: ", by ". */
void legend_add_deed(struct writing *writing, const char *label, const struct record *record,
                     const char *joint);

/* After the facts: tells the best `most` of the gathered records, at most LEGEND_ENTRIES. */
void legend_add_entries(struct writing *writing, struct teller *teller, int32_t most);

/* `ended` is TICK_NEVER if that is not known, or has not happened. */
void legend_set_span(struct writing *writing, tick_t began, tick_t ended);
void legend_set_place(struct writing *writing, struct point at);

/* The earliest and the latest of the gathered records that is of that kind, or NULL. */
const struct record *legend_first(const struct writing *writing, enum record_kind kind);
const struct record *legend_last(const struct writing *writing, enum record_kind kind);

/* Leaves in a list, in order, the `most` records that make the best story. */
void records_keep_best(struct record_list *list, int32_t most);

/* Whatever a record is more about than any person or town, such as a great work; or SUBJECT_NONE.
 */
struct subject chief_subject(const struct record *record);

/* What stands now where a subject was. */
struct successor {
    struct words words;     /* "Oakley", "the ruins of Oakley", "open ground" */
    struct subject subject; /* that those words name, if any */
};

struct point site_of_town(const struct world *world, struct name town);
struct successor successor_of_town(const struct world *world, struct point at);
struct successor successor_of_work(const struct world *world, struct point door);

static inline bool record_founds_town(const struct record *record)
{
    return record->kind == RECORD_WORLD_BEGAN || record->kind == RECORD_TOWN_FOUNDED ||
           record->kind == RECORD_TOWN_RESETTLED;
}
