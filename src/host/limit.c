#include "limit.h"

#include "thorp/base/arithmetic.h"
#include "thorp/base/span.h"
#include "thorp/base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SEPARATORS TEXT_BLANKS ","

enum { SECOND_MS = 1000, HOUR_MS = 3600 * SECOND_MS, LIMIT_MOST = 10000 };

static const struct limit_rule {
    const char *name;
    int64_t usual;
    bool is_time;
} limit_rules[LIMIT_COUNT] = {
    [LIMIT_CONNECTIONS] = {.name = "connections", .usual = 250},
    [LIMIT_ADDRESS] = {.name = "address", .usual = 8},
    [LIMIT_ARRIVALS] = {.name = "arrivals", .usual = 30},
    [LIMIT_NEWCOMERS] = {.name = "newcomers", .usual = 20},
    [LIMIT_HANDSHAKE] = {.name = "handshake", .usual = INT64_C(60) * SECOND_MS, .is_time = true},
    [LIMIT_IDLE] = {.name = "idle", .usual = INT64_C(4) * HOUR_MS, .is_time = true},
    [LIMIT_WORK] = {.name = "work", .usual = INT64_C(30) * SECOND_MS, .is_time = true},
};

static bool read_value(const struct limit_rule *rule, const char *text, int64_t *value,
                       struct error *error)
{
    if (rule->is_time) {
        tick_t span = 0;
        const bool read = span_parse(text, &span, error);
        *value = span * TICK_MILLISECONDS;
        return read && (span > 0 || error_set(error, "%s is no time at all; raise it", rule->name));
    }
    char *end = NULL;
    *value = strtoll(text, &end, 10);
    return (!*end && *value >= 1 && *value <= LIMIT_MOST) ||
           error_set(error, "%s takes a number from 1 to %d", rule->name, LIMIT_MOST);
}

static bool read_setting(const char *setting, struct limits *limits, struct error *error)
{
    const size_t length = strcspn(setting, "=");
    for (int32_t i = 0; i < LIMIT_COUNT && setting[length]; i++) {
        if (text_is_keyword(setting, length, limit_rules[i].name))
            return read_value(&limit_rules[i], setting + length + 1, &limits->of[i], error);
    }
    return error_set(error,
                     "'%s' sets no limit; write NAME=VALUE for connections, address, arrivals, "
                     "newcomers, handshake, idle or work",
                     setting);
}

bool limits_parse(const char *text, struct limits *limits, struct error *error)
{
    for (int32_t i = 0; i < LIMIT_COUNT; i++)
        limits->of[i] = limit_rules[i].usual;
    while (*(text += strspn(text, SEPARATORS))) {
        const size_t length = strcspn(text, SEPARATORS);
        char setting[64];
        if (length >= sizeof setting)
            return error_set(error, "'%.20s...' is too long for a limit", text);
        snprintf(setting, sizeof setting, "%.*s", (int)length, text);
        if (!read_setting(setting, limits, error))
            return false;
        text += length;
    }
    return true;
}

bool bucket_take(struct bucket *bucket, struct rate rate, int64_t count, int64_t now_ms)
{
    const int64_t latest_ms = now_ms + rate.burst * rate.period_ms;
    /* The clock may have been set back. */
    bucket->full_ms = clamp64(bucket->full_ms, now_ms, latest_ms);
    if (bucket->full_ms + count * rate.period_ms > latest_ms)
        return false;
    bucket->full_ms += count * rate.period_ms;
    return true;
}
