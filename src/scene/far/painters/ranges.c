/* Mountains from afar. They are seen from the south, as on an old map. Only the tallest peak of
 * each small tract is drawn, and never so small that it stops looking like one. */
#include "painters.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

enum {
    TRACT_WIDTH = 7, /* dots */
    TRACT_HEIGHT = 5,
    SMALLEST_DOTS = 4,
    SMALL_ROOM_DOTS = 36, /* in a room less tall, the smallest peak is a dot lower */
    TALLER_PERCENT = 140, /* than it would be to scale */
    GULLY_PERCENT = 5,
    FOOT_SHADE_PERCENT = 12,
    WINTER_SNOW_PERCENT = 70,
    FOOT_PERCENT = 62, /* of its colour shows in a peak's lowest row, which melts into the ground */
};

/* By whether it is snow, then whether it faces away from the sun. */
static const struct {
    enum role role;
    int32_t light_percent;
} faces[2][2] = {
    {{ROLE_MOUNTAIN, 14}, {ROLE_MOUNTAIN_SHADE, -8}},
    {{ROLE_SUMMIT, 14}, {ROLE_SUMMIT_SHADE, 6}},
};

/* A peak in dots. */
struct summit {
    struct point foot;
    int32_t half_width, height, snow_height;
};

static struct summit summit_of(const struct picture *picture, const struct peak *peak)
{
    const struct projection *projection = &picture->projection;
    struct summit summit = {.foot = projection_dot(projection, peak->foot)};
    summit.height = max32(SMALLEST_DOTS - (projection->height < SMALL_ROOM_DOTS),
                          peak->rows * projection->fit.height * TALLER_PERCENT /
                              (100 * projection->land_height));
    summit.half_width = clamp32(peak->columns * projection->fit.width / projection->land_width,
                                summit.height, 3 * summit.height / 2);
    summit.snow_height = (summit.height * peak->snow_rows + peak->rows - 1) / max32(1, peak->rows);
    if (picture_season(picture, summit.foot) == LOCAL_WINTER)
        summit.snow_height = max32(summit.snow_height, summit.height * WINTER_SNOW_PERCENT / 100);
    return summit;
}

/* One row of a peak, so many dots below its top. The ridge parts its lit face from its shaded. */
static void paint_course(const struct picture *picture, struct summit summit, int32_t down,
                         int32_t ridge)
{
    const int32_t reach = down * summit.half_width / summit.height;
    for (int32_t across = -reach; across <= reach + 1; across++) {
        const struct point dot = point_offset(summit.foot, across, down - summit.height + 1);
        if (surface_is_wet(picture_surface(picture, dot)) && down > summit.height / 2)
            continue;
        /* Gullies fan out from the top. Snow lies further down them, and they are darker. */
        struct dice dice = picture_dice(
            picture, DICE_FAR_PEAK,
            (struct point){summit.foot.x + 8 * (across - ridge) / (reach + 2), summit.foot.y});
        const int32_t gully = dice_below(&dice, 3);
        const bool snow = summit.snow_height > 0 && down < summit.snow_height + gully - (down > 1);
        const bool shaded = across > ridge;
        const int32_t light = faces[snow][shaded].light_percent - GULLY_PERCENT * gully -
                              FOOT_SHADE_PERCENT * down / summit.height;
        picture_paint(picture, dot, tint_of(picture->palette, faces[snow][shaded].role, light),
                      down == summit.height - 1 ? FOOT_PERCENT : 100);
    }
}

static void paint_summit(const struct picture *picture, struct summit summit)
{
    struct dice dice = picture_dice(picture, DICE_FAR_PEAK, summit.foot);
    int32_t ridge = 0;
    for (int32_t down = 0; down < summit.height; down++) {
        ridge = clamp32(ridge + dice_between(&dice, -1, 1), -down / 3, down / 3);
        paint_course(picture, summit, down, ridge);
    }
}

/* With no blocks, a peak is its two slopes, one column further apart on each row. */
static void outline_summit(const struct picture *picture, struct summit summit)
{
    const int32_t rows = max32(2, summit.height / 2);
    for (int32_t row = 0; row < rows; row++) {
        const bool snow = 2 * row < summit.snow_height;
        for (int32_t across = -row; across <= row + 1; across++) {
            const struct point dot = point_offset(summit.foot, across, 2 * (row - rows + 1));
            const bool shaded = across > 0;
            const bool slope = across == (shaded ? row + 1 : -row);
            const enum role role = snow ? ROLE_SUMMIT : ROLE_MOUNTAIN;
            picture_paint(picture, dot, tint_of(picture->palette, faces[snow][shaded].role, 0),
                          100);
            picture_glyph(picture, dot, slope ? U"/\\"[shaded] : ' ', role);
        }
    }
}

/* The tracts are laid like bricks. */
static ptrdiff_t tract_of(const struct projection *projection, struct rect tracts,
                          const struct peak *peak)
{
    const struct point foot = projection_dot(projection, peak->foot);
    const int32_t row = clamp32(foot.y / TRACT_HEIGHT, 0, tracts.height - 1);
    const int32_t column =
        clamp32((foot.x + row % 2 * TRACT_WIDTH / 2) / TRACT_WIDTH, 0, tracts.width - 1);
    return rect_index(tracts, (struct point){column, row});
}

void far_paint_ranges(const struct picture *picture)
{
    const struct country *country = &picture->world->land->country;
    const struct peak *end = country->peaks + country->peak_count;
    const struct projection *projection = &picture->projection;
    const struct rect tracts = {0, 0, projection->width / TRACT_WIDTH + 2,
                                projection->height / TRACT_HEIGHT + 1};
    const struct peak **tallest =
        memory_allocate((size_t)tracts.width * (size_t)tracts.height, sizeof(struct peak *));
    for (const struct peak *peak = country->peaks; peak < end; peak++) {
        const struct peak **best = &tallest[tract_of(projection, tracts, peak)];
        if (!*best || peak->rows > (*best)->rows)
            *best = peak;
    }
    for (const struct peak *peak = country->peaks; peak < end; peak++) {
        if (tallest[tract_of(projection, tracts, peak)] != peak)
            continue;
        if (look_has_blocks(picture_look(picture)))
            paint_summit(picture, summit_of(picture, peak));
        else
            outline_summit(picture, summit_of(picture, peak));
    }
    free(tallest);
}
