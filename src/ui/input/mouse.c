#include "input/mouse.h"

#include "bars/bars.h"
#include "bars/notice.h"
#include "cursor/cursor.h"
#include "input/actions.h"
#include "mode.h"
#include "panels/inspect.h"
#include "screen.h"
#include "tools/tools.h"
#include "view/camera.h"

enum {
    DRAG_COLUMNS = 2, /* a drag moves the view by multiples of this, and less is still a click */
    DOUBLE_CLICK_MS = 400,
    WHEEL_LINES = 3,
};

/* Whether the mouse acts on the world, which it does not under most panels. */
static bool world_is_in_reach(const struct ui *ui)
{
    return ui->mode->unused_keys == UNUSED_KEYS_ACT;
}

static void click_world(struct ui *ui, const struct world *world, struct point at)
{
    const bool twice = point_equal(at, ui->mouse.clicked_at) &&
                       ui->now_ms - ui->mouse.clicked_ms < DOUBLE_CLICK_MS;
    ui->mouse.clicked_at = at;
    ui->mouse.clicked_ms = ui->now_ms;
    if (twice && ui->steevie.out) {
        action_press(ui, world, key_named(key_bindings[ACTION_STEEVIE].name));
        return;
    }
    ui->followed = ID_NONE;
    cursor_put(ui, camera_to_world(ui, world, at));
    if (ui->mode == &tool_mode)
        tool_use(ui, world);
    else if (camera_is_far(ui) && ui->mode != &card_mode)
        camera_zoom(ui, ZOOM_NEAR);
    else if (!inspect_cursor(ui, world))
        mode_close(ui);
}

/* A prompt would take the toolbar's keys for typing. */
static void click_key(struct ui *ui, const struct world *world, const struct button *button)
{
    const struct key key = key_named(button->key);
    if (ui->mode->types && !rect_overlaps(button->area, screen_room(ui)))
        mode_close(ui);
    action_press(ui, world, key);
}

static void click(struct ui *ui, const struct world *world, struct point at)
{
    const struct button *button = buttons_at(&ui->buttons, at);
    notice_dismiss(ui);
    if (button && button->key)
        click_key(ui, world, button);
    else if (!button && at.y < screen_room(ui).y && top_bar_has_novelty(ui, world))
        click_key(ui, world, &(struct button){.key = key_bindings[ACTION_FIRSTS].name});
    else if (button && button->item != NO_ITEM && ui->mode->choose)
        ui->mode->choose(ui, world, button->item);
    else if (button && ui->mode->click)
        ui->mode->click(ui, world, at);
    else if (button || !rect_contains(screen_room(ui), at) ||
             (mode_is_forecasting(ui) && !camera_is_far(ui)))
        return;
    else if (world_is_in_reach(ui))
        click_world(ui, world, at);
    else if (ui->mode->unused_keys == UNUSED_KEYS_CLOSE)
        mode_close(ui);
}

/* Near, it drags the land under the view. From afar, it drags the view over the land. */
static void drag(struct ui *ui, const struct world *world, struct point at)
{
    struct mouse *mouse = &ui->mouse;
    const int32_t columns = (mouse->pressed_at.x - at.x) / DRAG_COLUMNS * DRAG_COLUMNS;
    const int32_t rows = mouse->pressed_at.y - at.y;
    if (!world_is_in_reach(ui) || buttons_at(&ui->buttons, mouse->pressed_at))
        return;
    mouse->dragging = mouse->dragging || columns != 0 || rows != 0;
    if (mouse->dragging && camera_is_far(ui)) {
        camera_go(ui, world, camera_to_world(ui, world, at));
    } else if (mouse->dragging) {
        ui->centre = point_offset(mouse->centre_then, columns, rows);
        ui->followed = ID_NONE;
    }
}

static void first_button(struct ui *ui, const struct world *world, struct key key)
{
    struct mouse *mouse = &ui->mouse;
    if (key.action == KEY_PRESSED) {
        mouse->down = true;
        mouse->dragging = false;
        mouse->pressed_at = key.at;
        mouse->centre_then = camera_centre(ui, world);
    } else if (mouse->down && key.action == KEY_HELD) {
        drag(ui, world, key.at);
    } else if (mouse->down) {
        mouse->down = false;
        if (!mouse->dragging)
            click(ui, world, mouse->pressed_at);
    }
}

static void hover(struct ui *ui, const struct world *world, struct point at)
{
    if (ui->mode != &tool_mode || !rect_contains(screen_room(ui), at))
        return;
    notice_dismiss(ui);
    ui->followed = ID_NONE;
    cursor_put(ui, camera_to_world(ui, world, at));
}

static void wheel(struct ui *ui, const struct world *world, struct key key)
{
    const int32_t way = key.code == INPUT_WHEEL_UP ? -1 : 1;
    if (ui->mode == &card_mode && rect_contains(inspect_area(ui), key.at)) {
        ui->mode->key(ui, world, (struct key){.code = way < 0 ? INPUT_PAGE_UP : INPUT_PAGE_DOWN});
    } else if (world_is_in_reach(ui) && camera_is_far(ui)) {
        if (way < 0) {
            camera_go(ui, world, camera_to_world(ui, world, key.at));
            camera_zoom(ui, ZOOM_NEAR);
        }
    } else if (world_is_in_reach(ui)) {
        const bool sideways = key.shift || key.control;
        if (ui->mode == &card_mode)
            mode_close(ui);
        camera_pan(ui, world, sideways ? (struct point){way, 0} : (struct point){0, way}, false);
    } else if (ui->mode->key) {
        for (int32_t i = 0; i < (ui->mode->types ? 1 : WHEEL_LINES); i++)
            ui->mode->key(ui, world, (struct key){.code = way < 0 ? INPUT_UP : INPUT_DOWN});
    }
}

bool mouse_event(struct ui *ui, const struct world *world, struct key key)
{
    if (key.code == INPUT_MOUSE)
        first_button(ui, world, key);
    else if (key.code == INPUT_POINTER)
        hover(ui, world, key.at);
    else if (key.code == INPUT_WHEEL_UP || key.code == INPUT_WHEEL_DOWN)
        wheel(ui, world, key);
    else if (key.code == INPUT_FOCUS_LOST)
        ui->mouse.down = false;
    else
        return false;
    return true;
}
