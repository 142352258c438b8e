#include "viewer.h"

#include "thorp/cli/clock.h"
#include "thorp/lore/names.h"
#include "thorp/sim/query.h"
#include "thorp/term/term.h"

#include <stdlib.h>
#include <unistd.h>

enum colour_depth viewer_depth(const struct options *options)
{
    static const enum colour_depth depths[COLOURING_COUNT] = {
        [COLOURING_NEVER] = DEPTH_NONE, [COLOURING_8] = DEPTH_8,         [COLOURING_16] = DEPTH_16,
        [COLOURING_256] = DEPTH_256,    [COLOURING_24BIT] = DEPTH_24BIT,
    };
    const enum colouring colouring = options->colouring;
    const bool on_terminal = isatty(STDOUT_FILENO);
    if (format_is_picture(options->format) && !options->colouring_given)
        return DEPTH_24BIT;
    if (colouring == COLOURING_AUTO) {
        const char *no_colour = getenv("NO_COLOR");
        return on_terminal && !(no_colour && *no_colour) ? term_colour_depth() : DEPTH_NONE;
    }
    if (colouring == COLOURING_ALWAYS) {
        const enum colour_depth depth = term_colour_depth();
        return depth == DEPTH_NONE ? DEPTH_256 : depth;
    }
    /* A number of colours in the config file describes the terminal, and not a pipe. */
    return on_terminal || options->colouring_given ? depths[colouring] : DEPTH_NONE;
}

struct look viewer_look(const struct options *options)
{
    struct look look = options->look;
    look_set_colours(&look, viewer_depth(options), options->is_themed ? &options->theme : NULL);
    look.ascii |= isatty(STDOUT_FILENO) && term_needs_ascii();
    if (look.light == SHOW_CLOCK)
        look.clock_minutes = clock_local_minute();
    return look;
}

struct point viewer_largest_town(const struct world *world)
{
    return world->land->plans[world_largest_town(world)->index].view;
}

bool viewer_centre(const struct options *options, const struct world *world, struct point *centre,
                   struct error *error)
{
    const struct land *land = world->land;
    if (!options->centre) {
        *centre = viewer_largest_town(world);
        return true;
    }
    if (!options_read_point(options->centre, centre))
        return name_locate(world, options->centre, centre, error) ||
               error_set(error, "--center: %s", error->text);
    return land_contains(land, *centre) ||
           error_set(error, "--center: '%.40s' is off the map, which goes from 0,0 to %d,%d",
                     options->centre, land->width - 1, land->height - 1);
}
