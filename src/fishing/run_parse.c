/* A run is read as words, not lines, so that it survives being wrapped, indented or quoted. */
#include "thorp/fishing/run_text.h"

#include "thorp/base/text.h"
#include "thorp/fishing/date.h"

#include <string.h>

enum { NUMBER_DIGITS = 8 };

struct run_reader {
    const char *next, *end;
    int32_t line;
    char word[32];     /* in lower case, and cut to fit; empty at the end of the text */
    bool is_rewrapped; /* so the end of a line says nothing about where a remark ends */
    struct error *error;
};

/* The byte that many ahead, or 0 past the end. */
static char peek(const struct run_reader *reader, ptrdiff_t ahead)
{
    return (char)(reader->end - reader->next > ahead ? reader->next[ahead] : '\0');
}

static bool starts_word(char byte)
{
    return text_is_ascii_letter(byte) || text_is_digit(byte) || byte == '#';
}

/* Punctuation is part of a word only in a number, as in h30-45 and 2027.01.02. */
static bool continues_word(const struct run_reader *reader)
{
    const char byte = peek(reader, 0);
    const bool joins_numbers =
        byte == '-' || ((byte == '.' || byte == '/') && text_is_digit(peek(reader, 1)));
    return starts_word(byte) || (joins_numbers && text_is_digit(reader->next[-1]));
}

static void read_any_word(struct run_reader *reader)
{
    for (; reader->next < reader->end && !starts_word(*reader->next); reader->next++)
        reader->line += *reader->next == '\n' || (*reader->next == '\r' && peek(reader, 1) != '\n');
    size_t length = 0;
    for (; reader->next < reader->end && continues_word(reader); reader->next++) {
        if (length + 1 < sizeof reader->word)
            reader->word[length++] = text_ascii_lower(*reader->next);
    }
    reader->word[length] = '\0';
}

static bool is_word(const struct run_reader *reader, const char *word)
{
    return strcmp(reader->word, word) == 0;
}

/* Reads the first word after this line. */
static void skip_line(struct run_reader *reader)
{
    for (const int32_t line = reader->line; reader->word[0] && reader->line == line;)
        read_any_word(reader);
}

/* Passes over "score", its number and any remark after that. Rewrapping may have moved the number
 * down a line, or "end" up beside it. */
static void skip_score(struct run_reader *reader)
{
    const int32_t line = reader->line;
    do
        read_any_word(reader);
    while (text_is_digit(reader->word[0]));
    if (reader->is_rewrapped) {
        while (reader->word[0] && !is_word(reader, "end") && !is_word(reader, "fish"))
            read_any_word(reader);
    } else if (reader->line == line && !is_word(reader, "end")) {
        skip_line(reader);
    }
}

/* Passes over comments and any written score. */
static void read_word(struct run_reader *reader)
{
    read_any_word(reader);
    for (;;) {
        if (reader->word[0] == '#')
            skip_line(reader);
        else if (text_starts_with_keyword(reader->word, "score"))
            skip_score(reader);
        else
            return;
    }
}

static bool take_word(struct run_reader *reader, const char *word)
{
    if (!is_word(reader, word))
        return false;
    read_word(reader);
    return true;
}

static bool refuse(const struct run_reader *reader, const char *expected)
{
    if (!reader->word[0])
        return error_set(reader->error, "the run is cut short before %s; get a whole copy",
                         expected);
    return error_set(reader->error, "line %d has '%s' in place of %s; get an unchanged copy",
                     reader->line, reader->word, expected);
}

/* Returns -1 if there is no digit. */
static int32_t take_number(const char **text)
{
    int32_t number = -1;
    for (int32_t i = 0; i < NUMBER_DIGITS && text_is_digit(**text); i++)
        number = (i == 0 ? 0 : number * 10) + *(*text)++ - '0';
    return number;
}

/* Returns -1 if the word is anything else. */
static int32_t word_as_number(const struct run_reader *reader)
{
    const char *rest = reader->word;
    const int32_t number = take_number(&rest);
    return *rest ? -1 : number;
}

static bool at_heading(struct run_reader ahead)
{
    if (!take_word(&ahead, "thorp") || !take_word(&ahead, "derby") || word_as_number(&ahead) < 1)
        return false;
    read_word(&ahead);
    return is_word(&ahead, "date");
}

/* Passes over the letter or message around a run. There "score" and "#fishing" are just words. */
static bool find_heading(struct run_reader *reader)
{
    while (reader->word[0] && !at_heading(*reader)) {
        if (is_word(reader, "#") && !reader->is_rewrapped)
            skip_line(reader);
        else
            read_any_word(reader);
    }
    return reader->word[0] != '\0';
}

static bool read_heading(struct run_reader *reader, struct derby_run *run)
{
    take_word(reader, "thorp");
    take_word(reader, "derby");
    run->version = word_as_number(reader);
    if (run->version > FISHING_VERSION)
        return error_set(reader->error,
                         "it is a run of derby version %d, and this thorp knows up to %d; use a "
                         "newer thorp",
                         run->version, FISHING_VERSION);
    read_word(reader);
    take_word(reader, "date");
    if (!date_parse(reader->word, &run->day, NULL))
        return refuse(reader, "a date such as 2027-01-31");
    read_word(reader);
    if (!take_word(reader, "mode"))
        return refuse(reader, "'mode'");
    run->easy = take_word(reader, "easy");
    return run->easy || take_word(reader, "normal") || refuse(reader, "'normal' or 'easy'");
}

static enum lift lift_of_letter(char letter)
{
    switch (letter) {
    case 't':
        return LIFT_TAP;
    case 'h':
        return LIFT_HOLD;
    case 'x':
        return LIFT_CUT;
    default:
        return LIFT_NONE;
    }
}

static bool read_tape(struct run_reader *reader, struct tape *tape)
{
    for (int32_t free_step = 0; lift_of_letter(reader->word[0]) != LIFT_NONE; read_word(reader)) {
        const char *rest = reader->word;
        const enum lift lift = lift_of_letter(*rest++);
        const int32_t first = take_number(&rest);
        int32_t last = first;
        if (lift == LIFT_HOLD && *rest == '-') {
            rest++;
            last = take_number(&rest);
        }
        if (first < 0 || last < first || *rest)
            return refuse(reader, "an input such as t12, h30-45 or x60");
        if (first < free_step)
            return refuse(reader, "an input that is later than the one before");
        if (last >= FIGHT_STEPS_MAX)
            return refuse(reader, "an input within the time that a fight can last");
        for (free_step = first; free_step <= last; free_step++)
            tape->lifts[free_step] = (uint8_t)lift;
    }
    return true;
}

static bool read_fish(struct run_reader *reader, struct derby_run *run)
{
    while (run->fish_count < DERBY_FISH && take_word(reader, "fish")) {
        if (word_as_number(reader) != run->fish_count + 1)
            return refuse(reader, "the number of the next fish");
        read_word(reader);
        if (!read_tape(reader, &run->tapes[run->fish_count++]))
            return false;
    }
    return is_word(reader, "end") ||
           refuse(reader, run->fish_count < DERBY_FISH ? "'fish' or 'end'" : "'end'");
}

static bool read_run(struct run_reader reader, struct derby_run *run)
{
    *run = (struct derby_run){0};
    const bool is_text = !memchr(reader.next, '\0', (size_t)(reader.end - reader.next));
    read_any_word(&reader);
    if (!is_text || !find_heading(&reader))
        return error_set(reader.error,
                         "it is not a derby run, which is UTF-8 text that starts "
                         "with 'thorp derby', a version and a date; thorp --daily makes one");
    if (!read_heading(&reader, run) || !read_fish(&reader, run))
        return false;
    return !find_heading(&reader) ||
           error_set(reader.error, "it holds more than one run; give each a file of its own");
}

bool run_text_parse(const char *text, size_t size, struct derby_run *run, struct error *error)
{
    if (size > RUN_TEXT_MAX)
        return error_set(error, "it is over %d bytes, too large for a derby run; check the name",
                         RUN_TEXT_MAX);
    const struct run_reader as_written = {text, text + size, .line = 1, .error = error};
    const struct run_reader as_rewrapped = {text, text + size, .line = 1, .is_rewrapped = true};
    return read_run(as_written, run) || read_run(as_rewrapped, run);
}
