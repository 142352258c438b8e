/* The companion's cycle: it chooses a habit, goes there, does it, and looks up at the player. */
#include "companion/habits.h"
#include "politics/dealings.h"

#include "thorp/sim/query.h"

const tick_t companion_size_ticks[SIZE_COUNT] = {[SIZE_YOUNG] = 2 * TICKS_PER_DAY,
                                                 [SIZE_GROWN] = TICKS_PER_WEEK,
                                                 [SIZE_GREAT] = 3 * TICKS_PER_WEEK};

static const struct need_rule {
    int32_t ticks; /* from being met to being at its worst */
    enum companion_mood mood;
} need_rules[NEED_COUNT] = {
    [NEED_FOOD] = {.ticks = 1800, .mood = MOOD_HUNGRY},
    [NEED_SLEEP] = {.ticks = 2200, .mood = MOOD_SLEEPY},
    [NEED_COMPANY] = {.ticks = 2600, .mood = MOOD_LONELY},
};

static const struct {
    int32_t looking_ticks, feeling_ticks;
    int32_t pressing_percent; /* of a need, from which it sets the mood */
    int32_t even_percent;     /* of a need, at which a habit that meets it has its usual odds */
    int32_t news_percent;     /* of deeds */
    int32_t spread_columns, arrival_columns;
    int32_t fans, fan_columns, ring_columns;
    struct range fan_ticks;
} behaviour = {
    .looking_ticks = 40,
    .feeling_ticks = 40,
    .pressing_percent = 75,
    .even_percent = 40,
    .news_percent = 15,
    .spread_columns = 2,
    .arrival_columns = 24,
    .fans = 3,
    .fan_columns = 36,
    .ring_columns = 10,
    .fan_ticks = {30, 60},
};

const struct district *world_companion_home(const struct world *world)
{
    for (int32_t i = 0; i < world->land->district_count; i++) {
        if (world->districts[i].companion.id != ID_NONE)
            return &world->districts[i];
    }
    return NULL;
}

const struct companion *world_companion(const struct world *world)
{
    const struct district *home = world_companion_home(world);
    return home ? &home->companion : NULL;
}

struct point companion_position(const struct world *world, const struct companion *companion)
{
    return walk_position(world->land, &companion->walk, world->tick);
}

int32_t companion_need_percent(const struct companion *companion, enum companion_need need,
                               tick_t now)
{
    return (int32_t)min64(100, (now - companion->met[need]) * 100 / need_rules[need].ticks);
}

enum companion_mood companion_mood(const struct companion *companion, tick_t now)
{
    if (now < companion->feeling_until)
        return companion->feeling;
    for (enum companion_need need = 0; need < NEED_COUNT; need++) {
        if (companion_need_percent(companion, need, now) >= behaviour.pressing_percent)
            return need_rules[need].mood;
    }
    return MOOD_CONTENT;
}

static void walk_near(struct turn *turn, enum habit_step step, struct point near)
{
    struct companion *companion = &turn->district->companion;
    const struct point here = walk_position(turn->land, &companion->walk, turn->now);
    const struct point to = companion->habit == HABIT_SPRAWLING
                                ? near
                                : free_stand(turn, near, behaviour.spread_columns);
    companion->walk = walk_plan(turn->land, here, to, turn->now);
    companion->step = step;
    timer_set(turn, TIMER_COMPANION, max64(companion->walk.end, turn->now + 1));
}

static void stay(struct turn *turn, enum habit_step step, int32_t ticks)
{
    turn->district->companion.step = step;
    timer_set(turn, TIMER_COMPANION, turn->now + ticks);
}

void companion_feel(struct turn *turn, enum companion_mood feeling)
{
    turn->district->companion.feeling = feeling;
    turn->district->companion.feeling_until = turn->now + behaviour.feeling_ticks;
}

void companion_stop(struct turn *turn, enum companion_mood feeling)
{
    struct walk *walk = &turn->district->companion.walk;
    const struct point here = walk_position(turn->land, walk, turn->now);
    *walk = (struct walk){here, here, turn->now, turn->now};
    companion_feel(turn, feeling);
    stay(turn, STEP_LOOKING_UP, behaviour.looking_ticks);
}

static bool take_up(struct turn *turn, enum habit habit)
{
    struct point near;
    if (!habit_rules[habit].find(turn, &near))
        return false;
    turn->district->companion.habit = habit;
    walk_near(turn, STEP_GOING, near);
    return true;
}

/* Training adds to a habit's odds, or takes them down to nothing. */
static int32_t trained(int32_t odds, int32_t leaning)
{
    return leaning >= 0 ? odds + leaning : odds * max32(0, LEANING_FIRM + leaning) / LEANING_FIRM;
}

bool companion_answers(struct turn *turn, enum habit habit)
{
    const struct companion *companion = &turn->district->companion;
    return companion->id != ID_NONE &&
           chance(turn,
                  trained(habit_rules[habit].answering_percent, companion->leanings[habit])) &&
           take_up(turn, habit);
}

bool companion_stands_guard(const struct district *district)
{
    const struct companion *companion = &district->companion;
    return companion->habit == HABIT_GUARDING && companion->step == STEP_DOING &&
           point_distance(companion->walk.to, district->politics.government.alarm_at) <=
               behaviour.fan_columns;
}

static void choose(struct turn *turn)
{
    const struct companion *companion = &turn->district->companion;
    const bool night = calendar_light(turn->now) == LIGHT_NIGHT;
    int32_t needs[NEED_COUNT];
    for (enum companion_need need = 0; need < NEED_COUNT; need++)
        needs[need] = companion_need_percent(companion, need, turn->now);
    int32_t odds[HABIT_COUNT];
    for (enum habit habit = 0; habit < HABIT_COUNT; habit++) {
        const struct habit_rule *rule = &habit_rules[habit];
        odds[habit] = trained(rule->odds, companion->leanings[habit]) *
                      (night ? rule->night_percent : rule->day_percent);
        if (rule->meets)
            odds[habit] = odds[habit] * needs[set_first(rule->meets)] / behaviour.even_percent;
    }
    odds[HABIT_WANDERING]++; /* it can always wander */
    for (;;) {
        const enum habit habit = (enum habit)dice_weighted(&turn->dice, odds, HABIT_COUNT);
        if (take_up(turn, habit))
            return;
        odds[habit] = 0;
    }
}

/* A few of those who are at leisure near by come over. Returns how many. */
static int32_t draw_people(struct turn *turn, enum purpose purpose)
{
    const struct point at = turn->district->companion.walk.to;
    int32_t drawn = 0;
    for (villager_set free =
             villagers_at_leisure(turn->census) & ~turn->census->in_state[STATE_IN_HOUSE];
         free && drawn < behaviour.fans;) {
        struct villager *villager = &turn->district->villagers[set_take(&free)];
        if (point_distance(villager->walk.to, at) > behaviour.fan_columns)
            continue;
        const struct point stand = free_stand(turn, point_offset(at, 0, 1), behaviour.ring_columns);
        villager_go(turn, villager,
                    (struct errand){.state = STATE_SOCIALIZING,
                                    .purpose = purpose,
                                    .target = NO_SLOT,
                                    .to = stand,
                                    .linger_ticks = roll_in(turn, behaviour.fan_ticks)});
        drawn++;
    }
    return drawn;
}

/* A town that is cross with it makes no fuss of it, and one that is fond of it brings food. */
static void begin_doing(struct turn *turn)
{
    struct companion *companion = &turn->district->companion;
    const struct habit_rule *rule = &habit_rules[companion->habit];
    const tick_t raid_wait =
        companion->habit == HABIT_GUARDING ? max64(0, government_of(turn)->alarm - turn->now) : 0;
    stay(turn, STEP_DOING, (int32_t)raid_wait + roll_in(turn, rule->ticks));
    if (rule->draws == PURPOSE_NONE ||
        (rule->draws == PURPOSE_PETTING && companion->regard <= -REGARD_FIRM))
        return;
    if (draw_people(turn, rule->draws) > 0 && rule->draws == PURPOSE_PETTING &&
        companion->regard >= REGARD_FIRM)
        companion->met[NEED_FOOD] = turn->now;
}

/* Keeps a record of a deed, with the number of times that it has done so. */
static void remember_deed(struct turn *turn, enum habit habit, enum weight weight)
{
    const struct companion *companion = &turn->district->companion;
    remember(turn,
             (struct record){.kind = RECORD_COMPANION_DEED,
                             .other = companion->name,
                             .weight = weight,
                             .who = villager_witness(turn),
                             .detail = (int32_t)habit,
                             .count = (int32_t)min64(companion->deeds[habit], RECORD_COUNT_MAX),
                             .at = companion->walk.to});
}

static void see_through(struct turn *turn)
{
    struct companion *companion = &turn->district->companion;
    const struct habit_rule *rule = &habit_rules[companion->habit];
    const bool is_first = ++companion->deeds[companion->habit] == 1;
    for (uint64_t needs = rule->meets; needs;)
        companion->met[set_take(&needs)] = turn->now;
    companion->regard = clamp32(companion->regard + rule->regard, -REGARD_MAX, REGARD_MAX);
    stay(turn, STEP_LOOKING_UP, behaviour.looking_ticks);
    if (!rule->effect || turn->town->status != TOWN_LIVING)
        return;
    rule->effect(turn);
    if (companion->habit == HABIT_DOUSING)
        remember_deed(turn, HABIT_DOUSING, WEIGHT_NOTABLE);
    else if (is_first || chance(turn, behaviour.news_percent))
        remember_deed(turn, companion->habit, WEIGHT_NEWS);
}

static void grow(struct turn *turn)
{
    struct companion *companion = &turn->district->companion;
    if (companion->size == SIZE_GREAT ||
        turn->now - companion->came < companion_size_ticks[companion->size + 1])
        return;
    companion->size++;
    remember(turn, (struct record){.kind = RECORD_COMPANION_GREW,
                                   .other = companion->name,
                                   .who = villager_witness(turn),
                                   .detail = (int32_t)companion->size,
                                   .players = true,
                                   .at = companion->walk.to});
}

void companion_wake(struct turn *turn)
{
    const struct companion *companion = &turn->district->companion;
    if (companion->step == STEP_GOING) {
        begin_doing(turn);
    } else if (companion->step == STEP_DOING && habit_rules[companion->habit].brings) {
        walk_near(turn, STEP_BRINGING, plan_square(turn->plan));
    } else if (companion->step != STEP_LOOKING_UP) {
        see_through(turn);
    } else {
        grow(turn);
        if (!plot_set_any(turn->census->burning) || !companion_answers(turn, HABIT_DOUSING))
            choose(turn);
    }
}

void companion_arrive(struct world *world)
{
    const struct district *home = &world->districts[world->land->first_district];
    if (home->town.status != TOWN_LIVING)
        home = world_largest_town(world);
    if (home->town.status != TOWN_LIVING)
        return;
    struct turn turn = turn_begin(world, home->index, DICE_COMPANION);
    struct companion *companion = &turn.district->companion;
    const struct point square = plan_square(turn.plan);
    const int32_t side = dice_sign(&turn.dice);
    const struct point edge =
        free_stand(&turn, point_offset(square, side * behaviour.arrival_columns, 0), 0);
    *companion = (struct companion){
        .id = COMPANION_ID,
        .name = {.seed = (uint32_t)roll(&turn, 1, INT32_MAX - 1), .id = COMPANION_ID},
        .came = turn.now,
        .habit = HABIT_PLAYING,
        .walk = {edge, edge, turn.now, turn.now}};
    for (enum companion_need need = 0; need < NEED_COUNT; need++)
        companion->met[need] = turn.now - need_rules[need].ticks * behaviour.even_percent / 100;
    walk_near(&turn, STEP_GOING, square);
    remember(&turn, (struct record){.kind = RECORD_COMPANION_CAME,
                                    .other = companion->name,
                                    .who = villager_witness(&turn),
                                    .players = true});
}
