/* The room: everybody who is connected, and what passes between them. It knows nothing of SSH or
 * of processes, and reads no clock. */
#pragma once

#include "ledger.h"
#include "limit.h"

#include "thorp/wire/stream.h"

/* The wire to one copy of thorp. */
struct seat {
    struct seat *next;
    struct stream stream;
    person_id person;
    struct presence presence;
    char address[ADDRESS_SIZE];
    bool joined, shown;  /* it hears of the others; they hear of it */
    bool moved;          /* since the others were last told */
    int32_t watching;    /* a seat, or 0 */
    int32_t attempt_day; /* of the run that it may hand in, or 0 */
    struct bucket questions, shows;
    struct error dismissal; /* if it is not empty, the visit must end with these words */
};

struct room {
    struct ledger ledger;
    struct limits limits;
    bool is_open;   /* no invitation is needed */
    char host[256]; /* what a friend connects to, or empty if nothing listens */
    int32_t port;
    int64_t now_ms;     /* since 1970; the caller keeps it current */
    struct seat *seats; /* in order of arrival */
    int32_t last_seat;
};

/* `room` is zeroed but for its settings. Close it whether or not this succeeds. */
bool room_open(struct room *room, const char *ledger_path, struct error *error);
void room_close(struct room *room);

/* Clears what a killed listener left of its guests, and numbers new ones after the banned. */
void room_forget_guests(struct room *room);

/* Who asks to come in. */
struct caller {
    char key[KEY_SIZE]; /* its fingerprint; empty for a guest */
    char address[ADDRESS_SIZE];
};

/* Whether the login name is the invitation, or none is needed of that key. */
bool room_expects(struct room *room, const char *key, const char *login);

/* Seats a caller who is expected, and remembers their key. NULL and why if they are banned or there
 * is no room. The socket is the room's either way. */
struct seat *room_admit(struct room *room, const struct caller *caller, int socket,
                        struct error *error);

struct seat *room_admit_owner(struct room *room, int socket);

/* Frees the seat, and tells the others. */
void room_release(struct room *room, struct seat *seat);

/* Answers some of what the seat has sent, and returns whether there was any. Then flush every
 * seat's stream. */
bool room_serve(struct room *room, struct seat *seat);

/* Tells everybody of the moves since the last call. Returns whether there were any. */
bool room_share_moves(struct room *room);

/* The command that brings a friend in. */
struct ssh_line {
    char text[320];
};

struct ssh_line room_ssh_line(struct room *room);
