/* An id for a running copy, from which other copies can tell whether it still lives. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

int64_t copy_id_make(void);

/* A hash of the host's name. */
int64_t copy_id_machine(int64_t id);

/* A copy on another machine cannot be asked, and counts as living. */
bool copy_id_has_died(int64_t id, int64_t own_id);
