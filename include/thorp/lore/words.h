/* Short texts, passed by value. They are 7-bit but for a family tree and the player's labels. */
#pragma once

#include "thorp/base/error.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>

enum { WORDS_SIZE = 512 };

/* The text of a returned value lasts to the end of the statement, so it can be passed straight on:
 * `grid_write(..., name_of_town(world, name).text, ...)`. */
struct words {
    char text[WORDS_SIZE];
};

/* These cut what does not fit, between characters. */
struct words words_of(const char *text);
struct words words_format(const char *format, ...) PRINTF_LIKE(1, 2);
struct words words_vformat(const char *format, va_list arguments) PRINTF_LIKE(1, 0);
void words_add(struct words *words, const char *text);
void words_append(struct words *words, const char *format, ...) PRINTF_LIKE(2, 3);

/* Appends an item to a list: after the separator, unless the list is empty. */
void words_add_item(struct words *list, const char *separator, const char *item);

/* As a search compares it: see text_fold. */
struct words words_folded(const char *text);

/* With a capital first letter. */
struct words words_capitalised(const char *text);

/* With a capital and a full stop, if it lacks them. */
struct words words_sentence(const char *text);

/* "7", "12,450" */
struct words words_number(int64_t number);

/* "one town", "three towns", "140 towns" */
struct words words_count(int64_t count, const char *one, const char *many);

/* "85 g", "1.4 kg", "61 kg" */
struct words words_weight(int64_t grams);

/* Takes from `*text` the next line that fits in `columns`, breaking at a space where it can.
 * Returns false once no text is left. */
bool words_wrap(const char **text, int32_t columns, struct words *line);

/* The lines that the text wraps to. */
int32_t words_line_count(const char *text, int32_t columns);
