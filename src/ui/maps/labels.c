#include "maps/labels.h"

#include "thorp/lore/map_names.h"
#include "thorp/lore/names.h"
#include "view/camera.h"
#include "widgets/art.h"

#include <inttypes.h>

void labels_draw_land(const struct ui *ui, const struct world *world, struct far_view *picture,
                      const struct sheet *sheet, struct rect room)
{
    struct look look = ui->look;
    look.light = SHOW_DAY;
    if (look.steadiness == STEADY_NOTHING)
        look.steadiness = STEADY_SKY;
    far_view_draw_over(picture, world, &look, room, sheet->grid);
}

void labels_draw_town_names(const struct ui *ui, const struct world *world,
                            const struct sheet *sheet, struct rect room)
{
    labels_draw_names_around(ui, world, sheet, room, camera_town(ui, world));
}

void labels_draw_names_around(const struct ui *ui, const struct world *world,
                              const struct sheet *sheet, struct rect room,
                              const struct district *here)
{
    const int32_t margin = !look_is_painted(&ui->look); /* or a name is lost among the glyphs */
    struct map_name names[DISTRICT_MAX];
    const int32_t count = map_place_names(world, here, room, far_to_grid, names);
    for (int32_t i = 0; i < count; i++) {
        const struct town *town = &names[i].district->town;
        const enum role role = names[i].district == here ? ROLE_PANEL_ACCENT : ROLE_PANEL_STRONG;
        struct writer writer = writer_for(sheet, names[i].area, 0);
        grid_fill(sheet->grid, rect_intersection(room, rect_grow(names[i].area, margin, 0)), ' ',
                  palette_pen(sheet->palette, role));
        writer_put(&writer, town->status == TOWN_FALLEN ? ROLE_PANEL_LABEL : role,
                   name_of_town(world, town->name).text);
    }
}

/* Where there is room, each has an arm, so that it is not taken for part of the picture. */
static void draw_corners(struct grid *grid, struct point left, int32_t right_x,
                         const struct bracket_art *art, struct pen pen)
{
    enum { WIDE_FOR_ARMS = 6 };
    const struct point right = {right_x, left.y};
    if (art->arm && right.x - left.x >= WIDE_FOR_ARMS) {
        grid_put(grid, point_offset(left, 1, 0), art->arm, pen);
        grid_put(grid, point_offset(right, -1, 0), art->arm, pen);
    }
    grid_put(grid, left, art->left, pen);
    grid_put(grid, right, art->right, pen);
}

void labels_draw_near_view(const struct ui *ui, const struct world *world,
                           const struct sheet *sheet, struct rect room)
{
    const struct land *land = world->land;
    const struct rect seen = rect_intersection(view_bounds(camera_view(ui, world)),
                                               (struct rect){0, 0, land->width, land->height});
    const struct point first = far_to_grid(land, room, (struct point){seen.x, seen.y});
    const struct point last =
        far_to_grid(land, room, (struct point){seen.x + seen.width - 1, seen.y + seen.height - 1});
    const struct pen pen = palette_pen(sheet->palette, ROLE_PANEL_STRONG);
    const bool is_flat = first.y == last.y;
    draw_corners(sheet->grid, first, last.x, is_flat ? &cursor_art : &view_top_art, pen);
    if (!is_flat)
        draw_corners(sheet->grid, (struct point){first.x, last.y}, last.x, &view_bottom_art, pen);
    sheet->grid->cursor = far_to_grid(land, room, rect_centre(seen));
}

struct words labels_land_in_words(struct land_order order)
{
    return words_format("%s, %s, seed %" PRIu64, shape_names[order.shape],
                        climate_names[order.climate], order.seed);
}
