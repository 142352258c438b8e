/* `m`: the land from afar, by daylight, beside the charts. */
#include "describe.h"
#include "maps/charts.h"
#include "maps/labels.h"
#include "mode.h"
#include "screen.h"
#include "thorp/lore/speech.h"
#include "view/camera.h"

enum {
    WIDE_FOR_CHARTS = 70, /* any narrower, and the map and the charts take turns */
    CHARTS_NARROWEST = 20,
    CHARTS_WIDEST = 44,
    CHARTS_GAP = 2,
    STEP_COLUMNS = 4, /* of the picture, for one press of an arrow */
    STEP_ROWS = 2,
    LONG_STEPS = 4,
};

struct map {
    struct far_view *picture;
    struct point centre_before;
    bool charts_only;
};

static struct map *map_of(const struct ui *ui)
{
    return mode_state(ui, &map_mode);
}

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
    *map_of(ui) = (struct map){.picture = far_view_create(), .centre_before = ui->centre};
}

static void map_close(struct ui *ui)
{
    far_view_free(map_of(ui)->picture);
}

static void map_click(struct ui *ui, const struct world *world, struct point at)
{
    const struct rect room = picture_room(ui);
    if (map_of(ui)->charts_only || !rect_contains(room, at))
        return;
    mode_close(ui);
    camera_zoom(ui, ZOOM_NEAR);
    camera_go(ui, world, far_to_world(world->land, room, at));
}

static void move_frame(struct ui *ui, const struct world *world, struct key key)
{
    const struct land *land = world->land;
    const struct rect picture = far_fit(land, picture_room(ui));
    const struct point way = key_direction(key);
    const int32_t steps = key_goes_far(key) ? LONG_STEPS : 1;
    camera_go(ui, world,
              point_offset(camera_centre(ui, world),
                           way.x * steps * STEP_COLUMNS * land->width / picture.width,
                           way.y * steps * STEP_ROWS * land->height / picture.height));
}

static bool map_key(struct ui *ui, const struct world *world, struct key key)
{
    const enum action action = key_action_of(key);
    /* These two go on to close the panel. */
    if (action == ACTION_BACK)
        ui->centre = map_of(ui)->centre_before;
    else if (action == ACTION_USE)
        camera_zoom(ui, ZOOM_NEAR);

    if (!point_equal(key_direction(key), (struct point){0, 0}))
        move_frame(ui, world, key);
    else if (action == ACTION_NEXT_TOWN)
        camera_go_to_next_town(ui, world);
    else if (key.code == INPUT_TAB)
        map_of(ui)->charts_only = !map_of(ui)->charts_only;
    else
        return false;
    return true;
}

static struct hints hints_of(const struct map *map)
{
    return (struct hints){{{.key = "arrows", .word = "move", .rank = 3},
                           {.key = "t", .word = "next town", .rank = 4},
                           {.key = "Enter", .word = "go", .rank = 2},
                           {.key = "Tab", .word = map->charts_only ? "map" : "charts"},
                           {.key = "Esc", .word = "back", .rank = 1}}};
}

static struct words title_of(const struct land *land)
{
    return words_format("The %s: %s", map_rules[land->map].name,
                        labels_land_in_words(land_order_of(land)).text);
}

static void map_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    const struct map *map = map_of(ui);
    struct rect charts =
        panel_draw(sheet, screen_room(ui), title_of(world->land).text, hints_of(map));
    if (!map->charts_only) {
        const struct rect room = picture_room(ui);
        labels_draw_land(ui, world, map->picture, sheet, room);
        labels_draw_near_view(ui, world, sheet, room);
        labels_draw_town_names(ui, world, sheet, room);
        charts.x += room.width + CHARTS_GAP;
        charts.width -= room.width + CHARTS_GAP;
    }
    if (charts.width > 0)
        charts_draw(world, sheet, charts);
}

static void map_describe(const struct ui *ui, const struct world *world,
                         struct description *description)
{
    description->title = title_of(world->land);
    for (int32_t index = 0; index < world->land->district_count; index++) {
        const struct district *district = &world->districts[index];
        if (town_is_on_map(&district->town))
            describe_paragraph(
                description,
                words_format("%s: %s", phrase_for_thing(world, district->town.id).text,
                             words_count(district->census.villagers, "person", "people").text)
                    .text);
    }
    if (map_of(ui)->charts_only)
        description->selection = charts_in_words(world);
    else
        describe_view(ui, world, description);
    describe_keys(description, hints_of(map_of(ui)));
}

const struct mode map_mode = {
    .state_size = sizeof(struct map),
    .unused_keys = UNUSED_KEYS_CLOSE,
    .open = map_open,
    .close = map_close,
    .key = map_key,
    .click = map_click,
    .draw = map_draw,
    .describe = map_describe,
};
