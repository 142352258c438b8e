#include "view/follow.h"

#include "bars/notice.h"
#include "cursor/cursor.h"
#include "cursor/picking.h"
#include "mode.h"
#include "panels/inspect.h"
#include "thorp/sim/query.h"
#include "view/camera.h"

static uint32_t line_of(const struct world *world, thing_id id)
{
    const struct villager *villager = world_villager(world, id);
    return villager ? villager->line : 0;
}

void follow_start(struct ui *ui, const struct world *world, thing_id id)
{
    struct card card;
    if (!card_describe(world, id, &card))
        return;
    ui->followed = id;
    ui->followed_line = line_of(world, id);
    ui->followed_name = card.name;
    cursor_hold(ui, world, id);
}

/* Somebody in the near view, also when it is seen from afar. */
static thing_id anybody(const struct ui *ui, const struct world *world)
{
    return thing_after(ui, world, ID_NONE,
                       (struct step){.direction = 1, .end_group = GROUP_WORKS, .near = true});
}

void follow_toggle(struct ui *ui, const struct world *world)
{
    const struct card *card = inspect_card(ui);
    const thing_id heir = card ? card->heir : ID_NONE;
    if (inspect_thing(ui, world, heir)) {
        follow_start(ui, world, heir);
        return;
    }
    if (ui->followed != ID_NONE) {
        ui->followed = ID_NONE;
        return;
    }
    if (ui->mode == &watching_mode && cursor_chosen(ui, world) == ID_NONE)
        inspect_thing(ui, world, anybody(ui, world));
    const thing_id id = cursor_chosen(ui, world);
    struct thing thing;
    if (thing_locate(ui, world, id, &thing) && thing_moves(&thing))
        follow_start(ui, world, id);
    else
        notice_show(ui, ROLE_PANEL_TEXT,
                    camera_is_far(ui) ? "there is nobody here to follow: v goes closer"
                                      : "there is nobody here to follow: Tab finds somebody");
}

/* Returns whether the life that has ended was in a house, whose heir is now followed. */
static bool go_on_to_heir(struct ui *ui, const struct world *world)
{
    const struct line *line = world_line(world, ui->followed_line);
    const struct villager *heir = line ? world_line_heir(world, line) : NULL;
    if (!heir)
        return false;
    const struct words dead = ui->followed_name;
    if (ui->mode == &card_mode)
        inspect_thing(ui, world, heir->id);
    follow_start(ui, world, heir->id);
    camera_keep_in_sight(ui, world, villager_position(world, heir));
    notice_show(ui, ROLE_PANEL_ACCENT,
                words_format("%s has had a good life, and the house goes on with %s", dead.text,
                             ui->followed_name.text)
                    .text);
    return true;
}

void follow_update(struct ui *ui, const struct world *world)
{
    const thing_id id = ui->followed;
    struct thing thing;
    if (id == ID_NONE || ui->mode->unused_keys != UNUSED_KEYS_ACT || mode_is_forecasting(ui))
        return;
    if (thing_locate(ui, world, id, &thing)) {
        ui->target = id;
        ui->followed_line = line_of(world, id);
        if (id == COMPANION_ID) /* it may be so tall that its head would be cut off */
            thing.at = rect_centre(thing.area);
        camera_keep_in_sight(ui, world, thing.at);
        return;
    }
    ui->followed = ID_NONE;
    const bool died = id_kind(id) == THING_VILLAGER;
    if (died && !world_villager(world, id) && go_on_to_heir(ui, world))
        return;
    if (died && (ui->mode == &card_mode || inspect_thing(ui, world, id)))
        return;
    const char *fate = id_kind(id) == THING_VEHICLE ? "gone out of sight" : "slipped away";
    notice_show(ui, ROLE_PANEL_TEXT,
                words_format("%s has %s", ui->followed_name.text, died ? "died" : fate).text);
}
