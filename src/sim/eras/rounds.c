/* The end of a round and the start of the next: the launch, word from the ship, and relics. */
#include "eras/progress.h"
#include "people/people.h"
#include "town/affairs.h"

#include "thorp/sim/query.h"

static const struct {
    int32_t crew;             /* the most who leave with the ship */
    int32_t watching_ticks;   /* that the town stays after the launch */
    struct range word_ticks;  /* between one word from the ship and the next */
    tick_t listening_ticks;   /* after a launch, that word keeps coming */
    int32_t newcomers;        /* the first of a new people, in each town */
    int32_t digging_councils; /* the mean wait for a relic in one town */
} rounds = {
    .crew = 8,
    .watching_ticks = 250,
    .word_ticks = {4 * TICKS_PER_DAY, 22 * TICKS_PER_DAY},
    .listening_ticks = TICKS_PER_YEAR,
    .newcomers = 3,
    .digging_councils = 40000,
};

void round_begin_first(struct world *world)
{
    world->round = (struct round){.number = 1,
                                  .began = world->tick,
                                  .green_since = TICK_NEVER,
                                  .launched = TICK_NEVER,
                                  .next_word = TICK_NEVER};
}

/* The player's own families stay, and so does half of the town. */
static void board_crew(struct turn *turn, const struct work *tower)
{
    const int32_t most = min32(rounds.crew, turn->census->villagers / 2);
    struct record record = {.kind = RECORD_BOARDING, .at = door_of(turn, tower->plot)};
    for (villager_set grown = villagers_grown(turn); grown && record.count < most;) {
        struct villager *villager = &turn->district->villagers[set_take(&grown)];
        if (villager->line == 0) {
            record.who = villager->name;
            villager_leave(turn, villager, CAUSE_NONE);
            record.count++;
        }
    }
    if (record.count > 0)
        remember(turn, record);
}

static void launch(struct world *world, struct turn *turn, const struct work *tower)
{
    const struct name watcher = villager_witness(turn);
    world->round.launched = world->tick;
    world->round.next_word = world->tick + rounds.word_ticks.low / 2;
    turn->census->revision++;
    remember(turn, (struct record){
                       .kind = RECORD_LAUNCH, .who = watcher, .at = door_of(turn, tower->plot)});
}

/* The crew boards, and the town gathers, one epoch before the launch. */
static void watch_for_launch(struct world *world, int32_t district)
{
    const struct work *works = world->districts[district].works;
    for (const struct work *work = works; work < works + WORK_SLOTS; work++) {
        const tick_t wait = work_launch_tick(work) - world->tick;
        if (wait != 0 && wait != EPOCH_TICKS)
            continue;
        struct turn turn = turn_begin(world, district, DICE_ROUND);
        if (wait == 0) {
            launch(world, &turn, work);
        } else {
            board_crew(&turn, work);
            ceremony_hold_occasion(&turn, work->plot, EPOCH_TICKS + rounds.watching_ticks);
        }
    }
}

static void hear_word(struct world *world)
{
    struct round *round = &world->round;
    struct turn turn = turn_begin(world, world_largest_town(world)->index, DICE_ROUND);
    remember(&turn, (struct record){.kind = RECORD_SHIP_WORD,
                                    .who = villager_witness(&turn),
                                    .detail = round->words_heard++ % SHIP_WORDS});
    round->next_word = world->tick + roll_in(&turn, rounds.word_ticks);
    if (round->next_word - round->launched > rounds.listening_ticks)
        round->next_word = TICK_NEVER;
}

/* The town forgets. What it can no longer keep up falls into ruin in its own time. */
static void start_afresh(struct turn *turn)
{
    struct district *district = turn->district;
    district->knowledge = (struct knowledge){0};
    district->goal = BUILDING_HOUSE;
    for (struct work *work = district->works; work < district->works + WORK_SLOTS; work++)
        work->ruined = work->id != ID_NONE;
    for (enum good good = 0; good < GOOD_COUNT; good++) {
        if (good_rules[good].use > 0)
            turn->town->goods[good] = (struct stock){.settled = turn->now};
    }
    census_count_buildings(turn->land, district);
    if (turn->town->status != TOWN_LIVING)
        return;
    if (turn->town->age > AGE_VILLAGE)
        turn->town->age = AGE_VILLAGE;
    const int32_t room = min32(rounds.newcomers, TOWN_VILLAGERS - turn->census->villagers);
    if (room > 0)
        travel_in_strangers(turn, room, PURPOSE_ARRIVING);
}

static void begin_next_round(struct world *world)
{
    world->round.number++;
    world->round.began = world->tick;
    world->round.green_since = TICK_NEVER;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        struct turn turn = turn_begin(world, i, DICE_ROUND);
        start_afresh(&turn);
    }
    struct turn turn = turn_begin(world, world_largest_town(world)->index, DICE_ROUND);
    remember(&turn, (struct record){.kind = RECORD_ROUND_BEGAN,
                                    .who = villager_witness(&turn),
                                    .count = world->round.number});
}

void round_review(struct world *world)
{
    struct round *round = &world->round;
    bool green_is_over = false;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct knowledge *knowledge = &world->districts[i].knowledge;
        if (knowledge->era >= ERA_STARS)
            watch_for_launch(world, i);
        if (knowledge->era == ERA_GREEN) {
            round->green_since = min64(round->green_since, world->tick);
            green_is_over |= knowledge->learning >= era_rules[ERA_GREEN].ticks;
        }
    }
    if (world->tick >= round->next_word)
        hear_word(world);
    if (green_is_over && !world->is_held)
        begin_next_round(world);
}

void round_dig(struct turn *turn)
{
    if (turn->world->round.number == 1 || roll(turn, 1, rounds.digging_councils) > 1 ||
        !villagers_grown(turn))
        return;
    const struct work *work = &turn->district->works[roll(turn, 0, 1)];
    const struct name digger = villager_witness(turn);
    remember(turn, (struct record){.kind = RECORD_RELIC,
                                   .who = digger,
                                   .detail = roll(turn, 0, RELIC_KINDS - 1),
                                   .at = door_of(turn, work->ruined ? work->plot : PLOT_SQUARE)});
}
