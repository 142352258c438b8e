/* Eras, crafts, herds, great works and rounds. */
#include "saving/fields.h"

#define CRAFTS(codec, field) FIELD(codec, field, 0, (int64_t)set_of(CRAFT_END) - 1)

void knowledge_fields(struct codec *codec, struct district *district, const struct land *land)
{
    (void)land;
    struct knowledge *knowledge = &district->knowledge;
    CHOICE(codec, knowledge->era, ERA_COUNT);
    FIELD(codec, knowledge->learning, 0, TICKS_PER_YEAR);
    FIELD(codec, knowledge->next_look, 0, TICKS_PER_YEAR);
    CRAFTS(codec, knowledge->known);
    CRAFTS(codec, knowledge->found);
    CRAFTS(codec, knowledge->used);
    CHOICE(codec, district->goal, BUILDING_COUNT);
    FLAG(codec, district->claims_first);
}

void herds_fields(struct codec *codec, struct district *district, const struct land *land)
{
    enum { HEAD_MAX = 50 };
    (void)land;
    const int32_t kinds = LENGTH(codec, district->herds);
    for (struct herd *herd = district->herds; herd < district->herds + kinds; herd++) {
        FIELD(codec, herd->head, 0, HEAD_MAX);
        FIELD(codec, herd->young, 0, herd->head);
        PAST(codec, herd->tended);
    }
}

void works_fields(struct codec *codec, struct district *district, const struct land *land)
{
    const struct plan *plan = &land->plans[district->index];
    const int32_t slots = SLOTS(codec, district->works, WORK_SLOTS, id);
    for (struct work *work = district->works; work < district->works + slots; work++) {
        ID(codec, work->id);
        CHOICE(codec, work->kind, WORK_KIND_COUNT);
        CHOICE(codec, work->plot, plan->plot_count);
        FIELD(codec, work->stage, 0, WORK_STAGES);
        FIELD(codec, work->round, 1, ROUND_MAX);
        FLAG(codec, work->ruined);
        PAST(codec, work->begun);
        PAST(codec, work->changed);
        name_fields(codec, &work->builder);
        name_fields(codec, &work->town);
        codec_require(codec,
                      is_own(district, work->id, THING_WORK) &&
                          plan->plots[work->plot].purpose == work_rules[work->kind].plot,
                      "work->id");
    }
}

void round_fields(struct codec *codec, struct world *world)
{
    struct round *round = &world->round;
    FIELD(codec, round->number, 1, ROUND_MAX);
    PAST(codec, round->began);
    FIELD(codec, round->green_since, 0, TICK_NEVER);
    FIELD(codec, round->launched, 0, TICK_NEVER);
    FIELD(codec, round->next_word, 0, TICK_NEVER);
    FIELD(codec, round->words_heard, 0, RECORD_COUNT_MAX);
    FLAG(codec, world->is_held);
    CHOICE(codec, world->held_at, ERA_COUNT);
}
