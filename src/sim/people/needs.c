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

static need_fn *const needs_by_urgency[] = {
    seek_sickbed,    seek_fire,  seek_gathering,  seek_food,       seek_wood,
    seek_plot,       seek_mate,  seek_shelter,    seek_field_work, seek_recipe,
    seek_great_work, seek_trade, seek_livelihood, seek_leisure,
};

static need_fn *const childish_needs[] = {seek_sickbed, seek_gathering, seek_shelter, seek_leisure};

static const struct {
    int32_t percent;
    struct range ticks;
} pause_rule = {.percent = 15, .ticks = {4, 12}};

/* Unrolled, the list becomes a row of plain calls, each with a branch of its own to predict. */
static inline void try_needs(struct turn *turn, struct villager *villager, need_fn *const *needs,
                             int32_t count)
{
#pragma GCC unroll 16
    for (int32_t i = 0; i < count; i++) {
        if (needs[i](turn, villager)) /* seek_leisure, at the end, never fails */
            return;
    }
}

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
        try_needs(turn, villager, childish_needs, COUNT_OF(childish_needs));
    else
        try_needs(turn, villager, needs_by_urgency, COUNT_OF(needs_by_urgency));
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
