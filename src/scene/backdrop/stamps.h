/* Hashes of all that a backdrop is made from, so that only what has changed is painted again. */
#pragma once

#include "stage.h"

/* Of the tiles. */
uint64_t stamp_ground(const struct stage *stage);

/* It is cheap, and changes whenever a row's stamp may have. */
uint64_t stamp_revisions(const struct stage *stage);

/* One for each row of the view, of whatever is painted over the tiles there. */
void stamp_rows(const struct stage *stage, uint64_t *stamps);
