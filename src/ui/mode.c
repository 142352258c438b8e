#include "mode.h"

#include "thorp/base/memory.h"

#include <assert.h>
#include <stdlib.h>

static void note_change(struct ui *ui)
{
    ui->mode = ui->open_count > 0 ? ui->open[ui->open_count - 1].mode : NULL;
    ui->mouse.down = false;
    ui->bars.drawn = false;
}

static void close_uppermost(struct ui *ui)
{
    if (ui->mode->close)
        ui->mode->close(ui);
    free(ui->open[--ui->open_count].state);
    note_change(ui);
}

void mode_open_over(struct ui *ui, const struct world *world, const struct mode *mode)
{
    assert(ui->open_count < MODES_OPEN_MAX && !mode_is_open(ui, mode));
    ui->open[ui->open_count++] =
        (struct open_mode){mode, memory_allocate(1, mode->state_size ? mode->state_size : 1)};
    note_change(ui);
    if (mode->open)
        mode->open(ui, world);
}

void mode_open(struct ui *ui, const struct world *world, const struct mode *mode)
{
    mode_close(ui);
    mode_open_over(ui, world, mode);
}

void mode_close(struct ui *ui)
{
    while (ui->open_count > 1 && !ui->mode->stays)
        close_uppermost(ui);
}

void mode_leave(struct ui *ui, const struct mode *mode)
{
    while (mode_is_open(ui, mode))
        close_uppermost(ui);
}

void mode_leave_all(struct ui *ui)
{
    while (ui->open_count > 0)
        close_uppermost(ui);
}

void *mode_state(const struct ui *ui, const struct mode *mode)
{
    for (int32_t i = 0; i < ui->open_count; i++) {
        if (ui->open[i].mode == mode)
            return ui->open[i].state;
    }
    return NULL;
}
