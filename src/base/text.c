#include "thorp/base/text.h"

#include <langinfo.h>
#include <locale.h>
#include <string.h>
#include <utf8proc.h>

enum { REPLACEMENT = 0xfffd, LONGEST_CHARACTER = 4 /* bytes */ };

bool text_use_utf8(void)
{
    if (setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0)
        return true;
    setlocale(LC_CTYPE, "C.UTF-8");
    return false;
}

bool text_starts_with_keyword(const char *text, const char *keyword)
{
    for (; *keyword; text++, keyword++) {
        if (text_ascii_lower(*text) != text_ascii_lower(*keyword))
            return false;
    }
    return true;
}

bool text_is_keyword(const char *text, size_t length, const char *keyword)
{
    return length == strlen(keyword) && text_starts_with_keyword(text, keyword);
}

const char *text_skip_blanks(const char *text)
{
    return text + strspn(text, TEXT_BLANKS);
}

uint32_t text_next(const char **text)
{
    const unsigned char first = (unsigned char)**text;
    if (first < 0x80) {
        *text += first != 0;
        return first;
    }
    int32_t character = 0;
    const ptrdiff_t size = utf8proc_iterate(
        (const uint8_t *)*text, (ptrdiff_t)strnlen(*text, LONGEST_CHARACTER), &character);
    *text += size > 0 ? size : 1;
    return size > 0 ? (uint32_t)character : REPLACEMENT;
}

struct encoded text_encode(uint32_t character)
{
    struct encoded encoded = {0};
    const int32_t valid = utf8proc_codepoint_valid((int32_t)character) ? (int32_t)character : '?';
    encoded.size = (size_t)utf8proc_encode_char(valid, (uint8_t *)encoded.text);
    return encoded;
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
