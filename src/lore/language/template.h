/* Sentences with blanks to fill, so that wording can be kept as plain lists.
 *
 *   {town}           the text of that blank; {Count} gives it a capital
 *   {?fever}         nothing, but the blank must be set
 *   {!who}           nothing, but the blank must not be set
 *   {season=spring}  nothing, but the blank must have that text
 *   [glad|sorry]     any one of these
 *   <child|children> the first if the blank "one" is set, otherwise the second
 *
 * A template fits if every blank that it uses is set. Choices hold blanks, but no other choices. */
#pragma once

#include "rolls.h"
#include "thorp/lore/words.h"
#include "thorp/sim/world.h"

/* A list of templates, for a table's row. */
#define TEMPLATES(...) ((const char *const[]){__VA_ARGS__, NULL})

enum { BLANKS_MAX = 48, BLANK_SIZE = 2 * LABEL_SIZE + 94 };
enum { TEMPLATES_MAX = 128 }; /* that fit, of one list */

/* With a count of 0, none is set. */
struct blanks {
    int32_t count;
    struct blank {
        const char *name; /* it must outlast the blanks */
        char text[BLANK_SIZE];
    } blanks[BLANKS_MAX];
};

void blanks_set(struct blanks *blanks, const char *name, const char *text);

/* Sets a blank that is only asked about. */
void blanks_flag(struct blanks *blanks, const char *name);

/* Sets {he}, {him}, {his} and {son}, to "she", "her", "her" and "daughter" if need be. */
void blanks_set_sex(struct blanks *blanks, enum sex sex);

/* Sets {thing} and {a_thing}: "oak" and "an oak". With NULL it sets neither. */
void blanks_set_thing(struct blanks *blanks, const char *noun);

/* Sets {count}, in words where it is small, and one of the flags "none", "one" and "many". */
void blanks_set_count(struct blanks *blanks, int64_t count);

/* Returns how many of the templates fit. */
int32_t template_list_fitting(const char *const *templates, const struct blanks *blanks,
                              const char *fitting[TEMPLATES_MAX]);

/* Fills a template that fits. The turn settles its choices. */
struct words template_fill(const char *template, const struct blanks *blanks, uint64_t turn);

/* Fills one of the templates that fit; empty if none does. Turns that follow each other go
 * through them all before one comes again. */
struct words template_tell(const char *const *templates, const struct blanks *blanks,
                           uint64_t turn);

/* Fills that template; empty if it is NULL or does not fit. */
struct words template_tell_one(const char *template, const struct blanks *blanks);
