#include "thorp/report/markup.h"

#include "thorp/base/text.h"

#include <inttypes.h>
#include <string.h>

enum { REPLACEMENT = 0xfffd };

static bool xml_allows(uint32_t character)
{
    return !text_is_control(character) && character != 0xfffe && character != 0xffff;
}

void markup_write_text(FILE *out, const char *text)
{
    while (*text) {
        const uint32_t next = text_next(&text);
        const uint32_t character = xml_allows(next) ? next : REPLACEMENT;
        if (character < 0x80 && !strchr("<>&\"'", (int)character))
            putc((int)character, out);
        else
            fprintf(out, "&#%" PRIu32 ";", character);
    }
}
