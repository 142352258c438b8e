#include "tools/wonder_menu.h"

#include "company/company.h"
#include "cursor/cursor.h"
#include "screen.h"
#include "thorp/base/text.h"
#include "thorp/lore/wonders.h"
#include "view/camera.h"

enum { MENU_WIDTH = 74 };

static bool is_allowed(const struct ui *ui, enum wonder wonder)
{
    return company_allows_command(ui, command_of_wonder(wonder));
}

enum wonder wonder_menu_step(const struct ui *ui, enum wonder from, int32_t direction)
{
    for (int32_t steps = 1; steps < WONDER_COUNT; steps++) {
        const enum wonder next =
            (enum wonder)floor_modulo((int32_t)from + direction * steps, WONDER_COUNT);
        if (is_allowed(ui, next))
            return next;
    }
    return from;
}

/* Gives each item its cells, counted from the panel's inside. Returns the rows that they take. */
static int32_t lay_out(const struct ui *ui, int32_t columns, struct rect places[WONDER_COUNT])
{
    struct point at = {0, 0};
    for (enum wonder wonder = 0; wonder < WONDER_COUNT; wonder++) {
        const int32_t width =
            is_allowed(ui, wonder) ? text_width(command_syntax(command_of_wonder(wonder)).name) : 0;
        if (at.x + width > columns)
            at = (struct point){0, at.y + 1};
        places[wonder] = (struct rect){at.x, at.y, width, 1};
        at.x += width > 0 ? width + HINT_GAP : 0;
    }
    return at.y + 1;
}

void wonder_menu_draw(const struct ui *ui, const struct world *world, const struct sheet *sheet,
                      enum wonder chosen)
{
    const struct rect room = screen_room(ui);
    const struct point parked = sheet->grid->cursor;
    struct rect places[WONDER_COUNT];
    const int32_t rows = lay_out(ui, panel_columns(room, MENU_WIDTH), places);
    struct rect area = panel_centred(room, MENU_WIDTH, rows + 1 + 2 * PANEL_MARGIN_ROWS);
    area.y = room.y + room.height - area.height;
    if (camera_to_grid(ui, world, ui->cursor).y >= area.y)
        area.y = room.y;
    const struct hints hints = {
        {{.key = "[", .word = "previous", .rank = 1}, {.key = "]", .word = "next"}}};
    const struct rect inside = panel_draw(sheet, area, "Wonders", hints);
    for (enum wonder wonder = 0; wonder < WONDER_COUNT; wonder++) {
        const struct rect place = places[wonder];
        if (place.width == 0)
            continue;
        struct writer writer = writer_for(sheet, inside, place.y);
        writer_skip(&writer, place.x);
        buttons_add(
            sheet->buttons,
            (struct button){{writer.at.x, writer.at.y, place.width, 1}, NULL, (int32_t)wonder});
        writer_put(&writer, wonder == chosen ? ROLE_PANEL_SELECTED : ROLE_PANEL_STRONG,
                   command_syntax(command_of_wonder(wonder)).name);
    }
    panel_write(sheet, inside, rows, ROLE_PANEL_TEXT, wonder_words[chosen].summary);
    sheet->grid->cursor = parked;
}

bool wonder_menu_find_site(struct ui *ui, const struct world *world, int32_t direction)
{
    const struct land *land = world->land;
    const int32_t here = land_district(land, ui->cursor);
    for (int32_t steps = 1; steps <= land->district_count; steps++) {
        const struct plan *plan =
            &land->plans[floor_modulo(here + direction * steps, land->district_count)];
        const struct command command = {.kind = COMMAND_SETTLE, .at = rect_centre(plan->square)};
        if (command_refusal(world, &command) == REFUSAL_NONE) {
            camera_go(ui, world, command.at);
            cursor_put(ui, command.at);
            return true;
        }
    }
    return false;
}
