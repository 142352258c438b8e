#include "support/easel.h"

#include "support/testing.h"

#include <stdlib.h>

void easel_set_up(struct easel *easel, const char *terminal, struct point size,
                  enum repertoire repertoire)
{
    *easel = (struct easel){
        .painter = {&easel->terminfo, &easel->outbox, .repertoire = repertoire},
        .emulator = emulator_create(size.x, size.y, (struct emulator_claims){0}),
    };
    setenv("TERM", terminal, true);
    assert_true(terminfo_load(&easel->terminfo, NULL));
    grid_reset(&easel->grid, size.x, size.y);
}

void easel_take_down(struct easel *easel)
{
    painter_forget(&easel->painter);
    outbox_release(&easel->outbox);
    terminfo_release(&easel->terminfo);
    emulator_free(easel->emulator);
    grid_release(&easel->grid);
}

size_t easel_paint(struct easel *easel)
{
    painter_paint(&easel->painter, &easel->grid);
    const size_t length = easel->outbox.length;
    if (length > 0)
        emulator_feed(easel->emulator, easel->outbox.bytes, length);
    outbox_release(&easel->outbox);
    return length;
}

size_t easel_paint_and_compare(struct easel *easel)
{
    const size_t length = easel_paint(easel);
    const struct grid *grid = &easel->grid;
    for (int32_t i = 0; i < grid->width * grid->height; i++) {
        const struct point at = {i % grid->width, i / grid->width};
        const struct cell seen = emulator_cell(easel->emulator, at);
        const struct cell *wanted = grid_at(grid, at);
        if (wanted->glyph == GLYPH_CONTINUED ? seen.glyph != GLYPH_CONTINUED
                                             : !cells_look_alike(&seen, wanted))
            fail_msg("cell %d,%d is wrong in\n%s", at.x, at.y, emulator_text(easel->emulator));
    }
    return length;
}
