/* Fishing in the living world: the fight, and the card of what was landed. */
#include "bars/notice.h"
#include "mode.h"
#include "thorp/lore/almanac.h"
#include "tools/tools.h"
#include "view/camera.h"
#include "view/cursor.h"

enum { STILL_TAPPING_MS = 700, CATCH_WIDTH = 64 };

void angling_start(struct ui *ui, const struct world *world, const struct creature *fish)
{
    const struct fishing_setup setup = {
        .bite = {.seed = fish->seed,
                 .rarity = fish->rarity,
                 .easy = ui->easy,
                 .version = FISHING_VERSION},
        .key_releases = ui->status.key_releases,
    };
    mode_open(ui, world, &fishing_mode);
    ui->followed = ID_NONE;
    ui->angling.fish = fish->id;
    ui->angling.area = (struct rect){0};
    cursor_hold(ui, world, fish->id);
    fishing_panel_open(&ui->angling.panel, setup, ui->now_ms);
}

/* Plays up to now, and leaves the mode if that ends the fight. */
static void settle(struct ui *ui, const struct world *world)
{
    const enum fishing_outcome outcome = fishing_panel_update(&ui->angling.panel, ui->now_ms);
    if (outcome == FISHING_UNDECIDED)
        return;
    mode_close(ui);
    if (outcome == FISHING_CAUGHT)
        tool_command(ui, world, (struct command){.kind = COMMAND_CATCH, .id = ui->angling.fish});
    else if (outcome == FISHING_ESCAPED)
        notice_show(ui, ROLE_PANEL_TEXT, "it got away, but not far");
    if (outcome != FISHING_LEFT)
        ui->angling.deaf_until_ms = ui->now_ms + STILL_TAPPING_MS;
    ui_redraw_at(ui, ui->now_ms);
}

static bool fishing_key(struct ui *ui, const struct world *world, struct key key)
{
    if (key_action_of(key) == ACTION_QUIT)
        return false;
    fishing_panel_key(&ui->angling.panel, &key, ui->now_ms);
    settle(ui, world);
    return true;
}

static void fishing_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    struct angling *angling = &ui->angling;
    if (angling->area.width == 0)
        angling->area =
            fishing_panel_area(screen_room(ui), view_to_grid(camera_view(ui, world), ui->cursor));
    cursor_draw(ui, world, sheet, ROLE_CURSOR);
    fishing_panel_draw(&angling->panel, sheet, angling->area);
    ui_redraw_at(ui, fishing_panel_next_frame_ms(&angling->panel));
}

const struct mode fishing_mode = {
    .leftovers = LEFTOVERS_QUIT,
    .raw = true,
    .key = fishing_key,
    .update = settle,
    .draw = fishing_draw,
};

bool angling_is_leftover(const struct ui *ui, struct key key)
{
    return ui->now_ms < ui->angling.deaf_until_ms && fishing_key_lifts(&key);
}

void angling_land(struct ui *ui, const struct world *world, thing_id fish)
{
    const struct fish landed = fish_identify(world->land, fish);
    mode_open(ui, world, &catch_mode);
    ui->inspection = (struct inspection){0};
    card_describe_catch(&landed, name_of_water(world->land, id_district(fish)).text,
                        &ui->inspection.card);
    ui->angling.record = catch_is_record(world, fish);
    ui_ring(ui);
}

static bool catch_key(struct ui *ui, const struct world *world, struct key key)
{
    (void)world;
    if (key.code == INPUT_ENTER)
        mode_close(ui);
    else if (key_action_of(key) == ACTION_USE)
        ui->inspection.page++;
    return key_action_of(key) == ACTION_USE;
}

static void catch_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    (void)world;
    const struct rect room = screen_room(ui);
    const int32_t width = min32(CATCH_WIDTH, room.width);
    struct card_panel panel = card_panel_for_catch(&ui->inspection.card, ui->angling.record);
    panel.page = ui->inspection.page;
    panel.hints = (struct hints){
        {{.key = "Enter", .word = "close"}, {.key = "a", .word = "all catches", .rank = 1}}};
    card_panel_draw(&panel, sheet, panel_centred(room, width, card_panel_height(&panel, width)));
}

const struct mode catch_mode = {.leftovers = LEFTOVERS_CLOSE, .key = catch_key, .draw = catch_draw};
