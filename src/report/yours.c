/* The open wishes, and all that is the viewer's own. */
#include "dumps.h"

#include "thorp/lore/names.h"
#include "thorp/lore/past.h"
#include "thorp/lore/wishes.h"
#include "thorp/lore/yours.h"
#include "thorp/sim/query.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void add_entry(struct page *page, const struct yours_entry *entry, int32_t columns)
{
    struct words line = entry->name;
    if (*entry->summary.text)
        words_append(&line, ": %s.", entry->summary.text);
    page_add_text(page, LINE_TEXT, "- ", line.text, columns);
    if (*entry->detail.text)
        page_add_text(page, LINE_TEXT, "  ", entry->detail.text, columns);
}

void dump_wishes_text(const struct report *report, const struct world *world)
{
    const int32_t columns = output_text_columns(report);
    const struct wish *open[WISH_SLOTS];
    const int32_t count = world_wishes(world, open);
    struct page page = {0};
    struct yours_entry entry;
    if (count == 0)
        page_add_text(&page, LINE_TEXT, "", yours_terms[YOURS_WISH].none, columns);
    for (int32_t i = 0; i < count; i++) {
        yours_describe(world, NULL, (struct yours_item){YOURS_WISH, open[i]->id}, &entry);
        add_entry(&page, &entry, columns);
        if (world->viewer == PLAYER_OWNER)
            page_add_text(&page, LINE_TEXT, "  ",
                          words_format("From a script: --do \"grant %" PRId64 "\"", entry.id).text,
                          columns);
    }
    output_page(report, &page);
}

void dump_wishes_json(const struct report *report, const struct world *world)
{
    const struct wish *open[WISH_SLOTS];
    const int32_t count = world_wishes(world, open);
    for (int32_t i = 0; i < count; i++) {
        const struct wish *wish = open[i];
        const struct wish_rule *rule = &wish_rules[wish->kind];
        /* clang-format off */
        output_json(report, json_pack("{sI ss ss sI ss ss ss si si ss si si}",
            "id", (json_int_t)wish->id,
            "text", wish_text(world, wish).text,
            "town", name_of_town_in(world, wish->district).text,
            "until", (json_int_t)wish->until,
            "kind", wish_terms[wish->kind].name,
            "how", wish_how(world, wish).text,
            "command", command_syntax(rule->tool).name,
            "times", wish_times(wish->kind),
            "done", wish->done,
            "keepsake", keepsake_noun(rule->keepsake),
            "x", wish->at.x,
            "y", wish->at.y));
        /* clang-format on */
    }
}

struct sight_listing {
    int32_t columns;
    struct page *page;
};

static void add_sight(void *context, const struct sight_entry *sight)
{
    const struct sight_listing *listing = context;
    if (sight->sighting)
        page_add_text(listing->page, LINE_TEXT, "  - ",
                      words_format("%s: %s", sight->name, sight->note.text).text, listing->columns);
}

void dump_yours_text(const struct report *report, const struct world *world)
{
    const struct sightings *sightings = past_sightings(report->past);
    const int32_t columns = output_text_columns(report);
    int32_t count = 0;
    struct yours_item *items = yours_list(world, &count);
    for (int32_t i = 0; i < count; i++) {
        const char *heading = yours_terms[items[i].kind].heading;
        struct page page = {0};
        struct yours_entry entry;
        if (i == 0 || strcmp(heading, yours_terms[items[i - 1].kind].heading) != 0) {
            if (i > 0)
                output_line(report, INK_PLAIN, "");
            page_add_text(&page, LINE_TITLE, "", heading, columns);
        }
        yours_describe(world, sightings, items[i], &entry);
        add_entry(&page, &entry, columns);
        if (items[i].kind == YOURS_SIGHTINGS)
            sights_each(world, sightings, add_sight, &(struct sight_listing){columns, &page});
        output_page(report, &page);
    }
    free(items);
}

static void add_sight_object(void *context, const struct sight_entry *sight)
{
    const struct sighting *sighting = sight->sighting;
    if (!sighting)
        return;
    /* clang-format off */
    json_array_append_new(context, json_pack("{ss ss ss sI si si}",
        "name", sight->name,
        "sort", sight->class_name,
        "text", sight->note.text,
        "tick", (json_int_t)sighting->tick,
        "x", sighting->at.x,
        "y", sighting->at.y));
    /* clang-format on */
}

static json_t *entry_object(const struct world *world, enum yours_kind kind,
                            const struct yours_entry *entry)
{
    const struct wish *wish = world_wish(world, entry->id);
    struct point at = wish ? wish->at : (struct point){0};
    const bool has_place = wish || world_locate(world, entry->id, &at);
    /* clang-format off */
    return json_pack("{ss so ss ss ss so so}",
        "kind", yours_terms[kind].name,
        "id", dump_id(entry->id),
        "name", entry->name.text,
        "summary", entry->summary.text,
        "detail", entry->detail.text,
        "x", has_place ? json_integer(at.x) : json_null(),
        "y", has_place ? json_integer(at.y) : json_null());
    /* clang-format on */
}

void dump_yours_json(const struct report *report, const struct world *world)
{
    const struct sightings *sightings = past_sightings(report->past);
    int32_t count = 0;
    struct yours_item *items = yours_list(world, &count);
    for (int32_t i = 0; i < count; i++) {
        struct yours_entry entry;
        if (items[i].key == 0 || !yours_describe(world, sightings, items[i], &entry))
            continue;
        json_t *object = entry_object(world, items[i].kind, &entry);
        if (items[i].kind == YOURS_SIGHTINGS)
            sights_each(world, sightings, add_sight_object, dump_add_array(object, "seen"));
        output_json(report, object);
    }
    free(items);
}
