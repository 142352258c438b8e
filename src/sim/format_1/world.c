/* The world of format 1. Every size and range is a literal, as those files can never change. */
#include "thorp/sim/format_1.h"

#include "eras/progress.h"
#include "format_1/parts.h"
#include "nature/growth.h"
#include "politics/dealings.h"

/* By their numbers in format 1. */
static const enum trade trades[] = {TRADE_FARMER, TRADE_FISHER,   TRADE_FORESTER, TRADE_BUILDER,
                                    TRADE_TRADER, TRADE_EXPLORER, TRADE_NONE};

void format_1_read_name(struct codec *codec, struct name *name)
{
    FIELD(codec, name->seed, 0, UINT32_MAX);
    FIELD(codec, name->family, 0, UINT16_MAX);
    FIELD(codec, name->label, 0, UINT32_MAX);
}

void format_1_read_kin(struct codec *codec, struct kin *kin)
{
    ID(codec, kin->id);
    format_1_read_name(codec, &kin->name);
    kin->name.id = kin->id;
}

static void read_family(struct codec *codec, struct villager *villager)
{
    format_1_read_name(codec, &villager->name);
    villager->name.id = villager->id;
    format_1_read_kin(codec, &villager->partner);
    for (int32_t sex = 0; sex < 2; sex++) {
        format_1_read_kin(codec, &villager->parents[sex]);
        for (int32_t above = 0; above < 2; above++)
            format_1_read_name(codec, &villager->grandparents[sex][above]);
    }
    FIELD(codec, villager->children, 0, 2500);
    PAST(codec, villager->last_child);
    FIELD(codec, villager->line, 0, UINT32_MAX);
    FIELD(codec, villager->home, NO_SLOT, 35);
    FLAG(codec, villager->lodger);
}

static void read_villager(struct codec *codec, struct villager *villager)
{
    ID(codec, villager->id);
    if (villager->id == ID_NONE)
        return;
    CHOICE(codec, villager->state, 18);
    CHOICE(codec, villager->purpose, 33);
    FIELD(codec, villager->target, NO_SLOT, 999);
    CHOICE(codec, villager->load, 5);
    FIELD(codec, villager->load_units, 0, 1000);
    codec_point(codec, &villager->walk.from);
    codec_point(codec, &villager->walk.to);
    PAST(codec, villager->walk.start);
    NEAR(codec, villager->walk.end);
    FIELD(codec, villager->wake, codec->now + 1, codec->now + LONGEST_WAIT);
    PAST(codec, villager->born);
    NEAR(codec, villager->dies);
    NEAR(codec, villager->ill_until);
    for (int32_t trade = 0; trade < 6; trade++)
        FIELD(codec, villager->practice[trades[trade]], 0, UINT8_MAX);
    read_family(codec, villager);
}

static void read_stock(struct codec *codec, struct stock *stock)
{
    FIELD(codec, stock->amount, 0, (int64_t)1000 * 1000);
    FIELD(codec, stock->rate, 0, 1000);
    PAST(codec, stock->settled);
}

static void read_luck(struct codec *codec, struct town *town)
{
    CHOICE(codec, town->fortune, 8);
    PAST(codec, town->fortune_began);
    FIELD(codec, town->severity, town->fortune != FORTUNE_NONE, 3);
    FIELD(codec, town->toll, 0, 1000);
    FIELD(codec, town->despair, 0, 20);
    FIELD(codec, town->hungry_since, 0, TICK_NEVER);
    CHOICE(codec, town->woe, 12);
    PAST(codec, town->blaze.began);
    FLAG(codec, town->blaze.alarmed);
    FIELD(codec, town->blaze.lost, 0, 36);
    CHOICE(codec, town->blaze.cause, 12);
}

static void read_town(struct codec *codec, struct town *town, const struct plan *plan)
{
    ID(codec, town->id);
    CHOICE(codec, town->status, 4);
    format_1_read_name(codec, &town->name);
    town->name.id = town->id;
    format_1_read_name(codec, &town->founder);
    format_1_read_name(codec, &town->mother);
    format_1_read_name(codec, &town->former);
    CHOICE(codec, town->age, 4);
    CHOICE(codec, town->character, 3);
    PAST(codec, town->founded);
    PAST(codec, town->fell);
    PAST(codec, town->last_settlers);
    FIELD(codec, town->leading_family, 0, UINT16_MAX);
    read_stock(codec, &town->goods[GOOD_FOOD]);
    read_stock(codec, &town->goods[GOOD_WOOD]);
    read_luck(codec, town);
    CHOICE(codec, town->ceremony.kind, 3);
    CHOICE(codec, town->ceremony.plot, plan->plot_count);
    NEAR(codec, town->ceremony.until);
    for (int32_t i = 0; i < 2; i++)
        format_1_read_name(codec, &town->ceremony.names[i]);
}

static void read_building(struct codec *codec, struct building *building)
{
    CHOICE(codec, building->status, 5);
    if (building->status == STATUS_VACANT)
        return;
    ID(codec, building->id);
    CHOICE(codec, building->kind, 12);
    FIELD(codec, building->level, 1, building->kind == BUILDING_HOUSE ? 3 : 1);
    FIELD(codec, building->stage, 0, 3 - (building->status == STATUS_RISING));
    CHOICE(codec, building->roof, 4);
    building->round = 1;
    FIELD(codec, building->flames, 0, 24);
    FLAG(codec, building->burnt);
    FLAG(codec, building->replaces);
    PAST(codec, building->built);
    PAST(codec, building->changed);
    format_1_read_name(codec, &building->builder);
}

static void read_field(struct codec *codec, struct field *field)
{
    CHOICE(codec, field->crop, 3);
    if (field->crop != CROP_SOWN)
        return;
    PAST(codec, field->sown);
    NEAR(codec, field->ripe);
    FIELD(codec, field->sheaves, 1, 3);
    codec_require(codec, field->sown < field->ripe, "field->ripe");
}

static void read_tree(struct codec *codec, struct tree *tree)
{
    CHOICE(codec, tree->status, 4);
    if (tree->status == TREE_ABSENT)
        return;
    ID(codec, tree->id);
    PAST(codec, tree->since);
    codec_point(codec, &tree->at);
    CHOICE(codec, tree->shape, 4);
}

static void read_drift(struct codec *codec, struct drift *drift)
{
    ID(codec, drift->id);
    if (drift->id == ID_NONE)
        return;
    codec_point(codec, &drift->centre);
    PAST(codec, drift->born);
    FIELD(codec, drift->ends, 0, TICK_NEVER);
    CHOICE(codec, drift->kind, 8);
    FLAG(codec, drift->planted);
    FIELD(codec, drift->bloom_count, 1, 12);
    for (int32_t i = 0; i < drift->bloom_count; i++)
        codec_point(codec, &drift->blooms[i]);
    CHOICE(codec, drift->open, 1 << drift->bloom_count);
}

static void read_record(struct codec *codec, struct record *record, int32_t district_count)
{
    FIELD(codec, record->tick, 0, codec->now);
    COUNTER(codec, record->serial);
    COUNTER(codec, record->ordinal);
    CHOICE(codec, record->kind, 32);
    CHOICE(codec, record->weight, 3);
    CHOICE(codec, record->cause, 12);
    CHOICE(codec, record->district, district_count);
    CHOICE(codec, record->detail, record_detail_count(record->kind));
    if (record->kind == RECORD_DEATH || record->kind == RECORD_FUNERAL ||
        record->kind == RECORD_MASTERY)
        record->detail = (int32_t)trades[min32(record->detail, 6)];
    FIELD(codec, record->count, 0, RECORD_COUNT_MAX);
    FLAG(codec, record->players);
    codec_point(codec, &record->at);
    format_1_read_name(codec, &record->who);
    format_1_read_name(codec, &record->other);
    format_1_read_name(codec, &record->town);
    format_1_read_name(codec, &record->other_town);
}

static void read_tally(struct codec *codec, struct tally *tally, int64_t *line_births)
{
    COUNTER(codec, tally->births);
    COUNTER(codec, tally->deaths);
    COUNTER(codec, tally->tasks);
    COUNTER(codec, tally->names);
    for (int32_t kind = 0; kind < 32; kind++)
        COUNTER(codec, tally->records[kind]);
    for (int32_t slot = 0; slot < FORMAT_1_LINES; slot++) {
        int64_t births = 0;
        COUNTER(codec, births);
        line_births[slot] = min64(line_births[slot] + births, COUNTER_MAX);
    }
}

static void read_memory(struct codec *codec, struct district *district, int32_t district_count)
{
    CHOICE(codec, district->next_grave, 12);
    for (struct grave *grave = district->graves; grave < district->graves + 12; grave++) {
        format_1_read_kin(codec, &grave->who);
        PAST(codec, grave->born);
        PAST(codec, grave->died);
        CHOICE(codec, grave->cause, 12);
    }
    COUNTER(codec, district->record_serial);
    for (int32_t weight = 0; weight < 3; weight++) {
        struct shelf *shelf = &district->shelves[weight];
        const bool in_turn = weight != WEIGHT_TURNING_POINT;
        FIELD(codec, shelf->count, 0, 32);
        CHOICE(codec, shelf->next, in_turn && shelf->count == 32 ? 32 : 1);
        for (int32_t i = 0; i < shelf->count; i++)
            read_record(codec, &shelf->records[i], district_count);
    }
}

static void read_nature(struct codec *codec, struct district *district, const struct plan *plan)
{
    CHOICE(codec, district->weather, 5);
    for (int32_t slot = 0; slot < plan->spot_count; slot++)
        read_tree(codec, &district->trees[slot]);
    for (int32_t slot = 0; slot < 100; slot++)
        read_tree(codec, &district->trees[SPOT_MAX + slot]);
    flowers_make_room(district, 32);
    for (int32_t slot = 0; slot < 32; slot++) {
        read_drift(codec, &district->drifts[slot]);
        /* The player's patches took slots from the wild ones, which now get them back. */
        flowers_make_room(district, district->drift_count + district->drifts[slot].planted);
    }
    for (int32_t slot = 0; slot < 6; slot++) {
        FIELD(codec, district->fish[slot].generation, 0, ID_SERIAL_LAST / 6 - 1);
        NEAR(codec, district->fish[slot].restocked);
    }
    for (int32_t i = 0; i < plan->landmark_count; i++)
        format_1_read_name(codec, &district->discoverers[i]);
    for (int32_t wonder = 0; wonder < 3; wonder++) {
        codec_point(codec, &district->wonders[wonder].at);
        PAST(codec, district->wonders[wonder].began);
        NEAR(codec, district->wonders[wonder].until);
    }
}

static void read_district(struct codec *codec, struct district *district, const struct land *land,
                          int64_t *line_births)
{
    const struct plan *plan = &land->plans[district->index];
    FIELD(codec, district->serial, 0, ID_SERIAL_LAST);
    for (int32_t timer = 0; timer < 7; timer++)
        COMING(codec, district->timers[timer]);
    read_town(codec, &district->town, plan);
    for (int32_t slot = 0; slot < 31; slot++)
        read_villager(codec, &district->villagers[slot]);
    for (int32_t plot = 0; plot < plan->plot_count; plot++)
        read_building(codec, &district->buildings[plot]);
    for (int32_t field = 0; field < plan->field_count; field++)
        read_field(codec, &district->fields[field]);
    FIELD(codec, district->project.plot, NO_SLOT, plan->plot_count - 1);
    CHOICE(codec, district->project.kind, 12);
    CHOICE(codec, district->project.purpose, 33);
    for (int32_t side = 0; side < 4; side++) {
        if (plan->neighbours[side] == NO_SLOT)
            continue;
        FLAG(codec, district->roads[side]);
        FIELD(codec, district->parcels[side].goods[GOOD_FOOD], 0, 1000);
        FIELD(codec, district->parcels[side].goods[GOOD_WOOD], 0, 1000);
    }
    read_nature(codec, district, plan);
    read_tally(codec, &district->tally, line_births);
    read_memory(codec, district, land->district_count);
}

static void read_chart(struct codec *codec, struct chart *chart)
{
    enum { SAMPLE_MAX = 100 * 1000 };
    FIELD(codec, chart->span, 512, max64(512, codec->now));
    FIELD(codec, chart->readings, 0, chart->span / 512);
    CHOICE(codec, chart->count, 128);
    for (int32_t series = 0; series < 3; series++) {
        FIELD(codec, chart->sums[series], 0, chart->readings * SAMPLE_MAX);
        for (int32_t i = 0; i < chart->count; i++)
            FIELD(codec, chart->samples[i][series], 0, SAMPLE_MAX);
    }
}

static void read_world(struct codec *codec, struct world *world)
{
    const struct land *land = world->land;
    codec->map = (struct rect){0, 0, land->width, land->height};
    FIELD(codec, world->tick, 0, TICK_LAST);
    codec->now = world->tick;
    int64_t line_births[FORMAT_1_LINES] = {0};
    for (int32_t i = 0; i < land->district_count; i++)
        read_district(codec, &world->districts[i], land, line_births);
    format_1_read_players_own(codec, world, line_births);
    read_chart(codec, &world->chart);
}

/* Somebody whose way the second survey changed sets out again from where they are. */
static void keep_in_place(const struct world *world, const struct land *land,
                          struct villager *villager)
{
    const struct walk old = villager->walk;
    const struct point here = walk_position(world->land, &old, world->tick);
    if (walk_plan(land, old.from, old.to, old.start).end == old.end &&
        point_equal(walk_position(land, &old, world->tick), here))
        return;
    villager->walk = walk_plan(land, here, old.to, min64(world->tick, old.end));
    villager->wake = max64(villager->wake, villager->walk.end);
}

static void move_onto(struct world *world, struct land *land)
{
    for (int32_t i = 0; i < land->district_count; i++) {
        struct district *district = &world->districts[i];
        for (villager_set present = district->census.present; present;)
            keep_in_place(world, land, &district->villagers[set_take(&present)]);
    }
    land_release(world->land);
    world->land = land_share(land);
}

/* It is read and checked on the land as it was saved, and again on the land as it now is. */
struct world *format_1_world_load(struct land *land, const uint8_t *data, size_t size,
                                  struct error *error)
{
    struct codec codec = {.loading = true, .input = data, .size = size};
    struct world *world = world_allocate(land->before);
    read_world(&codec, world);
    world = world_finish_loading(&codec, world, error);
    if (!world)
        return NULL;
    move_onto(world, land);
    firsts_assume(world);
    politics_assume(world);
    return world_finish_loading(&codec, world, error);
}
