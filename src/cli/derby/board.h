/* The host's board, as the derby's standings. */
#pragma once

#include "thorp/ui/derby_screen.h"
#include "thorp/wire/wire.h"

/* The entries come without their runs. If the host does not answer, the note says so. */
struct derby_standings board_rank(struct wire *wire, int32_t day);

/* What the player's ranked runs of the month before that day add up to. */
struct derby_record board_record(struct wire *wire, int32_t day);
