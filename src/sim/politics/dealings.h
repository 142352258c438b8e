/* The rules of reeves, loyalty and dealings between towns. Whatever takes a world or a dealing is
 * for an epoch or a command. What takes only a turn keeps to its own district. */
#pragma once

#include "people/people.h"
#include "town/affairs.h"

/* Two living neighbours. */
struct dealing {
    struct world *world;
    struct turn *from, *to;
    struct relation *relation;
};

static inline struct government *government_of(const struct turn *turn)
{
    return &turn->district->politics.government;
}

static inline struct party *party_of(const struct turn *turn)
{
    return &turn->district->politics.party;
}

static inline struct dealing dealing_reversed(const struct dealing *dealing)
{
    return (struct dealing){dealing->world, dealing->to, dealing->from, dealing->relation};
}

/* The place of `from` in each of the relation's pairs. */
static inline int32_t dealing_end(const struct dealing *dealing)
{
    return dealing->from->district->index > dealing->to->district->index;
}

/* Something that `from` may do. It returns whether it could. */
typedef bool move_fn(const struct dealing *dealing);

/* politics.c */

/* All that is decided at an epoch. */
void politics_step(struct world *world);

/* Gives a reeve to each town of a world from before there were any. */
void politics_assume(struct world *world);

/* houses.c */

struct temper_rule {
    int32_t spite_percent, kindness_percent; /* of the usual odds of such moves */
    int32_t loyalty;                         /* added to where it settles */
    int32_t watchers;                        /* more who turn out against a raid */
    enum deed_kind vice;                     /* the wrong that it is most given to */
};

const struct temper_rule *temper_rule_of(const struct turn *turn);

static inline enum ambition ambition_of(const struct turn *turn)
{
    return house_ambition(turn->land, government_of(turn)->house);
}

/* How much of the usual spite there is between the two ruling houses, which is fixed for a pair. */
int32_t houses_spite_percent(const struct dealing *dealing);

/* The kinds of building that the reeve is keen on. */
uint64_t ambition_buildings(const struct turn *turn);

/* reeves.c */

/* A new town's founder is its first reeve. */
void reign_found(struct turn *turn, struct name founder);

/* The reeve has died or left. One of the house takes over, if any is in town. */
void reeve_succeed(struct turn *turn);

/* Finds a reeve where the house had no heir at hand. */
void reeve_fill_vacancy(struct world *world, struct turn *turn);

/* An old or unloved house may lose the office. */
void reign_review(struct world *world, struct turn *turn);

/* Whether the family is in office, and would have its children carry on the name. */
bool house_wants_heirs(const struct turn *turn, uint16_t family);

/* loyalty.c */

void loyalty_shift(struct turn *turn, int32_t change);

/* Moves it a step towards what the town's food, safety and pleasures warrant. */
void loyalty_review(struct turn *turn);

move_fn move_family;

/* relations.c */

struct dealing dealing_begin(struct world *world, struct turn *from, struct turn *to);

/* The same with the neighbour on that side, if one lives there. Its turn goes in `other`. */
bool dealing_on_side(struct world *world, struct turn *from, int32_t side, struct turn *other,
                     struct dealing *dealing);

/* Keeps a record in `from`, which names both reeves unless it names somebody already. */
void dealing_remember(const struct dealing *dealing, struct record record);

/* How many deeds of that kind the world has seen. */
int32_t deed_next_variant(const struct world *world, enum deed_kind kind);

/* `from` does it to `to`. That town weighs it at its next step, so its answer is recorded later. */
void deed_do(const struct dealing *dealing, enum deed_kind kind, int32_t variant);

/* `from` weighs what `to` has just done, if anything. That may change their standing. */
void deed_weigh(const struct dealing *dealing);

/* The latest wrong, or favour, that `to` did to `from`, unless it is answered or forgotten. */
struct town_deed dealing_grievance(const struct dealing *dealing);
struct town_deed dealing_debt(const struct dealing *dealing);

/* Brings the goodwill that share of the way to nothing. Only a treaty ends a feud. */
void relation_fade(const struct dealing *dealing, int32_t percent);

/* Leaves them on good terms, with any stolen weathercock given back. Returns whether one was. */
bool relation_mend(const struct dealing *dealing);

/* moves.c */

/* The reeve picks a neighbour, and does something for it or to it. */
void reeve_deal(struct world *world, struct turn *turn);

/* friendship.c */

move_fn strike_bargain, send_gift, plan_fair, plan_match, share_craft, plan_relief;

/* `from` has a party at `to`. */
void meet_for_fair(const struct dealing *dealing);
void meet_for_match(const struct dealing *dealing);
void meet_with_relief(const struct dealing *dealing);

/* Neighbours answer a town's trouble, and may catch it. */
void trouble_spread(struct world *world, struct turn *turn);

/* rivalry.c */

move_fn pick_quarrel;

/* Begins or settles a race, which is between towns that are each raising a great work and are not
 * sworn friends. */
void race_review(const struct dealing *dealing);

/* raids.c */

move_fn plan_raid;

/* Chooses what the raiders are after, and returns where it is kept. */
struct point raid_aim(const struct dealing *dealing);

void watch_call(const struct dealing *dealing);
void watch_stand_down(struct turn *turn);
void meet_for_raid(const struct dealing *dealing);

/* Whether the watch is out. The raiders are due at the government's `alarm` and `alarm_at`. */
static inline bool raid_is_expected(const struct district *district, tick_t now)
{
    return now < district->politics.government.alarm;
}

/* treaties.c */

move_fn plan_treaty;
void meet_for_treaty(const struct dealing *dealing);
void treaty_make(const struct dealing *dealing, enum treaty treaty);

/* Ends a town's feuds and rivalries by a wonder. */
void peace_make(struct world *world, int32_t district);

/* banners.c */

move_fn seek_banner, take_tribute, break_away;

/* Whether `from` can go under the banner of `to`. A liege has no liege. */
bool banner_is_open(const struct dealing *dealing);

/* `from` has been robbed again, and may give in. */
void consider_yielding(const struct dealing *dealing);

void banner_join(const struct dealing *dealing, enum submission why);

/* Whether either town is under the other's banner. */
static inline bool banner_joins(const struct dealing *dealing)
{
    return government_of(dealing->from)->liege == dealing->to->town->id ||
           government_of(dealing->to)->liege == dealing->from->town->id;
}

/* parties.c */

/* Returns false if the town has a party already. */
bool party_plan(const struct dealing *dealing, enum mission mission);

/* Musters a party that is planned, and holds the meeting of one that has arrived. */
void party_step(struct world *world, struct turn *turn);

/* Those who are mustering, on their way out or there. */
villager_set party_members(const struct census *census);

/* What one of them does when their state ends. */
wake_fn party_go_on;
