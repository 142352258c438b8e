/* What changed while nobody was looking. */
#pragma once

#include "thorp/lore/words.h"
#include "thorp/sim/world.h"

enum { DIGEST_HOUSES = 3 }; /* of the player's, that a digest tells of by name */

/* The little that a digest needs to know of the world as it was. It holds no pointer. */
struct digest_mark {
    tick_t tick;
    int32_t villagers, trees;
    int32_t planted; /* by the viewer */
    int64_t births, deaths;
    int64_t records[RECORD_KIND_COUNT];
    struct companion companion; /* with no id if it had not come */
    struct town_mark {
        thing_id id; /* ID_NONE unless it was living */
        struct name name;
        enum town_age age;
        uint16_t house;
        int32_t banner; /* see district_banner */
        int64_t reigns; /* begun in its district, ever */
    } towns[DISTRICT_MAX];
    struct house_mark {
        uint32_t line; /* 0 if there are fewer */
        struct feats feats;
    } houses[DIGEST_HOUSES];   /* the viewer's latest */
    struct tree greatest_tree; /* of the viewer's, if they have any */
};

void digest_take_mark(const struct world *world, struct digest_mark *mark);

enum digest_reason { DIGEST_SKIPPED, DIGEST_AWAY, DIGEST_RECENT };

enum tone { TONE_PLAIN, TONE_PLAYERS, TONE_GOOD, TONE_BAD };

enum {
    DIGEST_LINES = 12,
    DIGEST_COLUMNS = 72, /* lines are written to fit this, though long labels may overrun it */
};

struct digest {
    int32_t count;
    struct digest_line {
        enum tone tone;
        struct words words;
    } lines[DIGEST_LINES];
};

/* Tells how long it has been, then what is new, then what became of the player's own people and
 * trees, then the rest, good and bad. `world` is the marked world, later. */
void digest_write(const struct world *world, const struct digest_mark *mark,
                  enum digest_reason reason, struct digest *digest);
