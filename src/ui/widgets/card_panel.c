#include "thorp/ui/card_panel.h"
#include "thorp/scene/role_tables.h"

#include "thorp/base/text.h"
#include "thorp/lore/terms.h"

enum { PORTRAIT_GAP = 2, SUMMARY_ROWS = 3, NARROWEST_BESIDE_PORTRAIT = 18 };

/* Lays a card out from top to bottom. With no sheet it only counts the rows. */
struct flow {
    const struct sheet *sheet;
    struct rect area; /* of one page */
    int32_t row;      /* counted from the top of the area, so negative on earlier pages */
    int32_t squeeze;  /* blank rows still to be left out */
};

static struct flow flow_measuring(int32_t columns)
{
    return (struct flow){.area = {.width = columns}};
}

static void put(const struct flow *flow, int32_t indent, enum role role, const char *text)
{
    if (!flow->sheet)
        return;
    struct writer writer = writer_for(flow->sheet, flow->area, flow->row);
    writer_skip(&writer, indent);
    writer_put(&writer, role, text);
}

static void flow_text(struct flow *flow, int32_t indent, enum role role, const char *text)
{
    struct words line;
    while (words_wrap(&text, max32(2, flow->area.width - indent), &line)) {
        put(flow, indent, role, line.text);
        flow->row++;
    }
}

/* A blank row, except at the top of a page. */
static void flow_gap(struct flow *flow)
{
    if (flow->area.height <= 0 || flow->row % flow->area.height != 0)
        flow->row++;
}

/* A blank row that the card can do without, if that lets all of it fit on one page. */
static void flow_optional_gap(struct flow *flow)
{
    if (flow->squeeze > 0)
        flow->squeeze--;
    else
        flow_gap(flow);
}

static int32_t centring(const struct flow *flow, int32_t width)
{
    return max32(0, (flow->area.width - width) / 2);
}

static enum role rarity_role(const struct card *card)
{
    return card->has_rarity ? rarity_roles[card->rarity] : ROLE_PANEL_TEXT;
}

static void flow_portrait(struct flow *flow, const struct card *card, int32_t indent)
{
    for (int32_t row = 0; row < card->portrait.height; row++) {
        put(flow, indent, card->dead ? ROLE_PANEL_LABEL : rarity_role(card),
            card->portrait.rows[row]);
        flow->row++;
    }
}

static void flow_summary(struct flow *flow, const struct card *card, int32_t indent)
{
    flow_text(flow, indent, ROLE_PANEL_STRONG, card->species.text);
    if (card->has_rarity)
        flow_text(flow, indent, rarity_role(card),
                  words_capitalised(rarity_names[card->rarity]).text);
    flow_text(flow, indent, ROLE_PANEL_LABEL, card->role.text);
}

static void flow_head(struct flow *flow, const struct card_panel *panel)
{
    const struct card *card = panel->card;
    const int32_t beside = card->portrait.width + PORTRAIT_GAP;
    if (panel->banner)
        flow_text(flow, centring(flow, text_width(panel->banner)), panel->banner_role,
                  panel->banner);
    if (flow->area.width - beside < NARROWEST_BESIDE_PORTRAIT) {
        flow_portrait(flow, card, centring(flow, card->portrait.width));
        flow_summary(flow, card, 0);
        return;
    }
    struct flow picture = *flow;
    flow_portrait(&picture, card, 0);
    flow->row += card->portrait.height > SUMMARY_ROWS;
    flow_summary(flow, card, card->portrait.width > 0 ? beside : 0);
    flow->row = max32(flow->row, picture.row);
}

static void flow_facts(struct flow *flow, const struct card *card, int32_t first, int32_t end)
{
    if (first < end)
        flow_optional_gap(flow);
    for (int32_t i = first; i < end; i++) {
        put(flow, 0, ROLE_PANEL_LABEL, card->facts[i].label);
        flow_text(flow, CARD_LABEL_COLUMNS + 1, ROLE_PANEL_TEXT, card->facts[i].value.text);
    }
}

static void flow_front(struct flow *flow, const struct card_panel *panel, int32_t facts)
{
    flow_head(flow, panel);
    flow_facts(flow, panel->card, 0, facts);
    if (panel->card->notes.text[0]) {
        flow_gap(flow);
        flow_text(flow, 0, ROLE_PANEL_TEXT, panel->card->notes.text);
    }
}

static void flow_back(struct flow *flow, const struct card *card, int32_t facts)
{
    flow_facts(flow, card, facts, card->fact_count);
    if (card->family_rows > 0)
        flow_optional_gap(flow);
    for (int32_t row = 0; row < card->family_rows; row++) {
        put(flow, 0, ROLE_PANEL_WATER, card->family[row].text);
        flow->row++;
    }
}

int32_t card_panel_height(const struct card_panel *panel, int32_t width)
{
    struct flow flow = flow_measuring(width - 2 * PANEL_MARGIN_COLUMNS);
    flow_front(&flow, panel, panel->card->fact_count);
    flow_back(&flow, panel->card, panel->card->fact_count);
    return flow.row + 2 * PANEL_MARGIN_ROWS;
}

/* The facts that leave room for the notes on the first page; all of them if too few would. */
static int32_t facts_on_front(const struct card_panel *panel, struct rect inside)
{
    for (int32_t facts = panel->card->fact_count; facts >= 2; facts--) {
        struct flow flow = flow_measuring(inside.width);
        flow_front(&flow, panel, facts);
        if (flow.row <= inside.height)
            return facts;
    }
    return panel->card->fact_count;
}

/* Returns the pages. The back starts a page of its own unless all of it fits below the front. */
static int32_t flow_card(struct flow flow, const struct card_panel *panel, int32_t facts)
{
    const int32_t top = flow.row;
    const int32_t height = flow.area.height;
    flow_front(&flow, panel, facts);
    struct flow trial = flow;
    trial.sheet = NULL;
    flow_back(&trial, panel->card, facts);
    if (trial.row - top > height && flow.row - top < height)
        flow.row = top + height;
    flow_back(&flow, panel->card, facts);
    return max32(1, (flow.row - top + height - 1) / height);
}

void card_panel_draw(const struct card_panel *panel, const struct sheet *sheet, struct rect area)
{
    const struct rect inside = panel_inside(area);
    if (inside.height < 1)
        return;
    const int32_t excess = card_panel_height(panel, area.width) - area.height;
    const int32_t squeeze = excess <= 1 + (panel->card->family_rows > 0) ? excess : 0;
    const int32_t facts = squeeze > 0 ? panel->card->fact_count : facts_on_front(panel, inside);
    const int32_t pages = flow_card((struct flow){NULL, inside, 0, squeeze}, panel, facts);
    const int32_t page = panel->page % pages;
    struct hints hints = panel->hints;
    if (pages > 1)
        hints_add(&hints, (struct hint){.key = "Space", .word = "more", .rank = -1});
    panel_draw(sheet, area, panel->card->name.text, hints);
    panel_draw_scrollbar(sheet, area, page, 1, pages);
    flow_card((struct flow){sheet, inside, -page * inside.height, squeeze}, panel, facts);
}

struct card_panel card_panel_for_catch(const struct card *card, bool record)
{
    if (card->rarity == RARITY_LEGENDARY)
        return (struct card_panel){
            .card = card, .banner = "★ Legendary Catch ★", .banner_role = ROLE_LEGENDARY};
    return (struct card_panel){.card = card,
                               .banner = record ? "Caught: a new record!" : "Caught!",
                               .banner_role = ROLE_PANEL_GOOD};
}
