#include "listener.h"

#include "system.h"

#include "thorp/base/memory.h"

#include <poll.h>
#include <stdlib.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MOVES_EVERY_MS = 100, CHECK_EVERY_MS = 1000 };

/* The waits start with these. Then each call has one for its control, and one for its seat. */
enum { WAIT_SIGNALS, WAIT_NURSERY, WAIT_DOOR, WAIT_OWNER_DOOR, WAIT_CALLS };

struct listening {
    struct pollfd *waits;
    int64_t moves_ms, check_ms; /* when each is next due */
};

static void stop(struct host_listener *listener)
{
    listener->stopping = true;
    for (struct call *call = listener->calls; call; call = call->next) {
        call_end(listener, call, "the host has stopped for now; what you did is kept");
        call_check(listener, call);
    }
}

static void hear_signals(struct host_listener *listener)
{
    for (struct signalfd_siginfo signal; read(listener->signals, &signal, sizeof signal) > 0;) {
        if (signal.ssi_signo != SIGCHLD)
            stop(listener);
    }
    int status = 0;
    for (pid_t process; (process = waitpid(-1, &status, WNOHANG)) > 0;) {
        for (struct call *call = listener->calls; call; call = call->next) {
            if (call->game == process)
                call_reap(listener, call, status);
        }
    }
}

static int wait_ms(const struct host_listener *listener, const struct listening *listening)
{
    int64_t wake_ms = listening->check_ms;
    for (const struct seat *seat = listener->room.seats; seat; seat = seat->next) {
        if (!seat->stream.broken && stream_has_line(&seat->stream))
            return 0;
        if (seat->moved)
            wake_ms = min64(wake_ms, listening->moves_ms);
    }
    return listener->calls ? (int)max64(0, wake_ms - listener->now_ms) : -1;
}

static void wait_for_any(struct host_listener *listener, struct listening *listening)
{
    size_t count = WAIT_CALLS;
    for (const struct call *call = listener->calls; call; call = call->next)
        count += 2;
    struct pollfd *wait = listening->waits = memory_resize(listening->waits, count, sizeof *wait);
    const int sockets[WAIT_CALLS] = {listener->signals, listener->nursery, listener->door.socket,
                                     listener->owner_door};
    for (int32_t i = 0; i < WAIT_CALLS; i++)
        *wait++ = (struct pollfd){listener->stopping && i > 0 ? -1 : sockets[i], POLLIN, 0};
    for (const struct call *call = listener->calls; call; call = call->next) {
        const struct stream *stream = call->seat ? &call->seat->stream : NULL;
        *wait++ = (struct pollfd){call->control, POLLIN, 0};
        *wait++ = stream && !stream->broken
                      ? (struct pollfd){stream->socket, stream_events(stream), 0}
                      : (struct pollfd){.fd = -1};
    }
    poll(listening->waits, count, wait_ms(listener, listening));
    listener->now_ms = host_clock_ms(CLOCK_MONOTONIC);
    listener->room.now_ms = host_clock_ms(CLOCK_REALTIME);
}

static void hear_all(struct host_listener *listener, const struct pollfd *waits)
{
    const struct pollfd *wait = waits + WAIT_CALLS;
    for (struct call *call = listener->calls; call; call = call->next, wait += 2) {
        if (wait[0].revents)
            call_hear_control(listener, call);
        if (call->seat && (wait[1].revents || stream_has_line(&call->seat->stream)))
            call_hear_seat(listener, call);
    }
    if (waits[WAIT_DOOR].revents)
        call_accept(listener);
    if (waits[WAIT_OWNER_DOOR].revents)
        call_accept_owner(listener);
    if (waits[WAIT_SIGNALS].revents)
        hear_signals(listener);
    if (waits[WAIT_NURSERY].revents && !listener->stopping) {
        host_log("the process that takes connections has died");
        listener->failed = true;
        stop(listener);
    }
}

/* A game closes its wire a moment before it exits, so a broken one alone does not end its visit. */
static void follow_seat(struct host_listener *listener, struct call *call)
{
    struct seat *seat = call->seat;
    stream_flush(&seat->stream);
    if (*seat->dismissal.text)
        call_end(listener, call, seat->dismissal.text);
    else if (seat->stream.broken &&
             (!call->game || seat->stream.output.size > STREAM_BACKLOG_MOST / 2))
        call_end(listener, call, "your visit fell too far behind; come again");
}

static void tend_calls(struct host_listener *listener, struct listening *listening)
{
    if (listener->now_ms >= listening->moves_ms && room_share_moves(&listener->room))
        listening->moves_ms = listener->now_ms + MOVES_EVERY_MS;
    const bool is_check_due = listener->now_ms >= listening->check_ms;
    if (is_check_due)
        listening->check_ms = listener->now_ms + CHECK_EVERY_MS;
    for (struct call **place = &listener->calls; *place;) {
        struct call *call = *place;
        if (is_check_due)
            call_check(listener, call);
        if (call->seat)
            follow_seat(listener, call);
        if (call_is_over(call)) {
            *place = call->next;
            free(call);
        } else {
            place = &call->next;
        }
    }
}

void listener_run(struct host_listener *listener)
{
    struct listening listening = {0};
    while (!listener->stopping || listener->calls) {
        wait_for_any(listener, &listening);
        hear_all(listener, listening.waits);
        tend_calls(listener, &listening);
    }
    free(listening.waits);
}
