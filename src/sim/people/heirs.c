/* Every line has a head. When they are gone, it passes to an heir by blood, or else by adoption. */
#include "people/people.h"
#include "wishes/wishes.h"

#include "thorp/base/memory.h"
#include "thorp/sim/query.h"

#include <stdlib.h>

enum { STONES_AN_EPOCH = 4, STONES_BY_THE_SQUARE = 3 };

/* From the weakest to the strongest. */
enum claim { CLAIM_NONE, CLAIM_OTHER_LINE, CLAIM_NO_LINE, CLAIM_KIN, CLAIM_CHILD, CLAIM_FOUNDER };

struct claimant {
    enum claim claim;
    struct district *district;
    struct villager *villager;
};

static enum claim claim_of(const struct world *world, const struct villager *villager,
                           const struct line *line, thing_id last_head)
{
    if (villager->heads_line || villager->id == last_head)
        return CLAIM_NONE;
    if (villager->line != 0 && world_line(world, villager->line)->founder.id == villager->id)
        return villager->line == line->serial ? CLAIM_FOUNDER : CLAIM_NONE;
    if (last_head != ID_NONE && (villager->parents[SEX_FEMALE].id == last_head ||
                                 villager->parents[SEX_MALE].id == last_head))
        return CLAIM_CHILD;
    if (villager->line == line->serial)
        return CLAIM_KIN;
    return villager->line == 0 ? CLAIM_NO_LINE : CLAIM_OTHER_LINE;
}

/* Among equal claims the youngest wins, so that a head lasts. */
static void find_claimant(const struct world *world, struct district *district,
                          const struct line *line, thing_id last_head, struct claimant *best)
{
    for (villager_set present = district->census.present; present;) {
        struct villager *villager = &district->villagers[set_take(&present)];
        const enum claim claim = claim_of(world, villager, line, last_head);
        if (claim > best->claim ||
            (claim == best->claim && best->villager && villager->born > best->villager->born))
            *best = (struct claimant){claim, district, villager};
    }
}

/* A line has hundreds of heads in a day, so only the founder's heir is marked as the player's. */
static void install(struct turn *turn, const struct line *line, struct claimant heir,
                    bool after_founder)
{
    const bool adopted = heir.claim < CLAIM_KIN;
    heir.villager->line = line->serial;
    heir.villager->heads_line = true;
    if (heir.claim == CLAIM_FOUNDER)
        return;
    remember(turn, (struct record){.kind = RECORD_HEIR,
                                   .who = heir.villager->name,
                                   .other = line->founder.name,
                                   .detail = adopted,
                                   .player = line->owner,
                                   .players = after_founder,
                                   .at = villager_here(turn, heir.villager)});
}

void line_pass_on(struct turn *turn, struct villager *head)
{
    const struct line *line = world_line(turn->world, head->line);
    struct claimant heir = {.claim = CLAIM_NONE};
    head->heads_line = false;
    find_claimant(turn->world, turn->district, line, head->id, &heir);
    if (heir.villager)
        install(turn, line, heir, head->id == line->founder.id);
}

/* Returns the new head, or ID_NONE if everybody alive heads a line already. */
static thing_id find_head(struct world *world, struct line *line)
{
    struct claimant heir = {.claim = CLAIM_NONE};
    for (int32_t i = 0; i < world->land->district_count; i++)
        find_claimant(world, &world->districts[i], line, ID_NONE, &heir);
    if (!heir.villager)
        return ID_NONE;
    struct turn turn = turn_begin(world, heir.district->index, DICE_EPOCH);
    install(&turn, line, heir, !line->has_stone);
    lines_take_in_tallies(world);
    return heir.villager->id;
}

/* The first few stand in town, and the rest gather at the edge of the wood. */
static void raise_stone(struct world *world, struct line *line)
{
    struct turn turn = turn_begin(world, line->district, DICE_EPOCH);
    int32_t stones = 0;
    for (int32_t i = 0; i < world->keepsake_count; i++)
        stones += world->keepsakes[i].kind == KEEPSAKE_STONE &&
                  world->keepsakes[i].district == line->district;
    const bool in_town = stones < STONES_BY_THE_SQUARE;
    const struct keepsake stone = {.kind = KEEPSAKE_STONE,
                                   .at = in_town ? plan_square(turn.plan) : turn.plan->groves[0],
                                   .owner = line->owner,
                                   .who = line->founder.name,
                                   .town = turn.town->name,
                                   .subject = (int32_t)line->serial};
    line->has_stone = true;
    remember(&turn, (struct record){.kind = RECORD_STONE_RAISED,
                                    .who = line->founder.name,
                                    .player = line->owner,
                                    .players = true,
                                    .at = keepsake_raise(world, &turn, stone, in_town)});
}

/* For each line, its head or ID_NONE. The caller frees it. */
static thing_id *list_heads(const struct world *world)
{
    thing_id *heads = memory_allocate((size_t)world->line_count, sizeof *heads);
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct district *district = &world->districts[i];
        for (villager_set present = district->census.present; present;) {
            const struct villager *villager = &district->villagers[set_take(&present)];
            if (villager->heads_line)
                heads[world_line(world, villager->line) - world->lines] = villager->id;
        }
    }
    return heads;
}

void lines_review(struct world *world)
{
    if (world->line_count == 0)
        return;
    thing_id *heads = list_heads(world);
    bool anybody_free = true;
    int32_t stones = 0;
    for (int32_t i = 0; i < world->line_count; i++) {
        struct line *line = &world->lines[i];
        line->ended = TICK_NEVER;
        if (heads[i] == ID_NONE && anybody_free) {
            heads[i] = find_head(world, line);
            anybody_free = heads[i] != ID_NONE;
        }
        if (!line->has_stone && heads[i] != line->founder.id && stones < STONES_AN_EPOCH &&
            world->keepsake_count < KEEPSAKE_MAX && !world_villager(world, line->founder.id)) {
            raise_stone(world, line);
            stones++;
        }
    }
    free(heads);
}

const struct villager *world_line_heir(const struct world *world, const struct line *line)
{
    const struct villager *heir = NULL;
    int32_t best = -1;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct district *district = &world->districts[i];
        for (villager_set present = district->census.present; present;) {
            const struct villager *villager = &district->villagers[set_take(&present)];
            const int32_t rank = 2 * (villager->line == line->serial) + villager->heads_line;
            heir = rank > best ? villager : heir;
            best = max32(best, rank);
        }
    }
    return heir;
}
