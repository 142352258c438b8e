/* Dumps into memory. */
#pragma once

#include "lore/reading.h"
#include "thorp/report/report.h"
#include "thorp/scene/look.h"

/* A plain 80x24 report on the middle of the first town, with no stream yet. */
struct report report_on(const struct world *world, enum dump dump, bool json);

/* What the report prints, which the caller frees. For DUMP_WORLDS it lists a sound world with a
 * hostile name, and a broken one. */
char *dump_to_text(struct report report, const struct world *world);
