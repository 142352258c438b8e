#include "support/pty_fishing.h"

enum { TAP_MS = 120 };

/* Whether the fish is above the middle of the zone, as far as the screen shows. */
static bool fish_is_above_zone(struct pty *pty, struct point panel_foot)
{
    int32_t fish_row = panel_foot.y;
    int32_t zone_rows = 0;
    int32_t zone_row_sum = 0;
    for (int32_t y = 1; y < panel_foot.y; y++) {
        if (pty_cell(pty, (struct point){panel_foot.x + 6, y}).glyph == '<' ||
            pty_cell(pty, (struct point){panel_foot.x + 6, y}).glyph == '>')
            fish_row = y;
        if (pty_cell(pty, (struct point){panel_foot.x + 1, y}).glyph == U'█') {
            zone_rows++;
            zone_row_sum += y;
        }
    }
    return fish_row * zone_rows < zone_row_sum;
}

bool pty_play_fish(struct pty *pty)
{
    const struct point panel_foot = pty_wait_for(pty, "Space tap to lift");
    int64_t tapped_ms = 0;
    while (pty_find(pty, "tap to lift", NULL) && !pty_find(pty, "Landed!", NULL) &&
           !pty_find(pty, "It got away", NULL)) {
        if (pty_now_ms() >= tapped_ms + TAP_MS && fish_is_above_zone(pty, panel_foot)) {
            pty_type(pty, " ");
            tapped_ms = pty_now_ms();
        }
        pty_read(pty, TAP_MS);
    }
    /* A slow reader may miss the ending, and see the card first. */
    const bool landed = pty_find(pty, "Landed!", NULL) || pty_find(pty, "temper", NULL);
    pty_wait_until_gone(pty, landed ? "Landed!" : "It got away");
    return landed;
}
