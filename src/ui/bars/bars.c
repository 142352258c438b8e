#include "bars/bars.h"

#include "company/company.h"
#include "input/actions.h"
#include "mode.h"
#include "tools/tools.h"
#include "view/camera.h"
#include "years/years.h"

enum { BAR_MARGIN = 1, WIDE_GAP = 3 };

/* In the order shown. The highest ranks are left out first. Other keys are offered by the card,
 * the news or the panel that they bear on. */
static const struct toolbar_item {
    enum action action;
    int32_t rank;
    enum overflow overflow;
} toolbar[] = {
    {.action = ACTION_FLOWERS, .rank = 4, .overflow = OVERFLOW_SOMETIMES},
    {.action = ACTION_TREES, .rank = 5, .overflow = OVERFLOW_SOMETIMES},
    {.action = ACTION_PEOPLE, .rank = 6, .overflow = OVERFLOW_SOMETIMES},
    {.action = ACTION_INSPECT, .rank = 2},
    {.action = ACTION_INTERACT, .rank = 3},
    {.action = ACTION_WONDERS, .rank = 7, .overflow = OVERFLOW_SOMETIMES},
    {.action = ACTION_COMPANION, .rank = 14},
    {.action = ACTION_PAUSE, .rank = 15},
    {.action = ACTION_SKIP, .rank = 12},
    {.action = ACTION_ZOOM, .rank = 11, .overflow = OVERFLOW_SOMETIMES},
    {.action = ACTION_YEARS, .rank = 13},
    {.action = ACTION_YOURS, .rank = 10, .overflow = OVERFLOW_SOMETIMES},
    {.action = ACTION_CHRONICLE, .rank = 8, .overflow = OVERFLOW_ALWAYS},
    {.action = ACTION_MAP, .rank = 9, .overflow = OVERFLOW_ALWAYS},
    {.action = ACTION_ALMANAC, .rank = 16},
    {.action = ACTION_COMPANY, .rank = 2},
    {.action = ACTION_HELP, .rank = 0},
    {.action = ACTION_QUIT, .rank = 1},
};

_Static_assert(COUNT_OF(toolbar) < HINT_MAX, "the toolbar is one list of hints");

struct writer bar_clear(const struct sheet *sheet, int32_t row)
{
    const struct rect area = {0, row, sheet->grid->width, 1};
    grid_fill(sheet->grid, area, ' ', palette_pen(sheet->palette, ROLE_PANEL_TEXT));
    return writer_for(sheet, rect_grow(area, -BAR_MARGIN, 0), 0);
}

bool bar_is_stale(const struct ui *ui, uint64_t *kept, uint64_t signature)
{
    const bool stale = !ui->bars.drawn || *kept != signature;
    *kept = signature;
    return stale;
}

struct point bars_steevie_seat(const struct ui *ui)
{
    return (struct point){ui->grid.width - BAR_MARGIN - 1 - STEEVIE_COLUMNS / 2,
                          ui->grid.height - 1};
}

static bool is_in_use(const struct ui *ui, enum action action)
{
    if (action == ACTION_PAUSE)
        return ui->status.paused;
    if (action == ACTION_ZOOM)
        return camera_is_far(ui);
    if (ui->mode == &card_mode)
        return action == ACTION_INSPECT;
    if (ui->mode == &tool_mode)
        return action == tool_action(tool_in_hand(ui));
    return action_mode(action) == ui->mode;
}

static bool is_offered(const struct ui *ui, enum action action)
{
    return action == ACTION_COMPANY ? company_is_hosted(ui) : company_allows_action(ui, action);
}

static struct hints toolbar_hints(const struct ui *ui)
{
    struct hints hints = {0};
    for (const struct toolbar_item *item = toolbar; item < toolbar + COUNT_OF(toolbar); item++) {
        if (!is_offered(ui, item->action))
            continue;
        const struct key_binding *binding = &key_bindings[item->action];
        const bool in_hand = item->action == tool_action(tool_in_hand(ui));
        hints_add(&hints, (struct hint){.key = binding->name,
                                        .word = binding->word,
                                        .rank = in_hand ? 0 : item->rank,
                                        .chosen = is_in_use(ui, item->action)});
    }
    return hints;
}

static int32_t toolbar_columns(const struct ui *ui)
{
    return ui->grid.width - 2 * BAR_MARGIN - HINT_GAP - STEEVIE_COLUMNS;
}

struct hints bars_left_out(const struct ui *ui, enum overflow overflow)
{
    const struct hints all = toolbar_hints(ui);
    struct hints shown = all;
    struct hints left_out = {0};
    hints_fit(&shown, toolbar_columns(ui), HINT_GAP);
    const struct hint *hint = all.list;
    for (int32_t i = 0, matched = 0; i < COUNT_OF(toolbar); i++) {
        if (!is_offered(ui, toolbar[i].action))
            continue;
        if (hint->key == shown.list[matched].key)
            matched++;
        else if (toolbar[i].overflow == overflow)
            hints_add(&left_out, *hint);
        hint++;
    }
    return left_out;
}

static void toolbar_draw(const struct ui *ui, const struct sheet *sheet)
{
    const struct point seat = bars_steevie_seat(ui);
    const struct hints hints = mode_is_open(ui, &years_mode) ? years_hints(ui) : toolbar_hints(ui);
    struct writer writer = bar_clear(sheet, seat.y);
    writer.columns = toolbar_columns(ui);
    writer_put_hints(&writer, hints,
                     hints_width(&hints, WIDE_GAP) <= writer.columns ? WIDE_GAP : HINT_GAP);
    buttons_add(sheet->buttons,
                (struct button){{seat.x - STEEVIE_COLUMNS / 2, seat.y, STEEVIE_COLUMNS, 1},
                                key_bindings[ACTION_STEEVIE].name,
                                NO_ITEM});
}

void bars_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    const struct pen pen = palette_pen(sheet->palette, ROLE_PANEL_TEXT);
    const uint64_t offers = hash_add(hash_add(0, company_is_hosted(ui)), company_privilege(ui));
    const uint64_t signature =
        hash_add(hash_add(hash_add(offers, pen.ink), pen.paper), ui->status.paused);
    if (bar_is_stale(ui, &ui->bars.toolbar_signature, signature)) {
        ui->bars.drawn = false;
        ui->buttons.count = 0;
        toolbar_draw(ui, sheet);
        ui->bars.toolbar_buttons = ui->buttons.count;
    }
    top_bar_draw(ui, world, sheet);
    status_line_draw(ui, world, sheet);
    ui->bars.drawn = true;
}
