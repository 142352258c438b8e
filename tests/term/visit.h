/* What the tests of the real program on a terminal share. */
#pragma once

#include "support/pty.h"
#include "support/testing.h"

#define FRAME_END "\033[?2026l"
#define HELP_TEXT "scatter flowers" /* in the help and nowhere else */
#define BAR_TEXT  "quit"

/* Starts the program, by default on a throwaway glade, and waits for its first frame. */
struct pty *visit_start(struct pty_options options);

/* Fails unless keys still work, and no panel was open. */
void visit_assert_responsive(struct pty *pty);

/* Quits by `q`, checks the status and the terminal, and closes it. */
void visit_quit(struct pty *pty);

/* Skips the test unless the program is on the PATH. */
void visit_require(const char *program);
