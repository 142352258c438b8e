/* A throwaway world that has a past, and no clock. */
#pragma once

#include "thorp/lore/words.h"
#include "thorp/store/keeper.h"

/* Close it with keeper_close. */
struct keeper *history_begin(uint64_t seed, enum map_kind map);

/* Fails unless the command, such as "skip 1h", is carried out. */
void history_run(struct keeper *keeper, const char *text);
#define history_do(keeper, ...) history_run(keeper, words_format(__VA_ARGS__).text)

/* Puts a record on a shelf of its district as if it had just happened, and returns it. */
struct record history_invent(struct world *world, struct record record);
