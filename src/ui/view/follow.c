#include "view/follow.h"

#include "bars/notice.h"
#include "mode.h"
#include "panels/inspect.h"
#include "view/camera.h"
#include "view/cursor.h"
#include "view/picking.h"

static void start_following(struct ui *ui, const struct world *world, thing_id id)
{
    struct card card;
    if (!card_describe(world, id, &card))
        return;
    ui->followed = id;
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
    const thing_id heir = card && card->dead ? card->heir : ID_NONE;
    if (inspect_thing(ui, world, heir)) {
        start_following(ui, world, heir);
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
        start_following(ui, world, id);
    else
        notice_show(ui, ROLE_PANEL_TEXT,
                    camera_is_far(ui) ? "there is nobody here to follow: v goes closer"
                                      : "there is nobody here to follow: Tab finds somebody");
}

void follow_update(struct ui *ui, const struct world *world)
{
    const thing_id id = ui->followed;
    struct thing thing;
    if (id == ID_NONE || ui->mode->unused_keys != UNUSED_KEYS_ACT || mode_is_forecasting(ui))
        return;
    if (thing_locate(ui, world, id, &thing)) {
        ui->target = id;
        camera_keep_in_sight(ui, world, thing.at);
        return;
    }
    ui->followed = ID_NONE;
    const bool died = id_kind(id) == THING_VILLAGER;
    if (died && (ui->mode == &card_mode || inspect_thing(ui, world, id)))
        return;
    const char *fate = id_kind(id) == THING_VEHICLE ? "gone out of sight" : "slipped away";
    notice_show(ui, ROLE_PANEL_TEXT,
                words_format("%s has %s", ui->followed_name.text, died ? "died" : fate).text);
}
