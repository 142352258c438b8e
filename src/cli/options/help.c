#include "thorp/cli/option_table.h"

#include "thorp/lore/words.h"

enum { SUMMARY_COLUMN = 26, WORDS_COLUMNS = 78 };

static const char introduction[] =
    "Usage: thorp [OPTION]...\n"
    "A tiny civilization that lives in your terminal, and goes on while you are away.\n"
    "In play, ? lists the keys and q quits. In a pipe, thorp prints the scene.\n";

static const char times_and_examples[] =
    "TIME: real time, such as 90s, 15m, 8h, 3d or 2w.\n"
    "\n"
    "Examples\n"
    "  thorp                              your world, as it is by now\n"
    "  thorp --seed 7 --skip 8h           a throwaway world, eight hours old\n"
    "  thorp --dump=chronicle             what has happened\n"
    "  thorp --dump --format svg >my.svg  a picture to keep\n"
    "\n"
    "Settings go in ~/.config/thorp/config. For them and more options: man thorp\n";

static void print_option(FILE *out, const struct option_rule *rule)
{
    char form[64];
    if (rule->value_is_optional)
        snprintf(form, sizeof form, "--%s[=%s]", rule->name, rule->value);
    else
        snprintf(form, sizeof form, "--%s %s", rule->name, rule->value ? rule->value : "");
    const char letter[] = {'-', rule->letter, ',', '\0'};
    const int used = fprintf(out, "  %3s %s", rule->letter ? letter : "", form);
    if (used >= SUMMARY_COLUMN)
        fputc('\n', out);
    fprintf(out, "%*s%s\n", used < SUMMARY_COLUMN ? SUMMARY_COLUMN - used : SUMMARY_COLUMN, "",
            rule->summary);
}

/* "MAP: glade, valley, realm.", in as many lines as it takes. */
static void print_words(FILE *out, const struct option_rule *rule)
{
    const struct words words = words_format("%s: %s.", rule->value, option_words(rule, ", ").text);
    const char *rest = words.text;
    const char *indent = "";
    for (struct words line; words_wrap(&rest, WORDS_COLUMNS, &line); indent = "  ")
        fprintf(out, "%s%s\n", indent, line.text);
}

void help_print(FILE *out)
{
    fputs(introduction, out);
    const char *heading = NULL; /* that is still to be printed */
    for (int32_t id = 0; id < OPTION_COUNT; id++) {
        const struct option_rule *rule = &option_rules[id];
        heading = rule->heading ? rule->heading : heading;
        if (!rule->is_basic)
            continue;
        if (heading)
            fprintf(out, "\n%s\n", heading);
        heading = NULL;
        print_option(out, rule);
    }
    fputc('\n', out);
    for (int32_t id = 0; id < OPTION_COUNT; id++) {
        const struct option_rule *rule = &option_rules[id];
        if (rule->is_basic && (rule->choose || id == OPTION_THEME))
            print_words(out, rule);
    }
    fputs(times_and_examples, out);
}
