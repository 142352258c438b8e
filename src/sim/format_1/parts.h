/* What the files of the format 1 reader share. */
#pragma once

#include "saving/fields.h"

enum { FORMAT_1_LINES = 64 };

void format_1_read_name(struct codec *codec, struct name *name);
void format_1_read_kin(struct codec *codec, struct kin *kin);

/* Labels, lines and catches. `line_births` has the districts' sum for each slot of the lines. */
void format_1_read_players_own(struct codec *codec, struct world *world,
                               const int64_t *line_births);
