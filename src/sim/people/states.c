/* The automaton. A state lasts until the villager's `wake`, and its row says what follows. */
#include "people/people.h"

/* What a villager's `target` is a number of. */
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

static const struct state_rule {
    wake_fn *on_wake;
    enum target target;
    bool may_lack_target; /* it can be NO_SLOT */
    bool is_task;         /* finishing it counts as a task done */
} states[STATE_COUNT] = {
    [STATE_IDLE] = {.on_wake = villager_decide},
    [STATE_MOVING_TO_TREE] = {.target = TARGET_TREE, .on_wake = start_chopping},
    [STATE_CHOPPING] = {.target = TARGET_TREE, .on_wake = fell_and_haul, .is_task = true},
    [STATE_HAULING] = {.target = TARGET_PLOT, .on_wake = put_load_away, .is_task = true},
    [STATE_MOVING_TO_FIELD] = {.target = TARGET_FIELD, .on_wake = start_field_work},
    [STATE_FARMING] = {.target = TARGET_FIELD, .on_wake = finish_sowing, .is_task = true},
    [STATE_HARVESTING] = {.target = TARGET_FIELD, .on_wake = reap_and_haul, .is_task = true},
    [STATE_MOVING_TO_SHORE] = {.target = TARGET_SHORE, .on_wake = start_fishing},
    [STATE_FISHING] = {.target = TARGET_SHORE, .on_wake = land_and_haul, .is_task = true},
    [STATE_MOVING_TO_BUILD] = {.target = TARGET_PLOT, .on_wake = start_building},
    [STATE_BUILDING] = {.target = TARGET_PLOT, .on_wake = finish_building, .is_task = true},
    [STATE_MOVING_TO_HOUSE] = {.target = TARGET_PLOT, .on_wake = reach_house},
    [STATE_WAITING_AT_HOUSE] = {.target = TARGET_PLOT, .on_wake = enter_together},
    [STATE_IN_HOUSE] = {.target = TARGET_PLOT, .on_wake = leave_house, .is_task = true},
    [STATE_SOCIALIZING] = {.target = TARGET_PLOT,
                           .may_lack_target = true,
                           .on_wake = villager_finish,
                           .is_task = true},
    [STATE_RESTING] = {.on_wake = finish_resting, .is_task = true},
    [STATE_EXPLORING] = {.target = TARGET_LANDMARK,
                         .may_lack_target = true,
                         .on_wake = finish_exploring,
                         .is_task = true},
    [STATE_TRAVELLING] = {.target = TARGET_DISTRICT, .on_wake = finish_travelling, .is_task = true},
};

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

void villager_wake(struct turn *turn, struct villager *villager)
{
    const struct state_rule *rule = &states[villager->state];
    turn->district->tally.tasks += rule->is_task;
    rule->on_wake(turn, villager);
}

bool purpose_is_a_journey(enum purpose purpose)
{
    static const bool journeys[PURPOSE_COUNT] = {
        [PURPOSE_TRADING] = true,     [PURPOSE_RETURNING] = true, [PURPOSE_SETTLING] = true,
        [PURPOSE_MOVING_AWAY] = true, [PURPOSE_ARRIVING] = true,  [PURPOSE_RIDING] = true,
        [PURPOSE_MUSTERING] = true,   [PURPOSE_RAIDING] = true,   [PURPOSE_VISITING] = true,
        [PURPOSE_LOOTING] = true,     [PURPOSE_ROUTED] = true};
    return journeys[purpose];
}

bool purpose_is_a_project(enum purpose purpose)
{
    static const bool projects[PURPOSE_COUNT] = {[PURPOSE_HOUSING_FULL] = true,
                                                 [PURPOSE_PUBLIC_WORKS] = true,
                                                 [PURPOSE_ENLARGING] = true,
                                                 [PURPOSE_REBUILDING] = true};
    return projects[purpose];
}

villager_set villagers_at_leisure(const struct census *census)
{
    const villager_set *with = census->with_purpose;
    return with[PURPOSE_NONE] | with[PURPOSE_COMPANY] | with[PURPOSE_PLAY] | with[PURPOSE_TIRED] |
           with[PURPOSE_MARKET] | with[PURPOSE_TAVERN] | with[PURPOSE_FESTIVAL] |
           with[PURPOSE_NIGHT] | with[PURPOSE_SHELTER];
}
