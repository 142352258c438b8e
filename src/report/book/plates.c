#include "book/plates.h"

#include "dumps.h"
#include "thorp/scene/scene.h"
#include "thorp/sim/query.h"

#include <stdlib.h>

enum {
    MAP_COLUMNS = 150,
    ERA_COLUMNS = 112,
    ERA_ROWS = 32,
    WORK_COLUMNS = 56,
    WORK_PLATE_ROWS = 22,
    FIRST_HUTS_TICKS = DAY_TICKS,
    GROUND_ROWS = 3, /* below a work's door */
};

/* A page is not a terminal, so only the theme carries over. */
static struct look look_of(const struct report *report, enum light_choice light)
{
    return (struct look){.depth = DEPTH_24BIT,
                         .calm = true,
                         .light = light,
                         .steadiness = light == SHOW_DAY ? STEADY_SKY : STEADY_NOTHING,
                         .theme = report->look->theme};
}

void plate_write_map(const struct report *report, const struct world *world)
{
    const struct look look = look_of(report, SHOW_DAY);
    struct grid grid = {0};
    grid_reset(&grid, MAP_COLUMNS, MAP_COLUMNS * world->land->height / world->land->width);
    dump_draw_map(world, &look, &grid);
    svg_write(report->out, &grid, &look, "The land today, from afar");
    grid_release(&grid);
}

/* The area is moved as far as need be to lie on the land. */
static void write_scene(const struct report *report, const struct world *world, struct rect area,
                        enum light_choice light, const char *title)
{
    const struct look look = look_of(report, light);
    const struct land *land = world->land;
    struct grid grid = {0};
    grid_reset(&grid, min32(area.width, land->width), min32(area.height, land->height));
    const struct view view = {.area = grid_bounds(&grid),
                              .origin = {clamp32(area.x, 0, land->width - grid.width),
                                         clamp32(area.y, 0, land->height - grid.height)}};
    struct scene *scene = scene_create();
    scene_draw(scene, world, &look, view, NULL, &grid);
    scene_free(scene);
    svg_write(report->out, &grid, &look, title);
    grid_release(&grid);
}

/* Late in the era, when it has had time to show. A keyframe near that costs nothing to reach. */
static tick_t moment_of(struct past *past, const struct world *world, const struct chapter *chapter)
{
    const tick_t half = (chapter->before - chapter->from) / 2;
    tick_t moment = chapter->before - 1 - half / 4;
    if (chapter->from == 0) /* the first picture is of the first huts */
        return min64(moment, FIRST_HUTS_TICKS);
    int32_t count = 0;
    tick_t *keyframes = past_keyframes(past, world, &count);
    for (int32_t i = 0; i < count && keyframes[i] < chapter->before; i++) {
        if (keyframes[i] >= chapter->from + half)
            moment = keyframes[i];
    }
    free(keyframes);
    return moment;
}

static void write_town(const struct report *report, const struct world *world,
                       const struct chapter *chapter)
{
    const struct district *district = &world->districts[chapter->district];
    if (district->town.status != TOWN_LIVING)
        district = world_largest_town(world);
    const struct point centre = world->land->plans[district->index].view;
    const struct words title = picture_title(world, centre);
    fputs("<figure>", report->out);
    write_scene(
        report, world,
        (struct rect){centre.x - ERA_COLUMNS / 2, centre.y - ERA_ROWS / 2, ERA_COLUMNS, ERA_ROWS},
        chapter->era == ERA_STARS ? SHOW_NIGHT : SHOW_DAY, title.text);
    fputs("<figcaption>", report->out);
    markup_write_text(report->out, title.text);
    fputs("</figcaption></figure>\n", report->out);
}

void plate_write_era(const struct report *report, const struct world *world,
                     const struct chapter *chapter)
{
    const tick_t moment = moment_of(report->past, world, chapter);
    if (moment == world->tick) {
        write_town(report, world, chapter);
        return;
    }
    struct flashback *flashback = flashback_begin(report->past, moment);
    if (flashback && flashback->world->tick <= moment)
        flashback_run_to(flashback, moment);
    if (flashback && flashback->world->tick >= chapter->from &&
        flashback->world->tick < chapter->before)
        write_town(report, flashback->world, chapter);
    flashback_free(flashback);
}

void plate_write_work(const struct report *report, const struct world *world,
                      const struct legend_page *legend)
{
    const struct rect area = {legend->at.x - WORK_COLUMNS / 2,
                              legend->at.y + GROUND_ROWS - WORK_PLATE_ROWS, WORK_COLUMNS,
                              WORK_PLATE_ROWS};
    write_scene(report, world, area, SHOW_DAY, legend->title.text);
}
