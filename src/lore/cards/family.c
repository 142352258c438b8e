#include "family.h"

#include "language/grammar.h"
#include "thorp/base/text.h"
#include "thorp/lore/names.h"
#include "thorp/sim/query.h"

static void add_child(struct children *children, const struct villager *child)
{
    children->living++;
    for (int32_t i = 0; i < CHILDREN_LISTED && child; i++) {
        const struct villager *listed = children->youngest[i];
        if (!listed || child->born > listed->born) {
            children->youngest[i] = child;
            child = listed;
        }
    }
}

struct children family_children(const struct world *world, thing_id parent)
{
    struct children children = {0};
    for (int32_t i = 0; i < world->land->district_count; i++) {
        for (int32_t slot = 0; slot < TOWN_VILLAGERS_MAX; slot++) {
            const struct villager *child = &world->districts[i].villagers[slot];
            if (child->id != ID_NONE &&
                (child->parents[SEX_FEMALE].id == parent || child->parents[SEX_MALE].id == parent))
                add_child(&children, child);
        }
    }
    return children;
}

static bool has_parents(const struct villager *villager)
{
    return name_is_set(villager->parents[SEX_FEMALE].name);
}

struct words family_summary(const struct world *world, const struct villager *villager)
{
    const bool male = name_sex(villager->name) == SEX_MALE;
    struct words words = {""};
    if (name_is_set(villager->partner.name)) {
        const char *married = male ? "husband" : "wife";
        const char *bereaved = male ? "widower" : "widow";
        words_append(&words, "%s of %s",
                     world_villager(world, villager->partner.id) ? married : bereaved,
                     name_of_person(world, villager->partner.name).text);
    } else if (has_parents(villager)) {
        words_append(&words, "%s of %s and %s", male ? "son" : "daughter",
                     name_given(world, villager->parents[SEX_FEMALE].name).text,
                     name_given(world, villager->parents[SEX_MALE].name).text);
    }
    if (villager->children > 0)
        words_append(&words, "%s%s of %s", *words.text ? ", " : "", male ? "father" : "mother",
                     grammar_cardinal(villager->children).text);
    return words;
}

/* A tree is drawn from the top down, each name hanging below the fork that joins its parents:
 *
 *     Ada ┬ Wilf   Edda ┬ Oskar
 *        Ida ───┬───── Tom
 *             Maren ┬ Edric
 *               Pip, Wren
 */

/* Adds text with its middle at that column, or as near as there is room. */
static void centre(struct words *row, int32_t column, const char *text)
{
    const int32_t used = text_width(row->text);
    const int32_t gap = max32(used > 0 ? 2 : 0, column - (text_width(text) - 1) / 2 - used);
    words_append(row, "%*s%s", gap, "", text);
}

/* Joins another name to the last in the row, with its middle no further left than that column.
 * Returns the column of the fork. */
static int32_t join(struct words *row, int32_t column, const char *name)
{
    enum { FORK_COLUMNS = 3 };
    const int32_t used = text_width(row->text);
    const int32_t dashes = max32(0, column - (text_width(name) - 1) / 2 - used - FORK_COLUMNS);
    words_append(row, " ");
    for (int32_t i = 0; i <= dashes; i++)
        words_add(row, i == dashes / 2 ? "┬" : "─");
    words_append(row, " %s", name);
    return used + 1 + dashes / 2;
}

/* Returns the column where the villager hangs. */
static int32_t draw_forebears(const struct world *world, const struct villager *villager,
                              struct card *card)
{
    if (!has_parents(villager))
        return 0;
    const struct words mother = name_given(world, villager->parents[SEX_FEMALE].name);
    int32_t forks[SEX_COUNT] = {0};
    struct words *row = &card->family[card->family_rows];
    for (enum sex side = 0; side < SEX_COUNT; side++) {
        const struct name *couple = villager->grandparents[side];
        if (!name_is_set(couple[SEX_FEMALE]))
            continue;
        const int32_t clear_of_mother = side == SEX_MALE ? text_width(mother.text) + 2 : 0;
        centre(row, clear_of_mother, name_given(world, couple[SEX_FEMALE]).text);
        forks[side] = join(row, 0, name_given(world, couple[SEX_MALE]).text);
    }
    card->family_rows += *row->text != '\0';

    row = &card->family[card->family_rows++];
    centre(row, forks[SEX_FEMALE], mother.text);
    return join(row, forks[SEX_MALE], name_given(world, villager->parents[SEX_MALE].name).text);
}

static struct words list_children(const struct world *world, const struct children *children)
{
    struct words words = {""};
    const int32_t listed = min32(children->living, CHILDREN_LISTED);
    for (int32_t i = listed - 1; i >= 0; i--)
        words_add_item(&words, ", ", name_given(world, children->youngest[i]->name).text);
    if (children->living > listed)
        words_append(&words, " +%d", children->living - listed);
    return words;
}

void family_draw_tree(const struct world *world, const struct villager *villager, struct card *card)
{
    const struct children children =
        villager->children > 0 ? family_children(world, villager->id) : (struct children){0};
    if (!has_parents(villager) && children.living == 0)
        return;
    int32_t column = draw_forebears(world, villager, card);
    struct words *row = &card->family[card->family_rows++];
    centre(row, column, words_format("[%s]", name_given(world, villager->name).text).text);
    if (name_is_set(villager->partner.name))
        column = join(row, 0, name_given(world, villager->partner.name).text);
    if (children.living > 0)
        centre(&card->family[card->family_rows++], column, list_children(world, &children).text);
}
