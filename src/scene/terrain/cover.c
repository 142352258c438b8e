#include "cover.h"

#include "art/land/terrain_art.h"
#include "dice.h"
#include "thorp/base/noise.h"

enum {
    MOTTLE_COLUMNS = 9,
    MOTTLE_ELEVATION = 44, /* how far the bands of grass and rock stray from the contours */
    FOOTHILL_ELEVATION = 190,
};

/* Smooth noise, from -`size` to `size`. */
static int32_t stray(const struct land *land, enum scene_dice purpose, struct point place,
                     int32_t wavelength, int32_t size)
{
    return size *
           (2 * noise_value(land->seed + purpose, place.x, place.y, wavelength) - NOISE_ONE) /
           NOISE_ONE;
}

static struct patch patch_inside(const struct country *country, struct point at)
{
    const ptrdiff_t cell = country_index(country, at);
    return (struct patch){(enum cover)(country->covers[cell] % COVER_LIMIT),
                          country->elevations[cell]};
}

static struct point nearest_inside(const struct country *country, struct point at)
{
    return (struct point){clamp32(at.x, 0, country->width - 1),
                          clamp32(at.y, 0, country->height - 1)};
}

/* A cell takes after one on the edge, further to the side the further out it is, so that a shore
 * that leaves the map winds on. */
static struct patch patch_beyond(const struct land *land, struct point at)
{
    enum { WINDING_COLUMNS = 22, WINDING_MOST = 14, SHELVING = 2 };
    const struct country *country = &land->country;
    const struct point edge = nearest_inside(country, at);
    const int32_t out = point_distance(at, edge);
    const int32_t aside = stray(land, DICE_BEYOND, (struct point){at.x, 2 * at.y}, WINDING_COLUMNS,
                                min32(out, WINDING_MOST));
    struct patch patch = patch_inside(
        country, nearest_inside(country, at.x == edge.x ? point_offset(at, aside, 0)
                                                        : point_offset(edge, 0, aside / 2)));
    if (patch_is_water(patch))
        return (struct patch){
            patch.cover == COVER_SEA ? COVER_SEA : COVER_LAKE,
            max32(0, patch.elevation -
                         out * SHELVING * (WATER_LEVEL - patch.elevation) / WATER_LEVEL)};
    if (patch.cover != COVER_BEACH)
        patch = (struct patch){COVER_GRASS, min32(patch.elevation, FOOTHILL_ELEVATION)};
    return patch;
}

struct patch patch_at(const struct land *land, struct point at)
{
    return country_contains(&land->country, at) ? patch_inside(&land->country, at)
                                                : patch_beyond(land, at);
}

static bool is_peak(struct patch patch)
{
    return patch.cover == COVER_MOUNTAIN || patch.cover == COVER_SNOW;
}

/* Whether the two shade into each other, with no line between them. */
static bool is_alike(struct patch a, struct patch b)
{
    const bool either_falls = a.cover == COVER_WATERFALL || b.cover == COVER_WATERFALL;
    return a.cover == b.cover || (patch_is_water(a) && patch_is_water(b) && !either_falls);
}

/* Whether most of what surrounds that half of the cell is like the next cell. */
static bool is_corner(const struct land *land, struct patch next, struct point at, int32_t rows)
{
    enum { REACH = 2, OWN_ROW = 3, NEXT_ROW = 2, ALL = (2 * REACH + 1) * (OWN_ROW + NEXT_ROW) };
    int32_t alike = 0;
    for (int32_t columns = -REACH; columns <= REACH; columns++)
        alike += OWN_ROW * is_alike(next, patch_at(land, point_offset(at, columns, 0))) +
                 NEXT_ROW * is_alike(next, patch_at(land, point_offset(at, columns, rows)));
    return 2 * alike > ALL;
}

struct patch patch_of_half(const struct land *land, struct point at, int32_t half)
{
    const int32_t rows = 2 * half - 1;
    const struct patch own = patch_at(land, at);
    const struct patch next = patch_at(land, point_offset(at, 0, rows));
    if (is_alike(own, next))
        return (struct patch){own.cover, (3 * own.elevation + next.elevation + 2) / 4};
    /* A peak has an outline of its own, and a fall drops straight. */
    if (is_peak(own))
        return next.cover == COVER_GRASS || next.cover == COVER_BEACH ? next : own;
    if (is_peak(next) || own.cover == COVER_WATERFALL || next.cover == COVER_WATERFALL ||
        own.cover == COVER_FORD)
        return own;
    if (!is_corner(land, next, at, rows))
        return own;
    return (struct patch){next.cover, max32(next.elevation, WATER_LEVEL - 1)};
}

static bool is_grass(enum ground ground)
{
    return ground >= GROUND_LOW_GRASS && ground <= GROUND_HIGH_GRASS;
}

enum role ground_role(enum ground ground, enum local_season season)
{
    if (is_grass(ground))
        return (enum role)(meadow_roles[season] + (ground - GROUND_LOW_GRASS));
    if (season == LOCAL_WINTER && ground == GROUND_SHALLOWS)
        return ROLE_ICE;
    if (season == LOCAL_WINTER && (ground == GROUND_SAND || ground == GROUND_HILL))
        return ROLE_HIGH_SNOW;
    if (season == LOCAL_AUTUMN && ground == GROUND_HILL)
        return ROLE_HIGH_AUTUMN;
    if (season == LOCAL_DROUGHT && ground == GROUND_HILL)
        return ROLE_HIGH_PARCHED;
    return (enum role)(ROLE_DEEP + ground);
}

static enum ground mottled_ground(const struct land *land, int32_t elevation, struct point place)
{
    const enum ground ground = land->grounds[elevation];
    if (ground < GROUND_LOW_GRASS)
        return ground;
    const int32_t strayed =
        elevation + stray(land, DICE_MOTTLE, place, MOTTLE_COLUMNS, MOTTLE_ELEVATION);
    return (enum ground)clamp32(land->grounds[clamp32(strayed, 0, UINT8_MAX)],
                                is_grass(ground) ? GROUND_LOW_GRASS : (int32_t)ground - 1,
                                is_grass(ground) ? GROUND_HIGH_GRASS : (int32_t)ground);
}

static enum role marsh_role(const struct land *land, struct point place, enum local_season season)
{
    enum { POOL_COLUMNS = 5, POOL_ABOVE = 42 };
    const bool is_pool =
        season != LOCAL_DROUGHT && stray(land, DICE_POOLS, (struct point){place.x, 2 * place.y},
                                         POOL_COLUMNS, 100) > POOL_ABOVE;
    if (season == LOCAL_WINTER)
        return is_pool ? ROLE_ICE : ROLE_LOW_SNOW;
    if (is_pool)
        return ROLE_MARSH_POOL;
    return season == LOCAL_AUTUMN ? ROLE_LOW_AUTUMN : ROLE_MARSH;
}

/* The rock stands in pillars, some of them in shade. */
static enum role cliff_role(const struct land *land, struct point place)
{
    enum { PILLAR_COLUMNS = 2, PILLAR_STRETCH = 5, SHADED_ABOVE = 10 };
    const struct point stretched = {place.x, place.y / PILLAR_STRETCH};
    return stray(land, DICE_PILLARS, stretched, PILLAR_COLUMNS, 100) > SHADED_ABOVE
               ? ROLE_CLIFF_SHADE
               : ROLE_CLIFF;
}

enum role patch_role(const struct land *land, struct patch patch, struct point at, int32_t half,
                     enum local_season season)
{
    const struct point place = {at.x, 2 * at.y + half};
    const bool stays_open = cover_rules[patch.cover].flows ||
                            (patch.cover == COVER_SEA && land->country.climate != CLIMATE_NORTHERN);
    switch (patch.cover) {
    case COVER_FORD:
        return ROLE_SHALLOWS;
    case COVER_WATERFALL:
        return ROLE_WATERFALL;
    case COVER_MARSH:
        return marsh_role(land, place, season);
    case COVER_CLIFF:
        return cliff_role(land, place);
    case COVER_MOUNTAIN:
    case COVER_SNOW:
        return ground_role(GROUND_HILL, season);
    default:
        return ground_role(mottled_ground(land, patch.elevation, place),
                           stays_open ? LOCAL_SUMMER : season);
    }
}
