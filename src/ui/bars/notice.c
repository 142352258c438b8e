#include "bars/notice.h"

#include "screen.h"
#include "thorp/base/text.h"

enum { NOTICE_MS = 2500, READING_MS_PER_COLUMN = 50, FIRM_MS = 2000 };

void notice_show(struct ui *ui, enum role role, const char *text)
{
    const int32_t reading_ms = NOTICE_MS + READING_MS_PER_COLUMN * text_width(text);
    ui->notice = (struct notice){
        .words = words_sentence(text), .role = role, .until_ms = ui->now_ms + reading_ms};
}

void notice_insist(struct ui *ui, const char *text)
{
    notice_show(ui, ROLE_PANEL_BAD, text);
    ui->notice.firm_until_ms = ui->now_ms + FIRM_MS;
}

void notice_draw(struct ui *ui, const struct sheet *sheet)
{
    if (!notice_is_showing(ui))
        return;
    const char *rest = ui->notice.words.text;
    const int32_t columns = max32(2, ui->grid.width - 2);
    const int32_t rows = words_line_count(rest, columns);
    /* With no bars it goes to the top, clear of the roaming camera's caption. */
    const int32_t top = screen_has_bars(ui) ? max32(TOP_BAR_ROWS, ui->grid.height - 1 - rows) : 0;
    const struct rect area = {0, top, ui->grid.width, min32(rows, ui->grid.height - 1 - top)};
    grid_fill(sheet->grid, area, ' ', palette_pen(sheet->palette, ROLE_PANEL_TEXT));
    struct words line;
    for (int32_t row = 0; words_wrap(&rest, columns, &line); row++)
        panel_write(sheet, rect_grow(area, -1, 0), row, ui->notice.role, line.text);
    ui->bars.drawn = false;
    ui_redraw_at(ui, ui->notice.until_ms);
}
