/* Dumps: a world written to a stream, as text or as JSON with one object a line.
 * A failed write returns false and why, and leaves its cause in errno. Each call flushes. */
#pragma once

#include "thorp/lore/digest.h"
#include "thorp/report/markup.h"
#include "thorp/sim/world.h"

#include <stdio.h>

struct board_row;
struct listed_visitor;
struct look;
struct past;
struct subject;

enum dump {
    DUMP_SCENE,
    DUMP_MAP,
    DUMP_STATUS,
    DUMP_BANNER,
    DUMP_DIGEST,
    DUMP_CREATURES,
    DUMP_CHRONICLE,
    DUMP_CATCHES,
    DUMP_YOURS,
    DUMP_WISHES,
    DUMP_LEGEND,
    DUMP_ALMANAC,
    DUMP_WORLDS,
    DUMP_VISITORS,
    DUMP_BOARD,
    DUMP_SOUND, /* no report writes it */
    DUMP_BOOK,  /* it is always HTML */
    DUMP_COUNT,
};

/* As --dump takes them: "scene". */
extern const char *const dump_names[DUMP_COUNT];

static inline bool dump_needs_world(enum dump dump)
{
    return dump != DUMP_ALMANAC && dump != DUMP_WORLDS && dump != DUMP_VISITORS &&
           dump != DUMP_BOARD;
}

static inline bool dump_is_picture(enum dump dump)
{
    return dump == DUMP_SCENE || dump == DUMP_MAP || dump == DUMP_BANNER;
}

enum dump_format { FORMAT_TEXT, FORMAT_JSON, FORMAT_SVG, FORMAT_HTML, FORMAT_COUNT };

/* As --format takes them. */
extern const char *const format_names[FORMAT_COUNT];

static inline bool format_is_picture(enum dump_format format)
{
    return format == FORMAT_SVG || format == FORMAT_HTML;
}

struct report {
    FILE *out;
    enum dump dump;
    enum dump_format format;
    struct svg_film *film;   /* with a format for pictures, where they go; otherwise NULL */
    const struct look *look; /* the colours, the light, and whether output must be 7-bit */
    int32_t columns, rows;   /* the exact size of a scene or a map; other text wraps to `columns` */
    struct point centre;     /* of a scene */
    struct past *past;       /* of the world; may be NULL */
    tick_t since;            /* how far back to tell, if `is_recent` */
    bool is_recent;
    const struct digest_mark *mark; /* where a digest starts; NULL for the present */
    bool with_news;                 /* a status line ends with the latest headline */
    const struct subject *subject;  /* of a legend; and of a chronicle, unless it is NULL */
};

/* Any dump before DUMP_WORLDS. `world` may be NULL for DUMP_ALMANAC. Call it once for each frame.
 */
bool report_world(const struct report *report, const struct world *world, struct error *error);

/* The size of a banner that leaves room for the prompt in a window of that size. */
struct point banner_size_within(struct point window);

/* The centre that makes the best picture in a banner of the report's size. */
struct point banner_centre(const struct report *report, const struct world *world);

/* With a film, these go before the first frame and after the last. */
void report_begin_pictures(const struct report *report);
bool report_end_pictures(const struct report *report, struct error *error);

/* "Alderwick, Spring, year 12" */
struct words picture_title(const struct world *world, struct point centre);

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

bool report_visitors(const struct report *report, const struct listed_visitor *rows, int32_t count,
                     struct error *error);
bool report_board(const struct report *report, const struct board_row *rows, int32_t count,
                  struct error *error);
