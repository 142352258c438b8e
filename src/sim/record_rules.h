/* How each kind of record is kept. */
#pragma once

#include "thorp/sim/history.h"

/* What makes a record a first: nothing, a new kind, or a new detail of its kind. */
enum novelty { NOVELTY_NONE, NOVELTY_OF_KIND, NOVELTY_OF_DETAIL };

struct record_rule {
    enum weight weight;
    int32_t importance; /* among turning points, when one has to go */
    int32_t details;    /* the number of values that its detail can take, if it has one */
    enum novelty novelty;
    bool is_annal; /* kept for ever, though it is no turning point */
};

extern const struct record_rule record_rules[RECORD_KIND_COUNT];
