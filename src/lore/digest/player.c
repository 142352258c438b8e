/* What the viewer's own houses have done, how their trees have grown, and what is asked of them. */
#include "parts.h"

#include "language/grammar.h"
#include "language/labels.h"
#include "thorp/base/text.h"
#include "thorp/lore/names.h"
#include "yours/parts.h"

void digest_mark_own(const struct world *world, struct digest_mark *mark)
{
    for (int32_t i = world->line_count, found = 0; i-- > 0 && found < DIGEST_HOUSES;) {
        const struct line *line = &world->lines[i];
        if (line->owner == world->viewer)
            mark->houses[found++] =
                (struct house_mark){line->serial, world_count_line(world, line).feats};
    }
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct district *district = &world->districts[i];
        for (int32_t slot = SPOT_MAX; district->census.planted > 0 && slot < TREE_SLOTS; slot++) {
            const struct tree *tree = &district->trees[slot];
            if (tree->status != TREE_GROWING || tree->owner != world->viewer)
                continue;
            if (mark->planted++ == 0 || tree->stature > mark->greatest_tree.stature)
                mark->greatest_tree = *tree;
        }
    }
}

static struct feats feats_before(const struct absence *absence, uint32_t serial)
{
    for (int32_t i = 0; i < DIGEST_HOUSES; i++) {
        if (absence->before->houses[i].line == serial)
            return absence->before->houses[i].feats;
    }
    return (struct feats){0};
}

/* As many of its feats as fit on a line. It is empty if there are none. */
static struct words tell_feats(const struct absence *absence, const struct house_mark *house)
{
    enum { MOST_FEATS = 3 };
    const struct world *world = absence->world;
    const struct feats before = feats_before(absence, house->line);
    const struct words name = name_of_line(world, world_line(world, house->line));
    for (int32_t most = MOST_FEATS;; most--) {
        const struct words feats = line_feats_phrase(&house->feats, &before, most);
        const struct words words =
            words_sentence(words_format("%s %s", name.text, feats.text).text);
        if (!*feats.text)
            return feats;
        if (most == 1 || text_width(words.text) <= DIGEST_COLUMNS)
            return words;
    }
}

static void tell_house(const struct absence *absence, const struct house_mark *house,
                       bool at_length, struct digest *digest)
{
    const struct world *world = absence->world;
    const struct line *line = world_line(world, house->line);
    const struct found found = world_find(world, line->founder.id);
    const struct words feats = tell_feats(absence, house);
    struct words words;
    if (found.district) {
        const struct villager *founder = &found.district->villagers[found.slot];
        words = words_format("Your %s is %s, %s.", name_of_person(world, founder->name).text,
                             founder->ill_until > world->tick ? "ill" : "well",
                             grammar_a(label_role(world, found.district, founder).text).text);
    } else {
        words =
            *feats.text
                ? feats
                : words_sentence(words_format("%s lives on", name_of_line(world, line).text).text);
    }
    digest_add(digest, TONE_PLAYERS, words);
    if (at_length && !found.district)
        digest_add(digest, TONE_PLAYERS, words_sentence(line_heir_phrase(world, line, true).text));
}

/* The heir is named only when no other house and no tree needs the line. */
void digest_tell_houses(const struct absence *absence, struct digest *digest)
{
    const struct world *world = absence->world;
    int32_t count = 0;
    for (int32_t i = 0; i < world->line_count; i++)
        count += world->lines[i].owner == world->viewer;
    const int32_t named = count > DIGEST_HOUSES ? DIGEST_HOUSES - 1 : count;
    for (int32_t i = 0; i < named; i++)
        tell_house(absence, &absence->after.houses[i], count == 1 && absence->after.planted == 0,
                   digest);
    if (named < count)
        digest_add(digest, TONE_PLAYERS,
                   words_format("Your %s other houses live on too.",
                                grammar_cardinal(count - named).text));
}

static struct words tell_growth(const struct absence *absence)
{
    const struct tree *tree = &absence->after.greatest_tree;
    const struct words name = name_of_tree(absence->world, world_find(absence->world, tree->id));
    if (tree->stature == absence->before->greatest_tree.stature)
        return words_sentence(
            words_format("%s: %s", name.text, tree_future(absence->world, tree).text).text);
    if (absence->before->greatest_tree.stature != STATURE_COMMON)
        return words_sentence(
            words_format("%s has grown %s", name.text, stature_names[tree->stature]).text);
    return words_format("Your tree has grown %s, and is named %s.", stature_names[tree->stature],
                        name.text);
}

/* A tree that can grow no more is no longer news. */
void digest_tell_trees(const struct absence *absence, struct digest *digest)
{
    const int32_t before = absence->before->planted;
    const int32_t lost = before - absence->after.planted;
    if (before == 0 || (lost <= 0 && absence->before->greatest_tree.stature == STATURE_ANCIENT))
        return;
    struct words words =
        words_format("Your %s trees are still standing.", grammar_cardinal(before).text);
    if (lost <= 0 && absence->after.greatest_tree.stature != STATURE_COMMON)
        words = tell_growth(absence);
    else if (before == 1)
        words = words_format(lost > 0 ? "Your tree was lost." : "Your tree is still standing.");
    else if (lost == 2 && before == 2)
        words = words_format("You lost both of your trees.");
    else if (lost > 0)
        words = words_format("You lost %s of your %s trees.",
                             lost == before ? "all" : grammar_cardinal(lost).text,
                             grammar_cardinal(before).text);
    digest_add(digest, TONE_PLAYERS, words);
}

/* The latest that fits on a line. */
void digest_tell_wish(const struct absence *absence, struct digest *digest)
{
    const struct wish *open[WISH_SLOTS];
    for (int32_t i = world_wishes(absence->world, open); i-- > 0;) {
        const struct words words = wish_text(absence->world, open[i]);
        if (text_width(words.text) <= DIGEST_COLUMNS) {
            digest_add(digest, TONE_PLAYERS, words);
            return;
        }
    }
}
