/* Lines on standard error. */
#pragma once

#include "thorp/base/error.h"

#include <stdarg.h>

/* Writes "PROGRAM: TEXT" as one line. Whatever is not printable is replaced, so the text may hold
 * what anybody typed. */
void log_write(const char *program, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
