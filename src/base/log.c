#include "thorp/base/log.h"

#include "thorp/base/text.h"

#include <stdio.h>

void log_write(const char *program, const char *format, va_list arguments)
{
    char line[2 * sizeof(struct error)];
    vsnprintf(line, sizeof line, format, arguments);
    text_make_printable(line);
    fprintf(stderr, "%s: %s\n", program, line);
}
