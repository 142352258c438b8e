/* Each habit: where the companion goes for it, and what comes of it. */
#include "companion/habits.h"

#include "eras/progress.h"
#include "nature/growth.h"
#include "politics/dealings.h"

static const struct {
    int32_t logs, pies, hastening_ticks, learning_ticks; /* for each size that it has reached */
    int32_t cheering_percent;                            /* of games, that add to loyalty */
    int32_t near_spots;
} deeds = {.logs = 2,
           .pies = 2,
           .hastening_ticks = 120,
           .learning_ticks = 15,
           .cheering_percent = 10,
           .near_spots = 24};

/* A larger companion does more. */
static int32_t strength(const struct turn *turn)
{
    return 1 + (int32_t)turn->district->companion.size;
}

static int32_t target(const struct turn *turn)
{
    return turn->district->companion.target;
}

static bool aim_at(struct turn *turn, int32_t index, struct point at, struct point *near)
{
    turn->district->companion.target = index;
    *near = at;
    return true;
}

static bool find_green(struct turn *turn, struct point *near)
{
    const int32_t spots = min32(turn->plan->spot_count, deeds.near_spots);
    *near = spots > 0 ? turn->plan->spots[roll(turn, 0, spots - 1)].at : plan_square(turn->plan);
    return true;
}

static bool find_square(struct turn *turn, struct point *near)
{
    *near = point_offset(plan_square(turn->plan), 0, 1);
    return turn->town->status == TOWN_LIVING;
}

static bool find_doorstep(struct turn *turn, struct point *near)
{
    if (!plot_set_any(turn->census->homes))
        return false;
    *near = door_of(turn, roll_plot(turn, turn->census->homes));
    return true;
}

static bool find_road(struct turn *turn, struct point *near)
{
    return find_doorstep(turn, near) && land_has_footing(turn->land, turn->district->index, *near);
}

/* It leaves a hungry town's food alone. */
static bool find_pie(struct turn *turn, struct point *near)
{
    return stores_food_plenty(turn) != PLENTY_SCARCE && find_doorstep(turn, near);
}

static bool find_logs(struct turn *turn, struct point *near)
{
    return turn->town->status == TOWN_LIVING && forest_choose_tree(turn, near) != NO_SLOT;
}

static bool find_lookout(struct turn *turn, struct point *near)
{
    *near = government_of(turn)->alarm_at;
    return turn->town->status == TOWN_LIVING &&
           (raid_is_expected(turn->district, turn->now) || find_green(turn, near));
}

static bool find_herd(struct turn *turn, struct point *near)
{
    const enum building_kind pen = chance(turn, 50) ? BUILDING_SHEEPFOLD : BUILDING_BYRE;
    const int32_t plot = turn->census->standing[pen];
    return plot != NO_SLOT &&
           aim_at(turn, (int32_t)building_rules[pen].herd, door_of(turn, plot), near);
}

static bool find_crop(struct turn *turn, struct point *near)
{
    uint64_t growing = 0;
    for (int32_t index = 0; index < turn->plan->field_count; index++)
        growing |= field_is_growing(&turn->district->fields[index], turn->now) ? set_of(index) : 0;
    if (!growing)
        return false;
    const int32_t index = dice_member(&turn->dice, growing);
    return aim_at(turn, index, below_middle(turn->plan->fields[index]), near);
}

static bool find_fire(struct turn *turn, struct point *near)
{
    if (!plot_set_any(turn->census->burning))
        return false;
    const int32_t plot = plot_set_first(turn->census->burning);
    return aim_at(turn, plot, point_offset(door_of(turn, plot), 0, 1), near);
}

static bool find_patient(struct turn *turn, struct point *near)
{
    const villager_set ill = turn->census->with_purpose[PURPOSE_ILL];
    return ill &&
           aim_at(turn, set_first(ill), turn->district->villagers[set_first(ill)].walk.to, near);
}

static bool find_tree(struct turn *turn, struct point *near)
{
    const int32_t slot = forest_choose_tree(turn, near);
    return slot != NO_SLOT && aim_at(turn, slot, *near, near);
}

static bool find_gap(struct turn *turn, struct point *near)
{
    const int32_t slot = forest_choose_gap(turn);
    return slot != NO_SLOT && aim_at(turn, slot, turn->plan->spots[slot].at, near);
}

static void cheer(struct turn *turn)
{
    if (chance(turn, deeds.cheering_percent))
        loyalty_shift(turn, 1);
}

static void stack_logs(struct turn *turn)
{
    stores_add(turn, GOOD_WOOD, deeds.logs * strength(turn));
}

/* It brings a stray home, and the rest are ready to be shorn or milked. */
static void round_up(struct turn *turn)
{
    if (target(turn) >= HERD_END || turn->district->herds[target(turn)].head == 0)
        return;
    struct herd *herd = &turn->district->herds[target(turn)];
    const struct herd_rule *rule = &herd_rules[target(turn)];
    herd->head = min32(herd->head + 1, rule->most_head);
    herd->tended = max64(0, herd->tended - rule->rest_ticks);
    stores_review(turn);
}

static void water(struct turn *turn)
{
    if (target(turn) < turn->plan->field_count)
        field_hasten(turn, target(turn), deeds.hastening_ticks * strength(turn));
}

static void douse(struct turn *turn)
{
    if (target(turn) < PLOT_MAX && plot_set_has(turn->census->burning, target(turn)))
        fire_quench(turn, target(turn), CAUSE_NONE);
}

static void eat_pies(struct turn *turn)
{
    stores_add(turn, GOOD_FOOD, -deeds.pies * strength(turn));
}

/* For a habit that has its effect while it lasts: see companion_blocks_road and
 * companion_stands_guard. A NULL effect would keep it out of the chronicle. */
static void do_nothing(struct turn *turn)
{
    (void)turn;
}

static void heal(struct turn *turn)
{
    if (target(turn) < TOWN_VILLAGERS_MAX)
        turn->district->villagers[target(turn)].ill_until = 0;
}

static void topple(struct turn *turn)
{
    if (target(turn) < turn->plan->spot_count && census_is_growing(turn->census, target(turn)))
        forest_fell(turn, target(turn), TREE_STUMP);
}

static void bury_acorn(struct turn *turn)
{
    if (target(turn) < turn->plan->spot_count)
        forest_sow(turn, target(turn));
}

static void set_thinking(struct turn *turn)
{
    learning_add(turn, (tick_t)deeds.learning_ticks * strength(turn));
}

enum { FOOD = 1 << NEED_FOOD, SLEEP = 1 << NEED_SLEEP, COMPANY = 1 << NEED_COMPANY };

/* clang-format off */
const struct habit_rule habit_rules[HABIT_COUNT] = {
    [HABIT_WANDERING]  = {.find = find_green, .odds = 6, .ticks = {60, 120},
                          .day_percent = 100, .night_percent = 50},
    [HABIT_GRAZING]    = {.find = find_green, .odds = 14, .meets = FOOD, .ticks = {100, 160},
                          .day_percent = 100, .night_percent = 30},
    [HABIT_SLEEPING]   = {.find = find_green, .odds = 30, .meets = SLEEP, .ticks = {300, 450},
                          .day_percent = 10, .night_percent = 300},
    [HABIT_PLAYING]    = {.find = find_square, .effect = cheer, .odds = 16, .meets = COMPANY,
                          .ticks = {100, 160}, .day_percent = 100, .night_percent = 10,
                          .regard = 2, .draws = PURPOSE_PETTING},
    [HABIT_HAULING]    = {.find = find_logs, .effect = stack_logs, .odds = 16, .ticks = {30, 50},
                          .day_percent = 100, .night_percent = 10, .brings = true, .regard = 2},
    [HABIT_HERDING]    = {.find = find_herd, .effect = round_up, .odds = 16, .ticks = {100, 160},
                          .day_percent = 100, .night_percent = 10, .regard = 2},
    [HABIT_WATERING]   = {.find = find_crop, .effect = water, .odds = 16, .ticks = {80, 120},
                          .day_percent = 100, .night_percent = 10, .regard = 2},
    [HABIT_DOUSING]    = {.find = find_fire, .effect = douse, .answering_percent = 60,
                          .ticks = {20, 30}, .regard = 20},
    [HABIT_GUARDING]   = {.find = find_lookout, .effect = do_nothing, .odds = 8,
                          .answering_percent = 20, .ticks = {120, 200},
                          .day_percent = 60, .night_percent = 150, .regard = 1},
    [HABIT_STEALING]   = {.find = find_pie, .effect = eat_pies, .odds = 14, .meets = FOOD,
                          .ticks = {70, 100}, .day_percent = 100, .night_percent = 30,
                          .regard = -7, .draws = PURPOSE_SHOOING},
    [HABIT_SPRAWLING]  = {.find = find_road, .effect = do_nothing, .odds = 12, .meets = SLEEP,
                          .ticks = {200, 320}, .day_percent = 100, .night_percent = 60,
                          .regard = -5, .draws = PURPOSE_HELD_UP},
    [HABIT_NURSING]    = {.find = find_patient, .effect = heal, .ticks = {60, 100},
                          .day_percent = 300, .night_percent = 300, .regard = 5},
    [HABIT_STAMPING]   = {.find = find_tree, .effect = topple, .ticks = {40, 60},
                          .day_percent = 60, .night_percent = 10, .regard = -4,
                          .draws = PURPOSE_SHOOING},
    [HABIT_PLANTING]   = {.find = find_gap, .effect = bury_acorn, .ticks = {80, 120},
                          .day_percent = 60, .night_percent = 10, .regard = 1},
    [HABIT_STARGAZING] = {.find = find_square, .effect = set_thinking, .ticks = {150, 250},
                          .night_percent = 150, .regard = 1, .draws = PURPOSE_PETTING},
};
/* clang-format on */
