/* The lines that the player's own people found. */
#include "people/people.h"

#include "thorp/base/memory.h"
#include "thorp/sim/query.h"

#include <stdlib.h>

/* The line's place in the world's list. The world has it. */
static ptrdiff_t place_of(const struct world *world, uint32_t serial)
{
    return world_line(world, serial) - world->lines;
}

bool villager_founded_line(const struct turn *turn, const struct villager *villager)
{
    return villager->line != 0 &&
           world_line(turn->world, villager->line)->founder.id == villager->id;
}

static bool is_same_person(struct name one, struct name other)
{
    return one.seed == other.seed && one.family == other.family;
}

player_id line_owner_in(const struct turn *turn, const struct record *record)
{
    const struct world *world = turn->world;
    if (world->player_count == 1)
        return PLAYER_OWNER;
    for (int32_t i = world->line_count; i-- > 0;) {
        const struct name founder = world->lines[i].founder.name;
        if (is_same_person(founder, record->who) || is_same_person(founder, record->other))
            return world->lines[i].owner;
    }
    for (villager_set present = turn->census->present; present;) {
        const struct villager *villager = &turn->district->villagers[set_take(&present)];
        if (villager->line != 0 && is_same_person(villager->name, record->who))
            return world_line(world, villager->line)->owner;
    }
    return PLAYER_OWNER;
}

void line_count_birth(struct turn *turn, uint32_t serial)
{
    struct tally *tally = &turn->district->tally;
    int32_t at = 0;
    while (at < tally->line_count && tally->lines[at].line != serial)
        at++;
    if (at == COUNT_OF(tally->lines)) /* only a forged snapshot gets here */
        return;
    if (at == tally->line_count)
        tally->lines[tally->line_count++] = (struct line_births){.line = serial};
    tally->lines[at].births++;
}

void lines_take_in_births(struct world *world)
{
    for (int32_t i = 0; world->line_count > 0 && i < world->land->district_count; i++) {
        struct tally *tally = &world->districts[i].tally;
        while (tally->line_count > 0) {
            const struct line_births *born = &tally->lines[--tally->line_count];
            world->lines[place_of(world, born->line)].births += born->births;
        }
    }
}

void line_found(struct world *world, struct turn *turn, struct villager *founder, bool named)
{
    if (villager_founded_line(turn, founder)) {
        world->lines[place_of(world, founder->line)].founder.name = founder->name;
        return;
    }
    lines_take_in_births(world);
    founder->line = 1 + (world->line_count > 0 ? world_latest_line(world)->serial : 0);
    world->lines = memory_resize(world->lines, (size_t)++world->line_count, sizeof *world->lines);
    world->lines[world->line_count - 1] = (struct line){.serial = founder->line,
                                                        .owner = turn->author,
                                                        .founder = villager_as_kin(founder),
                                                        .founded = turn->now,
                                                        .ended = TICK_NEVER,
                                                        .district = turn->district->index};
    remember(turn, (struct record){.kind = RECORD_LINE_FOUNDED,
                                   .who = founder->name,
                                   .detail = named,
                                   .players = true,
                                   .at = villager_here(turn, founder)});
}

/* For each line, whether it has a living member. The caller frees it. */
static bool *find_living(const struct world *world)
{
    bool *living = memory_allocate((size_t)world->line_count, sizeof *living);
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct district *district = &world->districts[i];
        for (villager_set present = district->census.present; present;) {
            const uint32_t serial = district->villagers[set_take(&present)].line;
            if (serial != 0)
                living[place_of(world, serial)] = true;
        }
    }
    return living;
}

static void end_line(struct world *world, struct line *line)
{
    line->ended = world->tick;
    struct turn turn = turn_begin(world, line->district, DICE_EPOCH);
    remember(&turn, (struct record){.kind = RECORD_LINE_ENDED,
                                    .who = line->founder.name,
                                    .count = (int32_t)min64(line->births, RECORD_COUNT_MAX),
                                    .players = true});
}

void lines_review(struct world *world)
{
    bool *living = NULL;
    for (int32_t i = 0; i < world->line_count; i++) {
        if (world->lines[i].ended != TICK_NEVER)
            continue;
        living = living ? living : find_living(world);
        if (!living[i])
            end_line(world, &world->lines[i]);
    }
    free(living);
}
