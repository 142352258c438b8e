#include "tools/tools.h"

#include "bars/notice.h"
#include "mode.h"
#include "panels/inspect.h"
#include "thorp/lore/speech.h"
#include "tools/free_ground.h"
#include "view/camera.h"
#include "view/cursor.h"
#include "view/things.h"

static const struct {
    enum command_kind command;
    const char *verb;
} wonder_rules[WONDER_COUNT] = {
    [WONDER_RAIN] = {.command = COMMAND_RAIN, .verb = "rain"},
    [WONDER_BLESSING] = {.command = COMMAND_BLESS, .verb = "bless"},
    [WONDER_LIGHTNING] = {.command = COMMAND_LIGHTNING, .verb = "lightning"},
};

static struct aim aim_command(const struct ui *ui, const struct world *world);
static struct aim aim_inspect(const struct ui *ui, const struct world *world);
static void use_command(struct ui *ui, const struct world *world);
static void use_inspect(struct ui *ui, const struct world *world);

static const struct tool_rule {
    enum action action;
    struct aim (*aim)(const struct ui *ui, const struct world *world);
    void (*use)(struct ui *ui, const struct world *world);
    int32_t end_group;         /* Tab visits the groups before this; with none, free ground */
    enum command_kind command; /* for use_command */
    const char *verb;
} tool_rules[TOOL_COUNT] = {
    /* Steevie is out, with nothing in hand. */
    [TOOL_NONE] = {.action = ACTION_NONE,
                   .aim = interact_aim,
                   .use = interact_use,
                   .end_group = GROUP_PLACES},
    [TOOL_FLOWERS] = {.action = ACTION_FLOWERS,
                      .aim = aim_command,
                      .use = use_command,
                      .command = COMMAND_FLOWERS,
                      .verb = "scatter"},
    [TOOL_TREES] = {.action = ACTION_TREES,
                    .aim = aim_command,
                    .use = use_command,
                    .command = COMMAND_TREE,
                    .verb = "plant"},
    [TOOL_PEOPLE] = {.action = ACTION_PEOPLE,
                     .aim = aim_command,
                     .use = use_command,
                     .command = COMMAND_PERSON,
                     .verb = "add"},
    [TOOL_INSPECT] = {.action = ACTION_INSPECT,
                      .aim = aim_inspect,
                      .use = use_inspect,
                      .end_group = GROUP_PLACES + 1},
    [TOOL_INTERACT] = {.action = ACTION_INTERACT,
                       .aim = interact_aim,
                       .use = interact_use,
                       .end_group = GROUP_PLACES},
    [TOOL_WONDERS] = {.action = ACTION_WONDERS,
                      .aim = aim_command,
                      .use = use_command,
                      .end_group = GROUP_PLACES},
};

enum action tool_action(enum tool tool)
{
    return tool_rules[tool].action;
}

static struct command command_at_cursor(const struct ui *ui)
{
    const bool wonder = ui->tool == TOOL_WONDERS;
    return (struct command){.kind = wonder ? wonder_rules[ui->wonder].command
                                           : tool_rules[ui->tool].command,
                            .at = ui->cursor};
}

static struct words describe_cursor(const struct world *world, thing_id thing, struct point at)
{
    return thing != ID_NONE ? phrase_for_thing(world, thing) : phrase_for_cell(world, at);
}

static struct aim aim_command(const struct ui *ui, const struct world *world)
{
    const struct command command = command_at_cursor(ui);
    struct error refusal;
    if (!command_check(world, &command, &refusal))
        return (struct aim){.words = words_format("%s", refusal.text)};
    return (struct aim){.works = true,
                        .words = describe_cursor(world, ui->target, ui->cursor),
                        .verb = ui->tool == TOOL_WONDERS ? wonder_rules[ui->wonder].verb
                                                         : tool_rules[ui->tool].verb};
}

bool tool_command(struct ui *ui, const struct world *world, struct command command)
{
    struct error refusal;
    if (!ui_check_can_change(ui))
        return false;
    if (!command_check(world, &command, &refusal)) {
        notice_show(ui, ROLE_PANEL_BAD, refusal.text);
        return false;
    }
    ui_request(ui, (struct request){.kind = REQUEST_COMMAND, .command = command});
    return true;
}

static void use_command(struct ui *ui, const struct world *world)
{
    tool_command(ui, world, command_at_cursor(ui));
}

static struct aim aim_inspect(const struct ui *ui, const struct world *world)
{
    const thing_id thing = cursor_thing(ui, world);
    return (struct aim){.works = thing != ID_NONE,
                        .words = describe_cursor(world, thing, ui->cursor),
                        .verb = "inspect"};
}

static void use_inspect(struct ui *ui, const struct world *world)
{
    if (!inspect_cursor(ui, world))
        notice_show(ui, ROLE_PANEL_TEXT, "nothing here has a card: Tab finds something that does");
}

void tool_use(struct ui *ui, const struct world *world)
{
    cursor_update(ui, world);
    tool_rules[ui->tool].use(ui, world);
}

static void turn_wonders(struct ui *ui, int32_t direction)
{
    ui->wonder = (enum wonder)floor_modulo((int32_t)ui->wonder + direction, WONDER_COUNT);
}

void tool_step(struct ui *ui, const struct world *world, int32_t direction, bool by_kind)
{
    const bool inspecting = ui->mode != &tool_mode || ui->tool == TOOL_INSPECT;
    const struct step step = {direction, by_kind,
                              tool_rules[inspecting ? TOOL_INSPECT : ui->tool].end_group};
    if (!inspecting && ui->tool == TOOL_WONDERS && by_kind) {
        turn_wonders(ui, direction);
    } else if (step.end_group == 0) {
        if (!free_ground_step(ui, world, tool_rules[ui->tool].command, direction))
            notice_show(ui, ROLE_PANEL_BAD, "there is no place for that in view");
    } else {
        const thing_id from = ui->mode == &card_mode ? ui->inspection.card.id : ui->target;
        const thing_id next = thing_after(ui, world, from, step);
        ui->followed = ID_NONE;
        if (next == ID_NONE)
            notice_show(ui, ROLE_PANEL_TEXT, "there is nothing in view: t goes to a town");
        else if (inspecting)
            inspect_thing(ui, world, next);
        else
            cursor_hold(ui, world, next);
    }
}

void tool_choose(struct ui *ui, const struct world *world, enum tool tool)
{
    if (tool_rules[tool].use == use_command && !ui_check_can_change(ui))
        return;
    if (tool == TOOL_WONDERS && ui->tool == tool && ui->mode == &tool_mode)
        turn_wonders(ui, 1);
    ui->tool = tool;
    mode_close(ui);
    cursor_summon(ui, world);
    if (tool_rules[tool].end_group == 0) {
        ui->target = ui->followed = ID_NONE;
        free_ground_seek(ui, world, tool_rules[tool].command);
    }
}

static void tool_update(struct ui *ui, const struct world *world)
{
    cursor_summon(ui, world);
}

static void tool_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    const struct aim aim = tool_rules[ui->tool].aim(ui, world);
    const enum role idle = tool_rules[ui->tool].use == use_command ? ROLE_CURSOR_BAD : ROLE_CURSOR;
    if (ui->tool != TOOL_NONE || ui->target != ID_NONE)
        cursor_draw(ui, world, sheet, aim.works ? ROLE_CURSOR_GOOD : idle);
}

static void tool_status(const struct ui *ui, const struct world *world, struct status_line *line)
{
    const struct tool_rule *rule = &tool_rules[ui->tool];
    const struct aim aim = rule->aim(ui, world);
    const bool refused = !aim.works && rule->use == use_command;
    *line = (struct status_line){.words = words_capitalised(aim.words.text),
                                 .role = refused ? ROLE_PANEL_BAD : ROLE_PANEL_TEXT};
    if (aim.works)
        hints_add(&line->hints, (struct hint){.key = "Enter", .word = aim.verb});
    if (ui->tool == TOOL_WONDERS) {
        const char *next = wonder_rules[(ui->wonder + 1) % WONDER_COUNT].verb;
        hints_add(&line->hints, (struct hint){.key = "6", .word = next, .rank = 1});
    }
    hints_add(
        &line->hints,
        (struct hint){.key = "Tab", .word = rule->end_group ? "next" : "free spot", .rank = 2});
    if (rule->end_group && ui->tool != TOOL_WONDERS)
        hints_add(&line->hints, (struct hint){.key = "]", .word = "next kind", .rank = 3});
    hints_add(&line->hints, (struct hint){.key = "arrows", .word = "aim", .rank = 5});
    hints_add(&line->hints, (struct hint){.key = "Esc", .word = "done", .rank = 4});
}

const struct mode tool_mode = {.update = tool_update, .draw = tool_draw, .status = tool_status};
