/* The life of a call: handshake, game and ending. */
#include "listener.h"
#include "system.h"

#include "thorp/base/memory.h"
#include "thorp/base/span.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* What a game that was killed outright has left undone: reports, colour, cursor and screen. */
#define RESTORE_TERMINAL                                                                           \
    "\030\033[?2026l\033[?1003l\033[?1002l\033[?1000l\033[?1006l\033[?1004l\033[?2004l"            \
    "\033[m\033[?25h\033[?1049l"

enum {
    SPARE_CALLS = 8, /* over the limits, that are let in at once to be told so */
    SPARE_HANDSHAKE_MS = 10000,
    GRACE_MS = 5000,         /* for a game to save */
    LAST_BYTES_MS = 30000,   /* for a slow client to take what is left */
    WORK_PERIOD_MS = 120000, /* for a whole LIMIT_WORK to come back */
};

static struct call *add_call(struct host_listener *listener)
{
    struct call *call = memory_allocate(1, sizeof *call);
    *call = (struct call){.next = listener->calls, .socket = -1, .control = -1};
    return listener->calls = call;
}

struct call_counts {
    int32_t all, same_address, spare;
};

static struct call_counts count_calls(const struct host_listener *listener, const char *address)
{
    struct call_counts counts = {0};
    for (const struct call *call = listener->calls; call; call = call->next) {
        const bool counts_in = call->control >= 0 && !call->is_spare;
        counts.all += counts_in;
        counts.same_address += counts_in && strcmp(call->caller.address, address) == 0;
        counts.spare += call->is_spare;
    }
    return counts;
}

/* NULL if there is room. */
static const char *limit_reached(struct host_listener *listener, const char *address,
                                 struct call_counts counts)
{
    const int64_t *limits = listener->room.limits.of;
    if (!door_count_arrival(&listener->door, address, limits[LIMIT_ARRIVALS], listener->now_ms))
        return "your address has connected too often; wait a minute";
    if (counts.same_address >= limits[LIMIT_ADDRESS])
        return "your address has too many connections; close one";
    return counts.all >= limits[LIMIT_CONNECTIONS] ? "the valley is full; try again later" : NULL;
}

/* Returns the listener's end of the new process's control, or -1. */
static int hand_to_nursery(const struct host_listener *listener, int socket)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
        return -1;
    const struct control order = {.kind = CONTROL_CONNECT};
    const bool sent =
        control_send(listener->nursery, &order, (struct descriptors){{socket, ends[1]}});
    descriptors_close((struct descriptors){{ends[1], sent ? -1 : ends[0]}});
    return sent ? ends[0] : -1;
}

void call_accept(struct host_listener *listener)
{
    struct caller caller = {0};
    const int socket = door_accept(&listener->door, caller.address);
    if (socket < 0)
        return;
    const struct call_counts counts = count_calls(listener, caller.address);
    const char *refusal = limit_reached(listener, caller.address, counts);
    const int control =
        refusal && counts.spare >= SPARE_CALLS ? -1 : hand_to_nursery(listener, socket);
    if (control < 0) {
        close(socket);
        return;
    }
    struct call *call = add_call(listener);
    const int64_t handshake_ms = listener->room.limits.of[LIMIT_HANDSHAKE];
    call->socket = socket;
    call->control = control;
    call->caller = caller;
    call->is_spare = refusal != NULL;
    call->deadline_ms =
        listener->now_ms + (refusal ? min64(handshake_ms, SPARE_HANDSHAKE_MS) : handshake_ms);
    error_write(&call->farewell, "%s", refusal ? refusal : "");
}

void call_accept_owner(struct host_listener *listener)
{
    const int socket = accept4(listener->owner_door, NULL, NULL, SOCK_CLOEXEC);
    if (socket < 0)
        return;
    struct call *call = add_call(listener);
    call->seat = room_admit_owner(&listener->room, socket);
    call->deadline_ms = INT64_MAX;
}

static void release_seat(struct host_listener *listener, struct call *call)
{
    if (call->seat)
        room_release(&listener->room, call->seat);
    call->seat = NULL;
}

static void hang_up(struct host_listener *listener, struct call *call)
{
    if (call->socket >= 0)
        shutdown(call->socket, SHUT_RDWR);
    descriptors_close((struct descriptors){{call->socket, call->control}});
    call->socket = call->control = -1;
    call_end(listener, call, "");
}

static void send_end(struct host_listener *listener, struct call *call, int status,
                     bool must_restore)
{
    struct control end = {.kind = CONTROL_END, .status = status};
    if (*call->farewell.text)
        snprintf(end.text, sizeof end.text, "%sthorp: %s%s",
                 must_restore && call->has_terminal ? RESTORE_TERMINAL : "", call->farewell.text,
                 call->has_terminal ? "\r\n" : "\n");
    control_send(call->control, &end, NO_DESCRIPTORS);
    call->ending = true;
    call->deadline_ms = listener->now_ms + (listener->stopping ? GRACE_MS : LAST_BYTES_MS);
}

void call_end(struct host_listener *listener, struct call *call, const char *words)
{
    if (call->ending) {
        call->deadline_ms = min64(call->deadline_ms, listener->now_ms + GRACE_MS);
        return;
    }
    call->ending = true;
    call->deadline_ms = listener->now_ms + (call->game ? GRACE_MS : 0);
    error_write(&call->farewell, "%s", words);
    if (call->game)
        kill(call->game, SIGTERM);
    else
        release_seat(listener, call);
}

static const char *name_of(const struct call *call)
{
    return call->seat && *call->seat->presence.name ? call->seat->presence.name : "a newcomer";
}

void call_reap(struct host_listener *listener, struct call *call, int status)
{
    const int signal_number = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    const bool crashed = signal_number != 0 && signal_number != SIGTERM &&
                         signal_number != SIGINT && signal_number != SIGHUP;
    call->game = 0;
    if (crashed && !*call->farewell.text)
        error_write(&call->farewell, "your visit broke off (%s); come again",
                    strsignal(signal_number));
    if (call->has_terminal || *call->farewell.text)
        host_log("%s left%s%s", name_of(call), *call->farewell.text ? ", and was told: " : "",
                 call->farewell.text);
    release_seat(listener, call);
    const bool failed = signal_number != 0 || *call->farewell.text;
    send_end(listener, call, failed ? EXIT_FAILURE : WEXITSTATUS(status), signal_number == SIGKILL);
}

static bool start_game(struct host_listener *listener, struct call *call,
                       const struct control *request)
{
    int wire[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, wire) != 0)
        return error_set(&call->farewell, "the host is out of files; try again later");
    call->seat = room_admit(&listener->room, &call->caller, wire[0], &call->farewell);
    struct descriptors ends = NO_DESCRIPTORS;
    const pid_t game = call->seat ? game_start(listener->paths, request, wire[1], &ends) : 0;
    if (game > 0) {
        call->game = game;
        control_send(call->control, &(struct control){.kind = CONTROL_STARTED}, ends);
    }
    descriptors_close(ends);
    close(wire[1]);
    if (game < 0)
        error_write(&call->farewell, "the host cannot start a process; try again later");
    return game > 0;
}

static void start(struct host_listener *listener, struct call *call, const struct control *request)
{
    call->started = true;
    call->has_terminal = request->window.ws_col > 0;
    call->deadline_ms = listener->now_ms + listener->room.limits.of[LIMIT_IDLE];
    if (call->is_spare || !start_game(listener, call, request)) {
        host_log("%s was turned away: %s", call->caller.address, call->farewell.text);
        release_seat(listener, call);
        send_end(listener, call, EXIT_FAILURE, false);
    } else if (call->has_terminal) {
        host_log("%s came from %s%s%s", name_of(call), call->caller.address,
                 *call->caller.key ? " with the key " : "", call->caller.key);
    }
}

static void log_in(struct host_listener *listener, struct call *call, const struct control *asking)
{
    const bool is_expected = room_expects(&listener->room, asking->key, asking->login);
    if (is_expected && asking->kind == CONTROL_LOG_IN) {
        call->logged_in = true;
        memcpy(call->caller.key, asking->key, sizeof call->caller.key);
    }
    const struct control answer = {.kind = is_expected ? CONTROL_YES : CONTROL_NO};
    control_send(call->control, &answer, NO_DESCRIPTORS);
}

void call_hear_control(struct host_listener *listener, struct call *call)
{
    struct control control;
    const bool may_ask =
        control_receive(call->control, &control, NULL) && !call->started && !call->ending;
    if (may_ask && !call->logged_in &&
        (control.kind == CONTROL_ASK || control.kind == CONTROL_LOG_IN))
        log_in(listener, call, &control);
    else if (may_ask && call->logged_in && control.kind == CONTROL_START)
        start(listener, call, &control);
    else
        hang_up(listener, call);
}

/* The terminal answers the game's questions with nobody there, so only the wire shows life. */
void call_hear_seat(struct host_listener *listener, struct call *call)
{
    if (room_serve(&listener->room, call->seat) && call->game && !call->ending)
        call->deadline_ms = listener->now_ms + listener->room.limits.of[LIMIT_IDLE];
}

static bool has_worked_too_much(const struct host_listener *listener, struct call *call)
{
    clockid_t clock = 0;
    if (clock_getcpuclockid(call->game, &clock) != 0)
        return false;
    const int64_t before_ms = call->worked_ms;
    call->worked_ms = max64(before_ms, host_clock_ms(clock));
    const int64_t most_ms = listener->room.limits.of[LIMIT_WORK];
    const struct rate rate = {.burst = most_ms, .period_ms = WORK_PERIOD_MS / most_ms};
    return !bucket_take(&call->work, rate, call->worked_ms - before_ms, listener->now_ms);
}

void call_check(struct host_listener *listener, struct call *call)
{
    const bool is_playing = call->game && !call->ending;
    if (is_playing && has_worked_too_much(listener, call)) {
        call_end(listener, call, "that was more work than this host does for one visitor");
    } else if (listener->now_ms < call->deadline_ms) {
        return;
    } else if (is_playing) {
        struct error words;
        error_write(&words, "you were idle for %s; come again",
                    span_describe(listener->room.limits.of[LIMIT_IDLE] / TICK_MILLISECONDS).text);
        call_end(listener, call, words.text);
    } else if (call->game) {
        kill(call->game, SIGKILL);
    } else {
        hang_up(listener, call);
    }
}
