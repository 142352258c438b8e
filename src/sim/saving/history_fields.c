#include "saving/fields.h"
#include "town/affairs.h"

#include "thorp/base/memory.h"
#include "thorp/sim/annals.h"

void tally_fields(struct codec *codec, struct district *district, const struct land *land)
{
    const struct plan *plan = &land->plans[district->index];
    struct tally *tally = &district->tally;
    COUNTER(codec, tally->births);
    COUNTER(codec, tally->deaths);
    COUNTER(codec, tally->tasks);
    COUNTER(codec, tally->names);
    NUMBERS(codec, tally->records, COUNTER_MAX);
    FIELD(codec, tally->line_count, 0, COUNT_OF(tally->lines));
    for (int32_t i = 0; i < tally->line_count; i++) {
        FIELD(codec, tally->lines[i].line, 1, INT32_MAX);
        FIELD(codec, tally->lines[i].births, 0, (int64_t)EPOCH_TICKS * TOWN_VILLAGERS_MAX);
        feats_fields(codec, &tally->lines[i].feats);
    }
    const int32_t landmarks = SLOTS(codec, district->discoverers, plan->landmark_count, seed);
    for (int32_t i = 0; i < landmarks; i++)
        name_fields(codec, &district->discoverers[i]);
}

static void record_fields(struct codec *codec, struct record *record, int32_t district_count)
{
    FIELD(codec, record->tick, 0, codec->now);
    COUNTER(codec, record->serial);
    COUNTER(codec, record->ordinal);
    CHOICE(codec, record->kind, RECORD_KIND_COUNT);
    CHOICE(codec, record->weight, WEIGHT_COUNT);
    CHOICE(codec, record->cause, CAUSE_COUNT);
    CHOICE(codec, record->district, district_count);
    CHOICE(codec, record->detail, record_detail_count(record->kind));
    FIELD(codec, record->count, 0, RECORD_COUNT_MAX);
    PLAYER(codec, record->player);
    FLAG(codec, record->players);
    FLAG(codec, record->first);
    codec_point(codec, &record->at);
    name_fields(codec, &record->who);
    name_fields(codec, &record->other);
    name_fields(codec, &record->town);
    name_fields(codec, &record->other_town);
    if (record_is_political(record->kind))
        deed_fields(codec, &record->recalls, district_count);
}

/* Its version rises with those of the blocks "records" and "firsts". */
static const struct block annal_block = {.tag = "a", .version = 1};

struct annal {
    struct record *record;
    int32_t district_count;
};

static void annal_fields(struct codec *codec, void *subject)
{
    const struct annal *annal = subject;
    record_fields(codec, annal->record, annal->district_count);
}

struct bytes record_save(const struct record *record)
{
    struct codec codec = {0};
    block_code(&codec, &annal_block, annal_fields,
               &(struct annal){codec_subject(record), DISTRICT_MAX});
    return (struct bytes){codec.output, codec.used};
}

bool record_load(const struct land *land, const uint8_t *data, size_t size, struct record *record)
{
    struct codec codec = {.loading = true,
                          .input = data,
                          .size = size,
                          .map = {0, 0, land->width, land->height},
                          .now = TICK_LAST};
    *record = (struct record){0};
    block_code(&codec, &annal_block, annal_fields, &(struct annal){record, land->district_count});
    return codec_finish(&codec, "record", NULL);
}

void records_fields(struct codec *codec, struct district *district, const struct land *land)
{
    COUNTER(codec, district->record_serial);
    const int32_t shelves = LENGTH(codec, district->shelves);
    for (int32_t weight = 0; weight < shelves; weight++) {
        struct shelf *shelf = &district->shelves[weight];
        const bool in_turn = weight != WEIGHT_TURNING_POINT;
        FIELD(codec, shelf->count, 0, SHELF_RECORDS);
        CHOICE(codec, shelf->next, in_turn && shelf->count > 0 ? shelf->count : 1);
        for (int32_t i = 0; i < shelf->count; i++)
            record_fields(codec, &shelf->records[i], land->district_count);
    }
}

void firsts_fields(struct codec *codec, struct world *world)
{
    NUMBERS(codec, world->had, INT64_MAX);
    FIELD(codec, world->first_count, 0, (int64_t)RECORD_KIND_COUNT * SET_SIZE);
    if (codec->loading)
        world->firsts = memory_allocate((size_t)world->first_count, sizeof *world->firsts);
    for (int32_t i = 0; i < world->first_count; i++)
        record_fields(codec, &world->firsts[i], world->land->district_count);
}

void chart_fields(struct codec *codec, struct world *world)
{
    struct chart *chart = &world->chart;
    enum { SAMPLE_MAX = DISTRICT_MAX * STORE_MAX };
    FIELD(codec, chart->span, EPOCH_TICKS, max64(EPOCH_TICKS, codec->now));
    FIELD(codec, chart->readings, 0, chart->span / EPOCH_TICKS);
    CHOICE(codec, chart->count, CHART_SAMPLES);
    const int32_t series_count = LENGTH(codec, chart->sums);
    for (int32_t series = 0; series < series_count; series++) {
        FIELD(codec, chart->sums[series], 0, chart->readings * SAMPLE_MAX);
        for (int32_t i = 0; i < chart->count; i++)
            FIELD(codec, chart->samples[i][series], 0, SAMPLE_MAX);
    }
}
