/* What an idle villager does next. */
#include "economy/industry.h"
#include "town/affairs.h"

/* These four seldom arise, so their first tests are here, where they cost no call. */

static inline bool seek_sickbed(struct turn *turn, struct villager *villager)
{
    return villager->ill_until > turn->now && take_to_bed(turn, villager);
}

static inline bool seek_fire(struct turn *turn, struct villager *villager)
{
    return plot_set_any(turn->census->burning) && fire_join_fight(turn, villager);
}

static inline bool seek_gathering(struct turn *turn, struct villager *villager)
{
    const struct town *town = turn->town;
    if (town->ceremony.kind == CEREMONY_OCCASION && turn->now < town->ceremony.until)
        return attend_ceremony(turn, villager);
    return fortune_rules[town->fortune].gathers && join_festival(turn, villager);
}

static inline bool seek_plot(struct turn *turn, struct villager *villager)
{
    return turn->district->project.plot != NO_SLOT && join_project(turn, villager);
}

/* Each list of needs is in order of urgency, and its last never fails. */

static bool seek_as_grown_up(struct turn *turn, struct villager *villager)
{
    return seek_sickbed(turn, villager) || seek_fire(turn, villager) ||
           seek_gathering(turn, villager) || seek_food(turn, villager) ||
           seek_wood(turn, villager) || seek_plot(turn, villager) || seek_mate(turn, villager) ||
           seek_shelter(turn, villager) || seek_field_work(turn, villager) ||
           seek_recipe(turn, villager) || seek_great_work(turn, villager) ||
           seek_trade(turn, villager) || seek_livelihood(turn, villager) ||
           seek_leisure(turn, villager);
}

static bool seek_as_child(struct turn *turn, struct villager *villager)
{
    return seek_sickbed(turn, villager) || seek_gathering(turn, villager) ||
           seek_shelter(turn, villager) || seek_leisure(turn, villager);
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
        seek_as_child(turn, villager);
    else
        seek_as_grown_up(turn, villager);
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
