/* Empty folders for tests to work in. */
#pragma once

#include <stdbool.h>

struct scratch {
    char path[256];
};

/* Makes one under TMPDIR, or /tmp. The path is empty if that fails. */
struct scratch scratch_create(void);

/* Removes it with all that it holds. */
bool scratch_remove(const struct scratch *scratch);

/* A cmocka set-up and tear-down. A new one becomes HOME, XDG_DATA_HOME and the working directory.
 */
int scratch_enter(void **state);
int scratch_leave(void **state);
