/* UTF-8 text. No answer here depends on the locale. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define TEXT_BLANKS " \t\r\n"

/* Gives the process a UTF-8 character type, which only ncursesw needs. Returns whether the user's
 * locale had one, and so whether their terminal can be sent UTF-8. */
bool text_use_utf8(void);

/* Syntax: options, commands, times and other keywords are ASCII. */

static inline bool text_is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static inline char text_ascii_lower(char byte)
{
    return (char)(byte >= 'A' && byte <= 'Z' ? byte - 'A' + 'a' : byte);
}

static inline bool text_is_ascii_letter(char byte)
{
    return text_ascii_lower(byte) >= 'a' && text_ascii_lower(byte) <= 'z';
}

/* Whether the text starts with the keyword, in any letter case. */
bool text_starts_with_keyword(const char *text, const char *keyword);

/* Whether the first `length` bytes of the text are the keyword, in any letter case. */
bool text_is_keyword(const char *text, size_t length, const char *keyword);

const char *text_skip_blanks(const char *text);

/* Bytes and characters. These answers are also the same in every version of Unicode, so they may
 * decide what a file is allowed to hold. */

/* The next character, moving `*text` past it. It is 0 at the end, and U+FFFD for a broken byte. */
uint32_t text_next(const char **text);

struct encoded {
    size_t size;
    char text[5];
};

/* One character as a string; "?" for a number that is no character. */
struct encoded text_encode(uint32_t character);

/* Whether a character steers the terminal or the direction of text, instead of showing. */
bool text_is_control(uint32_t character);

/* Whether the text is whole UTF-8 with no control character. */
bool text_is_printable(const char *text);

/* Turns each byte of a control character or a broken sequence into '?'. */
void text_make_printable(char *text);

/* What characters mean. These answers change as Unicode grows: use them to draw, to search and to
 * check what is typed, but never to check what was saved. */

uint32_t text_lower(uint32_t character);
uint32_t text_upper(uint32_t character);

/* Whether two texts differ at most in letter case, in any script. */
bool text_same_but_for_case(const char *a, const char *b);

/* A space of any width, a tab or a line ending. */
bool text_is_space(uint32_t character);

/* Whether the text has a character that can be seen: not just spaces, fillers and accents. */
bool text_shows_something(const char *text);

/* The form that a search compares: lower case, with no accents, nothing invisible, and single
 * spaces between words. It is cut to fit `size` bytes, which is at least 1. */
void text_fold(const char *text, char *folded, size_t size);

/* The columns that a character takes: 0 for a combining mark, 1 or 2. */
int32_t text_character_width(uint32_t character);

int32_t text_width(const char *text);
