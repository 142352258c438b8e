/* The rules of a town's life. */
#pragma once

#include "turn.h"

#include "thorp/sim/outlook.h"

/* catalogue.c */

struct house_rule {
    int32_t beds, wall_width, wall_height;
    enum town_age age;   /* the first in which a house reaches this level */
    int32_t odds;        /* that it grows to this level and no further */
    int32_t after_ticks; /* at the level before */
};

extern const struct house_rule house_rules[HOUSE_LEVELS];

struct character_rule {
    enum trade trade;
    int32_t fields;
    int32_t roof_odds[ROOF_COLOURS];
};

extern const struct character_rule character_rules[CHARACTER_COUNT];

/* stores.c */

enum { STORE_MAX = 1000, FLAMES_MAX = 24, TOLL_MAX = 1000, DESPAIR_MAX = 2 * DESPAIR_FAILING };

/* How a town is off for food. In autumn it may have enough for now, but not for the winter. */
enum plenty { PLENTY_SCARCE, PLENTY_LOW, PLENTY_UNTIL_WINTER, PLENTY_ENOUGH };

/* The store that a load goes into. What is no other good is food. */
static inline enum good good_of_load(enum load load)
{
    enum good good = load == LOAD_GRAIN || load == LOAD_FISH ? GOOD_FOOD : GOOD_COUNT - 1;
    while (good > GOOD_FOOD && good_rules[good].load != load)
        good--;
    return good;
}

/* The first of those amounts that the town has too little of; it has no units if there is none. */
static inline struct amount stores_first_lacking(const struct district *district,
                                                 const struct amount *amounts, int32_t count,
                                                 tick_t now)
{
    for (const struct amount *amount = amounts; amount < amounts + count; amount++) {
        if (amount->units > 0 &&
            !stock_holds(&district->town.goods[amount->good], now, amount->units))
            return *amount;
    }
    return (struct amount){0};
}

static inline int32_t stores_units(const struct turn *turn, enum good good)
{
    return stock_units(&turn->town->goods[good], turn->now);
}

static inline bool stores_hold(const struct turn *turn, enum good good, int32_t units)
{
    return stock_holds(&turn->town->goods[good], turn->now, units);
}

enum plenty stores_food_plenty(const struct turn *turn);
bool stores_have_plenty(const struct turn *turn, enum good good);
bool stores_wood_is_low(const struct turn *turn);
bool stores_have_room(const struct turn *turn, enum good good);

/* Adds to a store, or takes from it if `units` is negative. What does not fit is lost. */
void stores_add(struct turn *turn, enum good good, int32_t units);

/* Sets how fast food goes, after the number of villagers changes. */
void stores_count_mouths(struct turn *turn);

/* Sets how fast each good goes, and notes the end of a famine. */
void stores_review(struct turn *turn);

/* A good of which one town has much more than the other, or GOOD_COUNT. The hungry get food. */
enum good stores_good_to_spare(struct turn *from, const struct turn *to);

/* How much of such a good to send, from one of a trader's loads up to that many. */
int32_t stores_load(const struct turn *from, const struct turn *to, enum good good, int32_t loads);

/* Moves goods from one town to another, as far as the first has them. */
void stores_hand_over(struct turn *from, struct turn *to, enum good good, int32_t units);

/* The timer that goes off when the food is due to run out, and again while there is none. */
void hunger_bite(struct turn *turn);

/* fields.c */

static inline bool field_is_ripe(const struct field *field, tick_t now)
{
    return field->crop == CROP_SOWN && now >= field->ripe;
}

static inline bool field_is_growing(const struct field *field, tick_t now)
{
    return field->crop == CROP_SOWN && now < field->ripe;
}

/* Whether a crop sown now would ripen before the frost. */
bool fields_can_be_sown(const struct turn *turn);
void field_sow(struct turn *turn, int32_t index);

/* Cuts one sheaf, if one is ripe. */
bool field_reap(struct turn *turn, int32_t index);

/* Clears one more field, if the town wants it. */
void fields_extend(struct turn *turn);

/* Brings one crop, or each, that much nearer to ripe, if it is growing. */
void field_hasten(struct turn *turn, int32_t index, int32_t ticks);
void fields_hasten(struct turn *turn, int32_t ticks);

/* neighbours.c */

/* The plot of the set that is nearest to this one, if it is a neighbour; or NO_SLOT. */
int32_t nearest_within_reach(const struct plan *plan, struct plot_set among, int32_t plot);

/* The neighbours that a building of that kind would have there. */
struct neighbours neighbours_for(const struct plan *plan, const struct census *census,
                                 enum building_kind kind, int32_t plot);

/* wanting.c */

/* Whether the town has the craft and the will to keep up such a building. */
bool town_keeps(const struct district *district, enum building_kind kind);

/* The kinds that the town would build next, other than houses. */
uint64_t town_wanted_kinds(const struct turn *turn);

/* The plot of a building that can grow into that kind, or NO_SLOT. */
int32_t town_plot_to_grow(const struct turn *turn, enum building_kind kind);

/* The plot of a workshop that would close to make way for one of that kind, or NO_SLOT. */
int32_t town_workshop_to_close(const struct turn *turn, enum building_kind kind);

/* The style that a house on that plot would be built in now. */
enum era town_house_style(const struct turn *turn, int32_t plot);

/* siting.c */

/* Whether it is vacant or in ruins, and none of the player's trees is in the way. */
bool plot_is_available(const struct turn *turn, int32_t plot);

/* The best plot for a new building of that kind, or NO_SLOT. */
int32_t siting_choose(struct turn *turn, enum building_kind kind);

/* planning.c */

bool house_is_due_to_grow(const struct turn *turn, const struct building *house);

/* Decides what is to be built next, unless builders are busy. */
void construction_plan(struct turn *turn);

/* construction.c */

/* What was settled about a building on the day that it was begun. */
enum building_trait { TRAIT_TOP_LEVEL = 0, TRAIT_LIFE = 1 };

static inline struct dice trait_dice(const struct turn *turn, const struct building *building,
                                     enum building_trait trait)
{
    return dice_for(turn->land->seed, DICE_BUILDING, building->id, trait);
}

bool construction_is_affordable(const struct turn *turn);

/* Whether there is work for this builder at their target, breaking ground if need be. */
bool construction_begin(struct turn *turn, const struct villager *builder);

void construction_add_stage(struct turn *turn, const struct villager *builder);

/* Puts up a building in one go, or its footings. */
struct building *building_place(struct turn *turn, int32_t plot, enum building_kind kind,
                                enum building_status status, struct name builder);

/* Turns out its residents, and drops any project that was for it. */
void building_set_status(struct turn *turn, int32_t plot, enum building_status status);

/* Leaves a building to fall into ruin. */
void building_abandon(struct turn *turn, int32_t plot, bool to_make_way);

/* Lets old houses fall in, and old ruins sink into the grass. */
void buildings_age(struct turn *turn);

/* founding.c */

/* Gives a wild or fallen district a new town, whose settlers have yet to arrive. */
void town_expect(struct turn *turn, struct name mother);

void town_found(struct turn *turn, const struct villager *founder);

/* A town that is already under way at tick 0. */
void town_begin(struct turn *turn);

/* Puts its people in the middle of their first tasks, once there are trees to chop. */
void town_set_to_work(struct turn *turn);

void town_fall(struct turn *turn, struct name last, enum cause cause);

static inline bool town_is_failing(const struct town *town)
{
    return town->despair >= DESPAIR_FAILING;
}

/* The people that a town has room for by itself: its beds, and a few under the sky. */
static inline int32_t town_room(const struct district *district)
{
    enum { OUTDOOR_BEDS = 3, CAMP_BEDS = 9, FAILING_BEDS = 16 };
    return clamp32(district->census.beds + OUTDOOR_BEDS, CAMP_BEDS,
                   town_is_failing(&district->town) ? FAILING_BEDS
                                                    : era_rule_of(district)->villagers);
}

/* despair.c */

/* Until it is doomed, no trouble leaves a town with fewer, and strangers make up the number. */
enum { TOWN_FEWEST = 6 };

/* Whether it has been failing for so long that no child is born, and people leave. */
static inline bool town_is_doomed(const struct turn *turn)
{
    return town_is_failing(turn->town) && turn->now >= town_last_hope(turn->district);
}

static inline bool town_can_lose_one(const struct turn *turn)
{
    return turn->census->villagers > TOWN_FEWEST || town_is_doomed(turn);
}

/* Moves the town's despair, and records its giving up or taking heart. */
void despair_shift(struct turn *turn, int32_t change);

/* Time may lift a little of it. */
void despair_review(struct turn *turn);

/* borders.c */

/* Delivers what traders have left, and sends out settlers, emigrants and traders. It runs at each
 * epoch. */
void borders_step(struct world *world);

/* council.c */

void council_meet(struct turn *turn);
void council_schedule(struct turn *turn);

/* ceremony.c */

/* Returns whether the couple went off to a wedding, rather than simply setting up house. */
bool ceremony_wed(struct turn *turn, struct villager *one, struct villager *other);

/* `partner` may be NULL. */
void ceremony_mourn(struct turn *turn, struct name dead, enum trade trade,
                    const struct villager *partner, bool players);

/* Gathers the whole town at that plot, for that long. */
void ceremony_hold_occasion(struct turn *turn, int32_t plot, int32_t ticks);

/* customs.c */

enum { CUSTOM_TICKS = 16 * EPOCH_TICKS };

/* The world's tick is a multiple of CUSTOM_TICKS. */
void customs_keep(struct world *world);

/* fortune.c */

void fortune_turn(struct turn *turn);

/* Ends the present fortune, if any, and sets a time for the next. `cause` is a wonder, or none. */
void fortune_end(struct turn *turn, enum cause cause);

void fortune_begin(struct turn *turn, enum fortune fortune, int32_t severity);

/* Begins a good one, and returns true, unless the town is in a hard time. */
bool fortune_celebrate(struct turn *turn, enum fortune fortune);

/* Likewise a neighbour's hard one, unless the town has a fortune, or a craft that tames it. */
bool fortune_catch(struct turn *turn, enum fortune fortune, int32_t severity);

/* illness.c */

/* Makes some people ill: many in a fever, and otherwise now and then one. */
void illness_spread(struct turn *turn);

/* Whether this spell in a sickbed was the villager's last. If so, they are gone. */
bool fever_takes(struct turn *turn, struct villager *villager);

/* fire.c */

/* Returns whether the building caught. */
bool fire_ignite(struct turn *turn, int32_t plot, enum cause cause);
void fire_burn(struct turn *turn);
void fire_quench(struct turn *turn, int32_t plot, enum cause cause);
void fire_quench_all(struct turn *turn, enum cause cause);

/* Returns whether a fire that the town knows of had need of them. */
bool fire_join_fight(struct turn *turn, struct villager *villager);

/* A firefighter at their post fills a bucket, or moves on if the fire has. */
void fire_face(struct turn *turn, struct villager *villager);
void fire_douse(struct turn *turn, const struct villager *villager);
