/* Confinement of a visitor's two processes. It lasts across exec, and cannot be lifted. Each call
 * does what the kernel allows, and fails only if something that the kernel has goes wrong. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

bool confine_has_landlock(void);
bool confine_has_seccomp(void);

/* The process that speaks SSH: it can use only the descriptors that it has or is sent. */
bool confine_connection(void);

/* The process that is about to become `program`: it can also read the system's libraries, and use
 * the one world, which must have a write-ahead log. */
bool confine_game(const char *program, const char *world_path);

/* The two halves, for confine.c. `program` is NULL for a connection. */
bool landlock_enter(const char *program, const char *world_path);
bool seccomp_enter(bool is_game);
