/* Cards: all that can be told about one thing, as data for a panel or a dump to lay out. */
#pragma once

#include "thorp/lore/words.h"
#include "thorp/sim/world.h"

enum {
    PORTRAIT_ROWS = 7,
    PORTRAIT_COLUMNS = 34,
    PORTRAIT_SMALL_COLUMNS = 11, /* only a catch's art is wider, and wants rows of its own */
    CARD_FACTS = 14,
    CARD_LABEL_COLUMNS = 8,
    FAMILY_ROWS = 8,
};

/* 7-bit art. Each row is a string with no trailing blanks. */
struct portrait {
    int32_t width, height;
    char rows[PORTRAIT_ROWS][PORTRAIT_COLUMNS + 1];
};

struct fact {
    const char *label; /* one word in lower case: "doing" */
    struct words value;
};

struct card {
    thing_id id;
    const char *kind;     /* "villager", "fish", "tree", "town" */
    struct words name;    /* the title */
    struct words species; /* beside the portrait: "Human, she, adult (4 min)" */
    struct words role;    /* below that and the rarity: "Fisher of Alderwick" */
    bool has_rarity;
    enum rarity rarity; /* its word is rarity_names[rarity] */
    struct portrait portrait;
    int32_t fact_count;
    struct fact facts[CARD_FACTS]; /* the most telling first; values may need wrapping */
    int32_t family_rows;
    struct words family[FAMILY_ROWS]; /* a drawn family tree: cut these rows, never wrap them */
    struct words notes;               /* a sentence or two, to be wrapped */
    bool can_rename;
    bool dead;
    thing_id heir; /* of the dead: a living child, whom a fact names; or ID_NONE */
};

/* The card of a villager (living, lately dead, or parent of one who lives), a creature, a tree, a
 * drift, a building, a town, a place with a name, or a cell of ground other than grass. False
 * if there is none any more. */
bool card_describe(const struct world *world, thing_id id, struct card *card);

/* The card of a landed fish, with large art. `water` names where it was caught. */
void card_describe_catch(const struct fish *fish, const char *water, struct card *card);

/* The name on a fish's card. */
const char *card_fish_name(const struct fish *fish);
