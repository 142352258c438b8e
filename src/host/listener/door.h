/* The socket that visitors connect to, and how often each address has. */
#pragma once

#include "room/room.h"

enum { ADDRESSES_TRACKED = 512 };

struct door {
    int socket;
    bool is_loopback;
    struct arrivals {
        char address[ADDRESS_SIZE];
        struct bucket bucket;
    } arrivals[ADDRESSES_TRACKED];
};

/* Listens, and tells the room what a friend would connect to. Port 0 is any free one. */
bool door_open(struct door *door, const char *address, const char *port, struct room *room,
               struct error *error);

/* The next client's socket, or -1. Its address is as limits count it: all of an IPv6 /64 is one. */
int door_accept(const struct door *door, char address[ADDRESS_SIZE]);

/* Counts an arrival, unless that address has had so many in a minute. */
bool door_count_arrival(struct door *door, const char *address, int64_t most, int64_t now_ms);
