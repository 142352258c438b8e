/* The legends of the companion and of a named tree. */
#include "language/grammar.h"
#include "language/labels.h"
#include "language/measures.h"
#include "portraits/portrait.h"
#include "thorp/lore/companion.h"
#include "thorp/lore/names.h"
#include "thorp/lore/players.h"
#include "thorp/sim/query.h"
#include "writing.h"
#include "yours/parts.h"

void legend_write_companion(struct writing *writing)
{
    struct legend_page *legend = writing->legend;
    const struct world *world = writing->world;
    const struct district *home = world_find(world, legend->id).district;
    legend->summary =
        words_format("%s companion", words_capitalised(whose(world, PLAYER_OWNER).text).text);
    if (!home) /* a time before it came is on show */
        return;
    const struct companion *companion = &home->companion;
    const enum habit habit = companion_commonest_deed(companion);
    legend->subject.name = companion->name;
    legend->portrait = portrait_of_companion(companion->size, MOOD_CONTENT);
    legend_set_span(writing, companion->came, TICK_NEVER);
    legend_set_place(writing, companion_position(world, companion));
    legend_add_fact(writing, "came", "%s", label_date(companion->came).text);
    if (habit != HABIT_COUNT)
        legend_add_fact(writing, "known", "for %s", habit_words[habit].name);
    legend_add_fact(writing, "now", "%s, %s", grammar_a(companion_size_names[companion->size]).text,
                    measure_whereabouts(world, legend->at).text);
    legend_link(writing, subject_of_town(home->town.name));
}

static void add_standing_tree(struct writing *writing, const struct tree *tree)
{
    const struct world *world = writing->world;
    legend_set_span(writing, tree->since, TICK_NEVER);
    legend_set_place(writing, tree->at);
    legend_add_fact(writing, "planted", "%s, by %s", label_date(tree->since).text,
                    name_of_player(world, tree->owner).text);
    legend_add_fact(writing, "now", "%s; %s", stature_names[tree->stature],
                    tree_future(world, tree).text);
}

static void add_lost_tree(struct writing *writing, const struct record *named)
{
    const struct record *last = &writing->records.records[writing->records.count - 1];
    legend_set_span(writing, named->tick, last->kind == RECORD_TREE_LOST ? last->tick : TICK_NEVER);
    legend_set_place(writing, last->at);
    legend_add_fact(writing, "now", "it is gone");
}

void legend_write_tree(struct writing *writing)
{
    struct legend_page *legend = writing->legend;
    const enum tree_shape shape = (enum tree_shape)legend->subject.detail;
    const struct found found = world_find(writing->world, legend->id);
    const struct record *named = legend_first(writing, RECORD_TREE_GREW);
    legend->is_gone = !found.district;
    legend->portrait = portrait_of_tree(shape);
    if (found.district)
        add_standing_tree(writing, &found.district->trees[found.slot]);
    else if (named)
        add_lost_tree(writing, named);
    legend->summary = words_capitalised(grammar_a(tree_nouns[shape]).text);
    if (legend->has_place)
        words_append(&legend->summary, " %s", measure_whereabouts(writing->world, legend->at).text);
}
