/* Runs a program on a pseudo-terminal, types at it and reads its screen, as a user would.
 *
 * Add `pty` to the test's dependencies and `thorp` to its `depends`. Whatever waits does so for
 * a condition, with a generous limit; past it, the screen is printed and the cmocka test fails. */
#pragma once

#include "thorp/base/grid.h"

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

/* A list of strings that ends in NULL, for `arguments` and `environment`. */
#define PTY_LIST(...) ((const char *const[]){__VA_ARGS__, NULL})

#define PTY_UP     "\033[A"
#define PTY_DOWN   "\033[B"
#define PTY_RIGHT  "\033[C"
#define PTY_LEFT   "\033[D"
#define PTY_ESCAPE "\033[27u" /* Esc, in the form that cannot run into the next key */

struct pty;

/* The program starts with TERM=xterm-256color, LANG=C.UTF-8, and a HOME and XDG_DATA_HOME of its
 * own that pty_close removes. Of the test's environment it has only PATH and sanitizer options. */
struct pty_options {
    const char *program;            /* default: pty_thorp_path() */
    const char *const *arguments;   /* without the program's name */
    const char *const *environment; /* "NAME=value" sets, and "NAME" unsets */
    int32_t width, height;          /* default: 80x24 */
    bool mute;                      /* the terminal answers no query */
    bool key_releases;              /* it claims kitty's keyboard protocol */
    bool plain_escapes;             /* it claims only that protocol's first flag */
    bool gnu_screen;                /* it says that it is GNU screen */
    bool light_background;
    bool wide_ambiguous; /* it claims that glyphs of ambiguous width take two columns */
};

enum pty_mouse { PTY_MOUSE_PRESS, PTY_MOUSE_DRAG, PTY_MOUSE_RELEASE, PTY_MOUSE_MOVE };

/* The thorp that was built with the tests. */
const char *pty_thorp_path(void);

struct pty *pty_start(struct pty_options options);

/* Kills the program if it still runs. */
void pty_close(struct pty *pty);

/* Acting. */

void pty_type(struct pty *pty, const char *bytes);
void pty_mouse(struct pty *pty, enum pty_mouse action, struct point at);
void pty_click(struct pty *pty, struct point at);
void pty_resize(struct pty *pty, int32_t width, int32_t height);
void pty_signal(struct pty *pty, int signal_number);

/* Closes the terminal's end, as a dropped link does. */
void pty_hang_up(struct pty *pty);

/* Waiting. The program's output is read only inside these. */

/* Returns the cell at which the UTF-8 text starts, once it is on the screen, within one row. */
struct point pty_wait_for(struct pty *pty, const char *text);
void pty_wait_until_gone(struct pty *pty, const char *text);

/* Waits for bytes in pty_output. */
void pty_wait_for_output(struct pty *pty, const char *bytes);

void pty_wait_until(struct pty *pty, bool (*holds)(struct pty *pty, void *context), void *context);

/* Returns the exit status, or 128 plus the signal that ended or stopped the program. */
int pty_wait_for_exit(struct pty *pty);

/* Reads until some output has come or that long has passed. Returns whether any came. */
bool pty_read(struct pty *pty, int32_t limit_ms);

/* Reads for the whole of that time. */
void pty_run_for(struct pty *pty, int32_t duration_ms);

/* Looking. */

/* Whether the text is on the screen now. `at` may be NULL. */
bool pty_find(struct pty *pty, const char *text, struct point *at);

/* The screen as UTF-8, a line for each row. It is valid until the next call on the pty. */
const char *pty_screen(struct pty *pty);

struct cell pty_cell(struct pty *pty, struct point at);
struct point pty_cursor(const struct pty *pty);

/* Whether a private mode, such as 1000 for the mouse, is switched on. */
bool pty_has_mode(const struct pty *pty, int32_t mode);

/* Every byte that the program has written since it started, or since pty_forget_output. */
const char *pty_output(const struct pty *pty);
void pty_forget_output(struct pty *pty);

/* Fails the test unless the line settings, screen, cursor, colours and every mode are as they
 * were at the start, and no input is left for the shell to read. */
void pty_assert_restored(struct pty *pty);

pid_t pty_process(const struct pty *pty);

/* The program's HOME. Its XDG_DATA_HOME is the same folder. */
const char *pty_home(const struct pty *pty);

/* Milliseconds on a steady clock. */
int64_t pty_now_ms(void);
