/* `w`: who is here, the chat, and a line to type on. */
#include "company/company.h"

#include "bars/notice.h"
#include "describe.h"
#include "mode.h"
#include "screen.h"
#include "thorp/base/text.h"
#include "thorp/sim/query.h"
#include "thorp/wire/order.h"
#include "widgets/art.h"
#include "widgets/dialog.h"
#include "widgets/editor.h"

#include <stdio.h>
#include <string.h>

enum { PANEL_WIDEST = 100, PANEL_LEAST_ROWS = 12, LIST_COLUMNS = 24, RULE_COLUMNS = 3 };

struct company_panel {
    struct editor editor;
    int32_t seat;      /* of the one who is chosen, if they are still here */
    int32_t rows_back; /* that the chat is scrolled */
    int32_t page_rows;
    struct scroll scroll; /* of the dialog */
};

static const char *const marks[PRIVILEGE_COUNT] = {[PRIVILEGE_GUEST] = "",
                                                   [PRIVILEGE_VISITOR] = "",
                                                   [PRIVILEGE_TRUSTED] = "trusted",
                                                   [PRIVILEGE_OWNER] = "host"};

static const struct digest_line when_alone[] = {
    {TONE_PLAIN, {"Nobody but you: this world is not being hosted."}},
    {TONE_PLAIN,
     {"Run thorp --host in another terminal. It prints a line, and a friend who types that line "
      "walks in, with nothing to install."}},
};

static const struct dialog alone_dialog = {.title = "Who is here",
                                           .paragraphs = when_alone,
                                           .count = COUNT_OF(when_alone),
                                           .width = DIALOG_WIDTH,
                                           .hints = {{{.key = "Esc", .word = "close"}}}};

static struct company_panel *panel_of(const struct ui *ui)
{
    return mode_state(ui, &company_mode);
}

void company_panel_suggest(struct ui *ui, const char *text)
{
    struct editor *editor = &panel_of(ui)->editor;
    snprintf(editor->text, sizeof editor->text, "%s", text);
    editor->caret = (int32_t)strlen(editor->text);
}

void company_panel_sent(struct ui *ui)
{
    if (!panel_of(ui))
        return;
    panel_of(ui)->editor = (struct editor){0};
    panel_of(ui)->rows_back = 0;
}

/* The place among the others of the one who is chosen. */
static int32_t chosen_index(const struct ui *ui)
{
    const struct presence *chosen = company_find(ui->company, panel_of(ui)->seat);
    return chosen ? (int32_t)(chosen - ui->company->others) : 0;
}

/* "/ignore /hear /mute ..." */
static struct words orders_in_words(const struct ui *ui)
{
    struct words words = {""};
    for (enum order_kind kind = 0; kind < ORDER_COUNT; kind++) {
        if (kind != ORDER_SAY && company_privilege(ui) >= order_rules[kind].needs)
            words_append(&words, "%s/%s", *words.text ? " " : "", order_rules[kind].word);
    }
    if (company_allows_command(ui, COMMAND_UNDO))
        words_append(&words, " /%s", command_syntax(COMMAND_UNDO).name);
    return words;
}

static void send_line(struct ui *ui, const char *text)
{
    struct command command;
    if (*text != '/')
        company_order(ui, words_format("%s %s", order_rules[ORDER_SAY].word, text).text);
    else if (order_is_meant(text + 1))
        company_order(ui, text + 1);
    else if (command_parse(text + 1, &command, NULL) && command.kind == COMMAND_UNDO)
        ui_request(ui, (struct request){.kind = REQUEST_COMMAND, .command = command});
    else
        notice_show(ui, ROLE_PANEL_BAD,
                    words_format("try one of %s, with a name", orders_in_words(ui).text).text);
}

static void company_panel_choose(struct ui *ui, const struct world *world, int32_t seat)
{
    panel_of(ui)->seat = seat;
    company_offer(ui, world, seat);
}

static bool company_panel_key(struct ui *ui, const struct world *world, struct key key)
{
    struct company_panel *panel = panel_of(ui);
    const struct company *company = ui->company;
    const char *typed = text_skip_blanks(panel->editor.text);
    const int32_t turn = key_tab_direction(key) + key_direction(key).y;
    if (!company->hosted)
        return false;
    if (key.code != INPUT_CHARACTER && turn != 0 && company->count > 0)
        panel->seat = company->others[floor_modulo(chosen_index(ui) + turn, company->count)].seat;
    else if (key.code == INPUT_PAGE_UP || key.code == INPUT_WHEEL_UP)
        panel->rows_back += key.code == INPUT_PAGE_UP ? panel->page_rows : 1;
    else if (key.code == INPUT_PAGE_DOWN || key.code == INPUT_WHEEL_DOWN)
        panel->rows_back -= key.code == INPUT_PAGE_DOWN ? panel->page_rows : 1;
    else if (key.code == INPUT_ENTER && *typed)
        send_line(ui, typed);
    else if (key.code == INPUT_ENTER && company->count > 0)
        company_panel_choose(ui, world, company->others[chosen_index(ui)].seat);
    else
        return editor_key(&panel->editor, key) || turn != 0;
    return true;
}

static void draw_person(const struct ui *ui, const struct presence *person, bool chosen,
                        struct writer writer)
{
    static const char *const doings[PRESENCE_COUNT] = {
        [PRESENCE_FISHING] = "fishing", [PRESENCE_DERBY] = "derby"};
    const bool is_self = person == &ui->company->self;
    const char *mark = doings[person->kind] ? doings[person->kind] : marks[person->privilege];
    if (!is_self)
        writer_add_item(&writer, person->seat);
    writer_put(&writer, ROLE_PANEL_ACCENT, chosen ? list_art.chosen : list_art.continued);
    writer_put(&writer, company_roles(ui, person->name).text, person->name);
    mark = is_self ? "you" : mark;
    if (text_width(mark) < writer.columns && strcmp(mark, person->name) != 0)
        writer_put_right(&writer, ROLE_PANEL_LABEL, mark);
}

static void draw_people(const struct ui *ui, const struct sheet *sheet, struct rect area)
{
    const struct company *company = ui->company;
    const int32_t rows = area.height - 1;
    const int32_t chosen = chosen_index(ui);
    const int32_t first = max32(0, min32(chosen - rows / 2, company->count - rows));
    draw_person(ui, &company->self, false, writer_for(sheet, area, 0));
    for (int32_t i = first; i < min32(company->count, first + rows); i++)
        draw_person(ui, &company->others[i], i == chosen, writer_for(sheet, area, 1 + i - first));
}

static int64_t oldest_line(const struct company *company)
{
    return max64(0, company->chat_total - CHAT_RECALLED);
}

static void draw_chat(const struct ui *ui, const struct sheet *sheet, struct rect area)
{
    const struct company *company = ui->company;
    struct company_panel *panel = panel_of(ui);
    int32_t rows = 0;
    for (int64_t line = oldest_line(company); line < company->chat_total; line++)
        rows += chat_rows(company_chat(company, line), area.width);
    panel->page_rows = max32(1, area.height - 1);
    panel->rows_back = clamp32(panel->rows_back, 0, max32(0, rows - area.height));
    int32_t row = area.height - rows + panel->rows_back;
    for (int64_t line = oldest_line(company); line < company->chat_total; line++) {
        chat_draw(ui, company_chat(company, line), sheet, area, row);
        row += chat_rows(company_chat(company, line), area.width);
    }
    if (rows == 0)
        panel_write(sheet, area, area.height - 1, ROLE_PANEL_LABEL, "Nothing has been said yet.");
}

static struct words title_of(const struct ui *ui)
{
    return words_format("Who is here: %d", ui->company->count + 1);
}

static struct hints hints_of(const struct ui *ui)
{
    const bool has_typed = *text_skip_blanks(panel_of(ui)->editor.text);
    struct hints hints = {0};
    if (has_typed || ui->company->count > 0)
        hints_add(&hints,
                  (struct hint){.key = "Enter", .word = has_typed ? "send" : "go to, watch, more"});
    if (ui->company->count > 1)
        hints_add(&hints, (struct hint){.key = "Tab", .word = "next", .rank = 1});
    if (ui->company->chat_total > panel_of(ui)->page_rows)
        hints_add(&hints, (struct hint){.key = "PgUp", .word = "earlier", .rank = 2});
    hints_add(&hints, (struct hint){.key = "Esc", .word = "close"});
    return hints;
}

static const char *placeholder(const struct ui *ui)
{
    return company_privilege(ui) == PRIVILEGE_GUEST ? "to talk, come with a key: run ssh-keygen"
                                                    : "say something, or / for more";
}

static void company_panel_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    (void)world;
    if (!company_is_hosted(ui)) {
        dialog_draw(ui, sheet, alone_dialog, &panel_of(ui)->scroll);
        return;
    }
    const struct rect room = screen_room(ui);
    struct rect area = panel_centred(room, PANEL_WIDEST, max32(PANEL_LEAST_ROWS, room.height / 2));
    area.y = room.y + room.height - area.height;
    const struct rect inside = panel_draw(sheet, area, title_of(ui).text, hints_of(ui));
    const struct rect list = {inside.x, inside.y, min32(LIST_COLUMNS, inside.width / 3),
                              inside.height};
    const int32_t used = list.width + RULE_COLUMNS;
    const struct rect chat = {inside.x + used, inside.y, inside.width - used, inside.height - 1};
    draw_people(ui, sheet, list);
    grid_fill(sheet->grid, (struct rect){chat.x - 2, inside.y, 1, inside.height}, panel_art.side[0],
              palette_pen(sheet->palette, ROLE_PANEL_BORDER));
    draw_chat(ui, sheet, chat);
    struct writer writer =
        writer_for(sheet, (struct rect){chat.x, chat.y + chat.height, chat.width, 1}, 0);
    editor_draw(&panel_of(ui)->editor, &writer, placeholder(ui));
}

static void company_panel_status(const struct ui *ui, const struct world *world,
                                 struct status_line *line)
{
    if (*text_skip_blanks(panel_of(ui)->editor.text) == '/')
        *line = (struct status_line){.words = orders_in_words(ui), .role = ROLE_PANEL_LABEL};
    else if (world_has_visitor(world, world->viewer))
        *line = (struct status_line){
            .words = words_format("Your allowance of changes is %d of %d. One comes back every %s.",
                                  allowance_left(world, world->viewer), ALLOWANCE,
                                  span_describe(ALLOWANCE_REFILL_TICKS).text),
            .role = ROLE_PANEL_LABEL};
}

static void company_panel_describe(const struct ui *ui, const struct world *world,
                                   struct description *description)
{
    const struct company *company = ui->company;
    if (!company->hosted) {
        dialog_describe(alone_dialog, description);
        return;
    }
    description->title = words_format("Who is here");
    describe_paragraph(description, words_count(company->count, "other", "others").text);
    for (int64_t line = oldest_line(company); line < company->chat_total; line++)
        describe_paragraph(description, chat_in_words(company_chat(company, line)).text);
    describe_paragraph(description, words_sentence(placeholder(ui)).text);
    if (company->count > 0) {
        const struct presence *chosen = &company->others[chosen_index(ui)];
        description->selection =
            words_format("%s, %s", chosen->name, company_doing(world, chosen).text);
    }
    description->typed = words_of(panel_of(ui)->editor.text);
    describe_keys(description, hints_of(ui));
}

const struct mode company_mode = {
    .state_size = sizeof(struct company_panel),
    .unused_keys = UNUSED_KEYS_CLOSE,
    .types = true,
    .key = company_panel_key,
    .choose = company_panel_choose,
    .draw = company_panel_draw,
    .status = company_panel_status,
    .describe = company_panel_describe,
};
