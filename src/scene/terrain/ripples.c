#include "ripples.h"

#include "art/land/terrain_art.h"
#include "thorp/base/memory.h"

enum { WATER_BLOCK_COLUMNS = 12, WATER_BLOCK_ROWS = 4, STEP_TICKS = 4, SHORTEST_SURF = 5 };

/* From one ripple of a block to its next. Surf changes more cells, so it comes less often. */
static const int32_t period_ticks[RIPPLE_KIND_COUNT] = {
    [RIPPLE_GLINT] = 64, [RIPPLE_CURRENT] = 64, [RIPPLE_SURF] = 240, [RIPPLE_FALLS] = 64};

static struct point cell_of_member(struct point block, int32_t member)
{
    return (struct point){block.x * WATER_BLOCK_COLUMNS + member % WATER_BLOCK_COLUMNS,
                          block.y * WATER_BLOCK_ROWS + member / WATER_BLOCK_COLUMNS};
}

/* It asks the land and not the view, so that a ripple is the same wherever the view ends. */
static struct ripple survey_block(const struct land *land, struct point block)
{
    uint64_t first[RIPPLE_KIND_COUNT] = {0};
    uint64_t later[RIPPLE_KIND_COUNT] = {0};
    for (int32_t member = 0; member < WATER_BLOCK_COLUMNS * WATER_BLOCK_ROWS; member++) {
        const struct point at = cell_of_member(block, member);
        const struct patch patch = patch_at(land, at);
        const uint64_t cell = UINT64_C(1) << member;
        const bool is_surf =
            patch.cover == COVER_SEA && land->grounds[patch.elevation] == GROUND_SHALLOWS;
        if (!patch_is_water(patch))
            continue;
        if (patch.cover == COVER_WATERFALL)
            first[RIPPLE_FALLS] |= cell;
        else if (patch_at(land, point_offset(at, 0, -1)).cover == COVER_WATERFALL)
            later[RIPPLE_FALLS] |= cell;
        else if (is_surf && ground_is_waters_edge(land, at, 1))
            later[RIPPLE_SURF] |= cell;
        else if (is_surf && ground_is_waters_edge(land, at, 2))
            first[RIPPLE_SURF] |= cell;
        else
            first[patch.cover == COVER_RIVER ? RIPPLE_CURRENT : RIPPLE_GLINT] |= cell;
    }
    if (set_size(first[RIPPLE_SURF]) < SHORTEST_SURF)
        first[RIPPLE_SURF] = 0;
    enum ripple_kind kind = RIPPLE_FALLS;
    while (kind > RIPPLE_GLINT && !first[kind] && !(kind == RIPPLE_FALLS && later[kind]))
        kind--;
    return (struct ripple){
        .block = block, .kind = kind, .first_cells = first[kind], .later_cells = later[kind]};
}

void ripples_find(struct ripples *ripples, const struct stage *stage)
{
    /* A ripple may run a little way out of its block. */
    const struct rect near =
        rect_grow(view_bounds(stage->canvas.view), 2 * RIPPLE_STEPS, RIPPLE_STEPS);
    const struct rect blocks = blocks_over(near, WATER_BLOCK_COLUMNS, WATER_BLOCK_ROWS);
    ripples->items = memory_resize(ripples->items, (size_t)blocks.width * (size_t)blocks.height,
                                   sizeof *ripples->items);
    ripples->count = 0;
    for (int32_t y = blocks.y; y < blocks.y + blocks.height; y++) {
        for (int32_t x = blocks.x; x < blocks.x + blocks.width; x++) {
            struct ripple ripple = survey_block(stage->world->land, (struct point){x, y});
            struct dice dice = dice_at(stage->world, DICE_RIPPLE, ripple.block, -1);
            ripple.phase_ticks = dice_below(&dice, period_ticks[ripple.kind]);
            if (ripple.first_cells | ripple.later_cells)
                ripples->items[ripples->count++] = ripple;
        }
    }
}

struct stirring {
    const struct stage *stage;
    const struct tile *tiles;
};

/* Paints only on water that is not frozen, and that nothing has been built or has grown over. */
static void stir(struct stirring stirring, struct point at, uint32_t glyph)
{
    const struct canvas *canvas = &stirring.stage->canvas;
    if (glyph == ' ' || !canvas_shows(canvas, at))
        return;
    const struct tile *tile = &stirring.tiles[rect_index(view_bounds(canvas->view), at)];
    const bool falls = tile->role == ROLE_WATERFALL;
    if ((falls || role_is_open_water(tile->role)) &&
        (tile->glyph_role == tile->role || tile->glyph_role == ROLE_GLINT) &&
        land_marking(stirring.stage->world->land, at) == MARKING_NONE &&
        grid_at(canvas->grid, view_to_grid(canvas->view, at))->glyph == tile->glyph)
        canvas_put(canvas, at, glyph, falls ? ROLE_WATERFALL : ROLE_GLINT);
}

static void paint_glint(struct stirring stirring, struct point at, int32_t step)
{
    at.x -= RIPPLE_COLUMNS / 2;
    for (const uint32_t *glyph = ripple_steps[step]; *glyph; glyph++, at.x++)
        stir(stirring, at, *glyph);
}

/* A fleck that the river carries along. */
static void paint_current(struct stirring stirring, struct point at, int32_t step)
{
    static const struct point drifts[] = {[CURRENT_EAST] = {2, 0},
                                          [CURRENT_SOUTH] = {0, 1},
                                          [CURRENT_WEST] = {-2, 0},
                                          [CURRENT_NORTH] = {0, -1}};
    const struct country *country = &stirring.stage->world->land->country;
    for (int32_t i = 0; i < step; i++) {
        const struct point drift = drifts[country_current(country, at)];
        at = point_offset(at, drift.x, drift.y);
        if (country_cover(country, at) != COVER_RIVER)
            return;
    }
    stir(stirring, at, current_steps[step]);
}

/* A wave rises off the shore, and then breaks on it. */
static void paint_surf(struct stirring stirring, const struct ripple *ripple, int32_t step)
{
    const bool breaks = step >= SURF_RISING_STEPS;
    for (uint64_t cells = breaks ? ripple->later_cells : ripple->first_cells; cells;)
        stir(stirring, cell_of_member(ripple->block, set_take(&cells)), surf_glyphs[breaks]);
}

static void paint_falls(struct stirring stirring, const struct ripple *ripple)
{
    const int64_t step = stirring.stage->world->tick / STEP_TICKS;
    for (uint64_t cells = ripple->first_cells | ripple->later_cells; cells;) {
        const int32_t member = set_take(&cells);
        const struct point at = cell_of_member(ripple->block, member);
        stir(stirring, at,
             set_has(ripple->first_cells, member) ? waterfall_glyph(at, step)
                                                  : spray_glyph(at, step));
    }
}

static void paint_ripple(struct stirring stirring, const struct ripple *ripple)
{
    const struct world *world = stirring.stage->world;
    const tick_t tick = world->tick + ripple->phase_ticks;
    const int32_t period = period_ticks[ripple->kind];
    const int32_t step = (int32_t)(tick % period) / STEP_TICKS;
    if (ripple->kind == RIPPLE_FALLS) {
        paint_falls(stirring, ripple);
    } else if (ripple->kind == RIPPLE_SURF) {
        if (step < SURF_STEPS)
            paint_surf(stirring, ripple, step);
    } else if (step < RIPPLE_STEPS) {
        struct dice dice = dice_at(world, DICE_RIPPLE, ripple->block, tick / period);
        const struct point at =
            cell_of_member(ripple->block, dice_member(&dice, ripple->first_cells));
        if (ripple->kind == RIPPLE_CURRENT)
            paint_current(stirring, at, step);
        else
            paint_glint(stirring, at, step);
    }
}

void ripples_paint(const struct stage *stage, const struct ripples *ripples,
                   const struct tile *tiles)
{
    for (int32_t i = 0; i < ripples->count; i++)
        paint_ripple((struct stirring){stage, tiles}, &ripples->items[i]);
}
