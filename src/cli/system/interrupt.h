/* Ending by a signal, but tidily: the world is saved first, and the shell still sees the signal. */
#pragma once

#include <stdbool.h>

/* From now on, SIGINT, SIGTERM and SIGHUP are only noted. A second one ends the process. */
void interrupt_defer(void);

/* Notes a signal that somebody else caught. */
void interrupt_note(int signal_number);

bool interrupt_is_pending(void);

/* Stops deferring, and ends the process by the signal that was noted, if there is one. */
void interrupt_deliver(void);
