/* Getting food and wood: who goes, where to, and what they bring back. */
#include "nature/growth.h"
#include "people/people.h"
#include "town/affairs.h"

static const struct {
    struct range chopping_ticks, sowing_ticks, reaping_ticks, fishing_ticks;
    int32_t sheaf_meals, catch_meals;
    int32_t reapers;        /* in one field at once */
    int32_t spread_columns; /* of those who work or unload at one place */
    int32_t villagers_per_woodcutter, villagers_per_provider, hungry_villagers_per_provider;
    int32_t other_trade_percent; /* how often somebody lends a hand outside their own trade */
    int32_t own_trade_percent;   /* how often they work when nothing is short */
    int32_t night_percent;       /* how often a job that can wait is taken after dark */
} work = {
    .chopping_ticks = {40, 60},
    .sowing_ticks = {60, 90},
    .reaping_ticks = {45, 65},
    .fishing_ticks = {70, 120},
    .sheaf_meals = 8,
    .catch_meals = 6,
    .reapers = 2,
    .spread_columns = 4,
    .villagers_per_woodcutter = 10,
    .villagers_per_provider = 5,
    .hungry_villagers_per_provider = 2,
    .other_trade_percent = 30,
    .own_trade_percent = 35,
    .night_percent = 15,
};

static int32_t ticks_to_door(const struct turn *turn, const struct villager *villager, int32_t plot)
{
    return walk_ticks(turn->land, villager->walk.to, door_of(turn, plot), 0);
}

/* Food goes to the granary if that is nearer, and all else to the square. */
void villager_haul(struct turn *turn, struct villager *villager, enum load load, int32_t units)
{
    const int32_t granary = turn->census->venues[VENUE_STORING_FOOD];
    const bool to_granary =
        good_of_load(load) == GOOD_FOOD && granary != NO_SLOT &&
        ticks_to_door(turn, villager, granary) < ticks_to_door(turn, villager, PLOT_SQUARE);
    const int32_t plot = to_granary ? granary : PLOT_SQUARE;
    villager->load = load;
    villager->load_units = units;
    villager_go(turn, villager,
                (struct errand){.state = STATE_HAULING,
                                .purpose = villager->purpose,
                                .target = plot,
                                .to = free_stand(turn, door_of(turn, plot), work.spread_columns)});
}

void put_load_away(struct turn *turn, struct villager *villager)
{
    stores_add(turn, good_of_load(villager->load), villager->load_units);
    villager_finish(turn, villager);
}

static bool go_chopping(struct turn *turn, struct villager *villager, enum purpose purpose)
{
    struct point stand;
    const int32_t tree = forest_choose_tree(turn, &stand);
    if (tree != NO_SLOT)
        villager_go(
            turn, villager,
            (struct errand){
                .state = STATE_MOVING_TO_TREE, .purpose = purpose, .target = tree, .to = stand});
    return tree != NO_SLOT;
}

static bool tree_is_ready(const struct turn *turn, int32_t slot)
{
    return tree_look(&turn->district->trees[slot], slot, turn->now) == LOOK_GROWN;
}

void start_chopping(struct turn *turn, struct villager *villager)
{
    if (tree_is_ready(turn, villager->target))
        villager_stay(turn, villager, STATE_CHOPPING,
                      skill_ticks(turn, villager, TRADE_FORESTER, work.chopping_ticks));
    else
        villager_finish(turn, villager);
}

void fell_and_haul(struct turn *turn, struct villager *villager)
{
    if (!tree_is_ready(turn, villager->target)) {
        villager_finish(turn, villager);
        return;
    }
    forest_fell(turn, villager->target, TREE_STUMP);
    skill_practise(turn, villager, TRADE_FORESTER);
    villager_haul(turn, villager, LOAD_WOOD,
                  skill_yield(villager, TRADE_FORESTER, era_rule_of(turn->district)->logs));
}

/* How many more hands the field has work for. */
static inline int32_t hands_wanted(const struct turn *turn, int32_t index, bool can_sow)
{
    const struct field *field = &turn->district->fields[index];
    if (field_is_ripe(field, turn->now))
        return min32(field->sheaves, work.reapers);
    return field->crop == CROP_FALLOW && can_sow;
}

static void go_to_field(struct turn *turn, struct villager *villager, int32_t field,
                        enum purpose purpose)
{
    const struct point stand =
        free_stand(turn, rect_centre(turn->plan->fields[field]), work.spread_columns);
    villager_go(
        turn, villager,
        (struct errand){
            .state = STATE_MOVING_TO_FIELD, .purpose = purpose, .target = field, .to = stand});
}

static inline int32_t hands_in_field(const struct turn *turn, int32_t field)
{
    const villager_set *in_state = turn->census->in_state;
    return villagers_bound_for(turn,
                               in_state[STATE_MOVING_TO_FIELD] | in_state[STATE_FARMING] |
                                   in_state[STATE_HARVESTING],
                               field);
}

/* Given PURPOSE_NONE, their purpose is to reap or to sow, whichever the field needs. */
static bool go_farming(struct turn *turn, struct villager *villager, enum purpose purpose)
{
    const bool can_sow = fields_can_be_sown(turn);
    for (int32_t field = 0; field < turn->plan->field_count; field++) {
        const int32_t wanted = hands_wanted(turn, field, can_sow);
        if (wanted == 0 || hands_in_field(turn, field) >= wanted)
            continue;
        const bool ripe = turn->district->fields[field].crop == CROP_SOWN;
        const enum purpose usual = ripe ? PURPOSE_CROP_RIPE : PURPOSE_SOWING;
        go_to_field(turn, villager, field, purpose == PURPOSE_NONE ? usual : purpose);
        return true;
    }
    return false;
}

static bool go_hoeing(struct turn *turn, struct villager *villager)
{
    const int32_t field = roll(turn, 0, FIELD_MAX - 1);
    if (!field_is_growing(&turn->district->fields[field], turn->now) ||
        hands_in_field(turn, field) > 0)
        return false;
    go_to_field(turn, villager, field, PURPOSE_LIVELIHOOD);
    return true;
}

void start_field_work(struct turn *turn, struct villager *villager)
{
    const struct field *field = &turn->district->fields[villager->target];
    const bool hoeing =
        villager->purpose == PURPOSE_LIVELIHOOD && field_is_growing(field, turn->now);
    if (!hoeing && hands_wanted(turn, villager->target, fields_can_be_sown(turn)) == 0)
        villager_finish(turn, villager);
    else if (hoeing || field->crop == CROP_FALLOW)
        villager_stay(turn, villager, STATE_FARMING,
                      skill_ticks(turn, villager, TRADE_FARMER, work.sowing_ticks));
    else
        villager_stay(turn, villager, STATE_HARVESTING,
                      skill_ticks(turn, villager, TRADE_FARMER, work.reaping_ticks));
}

void finish_sowing(struct turn *turn, struct villager *villager)
{
    field_sow(turn, villager->target);
    skill_practise(turn, villager, TRADE_FARMER);
    villager_finish(turn, villager);
}

void reap_and_haul(struct turn *turn, struct villager *villager)
{
    if (!field_reap(turn, villager->target)) {
        villager_finish(turn, villager);
        return;
    }
    const int32_t meals = work.sheaf_meals * (100 + turn->census->effects[EFFECT_HARVEST_PERCENT]) *
                          fortune_rules[turn->town->fortune].harvest_percent / (100 * 100);
    skill_practise(turn, villager, TRADE_FARMER);
    villager_haul(turn, villager, LOAD_GRAIN, skill_yield(villager, TRADE_FARMER, meals));
}

static bool go_fishing(struct turn *turn, struct villager *villager, enum purpose purpose)
{
    const int32_t count = turn->plan->shore_count;
    const int32_t first = roll(turn, 0, SHORE_MAX - 1);
    for (int32_t i = 0; i < count; i++) {
        const int32_t shore = (first + i) % count;
        const struct point stand = turn->plan->shores[shore].at;
        if (!stand_is_taken(turn, stand)) {
            villager_go(turn, villager,
                        (struct errand){.state = STATE_MOVING_TO_SHORE,
                                        .purpose = purpose,
                                        .target = shore,
                                        .to = stand});
            return true;
        }
    }
    return false;
}

void start_fishing(struct turn *turn, struct villager *villager)
{
    villager_stay(turn, villager, STATE_FISHING,
                  skill_ticks(turn, villager, TRADE_FISHER, work.fishing_ticks));
}

void land_and_haul(struct turn *turn, struct villager *villager)
{
    const int32_t percent = season_rules[turn_season(turn)].catch_percent *
                            fortune_rules[turn->town->fortune].catch_percent *
                            (100 + turn->census->effects[EFFECT_CATCH_PERCENT]) / (100 * 100);
    const int32_t meals = max32(1, (work.catch_meals * percent + 50) / 100);
    skill_practise(turn, villager, TRADE_FISHER);
    villager_haul(turn, villager, LOAD_FISH, skill_yield(villager, TRADE_FISHER, meals));
}

bool villager_is_willing(struct turn *turn, const struct villager *villager, enum trade job)
{
    if (turn_light(turn) == LIGHT_NIGHT &&
        !chance(turn, work.night_percent + turn->census->effects[EFFECT_NIGHT_WORK_PERCENT]))
        return false;
    const enum trade trade = villager->trade;
    return trade == job || trade == TRADE_NONE || trade == TRADE_EXPLORER ||
           chance(turn, work.other_trade_percent);
}

/* Counting the hands already at it keeps the whole town from rushing to one need. */
bool seek_food(struct turn *turn, struct villager *villager)
{
    const enum plenty plenty = stores_food_plenty(turn);
    if (plenty == PLENTY_ENOUGH)
        return false;
    const villager_set *with = turn->census->with_purpose;
    const int32_t at_it = set_size(with[PURPOSE_FOOD_LOW] | with[PURPOSE_WINTER_STORES]);
    const bool scarce = plenty == PLENTY_SCARCE;
    if (at_it > turn->census->villagers /
                    (scarce ? work.hungry_villagers_per_provider : work.villagers_per_provider))
        return false;
    const enum purpose purpose =
        plenty == PLENTY_UNTIL_WINTER ? PURPOSE_WINTER_STORES : PURPOSE_FOOD_LOW;
    return ((scarce || villager_is_willing(turn, villager, TRADE_FARMER)) &&
            go_farming(turn, villager, purpose)) ||
           ((scarce || villager_is_willing(turn, villager, TRADE_FISHER)) &&
            go_fishing(turn, villager, purpose));
}

bool seek_wood(struct turn *turn, struct villager *villager)
{
    return stores_wood_is_low(turn) &&
           set_size(turn->census->with_purpose[PURPOSE_WOOD_LOW]) <=
               turn->census->villagers / work.villagers_per_woodcutter &&
           villager_is_willing(turn, villager, TRADE_FORESTER) &&
           go_chopping(turn, villager, PURPOSE_WOOD_LOW);
}

bool seek_field_work(struct turn *turn, struct villager *villager)
{
    return villager_is_willing(turn, villager, TRADE_FARMER) &&
           go_farming(turn, villager, PURPOSE_NONE);
}

static bool ply(struct turn *turn, struct villager *villager, enum trade trade)
{
    if (trade == TRADE_FARMER)
        return go_hoeing(turn, villager);
    if (trade == TRADE_FISHER)
        return stores_have_room(turn, GOOD_FOOD) && go_fishing(turn, villager, PURPOSE_LIVELIHOOD);
    return trade == TRADE_FORESTER && stores_have_room(turn, GOOD_WOOD) && forest_is_thick(turn) &&
           go_chopping(turn, villager, PURPOSE_LIVELIHOOD);
}

bool seek_livelihood(struct turn *turn, struct villager *villager)
{
    return chance(turn, work.own_trade_percent) && ply(turn, villager, villager->trade);
}

/* The young take up what their town is known for, or failing that, a hoe or a rod. */
bool seek_trade(struct turn *turn, struct villager *villager)
{
    if (turn_light(turn) == LIGHT_NIGHT || villager->trade != TRADE_NONE)
        return false;
    return ply(turn, villager, character_rules[turn->town->character].trade) ||
           go_hoeing(turn, villager) ||
           (chance(turn, work.own_trade_percent) && go_fishing(turn, villager, PURPOSE_LIVELIHOOD));
}
