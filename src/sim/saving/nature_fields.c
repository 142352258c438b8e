#include "nature/growth.h"
#include "saving/fields.h"

void sky_fields(struct codec *codec, struct district *district, const struct land *land)
{
    (void)land;
    CHOICE(codec, district->weather, WEATHER_COUNT);
    const int32_t wonders = SLOTS(codec, district->wonders, WONDER_COUNT, until);
    for (int32_t wonder = 0; wonder < wonders; wonder++) {
        codec_point(codec, &district->wonders[wonder].at);
        PAST(codec, district->wonders[wonder].began);
        NEAR(codec, district->wonders[wonder].until);
        PLAYER(codec, district->wonders[wonder].author);
    }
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
    CHOICE(codec, tree->stature, STATURE_COUNT);
    PLAYER(codec, tree->owner);
}

static void tree_slots_fields(struct codec *codec, struct tree *trees, int32_t most)
{
    const int32_t slots = SLOTS(codec, trees, most, status);
    for (int32_t slot = 0; slot < slots; slot++)
        tree_fields(codec, &trees[slot]);
}

void trees_fields(struct codec *codec, struct district *district, const struct land *land)
{
    tree_slots_fields(codec, district->trees, land->plans[district->index].spot_count);
    tree_slots_fields(codec, district->trees + SPOT_MAX, PLANTED_MAX);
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
    PLAYER(codec, drift->owner);
    FIELD(codec, drift->bloom_count, 1, DRIFT_BLOOMS);
    for (int32_t i = 0; i < drift->bloom_count; i++)
        codec_point(codec, &drift->blooms[i]);
    CHOICE(codec, drift->open, 1 << drift->bloom_count);
}

void flowers_fields(struct codec *codec, struct district *district, const struct land *land)
{
    (void)land;
    const int32_t slots = codec_count(codec, district->drift_count, DRIFT_MAX, "district->drifts");
    flowers_make_room(district, slots);
    for (int32_t slot = 0; slot < slots; slot++)
        drift_fields(codec, &district->drifts[slot]);
}

void fish_fields(struct codec *codec, struct district *district, const struct land *land)
{
    (void)land;
    const int32_t slots = LENGTH(codec, district->fish);
    for (int32_t slot = 0; slot < slots; slot++) {
        FIELD(codec, district->fish[slot].generation, 0, ID_SERIAL_LAST / LAKE_FISH - 1);
        NEAR(codec, district->fish[slot].restocked);
    }
}
