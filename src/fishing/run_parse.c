/* A run is read as words, not lines, so that it survives being wrapped, indented or quoted. */
#include "thorp/fishing/run_text.h"

#include "thorp/fishing/date.h"

#include <ctype.h>
#include <string.h>

enum { NUMBER_DIGITS = 8 };

struct reader {
    const char *next, *end;
    int32_t line;
    char word[32]; /* in lower case, and cut to fit; empty at the end of the text */
    struct error *error;
};

static bool take_bytes(struct reader *reader, const char *bytes)
{
    const size_t size = strlen(bytes);
    if ((size_t)(reader->end - reader->next) < size || memcmp(reader->next, bytes, size) != 0)
        return false;
    reader->next += size;
    return true;
}

static bool take_blank(struct reader *reader)
{
    static const char *const blanks[] = {" ", "\t", ">", "\xc2\xa0", "\xef\xbb\xbf", NULL};
    if (take_bytes(reader, "\r\n") || take_bytes(reader, "\n") || take_bytes(reader, "\r")) {
        reader->line++;
        return true;
    }
    for (const char *const *blank = blanks; *blank; blank++) {
        if (take_bytes(reader, *blank))
            return true;
    }
    return false;
}

static bool at_blank(struct reader reader)
{
    return take_blank(&reader);
}

static void skip_rest_of_line(struct reader *reader)
{
    while (reader->next < reader->end && *reader->next != '\n' && *reader->next != '\r')
        reader->next++;
}

static void read_any_word(struct reader *reader)
{
    while (take_blank(reader))
        continue;
    size_t length = 0;
    for (; reader->next < reader->end && !at_blank(*reader); reader->next++) {
        const unsigned char byte = (unsigned char)*reader->next;
        if (length + 1 < sizeof reader->word)
            reader->word[length++] = (char)(byte < 0x80 ? tolower(byte) : byte);
    }
    reader->word[length] = '\0';
}

/* Passes over comments and any written score. */
static void read_word(struct reader *reader)
{
    read_any_word(reader);
    while (reader->word[0] == '#' || strncmp(reader->word, "score", strlen("score")) == 0) {
        skip_rest_of_line(reader);
        read_any_word(reader);
    }
}

static bool take_word(struct reader *reader, const char *word)
{
    if (strcmp(reader->word, word) != 0)
        return false;
    read_word(reader);
    return true;
}

static bool refuse(const struct reader *reader, const char *expected)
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
    for (int32_t i = 0; i < NUMBER_DIGITS && isdigit((unsigned char)**text); i++)
        number = (i == 0 ? 0 : number * 10) + *(*text)++ - '0';
    return number;
}

/* Returns -1 if the word is anything else. */
static int32_t word_as_number(const struct reader *reader)
{
    const char *rest = reader->word;
    const int32_t number = take_number(&rest);
    return *rest ? -1 : number;
}

/* Whatever comes before it, such as the head of a letter, is passed over. */
static bool find_heading(struct reader *reader)
{
    while (reader->word[0]) {
        if (!take_word(reader, "thorp"))
            read_word(reader);
        else if (take_word(reader, "derby") && word_as_number(reader) >= 1) {
            struct reader ahead = *reader;
            read_word(&ahead);
            if (take_word(&ahead, "date"))
                return true;
        }
    }
    return false;
}

static bool read_heading(struct reader *reader, struct derby_run *run)
{
    run->version = word_as_number(reader);
    if (run->version > FISHING_VERSION)
        return error_set(reader->error,
                         "it is a run of derby version %d, and this thorp knows up to %d; use a "
                         "newer thorp",
                         run->version, FISHING_VERSION);
    read_word(reader);
    read_word(reader);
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
    return letter == 't'   ? LIFT_TAP
           : letter == 'h' ? LIFT_HOLD
           : letter == 'x' ? LIFT_CUT
                           : LIFT_NONE;
}

static bool read_tape(struct reader *reader, struct tape *tape)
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

static bool read_fish(struct reader *reader, struct derby_run *run)
{
    while (run->fish_count < DERBY_FISH && take_word(reader, "fish")) {
        if (word_as_number(reader) != run->fish_count + 1)
            return refuse(reader, "the number of the next fish");
        read_word(reader);
        if (!read_tape(reader, &run->tapes[run->fish_count++]))
            return false;
    }
    return take_word(reader, "end") ||
           refuse(reader, run->fish_count < DERBY_FISH ? "'fish' or 'end'" : "'end'");
}

bool run_text_parse(const char *text, size_t size, struct derby_run *run, struct error *error)
{
    if (size > RUN_TEXT_MAX)
        return error_set(error, "it is over %d bytes, too large for a derby run; check the name",
                         RUN_TEXT_MAX);
    struct reader reader = {.next = text, .end = text + size, .line = 1, .error = error};
    *run = (struct derby_run){0};
    read_word(&reader);
    if (memchr(text, '\0', size) || !find_heading(&reader))
        return error_set(error, "it is not a derby run, which is UTF-8 text that starts with "
                                "'thorp derby 1' and a date; thorp --daily makes one");
    if (!read_heading(&reader, run) || !read_fish(&reader, run))
        return false;
    if (find_heading(&reader))
        return error_set(error, "it holds more than one run; give each a file of its own");
    return true;
}
