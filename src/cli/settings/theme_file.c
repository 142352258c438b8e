/* base16 and pywal write YAML, JSON, shell, CSS, Xresources and more. In all of them a colour is a
 * word such as base0A or color10, and then six hex digits. pywal's plain list has no words. */
#include "thorp/cli/settings.h"

#include "text_file.h"

#include "thorp/base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HEX_DIGITS "0123456789abcdef"
#define WORD_BYTES HEX_DIGITS "ghijklmnopqrstuvwxyz"

enum { COLOURS = 16, RGB_DIGITS = 6, NAME_SIZE = 16, LINE_SIZE = 4096 };

enum naming { NAMING_BASE16, NAMING_PYWAL, NAMING_NONE, NAMING_COUNT };

static const struct scheme_layout {
    int32_t background, foreground;
    uint32_t accents; /* a bit for each */
} layouts[NAMING_COUNT] = {
    [NAMING_BASE16] = {.background = 0x0, .foreground = 0x6, .accents = 0xff00},
    [NAMING_PYWAL] = {.background = 0, .foreground = 15, .accents = 0x7e7e},
    [NAMING_NONE] = {.background = 0, .foreground = 15, .accents = 0x7e7e},
};

struct found_colour {
    bool is_set;
    uint32_t rgb;
    int32_t bad_line; /* where its name has no colour after it, or 0 */
};

struct findings {
    struct found_colour entries[NAMING_COUNT][COLOURS];
    int32_t counts[NAMING_COUNT];
};

struct word {
    const char *text;
    size_t length;
};

struct colour_name {
    char text[NAME_SIZE];
};

static struct colour_name name_of(enum naming naming, int32_t index)
{
    struct colour_name name;
    if (naming == NAMING_BASE16)
        snprintf(name.text, sizeof name.text, "base0%X", (unsigned)index);
    else
        snprintf(name.text, sizeof name.text, "color%d", index);
    return name;
}

/* It is empty at the end of the line. */
static struct word word_after(struct word word)
{
    const char *text = word.text + word.length;
    text += strcspn(text, WORD_BYTES);
    return (struct word){text, strspn(text, WORD_BYTES)};
}

static bool read_rgb(struct word word, uint32_t *rgb)
{
    const size_t prefix = text_starts_with_keyword(word.text, "0x") ? 2 : 0;
    *rgb = (uint32_t)strtoul(word.text, NULL, 16);
    return word.length == prefix + RGB_DIGITS &&
           strspn(word.text + prefix, HEX_DIGITS) == RGB_DIGITS;
}

/* The first colour that a name is given is the one that counts. */
static void note_named(struct findings *findings, struct word name, int32_t line_number)
{
    for (enum naming naming = 0; naming < NAMING_NONE; naming++) {
        for (int32_t i = 0; i < COLOURS; i++) {
            struct found_colour *entry = &findings->entries[naming][i];
            if (entry->is_set || !text_is_keyword(name.text, name.length, name_of(naming, i).text))
                continue;
            entry->is_set = read_rgb(word_after(name), &entry->rgb);
            entry->bad_line = line_number;
            findings->counts[naming] += entry->is_set;
        }
    }
}

static bool is_comment(const char *line)
{
    return strchr("#;!/", line[0]) && !text_starts_with_keyword(line, "#define");
}

static void read_line(struct findings *findings, const char *typed, int32_t line_number)
{
    char line[LINE_SIZE];
    text_fold(typed, line, sizeof line);
    char *comment = strstr(line, " # ");
    if (comment)
        *comment = '\0';
    struct word word = word_after((struct word){line, 0});
    uint32_t rgb = 0;
    if (word.text - line <= 1 && read_rgb(word, &rgb) && word_after(word).length == 0) {
        const int32_t index = findings->counts[NAMING_NONE]++;
        if (index < COLOURS)
            findings->entries[NAMING_NONE][index] =
                (struct found_colour){.is_set = true, .rgb = rgb};
    }
    for (; word.length > 0 && !is_comment(line); word = word_after(word))
        note_named(findings, word, line_number);
}

static enum naming commonest_naming(const struct findings *findings)
{
    enum naming commonest = NAMING_NONE;
    for (enum naming naming = 0; naming < NAMING_NONE; naming++) {
        if (findings->counts[naming] > findings->counts[commonest])
            commonest = naming;
    }
    return commonest;
}

static bool check_whole(const struct findings *findings, enum naming naming, const char *path,
                        struct error *error)
{
    if (naming == NAMING_NONE && findings->counts[naming] != COLOURS)
        return error_set(error,
                         "%s has %d colours; a theme has 16, named base00 to base0F or color0 to "
                         "color15, or one to a line",
                         path, findings->counts[naming]);
    for (int32_t i = 0; i < COLOURS; i++) {
        const struct found_colour *entry = &findings->entries[naming][i];
        if (!entry->is_set && entry->bad_line)
            return error_set(error, "%s, line %d: %s needs six hex digits, such as #7cafc2", path,
                             entry->bad_line, name_of(naming, i).text);
        if (!entry->is_set)
            return error_set(error, "%s has no %s; a theme needs all 16 colours", path,
                             name_of(naming, i).text);
    }
    return true;
}

static struct scheme scheme_of(const struct found_colour *entries,
                               const struct scheme_layout *layout)
{
    struct scheme scheme = {.background = entries[layout->background].rgb,
                            .foreground = entries[layout->foreground].rgb};
    for (int32_t i = 0; i < COLOURS; i++) {
        if (layout->accents >> i & 1)
            scheme.accents[scheme.accent_count++] = entries[i].rgb;
    }
    return scheme;
}

bool theme_file_read(const char *path, struct theme *theme, struct error *error)
{
    struct findings findings = {0};
    struct text_file file;
    const bool opened = text_file_open(&file, path, error);
    for (const char *line; opened && (line = text_file_next_line(&file));)
        read_line(&findings, line, file.line_number);
    text_file_close(&file);
    const enum naming naming = commonest_naming(&findings);
    if (!opened || !check_whole(&findings, naming, path, error))
        return false;
    const struct scheme scheme = scheme_of(findings.entries[naming], &layouts[naming]);
    *theme = theme_of_scheme(&scheme);
    return true;
}
