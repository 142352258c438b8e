/* Prints hashes that must be the same in every build. It needs no library but C's own. */
#include "thorp/sim/command.h"
#include "thorp/sim/snapshot.h"

#include <inttypes.h>
#include <stdio.h>

enum { SEEDS = 3, STAGES = 4 };

static void print_world(uint64_t seed, enum map_kind map)
{
    struct world *world = world_create(seed, map);
    const struct point square = rect_centre(world->land->plans[world->land->first_district].square);
    for (int32_t stage = 0; stage < STAGES; stage++) {
        printf("%s %" PRIu64 " %" PRId64 " %016" PRIx64 "\n", map_rules[map].name, seed,
               world->tick, world_hash(world));
        command_apply(world, &(struct command){.kind = COMMAND_PERSON, .at = square});
        world_advance(world, map == MAP_REALM ? 10 * TICKS_PER_MINUTE : 8 * TICKS_PER_HOUR);
    }
    world_free(world);
}

int main(void)
{
    for (int32_t map = 0; map < MAP_COUNT; map++) {
        for (uint64_t seed = 1; seed <= SEEDS; seed++)
            print_world(seed, (enum map_kind)map);
    }
    return 0;
}
