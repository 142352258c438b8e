/* What passes between the listener and a connection's process: one packet for each message, with
 * any descriptors. The listener believes nothing in it but which key has signed. */
#pragma once

#include "room/ledger.h"

#include "thorp/wire/place.h"

#include <sys/ioctl.h>

enum control_kind {
    CONTROL_CONNECT, /* to the nursery, with the client's socket and the new process's control */
    CONTROL_ASK,     /* would this login and key do? Answered with the next two. */
    CONTROL_LOG_IN,  /* the same, once the key has signed or there is none */
    CONTROL_YES,
    CONTROL_NO,
    CONTROL_START,   /* answered with the next two */
    CONTROL_STARTED, /* with the game's terminal, or its output and its errors */
    CONTROL_END,
};

/* The variables that a client may send. */
enum client_variable {
    CLIENT_TERM,
    CLIENT_LC_ALL,
    CLIENT_LC_CTYPE,
    CLIENT_LANG,
    CLIENT_COLORTERM,
    CLIENT_LC_TERMINAL,
    CLIENT_NO_COLOR,
    CLIENT_VARIABLE_COUNT,
};

enum { CONTROL_DESCRIPTORS = 2, CONTROL_WORD_SIZE = 64, CONTROL_TEXT_SIZE = 1024 };

struct control {
    enum control_kind kind;
    int32_t status;        /* of CONTROL_END */
    struct winsize window; /* of CONTROL_START: 0 by 0 if there is no terminal */
    char login[CONTROL_WORD_SIZE], key[KEY_SIZE];
    char variables[CLIENT_VARIABLE_COUNT][CONTROL_WORD_SIZE];
    char text[CONTROL_TEXT_SIZE]; /* the visitor's command, or the last words to show them */
};

/* -1 for those that are missing. */
struct descriptors {
    int of[CONTROL_DESCRIPTORS];
};

#define NO_DESCRIPTORS ((struct descriptors){{-1, -1}})

/* It never waits, and the descriptors stay open. */
bool control_send(int socket, const struct control *control, struct descriptors descriptors);

/* False at the end, and for a packet of the wrong size. Every text ends within its array. If
 * `descriptors` is NULL, any that were sent are dropped. */
bool control_receive(int socket, struct control *control, struct descriptors *descriptors);

void descriptors_close(struct descriptors descriptors);

/* Closes every descriptor from that one up. */
void descriptors_close_from(int first);

/* A client's size, made one that a game can draw. */
struct winsize window_within_limits(int64_t columns, int64_t rows);
