/* Watching somebody: the view keeps to their cursor, and their fights with fish show. */
#include "company/company.h"

#include "bars/notice.h"
#include "describe.h"
#include "mode.h"
#include "screen.h"
#include "view/camera.h"

struct spectator {
    struct presence person; /* as last seen */
    bool sees_fight;
    struct fishing_panel panel;
};

static struct spectator *spectator_of(const struct ui *ui)
{
    return mode_state(ui, &spectating_mode);
}

int32_t spectating_seat(const struct ui *ui)
{
    return ui->mode == &spectating_mode ? spectator_of(ui)->person.seat : 0;
}

void spectating_start(struct ui *ui, const struct world *world, int32_t seat)
{
    const struct presence *person = company_find(ui->company, seat);
    if (!person)
        return;
    mode_open(ui, world, &spectating_mode);
    spectator_of(ui)->person = *person;
    camera_zoom(ui, ZOOM_NEAR);
    if (person->kind != PRESENCE_DERBY)
        camera_go(ui, world, company_place(world, person));
}

void ui_show_fight(struct ui *ui, const char *moment)
{
    struct spectator *spectator = spectator_of(ui);
    if (spectator)
        spectator->sees_fight = fishing_moment_read(moment, &spectator->panel);
}

static void spectating_update(struct ui *ui, const struct world *world)
{
    struct spectator *spectator = spectator_of(ui);
    const struct presence *person = company_find(ui->company, spectator->person.seat);
    if (!person) {
        notice_show(ui, ROLE_PANEL_TEXT,
                    words_format("the visit of %s has ended", spectator->person.name).text);
        mode_close(ui);
        return;
    }
    spectator->person = *person;
    spectator->sees_fight &= person->kind != PRESENCE_LOOKING;
    if (person->kind != PRESENCE_DERBY)
        camera_keep_in_sight(ui, world, company_place(world, person));
}

static void spectating_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    const struct spectator *spectator = spectator_of(ui);
    if (spectator->person.kind != PRESENCE_LOOKING)
        ui_redraw_at(ui, ui->now_ms + FISHING_MOMENT_MS);
    if (!spectator->sees_fight)
        return;
    const struct point angler = camera_to_grid(ui, world, company_place(world, &spectator->person));
    fishing_panel_draw(&spectator->panel, sheet, fishing_panel_area(screen_room(ui), angler));
}

static void spectating_status(const struct ui *ui, const struct world *world,
                              struct status_line *line)
{
    const struct presence *person = &spectator_of(ui)->person;
    *line = (struct status_line){
        .words = words_format("Watching %s, %s", person->name, company_doing(world, person).text),
        .role = ROLE_PANEL_TEXT,
        .hints = {{{.key = "w", .word = "talk", .rank = 1}, {.key = "Esc", .word = "stop"}}}};
}

static void spectating_describe(const struct ui *ui, const struct world *world,
                                struct description *description)
{
    (void)world;
    if (spectator_of(ui)->sees_fight)
        describe_fight(description, &spectator_of(ui)->panel);
    description->urgency = URGENCY_LIVE;
}

const struct mode spectating_mode = {
    .state_size = sizeof(struct spectator),
    .unused_keys = UNUSED_KEYS_CLOSE,
    .update = spectating_update,
    .draw = spectating_draw,
    .status = spectating_status,
    .describe = spectating_describe,
};
