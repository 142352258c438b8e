/* Dumps: a world written to a stream, as text or as JSON with one object a line.
 * A failed write returns false and why, and leaves its cause in errno. Each call flushes. */
#pragma once

#include "thorp/sim/world.h"

#include <stdio.h>

struct look;
struct past;

enum dump {
    DUMP_SCENE,
    DUMP_MAP,
    DUMP_STATUS,
    DUMP_CREATURES,
    DUMP_CHRONICLE,
    DUMP_CATCHES,
    DUMP_ALMANAC,
    DUMP_WORLDS,
    DUMP_COUNT,
};

/* As --dump takes them: "scene". */
extern const char *const dump_names[DUMP_COUNT];

struct report {
    FILE *out;
    enum dump dump;
    bool json;
    const struct look *look; /* the colours, the light, and whether output must be 7-bit */
    int32_t columns, rows;   /* the exact size of a scene or a map; other text wraps to `columns` */
    struct point centre;     /* of a scene */
    struct past *past;       /* of the world; may be NULL */
    tick_t since;            /* how far back to tell, if `is_recent` */
    bool is_recent;
    const char *about; /* a name or an id, as typed; or NULL */
};

/* Any dump but DUMP_WORLDS. `world` may be NULL for DUMP_ALMANAC. Call it once for each frame. */
bool report_world(const struct report *report, const struct world *world, struct error *error);

/* One world file. The texts may hold any bytes. */
struct listed_world {
    const char *name, *path;
    const char *problem; /* why it cannot be read, and then the rest means nothing; or NULL */
    uint64_t seed;
    enum map_kind map;
    tick_t tick; /* its age */
};

bool report_worlds(const struct report *report, const struct listed_world *worlds, int32_t count,
                   struct error *error);
