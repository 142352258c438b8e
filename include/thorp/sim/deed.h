/* What one town did to another, which the other remembers. */
#pragma once

#include "thorp/base/span.h"

enum deed_kind {
    DEED_NONE = 0,
    DEED_BARGAIN = 1,
    DEED_GIFT = 2,
    DEED_FAIR = 3,
    DEED_MATCH = 4,  /* a wedding between the two ruling houses */
    DEED_LESSON = 5, /* its variant is an enum craft */
    DEED_RELIEF = 6, /* its variant is the enum cause of the hard time */
    DEED_TREATY = 7,
    DEED_INSULT = 8,
    DEED_TRESPASS = 9,
    DEED_CHEATING = 10,
    DEED_SPIRE = 11, /* it raised its own above the other's */
    DEED_JILTING = 12,
    DEED_REFUSAL = 13, /* of relief; its variant is likewise an enum cause */
    DEED_THEFT = 14,   /* its variant is an enum loot */
    DEED_ROUT = 15,    /* of the other's raiders */
    DEED_RACE = 16,    /* it won; its variant is an enum work_kind */
    DEED_LURING = 17,  /* it took in one of the other's families */
    DEED_TRIBUTE = 18, /* it took some from a town under its banner */
    DEED_BREAKAWAY = 19,
    DEED_COUNT,
};

struct town_deed {
    tick_t tick;
    enum deed_kind kind;
    int32_t variant; /* unless its kind says otherwise, how many of the kind came before */
    int32_t doer;    /* a district */
    uint16_t house;  /* the family that ruled there */
};

/* Any other is a favour. */
bool deed_is_a_wrong(enum deed_kind kind);
