/* The lines that the player's own people found. */
#include "people/people.h"

#include "thorp/base/memory.h"
#include "thorp/sim/query.h"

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

player_id line_owner_in(const struct turn *turn, const struct record *record)
{
    const struct world *world = turn->world;
    if (world->player_count == 1 || record->kind == RECORD_WISH_GRANTED)
        return PLAYER_OWNER;
    for (int32_t i = world->line_count; i-- > 0;) {
        const struct name founder = world->lines[i].founder.name;
        if (name_is_same(founder, record->who) || name_is_same(founder, record->other))
            return world->lines[i].owner;
    }
    for (villager_set present = turn->census->present; present;) {
        const struct villager *villager = &turn->district->villagers[set_take(&present)];
        if (villager->line != 0 && name_is_same(villager->name, record->who))
            return world_line(world, villager->line)->owner;
    }
    return PLAYER_OWNER;
}

const enum record_kind feat_records[FEAT_COUNT] = {
    [FEAT_HEIR] = RECORD_HEIR,
    [FEAT_WEDDING] = RECORD_WEDDING,
    [FEAT_MASTERY] = RECORD_MASTERY,
    [FEAT_HOME] = RECORD_HOUSE_BUILT,
    [FEAT_BUILDING] = RECORD_BUILT,
    [FEAT_LANDMARK] = RECORD_LANDMARK,
    [FEAT_VEHICLE] = RECORD_VEHICLE_BUILT,
    [FEAT_CRAFT] = RECORD_DISCOVERY,
    [FEAT_TOWN] = RECORD_TOWN_FOUNDED,
    [FEAT_WORK] = RECORD_WORK_FINISHED,
    [FEAT_REEVE] = RECORD_NEW_REEVE,
};

void feats_add(struct feats *feats, const struct feats *later)
{
    for (enum feat feat = 0; feat < FEAT_COUNT; feat++) {
        feats->counts[feat] += later->counts[feat];
        feats->latest[feat] = later->counts[feat] > 0 ? later->latest[feat] : feats->latest[feat];
    }
}

/* NULL if the tally is full, which takes more lines than a town has people. */
static struct line_tally *tally_of(struct turn *turn, uint32_t serial)
{
    struct tally *tally = &turn->district->tally;
    int32_t at = 0;
    while (at < tally->line_count && tally->lines[at].line != serial)
        at++;
    if (at == COUNT_OF(tally->lines))
        return NULL;
    if (at == tally->line_count)
        tally->lines[tally->line_count++] = (struct line_tally){.line = serial};
    return &tally->lines[at];
}

void line_count_birth(struct turn *turn, uint32_t serial)
{
    struct line_tally *tally = tally_of(turn, serial);
    if (tally)
        tally->births++;
}

/* The line of somebody in the turn's town, or 0. */
static uint32_t line_of(const struct turn *turn, thing_id id)
{
    for (villager_set present = turn->census->present; present;) {
        const struct villager *villager = &turn->district->villagers[set_take(&present)];
        if (villager->id == id)
            return villager->line;
    }
    return 0;
}

void line_credit(struct turn *turn, struct record *record)
{
    enum feat feat = 0;
    while (feat < FEAT_COUNT && feat_records[feat] != record->kind)
        feat++;
    const uint32_t serial = feat < FEAT_COUNT ? line_of(turn, record->who.id) : 0;
    struct line_tally *tally = serial ? tally_of(turn, serial) : NULL;
    if (!tally)
        return;
    tally->feats.counts[feat]++;
    tally->feats.latest[feat] = record->detail;
    record->players |= feat == FEAT_CRAFT || feat == FEAT_TOWN || feat == FEAT_WORK;
}

void lines_take_in_tallies(struct world *world)
{
    for (int32_t i = 0; world->line_count > 0 && i < world->land->district_count; i++) {
        struct tally *tally = &world->districts[i].tally;
        while (tally->line_count > 0) {
            const struct line_tally *counted = &tally->lines[--tally->line_count];
            struct line *line = &world->lines[place_of(world, counted->line)];
            line->births += counted->births;
            feats_add(&line->feats, &counted->feats);
        }
    }
}

void line_found(struct world *world, struct turn *turn, struct villager *founder, bool named)
{
    if (villager_founded_line(turn, founder)) {
        world->lines[place_of(world, founder->line)].founder.name = founder->name;
        return;
    }
    if (founder->heads_line)
        line_pass_on(turn, founder);
    lines_take_in_tallies(world);
    founder->heads_line = true;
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
