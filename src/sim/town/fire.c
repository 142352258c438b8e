/* Fire: it grows, leaps to the next roof, and is fought with buckets. Nobody dies in it. */
#include "companion/habits.h"
#include "people/people.h"
#include "town/affairs.h"

static const struct {
    int32_t step_ticks;
    int32_t unseen_ticks;               /* before the alarm, with no lookout */
    int32_t ruin_ticks;                 /* that a building lasts in flames */
    int32_t first_flames, rain_buckets; /* the rain throws these at each step */
    int32_t leap_columns, leap_percent; /* at each step, times the severity */
    int32_t catching_percent;           /* of each roof in reach of a leap */
    int32_t hands;                      /* for each burning building */
    struct range bucket_ticks;
    int32_t danger_columns, crowd_columns;
    struct range refuge_ticks;
    int32_t memorable_loss;
} fire = {
    .step_ticks = 25,
    .unseen_ticks = 75,
    .ruin_ticks = 300,
    .first_flames = 8,
    .rain_buckets = 1,
    .leap_columns = 16,
    .leap_percent = 5,
    .catching_percent = 50,
    .hands = 4,
    .bucket_ticks = {36, 44},
    .danger_columns = 14,
    .crowd_columns = 5,
    .refuge_ticks = {50, 90},
    .memorable_loss = 4,
};

static int32_t severity(const struct turn *turn)
{
    return turn->town->fortune == FORTUNE_FIRE ? turn->town->severity : 1;
}

static bool has_lookout(const struct turn *turn)
{
    return turn->census->effects[EFFECT_LOOKOUTS] > 0;
}

static void flee(struct turn *turn, struct villager *villager, struct point blaze)
{
    const struct point square = plan_square(turn->plan);
    const bool square_is_safe = point_distance(square, blaze) > 2 * fire.danger_columns;
    const struct point refuge =
        free_stand(turn, square_is_safe ? square : door_of(turn, PLOT_JETTY), fire.crowd_columns);
    villager_go(turn, villager,
                (struct errand){.state = STATE_RESTING,
                                .purpose = PURPOSE_FLEEING,
                                .target = NO_SLOT,
                                .to = refuge,
                                .linger_ticks = roll_in(turn, fire.refuge_ticks)});
}

/* Those inside get out, and those with nothing to do nearby get clear. */
static void scatter(struct turn *turn, int32_t plot)
{
    const struct point door = door_of(turn, plot);
    villager_set idle = turn->census->in_state[STATE_IN_HOUSE] | villagers_at_leisure(turn->census);
    while (idle) {
        struct villager *villager = &turn->district->villagers[set_take(&idle)];
        if (point_distance(villager_here(turn, villager), door) <= fire.danger_columns)
            flee(turn, villager, door);
    }
}

bool fire_join_fight(struct turn *turn, struct villager *villager)
{
    const villager_set fighting = turn->census->with_purpose[PURPOSE_FIGHTING_FIRE];
    for (struct plot_set burning = turn->census->burning;
         plot_set_any(burning) && turn->town->blaze.alarmed;) {
        const int32_t plot = plot_set_take(&burning);
        if (villagers_bound_for(turn, fighting, plot) < fire.hands) {
            const struct point stand = free_stand(turn, door_of(turn, plot), fire.crowd_columns);
            villager_go(turn, villager,
                        (struct errand){.state = STATE_MOVING_TO_BUILD,
                                        .purpose = PURPOSE_FIGHTING_FIRE,
                                        .target = plot,
                                        .to = stand});
            return true;
        }
    }
    return false;
}

static void call_firefighters(struct turn *turn)
{
    const villager_set *with = turn->census->with_purpose;
    villager_set able =
        villagers_grown(turn) & ~(with[PURPOSE_FIGHTING_FIRE] | with[PURPOSE_ILL] |
                                  with[PURPOSE_FLEEING] | turn->census->in_state[STATE_HAULING]);
    while (able && fire_join_fight(turn, &turn->district->villagers[set_first(able)]))
        set_take(&able);
}

static void notice(struct turn *turn)
{
    struct blaze *blaze = &turn->town->blaze;
    if (blaze->alarmed)
        return;
    const int32_t plot = plot_set_first(turn->census->burning);
    blaze->alarmed = true;
    remember(turn, (struct record){.kind = RECORD_FIRE,
                                   .who = villager_witness(turn),
                                   .cause = blaze->cause,
                                   .detail = (int32_t)turn->district->buildings[plot].kind,
                                   .count = has_lookout(turn),
                                   .at = door_of(turn, plot)});
}

static void raise_alarm(struct turn *turn)
{
    const bool is_seen =
        has_lookout(turn) || turn->now - turn->town->blaze.began >= fire.unseen_ticks;
    if (is_seen && !turn->town->blaze.alarmed) {
        notice(turn);
        companion_answers(turn, HABIT_DOUSING);
    }
    call_firefighters(turn);
}

bool fire_ignite(struct turn *turn, int32_t plot, enum cause cause)
{
    struct building *building = &turn->district->buildings[plot];
    if (building->status != STATUS_STANDING || !building_rules[building->kind].burns)
        return false;
    if (!plot_set_any(turn->census->burning)) {
        turn->town->blaze = (struct blaze){.began = turn->now, .cause = cause};
        timer_set(turn, TIMER_FIRE, turn->now + fire.step_ticks);
        if (turn->town->fortune == FORTUNE_NONE)
            fortune_begin(turn, FORTUNE_FIRE, 1);
    }
    building->flames = fire.first_flames * severity(turn);
    building_set_status(turn, plot, STATUS_BURNING);
    scatter(turn, plot);
    raise_alarm(turn);
    return true;
}

/* One building stops burning, saved or lost; `who` and `cause` are what saved it. */
static void go_out(struct turn *turn, int32_t plot, bool lost, struct name who, enum cause cause)
{
    struct building *building = &turn->district->buildings[plot];
    struct town *town = turn->town;
    notice(turn); /* so that no record tells of the end of a fire that never began */
    building->flames = 0;
    building->burnt = lost;
    town->blaze.lost = min32(town->blaze.lost + lost, PLOT_MAX);
    building_set_status(turn, plot, lost ? STATUS_RUINED : STATUS_STANDING);
    if (plot_set_any(turn->census->burning))
        return;
    remember(turn, (struct record){.kind = RECORD_FIRE_ENDED,
                                   .weight = town->blaze.lost >= fire.memorable_loss
                                                 ? WEIGHT_TURNING_POINT
                                                 : WEIGHT_NOTABLE,
                                   .who = who,
                                   .count = town->blaze.lost,
                                   .cause = cause,
                                   .at = door_of(turn, plot)});
    if (town->fortune == FORTUNE_FIRE) {
        town->severity = clamp32(town->blaze.lost, 1, SEVERITIES);
        fortune_end(turn, cause);
    }
}

static void leap(struct turn *turn, int32_t from)
{
    for (int32_t plot = PLOT_FIRST_FREE; plot < turn->plan->plot_count; plot++) {
        if (point_distance(door_of(turn, plot), door_of(turn, from)) <= fire.leap_columns &&
            chance(turn, fire.catching_percent) && fire_ignite(turn, plot, CAUSE_FIRE))
            return;
    }
}

void fire_burn(struct turn *turn)
{
    /* A long fire dies down by itself, so none takes a whole town. */
    const bool raging = turn->now - turn->town->blaze.began < 2 * (tick_t)fire.ruin_ticks;
    const bool wet = weather_is_wet(turn->district->weather);
    for (struct plot_set burning = turn->census->burning; plot_set_any(burning);) {
        const int32_t plot = plot_set_take(&burning);
        struct building *building = &turn->district->buildings[plot];
        building->flames -= wet ? fire.rain_buckets : 0;
        if (building->flames <= 0)
            go_out(turn, plot, false, (struct name){0}, CAUSE_RAIN);
        else if (turn->now - building->changed >= fire.ruin_ticks)
            go_out(turn, plot, true, (struct name){0}, CAUSE_NONE);
        else if (raging && !wet && chance(turn, fire.leap_percent * severity(turn)))
            leap(turn, plot);
    }
    if (plot_set_any(turn->census->burning)) {
        raise_alarm(turn);
        timer_set(turn, TIMER_FIRE, turn->now + fire.step_ticks);
    }
}

void fire_quench(struct turn *turn, int32_t plot, enum cause cause)
{
    go_out(turn, plot, false, (struct name){0}, cause);
}

void fire_quench_all(struct turn *turn, enum cause cause)
{
    while (plot_set_any(turn->census->burning))
        fire_quench(turn, plot_set_first(turn->census->burning), cause);
}

void fire_face(struct turn *turn, struct villager *villager)
{
    if (plot_set_has(turn->census->burning, villager->target))
        villager_stay(turn, villager, STATE_BUILDING,
                      roll_in(turn, fire.bucket_ticks) -
                          turn->census->effects[EFFECT_BUCKET_TICKS]);
    else
        villager_finish(turn, villager);
}

void fire_douse(struct turn *turn, const struct villager *villager)
{
    if (plot_set_has(turn->census->burning, villager->target) &&
        --turn->district->buildings[villager->target].flames <= 0)
        go_out(turn, villager->target, false, villager->name, CAUSE_NONE);
}
