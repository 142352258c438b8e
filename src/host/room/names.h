/* Which names a visitor may pick, and when two are too alike. */
#pragma once

#include "thorp/base/error.h"
#include "thorp/wire/company.h"

struct name_forms {
    char folded[4 * VISITOR_NAME_SIZE]; /* the same however it is typed: no capitals or accents */
    char shape[4 * VISITOR_NAME_SIZE];  /* the same for names that could be taken for each other */
};

struct name_forms visitor_name_forms(const char *name);

/* Whether it is fit to be a name, if nobody has one like it. */
bool visitor_name_check(const char *name, struct error *error);
