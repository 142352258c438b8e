#include "dumps.h"

#include <assert.h>
#include <inttypes.h>

const char *const dump_names[DUMP_COUNT] = {
    [DUMP_SCENE] = "scene",         [DUMP_MAP] = "map",
    [DUMP_STATUS] = "status",       [DUMP_CREATURES] = "creatures",
    [DUMP_CHRONICLE] = "chronicle", [DUMP_CATCHES] = "catches",
    [DUMP_ALMANAC] = "almanac",     [DUMP_WORLDS] = "worlds",
    [DUMP_VISITORS] = "visitors",   [DUMP_BOARD] = "board",
    [DUMP_BANNER] = "banner",       [DUMP_DIGEST] = "digest",
    [DUMP_SOUND] = "sound",         [DUMP_LEGEND] = "legend",
    [DUMP_YOURS] = "yours",         [DUMP_WISHES] = "wishes",
    [DUMP_BOOK] = "book",
};

static const struct {
    dump_writer *text, *json;
} writers[DUMP_COUNT] = {
    [DUMP_SCENE] = {dump_scene_text, dump_scene_json},
    [DUMP_MAP] = {dump_map_text, dump_map_json},
    [DUMP_STATUS] = {dump_status_text, dump_status_json},
    [DUMP_BANNER] = {dump_banner_text, dump_banner_json},
    [DUMP_DIGEST] = {dump_digest_text, dump_digest_json},
    [DUMP_CREATURES] = {dump_creatures_text, dump_creatures_json},
    [DUMP_CHRONICLE] = {dump_chronicle_text, dump_chronicle_json},
    [DUMP_LEGEND] = {dump_legend_text, dump_legend_json},
    [DUMP_CATCHES] = {dump_catches_text, dump_catches_json},
    [DUMP_YOURS] = {dump_yours_text, dump_yours_json},
    [DUMP_WISHES] = {dump_wishes_text, dump_wishes_json},
    [DUMP_ALMANAC] = {dump_almanac_text, dump_almanac_json},
    [DUMP_BOOK] = {.text = dump_book},
};

bool report_world(const struct report *report, const struct world *world, struct error *error)
{
    dump_writer *write =
        report->format == FORMAT_JSON ? writers[report->dump].json : writers[report->dump].text;
    assert(write);
    write(report, world);
    return output_finish(report, error);
}

json_t *dump_id(thing_id id)
{
    return id == ID_NONE ? json_null() : json_integer(id);
}

json_t *dump_seed(uint64_t seed)
{
    return json_sprintf("%" PRIu64, seed);
}

json_t *dump_add_array(json_t *object, const char *key)
{
    json_t *array = json_array();
    json_object_set_new(object, key, array);
    return array;
}
