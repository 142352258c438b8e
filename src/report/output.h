/* Writing to a report's stream. Failures stay on the stream until output_finish. */
#pragma once

#include "thorp/base/grid.h"
#include "thorp/lore/page.h"
#include "thorp/report/report.h"

#include <jansson.h>

/* Text goes on the terminal's own background, so it takes only the colours that suit any. */
enum ink { INK_PLAIN, INK_STRONG, INK_GREEN, INK_CYAN, INK_GOLD, INK_COUNT };

/* Writes part of a line, and then resets the colour. */
void output_text(const struct report *report, enum ink ink, const char *text);
void output_line(const struct report *report, enum ink ink, const char *text);

/* These write their argument, and then release it. */
void output_grid(const struct report *report, struct grid *grid);
void output_page(const struct report *report, struct page *page);
void output_json(const struct report *report, json_t *object);

bool output_finish(const struct report *report, struct error *error);

/* The width that prose is wrapped to: the report's, within reason. */
int32_t output_text_columns(const struct report *report);
