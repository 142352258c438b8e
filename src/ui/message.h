/* A sentence that passes: what a command did, or why it was refused. */
#pragma once

#include "state.h"

/* The text is given a capital and a full stop, if it lacks them. */
void message_show(struct ui *ui, enum role role, const char *text);

static inline void message_dismiss(struct ui *ui)
{
    ui->message.until_ms = INT64_MIN;
}

static inline bool message_is_showing(const struct ui *ui)
{
    return ui->message.words.text[0] && ui->now_ms < ui->message.until_ms;
}

/* Draws it over the status line, and over the rows above if it is long. */
void message_draw(struct ui *ui, const struct sheet *sheet);
