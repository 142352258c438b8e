/* The lines that the player's own people found. */
#include "people/people.h"

#include "thorp/sim/query.h"

static bool is_alive(const struct line *line)
{
    return line->serial != 0 && line->ended == TICK_NEVER;
}

/* The slot for a new line: one whose line has ended, if there is any. */
static struct line *claim_slot(struct world *world)
{
    for (int32_t tried = 0; tried <= LINE_MAX_KEPT; tried++) {
        if (!is_alive(&world->lines[++world->line_serial % LINE_MAX_KEPT]))
            break;
    }
    const uint32_t slot = world->line_serial % LINE_MAX_KEPT;
    for (int32_t i = 0; i < world->land->district_count; i++)
        world->districts[i].tally.line_births[slot] = 0;
    return &world->lines[slot];
}

bool villager_founded_line(const struct turn *turn, const struct villager *villager)
{
    return villager->line != 0 &&
           turn->world->lines[villager->line % LINE_MAX_KEPT].founder.id == villager->id;
}

void line_found(struct world *world, struct turn *turn, struct villager *founder, bool named)
{
    if (villager_founded_line(turn, founder)) {
        world->lines[founder->line % LINE_MAX_KEPT].founder.name = founder->name;
        return;
    }
    struct line *line = claim_slot(world);
    *line = (struct line){.serial = world->line_serial,
                          .founder = villager_as_kin(founder),
                          .founded = turn->now,
                          .ended = TICK_NEVER,
                          .district = turn->district->index};
    founder->line = line->serial;
    remember(turn, (struct record){.kind = RECORD_LINE_FOUNDED,
                                   .who = founder->name,
                                   .detail = named,
                                   .players = true,
                                   .at = villager_here(turn, founder)});
}

/* The slots of the lines that have a living member. */
static uint64_t lines_with_members(const struct world *world)
{
    uint64_t slots = 0;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct district *district = &world->districts[i];
        for (villager_set present = district->census.present; present;) {
            const uint32_t serial = district->villagers[set_take(&present)].line;
            slots |= (uint64_t)(world_line(world, serial) != NULL) << serial % LINE_MAX_KEPT;
        }
    }
    return slots;
}

void lines_review(struct world *world)
{
    uint64_t unended = 0;
    for (int32_t slot = 0; slot < LINE_MAX_KEPT; slot++)
        unended |= (uint64_t)is_alive(&world->lines[slot]) << slot;
    for (uint64_t ending = unended ? unended & ~lines_with_members(world) : 0; ending;) {
        struct line *line = &world->lines[set_take(&ending)];
        line->ended = world->tick;
        struct turn turn = turn_begin(world, line->district, DICE_EPOCH);
        const int64_t born = world_count_line(world, line).born;
        remember(&turn, (struct record){.kind = RECORD_LINE_ENDED,
                                        .who = line->founder.name,
                                        .count = (int32_t)min64(born, RECORD_COUNT_MAX),
                                        .players = true});
    }
}
