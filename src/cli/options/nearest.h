/* What somebody meant, who typed a word that is not in a list. */
#pragma once

#include "thorp/cli/option_table.h"

/* The word that takes the fewest edits to become what was typed, or NULL if none is near. `word`
 * gives them by index, and then NULL. */
const char *nearest_word(const char *typed, const char *(*word)(int32_t index));

/* Refuses a value that is none of the option's words. It is always false. */
bool nearest_refuse(const char *typed, const struct option_rule *rule, struct error *error);
