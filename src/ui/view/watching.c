/* Just looking, with the bars. */
#include "bars/bars.h"
#include "bars/notice.h"
#include "cursor/cursor.h"
#include "describe.h"
#include "mode.h"
#include "thorp/lore/speech.h"
#include "thorp/lore/wishes.h"
#include "tools/newcomer.h"
#include "tools/wishing.h"
#include "view/companion.h"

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
    companion_add_hints(ui, ui->followed, &line->hints);
    const struct wish *wish = ui->followed == ID_NONE ? wishing_news(ui, world) : NULL;
    if (wish)
        *line = (struct status_line){.words = wish_text(world, wish),
                                     .brief = wish_brief(world, wish),
                                     .role = ROLE_PANEL_GOOD,
                                     .hints = {{{.key = "u", .word = "answer"}}}};
    companion_introduce(ui, world, line);
}

static void watching_describe(const struct ui *ui, const struct world *world,
                              struct description *description)
{
    if (ui->followed != ID_NONE)
        description->urgency = URGENCY_LIVE;
    else
        describe_view(ui, world, description);
}

const struct mode watching_mode = {
    .stays = true,
    .name = watching_name,
    .draw = watching_draw,
    .status = watching_status,
    .describe = watching_describe,
};
