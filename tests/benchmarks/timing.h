/* What benchmarks have in common. */
#pragma once

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

static inline double read_milliseconds(clockid_t clock)
{
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static inline void require(bool holds, const char *what)
{
    if (holds)
        return;
    fprintf(stderr, "failed: %s\n", what);
    exit(EXIT_FAILURE);
}

/* Makes a folder for the worlds and settings of this run, and goes into it. */
static inline const char *enter_own_folder(void)
{
    static char folder[] = "/tmp/thorp-benchmark-XXXXXX";
    require(mkdtemp(folder) && chdir(folder) == 0, folder);
    setenv("XDG_DATA_HOME", folder, 1);
    setenv("XDG_CONFIG_HOME", folder, 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    return folder;
}

/* Returns the program's exit status, which is a failure if any file was left behind. */
static inline int remove_own_folder(const char *folder)
{
    rmdir("thorp");
    return rmdir(folder) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
