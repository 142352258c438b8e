/* Each dump, as text and as JSON. man/thorp-json.5.md lists every field. */
#pragma once

#include "output.h"

typedef void dump_writer(const struct report *report, const struct world *world);

dump_writer dump_scene_text, dump_scene_json;
dump_writer dump_map_text, dump_map_json;
dump_writer dump_status_text, dump_status_json;
dump_writer dump_banner_text, dump_banner_json;
dump_writer dump_digest_text, dump_digest_json;
dump_writer dump_creatures_text, dump_creatures_json;
dump_writer dump_chronicle_text, dump_chronicle_json;
dump_writer dump_legend_text, dump_legend_json;
dump_writer dump_book;
dump_writer dump_catches_text, dump_catches_json;
dump_writer dump_yours_text, dump_yours_json;
dump_writer dump_wishes_text, dump_wishes_json;
dump_writer dump_almanac_text, dump_almanac_json;

/* Draws the world round the report's centre, or all of it from afar, in that area of the grid. */
void dump_draw_scene(const struct report *report, const struct world *world, struct rect area,
                     struct grid *grid);

/* The status as an object. The scene's dump adds its lists to it. */
json_t *dump_status_object(const struct report *report, const struct world *world);

/* Adds an entry, below its date unless the one `before` it, which may be NULL, had the same. */
void dump_add_entry(struct page *page, const struct record *before, const struct record *record,
                    const char *text, int32_t columns, bool is_first_line);

json_t *dump_record_object(const struct world *world, const struct record *record,
                           const char *text);

/* Fills the grid with the land from afar, and the names of its towns. */
void dump_draw_map(const struct world *world, const struct look *look, struct grid *grid);

/* A number, or null for ID_NONE. */
json_t *dump_id(thing_id id);

/* A seed is a string, as a double cannot hold it. */
json_t *dump_seed(uint64_t seed);

/* A new array under that key, which the object owns. */
json_t *dump_add_array(json_t *object, const char *key);
