/* Elevation: noise, with a level place and a lake for each town, and a coast all round. */
#include "land/making.h"

#include "thorp/base/memory.h"
#include "thorp/base/noise.h"

#include <stdlib.h>

/* Gives a cell's new elevation from its old one and how far out from a centre it lies. */
typedef int32_t shape_fn(int32_t elevation, int32_t out);

static shape_fn hollow_for_lake, heap_up_crag;

static const struct landscape_rule {
    int32_t mean_elevation, relief, wavelength;
    int32_t lake_columns;
    shape_fn *feature; /* near each town, if any */
} landscape_rules[LANDSCAPE_COUNT] = {
    [LANDSCAPE_LAKELAND] = {.mean_elevation = 106,
                            .relief = 235,
                            .wavelength = 38,
                            .lake_columns = 19,
                            .feature = hollow_for_lake},
    [LANDSCAPE_HIGHLAND] = {.mean_elevation = 168,
                            .relief = 250,
                            .wavelength = 46,
                            .lake_columns = 15,
                            .feature = heap_up_crag},
    [LANDSCAPE_DEEP_FOREST] = {.mean_elevation = 124,
                               .relief = 190,
                               .wavelength = 42,
                               .lake_columns = 16},
};

enum {
    RIM = 256, /* an ellipse's edge, in squared radii */
    HIGHEST = 255,
    TOWN_COLUMNS = 58,
    TOWN_ROWS = 19,
    TOWN_LOWEST = 84,
    TOWN_HIGHEST = 184,
    LAKE_ROUGHNESS = 460,
    BORDER_COLUMNS = 12, /* how far a border strays from straight */
    BORDER_WAVELENGTH = 24,
};

/* Each use of noise has a seed of its own. */
enum { NOISE_HILLS = 1, NOISE_FRAYING, NOISE_BAYS, NOISE_BORDERS };

struct terrain {
    struct land *land;
    int32_t *roughness; /* finer noise for each cell, that frays every shore */
    struct site sites[DISTRICT_MAX];
};

struct site site_choose(const struct land *land, int32_t district)
{
    const struct map_rule *map = &map_rules[land->map];
    struct dice dice = dice_for(land->seed, DICE_SITE, district, 0);
    struct site site = {.lake_side = dice_sign(&dice)};
    site.lake_columns = landscape_rules[land->landscape].lake_columns + dice_below(&dice, 5);
    site.lake_rows = dice_between(&dice, 6, 8);
    site.square.x = MARGIN_COLUMNS + district % map->columns * map->district_width +
                    map->district_width / 2 - site.lake_side * dice_below(&dice, 9);
    site.square.y = MARGIN_ROWS + district / map->columns * map->district_height +
                    map->district_height / 2 + dice_between(&dice, -1, 2);
    site.lake.x =
        site.square.x + site.lake_side * (site.lake_columns + dice_between(&dice, 19, 24));
    site.lake.y = site.square.y + dice_between(&dice, -5, 5);
    return site;
}

static void roll_hills(const struct terrain *terrain)
{
    const struct land *land = terrain->land;
    const struct landscape_rule *rule = &landscape_rules[land->landscape];
    const struct fractal hills = {
        .seed = hash_add(land->seed, NOISE_HILLS), .wavelength = rule->wavelength, .octaves = 4};
    const struct fractal fraying = {
        .seed = hash_add(land->seed, NOISE_FRAYING), .wavelength = 15, .octaves = 3};
    for (int32_t y = 0; y < land->height; y++) {
        const ptrdiff_t first = land_index(land, (struct point){0, y});
        int32_t *row = &terrain->roughness[first];
        noise_fractal_row(&hills, y, land->width, row);
        for (int32_t x = 0; x < land->width; x++) {
            const int32_t rise = (row[x] - NOISE_ONE / 2) * rule->relief / NOISE_ONE;
            land->country.elevations[first + x] =
                (uint8_t)clamp32(rule->mean_elevation + rise, 0, HIGHEST);
        }
        noise_fractal_row(&fraying, y, land->width, row);
    }
}

struct ellipse {
    struct point centre;
    int32_t columns, rows;
};

/* 0 at the centre and RIM at the edge, growing with the square of the distance. */
static int32_t how_far_out(struct ellipse ellipse, struct point at)
{
    const int32_t across = at.x - ellipse.centre.x;
    const int32_t down = at.y - ellipse.centre.y;
    return RIM * across * across / (ellipse.columns * ellipse.columns) +
           RIM * down * down / (ellipse.rows * ellipse.rows);
}

/* Reshapes the ground around an ellipse, whose edge it frays. */
static void sculpt(const struct terrain *terrain, struct ellipse ellipse, int32_t reach_percent,
                   shape_fn *shape)
{
    const struct land *land = terrain->land;
    const struct rect area = rect_intersection(
        rect_grow((struct rect){ellipse.centre.x, ellipse.centre.y, 1, 1},
                  ellipse.columns * reach_percent / 100, ellipse.rows * reach_percent / 100),
        (struct rect){0, 0, land->width, land->height});
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const ptrdiff_t cell = land_index(land, (struct point){x, y});
            const int32_t out = how_far_out(ellipse, (struct point){x, y});
            const int32_t fray = (terrain->roughness[cell] - NOISE_ONE / 2) * LAKE_ROUGHNESS /
                                 NOISE_ONE * min32(out, RIM) / RIM;
            land->country.elevations[cell] =
                (uint8_t)shape(land->country.elevations[cell], out + fray);
        }
    }
}

static int32_t level_for_town(int32_t elevation, int32_t out)
{
    const int32_t slack = max32(0, out - RIM * 3 / 4) / 3;
    return clamp32(elevation, TOWN_LOWEST - slack, TOWN_HIGHEST + slack);
}

static int32_t hollow_for_lake(int32_t elevation, int32_t out)
{
    const int32_t shore = ground_rules[GROUND_SHALLOWS].top;
    const int32_t beyond = out - RIM;
    const int32_t bowl =
        beyond < 0 ? shore * out / RIM : shore + beyond / 7 + beyond * beyond / 2500;
    return min32(elevation, bowl);
}

static void level_site(const struct terrain *terrain, int32_t district)
{
    const struct site site = terrain->sites[district];
    const struct point middle = point_offset(site.square, -site.lake_side * 8, -1);
    sculpt(terrain, (struct ellipse){middle, TOWN_COLUMNS, TOWN_ROWS}, 150, level_for_town);
}

/* A lake is a bowl, with a bay on one shore and an inlet on the other. */
static void carve_lake(const struct terrain *terrain, int32_t district)
{
    const struct site site = terrain->sites[district];
    struct dice dice = dice_for(terrain->land->seed, DICE_SITE, district, 1);
    const int32_t across = site.lake_side * dice_between(&dice, 2, site.lake_columns * 2 / 3);
    const int32_t down = dice_sign(&dice) * (site.lake_rows - 2);
    const struct ellipse bay = {point_offset(site.lake, across, down), site.lake_columns * 3 / 5,
                                site.lake_rows * 2 / 3};
    sculpt(terrain, (struct ellipse){site.lake, site.lake_columns, site.lake_rows}, 220,
           hollow_for_lake);
    sculpt(terrain, bay, 220, hollow_for_lake);
    const int32_t inlet_across = site.lake_side * dice_between(&dice, 0, site.lake_columns);
    const struct ellipse inlet = {point_offset(site.lake, inlet_across, -down),
                                  site.lake_columns / 2, dice_between(&dice, 2, 4)};
    sculpt(terrain, inlet, 260, hollow_for_lake);
}

static int32_t heap_up_crag(int32_t elevation, int32_t out)
{
    return max32(elevation, HIGHEST - out / 5);
}

/* Something of the landscape within sight of the town, in a corner that it will not need. */
static void add_feature(const struct terrain *terrain, int32_t district)
{
    const struct landscape_rule *rule = &landscape_rules[terrain->land->landscape];
    const struct site site = terrain->sites[district];
    struct dice dice = dice_for(terrain->land->seed, DICE_SITE, district, 2);
    const int32_t across = -site.lake_side * dice_between(&dice, 48, 58);
    const int32_t side = dice_sign(&dice);
    const int32_t down = side * dice_between(&dice, 9, 14);
    const int32_t columns = dice_between(&dice, 8, 12);
    if (rule->feature)
        sculpt(terrain,
               (struct ellipse){point_offset(site.square, across, down), columns, columns / 3}, 260,
               rule->feature);
}

/* The distance from the map's edge in quarter columns, with the corners rounded off. */
static int32_t inland(const struct land *land, struct point at)
{
    const int32_t corner = 4 * min32(land->height * 3 / 4, 90);
    const int32_t across = 4 * min32(at.x, land->width - 1 - at.x);
    const int32_t down = 8 * min32(at.y, land->height - 1 - at.y);
    if (across >= corner || down >= corner)
        return min32(across, down);
    return corner -
           square_root((corner - across) * (corner - across) + (corner - down) * (corner - down));
}

/* The land rises out of the sea to a low bank, which keeps every lake apart from it. */
static int32_t coast_elevation(int32_t elevation, int32_t quarters)
{
    enum { EDGE = 14, SHORE_AT = 21, BANK_AT = 46 };
    const int32_t shore = ground_rules[GROUND_SHALLOWS].top;
    const int32_t ramp =
        quarters < SHORE_AT ? EDGE + 2 * quarters : shore + (quarters - SHORE_AT) * 5 / 4;
    const int32_t bank = TOWN_LOWEST - max32(0, quarters - BANK_AT) * 2;
    return clamp32(min32(ramp, max32(elevation, bank)), 0, HIGHEST);
}

/* How far the sea has bitten into the land here, in quarter columns. It spares town and lake. */
static int32_t bay_depth(const struct terrain *terrain, struct point at, const struct site *site)
{
    enum { FRAY = 32, WAVELENGTH = 38, SPARED_COLUMNS = 64, SPARED_ROWS = 19 };
    const struct land *land = terrain->land;
    const struct ellipse spared = {point_offset(site->square, site->lake_side * 10, 0),
                                   SPARED_COLUMNS, SPARED_ROWS};
    const int32_t exposure = clamp32(how_far_out(spared, at) - RIM * 3 / 4, RIM / 8, RIM);
    const int32_t sweep = noise_value(hash_add(land->seed, NOISE_BAYS), at.x, 2 * at.y, WAVELENGTH);
    const int32_t bay =
        sweep * sweep / NOISE_ONE * map_rules[land->map].bay_columns * 4 * exposure / RIM;
    return max32(0, (bay + terrain->roughness[land_index(land, at)] * FRAY) / NOISE_ONE - FRAY / 2);
}

static void sink_coast(const struct terrain *terrain)
{
    enum { COAST_REACH = 360 };
    const struct land *land = terrain->land;
    for (int32_t y = 0; y < land->height; y++) {
        for (int32_t x = 0; x < land->width; x++) {
            const struct point at = {x, y};
            const ptrdiff_t cell = land_index(land, at);
            const int32_t quarters = inland(land, at);
            if (quarters > COAST_REACH)
                continue;
            const int32_t bay = bay_depth(terrain, at, &terrain->sites[land->districts[cell]]);
            land->country.elevations[cell] =
                (uint8_t)coast_elevation(land->country.elevations[cell], quarters - bay);
        }
    }
}

/* How far a border strays at that distance along it, in columns. */
static int32_t border_bend(const struct land *land, int32_t along_columns)
{
    const int32_t noise =
        noise_value(hash_add(land->seed, NOISE_BORDERS), along_columns, 0, BORDER_WAVELENGTH);
    return (noise - NOISE_ONE / 2) * BORDER_COLUMNS / NOISE_ONE;
}

/* Borders are a grid of wavy lines. None doubles back, or a road could end on an island of one
 * district inside another. */
static void draw_borders(const struct land *land)
{
    const struct map_rule *map = &map_rules[land->map];
    int32_t *rows_aside = memory_allocate((size_t)land->width, sizeof *rows_aside);
    for (int32_t x = 0; x < land->width; x++)
        rows_aside[x] = border_bend(land, x) / 2;
    for (int32_t y = 0; y < land->height; y++) {
        const int32_t columns_aside = border_bend(land, -2 * y);
        for (int32_t x = 0; x < land->width; x++) {
            const int32_t column = (x + columns_aside - MARGIN_COLUMNS) / map->district_width;
            const int32_t row = (y + rows_aside[x] - MARGIN_ROWS) / map->district_height;
            land->districts[land_index(land, (struct point){x, y})] =
                (uint8_t)(min32(row, map->rows - 1) * map->columns +
                          min32(column, map->columns - 1));
        }
    }
    free(rows_aside);
}

void terrain_raise(struct land *land)
{
    const size_t cells = (size_t)land->width * (size_t)land->height;
    struct terrain terrain = {.land = land, .roughness = memory_allocate(cells, sizeof(int32_t))};
    roll_hills(&terrain);
    draw_borders(land);
    for (int32_t district = 0; district < land->district_count; district++) {
        terrain.sites[district] = site_choose(land, district);
        level_site(&terrain, district);
    }
    for (int32_t district = 0; district < land->district_count; district++) {
        add_feature(&terrain, district);
        carve_lake(&terrain, district);
    }
    sink_coast(&terrain);
    free(terrain.roughness);
}
