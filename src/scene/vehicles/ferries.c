#include "ferries.h"

#include "art/town/ornament_art.h"
#include "thorp/base/memory.h"

enum { STERN_COLUMNS = 4, BOAT_REACH_COLUMNS = 8 };

static struct rect area_of(const struct ferry *ferry)
{
    const struct point a = ferry->landings[0];
    const struct point b = ferry->landings[1];
    const struct rect course = {min32(a.x, b.x), min32(a.y, b.y), abs32(a.x - b.x) + 1,
                                abs32(a.y - b.y) + 1};
    return rect_grow(course, BOAT_REACH_COLUMNS, FIGURE_REACH_CELLS);
}

static void list_crossings(struct crossings *crossings, const struct land *land)
{
    for (int32_t district = 0; district < land->district_count; district++) {
        for (int32_t side = 0; side < NEIGHBOUR_MAX; side++) {
            struct ferry ferry;
            if (!ferry_find(land, district, side, &ferry) || ferry.home != 0)
                continue;
            crossings->items = memory_resize(crossings->items, (size_t)crossings->count + 1,
                                             sizeof *crossings->items);
            crossings->items[crossings->count++] = (struct crossing){
                ferry, {district, land->plans[district].neighbours[side]}, area_of(&ferry)};
        }
    }
    crossings->listed = true;
}

/* They lie flat, so everything upright hides them. */
static void paint_piers(const struct stage *stage, const struct ferry *ferry)
{
    const struct canvas canvas = canvas_standing(&stage->canvas, (struct point){0});
    for (int32_t ticks = 0; !ferry_is_aboard(ferry, ticks); ticks++) {
        const struct point planks[] = {ferry_passenger(ferry, ticks),
                                       ferry_passenger(ferry, ferry->crossing_ticks - ticks)};
        for (int32_t i = 0; i < COUNT_OF(planks); i++)
            sprite_paint(&canvas, &plank_sprite, planks[i], &ornament_legend, FACING_AS_DRAWN);
    }
}

static void paint_boat(const struct stage *stage, struct ferry_boat boat)
{
    const enum facing facing = facing_of(boat.facing);
    const struct canvas canvas = canvas_standing(&stage->canvas, boat.at);
    sprite_paint(&canvas,
                 look_has_blocks(stage_look(stage)) ? &ferry_sprites.blocks : &ferry_sprites.lines,
                 point_offset(boat.at, 0, 1), &ornament_legend, facing);
    /* He faces the stern, and poles. */
    const struct figure ferryman = {.feet = point_offset(boat.at, -boat.facing * STERN_COLUMNS, 0),
                                    .facing = facing_of(-boat.facing),
                                    .outfit = ferryman_outfit,
                                    .hold = HOLD_STAFF};
    figure_paint(&stage->canvas, &ferryman);
}

void ferries_paint(const struct stage *stage, struct crossings *crossings)
{
    const struct world *world = stage->world;
    if (!crossings->listed)
        list_crossings(crossings, world->land);
    for (int32_t i = 0; i < crossings->count; i++) {
        const struct crossing *crossing = &crossings->items[i];
        if (!rect_overlaps(crossing->area, view_bounds(stage->canvas.view)) ||
            (world->districts[crossing->districts[0]].town.status == TOWN_WILD &&
             world->districts[crossing->districts[1]].town.status == TOWN_WILD))
            continue;
        paint_piers(stage, &crossing->ferry);
        for (int32_t boat = 0; boat < crossing->ferry.boats; boat++)
            paint_boat(stage, ferry_boat_at(&crossing->ferry, boat, world->tick));
    }
}
