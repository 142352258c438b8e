/* What can still be read of a file that is damaged, or that an earlier release wrote. */
#pragma once

#include "file/format.h"
#include "file/past_tables.h"

#include "thorp/sim/snapshot.h"

/* After those of the file come the world that a running copy has in hand, the last keyframe, and
 * the first one after a gap in the journal. */
enum { SLOT_IN_HAND = SLOT_COUNT, SLOT_LAST_KEYFRAME, SLOT_AFTER_GAP, REMAINS_SLOTS };

struct remains {
    struct database database;
    const struct format *format; /* NULL if nothing says that it is a world */
    struct head head;
    bool has_head;
    bool is_newer;
    struct land *land;                        /* may be NULL */
    struct snapshot snapshots[REMAINS_SLOTS]; /* those that are lost have no world */
};

struct remains remains_read(struct bytes file);
void remains_free(struct remains *remains);

bool remains_read_entry(struct remains *remains, int64_t number, struct entry *entry);
bool remains_read_viewpoint(struct remains *remains, player_id player, struct viewpoint *viewpoint);

/* The number of the last command, or -1 if that cannot be told. */
int64_t remains_count_commands(struct remains *remains);

/* The highest number that is worth looking for in the journal. */
int64_t remains_journal_limit(struct remains *remains);

/* Whether its format has keyframes and annals. */
bool remains_have_past(const struct remains *remains);

/* Their ticks, rising, in an array that the caller frees. */
tick_t *remains_list_keyframes(struct remains *remains, int32_t *count);

/* It has no world if it is lost. `annals` may be NULL: see keyframes_count_annals. */
struct snapshot remains_read_keyframe(struct remains *remains, tick_t tick, int64_t *annals);

/* Fills SLOT_AFTER_GAP, if it can, with one that has had at least so many commands. */
void remains_find_keyframe_after(struct remains *remains, int64_t commands);

/* Returns how many could be read. */
int64_t remains_copy_annals(struct remains *remains, struct database *to, struct key_range keys);

/* Copies those that are whole. */
void remains_copy_sightings(struct remains *remains, struct database *to);
