/* The card of every villager and creature. */
#include "dumps.h"

#include "thorp/lore/card.h"
#include "thorp/lore/terms.h"
#include "thorp/scene/look.h"
#include "thorp/sim/query.h"
#include "thorp/wildlife/wildlife.h"

#include <inttypes.h>
#include <stdlib.h>

enum { CARD_COLUMNS = 64 };

typedef void card_printer(const struct report *report, const struct card *card, struct point at);

static void print_each(const struct report *report, const struct world *world, card_printer *print)
{
    struct card card;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        for (int32_t slot = 0; slot < TOWN_VILLAGERS_MAX; slot++) {
            const struct villager *villager = &world->districts[i].villagers[slot];
            if (villager->id != ID_NONE && card_describe(world, villager->id, &card))
                print(report, &card, villager_position(world, villager));
        }
    }
    int32_t count = 0;
    struct creature *creatures = wildlife_list(world, look_time_of_day(report->look, world->tick),
                                               WILDLIFE_EVERYWHERE, &count);
    for (int32_t i = 0; i < count; i++) {
        if (card_describe(world, creatures[i].id, &card))
            print(report, &card, creatures[i].at);
    }
    free(creatures);
}

static void print_heading(const struct report *report, const struct card *card)
{
    static const enum ink rarity_inks[RARITY_COUNT] = {
        [RARITY_UNCOMMON] = INK_GREEN, [RARITY_RARE] = INK_CYAN, [RARITY_LEGENDARY] = INK_GOLD};
    const struct {
        const char *text;
        enum ink ink;
    } beside[PORTRAIT_ROWS] = {
        {card->species.text, INK_PLAIN},
        {rarity_names[card->rarity], rarity_inks[card->rarity]},
        {card->role.text, INK_PLAIN},
    };
    for (int32_t row = 0; row < card->portrait.height; row++) {
        const int32_t width = beside[row].text ? PORTRAIT_SMALL_COLUMNS + 2 : 0;
        fprintf(report->out, "  %-*s", width, card->portrait.rows[row]);
        output_line(report, beside[row].ink, beside[row].text ? beside[row].text : "");
    }
}

static void add_fact(struct page *page, const char *label, const char *value, int32_t columns)
{
    page_add_text(page, LINE_TEXT, words_format("  %-*s ", CARD_LABEL_COLUMNS, label).text, value,
                  columns);
}

static void print_text(const struct report *report, const struct card *card, struct point at)
{
    const int32_t columns = min32(output_text_columns(report), CARD_COLUMNS);
    output_text(report, INK_STRONG, card->name.text);
    fprintf(report->out, "  (id %" PRId64 ", at %d,%d)\n", card->id, at.x, at.y);
    print_heading(report, card);

    struct page page = {0};
    for (int32_t i = 0; i < card->fact_count; i++)
        add_fact(&page, card->facts[i].label, card->facts[i].value.text, columns);
    output_page(report, &page);
    for (int32_t row = 0; row < card->family_rows; row++) {
        fprintf(report->out, "  %*s ", CARD_LABEL_COLUMNS, "");
        output_line(report, INK_PLAIN, card->family[row].text);
    }
    add_fact(&page, "notes", card->notes.text, columns);
    output_page(report, &page);
    output_line(report, INK_PLAIN, "");
}

static json_t *card_object(const struct card *card)
{
    /* clang-format off */
    json_t *object = json_pack("{sI ss ss ss ss ss}",
        "id", (json_int_t)card->id,
        "kind", card->kind,
        "name", card->name.text,
        "species", card->species.text,
        "rarity", rarity_names[card->rarity],
        "role", card->role.text);
    /* clang-format on */
    for (int32_t i = 0; i < card->fact_count; i++)
        json_object_set_new(object, card->facts[i].label, json_string(card->facts[i].value.text));
    json_object_set_new(object, "notes", json_string(card->notes.text));
    json_t *portrait = dump_add_array(object, "portrait");
    for (int32_t row = 0; row < card->portrait.height; row++)
        json_array_append_new(portrait, json_string(card->portrait.rows[row]));
    return object;
}

static void print_json(const struct report *report, const struct card *card, struct point at)
{
    json_t *object = card_object(card);
    json_t *tree = dump_add_array(object, "family_tree");
    for (int32_t row = 0; row < card->family_rows; row++)
        json_array_append_new(tree, json_string(card->family[row].text));
    json_object_update_new(object, json_pack("{si si}", "x", at.x, "y", at.y));
    output_json(report, object);
}

void dump_creatures_text(const struct report *report, const struct world *world)
{
    print_each(report, world, print_text);
}

void dump_creatures_json(const struct report *report, const struct world *world)
{
    print_each(report, world, print_json);
}
