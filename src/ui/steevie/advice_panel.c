/* `0`: Steevie's advice. Enter acts on the piece that is chosen. */
#include "company/company.h"
#include "cursor/cursor.h"
#include "describe.h"
#include "mode.h"
#include "screen.h"
#include "thorp/lore/advice.h"
#include "tools/tools.h"
#include "view/camera.h"
#include "view/companion.h"
#include "widgets/art.h"
#include "widgets/scroll.h"

enum { ADVICE_WIDTH = 62 };

static const char *const headings[ADVICE_TOPIC_COUNT] = {[ADVICE_NEWS] = "What is new",
                                                         [ADVICE_TROUBLE] = "What is the matter",
                                                         [ADVICE_IDEA] = "What you might try"};

static const char title[] = "(o_o) Steevie says";

/* It holds still while it is read. */
struct advice_panel {
    int32_t turn, chosen;
    struct advice pieces[ADVICE_TOPIC_COUNT];
};

static struct advice_panel *panel_of(const struct ui *ui)
{
    return mode_state(ui, &advice_mode);
}

static void ask(struct ui *ui, const struct world *world)
{
    struct advice_panel *panel = panel_of(ui);
    const struct advice_query query = {
        .near = ui->centre, .privilege = company_privilege(ui), .turn = panel->turn++};
    for (enum advice_topic topic = 0; topic < ADVICE_TOPIC_COUNT; topic++)
        panel->pieces[topic] = advice_on(world, topic, query);
}

static void advice_open(struct ui *ui, const struct world *world)
{
    ask(ui, world);
    const bool is_troubled = panel_of(ui)->pieces[ADVICE_TROUBLE].has_place;
    panel_of(ui)->chosen = is_troubled ? ADVICE_TROUBLE : ADVICE_IDEA;
}

static bool leads_somewhere(const struct advice *advice)
{
    return advice->has_place || advice->tool != COMMAND_COUNT;
}

static void act_on(struct ui *ui, const struct world *world, struct advice advice)
{
    mode_close(ui);
    if (advice.tool == COMMAND_PRAISE || advice.tool == COMMAND_SCOLD) {
        companion_visit(ui, world);
        return;
    }
    if (advice.has_place) {
        camera_zoom(ui, ZOOM_NEAR);
        camera_go(ui, world, advice.at);
        cursor_put(ui, advice.at);
    }
    if (advice.tool != COMMAND_COUNT)
        tool_take_for(ui, world, advice.tool);
    if (advice.tool != COMMAND_COUNT && !advice.has_place)
        tool_choose(ui, world, tool_in_hand(ui));
}

static void advice_choose(struct ui *ui, const struct world *world, int32_t item)
{
    act_on(ui, world, panel_of(ui)->pieces[item]);
}

static bool advice_key(struct ui *ui, const struct world *world, struct key key)
{
    struct advice_panel *panel = panel_of(ui);
    if (key.code == INPUT_ENTER)
        act_on(ui, world, panel->pieces[panel->chosen]);
    else if (key_action_of(key) == ACTION_ADVICE || key_tab_direction(key) != 0)
        ask(ui, world);
    else
        return scroll_position(&panel->chosen, ADVICE_TOPIC_COUNT - 1, 1, key);
    return true;
}

static struct hints hints_of(const struct advice_panel *panel)
{
    struct hints hints = {{{.key = "↑↓", .word = "choose", .rank = 3}}};
    if (leads_somewhere(&panel->pieces[panel->chosen]))
        hints_add(&hints, (struct hint){.key = "Enter", .word = "show me"});
    hints_add(&hints, (struct hint){
                          .key = key_bindings[ACTION_ADVICE].name, .word = "ask again", .rank = 1});
    hints_add(&hints, (struct hint){.key = "Esc", .word = "close", .rank = 2});
    return hints;
}

static int32_t rows_of(const struct advice *advice, int32_t columns)
{
    return 1 + words_line_count(advice->words.text, columns - BULLET_COLUMNS);
}

static void draw_piece(const struct advice_panel *panel, enum advice_topic topic,
                       const struct sheet *sheet, struct rect inside, int32_t row)
{
    const struct advice *advice = &panel->pieces[topic];
    const bool is_chosen = panel->chosen == (int32_t)topic;
    const struct rect area = {inside.x, inside.y + row, inside.width,
                              rows_of(advice, inside.width)};
    buttons_add(sheet->buttons,
                (struct button){rect_intersection(area, inside), NULL, (int32_t)topic});
    struct writer heading = writer_for(sheet, inside, row++);
    writer_put(&heading, is_chosen ? ROLE_PANEL_ACCENT : ROLE_PANEL_BORDER,
               is_chosen ? list_art.chosen : list_art.other);
    writer_put(&heading, is_chosen ? ROLE_PANEL_SELECTED : ROLE_PANEL_STRONG, headings[topic]);
    const struct rect indented = {inside.x + BULLET_COLUMNS, inside.y,
                                  inside.width - BULLET_COLUMNS, inside.height};
    panel_write_wrapped(sheet, indented, row,
                        advice->tone == TONE_BAD ? ROLE_PANEL_BAD : ROLE_PANEL_TEXT,
                        advice->words.text);
}

static void advice_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    (void)world;
    const struct advice_panel *panel = panel_of(ui);
    const struct rect room = screen_room(ui);
    const int32_t columns = panel_columns(room, ADVICE_WIDTH);
    int32_t starts[ADVICE_TOPIC_COUNT + 1] = {0};
    for (enum advice_topic topic = 0; topic < ADVICE_TOPIC_COUNT; topic++)
        starts[topic + 1] = starts[topic] + rows_of(&panel->pieces[topic], columns) + 1;
    struct rect area =
        panel_centred(room, ADVICE_WIDTH, starts[ADVICE_TOPIC_COUNT] - 1 + 2 * PANEL_MARGIN_ROWS);
    area.x = room.x + room.width - area.width; /* beside his seat */
    area.y = room.y + room.height - area.height;
    const struct rect inside = panel_draw(sheet, area, title, hints_of(panel));
    const int32_t first = max32(0, starts[panel->chosen + 1] - 1 - inside.height);
    for (enum advice_topic topic = 0; topic < ADVICE_TOPIC_COUNT; topic++)
        draw_piece(panel, topic, sheet, inside, starts[topic] - first);
}

static void advice_describe(const struct ui *ui, const struct world *world,
                            struct description *description)
{
    (void)world;
    const struct advice_panel *panel = panel_of(ui);
    description->title = words_format("Steevie says");
    for (enum advice_topic topic = 0; topic < ADVICE_TOPIC_COUNT; topic++)
        describe_paragraph(
            description,
            words_format("%s: %s", headings[topic], panel->pieces[topic].words.text).text);
    description->selection = words_of(headings[panel->chosen]);
    describe_keys(description, hints_of(panel));
}

const struct mode advice_mode = {
    .state_size = sizeof(struct advice_panel),
    .unused_keys = UNUSED_KEYS_CLOSE,
    .open = advice_open,
    .key = advice_key,
    .choose = advice_choose,
    .draw = advice_draw,
    .describe = advice_describe,
};
