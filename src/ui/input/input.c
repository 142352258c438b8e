/* Who gets each key. */
#include "input/actions.h"
#include "input/layouts.h"
#include "input/mouse.h"
#include "mode.h"
#include "screen.h"
#include "thorp/ui/fishing_panel.h"
#include "years/years.h"

static bool is_deliberate(struct key key)
{
    return key.action == KEY_PRESSED && key.code != INPUT_POINTER && key.code != INPUT_FOCUS_LOST;
}

/* While fishing, every click lifts the zone, except one on the hint for Esc. */
static bool clicked_escape(const struct ui *ui, struct key key)
{
    const struct button *button = buttons_at(&ui->buttons, key.at);
    return key.code == INPUT_MOUSE && key.action == KEY_PRESSED && button && button->key &&
           key_named(button->key).code == INPUT_ESCAPE;
}

static bool is_late_lift(const struct ui *ui, struct key key)
{
    return ui->now_ms < ui->input.lifts_ignored_until_ms && fishing_key_lifts(&key);
}

static void pass_on(struct ui *ui, const struct world *world, struct key key)
{
    if (ui->role == UI_SCREENSAVER) {
        if (is_deliberate(key))
            ui_ask(ui, REQUEST_QUIT);
    } else if (screen_is_too_small(ui)) {
        if (key_action_of(key) == ACTION_QUIT)
            ui_ask(ui, REQUEST_QUIT);
    } else if (key.pasted) {
        if (ui->mode->types && key.code == INPUT_CHARACTER)
            action_press(ui, world, key);
    } else if (ui->mode->raw) {
        action_press(ui, world, clicked_escape(ui, key) ? key_named("Esc") : key);
    } else if (!is_late_lift(ui, key)) {
        if (!mouse_event(ui, world, key) && key.action != KEY_RELEASED)
            action_press(ui, world, key);
    }
}

void ui_key(struct ui *ui, const struct world *world, struct key key, int64_t now_ms)
{
    const struct point centre = ui->centre;
    const enum zoom zoom = ui->look.zoom;
    ui->now_ms = now_ms;
    ui->bars.drawn = false;
    world = years_enter(ui, world);
    pass_on(ui, world, ui->mode->types ? key : layouts_read_greek_q(&ui->input.writes_greek, key));
    /* What is left of an old picture would be of the wrong place. */
    if (!point_equal(centre, ui->centre) || zoom != ui->look.zoom)
        ui->wipe.is_running = false;
}
