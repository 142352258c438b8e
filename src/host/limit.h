/* The limits on visitors, which thorp-host(8) states. */
#pragma once

#include "thorp/base/error.h"

#include <stdint.h>

/* Those that THORP_LIMITS can change. Times are in milliseconds. */
enum limit {
    LIMIT_CONNECTIONS,
    LIMIT_ADDRESS,   /* connections from one address */
    LIMIT_ARRIVALS,  /* connections in a minute from one address */
    LIMIT_NEWCOMERS, /* new keys in a day from one address */
    LIMIT_HANDSHAKE, /* from connecting to asking for something */
    LIMIT_IDLE,
    LIMIT_WORK, /* processor time that a visit may use at once; it refills in two minutes */
    LIMIT_COUNT,
};

struct limits {
    int64_t of[LIMIT_COUNT];
};

/* The defaults, changed by text such as "connections=50 idle=30m". The last mention counts. */
bool limits_parse(const char *text, struct limits *limits, struct error *error);

/* A token bucket holds `burst` tokens, and gains one in each period. */
struct rate {
    int64_t burst, period_ms;
};

/* A zeroed bucket is a full one. */
struct bucket {
    int64_t full_ms; /* when it will be full again */
};

/* Takes `count` tokens, unless that is more than are left. */
bool bucket_take(struct bucket *bucket, struct rate rate, int64_t count, int64_t now_ms);
