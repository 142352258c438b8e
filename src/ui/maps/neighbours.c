/* `d`: the land from afar, with each town's banner and how it stands with its neighbours. */
#include "describe.h"
#include "maps/labels.h"
#include "mode.h"
#include "screen.h"
#include "thorp/lore/names.h"
#include "thorp/lore/politics.h"
#include "thorp/scene/heraldry.h"
#include "view/camera.h"

enum {
    WIDE_FOR_PICTURE = 60, /* any narrower, and there are only the words */
    WORDS_NARROWEST = 30,
    WORDS_WIDEST = 44,
    WORDS_GAP = 2,
    FLAG_COLUMNS = 3,
};

static const struct tie_art {
    uint32_t glyph, ascii;
    enum role role;
    int32_t spacing; /* in columns */
} ties[STANDING_COUNT] = {
    [STANDING_FEUD] = {.glyph = U'×', .ascii = 'x', .role = ROLE_PANEL_BAD, .spacing = 1},
    [STANDING_RIVALS] = {.glyph = '!', .ascii = '!', .role = ROLE_PANEL_ACCENT, .spacing = 3},
    [STANDING_NEUTRAL] = {.glyph = U'·', .ascii = '.', .role = ROLE_PANEL_TEXT, .spacing = 3},
    [STANDING_FRIENDS] = {.glyph = '+', .ascii = '+', .role = ROLE_PANEL_GOOD, .spacing = 2},
    [STANDING_SWORN] = {.glyph = U'♥', .ascii = '=', .role = ROLE_PANEL_GOOD, .spacing = 1},
};

struct neighbours_panel {
    struct far_view *picture;
    int32_t chosen; /* a district */
};

static struct neighbours_panel *panel_of(const struct ui *ui)
{
    return mode_state(ui, &neighbours_mode);
}

static bool is_living(const struct world *world, int32_t district)
{
    return world->districts[district].town.status == TOWN_LIVING;
}

static void choose_next(struct neighbours_panel *panel, const struct world *world, int32_t way)
{
    const int32_t count = world->land->district_count;
    for (int32_t tries = 0; tries < count; tries++) {
        panel->chosen = (int32_t)floor_modulo(panel->chosen + way, count);
        if (is_living(world, panel->chosen))
            return;
    }
}

static void neighbours_open(struct ui *ui, const struct world *world)
{
    const struct district *here = camera_town(ui, world);
    *panel_of(ui) = (struct neighbours_panel){far_view_create(), here ? here->index : 0};
}

static void neighbours_close(struct ui *ui)
{
    far_view_free(panel_of(ui)->picture);
}

static void neighbours_update(struct ui *ui, const struct world *world)
{
    struct neighbours_panel *panel = panel_of(ui);
    if (panel->chosen >= world->land->district_count || !is_living(world, panel->chosen))
        choose_next(panel, world, 1);
}

static bool neighbours_key(struct ui *ui, const struct world *world, struct key key)
{
    const enum action action = key_action_of(key);
    const struct point direction = key_direction(key);
    const int32_t way =
        key_tab_direction(key) + direction.x + direction.y + (action == ACTION_NEXT_TOWN);
    const struct district *chosen = &world->districts[panel_of(ui)->chosen];
    if (way != 0) {
        choose_next(panel_of(ui), world, way);
    } else if (action == ACTION_USE) {
        mode_close(ui);
        camera_zoom(ui, ZOOM_NEAR);
        camera_go_to_town(ui, world, chosen);
    }
    return way != 0 || action == ACTION_USE;
}

static void neighbours_choose(struct ui *ui, const struct world *world, int32_t item)
{
    (void)world;
    panel_of(ui)->chosen = item;
}

static uint32_t glyph_of(const struct ui *ui, enum standing standing)
{
    return ui->look.ascii ? ties[standing].ascii : ties[standing].glyph;
}

static struct point place_of(const struct world *world, struct rect room, int32_t district)
{
    return far_to_grid(world->land, room, rect_centre(world->land->plans[district].square));
}

static void draw_tie(const struct ui *ui, const struct sheet *sheet, struct point from,
                     struct point to, enum standing standing)
{
    const struct pen pen = palette_pen(sheet->palette, ties[standing].role);
    const int32_t steps = max32(abs32(to.x - from.x), 2 * abs32(to.y - from.y));
    for (int32_t step = 1; step < steps; step += ties[standing].spacing)
        grid_put(sheet->grid,
                 point_offset(from, (to.x - from.x) * step / steps,
                              (int32_t)floor_divide((to.y - from.y) * step + steps / 2, steps)),
                 glyph_of(ui, standing), pen);
}

/* Where nothing is painted, a letter stands for the colour. */
static void draw_flag(const struct world *world, const struct sheet *sheet, struct rect room,
                      struct point at, int32_t district)
{
    const struct arms arms = arms_of(world, district);
    const struct pen pen = palette_pen(sheet->palette, arms.colour);
    const uint32_t painted[FLAG_COLUMNS] = {' ', arms.emblem, ' '};
    const uint32_t lettered[FLAG_COLUMNS] = {'[', 'A' + (uint32_t)district % ('Z' - 'A' + 1), ']'};
    const uint32_t *glyphs = look_is_painted(&sheet->palette->look) ? painted : lettered;
    for (int32_t i = 0; i < FLAG_COLUMNS; i++) {
        if (rect_contains(room, point_offset(at, i, 0)))
            grid_put(sheet->grid, point_offset(at, i, 0), glyphs[i], pen);
    }
}

static void draw_picture(struct ui *ui, const struct world *world, const struct sheet *sheet,
                         struct rect room)
{
    const int32_t chosen = panel_of(ui)->chosen;
    labels_draw_land(ui, world, panel_of(ui)->picture, sheet, room);
    for (int32_t one = 0; one < world->land->district_count; one++) {
        for (int32_t side = 0; side < NEIGHBOUR_MAX && is_living(world, one); side++) {
            const int32_t other = district_neighbour(world, one, side);
            if (other > one)
                draw_tie(ui, sheet, place_of(world, room, one), place_of(world, room, other),
                         standing_between(world, one, other));
        }
    }
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct point at = point_offset(place_of(world, room, i), -1, 0);
        if (!is_living(world, i))
            continue;
        draw_flag(world, sheet, room, at, district_banner(world, i));
        buttons_add(sheet->buttons,
                    (struct button){.area = {at.x, at.y, FLAG_COLUMNS, 2}, .item = i});
    }
    labels_draw_names_around(ui, world, sheet, room, &world->districts[chosen]);
}

static void draw_words(const struct ui *ui, const struct world *world, const struct sheet *sheet,
                       struct rect area)
{
    const int32_t chosen = panel_of(ui)->chosen;
    const struct rect indented = {area.x + 2, area.y, area.width - 2, area.height};
    struct writer title = writer_for(sheet, area, 0);
    draw_flag(world, sheet, area, title.at, chosen);
    writer_skip(&title, FLAG_COLUMNS + 1);
    writer_put(&title, ROLE_PANEL_ACCENT,
               name_of_town(world, world->districts[chosen].town.name).text);
    int32_t row = panel_write_wrapped(sheet, area, 1, ROLE_PANEL_TEXT,
                                      government_summary(world, chosen).text);
    row++;
    for (int32_t side = 0; side < NEIGHBOUR_MAX && row < area.height; side++) {
        const int32_t other = district_neighbour(world, chosen, side);
        if (other == NO_SLOT)
            continue;
        const enum standing standing = standing_between(world, chosen, other);
        grid_put(sheet->grid, (struct point){area.x, area.y + row}, glyph_of(ui, standing),
                 palette_pen(sheet->palette, ties[standing].role));
        row =
            panel_write_wrapped(sheet, indented, row, ties[standing].role,
                                words_capitalised(relation_phrase(world, chosen, other).text).text);
        row = panel_write_wrapped(sheet, indented, row, ROLE_PANEL_LABEL,
                                  relation_reason_phrase(world, chosen, other).text);
    }
}

static const struct hints hints = {{{.key = "Tab", .word = "next town", .rank = 3},
                                    {.key = "Enter", .word = "go", .rank = 2},
                                    {.key = "Esc", .word = "back", .rank = 1}}};

static const char title[] = "Banners and neighbours";
static const char nobody[] = "Nobody lives here just now.";

static void neighbours_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    struct rect words = panel_draw(sheet, screen_room(ui), title, hints);
    if (words.width >= WIDE_FOR_PICTURE) {
        struct rect room = words;
        words.width = clamp32(room.width / 3, WORDS_NARROWEST, WORDS_WIDEST);
        room.width -= words.width + WORDS_GAP;
        words.x += room.width + WORDS_GAP;
        draw_picture(ui, world, sheet, room);
    }
    if (is_living(world, panel_of(ui)->chosen))
        draw_words(ui, world, sheet, words);
    else
        panel_write_wrapped(sheet, words, 0, ROLE_PANEL_TEXT, nobody);
}

static void neighbours_describe(const struct ui *ui, const struct world *world,
                                struct description *description)
{
    const int32_t chosen = panel_of(ui)->chosen;
    description->title = words_of(title);
    description->selection = words_of(nobody);
    describe_keys(description, hints);
    if (!is_living(world, chosen))
        return;
    description->selection =
        words_format("%s. %s", name_of_town(world, world->districts[chosen].town.name).text,
                     government_summary(world, chosen).text);
    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++) {
        const int32_t other = district_neighbour(world, chosen, side);
        if (other != NO_SLOT)
            words_append(&description->selection, " %s",
                         words_sentence(relation_in_full(world, chosen, other).text).text);
    }
}

const struct mode neighbours_mode = {
    .state_size = sizeof(struct neighbours_panel),
    .unused_keys = UNUSED_KEYS_CLOSE,
    .open = neighbours_open,
    .close = neighbours_close,
    .key = neighbours_key,
    .choose = neighbours_choose,
    .update = neighbours_update,
    .draw = neighbours_draw,
    .describe = neighbours_describe,
};
