#include "signals.h"

#include "thorp/base/arithmetic.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

enum response {
    RESPONSE_NOTE, /* for signals_take */
    RESPONSE_END,
    RESPONSE_RESCUE, /* restore the terminal, then die of the signal */
};

static const struct {
    int number;
    enum response response;
} handled[] = {
    {SIGWINCH, RESPONSE_NOTE},  {SIGTSTP, RESPONSE_NOTE},   {SIGCONT, RESPONSE_NOTE},
    {SIGINT, RESPONSE_END},     {SIGTERM, RESPONSE_END},    {SIGHUP, RESPONSE_END},
    {SIGQUIT, RESPONSE_RESCUE}, {SIGABRT, RESPONSE_RESCUE}, {SIGSEGV, RESPONSE_RESCUE},
    {SIGBUS, RESPONSE_RESCUE},  {SIGFPE, RESPONSE_RESCUE},  {SIGILL, RESPONSE_RESCUE},
    {SIGTRAP, RESPONSE_RESCUE}, {SIGXCPU, RESPONSE_RESCUE}, {SIGALRM, RESPONSE_RESCUE},
    {SIGUSR1, RESPONSE_RESCUE}, {SIGUSR2, RESPONSE_RESCUE},
};

enum { RESCUE_STACK_BYTES = 65536 };

/* A handler has no context argument, so all that it needs is here. */
static struct {
    volatile sig_atomic_t came[COUNT_OF(handled)];
    volatile sig_atomic_t ending;
    int wake_pipe[2];
    const struct tty *tty;
    struct sigaction previous[COUNT_OF(handled)];
    stack_t previous_stack;
    char stack[RESCUE_STACK_BYTES]; /* for handling a stack overflow */
} caught;

static int32_t index_of(int signal_number)
{
    int32_t index = 0;
    while (handled[index].number != signal_number)
        index++;
    return index;
}

static void on_signal(int signal_number)
{
    const int saved_errno = errno;
    const int32_t index = index_of(signal_number);
    if (handled[index].response == RESPONSE_RESCUE) {
        tty_rescue(caught.tty);
        sigaction(signal_number, &caught.previous[index], NULL);
        raise(signal_number);
    } else {
        caught.came[index] = 1;
        if (handled[index].response == RESPONSE_END)
            caught.ending = signal_number;
        (void)!write(caught.wake_pipe[1], "", 1); /* a full pipe wakes the loop just as well */
    }
    errno = saved_errno;
}

int signals_catch(const struct tty *tty)
{
    if (pipe(caught.wake_pipe) != 0)
        return -1;
    for (int32_t i = 0; i < COUNT_OF(caught.wake_pipe); i++)
        fcntl(caught.wake_pipe[i], F_SETFL, O_NONBLOCK);
    caught.tty = tty;
    caught.ending = 0;
    sigaltstack(&(stack_t){.ss_sp = caught.stack, .ss_size = sizeof caught.stack},
                &caught.previous_stack);

    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_ONSTACK};
    sigfillset(&action.sa_mask);
    for (int32_t i = 0; i < COUNT_OF(handled); i++) {
        caught.came[i] = 0;
        sigaction(handled[i].number, NULL, &caught.previous[i]);
        if (handled[i].response != RESPONSE_RESCUE || caught.previous[i].sa_handler != SIG_IGN)
            sigaction(handled[i].number, &action, NULL);
    }
    return caught.wake_pipe[0];
}

void signals_release(void)
{
    for (int32_t i = 0; i < COUNT_OF(handled); i++)
        sigaction(handled[i].number, &caught.previous[i], NULL);
    sigaltstack(&caught.previous_stack, NULL);
    close(caught.wake_pipe[0]);
    close(caught.wake_pipe[1]);
}

void signals_acknowledge(void)
{
    char bytes[64];
    while (read(caught.wake_pipe[0], bytes, sizeof bytes) == sizeof bytes)
        continue;
}

bool signals_take(int signal_number)
{
    volatile sig_atomic_t *came = &caught.came[index_of(signal_number)];
    if (!*came)
        return false;
    *came = 0;
    return true;
}

int signals_ending(void)
{
    return caught.ending;
}

void signals_stop(bool whole_job)
{
    struct sigaction ours;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    /* Signal this thread directly, or it could run on while another gets the job's signal. */
    sigset_t stop;
    sigemptyset(&stop);
    sigaddset(&stop, SIGTSTP);
    pthread_sigmask(SIG_BLOCK, &stop, NULL);
    raise(SIGTSTP);
    if (whole_job)
        kill(0, SIGTSTP);
    pthread_sigmask(SIG_UNBLOCK, &stop, NULL);
    sigaction(SIGTSTP, &ours, NULL);
}
