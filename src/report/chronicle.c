/* The chronicle: all of the kept past, or one subject's, or the latest of either. */
#include "dumps.h"

#include "thorp/lore/chronicle.h"
#include "thorp/lore/names.h"
#include "thorp/lore/players.h"
#include "thorp/lore/subject.h"
#include "thorp/lore/teller.h"
#include "thorp/lore/terms.h"

#include <stdlib.h>

enum { BATCH_RECORDS = 512 };

/* A subject's records are gathered first. The whole chronicle is never in memory at once. */
static void each_record(const struct report *report, const struct world *world,
                        bool (*visit)(void *context, const struct record *record), void *context)
{
    const tick_t from = report->is_recent ? max64(0, world->tick - report->since) : 0;
    if (!report->subject) {
        past_each(report->past, world, &(struct past_query){.from = from}, visit, context);
        return;
    }
    const struct record_list all = subject_records(report->past, world, report->subject);
    for (int32_t i = 0; i < all.count; i++) {
        if (all.records[i].tick >= from)
            visit(context, &all.records[i]);
    }
    free(all.records);
}

struct chronicle_dump {
    const struct report *report;
    const struct world *world;
    struct teller *teller;
    struct record_list batch; /* not yet written */
    bool has_begun;
    struct record latest; /* that has been written */
};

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

static void write_batch(struct chronicle_dump *dump)
{
    int32_t count = 0;
    struct chronicle_entry *entries = entries_make(dump->batch.records, dump->batch.count, &count);
    for (int32_t i = 0; i < count; i++) {
        struct page page = {0};
        dump_add_entry(&page, dump->has_begun ? &dump->latest : NULL, &entries[i].record,
                       teller_tell_entry(dump->teller, dump->world, &entries[i]).text,
                       output_text_columns(dump->report), !dump->has_begun);
        output_page(dump->report, &page);
        dump->has_begun = true;
        dump->latest = entries[i].record;
    }
    free(entries);
    dump->batch.count = 0;
}

/* A batch ends only at a lull, so that no entry is split between two. */
static bool add_to_batch(void *context, const struct record *record)
{
    struct chronicle_dump *dump = context;
    const struct record_list *batch = &dump->batch;
    if (batch->count >= BATCH_RECORDS &&
        record->tick - batch->records[batch->count - 1].tick > SAME_TROUBLE_TICKS)
        write_batch(dump);
    record_list_add(&dump->batch, record);
    return true;
}

void dump_chronicle_text(const struct report *report, const struct world *world)
{
    struct chronicle_dump dump = {.report = report, .world = world, .teller = teller_for_page()};
    each_record(report, world, add_to_batch, &dump);
    write_batch(&dump);
    teller_free(dump.teller);
    free(dump.batch.records);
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
static bool write_object(void *context, const struct record *record)
{
    const struct chronicle_dump *dump = context;
    output_json(dump->report, dump_record_object(dump->world, record,
                                                 chronicle_sentence(dump->world, record).text));
    return true;
}

void dump_chronicle_json(const struct report *report, const struct world *world)
{
    each_record(report, world, write_object,
                &(struct chronicle_dump){.report = report, .world = world});
}
