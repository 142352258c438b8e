#include "view/companion.h"

#include "bars/notice.h"
#include "company/company.h"
#include "long_spans/digest.h"
#include "panels/inspect.h"
#include "thorp/lore/companion.h"
#include "tools/tools.h"
#include "view/camera.h"

static bool is_in_sight(const struct ui *ui, const struct world *world)
{
    return !camera_is_far(ui) && rect_contains(camera_sight(ui, world),
                                               companion_position(world, world_companion(world)));
}

static void follow_companion(struct ui *ui, const struct world *world)
{
    digest_fold(ui);
    if (!is_in_sight(ui, world)) {
        camera_zoom(ui, ZOOM_NEAR);
        camera_go(ui, world, companion_position(world, world_companion(world)));
    }
    ui->followed = COMPANION_ID;
    ui->followed_name = companion_name(world);
}

void companion_visit(struct ui *ui, const struct world *world)
{
    const struct card *card = inspect_card(ui);
    if (!world_companion(world)) {
        notice_show(ui, ROLE_PANEL_TEXT, "something large is on its way: give it two minutes");
    } else if (card && card->id == COMPANION_ID) {
        mode_close(ui);
    } else {
        tool_take(ui, TOOL_NONE);
        follow_companion(ui, world);
        inspect_thing(ui, world, COMPANION_ID);
    }
}

void companion_teach(struct ui *ui, const struct world *world, enum command_kind lesson)
{
    if (!world_companion(world) || is_in_sight(ui, world)) {
        tool_command(ui, world, (struct command){.kind = lesson});
        return;
    }
    tool_take(ui, TOOL_NONE);
    follow_companion(ui, world);
    notice_show(ui, ROLE_PANEL_TEXT,
                words_format("%s is %s: press it again to %s that", companion_name(world).text,
                             companion_doing(world_companion(world)), command_syntax(lesson).name)
                    .text);
}

void companion_introduce(const struct ui *ui, const struct world *world, struct status_line *line)
{
    /* A world's first wish comes at the same moment, and goes first. */
    enum { FROM_TICKS = 15 * TICKS_PER_SECOND, UNTIL_TICKS = 35 * TICKS_PER_SECOND };
    const struct companion *companion = world_companion(world);
    if (!companion || ui->followed != ID_NONE || world->viewer != PLAYER_OWNER ||
        world->tick < companion->came + FROM_TICKS || world->tick >= companion->came + UNTIL_TICKS)
        return;
    *line = (struct status_line){
        .words = words_format("%s the mossback has come to be your companion.",
                              companion_name(world).text),
        .brief = words_format("%s has come to be your companion.", companion_name(world).text),
        .role = ROLE_PANEL_ACCENT,
        .hints = {{{.key = key_bindings[ACTION_COMPANION].name, .word = "meet it"}}}};
}

void companion_add_hints(const struct ui *ui, thing_id thing, struct hints *hints)
{
    if (thing != COMPANION_ID || ui->role != UI_PLAYING ||
        !company_allows_command(ui, COMMAND_PRAISE))
        return;
    for (enum action action = ACTION_PRAISE; action <= ACTION_SCOLD; action++)
        hints_add(hints, (struct hint){.key = key_bindings[action].name,
                                       .word = key_bindings[action].word,
                                       .rank = -1});
}
