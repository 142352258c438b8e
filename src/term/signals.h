/* Turns signals into flags for the loop, and restores the terminal after a crash. */
#pragma once

#include "tty.h"

/* Returns a descriptor that is readable when a flag may be set, or -1 with errno set.
 * If the program dies before signals_release, `tty` is restored first. */
int signals_catch(const struct tty *tty);
void signals_release(void);

/* Empties that descriptor. Call it before taking the flags. */
void signals_acknowledge(void);

/* Whether SIGWINCH, SIGTSTP or SIGCONT came since it was last taken. */
bool signals_take(int signal_number);

/* The signal that asked for the end, or 0. It is never cleared. */
int signals_ending(void);

/* Stops the process, or its whole job, as Ctrl-Z does. With no shell to continue it, it runs on. */
void signals_stop(bool whole_job);
