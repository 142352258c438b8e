/* Where a world's host keeps its things: a private folder beside the world, NAME.thorp-host. */
#pragma once

#include <stdbool.h>

/* Set for a visitor's thorp: the path of the world. Its wire is then VISIT_WIRE_DESCRIPTOR, and its
 * one argument is what the visitor typed after the host's name. */
#define VISIT_VARIABLE "THORP_VISIT"
enum { VISIT_WIRE_DESCRIPTOR = 3 };

/* The largest window or dump that a visitor gets. */
enum { VISIT_COLUMNS_MOST = 500, VISIT_ROWS_MOST = 200 };

/* Changes thorp-host's limits. */
#define LIMITS_VARIABLE "THORP_LIMITS"

struct host_path {
    char text[4096];
};

/* The file of that name in the folder, or the folder itself for "". A link to a world has the same
 * folder as the world. */
struct host_path host_path(const char *world_path, const char *name);

/* The program of that name beside the one that is running: thorp and thorp-host go together. */
struct host_path host_sibling_program(const char *name);

/* A socket to the world's listener, or -1 if it is not hosted. */
int host_socket_connect(const char *world_path);

/* The listener's end, in place of any that was left behind. -1 and errno if that fails. */
int host_socket_listen(const char *world_path);
void host_socket_remove(const char *world_path);
