/* The cards of trees, flowers, woods and landmarks. */
#include "cards.h"

#include "yours/parts.h"

#include "language/grammar.h"
#include "language/labels.h"
#include "notes/notes.h"
#include "portraits/portrait.h"
#include "thorp/lore/names.h"
#include "thorp/lore/players.h"
#include "thorp/lore/terms.h"

static void add_nearest_town(const struct world *world, const struct district *district,
                             struct card *card)
{
    if (district->town.status == TOWN_LIVING)
        card->role = words_format("Near %s", name_of_town(world, district->town.name).text);
    else
        card->role = words_format("Out in the wilds");
}

static const char *const tree_classes[TREE_SHAPE_COUNT] = {
    [TREE_PINE] = "Evergreen",    [TREE_OAK] = "Broadleaf",     [TREE_BIRCH] = "Broadleaf",
    [TREE_BLOSSOM] = "Broadleaf", [TREE_SPRUCE] = "Evergreen",  [TREE_LARCH] = "Needle-leaved",
    [TREE_ROWAN] = "Broadleaf",   [TREE_CYPRESS] = "Evergreen", [TREE_OLIVE] = "Fruit",
    [TREE_PALM] = "Palm",         [TREE_ORANGE] = "Fruit",
};

void card_write_tree(const struct world *world, struct found found, struct card *card)
{
    const struct tree *tree = &found.district->trees[found.slot];
    const bool planted = tree_slot_is_planted(found.slot);
    card->name = words_capitalised(label_tree(world, found.district, found.slot).text);
    card->species = words_format("%s tree", tree_classes[tree->shape]);
    card->role = words_format("Of %s", name_of_wood(world->land, found.district->index).text);
    card->portrait = portrait_of_tree(tree->shape);
    card->notes = notes_for_tree(world->land, tree);
    card_add_fact(card, planted ? "planted" : "seeded", "%s",
                  (planted ? label_date : label_origin)(tree->since).text);
    card_add_fact(card, "standing", "%s", label_years(world->tick - tree->since).text);
    if (planted)
        card_add_planted_tree(world, found, card);
    else
        card_add_fact(card, "future", "shade, and one day timber");
}

void card_write_drift(const struct world *world, struct found found, struct card *card)
{
    const struct drift *drift = &found.district->drifts[found.slot];
    card->name = words_capitalised(flower_names[drift->kind]);
    card->species = drift->planted ? words_format("Flowers, sown by %s",
                                                  name_of_player(world, drift->owner).text)
                                   : words_format("Wild flowers");
    add_nearest_town(world, found.district, card);
    card->portrait = portrait_of_emblem(EMBLEM_FLOWERS);
    card->notes = notes_for_place(world->land, card->id, TOPIC_FLOWERS);
    card_add_fact(card, "blooms", "%d open, of %d", set_size(drift->open), drift->bloom_count);
    card_add_fact(card, "since", "%s",
                  (drift->planted ? label_date : label_origin)(drift->born).text);
}

void card_write_wood(const struct world *world, struct found found, struct card *card)
{
    int32_t counts[TREE_SHAPE_COUNT] = {0};
    enum tree_shape commonest = TREE_PINE;
    for (int32_t slot = 0; slot < TREE_SLOTS; slot++) {
        const struct tree *tree = &found.district->trees[slot];
        if (tree->status == TREE_GROWING && ++counts[tree->shape] > counts[commonest])
            commonest = tree->shape;
    }
    card->name = name_of_wood(world->land, found.district->index);
    card->species = words_format("Woodland");
    add_nearest_town(world, found.district, card);
    card->portrait = portrait_of_emblem(EMBLEM_WOOD);
    card->notes = notes_for_place(world->land, card->id, TOPIC_WOOD);
    card_add_fact(card, "trees", "%d", found.district->census.trees);
    if (counts[commonest] > 0)
        card_add_fact(card, "mostly", "%s", grammar_plural(tree_nouns[commonest]).text);
}

void card_write_landmark(const struct world *world, struct found found, struct card *card)
{
    static const enum topic topics[LANDMARK_COUNT] = {
        [LANDMARK_STONES] = TOPIC_STONES,
        [LANDMARK_SPRING] = TOPIC_SPRING,
        [LANDMARK_WRECK] = TOPIC_WRECK,
    };
    const int32_t district = found.district->index;
    const int32_t index = (int32_t)id_serial(card->id);
    const enum landmark_kind kind = world->land->plans[district].landmarks[index].kind;
    const struct name finder = found.district->discoverers[index];
    card->name = words_capitalised(label_landmark(world, district, index).text);
    card->species = words_format("Landmark");
    add_nearest_town(world, found.district, card);
    card->portrait = portrait_of_landmark(kind);
    card->notes = notes_for_place(world->land, card->id, topics[kind]);
    card_add_fact(card, "found by", "%s",
                  name_is_set(finder) ? name_of_person(world, finder).text : "nobody but you");
}
