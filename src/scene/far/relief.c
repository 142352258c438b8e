#include "relief.h"

#include "thorp/base/memory.h"
#include "thorp/sim/nature.h"

enum {
    SEA_EDGE_PERCENT = 85, /* of a land's edge is sea, if the sea is to fill the margins */
    STEEPEST_LIGHT_PERCENT = 34,
    LIGHT_GAIN = 22,
    BROOKS_UP_TO_COLUMNS = 10, /* in a dot; beyond it, short rivers are left out whole */
    SHORTEST_RIVER_DOTS = 11,
};

/* A dot takes the first of these surfaces that has so large a share of its cells. */
static const struct {
    enum surface surface;
    uint32_t covers;
    int32_t least_percent;
} surface_rules[] = {
    {SURFACE_WATER, 1U << COVER_SEA | 1U << COVER_LAKE, 45},
    {SURFACE_FALLS, 1U << COVER_WATERFALL, 20},
    {SURFACE_RIVER, 1U << COVER_RIVER | 1U << COVER_FORD | 1U << COVER_WATERFALL, 0},
    {SURFACE_MOUNTAIN, 1U << COVER_MOUNTAIN | 1U << COVER_SNOW, 50},
    {SURFACE_CLIFF, 1U << COVER_CLIFF, 30},
    {SURFACE_BEACH, 1U << COVER_BEACH, 25},
    {SURFACE_MARSH, 1U << COVER_MARSH, 40},
};

static enum surface surface_of(const int32_t *cover_counts, int32_t cells)
{
    for (int32_t i = 0; i < COUNT_OF(surface_rules); i++) {
        int32_t count = 0;
        for (uint64_t covers = surface_rules[i].covers; covers;)
            count += cover_counts[set_take(&covers)];
        if (100 * count > surface_rules[i].least_percent * cells)
            return surface_rules[i].surface;
    }
    return SURFACE_GRASS;
}

/* Whether a river that is long enough to show at this scale runs through the area. */
static bool has_long_river(const struct country *country, struct rect area, int32_t dot_columns)
{
    for (struct point at = {0, area.y}; at.y < area.y + area.height; at.y++) {
        for (at.x = area.x; at.x < area.x + area.width; at.x++) {
            if (!cover_rules[country_cover(country, at)].flows)
                continue;
            const int32_t river = country_feature_at(country, at);
            if (river != NO_FEATURE && country->features[river].kind == FEATURE_RIVER &&
                country->features[river].size >= SHORTEST_RIVER_DOTS * dot_columns)
                return true;
        }
    }
    return false;
}

static struct relief_dot measure_dot(const struct land *land, struct rect area, int32_t dot_columns)
{
    const struct country *country = &land->country;
    int32_t wild_trees = 0;
    int32_t cover_counts[COVER_LIMIT] = {0};
    int32_t wet_cells = 0;
    int32_t wet_sum = 0; /* of elevations */
    int32_t sum = 0;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const ptrdiff_t first = country_index(country, (struct point){area.x, y});
#pragma GCC unroll 4
        for (ptrdiff_t cell = first; cell < first + area.width; cell++) {
            const int32_t elevation = country->elevations[cell];
            cover_counts[country->covers[cell] % COVER_LIMIT]++;
            wild_trees += (land->markings[cell] & MARKING_WILDWOOD) != 0;
            sum += elevation;
            if (elevation < WATER_LEVEL) {
                wet_cells++;
                wet_sum += elevation;
            }
        }
    }
    const int32_t cells = max32(1, area.width * area.height);
    enum surface surface = surface_of(cover_counts, cells);
    if (surface == SURFACE_RIVER && dot_columns > BROOKS_UP_TO_COLUMNS &&
        !has_long_river(country, area, dot_columns))
        surface = SURFACE_GRASS;
    const bool wet = surface == SURFACE_WATER || wet_cells == cells;
    return (struct relief_dot){
        .surface = (uint8_t)surface,
        .elevation =
            (uint8_t)(wet ? wet_sum / max32(1, wet_cells) : (sum - wet_sum) / (cells - wet_cells)),
        .water_percent = (uint8_t)(100 * wet_cells / cells),
        .wild_trees = (uint8_t)min32(UINT8_MAX, wild_trees),
        .wild_shape = (uint8_t)(wild_trees ? tree_shape_of_stand(land, rect_centre(area)) : 0),
    };
}

static bool ends_in_sea(const struct land *land)
{
    int32_t sea = 0;
    for (int32_t x = 0; x < land->width; x++)
        sea += land_is_water(land, (struct point){x, 0}) +
               land_is_water(land, (struct point){x, land->height - 1});
    for (int32_t y = 0; y < land->height; y++)
        sea += 2 * (land_is_water(land, (struct point){0, y}) +
                    land_is_water(land, (struct point){land->width - 1, y}));
    return 100 * sea >= SEA_EDGE_PERCENT * (2 * land->width + 4 * land->height);
}

/* A river is cut far below its banks, which would look like a gorge, so it counts as level. */
static int32_t rise_towards(const struct relief_dot *dots, const struct projection *projection,
                            struct point dot, struct point step)
{
    const struct rect bounds = projection_bounds(projection);
    const struct point next = point_offset(dot, step.x, step.y);
    if (!rect_contains(projection->fit, next))
        return 0;
    const struct relief_dot *there = &dots[next.y * bounds.width + next.x];
    if (there->surface == SURFACE_RIVER || there->surface == SURFACE_FALLS)
        return 0;
    return max32(there->elevation, WATER_LEVEL) - dots[dot.y * bounds.width + dot.x].elevation;
}

static void shade_slopes(struct relief_dot *dots, const struct projection *projection)
{
    static const struct point away_from_sun[] = {{1, 0}, {0, 1}, {1, 1}};
    /* Wider dots differ by more, but not in proportion, as they average the small hills out. */
    const int32_t run = square_root(2 * (int64_t)projection_scale_tenths(projection));
    const struct rect fit = projection->fit;
    for (struct point dot = {0, fit.y}; dot.y < fit.y + fit.height; dot.y++) {
        for (dot.x = fit.x; dot.x < fit.x + fit.width; dot.x++) {
            int32_t rise = 0;
            for (int32_t i = 0; i < COUNT_OF(away_from_sun); i++) {
                const struct point step = away_from_sun[i];
                rise += rise_towards(dots, projection, dot, step) -
                        rise_towards(dots, projection, dot, (struct point){-step.x, -step.y});
            }
            dots[dot.y * projection->width + dot.x].light_percent = (int16_t)clamp32(
                LIGHT_GAIN * rise / (2 * run), -STEEPEST_LIGHT_PERCENT, STEEPEST_LIGHT_PERCENT);
        }
    }
}

struct relief_dot *relief_measure(const struct land *land, const struct projection *projection)
{
    struct relief_dot *dots =
        memory_allocate((size_t)projection->width * (size_t)projection->height, sizeof *dots);
    const struct relief_dot margin = {.surface = ends_in_sea(land) ? SURFACE_WATER : SURFACE_MARGIN,
                                      .water_percent = 100};
    const int32_t dot_columns = projection_scale_tenths(projection) / 10;
    struct relief_dot *next = dots;
    for (struct point dot = {0, 0}; dot.y < projection->height; dot.y++) {
        for (dot.x = 0; dot.x < projection->width; dot.x++)
            *next++ = rect_contains(projection->fit, dot)
                          ? measure_dot(land, projection_world_area(projection, dot), dot_columns)
                          : margin;
    }
    shade_slopes(dots, projection);
    return dots;
}
