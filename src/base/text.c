#include "thorp/base/text.h"

#include <langinfo.h>
#include <locale.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

enum { REPLACEMENT = 0xfffd, LAST_CHARACTER = 0x10ffff };

bool text_use_utf8(void)
{
    if (setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0)
        return true;
    setlocale(LC_CTYPE, "C.UTF-8");
    return false;
}

uint32_t text_next(const char **text)
{
    const unsigned char first = (unsigned char)**text;
    if (first < 0x80) {
        *text += first != 0;
        return first;
    }
    wchar_t character = 0;
    mbstate_t state = {0};
    const size_t available = strnlen(*text, 4);
    const size_t size = mbrtowc(&character, *text, available, &state);
    const bool whole = size <= available && character <= LAST_CHARACTER;
    *text += whole ? size : 1;
    return whole ? (uint32_t)character : REPLACEMENT;
}

const char *text_skip_blanks(const char *text)
{
    return text + strspn(text, TEXT_BLANKS);
}

bool text_same_but_for_case(const char *a, const char *b)
{
    while (*a && *b) {
        if (towupper(text_next(&a)) != towupper(text_next(&b)))
            return false;
    }
    return *a == *b;
}

bool text_is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7f && character < 0xa0) ||
           (character >= 0x2028 && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

static bool is_unprintable(uint32_t character)
{
    return character == REPLACEMENT || text_is_control(character);
}

bool text_is_printable(const char *text)
{
    while (*text) {
        if (is_unprintable(text_next(&text)))
            return false;
    }
    return true;
}

void text_make_printable(char *text)
{
    while (*text) {
        const char *next = text;
        const uint32_t character = text_next(&next);
        const size_t size = (size_t)(next - text);
        if (is_unprintable(character))
            memset(text, '?', size);
        text += size;
    }
}

int32_t text_character_width(uint32_t character)
{
    const int width = character >= ' ' && character <= '~' ? 1 : wcwidth((wchar_t)character);
    return width < 0 ? 1 : width;
}

int32_t text_width(const char *text)
{
    int32_t width = 0;
    while (*text)
        width += text_character_width(text_next(&text));
    return width;
}
