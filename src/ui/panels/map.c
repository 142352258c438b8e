/* `m`: the whole map, with the towns' names and the view's frame, beside the charts. */
#include "mode.h"
#include "thorp/lore/map_names.h"
#include "thorp/scene/overview.h"
#include "view/camera.h"
#include "widgets/charts.h"

enum {
    WIDE_FOR_CHARTS = 70, /* any narrower, and the map and the charts take turns */
    CHARTS_NARROWEST = 20,
    CHARTS_WIDEST = 44,
    CHARTS_GAP = 2,
    STEP_COLUMNS = 4, /* of the picture, for one press of an arrow */
    STEP_ROWS = 2,
    FAR_STEPS = 4,
    SMALL_FRAME_COLUMNS = 8,
};

/* Where the map goes. The charts have the rest of the panel. */
static struct rect picture_room(const struct ui *ui)
{
    struct rect room = panel_inside(screen_room(ui));
    if (room.width >= WIDE_FOR_CHARTS)
        room.width -= clamp32(room.width / 4, CHARTS_NARROWEST, CHARTS_WIDEST) + CHARTS_GAP;
    return room;
}

static void map_open(struct ui *ui, const struct world *world)
{
    (void)world;
    ui->map = (struct map){.centre_before = ui->centre};
}

static void map_click(struct ui *ui, const struct world *world, struct point at)
{
    const struct rect room = picture_room(ui);
    if (ui->map.charts_only || !rect_contains(room, at))
        return;
    mode_close(ui);
    camera_go(ui, world, overview_to_world(world->land, room, at));
}

static void move_frame(struct ui *ui, const struct world *world, struct key key)
{
    const struct land *land = world->land;
    const struct rect picture = overview_fit(land, picture_room(ui));
    const struct point way = key_direction(key);
    const int32_t steps = key_goes_far(key) ? FAR_STEPS : 1;
    camera_go(ui, world,
              point_offset(camera_centre(ui, world),
                           way.x * steps * STEP_COLUMNS * land->width / picture.width,
                           way.y * steps * STEP_ROWS * land->height / picture.height));
}

static bool map_key(struct ui *ui, const struct world *world, struct key key)
{
    const enum action action = key_action_of(key);
    if (action == ACTION_BACK) /* it goes on to close the panel */
        ui->centre = ui->map.centre_before;

    if (!point_equal(key_direction(key), (struct point){0, 0}))
        move_frame(ui, world, key);
    else if (action == ACTION_NEXT_TOWN)
        camera_go_to_next_town(ui, world);
    else if (key.code == INPUT_TAB)
        ui->map.charts_only = !ui->map.charts_only;
    else
        return false;
    return true;
}

/* A line that shows on the season's ground, unless the frame is so small that it must be solid. */
static struct pen frame_pen(const struct ui *ui, const struct world *world, int32_t columns)
{
    const bool snowy = calendar_season(world->tick) == SEASON_WINTER;
    if (columns < SMALL_FRAME_COLUMNS)
        return palette_pen(&ui->map.daylight, ROLE_CURSOR_BAD);
    return (struct pen){palette_pen(&ui->map.daylight, snowy ? ROLE_HEART : ROLE_SHOUT).ink,
                        COLOUR_KEEP, EMPHASIS_BOLD};
}

static void draw_view_frame(const struct ui *ui, const struct world *world,
                            const struct sheet *sheet, struct rect room)
{
    const struct land *land = world->land;
    const struct rect seen = rect_intersection(view_bounds(camera_view(ui, world)),
                                               (struct rect){0, 0, land->width, land->height});
    const struct point first = overview_to_grid(land, room, (struct point){seen.x, seen.y});
    const struct point last = overview_to_grid(
        land, room, (struct point){seen.x + seen.width - 1, seen.y + seen.height - 1});
    const struct pen pen = frame_pen(ui, world, last.x - first.x);
    for (int32_t y = first.y; y <= last.y; y++) {
        const uint32_t *parts = y == first.y ? U"┌─┐" : y == last.y ? U"└─┘" : U"│ │";
        if (first.y == last.y)
            parts = U"[ ]";
        if (parts[1] != ' ')
            grid_fill(sheet->grid, (struct rect){first.x, y, last.x - first.x, 1}, parts[1], pen);
        grid_put(sheet->grid, (struct point){first.x, y}, parts[0], pen);
        grid_put(sheet->grid, (struct point){last.x, y}, parts[2], pen);
    }
}

static void draw_names(const struct ui *ui, const struct world *world, const struct sheet *sheet,
                       struct rect room)
{
    const struct district *here = camera_town(ui, world);
    const int32_t margin = !look_is_painted(&ui->look); /* or a name is lost among the glyphs */
    struct map_name names[DISTRICT_MAX];
    const int32_t count = map_place_names(world, here, room, overview_to_grid, names);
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

static void map_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    const bool charts_only = ui->map.charts_only;
    const struct hints hints = {{{.key = "arrows", .word = "move", .rank = 3},
                                 {.key = "t", .word = "next town", .rank = 4},
                                 {.key = "Enter", .word = "go", .rank = 2},
                                 {.key = "Tab", .word = charts_only ? "map" : "charts"},
                                 {.key = "Esc", .word = "back", .rank = 1}}};
    const struct words title = words_format("The %s", map_rules[world->land->map].name);
    struct rect charts = panel_draw(sheet, screen_room(ui), title.text, hints);
    if (!charts_only) {
        const struct rect room = picture_room(ui);
        struct look look = ui->look;
        look.light = SHOW_DAY;
        palette_update(&ui->map.daylight, &look, world->tick, WEATHER_CLEAR);
        overview_draw(world, &ui->map.daylight, room, sheet->grid);
        draw_view_frame(ui, world, sheet, room);
        draw_names(ui, world, sheet, room);
        charts.x += room.width + CHARTS_GAP;
        charts.width -= room.width + CHARTS_GAP;
    }
    if (charts.width > 0)
        charts_draw(world, sheet, charts);
}

const struct mode map_mode = {
    .leftovers = LEFTOVERS_CLOSE,
    .open = map_open,
    .key = map_key,
    .click = map_click,
    .draw = map_draw,
};
