/* `r`: a new name for the villager in hand, or else for the town in view. */
#include "bars/notice.h"
#include "mode.h"
#include "thorp/sim/query.h"
#include "tools/tools.h"
#include "view/camera.h"
#include "view/cursor.h"
#include "widgets/prompt.h"

static void rename_open(struct ui *ui, const struct world *world)
{
    const struct district *town = camera_town(ui, world);
    const thing_id held = ui->mode_before == &card_mode   ? ui->inspection.card.id
                          : ui->mode_before == &tool_mode ? cursor_thing(ui, world)
                                                          : ui->followed;
    struct card card;
    ui->prompt = (struct prompt){0};
    if (card_describe(world, held, &card) && card.can_rename) {
        ui->prompt.subject = held;
    } else if (ui->mode_before != &card_mode && town && town->town.status == TOWN_LIVING) {
        ui->prompt.subject = town->town.id;
    } else {
        mode_open(ui, world, ui->mode_before);
        notice_show(ui, ROLE_PANEL_BAD, "only living villagers and towns can be renamed");
    }
}

static bool rename_key(struct ui *ui, const struct world *world, struct key key)
{
    struct prompt *prompt = &ui->prompt;
    struct command command;
    if (key.code == INPUT_ESCAPE) {
        mode_open(ui, world, ui->mode_before);
    } else if (key.code != INPUT_ENTER) {
        prompt_edit(ui, key);
    } else if (command_rename(prompt->subject, prompt->editor.text, &command, &prompt->refusal)) {
        mode_open(ui, world, ui->mode_before);
        tool_command(ui, world, command);
    }
    return true;
}

static void rename_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    const struct rect room = screen_room(ui);
    const struct found found = world_find(world, ui->prompt.subject);
    const struct villager *villager = world_villager(world, ui->prompt.subject);
    struct words title = words_format("Rename");
    struct rect area = prompt_area(ui, prompt_note_rows(ui, 1));
    if (villager) {
        words_append(&title, " %s", name_of_person(world, villager->name).text);
        cursor_draw_marker(ui, world, sheet);
        if (rect_overlaps(area, cursor_area(ui, world)))
            area.y = room.y + room.height - area.height;
    } else if (found.district) {
        words_append(&title, " %s", name_of_town(world, found.district->town.name).text);
    }
    prompt_draw_note(ui, sheet, prompt_draw(ui, sheet, area, title.text, "a new name", "rename"),
                     villager ? "their line will be remembered" : "any script will do");
}

const struct mode rename_mode = {
    .leftovers = LEFTOVERS_CLOSE,
    .types = true,
    .open = rename_open,
    .key = rename_key,
    .draw = rename_draw,
};
