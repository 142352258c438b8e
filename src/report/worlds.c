/* The list of world files. */
#include "dumps.h"

#include "thorp/base/text.h"

#include <inttypes.h>
#include <limits.h>

/* A file's name may hold any bytes, and neither JSON nor a terminal can take those. */
struct printable {
    char text[PATH_MAX];
};

static struct printable printable(const char *text)
{
    struct printable copy;
    snprintf(copy.text, sizeof copy.text, "%s", text);
    text_make_printable(copy.text);
    return copy;
}

static json_t *world_object(const struct listed_world *world)
{
    json_t *object = json_pack("{ss ss}", "name", printable(world->name).text, "path",
                               printable(world->path).text);
    if (world->problem)
        json_object_set_new(object, "problem", json_string(printable(world->problem).text));
    else
        json_object_update_new(object, json_pack("{so ss sI}", "seed", dump_seed(world->seed),
                                                 "map", map_rules[world->map].name, "tick",
                                                 (json_int_t)world->tick));
    return object;
}

/* Nothing wraps, so that each world is one line for grep and cut. */
static void print_list(const struct report *report, const struct listed_world *worlds,
                       int32_t count)
{
    int32_t width = text_width("world");
    for (int32_t i = 0; i < count; i++)
        width = max32(width, text_width(printable(worlds[i].name).text));
    output_line(report, INK_STRONG,
                words_format("%-*s  %-8s%-22s%s", width, "world", "map", "age", "seed").text);
    for (int32_t i = 0; i < count; i++) {
        const struct listed_world *world = &worlds[i];
        const struct printable name = printable(world->name);
        output_text(report, INK_PLAIN, name.text);
        fprintf(report->out, "%*s  ", width - text_width(name.text), "");
        if (world->problem)
            output_line(report, INK_PLAIN, printable(world->problem).text);
        else
            fprintf(report->out, "%-8s%-22s%" PRIu64 "\n", map_rules[world->map].name,
                    span_describe(world->tick).text, world->seed);
    }
}

bool report_worlds(const struct report *report, const struct listed_world *worlds, int32_t count,
                   struct error *error)
{
    if (report->format == FORMAT_JSON) {
        for (int32_t i = 0; i < count; i++)
            output_json(report, world_object(&worlds[i]));
    } else if (count > 0) {
        print_list(report, worlds, count);
    } else {
        output_line(report, INK_PLAIN, "There are no worlds yet. Run thorp to start one.");
    }
    return output_finish(report, error);
}
