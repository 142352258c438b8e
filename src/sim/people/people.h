/* The rules of villagers' lives. */
#pragma once

#include "turn.h"

/* A rule that an idle villager tries. It returns whether it gave them something to do. */
typedef bool need_fn(struct turn *turn, struct villager *villager);

/* What a villager does when their state ends. It leaves them in a new state, or dead. */
typedef void wake_fn(struct turn *turn, struct villager *villager);

/* states.c: the automaton */

wake_fn villager_wake;

/* Whether their target is one of the things that their state is about. */
bool villager_target_fits(const struct land *land, const struct plan *plan,
                          const struct villager *villager);

/* purposes.c */

/* Whether it is a purpose of the travelling state, and of no other. */
bool purpose_is_a_journey(enum purpose purpose);

/* Whether a town can have a building project for it. */
bool purpose_is_a_project(enum purpose purpose);

/* Those who are at work on the town's project, or on their way to it. */
villager_set villagers_building(const struct census *census);

/* Those who would drop what they are doing if called. */
villager_set villagers_at_leisure(const struct census *census);

/* needs.c: choosing */

/* Takes up the most urgent task, or dies if it is time. */
wake_fn villager_decide;

/* Ends a task: at once, or after standing a moment. */
wake_fn villager_finish;

/* errand.c: coming and going */

/* Sets off from wherever they are, in a state that lasts that long after the walk. */
void villager_walk(struct turn *turn, struct villager *villager, enum state state, struct point to,
                   int32_t linger_ticks);

/* Ends any walk, and has them stand in that cell. Their state goes on. */
void villager_set_down(struct turn *turn, struct villager *villager, struct point at);

/* Stays on the spot in a new state, for the same purpose. */
void villager_stay(struct turn *turn, struct villager *villager, enum state state, int32_t ticks);

/* Makes their present state last until that tick. */
static inline void villager_stay_until(struct turn *turn, struct villager *villager, tick_t until)
{
    villager_stay(turn, villager, villager->state, (int32_t)(until - turn->now));
}

/* A cell at or near `anchor` where nobody stands or means to. */
struct point free_stand(struct turn *turn, struct point anchor, int32_t spread_columns);

bool stand_is_taken(const struct turn *turn, struct point at);

/* A cell's place in the census's stands. */
static inline uint32_t stand_number(struct point at)
{
    return ((uint32_t)at.x * STAND_ROWS + (uint32_t)at.y) % STAND_CELLS;
}

/* How many of these villagers have that target. */
static inline int32_t villagers_bound_for(const struct turn *turn, villager_set villagers,
                                          int32_t target)
{
    int32_t count = 0;
    while (villagers)
        count += turn->district->villagers[set_take(&villagers)].target == target;
    return count;
}

static inline void villager_set_purpose(struct turn *turn, struct villager *villager,
                                        enum purpose purpose)
{
    const villager_set bit = set_of(villager->slot);
    turn->census->with_purpose[villager->purpose] &= ~bit;
    turn->census->with_purpose[purpose] |= bit;
    villager->purpose = purpose;
}

struct errand {
    enum state state;
    enum purpose purpose;
    int32_t target;
    struct point to;
    int32_t linger_ticks; /* how long the state lasts after the walk */
};

/* Sets off on an errand, dropping any load unless the errand is to haul or carry one. */
static inline void villager_go(struct turn *turn, struct villager *villager, struct errand errand)
{
    if (errand.state != STATE_HAULING && errand.purpose != PURPOSE_TRADING) {
        villager->load = errand.purpose == PURPOSE_FIGHTING_FIRE ? LOAD_WATER : LOAD_NONE;
        villager->load_units = 0;
    }
    villager->target = errand.target;
    villager_set_purpose(turn, villager, errand.purpose);
    villager_walk(turn, villager, errand.state, errand.to, errand.linger_ticks);
}

static inline struct point villager_here(const struct turn *turn, const struct villager *villager)
{
    return walk_position(turn->land, &villager->walk, turn->now);
}

static inline bool villager_is_ill(const struct turn *turn, const struct villager *villager)
{
    return villager->ill_until > turn->now;
}

/* life.c: joining and leaving a town */

/* A stranger of that age, standing there, who belongs to no town yet. */
struct villager villager_make(struct turn *turn, enum sex sex, int32_t age_ticks, struct point at);

/* A grown stranger, of the sex that the town has fewer of. */
struct villager villager_make_adult(struct turn *turn, struct point at);

/* Gives them a slot, idle for a tick. The town has fewer than TOWN_VILLAGERS_MAX. */
struct villager *villager_join(struct turn *turn, const struct villager *person);

/* Takes them out of the town, which falls if they were the last. */
void villager_leave(struct turn *turn, struct villager *villager, enum cause cause);

void villager_die(struct turn *turn, struct villager *villager, enum cause cause);

/* `plot` is a house that stands, or NO_SLOT. */
void villager_move_in(struct turn *turn, struct villager *villager, int32_t plot, bool lodger);

/* Their partner, if both live in this town and neither has taken another since; or NULL. */
static inline struct villager *villager_partner(const struct turn *turn,
                                                const struct villager *villager)
{
    return set_has(turn->census->coupled, villager->slot)
               ? &turn->district->villagers[turn->census->partners[villager->slot]]
               : NULL;
}

/* The grown people of the town who are not on the road. */
villager_set villagers_grown(const struct turn *turn);
villager_set villagers_grown_among(const struct turn *turn, villager_set among);

villager_set villagers_of_family(const struct turn *turn, uint16_t family);
int32_t family_size(const struct turn *turn, uint16_t family);
void villager_set_family(struct turn *turn, struct villager *villager, uint16_t family);

/* A grown villager by name, to put a face to a record; nobody if there are none. */
struct name villager_witness(struct turn *turn);

/* The sex that fewer of the town's people below old age are. */
enum sex scarcer_sex(struct turn *turn);

static inline struct kin villager_as_kin(const struct villager *villager)
{
    return (struct kin){villager->id, villager->name};
}

/* lines.c: the families of the players' own people */

/* Starts a line at this villager, unless one already starts there. The world has room. */
void line_found(struct world *world, struct turn *turn, struct villager *founder, bool named);

bool villager_founded_line(const struct turn *turn, const struct villager *villager);

/* The owner of the line that a record of the players' own people is about. */
player_id line_owner_in(const struct turn *turn, const struct record *record);

void line_count_birth(struct turn *turn, uint32_t serial);

/* If the record is a feat of somebody in a line, counts it, and marks a great one as a player's. */
void line_credit(struct turn *turn, struct record *record);

/* Moves the births and feats in each district's tally into their lines. */
void lines_take_in_tallies(struct world *world);

/* heirs.c */

/* Takes a line from its head, and gives it to an heir in the same town if there is one. */
void line_pass_on(struct turn *turn, struct villager *head);

/* Finds a head in any town for each line that lacks one, and raises stones to dead founders. */
void lines_review(struct world *world);

/* skill.c */

/* The time that a task of that usual length takes them. */
int32_t skill_ticks(struct turn *turn, const struct villager *villager, enum trade trade,
                    struct range usual);

/* What they get from a task with that usual yield. */
int32_t skill_yield(const struct villager *villager, enum trade trade, int32_t usual);

void skill_practise(struct turn *turn, struct villager *villager, enum trade trade);

/* work.c: food and wood */

need_fn seek_food, seek_wood, seek_field_work, seek_trade, seek_livelihood;
wake_fn start_chopping, fell_and_haul, start_field_work, finish_sowing, reap_and_haul,
    start_fishing, land_and_haul, put_load_away;

/* Takes a load to the stores, for the same purpose. */
void villager_haul(struct turn *turn, struct villager *villager, enum load load, int32_t units);

/* Whether they would take a job that can wait. People lean towards the trade that they have. */
bool villager_is_willing(struct turn *turn, const struct villager *villager, enum trade job);

/* builder.c */

/* For a town that has a project. */
need_fn join_project;

wake_fn start_building, finish_building;

/* family.c */

need_fn seek_mate;
wake_fn reach_house, stay_indoors, enter_together, leave_house;

/* Finds an empty house for a grown lodger, or any bed for the homeless. */
wake_fn look_for_home;

/* leisure.c */

need_fn take_to_bed, seek_shelter, seek_leisure;
wake_fn finish_resting, finish_exploring;

/* gathering.c */

/* Each is for a town that is holding one. */
need_fn attend_ceremony, join_festival;

/* Joins the crowd at that plot's door, unless `plot` is NO_SLOT. */
bool gather_at(struct turn *turn, struct villager *villager, int32_t plot, enum purpose purpose);

/* Calls those who are at leisure to the town's ceremony. */
void call_guests(struct turn *turn);

/* The same, for all who can leave what they are doing. */
void call_everybody(struct turn *turn);

/* Draws the nearest people to look at a wonder. */
void call_onlookers(struct turn *turn, struct point at);

/* travel.c */

wake_fn finish_travelling;

/* Sets off for their own town's square, from any district. */
void travel_home(struct turn *turn, struct villager *villager, enum purpose purpose);

/* Up to `most` who are well, off the road and young enough to see a journey through. A partner
 * comes next, if they are fit to. */
villager_set travel_choose_party(struct turn *turn, villager_set among, int32_t most,
                                 tick_t oldest);

/* They belong to the other town from now, and set off for it. It has room, and this is an epoch. */
void travel_move_house(struct turn *from, struct turn *to, villager_set party, enum purpose purpose,
                       enum cause cause);

/* Takes goods to the neighbour on that side. */
void travel_to_trade(struct turn *turn, struct villager *villager, int32_t side, enum good good,
                     int32_t units);

/* Brings strangers in from the edge of the district, and returns the first. There is room. */
struct villager *travel_in_strangers(struct turn *turn, int32_t count, enum purpose purpose);
