#include "bars.h"

#include "actions.h"
#include "mode.h"
#include "tools.h"

enum { BAR_MARGIN = 1, WIDE_GAP = 3, USUAL_GAP = 2, ESSENTIAL = 7 };

/* In the order shown. Those up to ESSENTIAL close ranks before any of them is left out. */
static const struct {
    enum action action;
    int32_t rank;
} toolbar[] = {
    {ACTION_FLOWERS, 3},    {ACTION_TREES, 4},   {ACTION_PEOPLE, 5},   {ACTION_INSPECT, 1},
    {ACTION_INTERACT, 2},   {ACTION_WONDERS, 7}, {ACTION_PAUSE, 12},   {ACTION_SKIP, 8},
    {ACTION_CHRONICLE, 9},  {ACTION_MAP, 10},    {ACTION_ALMANAC, 11}, {ACTION_FIND, 13},
    {ACTION_NEXT_TOWN, 14}, {ACTION_LIGHT, 15},  {ACTION_HELP, 0},     {ACTION_QUIT, 6},
};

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
    if (ui->mode == &card_mode)
        return action == ACTION_INSPECT;
    if (ui->mode == &tool_mode)
        return action == tool_action(ui->tool);
    return action_mode(action) == ui->mode;
}

static struct hints toolbar_hints(const struct ui *ui, int32_t lowest_rank)
{
    struct hints hints = {0};
    for (int32_t i = 0; i < COUNT_OF(toolbar); i++) {
        const struct key_binding *binding = &key_bindings[toolbar[i].action];
        const bool in_hand = toolbar[i].action == tool_action(ui->tool);
        if (toolbar[i].rank <= lowest_rank)
            hints_add(&hints, (struct hint){.key = binding->name,
                                            .word = binding->word,
                                            .rank = in_hand ? 0 : toolbar[i].rank,
                                            .chosen = is_in_use(ui, toolbar[i].action)});
    }
    return hints;
}

static int32_t toolbar_gap(const struct ui *ui, int32_t columns)
{
    struct hints all = toolbar_hints(ui, INT32_MAX);
    struct hints essentials = toolbar_hints(ui, ESSENTIAL);
    if (hints_fit(&all, INT32_MAX, WIDE_GAP) <= columns)
        return WIDE_GAP;
    return hints_fit(&essentials, INT32_MAX, USUAL_GAP) <= columns ? USUAL_GAP : 1;
}

static void toolbar_draw(const struct ui *ui, const struct sheet *sheet)
{
    const struct point seat = bars_steevie_seat(ui);
    struct writer writer = bar_clear(sheet, seat.y);
    writer.columns -= STEEVIE_COLUMNS + 1;
    writer_put_hints(&writer, toolbar_hints(ui, INT32_MAX), toolbar_gap(ui, writer.columns));
    buttons_add(sheet->buttons,
                (struct button){{seat.x - STEEVIE_COLUMNS / 2, seat.y, STEEVIE_COLUMNS, 1},
                                key_bindings[ACTION_STEEVIE].name,
                                NO_ITEM});
}

void bars_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    const struct pen pen = palette_pen(sheet->palette, ROLE_PANEL_TEXT);
    const uint64_t signature = hash_add(hash_add(pen.ink, pen.paper), ui->status.paused);
    if (bar_is_stale(ui, &ui->bars.toolbar_signature, signature)) {
        ui->bars.drawn = false;
        ui->buttons.count = 0;
        toolbar_draw(ui, sheet);
    }
    top_bar_draw(ui, world, sheet);
    status_line_draw(ui, world, sheet);
    ui->bars.drawn = true;
}
