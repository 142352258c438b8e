/* UTF-8 text. Everything here needs a UTF-8 LC_CTYPE, which text_use_utf8 provides. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define TEXT_BLANKS " \t\r\n"

/* Takes the user's locale, then makes its character type UTF-8.
 * Returns whether it already was, and so whether their terminal can be sent UTF-8. */
bool text_use_utf8(void);

/* The next character, moving `*text` past it. It is 0 at the end, and U+FFFD for a broken byte. */
uint32_t text_next(const char **text);

const char *text_skip_blanks(const char *text);

/* Whether two texts differ at most in letter case, in any script. */
bool text_same_but_for_case(const char *a, const char *b);

/* Whether a character steers the terminal or the direction of text, instead of showing. */
bool text_is_control(uint32_t character);

/* Whether the text is whole UTF-8 with no control character. */
bool text_is_printable(const char *text);

/* Turns each byte of a control character or a broken sequence into '?'. */
void text_make_printable(char *text);

/* The columns that a character takes: 0 for a combining mark, 1 or 2. */
int32_t text_character_width(uint32_t character);

int32_t text_width(const char *text);
