#include "company/chatter.h"

#include "company/company.h"
#include "mode.h"
#include "screen.h"
#include "thorp/base/text.h"

#include <stdio.h>
#include <string.h>

enum {
    INDENT = 2,
    CHATTER_COLUMNS = 56,
    LINE_MS = 12000,
    RECALLED_LINE_MS = 25000, /* a newcomer has much else to look at */
    JUST_NOW_MS = 500,
    CROWD = 12, /* in a larger company, an arrival is no news */
};

struct words chat_in_words(const struct chat_line *line)
{
    return words_format("%s%s %s", line->name, *line->name ? ":" : "*", line->text);
}

int32_t chat_rows(const struct chat_line *line, int32_t columns)
{
    return words_line_count(chat_in_words(line).text, max32(2, columns - INDENT));
}

void chat_draw(const struct ui *ui, const struct chat_line *line, const struct sheet *sheet,
               struct rect area, int32_t row)
{
    const struct words whole = chat_in_words(line);
    const size_t name_size = strlen(line->name);
    const char *rest = whole.text;
    struct words part;
    for (int32_t i = 0; words_wrap(&rest, max32(2, area.width - INDENT), &part); i++) {
        const bool has_name = i == 0 && strlen(part.text) >= name_size;
        struct writer writer = writer_for(sheet, area, row + i);
        writer_put(&writer, ROLE_PANEL_TEXT, i > 0 ? "  " : "");
        if (has_name)
            writer_put(&writer, company_roles(ui, line->name).text, line->name);
        writer_put(&writer, name_size > 0 ? ROLE_PANEL_TEXT : ROLE_PANEL_LABEL,
                   part.text + (has_name ? name_size : 0));
    }
}

static void drop_oldest(struct chatter *chatter)
{
    memmove(chatter->passing, chatter->passing + 1,
            (size_t)--chatter->count * sizeof *chatter->passing);
}

static void pass(struct chatter *chatter, const struct chat_line *line, int64_t now_ms,
                 int64_t lasts_ms)
{
    if (chatter->count == CHATTER_LINES)
        drop_oldest(chatter);
    chatter->passing[chatter->count++] = (struct passing_line){*line, now_ms, now_ms + lasts_ms};
}

static void note_arrivals(struct chatter *chatter, const struct company *company, int64_t now_ms)
{
    for (int32_t i = 0; i < company->count; i++) {
        const struct presence *other = &company->others[i];
        if (other->seat <= chatter->latest_seat)
            continue;
        chatter->latest_seat = other->seat;
        if (other->seat > company->self.seat && company->count <= CROWD) {
            struct chat_line news = {0};
            snprintf(news.text, sizeof news.text, "%s has come", other->name);
            pass(chatter, &news, now_ms, LINE_MS);
        }
    }
}

void chatter_listen(struct chatter *chatter, const struct company *company, int64_t now_ms)
{
    if (!company->hosted || company->chat_total < chatter->lines_heard)
        *chatter = (struct chatter){0};
    if (!company->hosted)
        return;
    note_arrivals(chatter, company, now_ms);
    for (int64_t line = max64(chatter->lines_heard, company->chat_total - CHATTER_LINES);
         line < company->chat_total; line++)
        pass(chatter, company_chat(company, line), now_ms,
             line < company->chat_recalled ? RECALLED_LINE_MS : LINE_MS);
    chatter->lines_heard = company->chat_total;
}

/* Blanks as much of those rows as the line needs, with a margin. */
static void lay_paper(const struct chat_line *line, const struct sheet *sheet, struct rect area)
{
    area.width = min32(area.width, text_width(chat_in_words(line).text));
    grid_fill(sheet->grid, rect_grow(area, 1, 0), ' ',
              palette_pen(sheet->palette, ROLE_PANEL_TEXT));
}

void chatter_draw(struct ui *ui, const struct sheet *sheet)
{
    struct chatter *chatter = &ui->chatter;
    while (chatter->count > 0 && chatter->passing[0].until_ms <= ui->now_ms)
        drop_oldest(chatter);
    if (chatter->count == 0 || ui->mode == &company_mode)
        return;
    const struct rect room = screen_room(ui);
    const int32_t columns = min32(CHATTER_COLUMNS, room.width - 2);
    int32_t first = chatter->count - 1;
    for (int32_t rows = chat_rows(&chatter->passing[first].line, columns); first > 0; first--) {
        rows += chat_rows(&chatter->passing[first - 1].line, columns);
        if (rows > room.height / 3)
            break;
    }
    for (int32_t i = first, top = room.y; i < chatter->count; i++) {
        const struct chat_line *line = &chatter->passing[i].line;
        const struct rect area = rect_intersection(
            room, (struct rect){room.x + 1, top, columns, chat_rows(line, columns)});
        lay_paper(line, sheet, area);
        chat_draw(ui, line, sheet, area, 0);
        top += area.height;
    }
    ui_redraw_at(ui, chatter->passing[0].until_ms);
}

void chatter_describe(const struct ui *ui, struct description *description)
{
    const struct chatter *chatter = &ui->chatter;
    if (chatter->count == 0)
        return;
    const int64_t came_ms = chatter->passing[chatter->count - 1].came_ms;
    if (ui->now_ms - came_ms > JUST_NOW_MS)
        return;
    description->notice = (struct words){""};
    description->notice_id = -came_ms;
    for (int32_t i = 0; i < chatter->count; i++) {
        if (chatter->passing[i].came_ms == came_ms)
            words_append(&description->notice, "%s%s", *description->notice.text ? " " : "",
                         chat_in_words(&chatter->passing[i].line).text);
    }
}
