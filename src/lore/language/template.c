#include "template.h"

#include "grammar.h"

#include <assert.h>
#include <string.h>

/* Part of a template. */
struct piece {
    const char *start, *end;
};

void blanks_set(struct blanks *blanks, const char *name, const char *text)
{
    assert(blanks->count < BLANKS_MAX);
    struct blank *blank = &blanks->blanks[blanks->count++];
    const size_t size = strnlen(text, BLANK_SIZE - 1);
    blank->name = name;
    memcpy(blank->text, text, size);
    blank->text[size] = '\0';
}

void blanks_flag(struct blanks *blanks, const char *name)
{
    blanks_set(blanks, name, "");
}

void blanks_set_sex(struct blanks *blanks, enum sex sex)
{
    const bool male = sex == SEX_MALE;
    blanks_set(blanks, "he", male ? "he" : "she");
    blanks_set(blanks, "him", male ? "him" : "her");
    blanks_set(blanks, "his", male ? "his" : "her");
    blanks_set(blanks, "son", male ? "son" : "daughter");
}

void blanks_set_thing(struct blanks *blanks, const char *noun)
{
    if (!noun)
        return;
    blanks_set(blanks, "thing", noun);
    blanks_set(blanks, "a_thing", grammar_a(noun).text);
}

void blanks_set_count(struct blanks *blanks, int64_t count)
{
    blanks_set(blanks, "count", grammar_cardinal(count).text);
    if (count > 1)
        blanks_flag(blanks, "many");
    else
        blanks_flag(blanks, count == 1 ? "one" : "none");
}

/* `tag` ends at a closing brace or an equals sign, and may have a capital. */
static bool is_named(const char *name, const char *tag)
{
    if (*name != *tag && grammar_capital(*name) != *tag)
        return false;
    size_t size = 1;
    while (name[size] && name[size] == tag[size])
        size++;
    return !name[size] && (tag[size] == '}' || tag[size] == '=');
}

static const char *blank_text(const struct blanks *blanks, const char *tag)
{
    for (int32_t i = 0; i < blanks->count; i++) {
        if (is_named(blanks->blanks[i].name, tag))
            return blanks->blanks[i].text;
    }
    return NULL;
}

/* These take the text after an opening brace. */

static bool is_question(const char *tag)
{
    return tag[strcspn(tag, "?!=}")] != '}';
}

static bool holds(const char *tag, const struct blanks *blanks)
{
    const char *text = blank_text(blanks, tag + (*tag == '?' || *tag == '!'));
    const char *wanted = tag + strcspn(tag, "=}");
    if (text && *wanted == '=')
        return strncmp(wanted + 1, text, strlen(text)) == 0 && wanted[1 + strlen(text)] == '}';
    return (text != NULL) != (*tag == '!');
}

static bool fits(const char *template, const struct blanks *blanks)
{
    for (const char *at = strchr(template, '{'); at; at = strchr(at, '{')) {
        if (!holds(++at, blanks))
            return false;
    }
    return true;
}

/* One of the options, given the text from the opening bracket to the closing one. */
static struct piece choose(struct piece choice, const struct blanks *blanks, struct dice *dice)
{
    int32_t options = 1;
    for (const char *at = choice.start; at < choice.end; at++)
        options += *at == '|';
    int32_t skipped =
        *choice.start == '<' ? !blank_text(blanks, "one}") : dice_below(dice, options);
    const char *start = choice.start + 1;
    for (; skipped > 0; skipped--)
        start += strcspn(start, "|") + 1;
    return (struct piece){start, start + strcspn(start, "|]>")};
}

/* Copies text that holds no choices. */
static void copy_filled(struct words *words, struct piece piece, const struct blanks *blanks)
{
    for (const char *at = piece.start; at < piece.end;) {
        const char *brace = memchr(at, '{', (size_t)(piece.end - at));
        if (!brace) {
            words_append(words, "%.*s", (int)(piece.end - at), at);
            return;
        }
        const char *text = is_question(brace + 1) ? "" : blank_text(blanks, brace + 1);
        const bool capital = brace[1] >= 'A' && brace[1] <= 'Z';
        words_append(words, "%.*s%s", (int)(brace - at), at,
                     capital ? words_capitalised(text).text : text);
        at = brace + strcspn(brace, "}") + 1;
    }
}

struct words template_fill(const char *template, const struct blanks *blanks, uint64_t turn)
{
    struct dice dice = {hash_mix(turn)};
    struct words words = {""};
    for (const char *at = template;;) {
        const char *open = at + strcspn(at, "[<");
        copy_filled(&words, (struct piece){at, open}, blanks);
        if (!*open)
            return words;
        const char *close = open + strcspn(open, "]>");
        copy_filled(&words, choose((struct piece){open, close}, blanks, &dice), blanks);
        at = close + 1;
    }
}

int32_t template_list_fitting(const char *const *templates, const struct blanks *blanks,
                              const char *fitting[TEMPLATES_MAX])
{
    int32_t count = 0;
    for (; *templates && count < TEMPLATES_MAX; templates++) {
        if (fits(*templates, blanks))
            fitting[count++] = *templates;
    }
    return count;
}

struct words template_tell(const char *const *templates, const struct blanks *blanks, uint64_t turn)
{
    const char *fitting[TEMPLATES_MAX];
    const int32_t count = template_list_fitting(templates, blanks, fitting);
    if (count == 0)
        return (struct words){""};
    return template_fill(fitting[turn % (uint64_t)count], blanks, turn);
}

struct words template_tell_one(const char *template, const struct blanks *blanks)
{
    return template_tell(TEMPLATES(template), blanks, 0);
}
