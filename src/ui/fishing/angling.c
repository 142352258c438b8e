#include "fishing/angling.h"

#include "bars/notice.h"
#include "company/company.h"
#include "cursor/cursor.h"
#include "describe.h"
#include "fishing/catch.h"
#include "mode.h"
#include "screen.h"
#include "thorp/ui/fishing_panel.h"
#include "tools/tools.h"
#include "view/camera.h"

enum { STILL_TAPPING_MS = 700 };

struct angling {
    thing_id fish;
    struct fishing_panel panel;
    struct rect area; /* none until it is first drawn */
};

static struct angling *angling_of(const struct ui *ui)
{
    return mode_state(ui, &fishing_mode);
}

const struct fishing_panel *angling_panel(const struct ui *ui)
{
    const struct angling *angling = angling_of(ui);
    return angling ? &angling->panel : NULL;
}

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
    angling_of(ui)->fish = fish->id;
    cursor_hold(ui, world, fish->id);
    fishing_panel_open(&angling_of(ui)->panel, setup, ui->now_ms);
}

static void keep_catch(struct ui *ui, const struct world *world, thing_id fish)
{
    if (company_allows_command(ui, COMMAND_CATCH)) {
        tool_command(ui, world,
                     (struct command){.kind = COMMAND_CATCH, .id = fish, .is_earned = true});
        return;
    }
    catch_show(ui, world, fish);
    notice_show(ui, ROLE_PANEL_TEXT, "a guest lets their fish go; come with a key to keep yours");
}

/* Plays up to now, and leaves the mode if that ends the fight. */
static void settle(struct ui *ui, const struct world *world)
{
    const thing_id fish = angling_of(ui)->fish;
    const enum fishing_outcome outcome = fishing_panel_update(&angling_of(ui)->panel, ui->now_ms);
    if (outcome == FISHING_UNDECIDED)
        return;
    mode_close(ui);
    if (outcome == FISHING_CAUGHT)
        keep_catch(ui, world, fish);
    else if (outcome == FISHING_ESCAPED)
        notice_show(ui, ROLE_PANEL_TEXT, "it got away, but not far");
    if (outcome != FISHING_LEFT)
        ui->input.lifts_ignored_until_ms = ui->now_ms + STILL_TAPPING_MS;
    ui_redraw_at(ui, ui->now_ms);
}

static bool fishing_key(struct ui *ui, const struct world *world, struct key key)
{
    if (key_action_of(key) == ACTION_QUIT)
        return false;
    fishing_panel_key(&angling_of(ui)->panel, &key, ui->now_ms);
    settle(ui, world);
    return true;
}

static void fishing_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    struct angling *angling = angling_of(ui);
    if (angling->area.width == 0)
        angling->area =
            fishing_panel_area(screen_room(ui), view_to_grid(camera_view(ui, world), ui->cursor));
    cursor_draw(ui, world, sheet, ROLE_CURSOR);
    fishing_panel_draw(&angling->panel, sheet, angling->area);
    ui_redraw_at(ui, fishing_panel_next_frame_ms(&angling->panel));
}

static void fishing_resize(struct ui *ui)
{
    angling_of(ui)->area = (struct rect){0};
}

static void fishing_describe(const struct ui *ui, const struct world *world,
                             struct description *description)
{
    (void)world;
    describe_fight(description, &angling_of(ui)->panel);
}

const struct mode fishing_mode = {
    .state_size = sizeof(struct angling),
    .unused_keys = UNUSED_KEYS_IGNORED,
    .raw = true,
    .resize = fishing_resize,
    .key = fishing_key,
    .update = settle,
    .draw = fishing_draw,
    .describe = fishing_describe,
};
