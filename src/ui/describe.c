#include "describe.h"

#include "bars/bars.h"
#include "bars/notice.h"
#include "mode.h"
#include "thorp/lore/names.h"
#include "thorp/lore/speech.h"
#include "thorp/lore/terms.h"
#include "view/camera.h"
#include "years/years.h"

void describe_paragraph(struct description *description, const char *text)
{
    page_add_text(&description->body, LINE_TEXT, "", text, WORDS_SIZE);
}

void describe_keys(struct description *description, struct hints hints)
{
    description->keys.text[0] = '\0';
    for (int32_t i = 0; i < HINT_MAX && hints.list[i].key; i++)
        words_append(&description->keys, "%s%s %s", i > 0 ? ", " : "", hints.list[i].key,
                     hints.list[i].word);
}

void describe_card(struct description *description, const struct card *card)
{
    description->title = card->name;
    describe_paragraph(description, card->species.text);
    if (card->has_rarity)
        describe_paragraph(description, words_capitalised(rarity_names[card->rarity]).text);
    describe_paragraph(description, card->role.text);
    for (const struct fact *fact = card->facts; fact < card->facts + card->fact_count; fact++)
        describe_paragraph(description, words_format("%s: %s", fact->label, fact->value.text).text);
    describe_paragraph(description, card->notes.text);
}

void describe_fight(struct description *description, const struct fishing_panel *panel)
{
    const struct fishing_words words = fishing_panel_describe(panel);
    description->title = words_of(words.title);
    description->selection = words_of(words.state);
    describe_keys(description, words.hints);
    description->urgency = URGENCY_URGENT;
}

void describe_deed(struct ui *ui, const char *text)
{
    ui->deed = (struct deed){.words = *text ? words_sentence(text) : (struct words){{0}},
                             .done_ms = ui->now_ms};
}

/* "Looking at a ripe field, 30 east and 4 south of Alderwick" */
void describe_view(const struct ui *ui, const struct world *world, struct description *description)
{
    struct words *words = &description->selection;
    *words = words_format("Looking at %s", phrase_for_cell(world, ui->centre).text);
    const struct district *district = camera_town(ui, world);
    if (!district)
        return;
    const struct words name = name_of_town(world, district->town.name);
    const struct point town = world->land->plans[district->index].view;
    const struct point away = {ui->centre.x - town.x, ui->centre.y - town.y};
    if (away.x == 0 && away.y == 0) {
        *words = words_format("Looking at the middle of %s", name.text);
        return;
    }
    if (away.x != 0)
        words_append(words, ", %d %s", (int)abs32(away.x), away.x > 0 ? "east" : "west");
    if (away.y != 0)
        words_append(words, "%s %d %s", away.x != 0 ? " and" : ",", (int)abs32(away.y),
                     away.y > 0 ? "south" : "north");
    words_append(words, " of %s", name.text);
}

static void describe_notice(const struct ui *ui, struct description *description)
{
    const struct words greeting = effects_greeting_heard(ui->effects, ui->now_ms);
    if (notice_is_showing(ui)) {
        description->notice = ui->notice.words;
        description->notice_id = ui->notice.until_ms;
    } else if (ui->deed.words.text[0]) {
        description->notice = ui->deed.words;
        description->notice_id = ui->deed.done_ms;
    } else if (greeting.text[0]) {
        description->notice = words_format("\"%s\"", greeting.text);
    }
}

void ui_describe(const struct ui *ui, const struct world *world, struct description *description)
{
    world = years_world(ui, world);
    *description = (struct description){.situation = top_bar_in_words(ui, world)};
    describe_notice(ui, description);
    chatter_describe(ui, description);
    if (ui->mode->status) {
        struct status_line line = {0};
        ui->mode->status(ui, world, &line);
        description->selection = line.words;
        describe_keys(description, line.hints);
    }
    if (ui->mode->describe)
        ui->mode->describe(ui, world, description);
}
