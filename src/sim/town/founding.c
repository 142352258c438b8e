/* A town's beginning and its end. */
#include "people/people.h"
#include "politics/dealings.h"
#include "town/affairs.h"

static const struct {
    int32_t food, wood;
} provisions = {.food = 70, .wood = 20};

/* The towns that stand at tick 0. */
struct beginning {
    enum town_age age;
    int32_t villagers, houses;
    int32_t food, wood;
};

static const struct beginning first_hamlet = {
    .age = AGE_HAMLET, .villagers = 10, .houses = 6, .food = 50, .wood = 18};
static const struct beginning settled_village = {
    .age = AGE_VILLAGE, .villagers = 21, .houses = 14, .food = 110, .wood = 24};

/* The land suggests a character, and a founder with a trade of their own may overrule it. */
static enum character choose_character(struct turn *turn, enum trade founders_trade)
{
    enum { PLAIN = 10, SUITED = 30, FOUNDERS = 40 };
    static const enum character suited[LANDSCAPE_COUNT] = {
        [LANDSCAPE_WATERSIDE] = CHARACTER_FISHERS,
        [LANDSCAPE_OPEN] = CHARACTER_FARMERS,
        [LANDSCAPE_FOREST] = CHARACTER_FORESTERS,
    };
    int32_t odds[CHARACTER_COUNT];
    for (enum character character = 0; character < CHARACTER_COUNT; character++)
        odds[character] = (character == suited[turn->plan->landscape] ? SUITED : PLAIN) +
                          (character_rules[character].trade == founders_trade ? FOUNDERS : 0);
    return (enum character)dice_weighted(&turn->dice, odds, CHARACTER_COUNT);
}

void town_expect(struct turn *turn, struct name mother)
{
    /* A name's seed ends in its district, so no two living towns have the same. A name that
     * the player gave stays with the place. */
    const int32_t seed =
        turn->district->index + DISTRICT_MAX * roll(turn, 1, INT32_MAX / DISTRICT_MAX - 1);
    *turn->town = (struct town){.id = turn_new_id(turn, THING_TOWN),
                                .status = TOWN_EXPECTED,
                                .name = {.seed = (uint32_t)seed, .label = turn->town->name.label},
                                .founded = turn->now,
                                .hungry_since = TICK_NEVER,
                                .last_settlers = turn->now,
                                .mother = mother,
                                .former = turn->town->name};
    turn->town->name.id = turn->town->id;
    census_count_buildings(turn->land, turn->district);
    stores_add(turn, GOOD_FOOD, provisions.food);
    stores_add(turn, GOOD_WOOD, provisions.wood);
}

static void come_alive(struct turn *turn, const struct villager *founder, enum record_kind kind)
{
    struct town *town = turn->town;
    town->status = TOWN_LIVING;
    town->founder = founder->name;
    town->founded = turn->now;
    town->character = choose_character(turn, villager_trade(founder));
    town->leading_family = founder->name.family;
    reign_found(turn, founder->name);
    council_schedule(turn);
    fortune_end(turn, CAUSE_NONE);
    remember(turn, (struct record){.kind = kind,
                                   .who = founder->name,
                                   .other = town->former,
                                   .other_town = town->mother,
                                   .count = turn->census->villagers,
                                   .detail = (int32_t)town->character,
                                   .players = villager_founded_line(turn, founder)});
}

/* The leader of the party founds it, though another may be first into the square. */
void town_found(struct turn *turn, const struct villager *founder)
{
    const struct villager *leader = &turn->district->villagers[set_first(turn->census->present)];
    founder = leader->purpose == PURPOSE_SETTLING ? leader : founder;
    come_alive(turn, founder,
               name_is_set(turn->town->former) ? RECORD_TOWN_RESETTLED : RECORD_TOWN_FOUNDED);
    building_place(turn, PLOT_SQUARE, BUILDING_CAMPFIRE, STATUS_STANDING, founder->name);
    fields_extend(turn);
    construction_plan(turn);
}

static void add_first_people(struct turn *turn, int32_t count)
{
    enum { FAMILY_SIZE = 3, OLDEST_TICKS = ELDER_TICKS - 300, NEAR_PLOTS = 6, SPREAD_COLUMNS = 3 };
    uint16_t family = 0;
    for (int32_t i = 0; i < count; i++) {
        const struct point door = door_of(turn, roll(turn, 0, NEAR_PLOTS - 1));
        const struct point at = free_stand(turn, door, SPREAD_COLUMNS);
        const int32_t age = OLDEST_TICKS - i * OLDEST_TICKS / count;
        struct villager person = villager_make(turn, (enum sex)(i % SEX_COUNT), age, at);
        family = i % FAMILY_SIZE == 0 ? person.name.family : family;
        person.name.family = family;
        villager_join(turn, &person);
    }
}

static struct building *add_first_building(struct turn *turn, enum building_kind kind,
                                           enum building_status status)
{
    const int32_t plot = siting_choose(turn, kind);
    return plot == NO_SLOT ? NULL
                           : building_place(turn, plot, kind, status, villager_witness(turn));
}

static void add_first_buildings(struct turn *turn, int32_t houses)
{
    static const int32_t levels[] = {3, 2, 2, 1, 2, 1};
    add_first_building(turn, BUILDING_WELL, STATUS_STANDING);
    for (int32_t i = 0; i < houses; i++) {
        struct building *house = add_first_building(turn, BUILDING_HOUSE, STATUS_STANDING);
        if (house) {
            house->level = levels[i % COUNT_OF(levels)];
            house->roof = i < ROOF_COLOURS ? i : house->roof;
        }
    }
    struct building *frame = add_first_building(turn, BUILDING_HOUSE, STATUS_RISING);
    if (frame) {
        frame->stage = 1;
        turn->district->project = (struct project){(int32_t)(frame - turn->district->buildings),
                                                   BUILDING_HOUSE, PURPOSE_HOUSING_FULL};
    }
}

/* One field is ripe, and the others are on their way. */
static void add_first_fields(struct turn *turn)
{
    enum { RIPENING_STEP_TICKS = 400 };
    for (int32_t index = 0; index < turn->plan->field_count; index++) {
        fields_extend(turn);
        struct field *field = &turn->district->fields[index];
        field_sow(turn, index);
        if (field->crop == CROP_SOWN) {
            const tick_t head_start = max64(0, field->ripe - (tick_t)index * RIPENING_STEP_TICKS);
            field->sown -= head_start;
            field->ripe -= head_start;
        }
    }
}

/* Each chose a task a while ago: most have got there, and the rest are half way. */
static void set_to_work(struct turn *turn, struct villager *villager, bool arrived)
{
    villager_decide(turn, villager);
    const tick_t head_start = (villager->walk.end - turn->now) / (arrived ? 1 : 2);
    villager->walk.start -= head_start;
    villager->walk.end -= head_start;
    if (villager->wake - head_start > turn->now)
        villager_stay_until(turn, villager, villager->wake - head_start);
    else
        villager_wake(turn, villager);
}

void town_begin(struct turn *turn)
{
    const struct beginning *beginning =
        map_rules[turn->land->map].starts_settled ? &settled_village : &first_hamlet;
    town_expect(turn, (struct name){0});
    turn->town->age = beginning->age;
    add_first_people(turn, beginning->villagers);
    come_alive(turn, &turn->district->villagers[0], RECORD_WORLD_BEGAN);
    add_first_buildings(turn, beginning->houses);
    add_first_fields(turn);
    stores_add(turn, GOOD_FOOD, beginning->food - stores_units(turn, GOOD_FOOD));
    stores_add(turn, GOOD_WOOD, beginning->wood - stores_units(turn, GOOD_WOOD));
}

void town_set_to_work(struct turn *turn)
{
    for (villager_set present = turn->census->present; present;) {
        const int32_t slot = set_take(&present);
        struct villager *villager = &turn->district->villagers[slot];
        if (villager->state == STATE_IDLE)
            set_to_work(turn, villager, slot % 3 != 2);
    }
}

void town_fall(struct turn *turn, struct name last, enum cause cause)
{
    struct town *town = turn->town;
    remember(turn, (struct record){.kind = RECORD_TOWN_FELL,
                                   .who = last,
                                   .cause = town->woe == CAUSE_NONE ? cause : town->woe,
                                   .count = (int32_t)((turn->now - town->founded) / YEAR_TICKS)});
    town->status = TOWN_FALLEN;
    turn->district->politics.government = (struct government){0};
    turn->district->politics.party = (struct party){0};
    town->fell = turn->now;
    town->fortune = FORTUNE_NONE;
    for (enum good good = 0; good < GOOD_COUNT; good++)
        town->goods[good] = (struct stock){.settled = turn->now};
    town->ceremony.until = 0;
    town->hungry_since = TICK_NEVER;
    for (int32_t index = 0; index < turn->plan->field_count; index++)
        turn->district->fields[index] = (struct field){.crop = CROP_WILD};
    for (int32_t plot = 0; plot < turn->plan->plot_count; plot++) {
        struct building *building = &turn->district->buildings[plot];
        if (building->status == STATUS_VACANT || building->status == STATUS_RUINED)
            continue;
        building->burnt = building->status == STATUS_BURNING;
        building_set_status(turn, plot,
                            building->status == STATUS_RISING ? STATUS_VACANT : STATUS_RUINED);
    }
    turn->district->project.plot = NO_SLOT;
    census_count_buildings(turn->land, turn->district);
    timer_set(turn, TIMER_FORTUNE, TICK_NEVER);
    timer_set(turn, TIMER_FIRE, TICK_NEVER);
    council_schedule(turn);
}
