#include "thorp/fishing/fight.h"

#include "purposes.h"
#include "thorp/base/arithmetic.h"

enum {
    PERMILLE = FIGHT_FULL / 1000,
    FISH_MARGIN = 50 * PERMILLE, /* it keeps this far from the bed and the surface */
    FISH_ARRIVED = 15 * PERMILLE,
    BRAKING_STEPS = 12, /* it slows down when its goal is this near */
    TURNING_STEPS = 8,  /* and takes about this long to change its speed */
};

static int32_t steps_in(int32_t milliseconds)
{
    return milliseconds * FIGHT_STEPS_PER_SECOND / 1000;
}

static int32_t per_step(int32_t permille_per_second)
{
    return permille_per_second * PERMILLE / FIGHT_STEPS_PER_SECOND;
}

static int32_t eased(const struct bite *bite, int32_t value, int32_t easy_percent)
{
    return bite->easy ? value * easy_percent / 100 : value;
}

struct fight fight_start(struct bite bite)
{
    const struct fishing_rules *rules = fishing_rules(bite.version);
    const struct fish_rule *rule = &rules->fish[bite.rarity];
    const int32_t zone_height =
        eased(&bite, rule->zone_permille * PERMILLE, rules->easy.zone_percent);
    struct dice dice = dice_for(bite.seed, DICE_FIGHT_VIGOUR, 0, 0);
    const int32_t vigour = 100 + dice_between(&dice, -rule->vigour_percent, rule->vigour_percent);
    return (struct fight){
        .bite = bite,
        .progress = rules->start_permille * PERMILLE,
        .zone = {.bottom = (FIGHT_FULL - zone_height) / 2,
                 .height = zone_height,
                 .last_tap = -FIGHT_STEPS_MAX,
                 .last_stroke = -FIGHT_STEPS_MAX},
        .fish = {.height = FIGHT_FULL / 2,
                 .vigour_percent = eased(&bite, vigour, rules->easy.speed_percent),
                 .goal = FIGHT_FULL / 2,
                 .rest_steps = steps_in(rules->grace_ms)},
    };
}

bool fight_fish_in_zone(const struct fight *fight)
{
    const int32_t above = fight->fish.height - fight->zone.bottom;
    return above >= 0 && above <= fight->zone.height;
}

static void give_stroke(struct fight *fight, const struct tackle_rule *tackle)
{
    const int32_t top_speed = per_step(tackle->lift_permille) * 100 / tackle->drag_percent;
    fight->zone.speed =
        min32(max32(fight->zone.speed, 0) + per_step(tackle->tap_permille), top_speed);
    fight->zone.last_stroke = fight->steps;
}

/* A held key that only auto-repeats arrives as a stream of taps, and is read as held. */
static void take_tap(struct fight *fight, const struct tackle_rule *tackle)
{
    const int32_t repeat_steps = steps_in(tackle->repeat_ms);
    if (fight->steps - fight->zone.last_tap <= repeat_steps)
        fight->zone.held_until = fight->steps + repeat_steps;
    else
        give_stroke(fight, tackle);
    fight->zone.last_tap = fight->steps;
}

static void move_zone(struct fight *fight, const struct tackle_rule *tackle, enum lift lift)
{
    if (lift == LIFT_TAP)
        take_tap(fight, tackle);
    const bool held = lift == LIFT_HOLD || fight->steps < fight->zone.held_until;
    const int32_t stroke_steps = steps_in(tackle->stroke_ms);
    if (held && stroke_steps > 0 && fight->steps - fight->zone.last_stroke >= stroke_steps)
        give_stroke(fight, tackle);
    const bool steady = held && stroke_steps == 0;
    int32_t speed = fight->zone.speed;
    const int32_t pull = per_step(steady ? tackle->lift_permille : -tackle->gravity_permille);
    speed += (pull - speed * tackle->drag_percent / 100) / FIGHT_STEPS_PER_SECOND;

    const int32_t wanted = fight->zone.bottom + speed;
    fight->zone.bottom = clamp32(wanted, 0, FIGHT_FULL - fight->zone.height);
    fight->zone.speed =
        fight->zone.bottom == wanted ? speed : -speed * tackle->bounce_percent / 100;
}

/* From the top or bottom third it always makes for the middle, so that a zone left lying at
 * either end does not catch it. */
static int32_t choose_direction(struct dice *dice, int32_t height)
{
    return dice_between(dice, FIGHT_FULL / 3, 2 * FIGHT_FULL / 3) > height ? 1 : -1;
}

static void choose_move(struct fight *fight, const struct fishing_rules *rules)
{
    const struct fish_rule *rule = &rules->fish[fight->bite.rarity];
    struct dice dice = dice_for(fight->bite.seed, DICE_FIGHT_MOVE, 0, fight->fish.moves++);
    const int32_t direction = choose_direction(&dice, fight->fish.height);
    const int32_t reach = dice_between(&dice, rule->reach_permille / 3, rule->reach_permille);
    const int32_t speed = dice_percent(&dice, rule->dart_percent)
                              ? 2 * rule->speed_permille
                              : dice_between(&dice, rule->speed_permille / 2, rule->speed_permille);
    fight->fish.goal = clamp32(fight->fish.height + direction * reach * PERMILLE, FISH_MARGIN,
                               FIGHT_FULL - FISH_MARGIN);
    fight->fish.top_speed = per_step(speed) * fight->fish.vigour_percent / 100;
    const int32_t rest_ms = dice_between(&dice, 0, 2 * rule->rest_ms);
    fight->fish.rest_steps = steps_in(rest_ms * 100 / fight->fish.vigour_percent);
}

static void move_fish(struct fight *fight, const struct fishing_rules *rules)
{
    const bool arrived = abs32(fight->fish.goal - fight->fish.height) < FISH_ARRIVED;
    if (arrived && fight->fish.rest_steps-- <= 0)
        choose_move(fight, rules);
    const int32_t wanted = clamp32((fight->fish.goal - fight->fish.height) / BRAKING_STEPS,
                                   -fight->fish.top_speed, fight->fish.top_speed);
    fight->fish.speed += (wanted - fight->fish.speed) / TURNING_STEPS;
    fight->fish.height = clamp32(fight->fish.height + fight->fish.speed, 0, FIGHT_FULL);
}

static void reel(struct fight *fight, const struct fishing_rules *rules)
{
    const struct fish_rule *rule = &rules->fish[fight->bite.rarity];
    const bool in_zone = fight_fish_in_zone(fight);
    fight->steps_in_zone += in_zone;
    if (fight->steps < steps_in(rules->grace_ms))
        return;
    const int32_t gain = FIGHT_FULL / steps_in(rule->fill_ms);
    const int32_t first_loss =
        eased(&fight->bite, FIGHT_FULL / steps_in(rule->drain_ms), rules->easy.drain_percent);
    const int32_t loss = first_loss + first_loss * fight->steps / steps_in(rules->tiring_ms);
    fight->progress = clamp32(fight->progress + (in_zone ? gain : -loss), 0, FIGHT_FULL);
}

void fight_step(struct fight *fight, enum lift lift)
{
    if (fight->result != FIGHT_ON)
        return;
    const struct fishing_rules *rules = fishing_rules(fight->bite.version);
    move_zone(fight, &rules->tackle, lift);
    move_fish(fight, rules);
    reel(fight, rules);
    fight->steps++;
    if (lift == LIFT_CUT)
        fight->result = FIGHT_CUT;
    else if (fight->progress == FIGHT_FULL)
        fight->result = FIGHT_CAUGHT;
    else if (fight->progress == 0 || fight->steps == FIGHT_STEPS_MAX)
        fight->result = FIGHT_ESCAPED;
}

struct fight fight_replay(struct bite bite, const struct tape *tape)
{
    struct fight fight = fight_start(bite);
    while (fight.result == FIGHT_ON)
        fight_step(&fight, (enum lift)tape->lifts[fight.steps]);
    return fight;
}
