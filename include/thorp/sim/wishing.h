/* What each wish asks for, and questions about a world's wishes and keepsakes. */
#pragma once

#include "thorp/sim/command.h"

/* The place that a wish is about. */
enum wish_site {
    WISH_AT_DOOR, /* of whoever asks */
    WISH_AT_SQUARE,
    WISH_AT_FIELD,
    WISH_AT_SHORE,
    WISH_AT_WOOD,
    WISH_AT_BUILDING, /* of the rule's kind, which the town must have */
};

/* What must be so for a wish to be made, and what its subject is. */
enum wish_reason {
    WISH_FOR_NO_REASON,
    WISH_FOR_FINE_FISH,    /* one that is more than common swims there: its species */
    WISH_FOR_UNNAMED_TOWN, /* no player has named it */
    WISH_FOR_FEUD,         /* it is at odds with a neighbour: their district */
    WISH_FOR_FREE_SITE,    /* there is land to settle, which becomes its site */
};

struct wish_rule {
    enum command_kind tool; /* the command that grants it */
    int32_t times;          /* that it must be given, if more than once */
    enum wish_site site;
    enum building_kind building;
    int32_t reach_columns; /* from the site; if 0, anywhere in the district will do */
    enum wish_reason reason;
    enum keepsake_kind keepsake;
    bool of_town; /* the whole town asks, and not one family */
    bool hurries; /* granting it brings the town's next discovery nearer */
};

extern const struct wish_rule wish_rules[WISH_KIND_COUNT];

static inline int32_t wish_times(enum wish_kind kind)
{
    return max32(1, wish_rules[kind].times);
}

/* Fills `open` with the open wishes, oldest first, and returns how many there are. */
int32_t world_wishes(const struct world *world, const struct wish *open[WISH_SLOTS]);

/* These are NULL if there is none. */
const struct wish *world_wish(const struct world *world, thing_id id);
const struct wish *world_latest_wish(const struct world *world);

/* Whether the command, if it were carried out, would count towards the wish. */
bool wish_is_served_by(const struct world *world, const struct wish *wish,
                       const struct command *command);

/* A command that would be taken now, harms nothing, and brings the wish nearer to being granted.
 * It is false if there is none. */
bool wish_next_command(const struct world *world, const struct wish *wish, struct command *command);

/* A keepsake's serial is its place in the world's list, from 1. */
static inline thing_id keepsake_id(const struct world *world, const struct keepsake *keepsake)
{
    return id_make(THING_KEEPSAKE, keepsake->district, keepsake - world->keepsakes + 1);
}

/* The keepsake that stands on that cell, or ID_NONE. */
thing_id world_keepsake_at(const struct world *world, struct point at);
