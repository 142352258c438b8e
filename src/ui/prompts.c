/* The panels that ask for a line of text: a new name, how far to skip, and what to find. */
#include "camera.h"
#include "cursor.h"
#include "inspect.h"
#include "message.h"
#include "mode.h"
#include "thorp/sim/query.h"
#include "tools.h"

enum { PROMPT_WIDTH = 56, NOTE_ROWS = 3 };

static const char *const usual_spans[] = {"10m", "1h", "8h", "1d", "1w"};
enum { DEFAULT_SPAN = 1 };

/* Draws the panel and what has been typed, and returns the rows below that. */
static struct rect draw_prompt(const struct ui *ui, const struct sheet *sheet, struct rect area,
                               const char *title, const char *placeholder, const char *verb)
{
    const struct hints hints = {{{.key = "Enter", .word = verb}, {.key = "Esc", .word = "cancel"}}};
    struct rect inside = panel_draw(sheet, area, title, hints);
    struct writer writer = writer_for(sheet, inside, 0);
    editor_draw(&ui->prompt.editor, &writer, placeholder);
    inside.y++;
    inside.height--;
    return inside;
}

/* Near the top of the room, with `rows` below the text. */
static struct rect prompt_area(const struct ui *ui, int32_t rows)
{
    const struct rect room = screen_room(ui);
    struct rect area = panel_centred(room, PROMPT_WIDTH, 1 + rows + 2 * PANEL_MARGIN_ROWS);
    area.y = room.y + min32(room.height / 8, room.height - area.height);
    return area;
}

/* Why the last answer was refused, or else the note. */
static void draw_note(const struct ui *ui, const struct sheet *sheet, struct rect area,
                      const char *note)
{
    const bool refused = ui->prompt.refusal.text[0];
    const struct words sentence = sentence_of(refused ? ui->prompt.refusal.text : note);
    const char *rest = sentence.text;
    struct words line;
    for (int32_t row = 0; words_wrap(&rest, area.width, &line); row++) {
        struct writer writer = writer_for(sheet, area, row);
        writer_put(&writer, refused ? ROLE_PANEL_BAD : ROLE_PANEL_LABEL, line.text);
    }
}

static int32_t note_rows(const struct ui *ui, int32_t least)
{
    const int32_t columns = panel_inside(prompt_area(ui, 0)).width;
    return max32(least, count_lines(sentence_of(ui->prompt.refusal.text).text, columns));
}

static bool edit(struct ui *ui, struct key key)
{
    const bool edited = editor_key(&ui->prompt.editor, key);
    if (edited)
        ui->prompt.refusal.text[0] = '\0';
    return edited;
}

static void rename_open(struct ui *ui, const struct world *world)
{
    const struct district *town = camera_town(ui, world);
    const thing_id held = ui->mode_before == &card_mode   ? ui->inspection.card.id
                          : ui->mode_before == &tool_mode ? cursor_thing(ui, world)
                                                          : ui->followed;
    struct card card;
    ui->prompt = (struct prompt){0};
    if (card_describe(world, held, &card) && card.can_rename) {
        ui->prompt.subject = held;
    } else if (ui->mode_before != &card_mode && town && town->town.status == TOWN_LIVING) {
        ui->prompt.subject = town->town.id;
    } else {
        mode_open(ui, world, ui->mode_before);
        message_show(ui, ROLE_PANEL_BAD, "only living villagers and towns can be renamed");
    }
}

static bool rename_key(struct ui *ui, const struct world *world, struct key key)
{
    struct prompt *prompt = &ui->prompt;
    struct command command;
    if (key.code == INPUT_ESCAPE) {
        mode_open(ui, world, ui->mode_before);
    } else if (key.code != INPUT_ENTER) {
        edit(ui, key);
    } else if (command_rename(prompt->subject, prompt->editor.text, &command, &prompt->refusal)) {
        mode_open(ui, world, ui->mode_before);
        tool_command(ui, world, command);
    }
    return true;
}

static void rename_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    const struct rect room = screen_room(ui);
    const struct found found = world_find(world, ui->prompt.subject);
    const struct villager *villager = world_villager(world, ui->prompt.subject);
    struct words title = words_format("Rename");
    struct rect area = prompt_area(ui, note_rows(ui, 1));
    if (villager) {
        words_append(&title, " %s", name_of_person(world, villager->name).text);
        cursor_draw(ui, world, sheet, ROLE_CURSOR);
        if (rect_overlaps(area, cursor_area(ui, world)))
            area.y = room.y + room.height - area.height;
    } else if (found.district) {
        words_append(&title, " %s", name_of_town(world, found.district->town.name).text);
    }
    draw_note(ui, sheet, draw_prompt(ui, sheet, area, title.text, "a new name", "rename"),
              villager ? "their line will be remembered" : "any script will do");
}

const struct mode rename_mode = {
    .leftovers = LEFTOVERS_CLOSE,
    .types = true,
    .open = rename_open,
    .key = rename_key,
    .draw = rename_draw,
};

static void skip_open(struct ui *ui, const struct world *world)
{
    (void)world;
    ui->prompt = (struct prompt){0};
    ui->scroll.chosen = DEFAULT_SPAN;
}

static bool read_span(const struct ui *ui, tick_t *span, struct error *error)
{
    const char *typed = ui->prompt.editor.text;
    if (!span_parse(typed[0] ? typed : usual_spans[ui->scroll.chosen], span, error))
        return false;
    return *span > 0 || error_set(error, "that is no time at all: try 10m, 8h or 1d");
}

static void skip_choose(struct ui *ui, const struct world *world, int32_t item)
{
    (void)world;
    ui->prompt = (struct prompt){0};
    ui->scroll.chosen = (int32_t)floor_modulo(item, COUNT_OF(usual_spans));
}

static bool skip_key(struct ui *ui, const struct world *world, struct key key)
{
    const bool arrow = key.code != INPUT_CHARACTER;
    const int32_t across = ui->prompt.editor.text[0] ? 0 : key_direction(key).x;
    const int32_t turn = key.code == INPUT_TAB ? 1 - 2 * key.shift : across - key_direction(key).y;
    struct request request = {.kind = REQUEST_FORECAST};
    if (arrow && turn != 0) {
        skip_choose(ui, world, ui->scroll.chosen + turn);
    } else if (key.code != INPUT_ENTER) {
        return edit(ui, key);
    } else if (read_span(ui, &request.span, &ui->prompt.refusal)) {
        mode_close(ui);
        ui_request(ui, request);
    }
    return true;
}

static struct words describe_skip(tick_t span)
{
    struct words note = words_format("%s of your time", span_describe(span).text);
    if (span >= YEAR_TICKS)
        words_append(&note, " is %s here", words_count(span / YEAR_TICKS, "year", "years").text);
    else if (span >= DAY_TICKS)
        words_append(&note, " is %s here", words_count(span / DAY_TICKS, "day", "days").text);
    words_append(&note, ". You see the result before you keep it");
    return note;
}

static void skip_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    (void)world;
    struct rect below = draw_prompt(ui, sheet, prompt_area(ui, 1 + note_rows(ui, NOTE_ROWS)),
                                    "Skip ahead how long?", "type a time, or pick one", "skip");
    struct writer writer = writer_for(sheet, below, 0);
    writer_skip(&writer, 1);
    for (int32_t i = 0; i < COUNT_OF(usual_spans); i++) {
        const bool chosen = i == ui->scroll.chosen && !ui->prompt.editor.text[0];
        const struct point start = writer.at;
        writer_put(&writer, chosen ? ROLE_PANEL_SELECTED : ROLE_PANEL_TEXT,
                   words_format(" %s ", usual_spans[i]).text);
        buttons_add(sheet->buttons,
                    (struct button){{start.x, start.y, writer.at.x - start.x, 1}, NULL, i});
        writer_skip(&writer, 1);
    }
    tick_t span = 0;
    const bool understood = read_span(ui, &span, NULL);
    below.y++;
    below.height--;
    draw_note(ui, sheet, below,
              understood ? describe_skip(span).text : "such as 90s, 15m, 1h30m, 3d or 2w");
}

const struct mode skip_mode = {
    .leftovers = LEFTOVERS_CLOSE,
    .types = true,
    .open = skip_open,
    .key = skip_key,
    .choose = skip_choose,
    .draw = skip_draw,
};

static void search(struct ui *ui, const struct world *world)
{
    struct prompt *prompt = &ui->prompt;
    prompt->match_count = name_search(world, prompt->editor.text, prompt->matches, MATCHES_SHOWN);
    ui->scroll.chosen = 0;
}

static void find_open(struct ui *ui, const struct world *world)
{
    ui->prompt = (struct prompt){0};
    search(ui, world);
}

static void find_choose(struct ui *ui, const struct world *world, int32_t item)
{
    if (item >= ui->prompt.match_count)
        return;
    const struct match *match = &ui->prompt.matches[item];
    struct point at = match->at;
    mode_close(ui);
    if (id_kind(match->id) != THING_TOWN)
        world_locate(world, match->id, &at);
    camera_go(ui, world, at);
    cursor_put(ui, at);
    if (id_kind(match->id) == THING_TOWN)
        camera_go_to_town(ui, world, &world->districts[land_district(world->land, at)]);
    else
        inspect_thing(ui, world, match->id);
}

static bool find_key(struct ui *ui, const struct world *world, struct key key)
{
    const int32_t turn = key.code == INPUT_TAB ? 1 - 2 * key.shift : key_direction(key).y;
    const int32_t count = max32(1, ui->prompt.match_count);
    if (key.code != INPUT_CHARACTER && turn != 0)
        ui->scroll.chosen = (int32_t)floor_modulo(ui->scroll.chosen + turn, count);
    else if (key.code == INPUT_ENTER)
        find_choose(ui, world, ui->scroll.chosen);
    else if (edit(ui, key))
        search(ui, world);
    else
        return false;
    return true;
}

static void find_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    (void)world;
    const struct prompt *prompt = &ui->prompt;
    const struct rect list = draw_prompt(ui, sheet, prompt_area(ui, max32(1, prompt->match_count)),
                                         "Find", "a person or a place", "go there");
    const int32_t first = max32(0, ui->scroll.chosen - list.height + 1);
    if (prompt->match_count == 0)
        draw_note(ui, sheet, list, "nobody and nowhere is called that");
    for (int32_t i = first; i < min32(prompt->match_count, first + list.height); i++) {
        const bool chosen = i == ui->scroll.chosen;
        struct writer writer = writer_for(sheet, list, i - first);
        buttons_add(sheet->buttons, (struct button){{list.x, writer.at.y, list.width, 1}, NULL, i});
        writer_skip(&writer, 1);
        writer_put(&writer, chosen ? ROLE_PANEL_SELECTED : ROLE_PANEL_TEXT,
                   words_format(" %s ", prompt->matches[i].name.text).text);
        writer_put_right(&writer, ROLE_PANEL_LABEL, prompt->matches[i].what.text);
    }
}

const struct mode find_mode = {
    .leftovers = LEFTOVERS_CLOSE,
    .types = true,
    .open = find_open,
    .key = find_key,
    .choose = find_choose,
    .draw = find_draw,
};
