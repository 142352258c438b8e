/* Plays at the interface with no terminal and no clock: it types, carries out the requests on a
 * world of its own, and reads the screen. */
#pragma once

#include "thorp/ui/ui.h"

struct player_setup {
    uint64_t seed;
    enum map_kind map;
    tick_t age;
    int32_t columns, rows; /* default: 80x24 */
    enum ui_role role;
    struct look look;
    struct world_maker *maker;
    bool first_run, bell;
};

struct player {
    struct ui *ui;
    struct world *world;
    struct world *forecast; /* shown instead, if there is one */
    struct ui_status status;
    int64_t now_ms;
    tick_t longest_skip;     /* a forecast stops short at this */
    const struct grid *grid; /* as last drawn */
    int32_t asked[REQUEST_QUIT + 1];
    int32_t applied[COMMAND_COUNT];
    char *screen;
};

struct player *player_start(struct player_setup setup);
void player_finish(struct player *player);

/* Each of these ends by drawing a frame. */

void player_draw(struct player *player);
void player_key(struct player *player, struct key key);

/* Types UTF-8 text, in which a key's name stands in braces: "4{Tab}{Left}{Esc}". */
void player_type(struct player *player, const char *keys);
void player_click(struct player *player, struct point at);
void player_resize(struct player *player, int32_t columns, int32_t rows);

/* Lets that much time pass, for the interface and, unless it is paused, for the world. */
void player_wait(struct player *player, tick_t ticks);

/* The screen as UTF-8, a line for each row. It lasts until the next call. */
const char *player_screen(struct player *player);

/* Whether the text is on the screen, within one row. `at` may be NULL. */
bool player_sees(struct player *player, const char *text, struct point *at);

/* These print the screen if they fail. They need cmocka. */
#define assert_sees(player, text)                                                                  \
    do {                                                                                           \
        if (!player_sees(player, text, NULL))                                                      \
            fail_msg("no \"%s\" in:\n%s", text, player_screen(player));                            \
    } while (0)

#define assert_misses(player, text)                                                                \
    do {                                                                                           \
        if (player_sees(player, text, NULL))                                                       \
            fail_msg("\"%s\" is in:\n%s", text, player_screen(player));                            \
    } while (0)
