/* What an idle villager does next: they try their needs in turn, until one gives them a task. */
#include "economy/industry.h"
#include "town/affairs.h"

static bool seek_sickbed(struct turn *turn, struct villager *villager)
{
    return villager_is_ill(turn, villager) && take_to_bed(turn, villager);
}

static bool seek_fire(struct turn *turn, struct villager *villager)
{
    return plot_set_any(turn->census->burning) && fire_join_fight(turn, villager);
}

static bool seek_gathering(struct turn *turn, struct villager *villager)
{
    const struct town *town = turn->town;
    if (town->ceremony.kind == CEREMONY_OCCASION && turn->now < town->ceremony.until)
        return attend_ceremony(turn, villager);
    return fortune_rules[town->fortune].gathers && join_festival(turn, villager);
}

static bool seek_plot(struct turn *turn, struct villager *villager)
{
    return turn->district->project.plot != NO_SLOT && join_project(turn, villager);
}

/* Each list is in order of urgency, and its last need never fails. */

/* clang-format off */
static need_fn *const grown_up_needs[] = {
    seek_sickbed,
    seek_fire,
    seek_gathering,  /* a great occasion, or a festival */
    seek_food,
    seek_wood,
    seek_plot,       /* the town's building project */
    seek_mate,
    seek_shelter,    /* from the night or the weather, or in the tavern */
    seek_field_work,
    seek_recipe,
    seek_great_work,
    seek_trade,      /* a first one, for the young */
    seek_livelihood, /* their own trade, though nothing is short */
    seek_leisure,
};
/* clang-format on */

static need_fn *const child_needs[] = {seek_sickbed, seek_gathering, seek_shelter, seek_leisure};

/* Unrolling turns the calls into direct ones, which a processor predicts far better. */
static inline void meet_first_need(struct turn *turn, struct villager *villager,
                                   need_fn *const *needs, int32_t count)
{
#pragma GCC unroll 16
    for (int32_t i = 0; i < count; i++) {
        if (needs[i](turn, villager))
            return;
    }
}

static const struct {
    int32_t percent;
    struct range ticks;
} pause_rule = {.percent = 15, .ticks = {4, 12}};

void villager_decide(struct turn *turn, struct villager *villager)
{
    if (turn->now >= villager->dies) {
        villager_die(turn, villager, CAUSE_OLD_AGE);
        return;
    }
    villager_set_purpose(turn, villager, PURPOSE_NONE);
    if (villager->lodger)
        look_for_home(turn, villager);
    if (villager_stage(villager, turn->now) == STAGE_CHILD)
        meet_first_need(turn, villager, child_needs, COUNT_OF(child_needs));
    else
        meet_first_need(turn, villager, grown_up_needs, COUNT_OF(grown_up_needs));
}

void villager_finish(struct turn *turn, struct villager *villager)
{
    villager->load = LOAD_NONE;
    villager->load_units = 0;
    if (!chance(turn, pause_rule.percent)) {
        villager_decide(turn, villager);
        return;
    }
    villager_set_purpose(turn, villager, PURPOSE_NONE);
    villager_stay(turn, villager, STATE_IDLE, roll_in(turn, pause_rule.ticks));
}
