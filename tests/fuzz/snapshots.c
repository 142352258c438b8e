/* Saved land and worlds, with some bytes changed: whatever still loads must be safe to live in.
 * Random bytes would never get past the first check, so the input is a list of edits instead. */
#include "fuzzing.h"

#include "thorp/base/text.h"
#include "thorp/sim/command.h"
#include "thorp/sim/query.h"
#include "thorp/sim/snapshot.h"

#include <assert.h>

/* The first byte of the input; the edits follow. */
enum { EDIT_LAND = 1, CUT_SHORT = 2 };

/* An edit is an offset of three bytes and a value. */
enum { EDIT_BYTES = 4 };

struct sample {
    struct land *land;
    struct bytes saved_land, saved_world;
};

static void play_as(struct world *world, player_id author)
{
    const struct point view = world->land->plans[world->land->first_district].view;
    static const enum command_kind kinds[] = {COMMAND_FLOWERS, COMMAND_TREE, COMMAND_PERSON};
    for (int32_t i = 0; i < COUNT_OF(kinds); i++)
        command_apply_saved(world,
                            &(struct command){.kind = kinds[i], .author = author, .at = view});
}

static void grant_wishes(struct world *world)
{
    for (int32_t slot = 0; slot < WISH_SLOTS; slot++)
        command_apply(world,
                      &(struct command){.kind = COMMAND_GRANT, .id = world->wishes.open[slot].id});
}

/* It has neighbours, a visitor, houses, keepsakes and an open wish. */
static struct sample make_sample(void)
{
    struct world *world = world_create(7, MAP_VALLEY);
    world_advance(world, 2 * TICKS_PER_HOUR);
    struct command rename;
    command_rename(world_largest_town(world)->town.id, "Fuzzwick", &rename, NULL);
    command_apply(world, &rename);
    command_apply(world, &(struct command){.kind = COMMAND_JOIN, .name = "Ada"});
    play_as(world, PLAYER_OWNER);
    play_as(world, world_find_player(world, "Ada"));
    grant_wishes(world);
    world_advance(world, 2 * TICKS_PER_HOUR);
    const struct sample sample = {land_share(world->land), land_save(world->land),
                                  world_save(world)};
    world_free(world);
    return sample;
}

static struct bytes edit(struct bytes whole, const uint8_t *data, size_t size)
{
    struct bytes bytes = {memcpy(memory_allocate(whole.size, 1), whole.data, whole.size),
                          whole.size};
    size_t offset = 0;
    for (size_t at = 1; at + EDIT_BYTES <= size; at += EDIT_BYTES) {
        offset = ((size_t)data[at] << 16 | (size_t)data[at + 1] << 8 | data[at + 2]) % whole.size;
        bytes.data[offset] = data[at + 3];
    }
    if (data[0] & CUT_SHORT)
        bytes = (struct bytes){memory_resize(bytes.data, offset, 1), offset};
    return bytes;
}

static void live_in(struct land *land, struct bytes saved)
{
    struct error error = {""};
    struct world *world = world_load(land, saved.data, saved.size, &error);
    assert(world || *error.text);
    if (!world)
        return;
    const struct point view = land->plans[land->first_district].view;
    for (enum command_kind kind = COMMAND_FLOWERS; kind <= COMMAND_LIGHTNING; kind++) {
        world_advance(world, EPOCH_TICKS);
        command_apply(world, &(struct command){.kind = kind, .at = view});
    }
    for (enum command_kind kind = COMMAND_SUN; kind <= COMMAND_SCOLD; kind++)
        command_apply(world, &(struct command){.kind = kind, .at = view});
    grant_wishes(world);
    command_apply(world, &(struct command){.kind = COMMAND_UNDO, .name = "Ada"});
    world_advance(world, EPOCH_TICKS);
    world_hash(world);
    world_free(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct sample sample;
    if (!sample.land)
        sample = make_sample();
    if (size == 0)
        return 0;
    const bool of_land = data[0] & EDIT_LAND;
    const struct bytes bytes = edit(of_land ? sample.saved_land : sample.saved_world, data, size);
    if (of_land) {
        struct land *land = land_load(bytes.data, bytes.size, NULL);
        if (land)
            live_in(land, sample.saved_world);
        land_release(land);
    } else {
        live_in(sample.land, bytes);
    }
    free(bytes.data);
    return 0;
}
