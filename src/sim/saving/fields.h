/* The lists of fields, and the checks on what was loaded through them. */
#pragma once

#include "saving/codec.h"

uint64_t land_compute_hash(const struct land *land);

void world_fields(struct codec *codec, struct world *world);

/* Requires that the fields agree with each other, so far as any rule relies on it. */
void world_validate(struct codec *codec, const struct world *world);
