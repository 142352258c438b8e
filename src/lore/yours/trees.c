/* What people call the trees that have outgrown the rest. */
#include "cards/cards.h"
#include "language/labels.h"
#include "parts.h"
#include "thorp/lore/names.h"
#include "thorp/lore/players.h"

const char *const stature_names[STATURE_COUNT] = {
    [STATURE_COMMON] = "small",
    [STATURE_TALL] = "tall",
    [STATURE_GREAT] = "great",
    [STATURE_ANCIENT] = "ancient",
};

/* A name is not saved, so neither list may change. */
static const char *const epithets[] = {
    "Whispering",    "Wishing",      "Gossips'",   "Lovers'", "Parliament", "Grandmother",
    "Dancing",       "Sleeping",     "Patient",    "Lantern", "Midsummer",  "Pedlars'",
    "Storytellers'", "Kissing",      "Bell",       "Harvest", "Owl",        "Moonlit",
    "Leaning",       "Kindly",       "Promise",    "Rooks'",  "Fiddlers'",  "Noonday",
    "Ribbon",        "Homecoming",   "Trysting",   "Humming", "Weather",    "Shepherds'",
    "Singing",       "Old Faithful", "Squirrels'", "Lullaby", "Picnic",     "Thinking",
    "Umbrella",
};

static const char *const nouns[TREE_SHAPE_COUNT] = {
    [TREE_PINE] = "Pine",      [TREE_OAK] = "Oak",         [TREE_BIRCH] = "Birch",
    [TREE_BLOSSOM] = "Cherry", [TREE_SPRUCE] = "Spruce",   [TREE_LARCH] = "Larch",
    [TREE_ROWAN] = "Rowan",    [TREE_CYPRESS] = "Cypress", [TREE_OLIVE] = "Olive",
    [TREE_PALM] = "Palm",      [TREE_ORANGE] = "Orange",
};

/* Each district goes through the list in turn, from a start of its own. */
struct words name_of_planted(const struct land *land, int32_t district, int32_t place,
                             enum tree_shape shape)
{
    enum { DISTRICT_STEP = 9 };
    const uint64_t turn =
        land->seed % COUNT_OF(epithets) + (uint64_t)(DISTRICT_STEP * district) + (uint64_t)place;
    return words_format("the %s %s", epithets[turn % COUNT_OF(epithets)], nouns[shape]);
}

struct words name_of_tree(const struct world *world, struct found found)
{
    return name_of_planted(world->land, found.district->index, found.slot - SPOT_MAX,
                           found.district->trees[found.slot].shape);
}

struct words tree_future(const struct world *world, const struct tree *tree)
{
    enum { LATE_TICKS = TICKS_PER_HOUR };
    if (tree->stature == STATURE_ANCIENT)
        return words_format("it is as great as a tree can be");
    const enum stature next = tree->stature + 1;
    const tick_t wait = tree->since + stature_rules[next].ticks - world->tick;
    if (wait < -LATE_TICKS)
        return words_format("a greater tree has its light");
    if (wait < TICKS_PER_HOUR)
        return words_format("it will be %s very soon", stature_names[next]);
    return words_format("it will be %s in %s", stature_names[next], label_wait(wait).text);
}

struct words planted_tree_phrase(const struct world *world, struct found found)
{
    const struct tree *tree = &found.district->trees[found.slot];
    if (tree->stature != STATURE_COMMON)
        return name_of_tree(world, found);
    return words_format("%s %s", whose(world, tree->owner).text,
                        label_tree(world, found.district, found.slot).text);
}

void card_add_planted_tree(const struct world *world, struct found found, struct card *card)
{
    const struct tree *tree = &found.district->trees[found.slot];
    card_add_fact(card, "future", "%s%s", tree_future(world, tree).text,
                  tree->stature == STATURE_COMMON ? "; no villager will fell it" : "");
    card->role = words_format("Planted by %s", name_of_player(world, tree->owner).text);
    if (tree->stature == STATURE_COMMON)
        return;
    card->name = words_capitalised(name_of_tree(world, found).text);
    card->species = words_capitalised(
        words_format("%s %s", stature_names[tree->stature], tree_nouns[tree->shape]).text);
    if (found.district->census.meeting_tree == found.slot &&
        found.district->town.status == TOWN_LIVING)
        card_add_fact(card, "custom", "%s meets under it, and builds round it",
                      name_of_town(world, found.district->town.name).text);
}
