#include "clouds.h"

enum {
    CLOUD_LANE_ROWS = 17, /* so that no more than five are over a town at once */
    CLOUD_SPACING_COLUMNS = 210,
    BLOBS = 5,
    FULL = 256, /* the density at the heart of a blob */
    GRAIN = 36, /* the most that noise adds or takes */
    FASTEST_TICKS = 18,
    SLOWEST_TICKS = 23, /* to drift one column */
    SWELL_STEP_TICKS = 40,
    SWELL_STEPS = 6,      /* from one weather's cover to the next */
    MELTED_COLUMNS = 5,   /* from a plot, a cloud's middle has melted, so it never hides a house */
    MELTING_COLUMNS = 20, /* and from there it starts to */
    THINNING_MAX = 190,   /* a cloud that is thinner would be a speck */
    DRYING_LEAD = 15,     /* a cloud starts to thin when its roll is this near to the cover */
    DRYING_RATE = 8,      /* and loses this much density with each point more */
    SHADOW_COLUMNS = 5,
    SHADOW_ROWS = 6,
};

/* Each cloud rolls a number below 100, and melts away if that is well above the cover. */
static const int32_t cover_percent[WEATHER_COUNT] = {[WEATHER_CLEAR] = 65,
                                                     [WEATHER_CLOUDY] = 120,
                                                     [WEATHER_RAIN] = 130,
                                                     [WEATHER_STORM] = 150,
                                                     [WEATHER_SNOW] = 110};

/* From these densities a cloud hides the ground, casts a shadow, and fills its cell. */
enum { HIDING_DENSITY = 30, SHADING_DENSITY = 70, SOLID_DENSITY = 130 };

static void add_blob(struct cloud *cloud, struct point centre, int32_t columns, int32_t half_rows)
{
    for (int32_t row = 0; row < CLOUD_ROWS; row++) {
        const int32_t down = 2 * row - centre.y;
        const int32_t peak = FULL - FULL * down * down / (half_rows * half_rows);
        for (int32_t across = 1 - columns; peak > 0 && across < columns; across++) {
            int16_t *density = &cloud->densities[row][centre.x + across];
            const int32_t own = max32(0, peak - FULL * across * across / (columns * columns));
            *density = (int16_t)(max32(*density, own) + min32(*density, own) / 8);
        }
    }
}

/* Blobs stand in a row on a flat base, the tallest near the middle. Thinning shrinks a cloud
 * and leaves its heart solid, since a half-transparent one looks like a fault in the picture. */
static void shape(struct cloud *cloud, struct point centre, struct dice dice, int32_t thinning)
{
    *cloud = (struct cloud){.area = {centre.x - CLOUD_COLUMNS / 2, centre.y - CLOUD_ROWS / 2,
                                     CLOUD_COLUMNS, CLOUD_ROWS}};
    if (thinning > THINNING_MAX)
        return;
    const int32_t lean = dice_between(&dice, -1, 1);
    const int32_t stride = dice_between(&dice, 3, 4);
    for (int32_t i = 0; i < BLOBS; i++) {
        const int32_t place = i - BLOBS / 2;
        const int32_t half_rows = dice_between(&dice, 4, 5) - abs32(place + lean) * 2 / 3;
        const int32_t x = CLOUD_COLUMNS / 2 + place * stride + dice_between(&dice, -1, 1);
        add_blob(cloud, (struct point){x, 2 * CLOUD_ROWS - 1 - half_rows},
                 dice_between(&dice, 4, 6), half_rows);
    }
    for (int32_t row = 0; row < CLOUD_ROWS; row++) {
        for (int32_t column = 0; column < CLOUD_COLUMNS; column++) {
            int16_t *density = &cloud->densities[row][column];
            if (*density > 0)
                *density = (int16_t)((min32(*density, FULL) - thinning) * FULL / (FULL - thinning) +
                                     dice_between(&dice, -GRAIN, GRAIN) / 2);
        }
    }
}

/* How much a cloud thins for being near a town's plots. */
static int32_t warmth_at(const struct land *land, struct point at)
{
    const struct plan *plan = &land->plans[land_district(land, at)];
    int32_t nearest = MELTING_COLUMNS;
    for (const struct plot *plot = plan->plots; plot < plan->plots + plan->plot_count; plot++) {
        const struct point edge = {clamp32(at.x, plot->area.x, plot->area.x + plot->area.width - 1),
                                   clamp32(at.y, plot->area.y, plot->door.y)};
        nearest = min32(nearest, point_distance(at, edge));
    }
    return FULL * (MELTING_COLUMNS - nearest) / (MELTING_COLUMNS - MELTED_COLUMNS);
}

static void reshape(struct cloud *cloud, struct point centre, struct dice dice, int32_t dryness,
                    const struct land *land)
{
    const uint64_t stamp = hash_add(hash_add(dice.hash, centre.x), dryness);
    if (cloud->stamp != stamp)
        shape(cloud, centre, dice, dryness + warmth_at(land, centre));
    cloud->stamp = stamp;
}

static int32_t cover_at(const struct land *land, tick_t tick)
{
    const int32_t now = cover_percent[calendar_weather(land, tick)];
    const int32_t before = cover_percent[calendar_weather(land, max64(0, tick - SPELL_TICKS))];
    const int32_t steps = (int32_t)min64(SWELL_STEPS, tick % SPELL_TICKS / SWELL_STEP_TICKS);
    return before + (now - before) * steps / SWELL_STEPS;
}

typedef void cloud_visitor(void *context, const struct cloud *cloud);

static void each_cloud(const struct world *world, struct sky *sky, struct rect area,
                       cloud_visitor *visit, void *context)
{
    area = rect_grow(area, CLOUD_COLUMNS / 2, CLOUD_ROWS / 2);
    const int32_t cover = cover_at(world->land, world->tick);
    const struct rect lanes = blocks_over(area, 1, CLOUD_LANE_ROWS);
    for (int32_t lane = lanes.y; lane < lanes.y + lanes.height; lane++) {
        struct dice wind = dice_for(world->land->seed, DICE_CLOUD, lane, INT64_MIN);
        const int32_t pace = dice_between(&wind, FASTEST_TICKS, SLOWEST_TICKS);
        const int64_t drift =
            (world->tick + dice_below(&wind, pace * CLOUD_SPACING_COLUMNS)) / pace;
        for (int64_t number = floor_divide(area.x - drift - 1, CLOUD_SPACING_COLUMNS) + 1;
             number * CLOUD_SPACING_COLUMNS + drift < area.x + area.width; number++) {
            struct dice dice = dice_for(world->land->seed, DICE_CLOUD, lane, number);
            const struct point centre = {(int32_t)(number * CLOUD_SPACING_COLUMNS + drift),
                                         lane * CLOUD_LANE_ROWS + dice_below(&dice, CLOUD_ROWS)};
            const int32_t dryness =
                max32(0, DRYING_RATE * (dice_below(&dice, 100) + DRYING_LEAD - cover));
            if (dryness >= FULL || !rect_contains(area, centre))
                continue;
            struct cloud *cloud = &sky->clouds[floor_modulo(lane, CLOUDS_KEPT)];
            reshape(cloud, centre, dice, dryness, world->land);
            visit(context, cloud);
        }
    }
}

static bool is_dense(const struct cloud *cloud, int32_t column, int32_t row)
{
    return rect_contains((struct rect){0, 0, CLOUD_COLUMNS, CLOUD_ROWS},
                         (struct point){column, row}) &&
           cloud->densities[row][column] >= SHADING_DENSITY;
}

/* The glyph of a cloud drawn as an outline, for looks with no blocks. It is 0 outside. */
static uint32_t outline_at(const struct cloud *cloud, int32_t column, int32_t row)
{
    const bool over_cloud = is_dense(cloud, column, row + 1);
    const bool left = is_dense(cloud, column - 1, row);
    const bool right = is_dense(cloud, column + 1, row);
    if (!is_dense(cloud, column, row))
        return over_cloud && is_dense(cloud, column - 1, row + 1) &&
                       is_dense(cloud, column + 1, row + 1)
                   ? '_'
                   : 0;
    if (left != right)
        return left ? ')' : '(';
    return over_cloud ? ' ' : '_';
}

static void paint_outline(const struct canvas *canvas, const struct cloud *cloud, enum role role)
{
    for (int32_t row = -1; row < CLOUD_ROWS; row++) {
        for (int32_t column = 0; column < CLOUD_COLUMNS; column++)
            canvas_put(canvas, (struct point){cloud->area.x + column, cloud->area.y + row},
                       outline_at(cloud, column, row), role);
    }
}

/* The edge is in half blocks, which lean towards the denser side. It is 0 outside. */
static uint32_t block_at(const struct cloud *cloud, int32_t column, int32_t row)
{
    const int32_t density = cloud->densities[row][column];
    if (density < HIDING_DENSITY)
        return 0;
    if (density >= SOLID_DENSITY)
        return U'█';
    const int32_t above = row > 0 ? cloud->densities[row - 1][column] : 0;
    const int32_t below = row + 1 < CLOUD_ROWS ? cloud->densities[row + 1][column] : 0;
    return above > below ? U'▀' : U'▄';
}

static void paint_cloud(const struct canvas *canvas, const struct cloud *cloud, bool dark)
{
    const struct look *look = &canvas->palette->look;
    if (!look_has_blocks(look)) {
        paint_outline(canvas, cloud, dark ? ROLE_STORM_CLOUD : ROLE_CLOUD);
        return;
    }
    const struct rect seen = rect_intersection(cloud->area, view_bounds(canvas->view));
    for (int32_t y = seen.y; y < seen.y + seen.height; y++) {
        const int32_t row = y - cloud->area.y;
        const enum role fair = row >= CLOUD_ROWS - 2 ? ROLE_CLOUD_BELLY : ROLE_CLOUD;
        for (int32_t x = seen.x; x < seen.x + seen.width; x++) {
            const uint32_t glyph = block_at(cloud, x - cloud->area.x, row);
            if (glyph)
                canvas_put_lit(canvas, (struct point){x, y}, glyph, dark ? ROLE_STORM_CLOUD : fair,
                               GLOW_NONE);
        }
    }
}

static void paint_shadow(const struct canvas *canvas, const struct cloud *cloud)
{
    for (int32_t row = 0; row < CLOUD_ROWS; row++) {
        for (int32_t column = 0; column < CLOUD_COLUMNS; column++) {
            const struct point at = {cloud->area.x + column + SHADOW_COLUMNS,
                                     cloud->area.y + row + SHADOW_ROWS};
            if (cloud->densities[row][column] >= SHADING_DENSITY)
                canvas_shade(canvas, at);
        }
    }
}

static void paint_with_shadow(void *context, const struct cloud *cloud)
{
    const struct canvas *canvas = context;
    const struct palette *palette = canvas->palette;
    if (palette->look.depth == DEPTH_24BIT && look_is_painted(&palette->look) &&
        hour_is_bright(palette->hour))
        paint_shadow(canvas, cloud);
    paint_cloud(canvas, cloud, weather_is_wet(palette->weather));
}

void clouds_paint(const struct stage *stage, struct sky *sky)
{
    struct canvas canvas = stage->canvas;
    each_cloud(stage->world, sky, rect_grow(view_bounds(canvas.view), SHADOW_COLUMNS, SHADOW_ROWS),
               paint_with_shadow, &canvas);
}

void clouds_paint_one(const struct stage *stage, struct point centre, uint64_t seed)
{
    struct cloud cloud;
    shape(&cloud, centre, dice_for(seed, DICE_CLOUD, 0, 0), 0);
    paint_cloud(&stage->canvas, &cloud, true);
}

struct probe {
    struct point at;
    bool hidden;
};

static void probe_cloud(void *context, const struct cloud *cloud)
{
    struct probe *probe = context;
    const struct point at = probe->at;
    if (rect_contains(cloud->area, at) &&
        cloud->densities[at.y - cloud->area.y][at.x - cloud->area.x] >= HIDING_DENSITY)
        probe->hidden = true;
}

bool scene_cloud_at(const struct world *world, struct point at)
{
    struct probe probe = {.at = at};
    each_cloud(world, &(struct sky){0}, (struct rect){at.x, at.y, 1, 1}, probe_cloud, &probe);
    return probe.hidden;
}
