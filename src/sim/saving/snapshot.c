/* The blocks that a world is saved as. */
#include "saving/fields.h"
#include "turn.h"

#include <stdlib.h>

static void clock_fields(struct codec *codec, struct world *world)
{
    FIELD(codec, world->tick, 0, TICK_LAST);
    codec->now = world->tick;
}

static void timers_fields(struct codec *codec, struct district *district, const struct land *land)
{
    (void)land;
    FIELD(codec, district->serial, 0, ID_SERIAL_LAST);
    const int32_t timers = LENGTH(codec, district->timers);
    for (int32_t timer = 0; timer < timers; timer++)
        COMING(codec, district->timers[timer]);
}

/* In the order in which they are saved. A block lists fields of the world, or of each district. */
static const struct world_block {
    struct block block;
    world_fields_fn *of_world;
    district_fields_fn *of_district;
} world_blocks[] = {
    {.block = {.tag = "clock", .version = 1}, .of_world = clock_fields},
    {.block = {.tag = "timers", .version = 1}, .of_district = timers_fields},
    {.block = {.tag = "town", .version = 1}, .of_district = town_fields},
    {.block = {.tag = "people", .version = 1}, .of_district = people_fields},
    {.block = {.tag = "buildings", .version = 1}, .of_district = buildings_fields},
    {.block = {.tag = "crops", .version = 1}, .of_district = crops_fields},
    {.block = {.tag = "trade", .version = 1}, .of_district = trade_fields},
    {.block = {.tag = "sky", .version = 1}, .of_district = sky_fields},
    {.block = {.tag = "trees", .version = 1}, .of_district = trees_fields},
    {.block = {.tag = "flowers", .version = 1}, .of_district = flowers_fields},
    {.block = {.tag = "fish", .version = 1}, .of_district = fish_fields},
    {.block = {.tag = "graves", .version = 1}, .of_district = graves_fields},
    {.block = {.tag = "tally", .version = 1}, .of_district = tally_fields},
    {.block = {.tag = "records", .version = 1}, .of_district = records_fields},
    {.block = {.tag = "players", .version = 1}, .of_world = players_fields},
    {.block = {.tag = "labels", .version = 1}, .of_world = labels_fields},
    {.block = {.tag = "lines", .version = 1}, .of_world = lines_fields},
    {.block = {.tag = "catches", .version = 1}, .of_world = catches_fields},
    {.block = {.tag = "chart", .version = 1}, .of_world = chart_fields},
    {.block = {.tag = "knowledge", .version = 1}, .of_district = knowledge_fields},
    {.block = {.tag = "herds", .version = 1}, .of_district = herds_fields},
    {.block = {.tag = "works", .version = 1}, .of_district = works_fields},
    {.block = {.tag = "fleet", .version = 1}, .of_district = fleet_fields},
    {.block = {.tag = "transport", .version = 1}, .of_world = transport_fields},
    {.block = {.tag = "round", .version = 1}, .of_world = round_fields},
    {.block = {.tag = "firsts", .version = 1}, .of_world = firsts_fields},
    {.block = {.tag = "companion", .version = 1}, .of_district = companion_fields},
    {.block = {.tag = "strays", .version = 1}, .of_world = strays_fields},
    {.block = {.tag = "heirs", .version = 1}, .of_world = heirs_fields},
    {.block = {.tag = "wishes", .version = 1}, .of_world = wishes_fields},
    {.block = {.tag = "keepsakes", .version = 1}, .of_world = keepsakes_fields},
    {.block = {.tag = "politics", .version = 1}, .of_district = politics_fields},
};

struct block_of_world {
    const struct world_block *rule;
    struct world *world;
};

static void block_fields(struct codec *codec, void *subject)
{
    const struct block_of_world *block = subject;
    const struct land *land = block->world->land;
    if (block->rule->of_world) {
        block->rule->of_world(codec, block->world);
        return;
    }
    int32_t districts = land->district_count;
    FIELD(codec, districts, land->district_count, land->district_count);
    for (int32_t i = 0; i < districts; i++)
        block->rule->of_district(codec, &block->world->districts[i], land);
}

static void world_fields(struct codec *codec, struct world *world)
{
    codec->map = (struct rect){0, 0, world->land->width, world->land->height};
    for (int32_t i = 0; i < COUNT_OF(world_blocks); i++)
        block_code(codec, &world_blocks[i].block, block_fields,
                   &(struct block_of_world){&world_blocks[i], world});
}

struct bytes world_save(const struct world *world)
{
    struct codec codec = {0};
    world_fields(&codec, codec_subject(world));
    return (struct bytes){codec.output, codec.used};
}

struct world *world_load(struct land *land, const uint8_t *data, size_t size, struct error *error)
{
    struct codec codec = {.loading = true, .input = data, .size = size};
    struct world *world = world_allocate(land);
    world_fields(&codec, world);
    return world_finish_loading(&codec, world, error);
}

uint64_t world_hash(const struct world *world)
{
    const struct bytes bytes = world_save(world);
    const uint64_t hash = hash_bytes(world->land->hash, bytes.data, bytes.size);
    free(bytes.data);
    return hash;
}
