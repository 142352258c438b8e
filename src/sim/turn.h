/* A turn: one thing that happens in one district at one tick. Every rule takes one. */
#pragma once

#include "census.h"
#include "land/making.h"
#include "land/routes.h"

#include "thorp/sim/world.h"

/* What dice are rolled for. The numbers are fixed: a saved world's weather, fish and buildings
 * depend on them. */
enum rule_dice {
    DICE_VILLAGER = DICE_SIM + 4,
    DICE_TIMER = DICE_SIM + 5,
    DICE_EPOCH = DICE_SIM + 6,
    DICE_COMMAND = DICE_SIM + 7,
    DICE_BEGINNING = DICE_SIM + 8,
    DICE_WEATHER = DICE_SIM + 9,
    DICE_FISH = DICE_SIM + 10,
    DICE_BUILDING = DICE_SIM + 11,
    DICE_GROWTH = DICE_SIM + 12,
    DICE_CRAFT_ORDER = DICE_SIM + 13,
    DICE_LATENESS = DICE_SIM + 14,
    DICE_LEANING = DICE_SIM + 15,
    DICE_LUCK = DICE_SIM + 16,
    DICE_REGION = DICE_SIM + 17,
    DICE_WORKS = DICE_SIM + 18,
    DICE_ROUND = DICE_SIM + 19,
    DICE_WANTING = DICE_SIM + 20,
    DICE_HERITAGE = DICE_SIM + 21,
    DICE_LEARNING = DICE_SIM + 22,
    DICE_POLITICS = DICE_SIM + 30,
    DICE_NEIGHBOUR = DICE_SIM + 31,
    DICE_HOUSE = DICE_SIM + 32,
    DICE_WISH = DICE_SIM + 40,
    DICE_WISH_KIND = DICE_SIM + 41,
    DICE_COMPANION = DICE_SIM + 50,
    DICE_TRANSPORT = DICE_SIM + 60,
    DICE_VOYAGE = DICE_SIM + 61,
};

struct turn {
    const struct world *world; /* its other districts are off limits, except at an epoch */
    const struct land *land;
    const struct plan *plan;
    struct district *district;
    struct town *town;
    struct census *census;
    tick_t now;
    tick_t morning;     /* when this day began */
    enum season season; /* the calendar's; see turn_season */
    struct dice dice;
    player_id author; /* of the command, if it is a command's turn */
};

/* A turn at the world's present tick, for a command or an epoch. */
struct turn turn_begin(struct world *world, int32_t district, enum rule_dice purpose);

/* Moves it to that tick, which is not before its day began. */
static inline void turn_move_to(struct turn *turn, tick_t now)
{
    turn->now = now;
    if (now - turn->morning >= DAY_TICKS) {
        turn->morning = now - calendar_time_of_day(now);
        turn->season = calendar_season(now);
    }
}

static inline int32_t turn_time_of_day(const struct turn *turn)
{
    return (int32_t)(turn->now - turn->morning);
}

static inline enum light turn_light(const struct turn *turn)
{
    return light_at_time_of_day(turn_time_of_day(turn));
}

static inline enum season turn_season(const struct turn *turn)
{
    return town_season(turn->town, turn->season);
}

/* A district's queue has its timers, then its villagers. */
static inline int32_t queue_slot_of_villager(int32_t slot)
{
    return TIMER_COUNT + slot;
}

/* Carries out what is due in that slot of the queue. */
void turn_take(const struct world *world, struct district *district, int32_t queue_slot,
               tick_t now);

/* Takes the district's turns up to and including that tick. */
void district_advance(const struct world *world, struct district *district, tick_t until);

/* `due` is after the present, or TICK_NEVER. */
void timer_set(struct turn *turn, enum timer timer, tick_t due);

static inline thing_id turn_new_id(struct turn *turn, enum thing_kind kind)
{
    return id_make(kind, turn->district->index, ++turn->district->serial);
}

static inline const struct era_rule *era_rule_of(const struct district *district)
{
    return &era_rules[district->knowledge.era];
}

static inline struct point door_of(const struct turn *turn, int32_t plot)
{
    return turn->plan->plots[plot].door;
}

/* From `low` to `high`, both included. */
static inline int32_t roll(struct turn *turn, int32_t low, int32_t high)
{
    return low + dice_quick_below(&turn->dice, high - low + 1);
}

static inline bool chance(struct turn *turn, int32_t percent)
{
    return roll(turn, 0, 99) < percent;
}

/* A range in a table of rules. */
struct range {
    int32_t low, high;
};

static inline int32_t roll_in(struct turn *turn, struct range range)
{
    return roll(turn, range.low, range.high);
}

/* One of the members of a set that is not empty. */
static inline int32_t roll_plot(struct turn *turn, struct plot_set plots)
{
    for (int32_t skipped = roll(turn, 0, plot_set_size(plots) - 1); skipped > 0; skipped--)
        plot_set_take(&plots);
    return plot_set_first(plots);
}

/* history.c */

/* Keeps a record, and fills in its tick, district and town. Its weight is raised to its kind's. One
 * with no place is about the square. Its player, unless it is set, is the owner of the line that it
 * concerns, or else the turn's author. */
void remember(struct turn *turn, struct record record);

/* epoch.c */

/* The one step in which districts deal with each other. The world's tick is a multiple of
 * EPOCH_TICKS, and every district has reached it. */
void epoch_step(struct world *world);

/* chart.c */

/* Adds the present to the world's chart. It runs at each epoch. */
void chart_take_reading(struct world *world);

/* world.c */

/* An empty world on that land, which it shares. */
struct world *world_allocate(struct land *land);

/* query.c */

/* For sorting and searching labels or lines, which both begin with their serial. */
int compare_serials(const void *a, const void *b);
