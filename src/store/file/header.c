#include "header.h"

#include "format.h"

#include <string.h>

/* Places in the header. The journal's kind is in two bytes, and the others are numbers of four. */
enum { JOURNAL_AT = 18, WRITES_AT = 24, PAGE_COUNT_AT = 28, VERSION_AT = 60, MARK_AT = 68 };

enum { ROLLBACK_JOURNAL = 1, WRITE_AHEAD_LOG = 2 };

bool bytes_are_equal(struct bytes a, struct bytes b)
{
    return a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
}

static int64_t number_at(struct bytes file, size_t at)
{
    const uint8_t *byte = file.data + at;
    return (int64_t)byte[0] << 24 | byte[1] << 16 | byte[2] << 8 | byte[3];
}

bool header_is_marked(struct bytes file)
{
    return file.size >= HEADER_BYTES && number_at(file, MARK_AT) == APPLICATION_ID;
}

int64_t header_format_version(struct bytes file)
{
    return number_at(file, VERSION_AT);
}

bool header_has_known_journal(struct bytes file)
{
    return file.data[JOURNAL_AT] <= WRITE_AHEAD_LOG;
}

int64_t header_count_writes(struct bytes file)
{
    return number_at(file, WRITES_AT);
}

bool header_has_log(struct bytes file)
{
    return header_is_marked(file) && file.data[JOURNAL_AT] == WRITE_AHEAD_LOG &&
           file.data[JOURNAL_AT + 1] == WRITE_AHEAD_LOG;
}

bool header_may_be_a_world(struct bytes file)
{
    static const char magic[] = "SQLite format 3";
    size_t zeros = 0;
    while (zeros < file.size && file.data[zeros] == 0)
        zeros++;
    return zeros == file.size || header_is_marked(file) ||
           (file.size < HEADER_BYTES &&
            memcmp(file.data, magic, file.size < sizeof magic ? file.size : sizeof magic) == 0);
}

void header_drop_log(uint8_t header[HEADER_BYTES])
{
    header[JOURNAL_AT] = header[JOURNAL_AT + 1] = ROLLBACK_JOURNAL;
}

void header_drop_page_count(uint8_t header[HEADER_BYTES])
{
    memset(header + PAGE_COUNT_AT, 0, sizeof(uint32_t));
}
