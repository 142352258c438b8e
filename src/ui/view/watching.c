/* Just looking, with the bars. */
#include "bars/bars.h"
#include "bars/notice.h"
#include "mode.h"
#include "thorp/lore/names.h"
#include "thorp/lore/speech.h"
#include "tools/newcomer.h"
#include "view/camera.h"
#include "view/cursor.h"

static void watching_name(const struct ui *ui, const struct world *world,
                          thing_id named[TOUCHES_NAMED_MAX])
{
    named[0] = newcomer_id(ui, world);
    if (named[0] == ID_NONE && ui->followed == ID_NONE)
        status_line_name(ui, world, named);
}

static void watching_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    if (ui->followed != ID_NONE || (notice_is_showing(ui) && ui->notice.points)) {
        cursor_draw_marker(ui, world, sheet);
        ui->bars.drawn = false;
    }
}

static void watching_status(const struct ui *ui, const struct world *world,
                            struct status_line *line)
{
    if (ui->followed != ID_NONE)
        *line = (struct status_line){
            .words = words_format("Following %s", phrase_for_thing(world, ui->followed).text),
            .role = ROLE_PANEL_TEXT,
            .hints = {
                {{.key = "Enter", .word = "card", .rank = 1}, {.key = "o", .word = "let go"}}}};
}

/* "30 east and 4 south of Alderwick", or "in Alderwick". */
static struct words bearing_from_town(const struct ui *ui, const struct world *world)
{
    const struct district *district = camera_town(ui, world);
    if (!district)
        return words_format("in the wild");
    const struct point town = world->land->plans[district->index].view;
    const struct point away = {ui->centre.x - town.x, ui->centre.y - town.y};
    struct words words = {{0}};
    if (away.x != 0)
        words_append(&words, "%d %s ", (int)abs32(away.x), away.x > 0 ? "east" : "west");
    if (away.y != 0)
        words_append(&words, "%s%d %s ", away.x != 0 ? "and " : "", (int)abs32(away.y),
                     away.y > 0 ? "south" : "north");
    words_append(&words, "%s %s", words.text[0] ? "of" : "in",
                 name_of_town(world, district->town.name).text);
    return words;
}

static void watching_describe(const struct ui *ui, const struct world *world,
                              struct description *description)
{
    if (ui->followed != ID_NONE)
        description->urgency = URGENCY_LIVE;
    else
        description->selection =
            words_format("Looking at %s, %s", phrase_for_cell(world, ui->centre).text,
                         bearing_from_town(ui, world).text);
}

const struct mode watching_mode = {
    .stays = true,
    .name = watching_name,
    .draw = watching_draw,
    .status = watching_status,
    .describe = watching_describe,
};
