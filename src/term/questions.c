/* What is asked of the terminal at the start, and what follows from each answer. */
#include "state.h"

#include <stdlib.h>

void term_ask_questions(struct term *term)
{
    const enum term_use use = term->tty.use;
    /* GNU screen ends its blanker program on any input, even an answer. */
    if (use == TERM_LINES || (use == TERM_SCREENSAVER && getenv("STY")))
        return;
    if (!term->terminfo.console)
        outbox_add_text(&term->outbox, ASK_BACKGROUND);
    if (!term->terminfo.console && use == TERM_PICTURE)
        outbox_add_text(&term->outbox, ASK_RELEASES ASK_IDENTITY);
    if (!term->traits.ascii)
        outbox_add_text(&term->outbox, ASK_GLYPH_WIDTH);
    pacing_mark(&term->pacing, &term->outbox, term->now_ms);
}

void term_update_reports(struct term *term)
{
    /* While the mouse is on, GNU screen holds back each Esc until the next key. */
    const struct tty_reports reports = {
        .mouse = term->tty.use == TERM_PICTURE && term->terminfo.has_mouse && !term->in_gnu_screen,
        .pointer = term->requests.pointer,
        .key_releases = term->requests.key_releases && term->traits.key_releases,
    };
    if (term->tty.taken)
        tty_set_reports(&term->tty, &term->outbox, reports);
}

static void learn(struct term *term, bool *trait, bool value)
{
    term->changed |= *trait != value;
    *trait = value;
}

void term_take_answer(struct term *term, enum decoded_kind answer)
{
    switch (answer) {
    case DECODED_MARKER:
        pacing_answered(&term->pacing, term->now_ms);
        term->decoder.lag_ms = term->pacing.round_trip_ms;
        learn(term, &term->traits.slow_link, term->pacing.slow);
        pacing_mark_if_due(&term->pacing, &term->outbox, term->now_ms);
        break;
    case DECODED_LIGHT_BACKGROUND:
    case DECODED_DARK_BACKGROUND:
        learn(term, &term->traits.light_background, answer == DECODED_LIGHT_BACKGROUND);
        break;
    case DECODED_KEY_RELEASES:
        learn(term, &term->traits.key_releases, term->tty.use == TERM_PICTURE);
        break;
    case DECODED_WIDE_GLYPHS:
        if (term->display.repertoire == REPERTOIRE_ALL) {
            term->display.repertoire = REPERTOIRE_UNAMBIGUOUS;
            term->traits.ascii = true;
            term_lose_screen(term);
        }
        break;
    case DECODED_GNU_SCREEN:
    case DECODED_NOT_GNU_SCREEN:
        term->in_gnu_screen = answer == DECODED_GNU_SCREEN;
        term_update_reports(term);
        break;
    case DECODED_KEY:
    case DECODED_NOTHING:
        break;
    }
}
