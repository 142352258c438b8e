/* The companion, and the beasts that the player has carried. */
#include "saving/fields.h"

void companion_fields(struct codec *codec, struct district *district, const struct land *land)
{
    struct companion *companion = &district->companion;
    ID(codec, companion->id);
    codec_require(codec,
                  (companion->id == ID_NONE) == (district->timers[TIMER_COMPANION] == TICK_NEVER),
                  "companion->id");
    if (companion->id == ID_NONE)
        return;
    codec_require(codec, companion->id == COMPANION_ID, "companion->id");
    name_fields(codec, &companion->name);
    PAST(codec, companion->came);
    CHOICE(codec, companion->size, SIZE_COUNT);
    CHOICE(codec, companion->habit, HABIT_COUNT);
    CHOICE(codec, companion->step, HABIT_STEP_COUNT);
    CHOICE(codec, companion->target, SPOT_MAX);
    struct walk *walk = &companion->walk;
    walk_fields(codec, walk);
    codec_require(codec,
                  !codec->loading ||
                      (is_reached_in(land, walk->from, district->index) &&
                       is_reached_in(land, walk->to, district->index) &&
                       walk_plan(land, walk->from, walk->to, walk->start).end == walk->end),
                  "companion->walk");
    const int32_t needs = LENGTH(codec, companion->met);
    for (int32_t need = 0; need < needs; need++)
        PAST(codec, companion->met[need]);
    CHOICE(codec, companion->feeling, MOOD_COUNT);
    NEAR(codec, companion->feeling_until);
    FIELD(codec, companion->regard, -REGARD_MAX, REGARD_MAX);
    const int32_t habits = LENGTH(codec, companion->leanings);
    for (int32_t habit = 0; habit < habits; habit++) {
        FIELD(codec, companion->leanings[habit], -LEANING_MAX, LEANING_MAX);
        COUNTER(codec, companion->deeds[habit]);
    }
}

void strays_fields(struct codec *codec, struct world *world)
{
    const int32_t slots = SLOTS(codec, world->strays, STRAY_MAX, id);
    for (struct stray *stray = world->strays; stray < world->strays + slots; stray++) {
        ID(codec, stray->id);
        codec_point(codec, &stray->at);
        PAST(codec, stray->since);
    }
}
