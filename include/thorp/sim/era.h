/* Progress: the eras that a district goes through, and the crafts that it learns on the way. */
#pragma once

#include "thorp/base/arithmetic.h"
#include "thorp/base/span.h"

#include <assert.h>

/* In the order in which they come. */
enum era {
    ERA_TIMBER = 0,
    ERA_PASTURE = 1,
    ERA_STONE = 2,
    ERA_SAIL = 3,
    ERA_STEAM = 4,
    ERA_STARS = 5,
    ERA_GREEN = 6,
    ERA_COUNT,
};

/* The keywords of the command `hold`. */
extern const char *const era_names[ERA_COUNT];

/* Beside each craft is what shows that a town uses it. */
enum craft {
    CRAFT_NONE = 0,           /* in a rule: none is needed */
    CRAFT_HENKEEPING = 1,     /* the henhouse, and hens */
    CRAFT_DOG_TAMING = 2,     /* a dog */
    CRAFT_STONE_RAISING = 3,  /* standing stones by the square, and the stone circle */
    CRAFT_SHEPHERDING = 4,    /* the sheepfold */
    CRAFT_CATTLE = 5,         /* the byre */
    CRAFT_BEEKEEPING = 6,     /* the apiary */
    CRAFT_GRAFTING = 7,       /* the orchard */
    CRAFT_WEAVING = 8,        /* the weaver's */
    CRAFT_POTTERY = 9,        /* the pottery, and houses with tiles and chimney pots */
    CRAFT_BAKING = 10,        /* the bakery */
    CRAFT_CHEESEMAKING = 11,  /* the dairy */
    CRAFT_WHEELS = 12,        /* the cartwright's, carts and fairs */
    CRAFT_WOAD = 13,          /* blue clothes and bunting */
    CRAFT_MADDER = 14,        /* red ones */
    CRAFT_QUARRYING = 15,     /* the quarry */
    CRAFT_MINING = 16,        /* the mine */
    CRAFT_SMITHING = 17,      /* the smithy, and iron lanterns */
    CRAFT_WRITING = 18,       /* the school */
    CRAFT_MASONRY = 19,       /* stone houses */
    CRAFT_ARCHES = 20,        /* arched bridges */
    CRAFT_FORTIFICATION = 21, /* the gatehouse, and walls */
    CRAFT_CHIVALRY = 22,      /* the tiltyard, and tourneys */
    CRAFT_HERB_LORE = 23,     /* the infirmary */
    CRAFT_PILING = 24,        /* the harbour */
    CRAFT_SHIPBUILDING = 25,  /* the shipyard, and ships */
    CRAFT_SAILMAKING = 26,    /* the sail loft */
    CRAFT_NAVIGATION = 27,    /* voyages */
    CRAFT_PRINTING = 28,      /* the printer's */
    CRAFT_CLOCKWORK = 29,     /* the clock tower */
    CRAFT_DRAMA = 30,         /* the theatre */
    CRAFT_GLASSBLOWING = 31,  /* the glassworks */
    CRAFT_JOINERY = 32,       /* gabled houses */
    CRAFT_IRON_CASTING = 33,  /* the foundry */
    CRAFT_BRICKMAKING = 34,   /* the brickworks, and terraces */
    CRAFT_RAILWAYS = 35,      /* the station, rails and trains */
    CRAFT_GASLIGHT = 36,      /* the gasworks, and gas lamps */
    CRAFT_LANDSCAPING = 37,   /* the park */
    CRAFT_BALLOONING = 38,    /* the balloon shed, and balloons */
    CRAFT_STEAMSHIPS = 39,    /* steamers */
    CRAFT_GIRDERS = 40,       /* iron bridges */
    CRAFT_ELECTRICITY = 41,   /* the power house, electric light and new houses */
    CRAFT_ASTRONOMY = 42,     /* the observatory */
    CRAFT_RADIO = 43,         /* the radio mast */
    CRAFT_AIRSHIPS = 44,      /* the airship mast, and airships */
    CRAFT_FILM = 45,          /* the cinema */
    CRAFT_ROCKETRY = 46,      /* the launch tower */
    CRAFT_SEED_SAVING = 47,   /* the seed house */
    CRAFT_LIVING_ROOFS = 48,  /* houses under turf and flowers */
    CRAFT_END,
    CRAFT_FIRST = CRAFT_HENKEEPING,
};

typedef uint64_t craft_set;

static_assert(CRAFT_END < (int)SET_SIZE, "a craft_set holds every craft");

/* A circumstance that leads somebody to a craft. Without it, the craft takes longer to find. */
struct spur {
    enum spur_kind {
        SPUR_BUILDING, /* the town has that enum building_kind */
        SPUR_PLENTY,   /* it has more of that enum good than it needs */
        SPUR_WOE,      /* its latest hard time had that enum cause */
        SPUR_GROUND,   /* its land has a plot for that enum plot_purpose */
        SPUR_CROWDING, /* it is full; `of` is 0 */
    } kind;
    int32_t of;
};

struct craft_rule {
    enum era era;
    enum craft needs;    /* another that comes first */
    enum craft excludes; /* a town takes up one of the two, and never the other */
    struct spur spur;
    bool needs_spur;  /* no town without it ever learns the craft */
    tick_t due_ticks; /* into its era; if 0, each round deals the crafts in its own order */
};

extern const struct craft_rule craft_rules[CRAFT_END];

struct era_rule {
    tick_t ticks;                         /* that it lasts, at the usual pace */
    int32_t usual_percent;                /* the rate of learning that counts as the usual pace */
    int32_t finding_percent;              /* of the era, over which its crafts are found */
    tick_t readying_ticks;                /* from finding a craft to using it */
    int32_t villagers, houses, workshops; /* the most that a town has by itself */
    enum craft housing;                   /* with it, houses are built in this era's style */
    int32_t extra_beds;                   /* in such a house */
    int32_t logs;                         /* that its tools get from one tree */
    int32_t hardship_permille;            /* of each hard time's odds */
};

extern const struct era_rule era_rules[ERA_COUNT];

/* What a district knows. It outlives any town there, and lasts for one round. */
struct knowledge {
    enum era era;
    tick_t learning;  /* within the era, in ticks at the usual pace */
    tick_t next_look; /* the learning at which to see whether anything comes of it */
    craft_set known;
    craft_set found; /* here, and not learned from others */
    craft_set used;  /* long enough known to be put to use */
};

static inline bool knowledge_uses(const struct knowledge *knowledge, enum craft craft)
{
    return craft == CRAFT_NONE || set_has(knowledge->used, craft);
}

/* One people's way from huts to the stars. The next begins among what they left. */
struct round {
    int32_t number; /* from 1 */
    tick_t began;
    tick_t green_since;  /* TICK_NEVER until the first district enters the green era */
    tick_t launched;     /* when the latest starship left, in any round; or TICK_NEVER */
    tick_t next_word;    /* when word next comes from it, or TICK_NEVER */
    int32_t words_heard; /* in all rounds */
};

enum {
    BUILDING_STYLES = 9, /* that rounds build in, in turn */
    SHIP_WORDS = 24,     /* different messages from the starships */
    RELIC_KINDS = 16,    /* of things that a later people digs up */
};

static inline int32_t round_style(int32_t round)
{
    return (round - 1) % BUILDING_STYLES;
}

/* A number for the houses of one era in one round's style. */
static inline int32_t style_number(enum era era, int32_t round)
{
    return round_style(round) * ERA_COUNT + (int32_t)era;
}

static_assert(BUILDING_STYLES * ERA_COUNT <= SET_SIZE, "one set holds every style");
