/* A hosted glade on a loopback port of its own, and the real OpenSSH client to visit it with.
 *
 * In a line of shell, `thorp` is the owner, and `./as NAME [OPTION...] [COMMAND]` is ssh with that
 * name's key, which is made when it is first used. The name "guest" has none. */
#pragma once

#include "cli/shell.h"
#include "support/pty.h"

#include "thorp/base/span.h"

#define WORLD_FILE  "thorp/home.thorp"
#define HOST_FOLDER WORLD_FILE "-host"
#define PICTURE     "inspect" /* in the bottom bar */

/* A set-up that makes the world and starts no host, and a tear-down that kills whatever is left. */
int hosted_enter(void **state);
int hosted_leave(void **state);

#define hosted_test(function) cmocka_unit_test_setup_teardown(function, hosted_enter, hosted_leave)

/* 0, or Meson's status for a skipped test if there is no ssh. */
int hosted_check_tools(void);

/* `limits` is added to THORP_LIMITS, and `options` to the command. It prints to the files "out" and
 * "log". */
void hosted_start(const char *limits, const char *options);

/* Returns the exit status, or 128 plus the signal. */
int hosted_stop(int signal_number);

pid_t hosted_listener(void);
int32_t hosted_port(void);

/* ./as on a terminal, unless another program is named. The arguments start with the name. */
struct pty *hosted_ssh(struct pty_options options);

/* Comes in, picks the name if the key has none, and waits for the picture. */
struct pty *hosted_visit(const char *name);

/* The owner's thorp on a terminal, once it shows the picture. */
struct pty *hosted_play(void);

/* Quits by `q`, and checks the status and the terminal. */
void hosted_quit(struct pty *pty);

/* Waits for these last words, a failing status and a restored terminal. */
void hosted_assert_ended(struct pty *pty, const char *words);

/* Runs the line until it succeeds, and fails the test if it never does. */
void hosted_await(const char *line);

/* The latest game, and the latest process that speaks SSH. */
pid_t hosted_newest_game(void);
pid_t hosted_newest_connection(void);

/* shell, with a format. */
struct outcome shell_format(const char *format, ...) __attribute__((format(printf, 1, 2)));
