#include "view/follow.h"

#include "bars/notice.h"
#include "mode.h"
#include "panels/inspect.h"
#include "view/camera.h"
#include "view/cursor.h"
#include "view/things.h"

static void start_following(struct ui *ui, const struct world *world, thing_id id)
{
    struct card card;
    if (!card_describe(world, id, &card))
        return;
    ui->followed = id;
    ui->followed_name = card.name;
    cursor_hold(ui, world, id);
}

void follow_toggle(struct ui *ui, const struct world *world)
{
    const bool on_card = ui->mode == &card_mode;
    if (on_card && ui->inspection.card.dead && inspect_thing(ui, world, ui->inspection.card.heir)) {
        start_following(ui, world, ui->inspection.card.id);
        return;
    }
    if (ui->followed != ID_NONE) {
        ui->followed = ID_NONE;
        return;
    }
    if (ui->mode == &watching_mode)
        inspect_thing(ui, world,
                      thing_after(ui, world, ID_NONE, (struct step){1, false, GROUP_BUILDINGS}));
    const thing_id id = ui->mode == &card_mode ? ui->inspection.card.id : cursor_thing(ui, world);
    struct thing thing;
    if (thing_locate(ui, world, id, &thing) && thing_moves(&thing))
        start_following(ui, world, id);
    else
        notice_show(ui, ROLE_PANEL_TEXT, "there is nobody here to follow: Tab finds somebody");
}

void follow_update(struct ui *ui, const struct world *world)
{
    const thing_id id = ui->followed;
    struct thing thing;
    if (id == ID_NONE || ui->mode->leftovers != LEFTOVERS_ACT || ui->forecasting)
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
    notice_show(
        ui, ROLE_PANEL_TEXT,
        words_format("%s has %s", ui->followed_name.text, died ? "died" : "slipped away").text);
}
