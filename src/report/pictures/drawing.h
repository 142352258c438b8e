/* Cells taken apart into bars and letters, in the order in which SVG writes them most briefly. */
#pragma once

#include "thorp/scene/look.h"

/* In the order of painting. */
enum piece_kind { PIECE_PAPER, PIECE_INK, PIECE_LETTER, PIECE_BOLD_LETTER };

struct svg_piece {
    enum piece_kind kind;
    uint32_t rgb;
    struct rect area;        /* in pixels */
    const struct cell *cell; /* of a letter */
};

/* Pieces of one kind, colour and height are together, in reading order. Free `pieces`. */
struct svg_drawing {
    struct svg_piece *pieces;
    int32_t count, room;
};

/* All of the grid, or with `before` only the cells that differ from that. */
struct svg_drawing drawing_of(const struct grid *grid, const struct grid *before,
                              const struct look *look);

/* Whether the two can be written as one element or group. */
bool pieces_are_alike(const struct svg_piece *a, const struct svg_piece *b);

/* What stands in for the terminal's own background. */
uint32_t drawing_paper(const struct look *look);
