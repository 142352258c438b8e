#include "system.h"

#include "thorp/base/log.h"

int64_t host_clock_ms(clockid_t clock)
{
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void host_log(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    log_write("thorp-host", format, arguments);
    va_end(arguments);
}
