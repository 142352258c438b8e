#include "land/polyline.h"

#include "land/steps.h"

/* Never less than the run's steps, so that a column's travel is at most one step. */
static int32_t run_columns(const struct polyline *line, int32_t run)
{
    const int32_t across = abs32(line->points[run].x - line->points[run - 1].x);
    const int32_t down = 2 * abs32(line->points[run].y - line->points[run - 1].y);
    return max32(across, down) + min32(across, down) / 3;
}

int32_t polyline_columns(const struct polyline *line)
{
    int32_t columns = 0;
    for (int32_t run = 1; run < line->count; run++)
        columns += run_columns(line, run);
    return columns;
}

/* The run that holds that distance, which is made relative to it. */
static int32_t find_run(const struct polyline *line, int32_t *columns)
{
    int32_t run = 1;
    for (; run < line->count - 1 && *columns >= run_columns(line, run); run++)
        *columns -= run_columns(line, run);
    return run;
}

static int32_t facing_of_run(const struct polyline *line, int32_t run)
{
    for (int32_t i = 0; i < line->count - 1; i++) {
        const int32_t tried = run + i < line->count ? run + i : line->count - 1 - i;
        if (line->points[tried].x != line->points[tried - 1].x)
            return sign32(line->points[tried].x - line->points[tried - 1].x);
    }
    return 1;
}

struct point polyline_point(const struct polyline *line, int32_t columns)
{
    const int32_t run = find_run(line, &columns);
    const int32_t length = max32(1, run_columns(line, run));
    const int32_t within = clamp32(columns, 0, length);
    const struct point at = point_along(line->points[run - 1], line->points[run], within, length);
    return point_offset(at, (columns - within) * facing_of_run(line, run), 0);
}

int32_t polyline_facing(const struct polyline *line, int32_t columns)
{
    return facing_of_run(line, find_run(line, &columns));
}

void polyline_each_cell(const struct polyline *line,
                        void (*visit)(void *context, struct point at, int32_t run), void *context)
{
    for (int32_t run = 1; run < line->count; run++) {
        const int32_t cells = steps_between(line->points[run - 1], line->points[run]);
        for (int32_t i = 0; i <= cells; i++)
            visit(context, point_along(line->points[run - 1], line->points[run], i, cells), run);
    }
}

struct rect polyline_run_area(const struct polyline *line, int32_t run)
{
    const struct point a = line->points[run - 1];
    const struct point b = line->points[run];
    return (struct rect){min32(a.x, b.x), min32(a.y, b.y), abs32(a.x - b.x) + 1,
                         abs32(a.y - b.y) + 1};
}

bool polyline_meets(const struct polyline *line, struct rect area)
{
    for (int32_t run = 1; run < line->count; run++) {
        if (rect_overlaps(polyline_run_area(line, run), area))
            return true;
    }
    return false;
}
