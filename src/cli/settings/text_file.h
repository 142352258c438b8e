/* Small text files that people write, a line at a time. */
#pragma once

#include "thorp/base/error.h"

#include <stdint.h>

struct text_file {
    char *text;
    char *rest;
    int32_t line_number; /* of the line last taken, from 1 */
};

/* On failure errno is ENOENT only if there is no such file. Close it either way. */
bool text_file_open(struct text_file *file, const char *path, struct error *error);
void text_file_close(struct text_file *file);

/* The next line, trimmed and with no byte order mark, or NULL. Lines may end in LF, CRLF or CR. The
 * caller may write in it. */
char *text_file_next_line(struct text_file *file);

/* Cuts off spaces of any width at both ends. */
char *text_file_trim(char *text);
