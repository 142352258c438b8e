#include "saving/fields.h"
#include "town/affairs.h"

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

void town_fields(struct codec *codec, struct district *district, const struct land *land)
{
    const struct plan *plan = &land->plans[district->index];
    struct town *town = &district->town;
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
    const int32_t goods = LENGTH(codec, town->goods);
    for (int32_t good = 0; good < goods; good++)
        stock_fields(codec, &town->goods[good]);
    luck_fields(codec, town);
    CHOICE(codec, town->ceremony.kind, CEREMONY_COUNT);
    CHOICE(codec, town->ceremony.plot, plan->plot_count);
    NEAR(codec, town->ceremony.until);
    const int32_t names = LENGTH(codec, town->ceremony.names);
    for (int32_t i = 0; i < names; i++)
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
    CHOICE(codec, building->style, ERA_COUNT);
    FIELD(codec, building->round, 1, ROUND_MAX);
    FIELD(codec, building->flames, 0, FLAMES_MAX);
    FLAG(codec, building->burnt);
    FLAG(codec, building->replaces);
    PAST(codec, building->built);
    PAST(codec, building->changed);
    name_fields(codec, &building->builder);
}

void buildings_fields(struct codec *codec, struct district *district, const struct land *land)
{
    const struct plan *plan = &land->plans[district->index];
    const int32_t plots = SLOTS(codec, district->buildings, plan->plot_count, status);
    for (int32_t plot = 0; plot < plots; plot++)
        building_fields(codec, &district->buildings[plot]);
    FIELD(codec, district->project.plot, NO_SLOT, plan->plot_count - 1);
    CHOICE(codec, district->project.kind, BUILDING_COUNT);
    CHOICE(codec, district->project.purpose, PURPOSE_COUNT);
}

static void crop_fields(struct codec *codec, struct field *field)
{
    CHOICE(codec, field->crop, CROP_COUNT);
    if (field->crop != CROP_SOWN)
        return;
    PAST(codec, field->sown);
    NEAR(codec, field->ripe);
    FIELD(codec, field->sheaves, 1, FIELD_SHEAVES);
    codec_require(codec, field->sown < field->ripe, "field->ripe");
}

void crops_fields(struct codec *codec, struct district *district, const struct land *land)
{
    const struct plan *plan = &land->plans[district->index];
    const int32_t fields = SLOTS(codec, district->fields, plan->field_count, crop);
    for (int32_t field = 0; field < fields; field++)
        crop_fields(codec, &district->fields[field]);
}

void trade_fields(struct codec *codec, struct district *district, const struct land *land)
{
    const struct plan *plan = &land->plans[district->index];
    const int32_t sides = LENGTH(codec, district->roads);
    for (int32_t side = 0; side < sides; side++) {
        if (plan->neighbours[side] == NO_SLOT)
            continue;
        FLAG(codec, district->roads[side]);
        NUMBERS(codec, district->parcels[side].goods, STORE_MAX);
    }
}
