/* Reeves, houses and neighbours in words. */
#pragma once

#include "thorp/lore/terms.h"
#include "thorp/lore/words.h"

/* Scripts read these names in JSON. */
extern const struct glossary_entry temper_terms[TEMPER_COUNT];
extern const struct glossary_entry ambition_terms[AMBITION_COUNT]; /* the summary is its aim */
extern const struct glossary_entry standing_terms[STANDING_COUNT];

/* "the Cheese Feud", after the deed that began it. */
struct words name_of_feud(const struct land *land, struct town_deed origin);

/* What is remembered of a deed that one town did to another: "Oakley's remark about the cheese". */
struct words deed_recall(const struct world *world, struct town_deed deed, struct name doer,
                         struct name other);

/* The deed that best explains how two neighbours stand, likewise; empty if there is none. */
struct words relation_reason(const struct world *world, int32_t one, int32_t other);

/* "at feud with Oakley", "under the banner of Oakley" */
struct words relation_phrase(const struct world *world, int32_t one, int32_t other);

/* "devoted", "restless" */
const char *loyalty_word(int32_t loyalty);

/* The two together: "at feud with Oakley, over Oakley's toll"; and the second half alone, or
 * nothing. */
struct words relation_in_full(const struct world *world, int32_t one, int32_t other);
struct words relation_reason_phrase(const struct world *world, int32_t one, int32_t other);

/* "Maren Holt, 41st of the Holts" */
struct words reeve_phrase(const struct world *world, int32_t district);

/* A few sentences on a living town's house, its people's loyalty and its weathercock. */
struct words government_summary(const struct world *world, int32_t district);

/* "failing, with 14 hours left"; empty unless it is. */
struct words failing_phrase(const struct world *world, const struct district *district);
