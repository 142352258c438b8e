#include "trial.h"

#include "thorp/lore/refusal.h"
#include "thorp/sim/snapshot.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

struct turn first_town(struct world *world)
{
    return turn_begin(world, world->land->first_district, DICE_COMMAND);
}

struct world *quiet_glade(uint64_t seed)
{
    struct world *world = world_create(seed, MAP_GLADE);
    struct turn turn = first_town(world);
    timer_set(&turn, TIMER_FORTUNE, TICK_NEVER);
    world_advance(world, 2 * YEAR_TICKS);
    return world;
}

struct villager *add_adult(struct turn *turn)
{
    const struct villager person = villager_make_adult(turn, plan_square(turn->plan));
    return villager_join(turn, &person);
}

void set_stores(struct world *world, int32_t food, int32_t wood)
{
    struct turn turn = first_town(world);
    stores_add(&turn, GOOD_FOOD, -STORE_MAX);
    stores_add(&turn, GOOD_FOOD, food);
    stores_add(&turn, GOOD_WOOD, -STORE_MAX);
    stores_add(&turn, GOOD_WOOD, wood);
}

int64_t count_records(const struct world *world, enum record_kind kind)
{
    int64_t count = 0;
    for (int32_t i = 0; i < world->land->district_count; i++)
        count += world->districts[i].tally.records[kind];
    return count;
}

struct record latest_record(const struct world *world, enum record_kind kind)
{
    int32_t count = 0;
    const struct record **records = world_chronicle(world, -1, &count);
    struct record latest = {.tick = -1};
    for (int32_t i = 0; i < count; i++)
        latest = records[i]->kind == kind ? *records[i] : latest;
    free(records);
    assert_true(latest.tick >= 0);
    return latest;
}

int32_t count_with_purpose(const struct world *world, enum purpose purpose)
{
    int32_t count = 0;
    for (int32_t i = 0; i < world->land->district_count; i++)
        count += set_size(world->districts[i].census.with_purpose[purpose]);
    return count;
}

bool await_purpose(struct world *world, enum purpose purpose, tick_t most)
{
    for (; most > 0 && count_with_purpose(world, purpose) == 0; most--)
        world_advance(world, 1);
    return count_with_purpose(world, purpose) > 0;
}

bool await_record(struct world *world, enum record_kind kind, tick_t most)
{
    const int64_t before = count_records(world, kind);
    for (; most > 0 && count_records(world, kind) == before; most--)
        world_advance(world, 1);
    return count_records(world, kind) > before;
}

bool obey(struct world *world, struct error *error, const char *format, ...)
{
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    struct command command;
    return command_parse(text, &command, error) && command_check(world, &command, error) &&
           command_apply(world, &command);
}

struct command random_command(const struct world *world, struct dice *dice)
{
    const struct district *district =
        &world->districts[dice_below(dice, world->land->district_count)];
    const struct plan *plan = &world->land->plans[district->index];
    const struct rect bounds =
        dice_percent(dice, 50) ? plan->bounds : rect_grow(plan->square, 30, 12);
    struct command command = {.kind = (enum command_kind)dice_below(dice, COMMAND_SKIP)};
    if (dice_percent(dice, 40))
        command.kind = (enum command_kind)dice_between(dice, COMMAND_SUN, COMMAND_CARRY);
    command.at.x = bounds.x + dice_below(dice, bounds.width);
    command.at.y = bounds.y + dice_below(dice, bounds.height);
    if (command.kind == COMMAND_CATCH) {
        const int32_t slot = dice_below(dice, LAKE_FISH);
        command.id = fish_id(district->index, slot, district->fish[slot].generation);
    } else if (command.kind == COMMAND_CARRY) {
        const struct district *from =
            &world->districts[dice_below(dice, world->land->district_count)];
        const thing_id villager = from->villagers[dice_below(dice, TOWN_VILLAGERS / 2)].id;
        command.id = villager ? villager : COMPANION_ID;
    } else if (command.kind == COMMAND_RENAME) {
        const thing_id villager = district->villagers[dice_below(dice, TOWN_VILLAGERS_MAX)].id;
        command.id = villager ? villager : district->town.id;
        snprintf(command.name, sizeof command.name, "Name %d", dice_below(dice, 1000));
    }
    return command;
}

/* What the rules kept up as they went is what loading counts from scratch. */
static void assert_same_census(const struct district *kept, const struct district *loaded)
{
    assert_memory_equal(&kept->census, &loaded->census, offsetof(struct census, revision));
    assert_memory_equal(&kept->queue, &loaded->queue, sizeof kept->queue);
}

struct world *round_trip(struct world *world)
{
    struct error error = {""};
    const struct bytes bytes = world_save(world);
    struct world *loaded = world_load(world->land, bytes.data, bytes.size, &error);
    assert_string_equal(error.text, "");
    for (int32_t i = 0; i < world->land->district_count; i++)
        assert_same_census(&world->districts[i], &loaded->districts[i]);
    free(bytes.data);
    world_free(world);
    return loaded;
}

void assert_sound(const struct world *world)
{
    const char *fault = world_fault(world);
    if (fault)
        fail_msg("seed %" PRIu64 ", tick %" PRId64 ": %s", world->land->seed, world->tick, fault);
}

void give_head_start(struct world *world)
{
    enum { STEPS = 25 };
    for (int32_t i = 0; i < world->land->district_count; i++) {
        struct district *district = &world->districts[i];
        if (district->town.status != TOWN_LIVING)
            continue;
        struct turn turn = turn_begin(world, i, DICE_COMMAND);
        district->knowledge.learning += era_rule_of(district)->ticks / STEPS;
        works_consider(&turn);
        for (struct work *work = district->works; work < district->works + WORK_SLOTS; work++) {
            const tick_t to_launch = work_launch_tick(work) - world->tick;
            if (work_is_rising(work))
                work->changed = world->tick - work_rules[work->kind].ticks / WORK_STAGES;
            else if (work_launch_tick(work) != TICK_NEVER && to_launch > HURRY_TICKS)
                work->changed -= to_launch - HURRY_TICKS;
        }
    }
}

void hurry(struct world *world)
{
    give_head_start(world);
    world_advance(world, HURRY_TICKS);
}

void hurry_to_craft(struct world *world, enum craft craft)
{
    enum { MOST_STEPS = 1000 };
    const struct knowledge *knowledge = &world->districts[world->land->first_district].knowledge;
    for (int32_t step = 0; !knowledge_uses(knowledge, craft); step++) {
        assert_in_range(step, 0, MOST_STEPS);
        hurry(world);
    }
}
