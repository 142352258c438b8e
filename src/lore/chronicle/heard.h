/* What a teller has said lately, as hashes. It forgets as it goes, so it stays small. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Zeroed, it has heard nothing. The times are the caller's, from 0. */
struct heard {
    int32_t used, capacity;
    struct hearing {
        uint64_t hash; /* 0 in an empty slot */
        int64_t until;
    } * slots;
};

bool heard_has(const struct heard *heard, uint64_t hash, int64_t now);

/* It is remembered while the time is below `until`. */
void heard_add(struct heard *heard, uint64_t hash, int64_t now, int64_t until);

void heard_release(struct heard *heard);
