/* Running the real program, which is at THORP_PATH, and what that costs. */
#pragma once

#include "timing.h"

#include <fcntl.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

struct cost {
    double wall_ms, cpu_ms;
    double peak_mib; /* never less than the caller's own */
};

/* The arguments are separated by '|'. */
static inline struct cost run(const char *use)
{
    char text[256];
    snprintf(text, sizeof text, "thorp|%s", use);
    char *arguments[16] = {NULL};
    char **next = arguments;
    for (char *word = strtok(text, "|"); word; word = strtok(NULL, "|"))
        *next++ = word;
    fflush(stdout);
    const double began_ms = read_milliseconds(CLOCK_MONOTONIC);
    const pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        execv(THORP_PATH, arguments);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    struct rusage usage = {0};
    require(wait4(child, &status, 0, &usage) == child && status == 0, use);
    return (struct cost){.wall_ms = read_milliseconds(CLOCK_MONOTONIC) - began_ms,
                         .cpu_ms = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
                                   (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3,
                         .peak_mib = (double)usage.ru_maxrss / 1024};
}
