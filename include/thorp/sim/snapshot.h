/* Land and worlds as bytes, the same on every machine. One list of fields drives saving, loading,
 * validation and the hash. */
#pragma once

#include "thorp/sim/world.h"

/* The caller frees `data`. */
struct bytes {
    uint8_t *data;
    size_t size;
};

struct bytes land_save(const struct land *land);

/* Validates every value. Returns land with one user, or NULL and why. */
struct land *land_load(const uint8_t *data, size_t size, struct error *error);

/* The same, for a caller that has the hash of those bytes already. The districts are shared out
 * among the pool, which may be NULL. */
struct land *land_load_with(const uint8_t *data, size_t size, uint64_t hash, struct pool *pool,
                            struct error *error);

/* All of a world but its land. */
struct bytes world_save(const struct world *world);

/* Validates every value. Returns a world that shares the land, or NULL and why. */
struct world *world_load(struct land *land, const uint8_t *data, size_t size, struct error *error);

/* Covers all saved state, the land included. */
uint64_t world_hash(const struct world *world);
