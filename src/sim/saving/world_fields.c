/* A world's list of fields, each with its range. What is not here is derived, or does not exist:
 * an empty slot saves only the field that says so. */
#include "saving/fields.h"
#include "town/affairs.h"

#include "thorp/base/text.h"

#include <string.h>

#define COUNTER_MAX  (INT64_C(1) << 52)
#define TICK_BEFORE  (-TICKS_PER_DAY) /* the first people and trees are older than the world */
#define LONGEST_WAIT TICKS_PER_DAY

#define ID(codec, field)      FIELD(codec, field, 0, id_make(99, 99, ID_SERIAL_LAST))
#define COUNTER(codec, field) FIELD(codec, field, 0, COUNTER_MAX)
#define PAST(codec, field)    FIELD(codec, field, TICK_BEFORE, (codec)->now)
#define NEAR(codec, field)    FIELD(codec, field, TICK_BEFORE, (codec)->now + LONGEST_WAIT)
#define COMING(codec, field)  FIELD(codec, field, (codec)->now + 1, TICK_NEVER)

static void name_fields(struct codec *codec, struct name *name)
{
    FIELD(codec, name->seed, 0, UINT32_MAX);
    FIELD(codec, name->family, 0, UINT16_MAX);
    FIELD(codec, name->label, 0, UINT32_MAX);
}

static void kin_fields(struct codec *codec, struct kin *kin)
{
    ID(codec, kin->id);
    name_fields(codec, &kin->name);
}

static void family_fields(struct codec *codec, struct villager *villager)
{
    name_fields(codec, &villager->name);
    kin_fields(codec, &villager->partner);
    for (int32_t sex = 0; sex < SEX_COUNT; sex++) {
        kin_fields(codec, &villager->parents[sex]);
        for (int32_t above = 0; above < SEX_COUNT; above++)
            name_fields(codec, &villager->grandparents[sex][above]);
    }
    FIELD(codec, villager->children, 0, LIFE_TICKS);
    PAST(codec, villager->last_child);
    FIELD(codec, villager->line, 0, UINT32_MAX);
    FIELD(codec, villager->home, NO_SLOT, PLOT_MAX - 1);
    FLAG(codec, villager->lodger);
}

static void villager_fields(struct codec *codec, struct villager *villager)
{
    ID(codec, villager->id);
    if (villager->id == ID_NONE)
        return;
    CHOICE(codec, villager->state, STATE_COUNT);
    CHOICE(codec, villager->purpose, PURPOSE_COUNT);
    FIELD(codec, villager->target, NO_SLOT, TREE_SLOTS - 1);
    CHOICE(codec, villager->load, LOAD_COUNT);
    FIELD(codec, villager->load_units, 0, STORE_MAX);
    codec_point(codec, &villager->walk.from);
    codec_point(codec, &villager->walk.to);
    PAST(codec, villager->walk.start);
    NEAR(codec, villager->walk.end);
    FIELD(codec, villager->wake, codec->now + 1, codec->now + LONGEST_WAIT);
    PAST(codec, villager->born);
    NEAR(codec, villager->dies);
    NEAR(codec, villager->ill_until);
    for (int32_t trade = 0; trade < TRADE_COUNT; trade++)
        FIELD(codec, villager->practice[trade], 0, UINT8_MAX);
    family_fields(codec, villager);
}

static void stock_fields(struct codec *codec, struct stock *stock)
{
    FIELD(codec, stock->amount, 0, (int64_t)STORE_MAX * STOCK_UNIT);
    FIELD(codec, stock->rate, 0, STOCK_UNIT);
    PAST(codec, stock->settled);
}

static void luck_fields(struct codec *codec, struct town *town)
{
    CHOICE(codec, town->fortune, FORTUNE_COUNT);
    PAST(codec, town->fortune_began);
    FIELD(codec, town->severity, town->fortune != FORTUNE_NONE, SEVERITIES);
    FIELD(codec, town->toll, 0, TOLL_MAX);
    FIELD(codec, town->despair, 0, DESPAIR_MAX);
    FIELD(codec, town->hungry_since, 0, TICK_NEVER);
    CHOICE(codec, town->woe, CAUSE_COUNT);
    PAST(codec, town->blaze.began);
    FLAG(codec, town->blaze.alarmed);
    FIELD(codec, town->blaze.lost, 0, PLOT_MAX);
    CHOICE(codec, town->blaze.cause, CAUSE_COUNT);
}

static void town_fields(struct codec *codec, struct town *town, const struct plan *plan)
{
    ID(codec, town->id);
    CHOICE(codec, town->status, TOWN_STATUS_COUNT);
    name_fields(codec, &town->name);
    name_fields(codec, &town->founder);
    name_fields(codec, &town->mother);
    name_fields(codec, &town->former);
    CHOICE(codec, town->age, AGE_COUNT);
    CHOICE(codec, town->character, CHARACTER_COUNT);
    PAST(codec, town->founded);
    PAST(codec, town->fell);
    PAST(codec, town->last_settlers);
    FIELD(codec, town->leading_family, 0, UINT16_MAX);
    stock_fields(codec, &town->food);
    stock_fields(codec, &town->wood);
    luck_fields(codec, town);
    CHOICE(codec, town->ceremony.kind, CEREMONY_COUNT);
    CHOICE(codec, town->ceremony.plot, plan->plot_count);
    NEAR(codec, town->ceremony.until);
    for (int32_t i = 0; i < COUNT_OF(town->ceremony.names); i++)
        name_fields(codec, &town->ceremony.names[i]);
}

static void building_fields(struct codec *codec, struct building *building)
{
    CHOICE(codec, building->status, STATUS_COUNT);
    if (building->status == STATUS_VACANT)
        return;
    ID(codec, building->id);
    CHOICE(codec, building->kind, BUILDING_COUNT);
    FIELD(codec, building->level, 1, building->kind == BUILDING_HOUSE ? HOUSE_LEVELS : 1);
    FIELD(codec, building->stage, 0, BUILDING_STAGES - (building->status == STATUS_RISING));
    CHOICE(codec, building->roof, ROOF_COLOURS);
    FIELD(codec, building->flames, 0, FLAMES_MAX);
    FLAG(codec, building->burnt);
    FLAG(codec, building->replaces);
    PAST(codec, building->built);
    PAST(codec, building->changed);
    name_fields(codec, &building->builder);
}

static void field_fields(struct codec *codec, struct field *field)
{
    CHOICE(codec, field->crop, CROP_COUNT);
    if (field->crop != CROP_SOWN)
        return;
    PAST(codec, field->sown);
    NEAR(codec, field->ripe);
    FIELD(codec, field->sheaves, 1, FIELD_SHEAVES);
    codec_require(codec, field->sown < field->ripe, "field->ripe");
}

static void tree_fields(struct codec *codec, struct tree *tree)
{
    CHOICE(codec, tree->status, TREE_STATUS_COUNT);
    if (tree->status == TREE_ABSENT)
        return;
    ID(codec, tree->id);
    PAST(codec, tree->since);
    codec_point(codec, &tree->at);
    CHOICE(codec, tree->shape, TREE_SHAPE_COUNT);
}

static void drift_fields(struct codec *codec, struct drift *drift)
{
    ID(codec, drift->id);
    if (drift->id == ID_NONE)
        return;
    codec_point(codec, &drift->centre);
    PAST(codec, drift->born);
    FIELD(codec, drift->ends, 0, TICK_NEVER);
    CHOICE(codec, drift->kind, FLOWER_KINDS);
    FLAG(codec, drift->planted);
    FIELD(codec, drift->bloom_count, 1, DRIFT_BLOOMS);
    for (int32_t i = 0; i < drift->bloom_count; i++)
        codec_point(codec, &drift->blooms[i]);
    CHOICE(codec, drift->open, 1 << drift->bloom_count);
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
    FLAG(codec, record->players);
    codec_point(codec, &record->at);
    name_fields(codec, &record->who);
    name_fields(codec, &record->other);
    name_fields(codec, &record->town);
    name_fields(codec, &record->other_town);
}

static void memory_fields(struct codec *codec, struct district *district, int32_t district_count)
{
    struct tally *tally = &district->tally;
    COUNTER(codec, tally->births);
    COUNTER(codec, tally->deaths);
    COUNTER(codec, tally->tasks);
    COUNTER(codec, tally->names);
    for (int32_t kind = 0; kind < RECORD_KIND_COUNT; kind++)
        COUNTER(codec, tally->records[kind]);
    for (int32_t slot = 0; slot < LINE_MAX_KEPT; slot++)
        COUNTER(codec, tally->line_births[slot]);
    CHOICE(codec, district->next_grave, GRAVE_MAX);
    for (struct grave *grave = district->graves; grave < district->graves + GRAVE_MAX; grave++) {
        kin_fields(codec, &grave->who);
        PAST(codec, grave->born);
        PAST(codec, grave->died);
        CHOICE(codec, grave->cause, CAUSE_COUNT);
    }
    COUNTER(codec, district->record_serial);
    for (int32_t weight = 0; weight < WEIGHT_COUNT; weight++) {
        struct shelf *shelf = &district->shelves[weight];
        const bool in_turn = weight != WEIGHT_TURNING_POINT;
        FIELD(codec, shelf->count, 0, SHELF_RECORDS);
        CHOICE(codec, shelf->next, in_turn && shelf->count == SHELF_RECORDS ? SHELF_RECORDS : 1);
        for (int32_t i = 0; i < shelf->count; i++)
            record_fields(codec, &shelf->records[i], district_count);
    }
}

static void nature_fields(struct codec *codec, struct district *district, const struct plan *plan)
{
    CHOICE(codec, district->weather, WEATHER_COUNT);
    for (int32_t slot = 0; slot < TREE_SLOTS; slot++) {
        if (slot < plan->spot_count || tree_slot_is_planted(slot))
            tree_fields(codec, &district->trees[slot]);
    }
    for (int32_t slot = 0; slot < DRIFT_MAX; slot++)
        drift_fields(codec, &district->drifts[slot]);
    for (int32_t slot = 0; slot < LAKE_FISH; slot++) {
        FIELD(codec, district->fish[slot].generation, 0, ID_SERIAL_LAST / LAKE_FISH - 1);
        NEAR(codec, district->fish[slot].restocked);
    }
    for (int32_t i = 0; i < plan->landmark_count; i++)
        name_fields(codec, &district->discoverers[i]);
    for (int32_t wonder = 0; wonder < WONDER_COUNT; wonder++) {
        codec_point(codec, &district->wonders[wonder].at);
        PAST(codec, district->wonders[wonder].began);
        NEAR(codec, district->wonders[wonder].until);
    }
}

static void district_fields(struct codec *codec, struct district *district, const struct land *land)
{
    const struct plan *plan = &land->plans[district->index];
    FIELD(codec, district->serial, 0, ID_SERIAL_LAST);
    for (int32_t timer = 0; timer < TIMER_COUNT; timer++)
        COMING(codec, district->timers[timer]);
    town_fields(codec, &district->town, plan);
    for (int32_t slot = 0; slot < TOWN_VILLAGERS_MAX; slot++)
        villager_fields(codec, &district->villagers[slot]);
    for (int32_t plot = 0; plot < plan->plot_count; plot++)
        building_fields(codec, &district->buildings[plot]);
    for (int32_t field = 0; field < plan->field_count; field++)
        field_fields(codec, &district->fields[field]);
    FIELD(codec, district->project.plot, NO_SLOT, plan->plot_count - 1);
    CHOICE(codec, district->project.kind, BUILDING_COUNT);
    CHOICE(codec, district->project.purpose, PURPOSE_COUNT);
    for (int32_t side = 0; side < SIDE_COUNT; side++) {
        if (plan->neighbours[side] == NO_SLOT)
            continue;
        FLAG(codec, district->roads[side]);
        FIELD(codec, district->parcels[side].food, 0, STORE_MAX);
        FIELD(codec, district->parcels[side].wood, 0, STORE_MAX);
    }
    nature_fields(codec, district, plan);
    memory_fields(codec, district, land->district_count);
}

static void label_fields(struct codec *codec, struct label *label)
{
    FIELD(codec, label->serial, 0, UINT32_MAX);
    if (label->serial == 0)
        return;
    uint32_t length = (uint32_t)strlen(label->text);
    FIELD(codec, length, 1, LABEL_SIZE - 1);
    codec_bytes(codec, label->text, length, UINT8_MAX, "label->text");
    codec_require(codec, strlen(label->text) == length && text_is_printable(label->text),
                  "label->text");
}

static void line_fields(struct codec *codec, struct line *line, int32_t district_count)
{
    FIELD(codec, line->serial, 0, UINT32_MAX);
    if (line->serial == 0)
        return;
    kin_fields(codec, &line->founder);
    PAST(codec, line->founded);
    FIELD(codec, line->ended, line->founded, TICK_NEVER);
    CHOICE(codec, line->district, district_count);
}

static void caught_fields(struct codec *codec, struct caught *caught, int32_t district_count)
{
    ID(codec, caught->fish);
    PAST(codec, caught->tick);
    codec_require(codec, id_district(caught->fish) < district_count, "caught->fish");
}

static void chart_fields(struct codec *codec, struct chart *chart)
{
    enum { SAMPLE_MAX = DISTRICT_MAX * STORE_MAX };
    FIELD(codec, chart->span, EPOCH_TICKS, max64(EPOCH_TICKS, codec->now));
    FIELD(codec, chart->readings, 0, chart->span / EPOCH_TICKS);
    CHOICE(codec, chart->count, CHART_SAMPLES);
    for (int32_t series = 0; series < SERIES_COUNT; series++) {
        FIELD(codec, chart->sums[series], 0, chart->readings * SAMPLE_MAX);
        for (int32_t i = 0; i < chart->count; i++)
            FIELD(codec, chart->samples[i][series], 0, SAMPLE_MAX);
    }
}

void world_fields(struct codec *codec, struct world *world)
{
    const struct land *land = world->land;
    codec->map = (struct rect){0, 0, land->width, land->height};
    FIELD(codec, world->tick, 0, TICK_LAST);
    codec->now = world->tick;
    for (int32_t i = 0; i < land->district_count; i++)
        district_fields(codec, &world->districts[i], land);
    FIELD(codec, world->label_serial, 0, INT32_MAX);
    for (int32_t slot = 0; slot < LABEL_MAX; slot++)
        label_fields(codec, &world->labels[slot]);
    FIELD(codec, world->line_serial, 0, INT32_MAX);
    for (int32_t slot = 0; slot < LINE_MAX_KEPT; slot++)
        line_fields(codec, &world->lines[slot], land->district_count);
    COUNTER(codec, world->catch_count);
    for (int32_t i = 0; i < min64(world->catch_count, CATCH_LOG); i++)
        caught_fields(codec, &world->catches[i], land->district_count);
    for (int32_t species = 0; species < FISH_SPECIES_COUNT; species++) {
        COUNTER(codec, world->species_caught[species]);
        caught_fields(codec, &world->heaviest[species], land->district_count);
    }
    chart_fields(codec, &world->chart);
}
