/* A sentence that passes: what a command did, or why it was refused. */
#pragma once

#include "state.h"

/* The text is given a capital and a full stop, if it lacks them. */
void notice_show(struct ui *ui, enum role role, const char *text);

/* For a refusal that may come while the player is pressing other keys: they do not dismiss it
 * until there has been time to see it. */
void notice_insist(struct ui *ui, const char *text);

static inline void notice_dismiss(struct ui *ui)
{
    ui->notice.until_ms = min64(ui->notice.until_ms, ui->notice.firm_until_ms);
}

static inline bool notice_is_showing(const struct ui *ui)
{
    return ui->notice.words.text[0] && ui->now_ms < ui->notice.until_ms;
}

/* Draws it over the status line, and over the rows above if it is long. */
void notice_draw(struct ui *ui, const struct sheet *sheet);
