/* The stores: how fast they go, how much is enough, and what happens without. */
#include "economy/industry.h"
#include "politics/dealings.h"
#include "town/affairs.h"

static const struct {
    int32_t appetite;                              /* thousandths of a meal, each, a tick */
    int32_t scarce_meals, low_meals, winter_meals; /* for each villager */
    int32_t full_percent;                          /* above which nobody goes for more */
    int32_t low_logs, winter_logs;
    /* An ember is a thousandth of a log a tick. */
    int32_t houses_per_ember, winter_houses_per_ember;
    int32_t bite_ticks, starving_percent;
} stores = {
    .appetite = 4,
    .scarce_meals = 2,
    .low_meals = 5,
    .winter_meals = 16,
    .full_percent = 90,
    .low_logs = 26,
    .winter_logs = 50,
    .houses_per_ember = 3,
    .winter_houses_per_ember = 1,
    .bite_ticks = 90,
    .starving_percent = 30,
};

static int32_t capacity(const struct turn *turn, enum good good)
{
    const int32_t villagers = era_rule_of(turn->district)->villagers;
    return good_rules[good].room * villagers / era_rules[ERA_TIMBER].villagers +
           (good == GOOD_FOOD ? turn->census->effects[EFFECT_FOOD_ROOM] : 0);
}

bool stores_have_plenty(const struct turn *turn, enum good good)
{
    return 2 * stores_units(turn, good) > good_rules[good].room;
}

bool stores_have_room(const struct turn *turn, enum good good)
{
    return !stores_hold(turn, good, capacity(turn, good) * stores.full_percent / 100);
}

enum plenty stores_food_plenty(const struct turn *turn)
{
    const int32_t meals = stores_units(turn, GOOD_FOOD);
    const int32_t mouths = turn->census->villagers;
    if (meals < mouths * stores.low_meals)
        return meals < mouths * stores.scarce_meals ? PLENTY_SCARCE : PLENTY_LOW;
    const bool laying_in = turn->season == SEASON_AUTUMN && meals < mouths * stores.winter_meals &&
                           stores_have_room(turn, GOOD_FOOD);
    return laying_in ? PLENTY_UNTIL_WINTER : PLENTY_ENOUGH;
}

bool stores_wood_is_low(const struct turn *turn)
{
    const bool autumn = turn->season == SEASON_AUTUMN;
    return !stores_hold(turn, GOOD_WOOD, autumn ? stores.winter_logs : stores.low_logs);
}

/* The timer is only ever moved earlier. If more food comes, it goes off for nothing and is set
 * again, which is cheaper than moving it at every delivery. */
static void watch_food(struct turn *turn)
{
    const tick_t empty = stock_runs_out(&turn->town->goods[GOOD_FOOD], turn->now);
    if (empty < turn->district->timers[TIMER_HUNGER] && turn->town->hungry_since == TICK_NEVER)
        timer_set(turn, TIMER_HUNGER, empty);
}

void stores_add(struct turn *turn, enum good good, int32_t units)
{
    stock_add(&turn->town->goods[good], turn->now, units, capacity(turn, good));
    if (units < 0)
        watch_food(turn);
}

void stores_hand_over(struct turn *from, struct turn *to, enum good good, int32_t units)
{
    units = min32(units, stores_units(from, good));
    stores_add(from, good, -units);
    stores_add(to, good, units);
}

void stores_count_mouths(struct turn *turn)
{
    stock_set_rate(&turn->town->goods[GOOD_FOOD], turn->now,
                   turn->census->villagers * stores.appetite + herds_appetite(turn));
    watch_food(turn);
}

void stores_review(struct turn *turn)
{
    const bool winter = turn_season(turn) == SEASON_WINTER;
    stock_set_rate(&turn->town->goods[GOOD_WOOD], turn->now,
                   turn->census->houses /
                       (winter ? stores.winter_houses_per_ember : stores.houses_per_ember));
    stores_count_mouths(turn);
    for (enum good good = 0; good < GOOD_COUNT; good++) {
        struct stock *stock = &turn->town->goods[good];
        if (stock->amount > 0 && good_rules[good].use > 0)
            stock_set_rate(stock, turn->now,
                           stores_have_plenty(turn, good) ? good_rules[good].use : 0);
    }
    if (stores_food_plenty(turn) != PLENTY_SCARCE)
        turn->town->hungry_since = TICK_NEVER;
}

/* The oldest goes first. */
static void starve_one(struct turn *turn)
{
    struct villager *oldest = NULL;
    for (villager_set grown = villagers_grown(turn); grown;) {
        struct villager *villager = &turn->district->villagers[set_take(&grown)];
        oldest = !oldest || villager->born < oldest->born ? villager : oldest;
    }
    if (oldest)
        villager_die(turn, oldest, CAUSE_HUNGER);
}

static void begin_famine(struct turn *turn)
{
    struct town *town = turn->town;
    town->hungry_since = turn->now;
    const bool winter = turn_season(turn) == SEASON_WINTER;
    if (!fortune_rules[town->fortune].hard)
        town->woe = CAUSE_HUNGER;
    const enum cause usual = winter ? CAUSE_COLD : CAUSE_NONE;
    remember(turn, (struct record){.kind = RECORD_FAMINE,
                                   .who = villager_witness(turn),
                                   .cause = town->woe == CAUSE_HUNGER ? usual : town->woe});
    government_of(turn)->appeals = true;
    despair_shift(turn, 1);
}

void hunger_bite(struct turn *turn)
{
    struct town *town = turn->town;
    if (town->status == TOWN_LIVING && stock_amount(&town->goods[GOOD_FOOD], turn->now) == 0) {
        if (town->hungry_since == TICK_NEVER)
            begin_famine(turn);
        else if (town_can_lose_one(turn) && chance(turn, stores.starving_percent))
            starve_one(turn);
    }
    const tick_t empty = stock_runs_out(&town->goods[GOOD_FOOD], turn->now);
    timer_set(turn, TIMER_HUNGER, max64(empty, turn->now + stores.bite_ticks));
}

static int32_t cargo(const struct turn *turn, enum good good)
{
    return good_rules[good].cargo * (100 + turn->census->effects[EFFECT_CARGO_PERCENT]) / 100;
}

enum good stores_good_to_spare(struct turn *from, const struct turn *to)
{
    uint64_t goods = 0;
    for (enum good good = 0; good < GOOD_COUNT; good++) {
        const int32_t more = stores_units(from, good) - stores_units(to, good);
        goods |= 2 * more > 3 * cargo(from, good) ? set_of(good) : 0;
    }
    if (to->town->hungry_since != TICK_NEVER && set_has(goods, GOOD_FOOD))
        return GOOD_FOOD;
    return goods ? (enum good)dice_member(&from->dice, goods) : GOOD_COUNT;
}

int32_t stores_load(const struct turn *from, const struct turn *to, enum good good, int32_t loads)
{
    const int32_t evening_out = (stores_units(from, good) - stores_units(to, good)) / 2;
    return clamp32(evening_out, cargo(from, good), loads * cargo(from, good));
}
