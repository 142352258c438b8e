#include "names.h"

#include "thorp/base/text.h"

#include <string.h>
#include <utf8proc.h>

#define JOINERS "-_.'"

enum { NAME_MARKS_IN_A_ROW_MOST = 2, NAME_COLUMNS_LEAST = 2 };

enum script { SCRIPT_NONE, SCRIPT_LATIN, SCRIPT_GREEK, SCRIPT_CYRILLIC, SCRIPT_OTHER };

/* The letters that a folded name may hold. The rarer ones of Unicode include twins of nearly every
 * Latin letter. */
static const struct {
    uint32_t first, last;
    enum script script;
} alphabets[] = {
    {'a', 'z', SCRIPT_LATIN},       {U'α', U'ω', SCRIPT_GREEK},     {U'а', U'џ', SCRIPT_CYRILLIC},
    {U'ґ', U'ґ', SCRIPT_CYRILLIC},  {0x05d0, 0x05ea, SCRIPT_OTHER}, /* Hebrew */
    {0x0620, 0x06d3, SCRIPT_OTHER},                                 /* Arabic */
    {0x0900, 0x0eff, SCRIPT_OTHER}, /* those of India, Thai and Lao */
    {0x10d0, 0x10fa, SCRIPT_OTHER}, /* Georgian */
    {0x1100, 0x11ff, SCRIPT_OTHER}, /* Korean, taken apart */
    {0x3005, 0x30ff, SCRIPT_OTHER}, /* Japanese */
    {0x4e00, 0x9fff, SCRIPT_OTHER}, /* Chinese */
};

/* Capitals that look like another letter than their small forms do. */
static const struct look_alikes {
    const char *shape, *characters;
} capital_twins[] = {{"h", "ΗΉ"}, {"n", "Ν"}, {"y", "ΥΎΫ"}, {"m", "Μ"}};

/* Of folded names. */
static const struct look_alikes small_twins[] = {
    {"a", "аα"}, {"b", "вьβ"}, {"c", "с"},    {"e", "еєε"}, {"h", "н"},    {"j", "ј"},
    {"k", "кκ"}, {"rn", "mм"}, {"l", "i1іι"}, {"n", "пηπ"}, {"o", "0оοσ"}, {"p", "рρ"},
    {"r", "г"},  {"s", "5ѕ"},  {"t", "тτ"},   {"u", "иυμ"}, {"v", "ν"},    {"vv", "wшω"},
    {"x", "хχ"}, {"y", "уγ"},  {"z", "ζ"},    {"3", "з"},   {"6", "б"},    {"", JOINERS},
};

/* Words that the chronicle and the chat use for somebody. */
static const char *const reserved_names[] = {"host",   "thehost",   "owner",   "admin",
                                             "thorp",  "you",       "your",    "somebody",
                                             "nobody", "everybody", "steevie", "none"};

static void replace_twins(const char *text, const struct look_alikes *twins, int32_t count,
                          char *out, size_t size)
{
    const char *end = out + size;
    for (*out = '\0'; *text;) {
        const struct encoded character = text_encode(text_next(&text));
        const char *shape = character.text;
        for (int32_t i = 0; i < count; i++) {
            if (strstr(twins[i].characters, character.text))
                shape = twins[i].shape;
        }
        if (out + strlen(shape) < end)
            out = stpcpy(out, shape);
    }
}

struct name_forms visitor_name_forms(const char *name)
{
    struct name_forms forms;
    char folded[sizeof forms.folded];
    text_fold(name, forms.folded, sizeof forms.folded);
    replace_twins(name, capital_twins, COUNT_OF(capital_twins), forms.shape, sizeof forms.shape);
    text_fold(forms.shape, folded, sizeof folded);
    replace_twins(folded, small_twins, COUNT_OF(small_twins), forms.shape, sizeof forms.shape);
    return forms;
}

static bool is_joiner(uint32_t character)
{
    return character <= '~' && strchr(JOINERS, (int)character);
}

/* Letters, their accents, digits and joiners, all of which show. */
static bool has_fit_characters(const char *name)
{
    for (int32_t marks = 0, count = 0; *name; count++) {
        const uint32_t character = text_next(&name);
        const utf8proc_property_t *property = utf8proc_get_property((int32_t)character);
        const bool is_letter = property->category >= UTF8PROC_CATEGORY_LU &&
                               property->category <= UTF8PROC_CATEGORY_LO;
        const bool is_mark = property->category == UTF8PROC_CATEGORY_MN ||
                             property->category == UTF8PROC_CATEGORY_MC;
        const bool is_digit = character >= '0' && character <= '9';
        marks = is_mark ? marks + 1 : 0;
        const bool may_follow = is_mark || is_digit || is_joiner(character);
        if (property->ignorable || marks > NAME_MARKS_IN_A_ROW_MOST ||
            !(is_letter || (count > 0 && may_follow)))
            return false;
    }
    return true;
}

static enum script script_of(uint32_t character)
{
    for (int32_t i = 0; i < COUNT_OF(alphabets); i++) {
        if (character >= alphabets[i].first && character <= alphabets[i].last)
            return alphabets[i].script;
    }
    return SCRIPT_NONE;
}

static bool has_one_script(const char *folded)
{
    const enum script first = script_of(text_next(&folded));
    while (*folded) {
        const uint32_t character = text_next(&folded);
        const bool is_neutral = is_joiner(character) || (character >= '0' && character <= '9');
        if (!is_neutral && script_of(character) != first)
            return false;
    }
    return first != SCRIPT_NONE;
}

static bool is_reserved(const char *shape)
{
    for (int32_t i = 0; i < COUNT_OF(reserved_names); i++) {
        if (strcmp(shape, visitor_name_forms(reserved_names[i]).shape) == 0)
            return true;
    }
    return text_starts_with_keyword(shape, "guest");
}

bool visitor_name_check(const char *name, struct error *error)
{
    const int32_t columns = text_width(name);
    if (columns < NAME_COLUMNS_LEAST || columns > VISITOR_NAME_LONGEST ||
        strlen(name) >= VISITOR_NAME_SIZE)
        return error_set(error, "a name is from %d to %d letters long", NAME_COLUMNS_LEAST,
                         VISITOR_NAME_LONGEST);
    if (!has_fit_characters(name))
        return error_set(error, "a name starts with a letter, and holds only letters, digits and "
                                "any of " JOINERS);
    const struct name_forms forms = visitor_name_forms(name);
    if (!has_one_script(forms.folded))
        return error_set(error, "that could pass for another name; keep to the usual letters of "
                                "one alphabet");
    return !is_reserved(forms.shape) || error_set(error, "that name is kept back; pick another");
}
