/* The book's pictures. Each is one <svg> element. */
#pragma once

#include "thorp/lore/book.h"
#include "thorp/report/report.h"

void plate_write_map(const struct report *report, const struct world *world);

/* Recomputes a moment of the chapter, and writes a <figure> of a town as it was then; or nothing,
 * if that moment is out of reach. */
void plate_write_era(const struct report *report, const struct world *world,
                     const struct chapter *chapter);

/* A great work that the world has now. */
void plate_write_work(const struct report *report, const struct world *world,
                      const struct legend_page *legend);
