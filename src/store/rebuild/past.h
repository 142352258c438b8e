#pragma once

#include "remains.h"

/* Gives a rebuilt database its annals and keyframes, once it has its journal, its origin and its
 * latest snapshot. What cannot be read is lived again, if that can be done. Returns whether nothing
 * was lost. */
bool rebuild_past(struct remains *remains, struct database *database, const struct head *head,
                  const struct snapshot *origin);
