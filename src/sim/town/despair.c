/* A town that loses heart is failing. It dwindles for a real day, in which it can still be helped,
 * and only then do the last of its people leave. */
#include "politics/dealings.h"

static const struct {
    tick_t warning_ticks;
    int32_t depth;            /* beyond DESPAIR_FAILING, to which despair jumps on reaching that */
    int32_t lifting_percent;  /* that a review lifts one, with no cheer */
    int32_t cheer_percent;    /* added for each of that effect */
    int32_t rallying_percent; /* that one lifts it in a failing town */
    int32_t sullen_loyalty;   /* below which none is lifted */
} despair = {
    .warning_ticks = TICKS_PER_DAY,
    .depth = 4,
    .lifting_percent = 7,
    .cheer_percent = 1,
    .rallying_percent = 4,
    .sullen_loyalty = 40,
};

tick_t town_last_hope(const struct district *district)
{
    return district->town.status == TOWN_LIVING && town_is_failing(&district->town)
               ? district->politics.government.warned + despair.warning_ticks
               : TICK_NEVER;
}

void despair_shift(struct turn *turn, int32_t change)
{
    struct town *town = turn->town;
    const bool was_failing = town_is_failing(town);
    town->despair = clamp32(town->despair + change, 0, DESPAIR_MAX);
    if (town_is_failing(town) == was_failing)
        return;
    town->despair =
        was_failing ? town->despair / 2 : max32(town->despair, DESPAIR_FAILING + despair.depth);
    government_of(turn)->warned = turn->now;
    government_of(turn)->appeals |= !was_failing;
    remember(turn, (struct record){.kind = was_failing ? RECORD_TOWN_RALLIED : RECORD_TOWN_FAILING,
                                   .who = villager_witness(turn),
                                   .cause = was_failing ? CAUSE_NONE : town->woe});
}

static int32_t lifting_percent(const struct turn *turn)
{
    if (town_is_failing(turn->town))
        return despair.rallying_percent;
    if (government_of(turn)->loyalty < despair.sullen_loyalty)
        return 0;
    return despair.lifting_percent + despair.cheer_percent * turn->census->effects[EFFECT_CHEER];
}

void despair_review(struct turn *turn)
{
    if (turn->town->despair > 0 && chance(turn, lifting_percent(turn)))
        despair_shift(turn, -1);
}
