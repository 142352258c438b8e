/* The command line, read and checked. */
#pragma once

#include "thorp/report/report.h"
#include "thorp/scene/theme.h"
#include "thorp/sim/command.h"
#include "thorp/store/folder.h"

enum exit_status { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };

enum {
    SIZE_MOST_COLUMNS = 2000,
    SIZE_MOST_ROWS = 1000,
    FRAMES_MOST = 1000000000,
    FILM_FRAMES_MOST = 3000,
};

enum colouring {
    COLOURING_AUTO,
    COLOURING_ALWAYS,
    COLOURING_NEVER,
    COLOURING_8,
    COLOURING_16,
    COLOURING_256,
    COLOURING_24BIT,
    COLOURING_COUNT,
};

/* The texts point into the arguments. */
struct options {
    uint64_t given;     /* on the command line: an OPTION_BIT for each */
    const char *config; /* NULL for the usual file */
    bool no_config;

    const char *world;      /* NULL unless one was named */
    struct world_path home; /* the world to use otherwise */
    bool afresh, yes;
    bool seeded, seed_is_random;
    uint64_t seed;
    bool map_given, shape_given, climate_given;
    enum map_kind map;
    enum land_shape shape; /* this and the climate mean nothing unless they were given */
    enum climate climate;

    struct command *commands;
    int32_t command_count;
    const char **orders; /* the values of --do that are for the host, and not for the world */
    int32_t order_count;
    tick_t skip;
    const char *export_file; /* or NULL */
    tick_t at;               /* TICK_NEVER for the present */
    tick_t duration;         /* TICK_NEVER if there is no limit */

    bool dumping; /* by --dump, or by an option that only a dump has */
    enum dump dump;
    enum dump_format format;
    bool json;         /* the same as FORMAT_JSON */
    tick_t since;      /* how far back to tell; TICK_NEVER for all of the past */
    const char *about; /* a name or an id, as typed; or NULL */
    bool news;
    int32_t frames;
    tick_t every;
    bool full_size;
    int32_t columns, rows; /* 0 unless they were given */

    bool screensaver, reader;
    const char *centre; /* as typed, or NULL */
    enum colouring colouring;
    bool colouring_given, light_given;
    const char *theme_name; /* as typed, or NULL; settings_read loads it */
    bool is_themed;
    struct theme theme;
    struct look look; /* but for its colours, which depend on where the output goes */
    bool easy, bell, sound;

    bool daily;
    bool day_given;
    int32_t day; /* since 1970 if it was given, and otherwise from today: 0 or -1 */
    bool verify, replay;
    const char *run_file; /* the value of --verify or --replay, or NULL for the world's history */

    bool hosting, is_open;
    char host_address[256];
    int32_t host_port; /* 0 for any that is free */

    bool help, version;
};

/* Reads the arguments, which start with the program's name, and refuses those that do not go
 * together. It looks at no file or clock. Call options_release whether or not it succeeds. */
bool options_parse(int count, char *const *arguments, struct options *options, struct error *error);

void options_release(struct options *options);

/* Whether the world is made from --seed alone, with no file read or written. */
static inline bool options_throwaway(const struct options *options)
{
    return options->seeded && !options->world && !options->afresh;
}

/* The name or the path of the world to open, unless it is a throwaway. */
static inline const char *options_world(const struct options *options)
{
    return options->world ? options->world : options->home.text;
}

/* Reads "X,Y". Returns false if the text is anything else, and so a name. */
bool options_read_point(const char *text, struct point *point);
