#include "pan.h"

#include "strokes.h"

enum {
    LANDMARK_CELLS = 8, /* a run this long, with some detail in it, is seldom found twice */
    LANDMARK_DETAIL = 2,
    LANDMARK_ROWS = 5,
    LANDMARK_COLUMNS = 3,
    SLIDE_COST_CELLS = 6, /* what sliding one row costs, in cells painted */
};

static const struct cell blank = {.glyph = ' '};

/* An offset says where the screen holds what is wanted: `wanted` at p is `shown` at p + offset. */

static int32_t count_alike(const struct cell *a, const struct cell *b, int32_t length)
{
    int32_t count = 0;
    for (int32_t i = 0; i < length; i++)
        count += cells_look_alike(&a[i], &b[i]);
    return count;
}

/* The cells of a row that would be right after sliding by the offset. */
static int32_t row_score(const struct grid *shown, const struct grid *wanted, int32_t y,
                         struct point offset)
{
    if (y + offset.y < 0 || y + offset.y >= shown->height)
        return 0;
    return count_alike(grid_at(wanted, (struct point){max32(0, -offset.x), y}),
                       grid_at(shown, (struct point){max32(0, offset.x), y + offset.y}),
                       shown->width - abs32(offset.x));
}

static int32_t score(const struct grid *shown, const struct grid *wanted, struct point offset)
{
    int32_t total = 0;
    for (int32_t y = 0; y < shown->height; y++)
        total += row_score(shown, wanted, y, offset);
    return total;
}

/* The first run with some detail at or after the point, within its row, or NULL. */
static const struct cell *find_landmark(const struct grid *grid, struct point *at)
{
    for (; at->x + LANDMARK_CELLS <= grid->width; at->x++) {
        const struct cell *run = grid_at(grid, *at);
        if (run->glyph != ' ' &&
            count_alike(run, run + 1, LANDMARK_CELLS - 1) < LANDMARK_CELLS - 1 - LANDMARK_DETAIL)
            return run;
    }
    return NULL;
}

static bool locate(const struct grid *grid, const struct cell *landmark, struct point *found)
{
    for (found->y = 0; found->y < grid->height; found->y++) {
        for (found->x = 0; found->x + LANDMARK_CELLS <= grid->width; found->x++) {
            const struct cell *run = grid_at(grid, *found);
            if (run->glyph == landmark->glyph &&
                count_alike(run, landmark, LANDMARK_CELLS) == LANDMARK_CELLS)
                return true;
        }
    }
    return false;
}

/* Looks on the screen for landmarks from all over the picture, and takes the best that they say. */
static struct point find_offset(const struct grid *shown, const struct grid *wanted)
{
    struct point best = {0, 0};
    int32_t best_score = score(shown, wanted, best) + SLIDE_COST_CELLS * shown->height;
    for (int32_t i = 0; i < LANDMARK_ROWS * LANDMARK_COLUMNS; i++) {
        struct point at = {wanted->width * (i % LANDMARK_COLUMNS) / LANDMARK_COLUMNS,
                           wanted->height * (i / LANDMARK_COLUMNS + 1) / (LANDMARK_ROWS + 1)};
        const struct cell *landmark = find_landmark(wanted, &at);
        struct point found;
        if (!landmark || !locate(shown, landmark, &found) || point_equal(found, at))
            continue;
        const struct point offset = {found.x - at.x, found.y - at.y};
        const int32_t offset_score = point_equal(offset, best) ? 0 : score(shown, wanted, offset);
        if (offset_score > best_score) {
            best = offset;
            best_score = offset_score;
        }
    }
    return best;
}

/* Moves a stretch of cells towards its start by `distance`, or towards its end if that is
 * negative, and blanks those that are left behind. */
static void slide_cells(struct cell *cells, int32_t length, int32_t distance)
{
    const int32_t kept = length - abs32(distance);
    memmove(cells + max32(0, -distance), cells + max32(0, distance), (size_t)kept * sizeof *cells);
    for (int32_t i = 0; i < abs32(distance); i++)
        cells[(distance > 0 ? kept : 0) + i] = blank;
}

/* Slides the rows from the first that gains by it to the last, which leaves the bars alone. */
static void slide_vertically(struct grid *shown, const struct grid *wanted, struct point offset,
                             const struct terminfo *terminfo, struct outbox *outbox)
{
    int32_t first = -1;
    int32_t last = -1;
    for (int32_t y = 0; y < shown->height; y++) {
        if (row_score(shown, wanted, y, offset) > row_score(shown, wanted, y, (struct point){0})) {
            first = first < 0 ? y : first;
            last = y;
        }
    }
    if (first < 0)
        return;
    const int32_t rows = abs32(offset.y);
    const int32_t top = first + min32(0, offset.y);
    const int32_t gap = top + last + 1 - first; /* where the last `rows` rows of the band start */
    terminfo_add(terminfo, outbox, CAN_MOVE, offset.y > 0 ? top : gap, 0);
    terminfo_add(terminfo, outbox, CAN_DELETE_ROWS, rows, 0);
    terminfo_add(terminfo, outbox, CAN_MOVE, offset.y > 0 ? gap : top, 0);
    terminfo_add(terminfo, outbox, CAN_INSERT_ROWS, rows, 0);
    slide_cells(&shown->cells[grid_index(shown, (struct point){0, top})],
                (gap + rows - top) * shown->width, offset.y * shown->width);
}

static bool has_wide_glyph(const struct cell *row, int32_t width)
{
    for (int32_t x = 0; x < width; x++) {
        if (row[x].glyph == GLYPH_CONTINUED)
            return true;
    }
    return false;
}

static void slide_sideways(struct grid *shown, const struct grid *wanted, int32_t columns,
                           const struct terminfo *terminfo, struct outbox *outbox)
{
    for (int32_t y = 0; y < shown->height; y++) {
        struct cell *row = &shown->cells[grid_index(shown, (struct point){0, y})];
        const int32_t gain = row_score(shown, wanted, y, (struct point){columns, 0}) -
                             row_score(shown, wanted, y, (struct point){0});
        /* Terminals differ on what becomes of a wide glyph that is cut at the edge. */
        if (gain < SLIDE_COST_CELLS || has_wide_glyph(row, shown->width))
            continue;
        terminfo_add(terminfo, outbox, CAN_MOVE, y, 0);
        terminfo_add(terminfo, outbox, columns > 0 ? CAN_DELETE_CELLS : CAN_INSERT_CELLS,
                     abs32(columns), 0);
        slide_cells(row, shown->width, columns);
    }
}

void pan_follow(struct grid *shown, const struct grid *wanted, const struct terminfo *terminfo,
                struct outbox *outbox)
{
    const char *const *strings = terminfo->strings;
    /* Where the corner is never written, `shown` is wrong about it, and that must not spread. */
    if (!strings[CAN_INSERT_ROWS] || !strings[CAN_DELETE_ROWS] || !strings[CAN_INSERT_CELLS] ||
        !strings[CAN_DELETE_CELLS] || terminfo->corner_scrolls)
        return;
    const struct point offset = find_offset(shown, wanted);
    if (offset.y != 0)
        slide_vertically(shown, wanted, offset, terminfo, outbox);
    if (offset.x != 0)
        slide_sideways(shown, wanted, offset.x, terminfo, outbox);
}
