#include "chronicle/details.h"
#include "language/grammar.h"
#include "language/labels.h"
#include "parts.h"

static void set_wish(struct blanks *blanks, const struct world *world, const struct record *record)
{
    const enum wish_kind kind = (enum wish_kind)detail_of(record);
    blanks_set(blanks, "wish", wish_thing(world, kind, record->count, record->other_town).text);
    blanks_set(blanks, "keepsake", grammar_a(keepsake_noun(wish_rules[kind].keepsake)).text);
    blanks_flag(blanks, wish_rules[kind].of_town ? "everybody" : "somebody");
}

static void set_tree(struct blanks *blanks, const struct world *world, const struct record *record)
{
    const enum tree_shape shape = (enum tree_shape)detail_of(record);
    blanks_set(blanks, "thing", tree_nouns[shape]);
    blanks_set(
        blanks, "name",
        name_of_planted(world->land, record->district, record->count / STATURE_COUNT, shape).text);
    blanks_set(blanks, "stature",
               stature_names[max32(record->count % STATURE_COUNT, STATURE_TALL)]);
}

void yours_set_blanks(struct blanks *blanks, const struct world *world, const struct record *record)
{
    if (record->kind == RECORD_WISH_MADE || record->kind == RECORD_WISH_GRANTED)
        set_wish(blanks, world, record);
    else if (record->kind == RECORD_TREE_GREW)
        set_tree(blanks, world, record);
    else if (record->kind == RECORD_HEIR)
        blanks_flag(blanks, record->detail ? "adopted" : "by_blood");
}
