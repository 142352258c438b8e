#include "ground.h"

#include "thorp/base/noise.h"

enum {
    MOTTLE_COLUMNS = 9,
    MOTTLE_ELEVATION = 44, /* how far the bands of grass stray from the contours */
    WAVE_COLUMNS = 3,
    REED_BED_COLUMNS = 7,
    REED_BED_PERCENT = 30,
    RIPPLE_BLOCK_COLUMNS = 12,
    RIPPLE_BLOCK_ROWS = 4,
    RIPPLE_STEP_TICKS = 4,
    RIPPLE_PERIOD_TICKS = 48,
};

/* The glyphs that are strewn over a kind of ground, and on how many cells in a hundred. */
struct texture {
    const char32_t *glyphs;
    int32_t painted_percent, unpainted_percent;
};

static const struct texture textures[GROUND_COUNT] = {
    [GROUND_DEEP] = {.glyphs = U"≋≋≈", .painted_percent = 22, .unpainted_percent = 62},
    [GROUND_WATER] = {.glyphs = U"≈", .painted_percent = 20, .unpainted_percent = 66},
    [GROUND_SHALLOWS] = {.glyphs = U"~~~~·", .painted_percent = 24, .unpainted_percent = 100},
    [GROUND_SAND] = {.glyphs = U"·.", .painted_percent = 18, .unpainted_percent = 16},
    [GROUND_LOW_GRASS] = {.glyphs = U"·,,'", .painted_percent = 9, .unpainted_percent = 3},
    [GROUND_GRASS] = {.glyphs = U"··,\"'", .painted_percent = 9, .unpainted_percent = 3},
    [GROUND_HIGH_GRASS] = {.glyphs = U"·,\"\"", .painted_percent = 10, .unpainted_percent = 4},
    [GROUND_HILL] = {.glyphs = U"∩·,∩", .painted_percent = 9, .unpainted_percent = 6},
    [GROUND_ROCK] = {.glyphs = U"^^·", .painted_percent = 20, .unpainted_percent = 20},
};

static const struct texture ice = {.glyphs = U"-_", .painted_percent = 20, .unpainted_percent = 90};
static const struct texture reeds = {
    .glyphs = U"|!|'", .painted_percent = 45, .unpainted_percent = 35};

/* The role of the lowest of the three bands of grass. */
static const enum role meadows[CLIMATE_COUNT] = {
    [CLIMATE_SPRING] = ROLE_LOW_GRASS,    [CLIMATE_SUMMER] = ROLE_LOW_SUMMER,
    [CLIMATE_AUTUMN] = ROLE_LOW_AUTUMN,   [CLIMATE_WINTER] = ROLE_LOW_SNOW,
    [CLIMATE_DROUGHT] = ROLE_LOW_PARCHED,
};

static bool is_grass(enum ground ground)
{
    return ground >= GROUND_LOW_GRASS && ground <= GROUND_HIGH_GRASS;
}

enum role ground_role(enum ground ground, enum climate climate)
{
    if (is_grass(ground))
        return (enum role)(meadows[climate] + ground - GROUND_LOW_GRASS);
    if (climate == CLIMATE_WINTER && ground == GROUND_SHALLOWS)
        return ROLE_ICE;
    if (climate == CLIMATE_WINTER && (ground == GROUND_SAND || ground == GROUND_HILL))
        return ROLE_HIGH_SNOW;
    return (enum role)(ROLE_DEEP + ground);
}

/* The ground in the upper (-1) or lower (1) half of a cell. Half cells are square, so they give
 * shores twice the detail. */
static enum ground ground_of_half(const struct land *land, struct point at, int32_t half)
{
    const int32_t beyond = land_elevation(land, point_offset(at, 0, half));
    const int32_t elevation = (3 * land_elevation(land, at) + beyond + 2) / 4;
    if (!is_grass(land->grounds[elevation]))
        return land->grounds[elevation];
    const int32_t mottle =
        noise_value(land->seed + DICE_MOTTLE, at.x, 2 * at.y + (half > 0), MOTTLE_COLUMNS);
    const int32_t strayed = elevation + MOTTLE_ELEVATION * (2 * mottle - NOISE_ONE) / NOISE_ONE;
    return (enum ground)clamp32(land->grounds[clamp32(strayed, 0, UINT8_MAX)], GROUND_LOW_GRASS,
                                GROUND_HIGH_GRASS);
}

static bool is_reed_bed(const struct world *world, struct point at)
{
    const struct land *land = world->land;
    if (land_marking(land, at) != MARKING_NONE || !land_is_water(land, point_offset(at, 0, 1)))
        return false;
    struct dice dice = dice_at(world, DICE_MOTTLE, (struct point){at.x / REED_BED_COLUMNS, 0}, 0);
    return dice_percent(&dice, REED_BED_PERCENT);
}

static uint16_t strew(const struct world *world, const struct look *look, struct point at,
                      const struct texture *texture)
{
    if (land_is_water(world->land, at))
        at.x = (int32_t)floor_divide(at.x + at.y, WAVE_COLUMNS);
    struct dice dice = dice_at(world, DICE_TEXTURE, at, 0);
    const int32_t percent =
        look_is_painted(look) ? texture->painted_percent : texture->unpainted_percent;
    return dice_percent(&dice, percent) ? (uint16_t)dice_glyph(&dice, texture->glyphs) : ' ';
}

struct tile ground_tile(const struct world *world, const struct look *look, struct point at)
{
    const enum climate climate = climate_at(world, at);
    enum ground ground = land_ground(world->land, at);
    if (look_is_painted(look)) {
        const enum ground upper = ground_of_half(world->land, at, -1);
        const enum ground lower = ground_of_half(world->land, at, 1);
        const uint8_t upper_role = (uint8_t)ground_role(upper, climate);
        const uint8_t lower_role = (uint8_t)ground_role(lower, climate);
        /* Whoever stands or swims here takes the paper, so it must be the cell's own ground. */
        if (upper != lower && lower == ground)
            return (struct tile){.glyph = U'▀', .role = lower_role, .glyph_role = upper_role};
        if (upper != lower)
            return (struct tile){.glyph = U'▄', .role = upper_role, .glyph_role = lower_role};
        ground = upper;
    }
    const uint8_t role = (uint8_t)ground_role(ground, climate);
    if (ground == GROUND_SAND && is_reed_bed(world, at))
        return (struct tile){strew(world, look, at, &reeds), role, ROLE_REEDS};
    return (struct tile){strew(world, look, at, role == ROLE_ICE ? &ice : &textures[ground]), role,
                         role};
}

void ground_paint(const struct stage *stage, const struct tile *tiles)
{
    const struct canvas *canvas = &stage->canvas;
    const struct rect bounds = view_bounds(canvas->view);
    const bool dithers =
        stage_look(stage)->depth == DEPTH_256 && look_is_painted(stage_look(stage));
    for (int32_t y = bounds.y; y < bounds.y + bounds.height; y++) {
        for (int32_t x = bounds.x; x < bounds.x + bounds.width; x++, tiles++) {
            const struct point at = {x, y};
            const enum glow glow = canvas_glow(canvas, at);
            const struct pen pen = canvas->palette->pens[glow][tiles->role];
            *grid_at(canvas->grid, view_to_grid(canvas->view, at)) =
                (struct cell){.glyph = tiles->glyph, .ink = pen.ink, .paper = pen.paper};
            if (tiles->glyph_role != tiles->role || tiles->glyph >= U'▀')
                canvas_put(canvas, at, tiles->glyph, tiles->glyph_role);
            /* There are no dark warm colours among the 256, so the outer rings are stippled. */
            if (dithers && (glow == GLOW_OUTER || glow == GLOW_MIDDLE))
                canvas_put(canvas, at, glow == GLOW_OUTER ? U'░' : U'▒', ROLE_LAMPLIGHT);
        }
    }
}

static bool is_open_water(const struct stage *stage, const struct tile *tiles, struct point at)
{
    const struct view view = stage->canvas.view;
    if (!rect_contains(view_bounds(view), at) || land_marking(stage->world->land, at))
        return false;
    const struct tile *tile = &tiles[rect_index(view_bounds(view), at)];
    return tile->role >= ROLE_DEEP && tile->role <= ROLE_SHALLOWS &&
           tile->role == tile->glyph_role &&
           grid_at(stage->canvas.grid, view_to_grid(view, at))->glyph == tile->glyph;
}

static void paint_ripple(const struct stage *stage, const struct tile *tiles, struct point block)
{
    static const char32_t *const steps[] = {U" ·  ", U" ~  ", U" ~~ ", U"  ~~", U"   ·"};
    struct dice phase = dice_at(stage->world, DICE_RIPPLE, block, -1);
    const tick_t tick = stage->world->tick + dice_below(&phase, RIPPLE_PERIOD_TICKS);
    const int64_t step = tick % RIPPLE_PERIOD_TICKS / RIPPLE_STEP_TICKS;
    if (step >= COUNT_OF(steps))
        return;
    struct dice dice = dice_at(stage->world, DICE_RIPPLE, block, tick / RIPPLE_PERIOD_TICKS);
    struct point at =
        dice_point(&dice, (struct rect){block.x * RIPPLE_BLOCK_COLUMNS, block.y * RIPPLE_BLOCK_ROWS,
                                        RIPPLE_BLOCK_COLUMNS - 3, RIPPLE_BLOCK_ROWS});
    for (const char32_t *glyph = steps[step]; *glyph; glyph++, at.x++) {
        if (*glyph != ' ' && is_open_water(stage, tiles, at))
            canvas_put(&stage->canvas, at, *glyph, ROLE_GLINT);
    }
}

void ripples_paint(const struct stage *stage, const struct tile *tiles)
{
    const struct rect blocks =
        blocks_over(view_bounds(stage->canvas.view), RIPPLE_BLOCK_COLUMNS, RIPPLE_BLOCK_ROWS);
    for (int32_t y = blocks.y; y < blocks.y + blocks.height; y++) {
        for (int32_t x = blocks.x; x < blocks.x + blocks.width; x++)
            paint_ripple(stage, tiles, (struct point){x, y});
    }
}
