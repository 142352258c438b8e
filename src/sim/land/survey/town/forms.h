/* The forms that a town can take, and which suits a site. */
#pragma once

#include "land/survey/survey.h"

enum { TOWNS_COMPARED = 3 }; /* a town tries to differ from this many that were sited before it */

/* A town takes the plots that are least remote. Each pull is the tenths of a column by which a
 * plot seems more remote for each column that it lies from something. */
struct form_rule {
    struct {
        int32_t square, water, jetty, summit;
        int32_t axis; /* a level line through the square */
    } pull;
    int32_t pitch_half_rows; /* from one row of doors to the next */
    int32_t sway_rows;       /* by which the rows wave */
    int32_t gap_columns;     /* the most that is left between houses, beyond a lane */
    int32_t green_columns;   /* from the middle of a green to its edge, or 0 */
};

extern const struct form_rule form_rules[TOWN_FORM_COUNT];

/* Sets the plan's form and the district's summit. It needs the square and the water. */
void form_choose(struct survey *survey, int32_t district);
