#include "dumps.h"

#include "thorp/lore/chronicle.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"
#include "thorp/sim/query.h"

#include <stdlib.h>

static tick_t first_untold(const struct report *report, const struct world *world)
{
    return report->is_recent ? world->tick - report->since - 1 : -1;
}

void dump_chronicle_text(const struct report *report, const struct world *world)
{
    int32_t count = 0;
    const struct record **records = world_chronicle(world, first_untold(report, world), &count);
    const int32_t columns = output_text_columns(report);
    for (int32_t i = 0; i < count; i++) {
        const struct record *record = records[i];
        struct page page = {0};
        if (i == 0 || record->tick / SEASON_TICKS != records[i - 1]->tick / SEASON_TICKS) {
            if (i > 0)
                output_line(report, INK_PLAIN, "");
            page_add_text(&page, LINE_TITLE, "", chronicle_date(record->tick).text, columns);
        }
        page_add_text(&page, LINE_TEXT, record->weight == WEIGHT_TURNING_POINT ? "* " : "- ",
                      chronicle_sentence(world, record).text, columns);
        output_page(report, &page);
    }
    free((void *)records);
}

void dump_chronicle_json(const struct report *report, const struct world *world)
{
    static const char *const weights[WEIGHT_COUNT] = {
        [WEIGHT_NEWS] = "news",
        [WEIGHT_NOTABLE] = "notable",
        [WEIGHT_TURNING_POINT] = "turning_point",
    };
    int32_t count = 0;
    const struct record **records = world_chronicle(world, first_untold(report, world), &count);
    for (int32_t i = 0; i < count; i++) {
        const struct record *record = records[i];
        const struct words town = name_of_town(world, record->town);
        /* clang-format off */
        output_json(report, json_pack("{sI ss ss ss ss ss? sb si si}",
            "tick", (json_int_t)record->tick,
            "kind", record_kind_names[record->kind],
            "text", chronicle_sentence(world, record).text,
            "date", chronicle_date(record->tick).text,
            "weight", weights[record->weight],
            "town", name_is_set(record->town) ? town.text : NULL,
            "first", record->first,
            "x", record->at.x,
            "y", record->at.y));
        /* clang-format on */
    }
    free((void *)records);
}
