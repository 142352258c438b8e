#include "tools/tools.h"

#include "bars/notice.h"
#include "company/company.h"
#include "cursor/cursor.h"
#include "cursor/picking.h"
#include "describe.h"
#include "mode.h"
#include "panels/inspect.h"
#include "thorp/lore/speech.h"
#include "thorp/lore/wonders.h"
#include "tools/free_ground.h"
#include "tools/newcomer.h"
#include "tools/wishing.h"
#include "tools/wonder_menu.h"
#include "view/camera.h"

struct hand {
    enum tool tool;
    enum wonder wonder;
    thing_id load;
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
                   .end_group = GROUP_TOWNS},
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
                      .end_group = GROUP_END},
    [TOOL_INTERACT] = {.action = ACTION_INTERACT,
                       .aim = interact_aim,
                       .use = interact_use,
                       .end_group = GROUP_TOWNS},
    [TOOL_WONDERS] = {.action = ACTION_WONDERS,
                      .aim = aim_command,
                      .use = use_command,
                      .end_group = GROUP_TOWNS},
    [TOOL_CARRY] = {.action = ACTION_CARRY,
                    .aim = carry_aim,
                    .use = carry_use,
                    .end_group = GROUP_WORKS},
};

enum action tool_action(enum tool tool)
{
    return tool_rules[tool].action;
}

static struct hand *hand_of(const struct ui *ui)
{
    return mode_state(ui, &tool_mode);
}

enum tool tool_in_hand(const struct ui *ui)
{
    const struct hand *hand = hand_of(ui);
    return hand ? hand->tool : TOOL_NONE;
}

void tool_take(struct ui *ui, enum tool tool)
{
    mode_close(ui);
    if (tool == TOOL_NONE && !ui->steevie.out) {
        mode_leave(ui, &tool_mode);
        return;
    }
    if (!hand_of(ui))
        mode_open(ui, NULL, &tool_mode);
    hand_of(ui)->tool = tool;
    hand_of(ui)->load = ID_NONE;
}

thing_id tool_load(const struct ui *ui)
{
    const struct hand *hand = hand_of(ui);
    return hand ? hand->load : ID_NONE;
}

void tool_set_load(struct ui *ui, thing_id load)
{
    hand_of(ui)->load = load;
}

/* From afar the cursor covers many cells, and any of them will do. */
static struct command command_at_cursor(const struct ui *ui, const struct world *world)
{
    const struct hand *hand = hand_of(ui);
    struct command command = {.kind = hand->tool == TOOL_WONDERS ? command_of_wonder(hand->wonder)
                                                                 : tool_rules[hand->tool].command,
                              .at = ui->cursor};
    if (camera_is_far(ui))
        free_ground_shift(world, &command, camera_scale(ui, world), camera_sight(ui, world));
    return command;
}

static struct words describe_cursor(const struct world *world, thing_id thing, struct point at)
{
    return thing != ID_NONE ? phrase_for_thing(world, thing) : phrase_for_cell(world, at);
}

static struct aim aim_command(const struct ui *ui, const struct world *world)
{
    const struct command command = command_at_cursor(ui, world);
    const struct hand *hand = hand_of(ui);
    struct error refusal;
    if (!company_check(ui, world, command, &refusal))
        return (struct aim){.words = words_of(refusal.text)};
    return (struct aim){.works = true,
                        .words = describe_cursor(world, ui->target, command.at),
                        .verb = hand->tool == TOOL_WONDERS ? command_syntax(command.kind).name
                                                           : tool_rules[hand->tool].verb};
}

bool tool_command(struct ui *ui, const struct world *world, struct command command)
{
    struct error refusal;
    if (!ui_check_can_change(ui))
        return false;
    if (!company_check(ui, world, command, &refusal)) {
        notice_show(ui, ROLE_PANEL_BAD, refusal.text);
        return false;
    }
    ui_request(ui, (struct request){.kind = REQUEST_COMMAND, .command = command});
    ui->newcomer.awaited += command.kind == COMMAND_PERSON;
    return true;
}

static void use_command(struct ui *ui, const struct world *world)
{
    tool_command(ui, world, command_at_cursor(ui, world));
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
    tool_rules[tool_in_hand(ui)].use(ui, world);
}

static void turn_wonders(struct ui *ui, int32_t direction)
{
    hand_of(ui)->wonder = wonder_menu_step(ui, hand_of(ui)->wonder, direction);
}

static bool is_settling(const struct hand *hand)
{
    return hand->tool == TOOL_WONDERS && hand->wonder == WONDER_SETTLING;
}

void tool_step(struct ui *ui, const struct world *world, int32_t direction, bool by_kind)
{
    const enum tool tool = ui->mode == &tool_mode ? tool_in_hand(ui) : TOOL_INSPECT;
    const struct step step = {.direction = direction,
                              .by_kind = by_kind,
                              .end_group =
                                  camera_is_far(ui) ? GROUP_END : tool_rules[tool].end_group};
    if (tool == TOOL_WONDERS && by_kind) {
        turn_wonders(ui, direction);
    } else if (tool == TOOL_WONDERS && is_settling(hand_of(ui))) {
        if (!wonder_menu_find_site(ui, world, direction))
            notice_show(ui, ROLE_PANEL_BAD, "every site in this world has a town");
    } else if (tool == TOOL_CARRY && tool_load(ui) != ID_NONE) {
        free_ground_step(ui, world, COMMAND_PERSON, direction);
    } else if (step.end_group == 0) {
        if (!free_ground_step(ui, world, tool_rules[tool].command, direction))
            notice_show(ui, ROLE_PANEL_BAD, "there is no place for that in view");
    } else {
        const struct card *card = inspect_card(ui);
        const thing_id next = tool == TOOL_CARRY
                                  ? carry_next(ui, world, step)
                                  : thing_after(ui, world, card ? card->id : ui->target, step);
        ui->followed = ID_NONE;
        if (next == ID_NONE)
            notice_show(ui, ROLE_PANEL_TEXT, "there is nothing in view: t goes to a town");
        else if (tool == TOOL_INSPECT)
            inspect_thing(ui, world, next);
        else
            cursor_hold(ui, world, next);
    }
}

void tool_choose(struct ui *ui, const struct world *world, enum tool tool)
{
    const struct tool_rule *rule = &tool_rules[tool];
    const thing_id newcomer = newcomer_id(ui, world);
    if (rule->use == use_command && !ui_check_can_change(ui))
        return;
    if (tool == TOOL_WONDERS && tool_in_hand(ui) == tool && ui->mode == &tool_mode)
        turn_wonders(ui, 1);
    tool_take(ui, tool);
    if (tool != TOOL_PEOPLE)
        ui->newcomer.id = ID_NONE;
    if (newcomer != ID_NONE && rule->use != use_command) {
        cursor_hold(ui, world, newcomer);
        camera_keep_in_sight(ui, world, ui->cursor);
    }
    cursor_summon(ui, world);
    if (rule->end_group == 0) {
        ui->target = ui->followed = ID_NONE;
        free_ground_seek(ui, world, rule->command);
        wishing_aim(ui, world, rule->command);
    }
}

void tool_take_for(struct ui *ui, const struct world *world, enum command_kind kind)
{
    enum tool tool = command_wonder(kind) == WONDER_COUNT ? TOOL_INTERACT : TOOL_WONDERS;
    for (enum tool other = 0; other < TOOL_WONDERS; other++) {
        if (tool_rules[other].use == use_command && tool_rules[other].command == kind)
            tool = other;
    }
    tool_take(ui, kind == COMMAND_CARRY ? TOOL_CARRY : tool);
    if (tool == TOOL_WONDERS)
        hand_of(ui)->wonder = command_wonder(kind);
    cursor_summon(ui, world);
}

static void choose_wonder(struct ui *ui, const struct world *world, int32_t item)
{
    (void)world;
    hand_of(ui)->wonder = (enum wonder)item;
}

static void tool_update(struct ui *ui, const struct world *world)
{
    carry_update(ui, world);
    cursor_summon(ui, world);
}

static void tool_name(const struct ui *ui, const struct world *world,
                      thing_id named[TOUCHES_NAMED_MAX])
{
    named[0] = newcomer_id(ui, world);
}

static void tool_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    const struct tool_rule *rule = &tool_rules[tool_in_hand(ui)];
    const enum role idle = rule->use == use_command ? ROLE_CURSOR_BAD : ROLE_CURSOR;
    if (tool_in_hand(ui) != TOOL_NONE || ui->target != ID_NONE)
        cursor_draw(ui, world, sheet, rule->aim(ui, world).works ? ROLE_CURSOR_GOOD : idle);
    if (tool_in_hand(ui) == TOOL_WONDERS)
        wonder_menu_draw(ui, world, sheet, hand_of(ui)->wonder);
}

static void tool_status(const struct ui *ui, const struct world *world, struct status_line *line)
{
    const struct hand *hand = hand_of(ui);
    const struct tool_rule *rule = &tool_rules[hand->tool];
    const struct aim aim = rule->aim(ui, world);
    const bool refused = !aim.works && (rule->use == use_command || hand->load != ID_NONE);
    const bool steps_to_things =
        (rule->end_group > 0 || camera_is_far(ui)) && hand->load == ID_NONE;
    struct hints *hints = &line->hints;
    *line = (struct status_line){.words = words_capitalised(aim.words.text),
                                 .role = refused ? ROLE_PANEL_BAD : ROLE_PANEL_TEXT};
    if (aim.works)
        hints_add(hints, (struct hint){.key = "Enter", .word = aim.verb});
    if (hand->tool == TOOL_NONE)
        hints_add(hints, (struct hint){.key = key_bindings[ACTION_ADVICE].name,
                                       .word = "ask Steevie",
                                       .rank = 1});
    if (hand->load != ID_NONE)
        hints_add(hints, (struct hint){.key = "t", .word = "next town", .rank = 3});
    if (newcomer_id(ui, world) != ID_NONE)
        hints_add(hints, (struct hint){.key = "r", .word = "name them", .rank = 1});
    hints_add(hints, (struct hint){.key = "Tab",
                                   .word = is_settling(hand) ? "free site"
                                           : steps_to_things ? "next"
                                                             : "free spot",
                                   .rank = 2});
    if (rule->end_group && hand->tool != TOOL_WONDERS && hand->load == ID_NONE)
        hints_add(hints, (struct hint){.key = "]", .word = "next kind", .rank = 3});
    hints_add(hints, (struct hint){.key = "arrows", .word = "aim", .rank = 5});
    hints_add(hints, (struct hint){.key = "Esc",
                                   .word = hand->load != ID_NONE ? "put back" : "done",
                                   .rank = 4});
}

static void tool_describe(const struct ui *ui, const struct world *world,
                          struct description *description)
{
    const enum action action = tool_action(tool_in_hand(ui));
    const struct aim aim = tool_rules[tool_in_hand(ui)].aim(ui, world);
    if (aim.works && action != ACTION_INSPECT)
        description->selection = words_format("%s: %s", aim.verb, aim.words.text);
    description->title =
        words_capitalised(key_bindings[action == ACTION_NONE ? ACTION_STEEVIE : action].word);
    if (action == ACTION_WONDERS)
        describe_paragraph(description,
                           words_format("%s: %s The brackets choose another.",
                                        command_syntax(command_of_wonder(hand_of(ui)->wonder)).name,
                                        wonder_words[hand_of(ui)->wonder].summary)
                               .text);
    /* A thing that is held may move, and its place would be read out again at every step. */
    if (ui->target == ID_NONE)
        words_append(&description->selection, ", at %d,%d", (int)ui->cursor.x, (int)ui->cursor.y);
}

const struct mode tool_mode = {
    .state_size = sizeof(struct hand),
    .stays = true,
    .update = tool_update,
    .choose = choose_wonder,
    .name = tool_name,
    .draw = tool_draw,
    .status = tool_status,
    .describe = tool_describe,
};
