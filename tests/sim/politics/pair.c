#include "pair.h"

static void quieten(struct world *world, int32_t index)
{
    struct turn turn = turn_begin(world, index, DICE_COMMAND);
    struct politics *politics = &turn.district->politics;
    if (turn.town->status != TOWN_LIVING)
        return;
    fire_quench_all(&turn, CAUSE_RAIN);
    fortune_end(&turn, CAUSE_RAIN);
    timer_set(&turn, TIMER_FORTUNE, TICK_NEVER);
    turn.town->despair = 0;
    *politics = (struct politics){0};
    reign_found(&turn, villager_witness(&turn));
    politics->government.next_dealing = world->tick + TICKS_PER_WEEK;
}

/* Two grown towns with a road between them, if there are any yet. */
static bool find_towns(struct pair *pair)
{
    enum { GROWN_VILLAGERS = 20 };
    const struct world *world = pair->world;
    const struct district *first = &world->districts[pair->one];
    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++) {
        pair->other = district_neighbour(world, pair->one, side);
        if (pair->other != NO_SLOT && first->roads[side] &&
            world->districts[pair->other].census.villagers >= GROWN_VILLAGERS)
            return first->census.villagers >= GROWN_VILLAGERS;
    }
    return false;
}

struct pair pair_make(void)
{
    struct pair pair = {.world = world_create(4, MAP_VALLEY)};
    pair.one = pair.world->land->first_district;
    while (!find_towns(&pair) || pair.world->tick < 4 * TICKS_PER_HOUR) {
        assert_true(pair.world->tick < TICKS_PER_DAY);
        world_advance(pair.world, 16 * (tick_t)EPOCH_TICKS);
    }
    for (int32_t pass = 0; pass < 2; pass++) { /* between them, any party goes home */
        world_advance(pair.world, (tick_t)pass * 4 * EPOCH_TICKS);
        for (int32_t i = 0; i < pair.world->land->district_count; i++)
            quieten(pair.world, i);
    }
    return pair;
}

struct dealing pair_dealing(struct pair *pair)
{
    pair->from = turn_begin(pair->world, pair->one, DICE_COMMAND);
    pair->to = turn_begin(pair->world, pair->other, DICE_COMMAND);
    return dealing_begin(pair->world, &pair->from, &pair->to);
}

struct government *pair_government(const struct pair *pair, int32_t district)
{
    return &pair->world->districts[district].politics.government;
}

enum standing pair_standing(const struct pair *pair)
{
    return standing_between(pair->world, pair->one, pair->other);
}

void pair_weigh(struct pair *pair)
{
    const struct dealing dealing = pair_dealing(pair);
    const struct dealing reversed = dealing_reversed(&dealing);
    deed_weigh(&dealing);
    deed_weigh(&reversed);
}

void pair_start_feud(struct pair *pair)
{
    const struct dealing dealing = pair_dealing(pair);
    const struct dealing reversed = dealing_reversed(&dealing);
    for (int32_t insult = 0; insult < 10 && pair_standing(pair) != STANDING_FEUD; insult++) {
        deed_do(&reversed, DEED_INSULT, insult);
        pair_weigh(pair);
    }
    assert_int_equal(pair_standing(pair), STANDING_FEUD);
    pair_government(pair, pair->one)->next_dealing = pair->world->tick + TICKS_PER_WEEK;
}

void pair_enthrone(struct pair *pair, int32_t district, enum temper temper, enum ambition ambition)
{
    uint16_t house = 1;
    while (house_temper(pair->world->land, house) != temper ||
           house_ambition(pair->world->land, house) != ambition)
        house++;
    pair_government(pair, district)->house = house;
}

struct record pair_await(struct pair *pair, enum record_kind kind)
{
    const int64_t before = count_records(pair->world, kind);
    const tick_t end = pair->world->tick + YEAR_TICKS;
    while (count_records(pair->world, kind) == before) {
        assert_true(pair->world->tick < end);
        pair->world = round_trip(pair->world);
        world_advance(pair->world, EPOCH_TICKS - pair->world->tick % EPOCH_TICKS);
    }
    return latest_record(pair->world, kind);
}
