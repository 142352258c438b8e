#include "thorp/reader/reader.h"

#include "news.h"
#include "phrasing.h"
#include "transcript.h"

#include "thorp/base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define WELCOME      "Tab meets somebody, ? lists the keys, Ctrl-L says where you are, q quits."
#define CLOSED       "Closed."
#define NO_CHANGE    "No change."
#define PART_DIVIDER "; "
#define KEY_DIVIDER  ", "

enum {
    ANSWER_WAIT_MS = 400,      /* for a key to have some effect, such as a command's outcome */
    TYPING_PAUSE_MS = 700,     /* after which a prompt's match or remark is told */
    SITUATION_GAP_MS = 120000, /* between two unprompted lines about the hour and the weather */
};

/* The least time between two lines about a selection that changes by itself. */
static const int32_t selection_gaps_ms[] = {
    [URGENCY_NONE] = 0, [URGENCY_LIVE] = 2000, [URGENCY_URGENT] = 350};

struct reader {
    struct transcript transcript;
    struct news news;
    struct description seen; /* the last frame's */
    tick_t tick;             /* likewise */
    bool welcomed;
    bool repeat_all; /* Ctrl-L was pressed */

    int64_t answer_by_ms; /* a key is still unanswered, or else UI_NO_FRAME */
    struct words told_situation, told_selection, told_greeting;
    struct words told_view;   /* the last selection that was told with no panel or tool open */
    int64_t situation_due_ms; /* not before then, unless a key changes it */
    int64_t selection_due_ms; /* likewise */
    bool selection_waits;     /* it has changed, and is to be told when it is due */
    char *told_keys;          /* all that have been explained, or NULL */
};

struct reader *reader_create(void)
{
    struct reader *reader = memory_allocate(1, sizeof *reader);
    reader->answer_by_ms = UI_NO_FRAME;
    reader->selection_waits = true;
    reader->news.teller = teller_for_news();
    return reader;
}

void reader_free(struct reader *reader)
{
    if (!reader)
        return;
    transcript_release(&reader->transcript);
    page_release(&reader->seen.body);
    teller_free(reader->news.teller);
    free(reader->told_keys);
    free(reader);
}

void reader_set_terminal(struct reader *reader, int32_t columns, bool ascii)
{
    reader->transcript.columns = columns;
    reader->transcript.ascii = ascii;
}

bool reader_key(struct reader *reader, struct key key, int64_t now_ms)
{
    const bool repeats = key.code == INPUT_CHARACTER && key.control && key.character == 'l';
    reader->repeat_all |= repeats;
    reader->answer_by_ms = now_ms + ANSWER_WAIT_MS;
    return repeats;
}

static bool same(const struct words *a, const struct words *b)
{
    return strcmp(a->text, b->text) == 0;
}

static void say_sentence(struct reader *reader, const char *text)
{
    if (*text)
        transcript_say(&reader->transcript, words_sentence(text).text);
}

static void tell_situation(struct reader *reader, const struct description *now, bool prompted,
                           int64_t now_ms)
{
    const bool by_key = prompted && !same(&now->situation, &reader->seen.situation);
    if ((!by_key && now_ms < reader->situation_due_ms) ||
        same(&now->situation, &reader->told_situation))
        return;
    const struct words parts =
        phrasing_new_parts(now->situation.text, reader->told_situation.text, PART_DIVIDER);
    if (!phrasing_mentions(now->notice.text, parts.text))
        say_sentence(reader, parts.text);
    reader->told_situation = now->situation;
    reader->situation_due_ms = now_ms + SITUATION_GAP_MS;
}

static bool page_has(const struct page *page, const char *text)
{
    for (int32_t i = 0; i < page->count; i++) {
        if (strcmp(page->lines[i].text, text) == 0)
            return true;
    }
    return false;
}

/* A panel that opens is told whole. After that only a key brings more of it, so that a card is not
 * read out again whenever its subject grows older. */
static void tell_panel(struct reader *reader, const struct description *now, bool prompted)
{
    const struct description *seen = &reader->seen;
    const bool opened = !same(&now->title, &seen->title);
    if (opened)
        say_sentence(reader, now->title.text);
    for (int32_t i = 0; (opened || prompted) && i < now->body.count; i++) {
        if (opened || !page_has(&seen->body, now->body.lines[i].text))
            transcript_say(&reader->transcript, now->body.lines[i].text);
    }
}

static void tell_selection(struct reader *reader, const struct description *now, bool prompted,
                           int64_t now_ms)
{
    const struct description *seen = &reader->seen;
    const bool opened = !same(&now->title, &seen->title);
    const bool changed = !same(&now->selection, &seen->selection);
    if (opened)
        reader->told_selection = now->title.text[0] ? (struct words){{0}} : reader->told_view;
    if (!opened && !same(&now->typed, &seen->typed))
        reader->selection_due_ms = now_ms + TYPING_PAUSE_MS;
    else if (opened || (changed && prompted && now->urgency != URGENCY_URGENT))
        reader->selection_due_ms = now_ms;
    reader->selection_waits |= opened || (changed && (prompted || now->urgency != URGENCY_NONE));
    if (!reader->selection_waits || now_ms < reader->selection_due_ms)
        return;
    reader->selection_waits = false;
    /* It may have changed untold since then, and a key has now changed it back. */
    const bool moved_on = changed && !opened && prompted && now->urgency == URGENCY_NONE;
    if (same(&now->selection, &reader->told_selection) && !moved_on)
        return;
    /* A card's name is both its title and what is selected. */
    if (!same(&now->selection, &now->title))
        say_sentence(reader, now->selection.text);
    reader->told_selection = now->selection;
    if (!now->title.text[0])
        reader->told_view = now->selection;
    reader->selection_due_ms = now_ms + selection_gaps_ms[now->urgency];
}

/* Each key is explained only the first time that it applies. */
static void tell_keys(struct reader *reader, const struct description *now)
{
    const char *told = reader->told_keys ? reader->told_keys : "";
    const struct words keys = phrasing_new_parts(now->keys.text, told, KEY_DIVIDER);
    if (!keys.text[0])
        return;
    transcript_say(&reader->transcript, words_format("Keys: %s.", keys.text).text);
    const size_t length = strlen(told);
    const size_t added = strlen(KEY_DIVIDER) + strlen(keys.text) + 1;
    reader->told_keys = memory_resize(reader->told_keys, length + added, 1);
    snprintf(reader->told_keys + length, added, KEY_DIVIDER "%s", keys.text);
}

/* Returns whether there was a new one. A greeting has no id, and can come back after a notice. */
static bool tell_notice(struct reader *reader, const struct description *now)
{
    const struct description *seen = &reader->seen;
    const bool is_greeting = now->notice_id == 0 && !now->typed.text[0];
    if (!now->notice.text[0] ||
        (same(&now->notice, &seen->notice) && now->notice_id == seen->notice_id) ||
        (is_greeting && same(&now->notice, &reader->told_greeting)))
        return false;
    transcript_say(&reader->transcript, now->notice.text);
    if (is_greeting)
        reader->told_greeting = now->notice;
    return true;
}

/* Forgets what has been told, so that all of it is told again. */
static void forget(struct reader *reader)
{
    page_release(&reader->seen.body);
    reader->seen =
        (struct description){.notice = reader->seen.notice, .notice_id = reader->seen.notice_id};
    reader->told_situation.text[0] = reader->told_selection.text[0] = '\0';
    reader->situation_due_ms = reader->selection_due_ms = 0;
    reader->told_view.text[0] = '\0';
    free(reader->told_keys);
    reader->told_keys = NULL;
    reader->repeat_all = false;
}

/* Every key gets some answer, or the player could not tell it from one that was lost. */
static void answer_key(struct reader *reader, const struct description *now, bool answered,
                       int64_t now_ms)
{
    const bool closed =
        reader->answer_by_ms != UI_NO_FRAME && !now->title.text[0] && reader->seen.title.text[0];
    if (!answered && closed)
        transcript_say(&reader->transcript, CLOSED);
    else if (!answered && now->urgency != URGENCY_URGENT && now_ms >= reader->answer_by_ms)
        transcript_say(&reader->transcript, NO_CHANGE);
    if (answered || closed || now_ms >= reader->answer_by_ms)
        reader->answer_by_ms = UI_NO_FRAME;
}

void reader_describe(struct reader *reader, struct description *description, int64_t now_ms)
{
    struct transcript *transcript = &reader->transcript;
    const size_t length_before = transcript->length;
    const bool prompted = reader->answer_by_ms != UI_NO_FRAME;
    if (reader->repeat_all)
        forget(reader);
    const struct description *seen = &reader->seen;
    if (!same(&description->title, &seen->title))
        transcript_end_typing(transcript);

    if (!description->typed.text[0] && description->urgency != URGENCY_URGENT)
        tell_situation(reader, description, prompted, now_ms);
    if (!reader->welcomed && !description->title.text[0])
        transcript_say(transcript, WELCOME);
    reader->welcomed |= !description->title.text[0];
    const bool noticed = tell_notice(reader, description);
    tell_panel(reader, description, prompted);
    /* A notice says what a key did, better than the change in what the cursor is on. */
    reader->selection_waits &= !noticed;
    tell_selection(reader, description, prompted && !noticed, now_ms);
    tell_keys(reader, description);
    if (!same(&description->typed, &seen->typed) ||
        (prompted && transcript->length > length_before))
        transcript_echo(transcript, description->typed.text);
    answer_key(reader, description, transcript->length > length_before, now_ms);

    page_release(&reader->seen.body);
    reader->seen = *description;
    description->body = (struct page){0};
}

void reader_follow_news(struct reader *reader, const struct world *world, struct point near,
                        int64_t now_ms)
{
    /* After a leap in time, the panel that is open says what happened. */
    const bool leapt = world->tick - reader->tick > DAY_TICKS;
    reader->tick = world->tick;
    if (leapt && reader->seen.title.text[0])
        news_skip(&reader->news, world);
    else if (!reader->seen.typed.text[0] && reader->seen.urgency != URGENCY_URGENT)
        news_tell(&reader->news, world, near, now_ms, &reader->transcript);
}

void reader_finish(struct reader *reader)
{
    transcript_end_typing(&reader->transcript);
}

const char *reader_take_text(struct reader *reader)
{
    return transcript_take(&reader->transcript);
}

int64_t reader_next_ms(const struct reader *reader)
{
    return min64(reader->answer_by_ms,
                 reader->selection_waits ? reader->selection_due_ms : UI_NO_FRAME);
}
