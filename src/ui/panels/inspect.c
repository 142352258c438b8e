#include "panels/inspect.h"

#include "bars/notice.h"
#include "company/company.h"
#include "cursor/cursor.h"
#include "cursor/things.h"
#include "describe.h"
#include "mode.h"
#include "screen.h"
#include "thorp/lore/subject.h"
#include "thorp/sim/query.h"
#include "thorp/ui/card_panel.h"
#include "view/camera.h"
#include "view/companion.h"

/* How far a card stands from its subject. */
enum {
    ELBOW_COLUMNS = 2, /* so that a stroll does not move it at every step */
    USUAL_COLUMNS = 30,
    FURTHEST_COLUMNS = 80,
};

enum { TALL_CARD_ROWS = 26 }; /* cards of every height share the top edge that suits this one */

struct inspection {
    struct card card; /* as last seen, since its subject may vanish */
    bool gone;
    int32_t page;
    struct rect area;
};

static struct inspection *inspection_of(const struct ui *ui)
{
    return mode_state(ui, &card_mode);
}

const struct card *inspect_card(const struct ui *ui)
{
    const struct inspection *inspection = inspection_of(ui);
    return inspection ? &inspection->card : NULL;
}

struct rect inspect_area(const struct ui *ui)
{
    const struct inspection *inspection = inspection_of(ui);
    return inspection ? inspection->area : (struct rect){0};
}

static void note_sighting(struct ui *ui, const struct world *world, thing_id id)
{
    struct thing thing;
    struct sighting sighting;
    if (!thing_locate(ui, world, id, &thing) ||
        !sighting_of_thing(world, id, thing.at, &sighting) ||
        !past_add_sighting(ui->past, sighting))
        return;
    notice_show(ui, ROLE_PANEL_GOOD,
                words_format("a new sighting for your almanac: %s",
                             sightings_score(world, past_sightings(ui->past)).text)
                    .text);
}

bool inspect_thing(struct ui *ui, const struct world *world, thing_id id)
{
    struct card card;
    if (id == ID_NONE || !card_describe(world, id, &card))
        return false;
    /* Stepping from card to card, the panel stays on its side if it can. */
    struct rect area = inspect_area(ui);
    area.height = 0;
    mode_open(ui, world, &card_mode);
    *inspection_of(ui) = (struct inspection){.card = card, .area = area};
    cursor_hold(ui, world, id);
    note_sighting(ui, world, id);
    return true;
}

bool inspect_cursor(struct ui *ui, const struct world *world)
{
    const struct point at = ui->cursor;
    struct thing thing;
    if (!inspect_thing(ui, world, cursor_thing(ui, world)))
        return false;
    /* The middle of a lake may be far from the part of it that was pointed at. */
    if (thing_locate(ui, world, ui->target, &thing) &&
        (thing.group == GROUP_PLACES || thing.group == GROUP_FEATURES))
        cursor_put(ui, at);
    return true;
}

/* The free columns on one side of the cursor: the outer side if a card fits there, so as to leave
 * the middle of the view clear, and otherwise the roomier. */
static struct rect room_beside_cursor(const struct ui *ui, const struct world *world)
{
    const struct rect subject = cursor_area(ui, world);
    struct rect room = screen_room(ui);
    const int32_t left = clamp32(subject.x, 0, room.width);
    const int32_t right = room.width - clamp32(subject.x + subject.width, 0, room.width);
    const bool outer = min32(left, right) >= CARD_WIDTH + ELBOW_COLUMNS;
    const bool on_right = outer ? right < left : right >= left;
    room.x = on_right ? room.width - right : 0;
    room.width = on_right ? right : left;
    return room;
}

/* In a narrow window, the view shifts until the cursor is at one side. */
static struct rect make_room_beside_cursor(struct ui *ui, const struct world *world)
{
    struct rect room = room_beside_cursor(ui, world);
    for (int32_t side = 1; side >= -1 && room.width < CARD_NARROWEST && !camera_is_far(ui);
         side -= 2) {
        ui->centre.x = ui->cursor.x + side * CARD_NARROWEST / 2;
        room = room_beside_cursor(ui, world);
    }
    return room;
}

/* The columns between two areas; negative if they share some. */
static int32_t columns_between(struct rect a, struct rect b)
{
    return max32(a.x - b.x - b.width, b.x - a.x - a.width);
}

/* Beside the cursor and never over it. It then stays put for as long as it can. */
static void place_card(struct ui *ui, const struct world *world, const struct card_panel *panel)
{
    const struct rect screen = screen_room(ui);
    struct rect *area = &inspection_of(ui)->area;
    const int32_t between = columns_between(*area, cursor_area(ui, world));
    if (area->width == 0 || between < 0 || between > FURTHEST_COLUMNS) {
        const struct rect room = make_room_beside_cursor(ui, world);
        const int32_t widest = clamp32(screen.width / 2, CARD_NARROWEST, CARD_WIDTH);
        const int32_t width = clamp32(room.width - ELBOW_COLUMNS, CARD_NARROWEST, widest);
        const int32_t inset = max32(0, room.width - width - USUAL_COLUMNS);
        *area = (struct rect){room.x > 0 ? screen.width - width - inset : inset, 0, width, 0};
    }
    /* It grows but never shrinks, as a live fact may wrap one moment and not the next. */
    area->height = min32(panel_rows_beside_scene(screen, area->width),
                         max32(area->height, card_panel_height(panel, area->width)));
    area->y =
        screen.y + clamp32((screen.height - TALL_CARD_ROWS) / 3, 0, screen.height - area->height);
}

static struct hints card_hints(const struct ui *ui, const struct world *world)
{
    const struct card *card = &inspection_of(ui)->card;
    struct hints hints = {0};
    companion_add_hints(ui, card->id, &hints);
    hints_add(&hints, (struct hint){.key = "Tab", .word = "next", .rank = 1});
    struct thing thing;
    if (card->heir != ID_NONE)
        hints_add(&hints,
                  (struct hint){.key = "o",
                                .word = card->dead ? "follow their child" : "follow the heir",
                                .rank = -2});
    else if (thing_locate(ui, world, card->id, &thing) && thing_moves(&thing))
        hints_add(&hints, (struct hint){.key = "o",
                                        .word = ui->followed == card->id ? "let go" : "follow"});
    if (card->can_rename && !inspection_of(ui)->gone && ui_can_change(ui) &&
        company_check(ui, world, (struct command){.kind = COMMAND_RENAME, .id = card->id}, NULL))
        hints_add(&hints, (struct hint){.key = "r", .word = "rename", .rank = 3});
    if (card->dead || subject_of_thing(world, card->id).kind != SUBJECT_NONE)
        hints_add(&hints, (struct hint){.key = "i", .word = "legend", .rank = 3});
    hints_add(&hints, (struct hint){.key = "]", .word = "next kind", .rank = 4});
    hints_add(&hints, (struct hint){.key = "Esc", .word = "close", .rank = 2});
    return hints;
}

static const char *absence_of(const struct world *world, thing_id id)
{
    if (id_kind(id) == THING_VEHICLE && world_find(world, id).district)
        return "Out of sight just now";
    return id_kind(id) == THING_VILLAGER ? "Has died" : "No longer here";
}

static struct card_panel panel_of(const struct ui *ui, const struct world *world)
{
    const struct inspection *inspection = inspection_of(ui);
    struct card_panel panel = {.card = &inspection->card,
                               .banner_role = ROLE_PANEL_BAD,
                               .page = inspection->page,
                               .hints = card_hints(ui, world)};
    if (inspection->gone && !inspection->card.dead)
        panel.banner = absence_of(world, panel.card->id);
    return panel;
}

static void card_update(struct ui *ui, const struct world *world)
{
    struct inspection *inspection = inspection_of(ui);
    struct card card;
    struct thing thing;
    if (card_describe(world, inspection->card.id, &card)) {
        if (card.dead != inspection->card.dead)
            inspection->page = inspection->area.height = 0;
        inspection->card = card;
    }
    inspection->gone = !thing_locate(ui, world, inspection->card.id, &thing);
    if (!inspection->gone && thing_moves(&thing))
        cursor_hold(ui, world, thing.id);
    const struct card_panel panel = panel_of(ui, world);
    place_card(ui, world, &panel);
}

static void card_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    const struct card_panel panel = panel_of(ui, world);
    /* Drawing the world may have moved its subject aside in a crowd. */
    if (rect_overlaps(inspection_of(ui)->area, cursor_area(ui, world))) {
        const struct point centre = ui->centre;
        place_card(ui, world, &panel);
        if (!point_equal(centre, ui->centre))
            ui_redraw_at(ui, ui->now_ms);
    }
    card_panel_draw(&panel, sheet, inspection_of(ui)->area);
    if (!inspection_of(ui)->gone)
        cursor_draw_marker(ui, world, sheet);
}

static void card_status(const struct ui *ui, const struct world *world, struct status_line *line)
{
    const struct card *card = &inspection_of(ui)->card;
    const char *lead = ui->followed == card->id ? "Following " : "";
    *line = (struct status_line){
        .words = words_format("%s%s%s", lead, card->name.text, card->dead ? " has died." : ""),
        .role = ROLE_PANEL_TEXT,
        .hints = card_hints(ui, world)};
}

static bool card_key(struct ui *ui, const struct world *world, struct key key)
{
    (void)world;
    int32_t *page = &inspection_of(ui)->page;
    if (key_action_of(key) == ACTION_USE || key.code == INPUT_PAGE_DOWN)
        ++*page;
    else if (key.code == INPUT_PAGE_UP)
        *page = max32(0, *page - 1);
    else
        return false;
    return true;
}

static void card_resize(struct ui *ui)
{
    inspection_of(ui)->area = (struct rect){0};
}

static void describe_inspection(const struct ui *ui, const struct world *world,
                                struct description *description)
{
    const struct card_panel panel = panel_of(ui, world);
    if (panel.banner)
        describe_paragraph(description, panel.banner);
    describe_card(description, panel.card);
}

const struct mode card_mode = {
    .state_size = sizeof(struct inspection),
    .resize = card_resize,
    .key = card_key,
    .update = card_update,
    .draw = card_draw,
    .status = card_status,
    .describe = describe_inspection,
};
