/* The user's folder of worlds: $XDG_DATA_HOME/thorp, or ~/.local/share/thorp. */
#pragma once

#include "thorp/base/span.h"
#include "thorp/sim/land.h"

#define WORLD_DEFAULT_NAME "home"
#define WORLD_EXTENSION    ".thorp"

enum { WORLD_NAME_LONGEST = 200 /* bytes */, WORLD_PATH_SIZE = 512 };

struct world_path {
    char text[WORLD_PATH_SIZE];
};

/* A path as it was typed, with HOME for a leading "~/": shells leave that alone in --world=~/a. */
struct world_path folder_expand_home(const char *typed);

/* Whether a world may be called that. A name with a '/' is a path. */
bool folder_check_name(const char *name, struct error *error);

/* Where the world of that name is, or would be. It creates nothing. Fails for a bad name, and when
 * there is no HOME. */
bool folder_locate(const char *name, struct world_path *path, struct error *error);

/* Whether a world can be opened or made at a path that folder_locate gave. */
bool folder_check_path(const struct world_path *path, struct error *error);

/* Where a subfolder of the folder is, which it creates if need be, private to the user. */
bool folder_prepare(const char *subfolder, struct world_path *path, struct error *error);

/* The length of a name or path without its WORLD_EXTENSION, if it has one. */
size_t folder_stem_length(const char *name);

/* Whether there is a world of that name to lose, and so reason to ask before starting afresh. */
bool folder_has_world(const char *name);

/* Whether it is certain that no file has that name: a folder that cannot be read may hide one. */
bool folder_lacks_world(const char *name);

/* Its text is safe to print. */
struct world_entry {
    char name[WORLD_PATH_SIZE];
    struct world_path path;
    int64_t size_bytes;
    bool readable;
    struct error problem; /* if it is not readable; otherwise the rest is set */
    uint64_t seed;
    enum map_kind map;
    tick_t saved_tick, present_tick;
};

/* The folder's worlds in order of name, in an array that the caller frees. It changes no file.
 * `now` is in milliseconds since 1970. NULL and why if the folder cannot be read. */
struct world_entry *folder_list(int64_t now, int32_t *count, struct error *error);
