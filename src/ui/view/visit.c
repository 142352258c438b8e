#include "view/visit.h"

#include "bars/notice.h"
#include "cursor/cursor.h"
#include "cursor/picking.h"
#include "long_spans/digest.h"
#include "mode.h"
#include "panels/inspect.h"
#include "screen.h"
#include "thorp/sim/query.h"
#include "view/camera.h"
#include "view/named.h"

/* A great work stands far above its door, which then goes near the foot of the view. */
static struct point centre_for(const struct ui *ui, const struct world *world, struct point at)
{
    const bool is_work = thing_work_below(world, point_offset(at, 0, -2)) != ID_NONE;
    return point_offset(at, 0, is_work ? -min32(WORK_ROWS / 2, screen_room(ui).height / 4) : 0);
}

void visit_record(struct ui *ui, const struct world *world, const struct record *record,
                  const char *text)
{
    mode_close(ui);
    digest_fold(ui);
    camera_zoom(ui, ZOOM_NEAR);
    camera_go(ui, world, centre_for(ui, world, record->at));
    cursor_put(ui, record->at);
    notice_show(ui, ROLE_PANEL_STRONG, text);
    named_in_record(world, record, ui->notice.named);
    ui->notice.points = true;
}

void visit_thing(struct ui *ui, const struct world *world, thing_id id, struct point at)
{
    mode_close(ui);
    world_locate(world, id, &at);
    if (id_kind(id) == THING_VILLAGER)
        camera_zoom(ui, ZOOM_NEAR);
    camera_go(ui, world, at);
    cursor_put(ui, at);
    if (id_kind(id) == THING_TOWN)
        camera_go_to_town(ui, world, &world->districts[land_district(world->land, at)]);
    else
        inspect_thing(ui, world, id);
}

void ui_show_first(struct ui *ui, const struct world *world, const struct record *first)
{
    camera_zoom(ui, ZOOM_NEAR);
    camera_go(ui, world, point_offset(first->at, 0, screen_room(ui).height / 6));
    cursor_put(ui, first->at);
}
