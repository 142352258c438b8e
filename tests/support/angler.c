#include "support/angler.h"

enum {
    MEMORY_STEPS = 64,
    LEAD_STEPS = 12,              /* it aims where things are heading */
    EYE_ERROR = FIGHT_FULL / 25,  /* most of a row, on a small screen */
    NEAR_GAP = FIGHT_FULL / 10,   /* within this it steadies the zone, and beyond it chases */
    QUICKEST_STEPS = 8,           /* between two moves of a finger: seven or so a second */
    STEADY_STEPS = 20,            /* between taps that roughly keep the zone's place */
    REPEAT_STEPS = 2,
};

/* How far the fish seems to be above the middle of the zone. */
static int32_t judge_gap(const struct fight *seen, struct dice *dice)
{
    const int32_t fish = seen->fish.height + seen->fish.speed * LEAD_STEPS;
    const int32_t zone = seen->zone.bottom + seen->zone.height / 2 + seen->zone.speed * LEAD_STEPS;
    return fish - zone + dice_between(dice, -EYE_ERROR, EYE_ERROR);
}

static enum lift decide(enum angler_style style, int32_t gap, int32_t since_move, bool holding)
{
    switch (style) {
    case ANGLER_TAPS:
        if (gap < -NEAR_GAP)
            return LIFT_NONE;
        return since_move >= (gap > NEAR_GAP ? QUICKEST_STEPS : STEADY_STEPS) ? LIFT_TAP : LIFT_NONE;
    case ANGLER_HOLDS:
        if (since_move < QUICKEST_STEPS)
            return holding ? LIFT_HOLD : LIFT_NONE;
        return (gap > NEAR_GAP || (gap > -NEAR_GAP && !holding)) ? LIFT_HOLD : LIFT_NONE;
    case ANGLER_LEANS:
        return LIFT_HOLD;
    case ANGLER_REPEATS:
        return since_move >= REPEAT_STEPS ? LIFT_TAP : LIFT_NONE;
    case ANGLER_IDLES:
        break;
    }
    return LIFT_NONE;
}

struct fight angler_fight(struct angler angler, struct bite bite, struct tape *tape)
{
    const int32_t lag_steps = angler.reaction_ms * FIGHT_STEPS_PER_SECOND / 1000;
    struct fight memory[MEMORY_STEPS];
    struct fight fight = fight_start(bite);
    struct dice dice = dice_for(angler.seed, 0, (int64_t)bite.seed, 0);
    int32_t last_move = -STEADY_STEPS;
    bool holding = false;
    while (fight.result == FIGHT_ON) {
        const int32_t step = fight.steps;
        memory[step % MEMORY_STEPS] = fight;
        const struct fight *seen = &memory[(step < lag_steps ? 0 : step - lag_steps) % MEMORY_STEPS];
        const enum lift lift = decide(angler.style, judge_gap(seen, &dice), step - last_move, holding);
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
