/* The derby in words. */
#pragma once

#include "thorp/fishing/derby.h"
#include "thorp/lore/words.h"

/* "3 days running, and a best of 1,754." */
struct words derby_tell_record(const struct derby_record *record, int32_t points);

/* Three 7-bit lines to paste into a chat, each with its newline. They give away no input. */
struct words derby_tell_friends(const struct derby_run *run, const struct derby_record *record);
