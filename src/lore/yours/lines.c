/* A line is a house to its people: its name, its heir and what it has done. */
#include "cards/cards.h"
#include "language/grammar.h"
#include "language/labels.h"
#include "parts.h"
#include "thorp/lore/names.h"
#include "thorp/lore/players.h"
#include "thorp/lore/terms.h"

bool villager_is_viewers(const struct world *world, const struct villager *villager)
{
    const struct line *line = world_line(world, villager->line);
    return line && line->owner == world->viewer;
}

int32_t count_viewers_people(const struct world *world, const struct district *district)
{
    int32_t count = 0;
    for (villager_set present = district->census.present; present;)
        count += villager_is_viewers(world, &district->villagers[set_take(&present)]);
    return count;
}

struct words name_of_line(const struct world *world, const struct line *line)
{
    return words_format("the house of %s", name_of_person(world, line->founder.name).text);
}

struct words line_heir_phrase(const struct world *world, const struct line *line, bool with_role)
{
    const struct villager *heir = world_line_heir(world, line);
    if (!heir)
        return words_format("its heir will be the first to come back to this land");
    const struct words role =
        grammar_a(label_role(world, world_find(world, heir->id).district, heir).text);
    if (heir->id == line->founder.id)
        return words_format("its founder is %s", role.text);
    const int64_t heirs = world_count_line(world, line).feats.counts[FEAT_HEIR];
    struct words phrase = words_format("its ");
    if (heir->line == line->serial && heirs > 0)
        words_append(&phrase, "%s ", grammar_ordinal(heirs).text);
    words_append(&phrase, "heir is %s", name_of_person(world, heir->name).text);
    if (with_role)
        words_append(&phrase, ", %s", role.text);
    return phrase;
}

/* The greatest first. {thing} is the latest. What happens every few minutes is not counted out. */
static const struct {
    enum feat feat;
    const struct glossary_entry *things;
    const char *const *tellings;
} feat_terms[] = {
    {FEAT_WORK, work_terms,
     TEMPLATES("{?one}finished the {thing}", "{?many}finished {count} great works")},
    {FEAT_TOWN, NULL, TEMPLATES("{?one}founded a town", "{?many}founded {count} towns")},
    {FEAT_CRAFT, craft_terms,
     TEMPLATES("{?one}discovered {thing}", "{?many}discovered {count} crafts")},
    {FEAT_VEHICLE, vehicle_terms,
     TEMPLATES("{?one}launched {a_thing}", "{?many}launched {count} vehicles")},
    {FEAT_LANDMARK, NULL, TEMPLATES("{?one}found a landmark", "{?many}found {count} landmarks")},
    {FEAT_BUILDING, building_terms,
     TEMPLATES("{?one}raised the {thing}", "{?many}raised {count} buildings")},
    {FEAT_REEVE, NULL, TEMPLATES("{!none}held the reeve's chair")},
    {FEAT_HOME, NULL, TEMPLATES("{?one}built a home", "{?many}built {count} homes")},
    {FEAT_MASTERY, NULL, TEMPLATES("{?one}mastered a trade", "{?many}turned out fine workers")},
    {FEAT_WEDDING, NULL, TEMPLATES("{?one}held a wedding", "{?many}married well")},
};

static struct words tell_feat(int32_t row, int64_t count, int32_t latest)
{
    struct blanks blanks = {0};
    blanks_set_count(&blanks, count);
    if (feat_terms[row].things)
        blanks_set_thing(&blanks, feat_terms[row].things[latest].name);
    return template_tell(feat_terms[row].tellings, &blanks, 0);
}

struct words line_feats_phrase(const struct feats *feats, const struct feats *before, int32_t most)
{
    struct word_group told = {0};
    for (int32_t row = 0; row < COUNT_OF(feat_terms) && told.count < most; row++) {
        const enum feat feat = feat_terms[row].feat;
        const struct words words =
            tell_feat(row, feats->counts[feat] - before->counts[feat], feats->latest[feat]);
        if (*words.text)
            group_add(&told, words.text);
    }
    return group_tell(&told, GROUP_KEPT);
}

void card_add_line(const struct world *world, const struct villager *villager, struct card *card)
{
    const struct line *line = world_line(world, villager->line);
    if (!line)
        return;
    const struct words founder = name_of_person(world, line->founder.name);
    const struct words owners = whose(world, line->owner);
    const int64_t heirs = world_count_line(world, line).feats.counts[FEAT_HEIR];
    if (line->founder.id == villager->id)
        card_add_fact(card, "line", "founder of %s house, which will always have an heir",
                      owners.text);
    else if (villager->heads_line)
        card_add_fact(card, "line", "%s heir of %s %s", grammar_ordinal(heirs).text, owners.text,
                      founder.text);
    else
        card_add_fact(card, "line", "that of %s %s", owners.text, founder.text);
}
