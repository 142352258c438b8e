#include "ripples.h"

#include "art/terrain_art.h"
#include "thorp/base/memory.h"

enum { PATCH_COLUMNS = 12, PATCH_ROWS = 4, STEP_TICKS = 4, PERIOD_TICKS = 48 };

static struct rect block_cells(struct point block)
{
    return (struct rect){block.x * PATCH_COLUMNS, block.y * PATCH_ROWS, PATCH_COLUMNS, PATCH_ROWS};
}

static bool is_water(const struct tile *tile)
{
    return tile->role >= ROLE_DEEP && tile->role <= ROLE_SHALLOWS && tile->role == tile->glyph_role;
}

static bool holds_water(struct rect view, const struct tile *tiles, struct point block)
{
    const struct rect seen = rect_intersection(view, block_cells(block));
    for (int32_t y = seen.y; y < seen.y + seen.height; y++) {
        for (int32_t x = seen.x; x < seen.x + seen.width; x++) {
            if (is_water(&tiles[rect_index(view, (struct point){x, y})]))
                return true;
        }
    }
    return false;
}

void ripples_find(struct ripples *ripples, const struct stage *stage, const struct tile *tiles)
{
    const struct rect view = view_bounds(stage->canvas.view);
    const struct rect blocks = blocks_over(view, PATCH_COLUMNS, PATCH_ROWS);
    ripples->items = memory_resize(ripples->items, (size_t)blocks.width * (size_t)blocks.height,
                                   sizeof *ripples->items);
    ripples->count = 0;
    for (int32_t y = blocks.y; y < blocks.y + blocks.height; y++) {
        for (int32_t x = blocks.x; x < blocks.x + blocks.width; x++) {
            const struct point block = {x, y};
            struct dice dice = dice_at(stage->world, DICE_RIPPLE, block, -1);
            if (holds_water(view, tiles, block))
                ripples->items[ripples->count++] =
                    (struct ripple){block, dice_below(&dice, PERIOD_TICKS)};
        }
    }
}

/* Nothing has been built, or has grown, over it. */
static bool is_open_water(const struct stage *stage, const struct tile *tiles, struct point at)
{
    const struct view view = stage->canvas.view;
    if (!rect_contains(view_bounds(view), at))
        return false;
    const struct tile *tile = &tiles[rect_index(view_bounds(view), at)];
    return is_water(tile) && land_marking(stage->world->land, at) == MARKING_NONE &&
           grid_at(stage->canvas.grid, view_to_grid(view, at))->glyph == tile->glyph;
}

static void paint_ripple(const struct stage *stage, const struct tile *tiles, struct ripple ripple)
{
    const tick_t tick = stage->world->tick + ripple.phase_ticks;
    const int64_t step = tick % PERIOD_TICKS / STEP_TICKS;
    if (step >= RIPPLE_STEPS)
        return;
    struct rect starts = block_cells(ripple.block);
    starts.width -= RIPPLE_COLUMNS - 1;
    struct dice dice = dice_at(stage->world, DICE_RIPPLE, ripple.block, tick / PERIOD_TICKS);
    struct point at = dice_point(&dice, starts);
    for (const uint32_t *glyph = ripple_steps[step]; *glyph; glyph++, at.x++) {
        if (*glyph != ' ' && is_open_water(stage, tiles, at))
            canvas_put(&stage->canvas, at, *glyph, ROLE_GLINT);
    }
}

void ripples_paint(const struct stage *stage, const struct ripples *ripples,
                   const struct tile *tiles)
{
    for (int32_t i = 0; i < ripples->count; i++)
        paint_ripple(stage, tiles, ripples->items[i]);
}
