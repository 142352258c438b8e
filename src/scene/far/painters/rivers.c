/* Rivers from afar. They are painted over the woods and the mountains, so nothing breaks them. */
#include "painters.h"

enum {
    RIVER_LIGHT_PERCENT = 33,
    FAINTEST_RIVER_PERCENT = 44,
    BANK_PERCENT = 40, /* of a dot is water, at most */
    MAIN_STREAM_PERCENT = 70,
};

static bool is_beside_main_stream(const struct picture *picture, struct point dot)
{
    for (int32_t i = 0; i < COUNT_OF(dot_sides); i++) {
        const struct point next = point_offset(dot, dot_sides[i].x, dot_sides[i].y);
        if (picture_surface(picture, next) == SURFACE_RIVER &&
            picture->relief[picture_index(picture, next)].water_percent >= MAIN_STREAM_PERCENT)
            return true;
    }
    return false;
}

/* A dot that a river barely touches is its bank, unless the river has no wider dot to run through.
 * Where colours can be mixed a brook is paler than a main stream. */
static int32_t river_percent(const struct picture *picture, struct point dot)
{
    const int32_t water = picture->relief[picture_index(picture, dot)].water_percent;
    if (water < BANK_PERCENT && is_beside_main_stream(picture, dot))
        return water;
    return picture_look(picture)->depth == DEPTH_24BIT ? FAINTEST_RIVER_PERCENT + water : 100;
}

void far_paint_rivers(const struct picture *picture)
{
    const struct rect fit = picture->projection.fit;
    for (struct point dot = {0, fit.y}; dot.y < fit.y + fit.height; dot.y++) {
        for (dot.x = fit.x; dot.x < fit.x + fit.width; dot.x++) {
            const enum surface surface = picture_surface(picture, dot);
            if (surface != SURFACE_RIVER && surface != SURFACE_FALLS)
                continue;
            const enum role river = picture_has_one_water(picture) ? ROLE_SHALLOWS : ROLE_WATER;
            const enum role role = surface == SURFACE_FALLS ? ROLE_WATERFALL : river;
            const int32_t percent = river_percent(picture, dot);
            picture_paint(picture, dot, tint_of(picture->palette, role, RIVER_LIGHT_PERCENT),
                          percent);
            if (percent >= FAINTEST_RIVER_PERCENT &&
                picture_surface(picture, dot_twin(dot)) != SURFACE_WATER)
                picture_glyph(picture, dot, '~', ROLE_WATER);
        }
    }
}
