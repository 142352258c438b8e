/* What characters mean, from utf8proc's tables. */
#include "thorp/base/text.h"

#include "thorp/base/arithmetic.h"

#include <string.h>
#include <utf8proc.h>

enum { LONGEST_DECOMPOSITION = 18 }; /* characters; Unicode promises no more */

/* Symbols that are drawn as nothing, though Unicode does not class them so. */
static const uint32_t blank_symbols[] = {
    0x2800,  /* Braille with no dots */
    0xfffc,  /* the place of a missing object */
    0x1d159, /* a musical note with no head */
};

/* Letters that Unicode does not take apart, and how people type them on an English keyboard. */
static const struct {
    uint32_t letter;
    const char *typed;
} plain_spellings[] = {
    {U'æ', "ae"}, {U'ð', "d"}, {U'đ', "d"}, {U'ħ', "h"},  {U'ı', "i"}, {U'ł', "l"},
    {U'œ', "oe"}, {U'ø', "o"}, {U'ŧ', "t"}, {U'þ', "th"}, {U'’', "'"}, {U'‘', "'"},
};

static const utf8proc_property_t *property_of(uint32_t character)
{
    return utf8proc_get_property((int32_t)character);
}

uint32_t text_lower(uint32_t character)
{
    return (uint32_t)utf8proc_tolower((int32_t)character);
}

uint32_t text_upper(uint32_t character)
{
    return (uint32_t)utf8proc_toupper((int32_t)character);
}

bool text_same_but_for_case(const char *a, const char *b)
{
    while (*a && *b) {
        if (text_upper(text_next(&a)) != text_upper(text_next(&b)))
            return false;
    }
    return *a == *b;
}

bool text_is_space(uint32_t character)
{
    return character == '\t' || character == '\r' || character == '\n' ||
           property_of(character)->category == UTF8PROC_CATEGORY_ZS;
}

static bool is_visible(uint32_t character)
{
    for (int32_t i = 0; i < COUNT_OF(blank_symbols); i++) {
        if (character == blank_symbols[i])
            return false;
    }
    const utf8proc_property_t *property = property_of(character);
    return property->charwidth > 0 && !property->ignorable && !text_is_space(character);
}

bool text_shows_something(const char *text)
{
    while (*text) {
        if (is_visible(text_next(&text)))
            return true;
    }
    return false;
}

struct folding {
    char *text;
    size_t used, size;
    bool after_space;
};

static void fold_append(struct folding *folding, const char *bytes)
{
    const bool gap = folding->after_space && folding->used > 0;
    const size_t size = strlen(bytes);
    folding->after_space = false;
    if (folding->used + gap + size >= folding->size)
        return;
    if (gap)
        folding->text[folding->used++] = ' ';
    memcpy(folding->text + folding->used, bytes, size + 1);
    folding->used += size;
}

/* Most text is printable ASCII, which needs no tables. */
static void fold_ascii(struct folding *folding, char byte)
{
    if (byte == ' ') {
        folding->after_space = true;
    } else if (folding->after_space) {
        fold_append(folding, (const char[]){text_ascii_lower(byte), '\0'});
    } else if (folding->used + 1 < folding->size) {
        folding->text[folding->used++] = text_ascii_lower(byte);
        folding->text[folding->used] = '\0';
    }
}

static void fold_character(struct folding *folding, uint32_t character)
{
    if (text_is_space(character)) {
        folding->after_space = true;
        return;
    }
    for (int32_t i = 0; i < COUNT_OF(plain_spellings); i++) {
        if (character == plain_spellings[i].letter) {
            fold_append(folding, plain_spellings[i].typed);
            return;
        }
    }
    fold_append(folding, text_encode(character).text);
}

void text_fold(const char *text, char *folded, size_t size)
{
    const utf8proc_option_t options = UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT |
                                      UTF8PROC_STRIPMARK | UTF8PROC_IGNORE;
    struct folding folding = {.text = folded, .size = size};
    folded[0] = '\0';
    while (*text) {
        if (*text >= ' ' && *text <= '~') {
            fold_ascii(&folding, *text++);
            continue;
        }
        int32_t parts[LONGEST_DECOMPOSITION];
        const ptrdiff_t count = utf8proc_decompose_char((int32_t)text_next(&text), parts,
                                                        COUNT_OF(parts), options, NULL);
        for (ptrdiff_t i = 0; i < count && i < COUNT_OF(parts); i++)
            fold_character(&folding, (uint32_t)parts[i]);
    }
}

/* Terminals differ from utf8proc in two ways: they give a spacing mark, such as a Devanagari
 * vowel, its own cell, and they join the letters of a Korean syllable in the first one's cells. */
int32_t text_character_width(uint32_t character)
{
    if (character <= '~')
        return 1;
    const utf8proc_property_t *property = property_of(character);
    if (property->category == UTF8PROC_CATEGORY_MC || text_is_control(character))
        return 1;
    const bool joined = property->boundclass == UTF8PROC_BOUNDCLASS_V ||
                        property->boundclass == UTF8PROC_BOUNDCLASS_T;
    return joined ? 0 : property->charwidth;
}

int32_t text_width(const char *text)
{
    int32_t width = 0;
    while (*text)
        width += text_character_width(text_next(&text));
    return width;
}
