/* The players in words, as the world's viewer reads of them. */
#pragma once

#include "thorp/lore/words.h"
#include "thorp/sim/world.h"

/* "you", "Ada", "the host" */
struct words name_of_player(const struct world *world, player_id player);

/* "your", "Ada's", "the host's" */
struct words whose(const struct world *world, player_id player);

/* Whether the record concerns the viewer's own people or trees. */
static inline bool record_is_viewers(const struct world *world, const struct record *record)
{
    return record->players && record->player == world->viewer;
}

/* The same, or something that the viewer did. */
static inline bool record_concerns_viewer(const struct world *world, const struct record *record)
{
    const bool is_deed = record->kind == RECORD_CATCH || record->kind == RECORD_WONDER ||
                         record->kind == RECORD_CARRIED;
    return (record->players || is_deed) && record->player == world->viewer;
}
