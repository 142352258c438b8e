#include "mode.h"

void mode_open(struct ui *ui, const struct world *world, const struct mode *mode)
{
    if (ui->mode && ui->mode->close)
        ui->mode->close(ui);
    ui->mode_before = ui->mode;
    ui->mode = mode;
    ui->scroll = (struct scroll){0};
    ui->mouse.down = false;
    ui->bars.drawn = false;
    if (mode->open)
        mode->open(ui, world);
}

static const struct mode *mode_beneath(const struct ui *ui)
{
    if (ui->role == UI_SCREENSAVER)
        return &roaming_mode;
    if (ui->forecasting)
        return &forecast_mode;
    return ui->tool != TOOL_NONE || ui->steevie.out ? &tool_mode : &watching_mode;
}

void mode_close(struct ui *ui)
{
    mode_open(ui, NULL, mode_beneath(ui));
}

bool scroll_by_key(int32_t *position, int32_t most, int32_t page, struct key key)
{
    int32_t step = key_direction(key).y * (key_goes_far(key) ? page : 1);
    if (key.code == INPUT_PAGE_DOWN || (key.code == INPUT_CHARACTER && key.character == ' '))
        step = page;
    else if (key.code == INPUT_PAGE_UP)
        step = -page;
    else if (key.code == INPUT_HOME || key.code == INPUT_END)
        step = key.code == INPUT_END ? most : -most;
    else if (step == 0)
        return false;
    *position = clamp32(*position + step, 0, max32(0, most));
    return true;
}

bool scroll_key(struct ui *ui, const struct world *world, struct key key)
{
    (void)world;
    struct scroll *scroll = &ui->scroll;
    return scroll->most > 0 && scroll_by_key(&scroll->first, scroll->most, scroll->shown, key);
}

int32_t scroll_show(struct ui *ui, const struct sheet *sheet, struct rect area, int32_t total)
{
    struct scroll *scroll = &ui->scroll;
    scroll->shown = panel_inside(area).height;
    scroll->most = max32(0, total - scroll->shown);
    scroll->first = min32(scroll->first, scroll->most);
    panel_draw_scrollbar(sheet, area, scroll->first, scroll->shown, total);
    return scroll->first;
}
