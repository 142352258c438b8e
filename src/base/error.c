#include "thorp/base/error.h"

#include "thorp/base/text.h"

#include <stdarg.h>
#include <stdio.h>

void error_write(struct error *error, const char *format, ...)
{
    if (!error)
        return;
    struct error written; /* aside, since an argument may be the error's own text */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(written.text, sizeof written.text, format, arguments);
    va_end(arguments);
    text_make_printable(written.text);
    *error = written;
}
