/* A frame of the far view. The picture of what stands still is painted now and then. It is
 * turned into a backdrop of cells, and again wherever a cloud moves. Traffic is drawn on top. */
#include "thorp/scene/far.h"

#include "clouds.h"
#include "far/painters/painters.h"
#include "sky/aurora.h"
#include "thorp/base/memory.h"
#include "traffic.h"

#include <stdlib.h>
#include <string.h>

enum {
    REPAINT_TICKS = 2 * SLOW_TICKS,
    SHADOW_GAIN = 3,         /* a shadow is full where its cloud is a third as thick as it can be */
    THIN_CLOUD_PERCENT = 18, /* of a cloud's thickness casts a shadow but does not show */
    GRAIN_PERCENT = 55,      /* of its ink shows in a glyph that is only grain */
    OPAQUE_PERCENT = 88,     /* the most that a cloud hides */
    HIDING_PERCENT = 50,     /* from here, it hides traffic */
    AURORA_PERCENT = 50,     /* of the picture, from the top */
};

struct far_view {
    struct palette palette;
    struct picture picture;
    struct far_ground ground;
    struct far_roads roads;
    struct far_sky sky;
    struct traffic traffic;
    struct aurora_ray *rays; /* for each column, or NULL if there is no aurora */
    struct grid backdrop;
    /* Of the last frame. */
    const struct grid *grid;
    struct rect room;
    tick_t tick;
    uint64_t revisions;
};

struct far_view *far_view_create(void)
{
    return memory_allocate(1, sizeof(struct far_view));
}

void far_view_free(struct far_view *view)
{
    if (view)
        far_view_forget(view);
    free(view);
}

void far_view_forget(struct far_view *view)
{
    picture_release(&view->picture);
    free(view->traffic.specks);
    view->traffic = (struct traffic){0};
    free(view->rays);
    view->rays = NULL;
    far_ground_release(&view->ground);
    far_roads_release(&view->roads);
    far_sky_release(&view->sky);
    grid_release(&view->backdrop);
    view->grid = NULL;
}

const struct palette *far_view_palette(const struct far_view *view)
{
    return &view->palette;
}

static void prepare(struct far_view *view, const struct land *land, struct rect room)
{
    far_view_forget(view);
    view->picture = picture_make(land, room, &view->palette);
    grid_reset(&view->backdrop, room.width, room.height);
}

static void repaint(struct far_view *view, bool recoloured)
{
    if (recoloured)
        far_ground_release(&view->ground);
    far_paint_ground(&view->picture, &view->ground);
    far_paint_woods(&view->picture);
    far_paint_ranges(&view->picture);
    far_paint_rivers(&view->picture);
    far_paint_roads(&view->picture, &view->roads);
    far_paint_ways(&view->picture);
    far_paint_towns(&view->picture);
}

/* The percentage of a dot that a cloud hides. */
static int32_t cloud_over(const struct far_view *view, struct point dot)
{
    const int32_t thickness = far_sky_percent(&view->sky, dot) - THIN_CLOUD_PERCENT;
    if (thickness <= 0 || !picture_contains(&view->picture, dot))
        return 0;
    return min32(2 * thickness,
                 picture_is_dark(&view->picture) ? OPAQUE_PERCENT / 2 : OPAQUE_PERCENT);
}

static colour_t colour_of_dot(const struct far_view *view, struct point dot, int32_t cloud)
{
    const struct tint tint = view->picture.tints[picture_index(&view->picture, dot)];
    const struct point caster = point_offset(dot, -view->sky.shadow.x, -view->sky.shadow.y);
    const int32_t shadow =
        picture_is_dark(&view->picture) ? 0 : far_sky_percent(&view->sky, caster);
    colour_t ground = colour_mix(tint.open, tint.shaded, SHADOW_GAIN * shadow);
    if (view->rays && picture_contains(&view->picture, dot))
        ground = aurora_light(&view->palette, view->rays[dot.x], dot.y, ground);
    if (cloud == 0)
        return ground;
    const bool belly = far_sky_percent(&view->sky, point_offset(dot, 0, 2)) < THIN_CLOUD_PERCENT;
    const enum role fair = belly ? ROLE_CLOUD_BELLY : ROLE_CLOUD;
    const enum role role = weather_is_wet(view->palette.weather) ? ROLE_STORM_CLOUD : fair;
    return colour_mix(ground, palette_pen(&view->palette, role).paper, cloud);
}

static struct cell compose_cell(const struct far_view *view, struct point at)
{
    const struct point dot = {at.x, 2 * at.y};
    const struct glyph_mark mark = view->picture.marks[picture_index(&view->picture, at)];
    const struct pen pen = palette_pen(&view->palette, mark.role);
    if (!look_is_painted(&view->palette.look))
        return (struct cell){.glyph = mark.glyph ? mark.glyph : ' ',
                             .ink = mark.glyph ? pen.ink : COLOUR_DEFAULT,
                             .emphasis = pen.emphasis};

    const struct point below = point_offset(dot, 0, 1);
    const int32_t clouds[2] = {cloud_over(view, dot), cloud_over(view, below)};
    const colour_t upper = colour_of_dot(view, dot, clouds[0]);
    const colour_t lower = colour_of_dot(view, below, clouds[1]);
    const bool clear = clouds[0] + clouds[1] == 0;
    const colour_t both = colour_mix(upper, lower, 50);
    if (mark.role != ROLE_NONE && clear)
        return (struct cell){.glyph = mark.glyph,
                             .ink = look_has_blocks(&view->palette.look)
                                        ? colour_mix(both, pen.ink, GRAIN_PERCENT)
                                        : pen.ink,
                             .paper = both};
    if (upper == lower || !look_has_blocks(&view->palette.look))
        return (struct cell){.glyph = ' ', .ink = both, .paper = both};
    return (struct cell){
        .glyph = mark.glyph && clear ? mark.glyph : U'▄', .ink = lower, .paper = upper};
}

/* Brings the backdrop up to date over some dots, and notes on the grid the cells that change. */
static void compose(struct far_view *view, struct rect dots, struct grid *grid)
{
    dots = rect_intersection(dots, projection_bounds(&view->picture.projection));
    for (struct point at = {0, dots.y / 2}; 2 * at.y < dots.y + dots.height; at.y++) {
        for (at.x = dots.x; at.x < dots.x + dots.width; at.x++) {
            const struct cell cell = compose_cell(view, at);
            if (memcmp(&cell, grid_at(&view->backdrop, at), sizeof cell) == 0)
                continue;
            *grid_edit(&view->backdrop, at) = cell;
            grid_edit(grid, point_offset(at, view->room.x, view->room.y));
        }
    }
}

/* Moves the rays of the aurora, or takes them away, and composes the columns that change. */
static void move_aurora(struct far_view *view, struct grid *grid)
{
    const struct picture *picture = &view->picture;
    const int32_t height = picture->projection.height * AURORA_PERCENT / 100;
    const bool shows = aurora_shows(picture->world, &view->palette);
    if (!shows && !view->rays)
        return;
    if (!view->rays)
        view->rays = memory_allocate((size_t)picture->projection.width, sizeof *view->rays);
    for (int32_t x = 0; x < picture->projection.width; x++) {
        const struct aurora_ray ray =
            shows ? aurora_ray(picture->world, -1, x, height) : (struct aurora_ray){0};
        if (memcmp(&ray, &view->rays[x], sizeof ray) == 0)
            continue;
        view->rays[x] = ray;
        compose(view, (struct rect){x, 0, 1, height}, grid);
    }
    if (!shows) {
        free(view->rays);
        view->rays = NULL;
    }
}

static uint64_t sum_revisions(const struct world *world)
{
    uint64_t sum = 0;
    for (int32_t i = 0; i < world->land->district_count; i++)
        sum += world->districts[i].census.revision;
    return sum;
}

/* Brings the backdrop and the traffic up to date. */
static void update(struct far_view *view, const struct world *world, const struct look *look,
                   struct rect room, struct grid *grid)
{
    const bool fresh = room.width != view->backdrop.width || room.height != view->backdrop.height;
    if (fresh)
        prepare(view, world->land, room);
    view->room = room;
    view->picture.world = world;
    const bool steadiness_changed = look->steadiness != view->palette.look.steadiness;
    palette_set_climate(&view->palette, world->land->country.climate);
    const bool recoloured =
        palette_update(&view->palette, look, world->tick,
                       look_weather(look, calendar_weather(world->land, world->tick)));

    /* Changes to towns wait for the next repainting, but for a command given in a pause. */
    const uint64_t revisions = sum_revisions(world);
    const bool commanded = world->tick == view->tick && revisions != view->revisions;
    const bool stale = fresh || recoloured || steadiness_changed || commanded ||
                       world->tick / REPAINT_TICKS != view->tick / REPAINT_TICKS;
    if (stale)
        repaint(view, recoloured);
    for (int32_t lane = 0; lane < FAR_CLOUD_LANES; lane++) {
        const struct rect changed = far_sky_move(&view->sky, &view->picture, lane);
        if (!stale)
            compose(view, changed, grid);
    }
    if (stale)
        compose(view, projection_bounds(&view->picture.projection), grid);
    if (stale || world->tick / TRAFFIC_STEP_TICKS != view->tick / TRAFFIC_STEP_TICKS) {
        move_aurora(view, grid);
        traffic_find(&view->traffic, &view->picture);
    }
    view->tick = world->tick;
    view->revisions = revisions;
}

static void draw_traffic(const struct far_view *view, struct grid *grid)
{
    for (int32_t i = 0; i < view->traffic.count; i++) {
        const struct speck *speck = &view->traffic.specks[i];
        const struct cell *below = grid_at(&view->backdrop, speck->cell);
        struct pen pen = palette_pen(&view->palette, speck->mark.role);
        if (look_is_painted(&view->palette.look) && pen.paper != COLOUR_KEEP)
            pen.ink = pen.paper;
        pen.paper =
            glyph_is_block(below->glyph) ? colour_mix(below->paper, below->ink, 50) : below->paper;
        if (cloud_over(view, (struct point){speck->cell.x, 2 * speck->cell.y}) < HIDING_PERCENT)
            grid_put(grid, point_offset(speck->cell, view->room.x, view->room.y), speck->mark.glyph,
                     pen);
    }
}

void far_view_draw(struct far_view *view, const struct world *world, const struct look *look,
                   struct rect room, struct grid *grid)
{
    if (room.width <= 0 || room.height <= 0)
        return;
    const bool same_place = grid == view->grid && memcmp(&room, &view->room, sizeof room) == 0;
    update(view, world, look, room, grid);
    view->grid = grid;
    if (!same_place)
        grid_note(grid, room);
    grid_lay(grid, room, &view->backdrop);
    draw_traffic(view, grid);
}

void far_view_draw_over(struct far_view *view, const struct world *world, const struct look *look,
                        struct rect room, struct grid *grid)
{
    if (room.width <= 0 || room.height <= 0)
        return;
    view->grid = NULL;
    far_view_draw(view, world, look, room, grid);
    grid_note(grid, room);
    view->grid = NULL;
}
