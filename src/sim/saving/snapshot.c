#include "saving/fields.h"
#include "turn.h"

#include <stdlib.h>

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
    world_validate(&codec, world);
    if (!codec_finish(&codec, "world", error)) {
        world_free(world);
        return NULL;
    }
    for (int32_t i = 0; i < land->district_count; i++)
        census_take(land, &world->districts[i]);
    return world;
}

uint64_t world_hash(const struct world *world)
{
    const struct bytes bytes = world_save(world);
    const uint64_t hash = hash_bytes(world->land->hash, bytes.data, bytes.size);
    free(bytes.data);
    return hash;
}
