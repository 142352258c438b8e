/* The automaton. A state lasts until the villager's `wake`, and its row says what follows. */
#include "people/people.h"

/* What a villager's `target` is an index into. */
enum target {
    TARGET_NOTHING,
    TARGET_TREE,
    TARGET_FIELD,
    TARGET_SHORE,
    TARGET_PLOT,
    TARGET_LANDMARK,
    TARGET_DISTRICT,
    TARGET_COUNT
};

struct state_rule {
    wake_fn *on_wake;
    enum target target;
    bool may_lack_target; /* it can be NO_SLOT */
    bool is_task;         /* finishing it counts as a task done */
};

/* clang-format off */
static const struct state_rule states[STATE_COUNT] = {
    [STATE_IDLE] = {.on_wake = villager_decide},

    [STATE_MOVING_TO_TREE] = {.on_wake = start_chopping, .target = TARGET_TREE},
    [STATE_CHOPPING]       = {.on_wake = fell_and_haul,  .target = TARGET_TREE, .is_task = true},
    [STATE_HAULING]        = {.on_wake = put_load_away,  .target = TARGET_PLOT, .is_task = true},

    [STATE_MOVING_TO_FIELD] = {.on_wake = start_field_work, .target = TARGET_FIELD},
    [STATE_FARMING]         = {.on_wake = finish_sowing, .target = TARGET_FIELD, .is_task = true},
    [STATE_HARVESTING]      = {.on_wake = reap_and_haul, .target = TARGET_FIELD, .is_task = true},

    [STATE_MOVING_TO_SHORE] = {.on_wake = start_fishing, .target = TARGET_SHORE},
    [STATE_FISHING]         = {.on_wake = land_and_haul, .target = TARGET_SHORE, .is_task = true},

    [STATE_MOVING_TO_BUILD] = {.on_wake = start_building,  .target = TARGET_PLOT},
    [STATE_BUILDING]        = {.on_wake = finish_building, .target = TARGET_PLOT, .is_task = true},

    [STATE_MOVING_TO_HOUSE]  = {.on_wake = reach_house,    .target = TARGET_PLOT},
    [STATE_WAITING_AT_HOUSE] = {.on_wake = enter_together, .target = TARGET_PLOT},
    [STATE_IN_HOUSE]         = {.on_wake = leave_house,    .target = TARGET_PLOT, .is_task = true},

    [STATE_SOCIALIZING] = {.on_wake = villager_finish, .target = TARGET_PLOT,
                           .may_lack_target = true, .is_task = true},
    [STATE_RESTING]     = {.on_wake = finish_resting, .is_task = true},
    [STATE_EXPLORING]   = {.on_wake = finish_exploring, .target = TARGET_LANDMARK,
                           .may_lack_target = true, .is_task = true},
    [STATE_TRAVELLING]  = {.on_wake = finish_travelling, .target = TARGET_DISTRICT,
                           .is_task = true},
};
/* clang-format on */

void villager_wake(struct turn *turn, struct villager *villager)
{
    const struct state_rule *rule = &states[villager->state];
    turn->district->tally.tasks += rule->is_task;
    rule->on_wake(turn, villager);
}

bool villager_target_fits(const struct land *land, const struct plan *plan,
                          const struct villager *villager)
{
    const int32_t counts[TARGET_COUNT] = {
        [TARGET_TREE] = plan->spot_count,         [TARGET_FIELD] = plan->field_count,
        [TARGET_SHORE] = plan->shore_count,       [TARGET_PLOT] = plan->plot_count,
        [TARGET_LANDMARK] = plan->landmark_count, [TARGET_DISTRICT] = land->district_count};
    const struct state_rule *rule = &states[villager->state];
    return rule->target == TARGET_NOTHING ||
           (villager->target == NO_SLOT ? rule->may_lack_target
                                        : villager->target < counts[rule->target]);
}
