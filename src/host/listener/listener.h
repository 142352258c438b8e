/* The listener: one loop over every socket, which never waits for any one of them. */
#pragma once

#include "door.h"
#include "game.h"

/* One connection, from its first packet until both of its processes are gone. The owner's has only
 * a seat. */
struct call {
    struct call *next;
    int socket, control; /* -1 once the connection is over */
    struct caller caller;
    bool logged_in, started, has_terminal;
    bool is_spare; /* it is over a limit, and is let in only to be told */
    struct seat *seat;
    pid_t game;            /* 0 if none runs */
    struct error farewell; /* why the call is being ended, if it is */
    bool ending;
    int64_t deadline_ms; /* of the handshake, of idleness, or of ending */
    int64_t worked_ms;   /* the game's processor time, when it was last checked */
    struct bucket work;
};

struct host_listener {
    struct room room;
    struct door door;
    struct game_paths paths;
    int nursery, owner_door, signals;
    struct call *calls;
    int64_t now_ms; /* of the monotonic clock */
    bool stopping, failed;
};

/* Serves until a signal has come and every visit has ended. */
void listener_run(struct host_listener *listener);

/* call.c */

void call_accept(struct host_listener *listener);
void call_accept_owner(struct host_listener *listener);
void call_hear_control(struct host_listener *listener, struct call *call);
void call_hear_seat(struct host_listener *listener, struct call *call);
void call_reap(struct host_listener *listener, struct call *call, int status);

/* Asks the game to save and leave, and then shows the visitor these words. */
void call_end(struct host_listener *listener, struct call *call, const char *words);

/* Enforces the limits on time and work. Call it about once a second. */
void call_check(struct host_listener *listener, struct call *call);

static inline bool call_is_over(const struct call *call)
{
    return call->control < 0 && !call->game && !call->seat;
}
