#include "rails.h"

#include "art/land/way_art.h"
#include "thorp/base/memory.h"

#include <stdlib.h>

enum { NO_RAILS = 0, WEED_PERCENT = 25, LOST_PERCENT = 20, PIER_COLUMNS = 3 };

/* For each cell in and just around the view, NO_RAILS or one more than its enum rails. */
struct tracks {
    struct rect bounds;
    uint8_t *cells;
};

static void note_cell(void *context, struct point at, enum rails rails)
{
    struct tracks *tracks = context;
    if (!rect_contains(tracks->bounds, at))
        return;
    if (!tracks->cells)
        tracks->cells =
            memory_allocate((size_t)tracks->bounds.width, (size_t)tracks->bounds.height);
    uint8_t *cell = &tracks->cells[rect_index(tracks->bounds, at)];
    if (*cell != 1 + RAILS_IN_USE)
        *cell = (uint8_t)(1 + rails);
}

static void paint_cell(const struct stage *stage, const struct tracks *tracks, struct point at)
{
    const struct canvas *canvas = &stage->canvas;
    int32_t joins = 0;
    for (int32_t i = 0; i < BRIDGE_SIDES; i++) {
        const struct point next = point_offset(at, bridge_sides[i].x, bridge_sides[i].y);
        joins |= (tracks->cells[rect_index(tracks->bounds, next)] != NO_RAILS) << i;
    }
    const uint32_t glyph = (stage_look(stage)->ascii ? ascii_rail_glyphs : rail_glyphs)[joins];
    const struct point below = point_offset(at, 0, 1);
    if (land_is_water(stage->world->land, at) && land_is_water(stage->world->land, below) &&
        !tracks->cells[rect_index(tracks->bounds, below)])
        canvas_put(canvas, below, at.x % PIER_COLUMNS ? 'X' : U'┃', ROLE_GIRDER);
    if (tracks->cells[rect_index(tracks->bounds, at)] == 1 + RAILS_IN_USE) {
        canvas_put(canvas, at, glyph, ROLE_BALLAST);
        return;
    }
    struct dice dice = dice_at(stage->world, DICE_DECAY, at, 1);
    const int32_t roll = dice_below(&dice, 100);
    if (roll >= WEED_PERCENT + LOST_PERCENT || land_is_water(stage->world->land, at))
        canvas_put(canvas, at, glyph, ROLE_RUSTY_RAIL);
    else if (roll < WEED_PERCENT)
        canvas_put(canvas, at, dice_glyph(&dice, rail_weeds), ROLE_REEDS);
}

void rails_paint(const struct stage *stage)
{
    /* A trestle just above the view has its piers inside. */
    const struct rect near = rect_grow(view_bounds(stage->canvas.view), 0, 1);
    struct tracks tracks = {.bounds = rect_grow(near, 1, 1)};
    for (int32_t i = 0; i < stage->district_count; i++)
        world_each_rail(stage->world, stage->districts[i]->index, note_cell, &tracks);
    for (int32_t y = near.y; tracks.cells && y < near.y + near.height; y++) {
        for (struct point at = {near.x, y}; at.x < near.x + near.width; at.x++) {
            if (tracks.cells[rect_index(tracks.bounds, at)] != NO_RAILS)
                paint_cell(stage, &tracks, at);
        }
    }
    free(tracks.cells);
}
