/* Keeps a hosted world in SQLite's write-ahead mode. Its three files then stay where they are, so a
 * game can be confined to them; a rollback journal would need the run of the whole folder. And no
 * number of readers holds up a writer. */
#pragma once

#include "thorp/base/error.h"

#include <sqlite3.h>

/* NULL and why if that cannot be done. */
sqlite3 *world_hold(const char *path, struct error *error);

/* Makes the world one file again, unless a copy of thorp still has it open. `hold` may be NULL. */
void world_let_go(sqlite3 *hold);
