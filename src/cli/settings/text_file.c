#include "text_file.h"

#include "thorp/base/memory.h"
#include "thorp/base/text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_KILOBYTES = 64, MOST_BYTES = MOST_KILOBYTES * 1024, BYTE_ORDER_MARK = 0xfeff };

bool text_file_open(struct text_file *file, const char *path, struct error *error)
{
    *file = (struct text_file){0};
    FILE *stream = fopen(path, "rb");
    size_t size = 0;
    if (stream) {
        file->text = file->rest = memory_allocate(MOST_BYTES + 2, 1);
        size = fread(file->text, 1, MOST_BYTES + 1, stream);
    }
    const int cause = !stream || ferror(stream) ? errno : 0;
    if (stream)
        fclose(stream);
    if (cause)
        error_write(error, "cannot read %s: %s", path, strerror(cause));
    errno = cause;
    if (!stream || cause)
        return false;
    if (size > MOST_BYTES)
        return error_set(error, "%s is over %d KiB; name the right file", path, MOST_KILOBYTES);
    return strlen(file->text) == size ||
           error_set(error, "%s is not plain text; save it as UTF-8", path);
}

void text_file_close(struct text_file *file)
{
    free(file->text);
    *file = (struct text_file){0};
}

char *text_file_trim(char *text)
{
    size_t start = 0;
    size_t end = 0;
    for (const char *next = text; *next;) {
        const uint32_t character = text_next(&next);
        if (!text_is_space(character) && character != BYTE_ORDER_MARK)
            end = (size_t)(next - text);
        else if (end == 0)
            start = (size_t)(next - text);
    }
    text[end > start ? end : start] = '\0';
    return text + start;
}

char *text_file_next_line(struct text_file *file)
{
    char *line = file->rest;
    if (!*line)
        return NULL;
    char *end = line + strcspn(line, "\r\n");
    file->rest = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
    *end = '\0';
    file->line_number++;
    return text_file_trim(line);
}
