/* Why something was refused, as one line for the user. */
#pragma once

#include <stdbool.h>

struct error {
    char text[512];
};

#define PRINTF_LIKE(format_at, arguments_at)                                                       \
    __attribute__((format(printf, format_at, arguments_at)))

/* Writes the message, safe to print whatever the arguments hold. It names the cause and the fix,
 * starts in lower case and has no full stop. `error` may be NULL. */
void error_write(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* error_write as an expression that is false, for `return error_set(...)`. */
#define error_set(...) (error_write(__VA_ARGS__), false)
