#include "input/actions.h"

#include "bars/notice.h"
#include "company/company.h"
#include "cursor/cursor.h"
#include "describe.h"
#include "legends/legend.h"
#include "mode.h"
#include "panels/inspect.h"
#include "panels/rename.h"
#include "thorp/base/text.h"
#include "tools/tools.h"
#include "view/camera.h"
#include "view/companion.h"
#include "view/firsts.h"
#include "view/follow.h"
#include "years/years.h"

static void move(struct ui *ui, const struct world *world, struct key key)
{
    if (ui->mode == &card_mode)
        mode_close(ui);
    if (ui->mode == &tool_mode)
        cursor_move(ui, world, key_direction(key), key_goes_far(key));
    else
        camera_pan(ui, world, key_direction(key), key_goes_far(key));
}

static void next_town(struct ui *ui, const struct world *world)
{
    if (ui->mode == &card_mode)
        mode_close(ui);
    if (!camera_go_to_next_town(ui, world))
        notice_show(ui, ROLE_PANEL_TEXT, "there is no other town");
}

static void zoom(struct ui *ui, const struct world *world)
{
    (void)world;
    camera_zoom(ui, camera_is_far(ui) ? ZOOM_NEAR : ZOOM_FAR);
    if (camera_is_far(ui) && ui->mode == &watching_mode && ui->followed == ID_NONE)
        notice_show(ui, ROLE_PANEL_TEXT, "the arrows pick a place, and v goes down to it");
}

static void choose_tool(struct ui *ui, const struct world *world, struct key key)
{
    for (enum tool tool = 0; tool < TOOL_COUNT; tool++) {
        if (tool_action(tool) == key_action_of(key))
            tool_choose(ui, world, tool);
    }
}

static void use(struct ui *ui, const struct world *world)
{
    if (ui->mode == &tool_mode)
        tool_use(ui, world);
    else if (inspect_thing(ui, world, cursor_chosen(ui, world)))
        return;
    else if (camera_is_far(ui))
        camera_zoom(ui, ZOOM_NEAR);
    else
        notice_show(ui, ROLE_PANEL_TEXT, "pick a tool first, from 1 to 7");
}

static void step(struct ui *ui, const struct world *world, struct key key)
{
    const enum action action = key_action_of(key);
    const bool back = action == ACTION_PREVIOUS || action == ACTION_PREVIOUS_KIND;
    tool_step(ui, world, back ? -1 : 1, key.code == INPUT_CHARACTER);
}

static void teach(struct ui *ui, const struct world *world, struct key key)
{
    companion_teach(ui, world,
                    key_action_of(key) == ACTION_PRAISE ? COMMAND_PRAISE : COMMAND_SCOLD);
}

static void change_speed(struct ui *ui, const struct world *world, struct key key)
{
    (void)world;
    const enum action action = key_action_of(key);
    struct request request = {.kind = REQUEST_SPEED, .speed = ui->status.speed};
    if (action == ACTION_PAUSE)
        request.paused = !ui->status.paused;
    else if (action == ACTION_FASTER && !ui->status.paused)
        request.speed = min32(SPEED_FASTEST, request.speed * 2);
    else if (action == ACTION_SLOWER)
        request.speed = max32(SPEED_NORMAL, request.speed / 2);
    if (action != ACTION_SLOWER || !ui->status.paused)
        ui_request(ui, request);
}

static void change_light(struct ui *ui, const struct world *world)
{
    (void)world;
    static const struct {
        enum light_choice next;
        const char *remark;
    } after[SHOW_COUNT] = {
        [SHOW_CYCLE] = {SHOW_DAY, "always day, for your eyes only"},
        [SHOW_DAY] = {SHOW_NIGHT, "always night, for your eyes only"},
        [SHOW_NIGHT] = {SHOW_CYCLE, "day and night take their turns"},
        [SHOW_CLOCK] = {SHOW_CYCLE, "day and night take their turns"},
    };
    notice_show(ui, ROLE_PANEL_TEXT, after[ui->look.light].remark);
    ui->look.light = after[ui->look.light].next;
}

static void toggle_steevie(struct ui *ui, const struct world *world)
{
    steevie_toggle(&ui->steevie, ui->now_ms);
    describe_deed(ui, ui->steevie.out ? "Steevie comes out" : "Steevie goes home");
    tool_take(ui, tool_in_hand(ui));
    cursor_summon(ui, world);
}

static void back(struct ui *ui, const struct world *world)
{
    if (ui->mode == &card_mode) {
        mode_close(ui);
    } else if (ui->followed != ID_NONE && ui->mode == &watching_mode) {
        ui->followed = ID_NONE;
    } else if (tool_load(ui) != ID_NONE) {
        tool_set_load(ui, ID_NONE);
    } else if (tool_in_hand(ui) != TOOL_NONE) {
        tool_take(ui, TOOL_NONE);
    } else if (camera_is_far(ui)) {
        camera_zoom(ui, ZOOM_NEAR);
    } else if (ui->steevie.out) {
        toggle_steevie(ui, world);
    } else {
        notice_show(ui, ROLE_PANEL_TEXT, "press ? for the keys, or q to quit");
    }
}

static void save_picture(struct ui *ui, const struct world *world)
{
    (void)world;
    ui_ask(ui, REQUEST_PICTURE);
}

static void quit(struct ui *ui, const struct world *world)
{
    (void)world;
    ui_ask(ui, REQUEST_QUIT);
}

static const struct action_rule {
    /* It has one of these three. The second is for a function that several keys share. */
    void (*run)(struct ui *ui, const struct world *world);
    void (*run_key)(struct ui *ui, const struct world *world, struct key key);
    const struct mode *opens; /* its key closes it again */

    bool changes_world; /* it is refused to somebody who is only looking */
    bool in_forecast;   /* it works there too */
    bool under_panels;  /* it leaves a panel open */
} action_rules[ACTION_COUNT] = {
    [ACTION_LEFT] = {.run_key = move, .in_forecast = true},
    [ACTION_DOWN] = {.run_key = move, .in_forecast = true},
    [ACTION_UP] = {.run_key = move, .in_forecast = true},
    [ACTION_RIGHT] = {.run_key = move, .in_forecast = true},
    [ACTION_NEXT_TOWN] = {.run = next_town, .in_forecast = true},
    [ACTION_FIND] = {.opens = &find_mode},
    [ACTION_FIRSTS] = {.run = firsts_visit, .in_forecast = true},
    [ACTION_ZOOM] = {.run = zoom, .in_forecast = true},
    [ACTION_MAP] = {.opens = &map_mode, .in_forecast = true},
    [ACTION_NEIGHBOURS] = {.opens = &neighbours_mode, .in_forecast = true},
    [ACTION_FLOWERS] = {.run_key = choose_tool},
    [ACTION_TREES] = {.run_key = choose_tool},
    [ACTION_PEOPLE] = {.run_key = choose_tool},
    [ACTION_INSPECT] = {.run_key = choose_tool},
    [ACTION_INTERACT] = {.run_key = choose_tool},
    [ACTION_WONDERS] = {.run_key = choose_tool},
    [ACTION_CARRY] = {.run_key = choose_tool, .changes_world = true},
    [ACTION_PRAISE] = {.run_key = teach, .changes_world = true},
    [ACTION_SCOLD] = {.run_key = teach, .changes_world = true},
    [ACTION_COMPANION] = {.run = companion_visit},
    [ACTION_ADVICE] = {.opens = &advice_mode},
    [ACTION_USE] = {.run = use},
    [ACTION_NEXT] = {.run_key = step},
    [ACTION_PREVIOUS] = {.run_key = step},
    [ACTION_PREVIOUS_KIND] = {.run_key = step},
    [ACTION_NEXT_KIND] = {.run_key = step},
    [ACTION_FOLLOW] = {.run = follow_toggle},
    [ACTION_RENAME] = {.run = rename_start, .changes_world = true},
    [ACTION_PAUSE] = {.run_key = change_speed, .under_panels = true},
    [ACTION_FASTER] = {.run_key = change_speed, .under_panels = true},
    [ACTION_SLOWER] = {.run_key = change_speed, .under_panels = true},
    [ACTION_SKIP] = {.opens = &skip_mode, .changes_world = true},
    [ACTION_YEARS] = {.run = years_toggle},
    [ACTION_ERAS] = {.opens = &eras_mode},
    [ACTION_YOURS] = {.opens = &yours_mode},
    [ACTION_CHRONICLE] = {.opens = &chronicle_mode, .in_forecast = true},
    [ACTION_LEGEND] = {.run = legend_show_nearest, .in_forecast = true},
    [ACTION_ALMANAC] = {.opens = &almanac_mode, .in_forecast = true},
    [ACTION_COMPANY] = {.opens = &company_mode},
    [ACTION_LIGHT] = {.run = change_light, .in_forecast = true, .under_panels = true},
    [ACTION_HIDE_BARS] = {.opens = &roaming_mode},
    [ACTION_PICTURE] = {.run = save_picture, .in_forecast = true, .under_panels = true},
    [ACTION_STEEVIE] = {.run = toggle_steevie},
    [ACTION_NEW_WORLD] = {.opens = &new_world_mode, .changes_world = true},
    [ACTION_BACK] = {.run = back},
    [ACTION_HELP] = {.opens = &help_mode, .in_forecast = true},
    [ACTION_QUIT] = {.run = quit, .in_forecast = true, .under_panels = true},
};

const struct mode *action_mode(enum action action)
{
    return action_rules[action].opens;
}

/* Whether the key does no more than close the panel that is open. */
static bool only_closes(const struct ui *ui, enum action action)
{
    return ui->mode->unused_keys == UNUSED_KEYS_CLOSE &&
           (action == ACTION_BACK || action == ACTION_USE || action_mode(action) == ui->mode);
}

static void hint_at_keys(struct ui *ui, struct key key)
{
    const struct encoded typed = text_encode(key.character);
    const bool can_be_shown = key.code == INPUT_CHARACTER && !key.control &&
                              text_is_printable(typed.text) && text_shows_something(typed.text);
    if (ui->mode->types)
        return;
    const struct words name =
        can_be_shown ? words_format("the key %s", typed.text) : words_format("that key");
    notice_show(ui, ROLE_PANEL_TEXT,
                words_format("%s does nothing here: ? lists those that do", name.text).text);
}

/* Carries out the action of a key that the mode had no use for. */
static void action_run(struct ui *ui, const struct world *world, struct key key)
{
    const enum action action = key_action_of(key);
    if (ui->mode->unused_keys == UNUSED_KEYS_IGNORED && action != ACTION_QUIT)
        return;
    if (action == ACTION_NONE) {
        hint_at_keys(ui, key);
        return;
    }
    const struct action_rule *rule = &action_rules[action];
    if (only_closes(ui, action)) {
        mode_close(ui);
    } else if (!company_allows_action(ui, action)) {
        company_refuse(ui);
    } else if (mode_is_forecasting(ui) && !rule->in_forecast) {
        notice_show(ui, ROLE_PANEL_TEXT, "first keep this future with Enter, or go back with Esc");
    } else if (!rule->changes_world || ui_check_can_change(ui)) {
        if (ui->mode->unused_keys == UNUSED_KEYS_CLOSE && !rule->under_panels)
            mode_close(ui);
        if (rule->opens)
            mode_open(ui, world, rule->opens);
        else if (rule->run_key)
            rule->run_key(ui, world, key);
        else
            rule->run(ui, world);
    }
}

void action_press(struct ui *ui, const struct world *world, struct key key)
{
    notice_dismiss(ui);
    describe_deed(ui, "");
    if (!ui->mode->key || !ui->mode->key(ui, world, key))
        action_run(ui, world, key);
}
