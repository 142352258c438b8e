/* Making and freeing the interface, its requests, and what its caller tells it. */
#include "bars/notice.h"
#include "mode.h"
#include "thorp/base/memory.h"
#include "thorp/lore/teller.h"
#include "thorp/sim/query.h"
#include "view/camera.h"
#include "years/years.h"

#include <stdlib.h>
#include <string.h>

enum { PLACE_FURTHEST = 1 << 20 }; /* beyond any map, and far from overflowing */

static struct point within_reason(struct point point)
{
    return (struct point){clamp32(point.x, 0, PLACE_FURTHEST), clamp32(point.y, 0, PLACE_FURTHEST)};
}

static void open_lowest_modes(struct ui *ui)
{
    mode_open_over(ui, NULL, ui->role == UI_SCREENSAVER ? &roaming_mode : &watching_mode);
    if (ui->steevie.out)
        mode_open_over(ui, NULL, &tool_mode);
}

void ui_begin_at(struct ui *ui, struct ui_place place, bool first_run)
{
    const bool known = place.light >= 0 && place.light < SHOW_COUNT;
    ui->look.light = known ? (enum light_choice)place.light : SHOW_CYCLE;
    ui->centre = within_reason(place.centre);
    ui->cursor = within_reason(place.cursor);
    ui->bars.tips = (struct tips){.wanted = first_run && ui->role == UI_PLAYING};
    mode_leave_all(ui);
    open_lowest_modes(ui);
}

struct ui *ui_create(const struct ui_setup *setup)
{
    struct ui *ui = memory_allocate(1, sizeof *ui);
    static const struct company alone = {.self.privilege = PRIVILEGE_OWNER};
    ui->company = &alone;
    ui->role = setup->role;
    ui->easy = setup->easy;
    ui->bell = setup->bell;
    ui->luck = setup->luck;
    ui->maker = setup->maker;
    ui->look = *setup->look;
    ui->status.speed = ui->told_status.speed = SPEED_NORMAL;
    ui->next_frame_ms = UI_NO_FRAME;
    ui->scene = scene_create();
    ui->far_view = far_view_create();
    ui->effects = effects_create();
    ui->teller = teller_for_news();
    grid_reset(&ui->grid, 1, 1);
    ui_begin_at(ui, setup->place, setup->first_run);
    return ui;
}

void ui_free(struct ui *ui)
{
    if (!ui)
        return;
    mode_leave_all(ui);
    effects_free(ui->effects);
    teller_free(ui->teller);
    far_view_free(ui->far_view);
    scene_free(ui->scene);
    wipe_release(&ui->wipe);
    grid_release(&ui->grid);
    free(ui);
}

void ui_resize(struct ui *ui, int32_t columns, int32_t rows)
{
    grid_reset(&ui->grid, max32(1, columns), max32(1, rows));
    wipe_release(&ui->wipe);
    ui->buttons.count = 0;
    ui->bars.drawn = false;
    for (int32_t i = 0; i < ui->open_count; i++) {
        if (ui->open[i].mode->resize)
            ui->open[i].mode->resize(ui);
    }
}

void ui_set_look(struct ui *ui, const struct look *look)
{
    const struct look before = ui->look;
    ui->look = *look;
    ui->look.light = before.light;
    ui->look.clock_minutes = before.clock_minutes;
    ui->look.steadiness = before.steadiness;
    ui->look.zoom = before.zoom;
    ui->bars.drawn = false;
}

void ui_set_past(struct ui *ui, struct past *past)
{
    ui->past = past;
}

struct ui_place ui_place(const struct ui *ui)
{
    return (struct ui_place){ui->centre, ui->cursor, (int32_t)ui->look.light};
}

const struct look *ui_look(const struct ui *ui)
{
    return &ui->look;
}

void ui_set_status(struct ui *ui, const struct ui_status *status)
{
    if (strcmp(status->warning, ui->status.warning) != 0)
        ui->bars.drawn = false;
    ui->status = ui->told_status = *status;
    ui->look.clock_minutes = status->local_minute;
}

int64_t ui_next_frame_ms(const struct ui *ui)
{
    return ui->next_frame_ms;
}

bool ui_wants_key_releases(const struct ui *ui)
{
    return ui->mode->raw;
}

bool ui_wants_pointer(const struct ui *ui)
{
    return ui->mode == &tool_mode;
}

void ui_request(struct ui *ui, struct request request)
{
    if (!years_take_request(ui, &request) && ui->request_count < REQUEST_QUEUE)
        ui->requests[ui->request_count++] = request;
}

bool ui_next_request(struct ui *ui, struct request *request)
{
    if (ui->request_count == 0)
        return false;
    *request = ui->requests[0];
    ui->request_count--;
    memmove(ui->requests, ui->requests + 1, (size_t)ui->request_count * sizeof *request);
    return true;
}

void ui_ring(struct ui *ui)
{
    if (ui->bell)
        ui_ask(ui, REQUEST_BELL);
}

bool ui_can_change(const struct ui *ui)
{
    return ui->role == UI_PLAYING && !mode_is_open(ui, &years_mode);
}

bool ui_check_can_change(struct ui *ui)
{
    if (ui->role != UI_PLAYING)
        notice_show(ui, ROLE_PANEL_BAD, "you are only looking: this moment cannot be changed");
    else if (!ui_can_change(ui))
        notice_show(ui, ROLE_PANEL_BAD, "the past cannot be changed: Esc returns to today");
    return ui_can_change(ui);
}

void ui_say(struct ui *ui, const char *text, int64_t now_ms)
{
    ui->now_ms = now_ms;
    notice_show(ui, ROLE_PANEL_STRONG, text);
}

void ui_refuse(struct ui *ui, const struct error *refusal, int64_t now_ms)
{
    ui->now_ms = now_ms;
    notice_insist(ui, refusal->text);
}

void ui_world_reloaded(struct ui *ui)
{
    scene_forget(ui->scene);
    far_view_forget(ui->far_view);
    ui->bars.drawn = false;
}

void ui_world_replaced(struct ui *ui, const struct world *world)
{
    ui_world_reloaded(ui);
    effects_clear(ui->effects);
    ui->newcomer.id = ID_NONE;
    ui->wishing = (struct wishing){0};
    ui->tour = (struct tour){0};
    mode_leave_all(ui);
    open_lowest_modes(ui);
    camera_go_to_town(ui, world, world_largest_town(world));
    ui->cursor = ui->centre;
}
