#include "widgets/art.h"

/* clang-format off */
const struct frame_art panel_art = {
    .top    = U"╭─╮",
    .side   = U"│ │",
    .bottom = U"╰─╯",
    .thumb  = U'█',
};

const struct bracket_art cursor_art         = {.left = U'[', .right = U']'};
const struct bracket_art refused_cursor_art = {.left = U'×', .right = U'×'};
const struct bracket_art view_top_art       = {.left = U'┌', .right = U'┐', .arm = U'─'};
const struct bracket_art view_bottom_art    = {.left = U'└', .right = U'┘', .arm = U'─'};
/* clang-format on */

const uint32_t pointer_glyph = U'▼';

const struct list_art list_art = {.chosen = "▶ ", .other = "· ", .continued = "  "};

const struct progress_art progress_art = {.done = "█", .to_do = "░"};

const uint32_t rising_blocks[EIGHTHS + 1] = {U' ', U'▁', U'▂', U'▃', U'▄', U'▅', U'▆', U'▇', U'█'};
