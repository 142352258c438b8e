/* Reeves, relations and parties. */
#include "saving/fields.h"

#define WHEN(codec, field) FIELD(codec, field, 0, (codec)->now + TICKS_PER_WEEK)

void deed_fields(struct codec *codec, struct town_deed *deed, int32_t district_count)
{
    CHOICE(codec, deed->kind, DEED_COUNT);
    if (deed->kind == DEED_NONE)
        return;
    PAST(codec, deed->tick);
    FIELD(codec, deed->variant, 0, RECORD_COUNT_MAX);
    CHOICE(codec, deed->doer, district_count);
    FIELD(codec, deed->house, 0, UINT16_MAX);
}

static void government_fields(struct codec *codec, struct government *government,
                              const struct land *land, int32_t district)
{
    name_fields(codec, &government->reeve);
    FLAG(codec, government->is_vacant);
    FIELD(codec, government->house, 0, UINT16_MAX);
    FIELD(codec, government->former, 0, UINT16_MAX);
    PAST(codec, government->since);
    FIELD(codec, government->reeves, 0, RECORD_COUNT_MAX);
    FIELD(codec, government->loyalty, 0, LOYALTY_MAX);
    deed_fields(codec, &government->sorrow, land->district_count);
    ID(codec, government->liege);
    PAST(codec, government->liege_since);
    ID(codec, government->weathercock);
    FIELD(codec, government->spire, 0, INT16_MAX);
    WHEN(codec, government->next_dealing);
    PAST(codec, government->warned);
    FLAG(codec, government->appeals);
    FLAG(codec, government->has_news);
    FLAG(codec, government->is_racing);
    NEAR(codec, government->alarm);
    codec_point(codec, &government->alarm_at);
    codec_require(codec,
                  max32(id_district(government->liege), id_district(government->weathercock)) <
                      land->district_count,
                  "government->liege");
    codec_require(codec,
                  government->alarm == 0 || is_reached_in(land, government->alarm_at, district),
                  "government->alarm_at");
}

static void party_fields(struct codec *codec, struct party *party, const struct land *land,
                         const struct plan *plan)
{
    CHOICE(codec, party->stage, PARTY_STAGE_COUNT);
    CHOICE(codec, party->mission, MISSION_COUNT);
    CHOICE(codec, party->to, land->district_count);
    CHOICE(codec, party->loot, LOOT_COUNT);
    FLAG(codec, party->succeeded);
    NEAR(codec, party->departs);
    NEAR(codec, party->meets);
    codec_point(codec, &party->place);
    ID(codec, party->leader);
    if (party->stage != PARTY_NONE || party->succeeded)
        codec_require(codec, plan_side_towards(plan, party->to) != NO_SLOT, "party->to");
    if (party->stage == PARTY_UNDER_WAY || party->succeeded)
        codec_require(codec, is_reached_in(land, party->place, party->to), "party->place");
}

static void relation_fields(struct codec *codec, struct relation *relation, int32_t district_count)
{
    enum { RAIDS_MAX = 1000000 };
    ID(codec, relation->towns[0]);
    if (relation->towns[0] == ID_NONE)
        return;
    ID(codec, relation->towns[1]);
    FIELD(codec, relation->goodwill, -GOODWILL_MAX, GOODWILL_MAX);
    CHOICE(codec, relation->standing, STANDING_COUNT);
    PAST(codec, relation->since);
    WHEN(codec, relation->truce_until);
    PAST(codec, relation->matched);
    PAST(codec, relation->faired);
    FIELD(codec, relation->raids, 0, RAIDS_MAX);
    FIELD(codec, relation->feuds, 0, RECORD_COUNT_MAX);
    deed_fields(codec, &relation->origin, district_count);
    deed_fields(codec, &relation->fresh, district_count);
    for (int32_t end = 0; end < 2; end++) {
        FIELD(codec, relation->thefts[end], 0, relation->raids);
        ID(codec, relation->racing[end]);
        deed_fields(codec, &relation->wrongs[end], district_count);
        deed_fields(codec, &relation->favours[end], district_count);
    }
}

void politics_fields(struct codec *codec, struct district *district, const struct land *land)
{
    struct politics *politics = &district->politics;
    government_fields(codec, &politics->government, land, district->index);
    party_fields(codec, &politics->party, land, &land->plans[district->index]);
    const int32_t sides = SLOTS(codec, politics->relations, NEIGHBOUR_MAX, towns[0]);
    for (int32_t side = 0; side < sides; side++)
        relation_fields(codec, &politics->relations[side], land->district_count);
    NUMBERS(codec, politics->deeds, COUNTER_MAX);
}
