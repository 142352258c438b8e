#include "tools/wishing.h"

#include "bars/notice.h"
#include "company/company.h"
#include "cursor/cursor.h"
#include "cursor/things.h"
#include "panels/inspect.h"
#include "panels/rename.h"
#include "thorp/lore/wishes.h"
#include "thorp/lore/yours.h"
#include "thorp/sim/query.h"
#include "tools/tools.h"
#include "view/camera.h"
#include "view/companion.h"
#include "view/firsts.h"

enum { LESSON_SECONDS = 80, NEWS_SECONDS = 30, FIRSTS_SECONDS = 15 };

/* What the cursor must hold for the deed, or ID_NONE if it needs only the place. */
static thing_id target_of(const struct world *world, const struct command *deed)
{
    if (deed->kind == COMMAND_CHOP)
        return world_tree_at(world, deed->at);
    return deed->kind == COMMAND_PICK ? world_drift_at(world, deed->at) : deed->id;
}

static void aim_at(struct ui *ui, const struct world *world, const struct command *deed)
{
    const thing_id target = target_of(world, deed);
    ui->followed = ID_NONE;
    cursor_put(ui, deed->at);
    if (target != ID_NONE)
        cursor_hold(ui, world, target);
    camera_keep_in_sight(ui, world, ui->cursor);
}

static void teach_tool(struct ui *ui)
{
    const struct key_binding *key = &key_bindings[tool_action(tool_in_hand(ui))];
    notice_show(ui, ROLE_PANEL_GOOD,
                words_format("this is the tool on key %s, %s. It is aimed for you: press Enter",
                             key->name, key->word)
                    .text);
}

void wishing_go(struct ui *ui, const struct world *world, const struct wish *wish)
{
    struct command deed;
    const bool is_possible = wish_next_command(world, wish, &deed);
    mode_close(ui);
    camera_zoom(ui, ZOOM_NEAR);
    camera_go(ui, world, wish->at);
    if (!is_possible) {
        notice_show(ui, ROLE_PANEL_TEXT, "nothing could grant it just now: try again later");
        return;
    }
    if (!ui_check_can_change(ui))
        return;
    struct error refusal;
    if (deed.kind != COMMAND_CATCH && !company_check(ui, world, deed, &refusal)) {
        notice_show(ui, ROLE_PANEL_BAD, refusal.text);
        return;
    }
    if (!company_allows_command(ui, deed.kind)) {
        company_refuse(ui);
        return;
    }
    if (deed.kind == COMMAND_RENAME) {
        aim_at(ui, world, &deed);
        inspect_thing(ui, world, deed.id);
        rename_start(ui, world);
        return;
    }
    if (deed.kind == COMMAND_PRAISE) {
        companion_visit(ui, world);
        return;
    }
    tool_take_for(ui, world, deed.kind);
    aim_at(ui, world, &deed);
    ui->wishing.errand = wish->id;
    if (id_serial(wish->id) <= WISH_LESSONS && tool_in_hand(ui) != TOOL_NONE)
        teach_tool(ui);
}

void wishing_aim(struct ui *ui, const struct world *world, enum command_kind tool)
{
    for (const struct wish *wish = world->wishes.open; wish < world->wishes.open + WISH_SLOTS;
         wish++) {
        struct command deed;
        if (wish->id != ID_NONE && wish_rules[wish->kind].tool == tool &&
            wish_next_command(world, wish, &deed) &&
            rect_contains(camera_sight(ui, world), deed.at))
            cursor_put(ui, deed.at);
    }
}

static void give_thanks(struct ui *ui, const struct world *world, const struct keepsake *keepsake)
{
    ui->wishing.thanked = keepsake_id(world, keepsake);
    notice_show(ui, ROLE_PANEL_GOOD, wish_thanks(world, keepsake).text);
    ui->notice.named[0] = ui->wishing.thanked;
    if (ui->mode == &tool_mode && ui->wishing.errand != ID_NONE &&
        !world_wish(world, ui->wishing.errand))
        tool_take(ui, TOOL_NONE);
    ui->wishing.errand = ID_NONE;
    if (ui->mode->unused_keys == UNUSED_KEYS_ACT && ui->mode != &card_mode)
        camera_keep_in_sight(ui, world, keepsake->at);
}

void wishing_follow_up(struct ui *ui, const struct world *world, const struct command *command)
{
    const struct keepsake *latest =
        world->keepsake_count > 0 ? &world->keepsakes[world->keepsake_count - 1] : NULL;
    if (latest && latest->made == world->tick && latest->kind != KEEPSAKE_STONE &&
        latest->owner == world->viewer && keepsake_id(world, latest) != ui->wishing.thanked) {
        give_thanks(ui, world, latest);
        return;
    }
    for (const struct wish *wish = world->wishes.open; wish < world->wishes.open + WISH_SLOTS;
         wish++) {
        struct command deed;
        if (wish->id == ID_NONE || wish->done == 0 || !wish_is_served_by(world, wish, command))
            continue;
        notice_show(ui, ROLE_PANEL_GOOD,
                    words_format("for the wish: %s", wish_how(world, wish).text).text);
        if (ui->mode == &tool_mode && wish_next_command(world, wish, &deed))
            aim_at(ui, world, &deed);
    }
}

/* A lesson stays up longest, and the very first does not give way to a discovery. */
const struct wish *wishing_news(const struct ui *ui, const struct world *world)
{
    const bool is_first = world->wishes.made == 1;
    const tick_t fresh_ticks =
        (world->wishes.made <= WISH_LESSONS ? LESSON_SECONDS : NEWS_SECONDS) * TICKS_PER_SECOND;
    const tick_t age = world->tick - world->wishes.latest_made;
    if (age >= fresh_ticks || !ui_can_change(ui) || world->wishes.made == ui->wishing.heard)
        return NULL;
    if (!is_first && firsts_fresh(ui, world, FIRSTS_SECONDS))
        return NULL;
    const struct wish *wish = world_latest_wish(world);
    return wish && wish->made == world->wishes.latest_made && viewer_may_grant(world, wish) ? wish
                                                                                            : NULL;
}
