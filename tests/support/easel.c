#include "support/easel.h"

#include "support/testing.h"

#include "thorp/base/ansi.h"
#include "thorp/base/text.h"

#include <stdlib.h>
#include <string.h>

void easel_set_up(struct easel *easel, const char *terminal, struct point size,
                  enum repertoire repertoire)
{
    *easel = (struct easel){
        .emulator = emulator_create(size.x, size.y, (struct emulator_claims){0}),
    };
    text_use_utf8();
    setenv("TERM", terminal, true);
    assert_true(terminfo_load(&easel->terminfo, NULL));
    assert_true(display_open(&easel->display, &easel->terminfo, DEPTH_24BIT, NULL));
    easel->display.repertoire = repertoire;
    grid_reset(&easel->grid, size.x, size.y);
}

void easel_set_depth(struct easel *easel, enum colour_depth depth)
{
    display_close(&easel->display);
    assert_true(display_open(&easel->display, &easel->terminfo, depth, NULL));
}

void easel_take_down(struct easel *easel)
{
    display_close(&easel->display);
    outbox_release(&easel->outbox);
    emulator_free(easel->emulator);
    grid_release(&easel->grid);
}

size_t easel_paint(struct easel *easel)
{
    display_draw(&easel->display, &easel->grid, &easel->outbox);
    const size_t length = easel->outbox.length;
    if (length > 0)
        emulator_feed(easel->emulator, easel->outbox.bytes, length);
    outbox_release(&easel->outbox);
    return length;
}

static bool shows(const struct cell *seen, const struct cell *wanted)
{
    if (cell_is_blank(wanted) || cell_is_reversed_in_one_colour(wanted))
        return cell_is_blank(seen) && seen->paper == wanted->paper;
    if (wanted->glyph == GLYPH_CONTINUED)
        return seen->glyph == GLYPH_CONTINUED;
    return memcmp(seen, wanted, sizeof *seen) == 0;
}

void easel_compare(struct easel *easel)
{
    const struct grid *grid = &easel->grid;
    for (int32_t i = 0; i < grid->width * grid->height; i++) {
        const struct point at = {i % grid->width, i / grid->width};
        const struct cell seen = emulator_cell(easel->emulator, at);
        if (!shows(&seen, grid_at(grid, at)))
            fail_msg("cell %d,%d is wrong in\n%s", at.x, at.y, emulator_text(easel->emulator));
    }
}

size_t easel_paint_and_compare(struct easel *easel)
{
    const size_t length = easel_paint(easel);
    easel_compare(easel);
    return length;
}
