/* What can still be read of a file that is damaged, or that an earlier release wrote. */
#pragma once

#include "file/format.h"

#include "thorp/sim/snapshot.h"

/* After those of the file comes the world that a running copy has in hand. */
enum { SLOT_IN_HAND = SLOT_COUNT, REMAINS_SLOTS };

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
