/* The host's clocks and its log. */
#pragma once

#include "thorp/base/error.h"

#include <stdint.h>
#include <time.h>

/* 0 if there is no such clock. */
int64_t host_clock_ms(clockid_t clock);

/* One line on standard error, as plain text whatever the arguments hold. */
void host_log(const char *format, ...) PRINTF_LIKE(1, 2);
