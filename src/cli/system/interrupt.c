#include "interrupt.h"

#include "thorp/base/arithmetic.h"

#include <signal.h>
#include <stddef.h>

static volatile sig_atomic_t pending;

/* A signal that the caller ignores, as under nohup, stays ignored. */
static void handle_with(void (*handler)(int))
{
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    const struct sigaction action = {.sa_handler = handler,
                                     .sa_flags = (int)(SA_RESTART | SA_RESETHAND)};
    for (int32_t i = 0; i < COUNT_OF(signals); i++) {
        struct sigaction old;
        if (sigaction(signals[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaction(signals[i], &action, NULL);
    }
}

void interrupt_defer(void)
{
    handle_with(interrupt_note);
}

void interrupt_note(int signal_number)
{
    pending = signal_number;
}

bool interrupt_is_pending(void)
{
    return pending != 0;
}

void interrupt_deliver(void)
{
    handle_with(SIG_DFL);
    if (pending)
        raise(pending);
}
