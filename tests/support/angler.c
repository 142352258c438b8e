#include "support/angler.h"

enum {
    MEMORY_STEPS = 64,
    EYE_ERROR = FIGHT_FULL / 25, /* most of a row, on a small screen */
    LEAD_STEPS_MAX = 15,
    QUICKEST_FINGER_STEPS = 7, /* between two moves: five to eight a second */
    SLOWEST_FINGER_STEPS = 12,
    REPEAT_STEPS = 2,
};

/* Whether the fish seems to be above the middle of the zone, going by where both are heading. */
static bool wants_to_rise(const struct fight *seen, int32_t lead_steps, struct dice *dice)
{
    const int32_t fish = seen->fish.height + seen->fish.speed * lead_steps;
    const int32_t zone = seen->zone.bottom + seen->zone.height / 2 + seen->zone.speed * lead_steps;
    return fish - zone > dice_between(dice, -EYE_ERROR, EYE_ERROR);
}

static enum lift decide(enum angler_style style, bool rise, bool finger_ready, bool holding)
{
    switch (style) {
    case ANGLER_TAPS:
        return finger_ready && rise ? LIFT_TAP : LIFT_NONE;
    case ANGLER_HOLDS:
        return (finger_ready ? rise : holding) ? LIFT_HOLD : LIFT_NONE;
    case ANGLER_LEANS:
        return LIFT_HOLD;
    case ANGLER_REPEATS:
        return finger_ready ? LIFT_TAP : LIFT_NONE;
    case ANGLER_IDLES:
        break;
    }
    return LIFT_NONE;
}

struct fight angler_fight(struct angler angler, struct bite bite, struct tape *tape)
{
    struct dice dice = dice_for(angler.seed, 0, (int64_t)bite.seed, 0);
    const int32_t lag_steps = angler.reaction_ms * FIGHT_STEPS_PER_SECOND / 1000;
    const int32_t lead_steps = dice_between(&dice, 0, LEAD_STEPS_MAX);
    const int32_t finger_steps =
        angler.style == ANGLER_REPEATS
            ? REPEAT_STEPS
            : dice_between(&dice, QUICKEST_FINGER_STEPS, SLOWEST_FINGER_STEPS);
    struct fight memory[MEMORY_STEPS];
    struct fight fight = fight_start(bite);
    int32_t last_move = -finger_steps;
    bool holding = false;
    while (fight.result == FIGHT_ON) {
        const int32_t step = fight.steps;
        memory[step % MEMORY_STEPS] = fight;
        const int32_t seen_step = step < lag_steps ? 0 : step - lag_steps;
        const bool rise = wants_to_rise(&memory[seen_step % MEMORY_STEPS], lead_steps, &dice);
        const enum lift lift =
            decide(angler.style, rise, step - last_move >= finger_steps, holding);
        if (lift == LIFT_TAP || holding != (lift == LIFT_HOLD))
            last_move = step;
        holding = lift == LIFT_HOLD;
        tape->lifts[step] = (uint8_t)lift;
        fight_step(&fight, lift);
    }
    return fight;
}

int32_t angler_play_derby(struct angler angler, struct derby_run *run)
{
    int32_t points = 0;
    for (run->fish_count = 0; run->fish_count < DERBY_FISH; run->fish_count++) {
        const int32_t i = run->fish_count;
        const struct fight fight = angler_fight(angler, derby_bite(run, i), &run->tapes[i]);
        points += derby_points(&fight);
    }
    return points;
}

int32_t angler_percent_landed(struct angler angler, enum rarity rarity, bool easy, int32_t tries)
{
    int32_t landed = 0;
    for (int32_t i = 0; i < tries; i++) {
        struct tape tape = {0};
        const struct bite bite = {(uint64_t)i, rarity, easy, FISHING_VERSION};
        landed += angler_fight(angler, bite, &tape).result == FIGHT_CAUGHT;
    }
    return 100 * landed / tries;
}
