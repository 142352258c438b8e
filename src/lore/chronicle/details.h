/* What a record's detail stands for. */
#pragma once

#include "language/template.h"

/* Its detail, held within the range of its kind, so that it can index a table. */
int32_t detail_of(const struct record *record);

/* Sets {thing}, and whatever other blanks belong to the record's kind. */
void details_set(struct blanks *blanks, const struct world *world, const struct record *record);

/* The telling that this record has to itself, or NULL if it takes one of its kind's. */
const char *details_story(const struct record *record);
