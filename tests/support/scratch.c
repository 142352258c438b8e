#include "support/scratch.h"

#include "thorp/base/memory.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { OPEN_FOLDERS_MOST = 8 };

struct scratch scratch_create(void)
{
    const char *parent = getenv("TMPDIR");
    struct scratch scratch;
    snprintf(scratch.path, sizeof scratch.path, "%s/thorp-test-XXXXXX", parent ? parent : "/tmp");
    return mkdtemp(scratch.path) ? scratch : (struct scratch){""};
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

bool scratch_remove(const struct scratch *scratch)
{
    return nftw(scratch->path, remove_entry, OPEN_FOLDERS_MOST, FTW_DEPTH | FTW_PHYS) == 0;
}

int scratch_enter(void **state)
{
    struct scratch *scratch = *state = memory_allocate(1, sizeof *scratch);
    *scratch = scratch_create();
    return chdir(scratch->path) || setenv("HOME", scratch->path, true) ||
           setenv("XDG_DATA_HOME", scratch->path, true) || unsetenv("XDG_CONFIG_HOME");
}

int scratch_leave(void **state)
{
    const bool removed = chdir("/") == 0 && scratch_remove(*state);
    free(*state);
    return removed ? 0 : -1;
}
