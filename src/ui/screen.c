#include "screen.h"

#include "mode.h"

bool screen_is_too_small(const struct ui *ui)
{
    return ui->grid.width < SMALLEST_COLUMNS || ui->grid.height < SMALLEST_ROWS;
}

bool screen_has_bars(const struct ui *ui)
{
    return ui->role != UI_SCREENSAVER && !ui->mode->hides_bars && !screen_is_too_small(ui);
}

struct rect screen_room(const struct ui *ui)
{
    if (!screen_has_bars(ui))
        return grid_bounds(&ui->grid);
    const int32_t top = TOP_BAR_ROWS + (mode_is_open(ui, &years_mode) ? TIMELINE_ROWS : 0);
    return (struct rect){0, top, ui->grid.width, ui->grid.height - top - BOTTOM_BAR_ROWS};
}
