/* Text and pictures for a browser. A failed write is left on the stream. */
#pragma once

#include "thorp/scene/look.h"

#include <stdio.h>

/* Writes any bytes so that they are only text, in SVG or HTML, as content or in a quoted attribute.
 * The result is 7-bit. Control characters and broken sequences become U+FFFD. */
void markup_write_text(FILE *out, const char *text);

/* Writes the grid, drawn with that look, as one <svg> element of 8 by 16 pixels to a cell. It has
 * no ids or styles, so a page may hold many, and scale them. `title` describes it in words. */
void svg_write(FILE *out, const struct grid *grid, const struct look *look, const char *title);

/* An <svg> element that shows its frames in turn, for ever. Set the first four fields. */
struct svg_film {
    FILE *out;
    const struct look *look;
    const char *title;
    int32_t frame_count;
    int32_t written;
    struct grid shown; /* the last frame */
};

/* Every frame has the size of the first. */
void svg_film_add(struct svg_film *film, const struct grid *frame);

/* Ends the element. If frames are missing, the last one stays in their place. */
void svg_film_finish(struct svg_film *film);
