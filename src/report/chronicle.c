/* The chronicle: all of the kept past, or one subject's, or the latest of either. */
#include "dumps.h"

#include "thorp/lore/chronicle.h"
#include "thorp/lore/names.h"
#include "thorp/lore/players.h"
#include "thorp/lore/subject.h"
#include "thorp/lore/teller.h"
#include "thorp/lore/terms.h"

#include <stdlib.h>

static bool add_record(void *list, const struct record *record)
{
    record_list_add(list, record);
    return true;
}

static struct record_list gather(const struct report *report, const struct world *world)
{
    const tick_t from = report->is_recent ? max64(0, world->tick - report->since) : 0;
    struct record_list list = {0};
    if (!report->subject) {
        past_each(report->past, world, &(struct past_query){.from = from}, add_record, &list);
        return list;
    }
    const struct record_list all = subject_records(report->past, world, report->subject);
    for (int32_t i = 0; i < all.count; i++) {
        if (all.records[i].tick >= from)
            record_list_add(&list, &all.records[i]);
    }
    free(all.records);
    return list;
}

void dump_add_entry(struct page *page, const struct record *before, const struct record *record,
                    const char *text, int32_t columns, bool is_first_line)
{
    if (!before || record->tick / SEASON_TICKS != before->tick / SEASON_TICKS) {
        if (!is_first_line)
            page_add_text(page, LINE_TEXT, "", "", columns);
        page_add_text(page, LINE_TITLE, "", chronicle_date(record->tick).text, columns);
    }
    page_add_text(page, LINE_TEXT, record->weight == WEIGHT_TURNING_POINT ? "* " : "- ", text,
                  columns);
}

void dump_chronicle_text(const struct report *report, const struct world *world)
{
    const struct record_list list = gather(report, world);
    int32_t count = 0;
    struct chronicle_entry *entries = entries_make(list.records, list.count, &count);
    struct teller *teller = teller_for_page();
    for (int32_t i = 0; i < count; i++) {
        struct page page = {0};
        dump_add_entry(&page, i > 0 ? &entries[i - 1].record : NULL, &entries[i].record,
                       teller_tell_entry(teller, world, &entries[i]).text,
                       output_text_columns(report), i == 0);
        output_page(report, &page);
    }
    teller_free(teller);
    free(entries);
    free(list.records);
}

json_t *dump_record_object(const struct world *world, const struct record *record, const char *text)
{
    static const char *const weights[WEIGHT_COUNT] = {
        [WEIGHT_NEWS] = "news",
        [WEIGHT_NOTABLE] = "notable",
        [WEIGHT_TURNING_POINT] = "turning_point",
    };
    const struct words town = name_of_town(world, record->town);
    /* clang-format off */
    return json_pack("{sI ss ss ss ss ss? so sb sb si si}",
        "tick", (json_int_t)record->tick,
        "kind", record_kind_names[record->kind],
        "text", text,
        "date", chronicle_date(record->tick).text,
        "weight", weights[record->weight],
        "town", name_is_set(record->town) ? town.text : NULL,
        "who", dump_id(record->who.id),
        "yours", record_concerns_viewer(world, record),
        "first", record->first,
        "x", record->at.x,
        "y", record->at.y);
    /* clang-format on */
}

/* A script gets each record by itself, and in the same words every time. */
void dump_chronicle_json(const struct report *report, const struct world *world)
{
    const struct record_list list = gather(report, world);
    for (int32_t i = 0; i < list.count; i++)
        output_json(report, dump_record_object(world, &list.records[i],
                                               chronicle_sentence(world, &list.records[i]).text));
    free(list.records);
}
