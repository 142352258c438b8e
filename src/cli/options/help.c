#include "thorp/cli/option_table.h"

enum { FORM_COLUMNS = 19, COMMANDS_A_LINE = 4, COMMAND_COLUMNS = 18 };

static const char introduction[] =
    "Usage: thorp [OPTION]...\n"
    "A tiny civilization that lives in your terminal, and goes on while you are away.\n"
    "In play, ? lists the keys and q quits. In a pipe, thorp prints the scene.\n";

static const char times_and_examples[] =
    "TIME, which is real time: 90s, 15m, 1h30m, 3d, 2w, 1y, or ticks as 500t.\n"
    "\n"
    "Examples\n"
    "  thorp                              your world, as it is by now\n"
    "  thorp --seed 7 --skip 8h           a throwaway world, eight hours old\n"
    "  thorp -s --light clock             a screensaver that is dark at night\n"
    "  thorp --dump=status --json         for scripts\n"
    "  thorp --do 'rain 88 30' --dump     send a shower, and look\n"
    "\n"
    "The manual has the rest: man thorp\n";

static void print_option(FILE *out, const struct option_rule *rule)
{
    char form[64];
    if (rule->value_is_optional)
        snprintf(form, sizeof form, "--%s[=%s]", rule->name, rule->value);
    else
        snprintf(form, sizeof form, "--%s %s", rule->name, rule->value ? rule->value : "");
    const char letter[] = {'-', rule->letter, ',', '\0'};
    fprintf(out, "  %3s %-*s %s\n", rule->letter ? letter : "", FORM_COLUMNS, form, rule->summary);
}

static void print_commands(FILE *out)
{
    fputs("COMMAND, where X and Y are world cells from 0:", out);
    int used = COMMAND_COLUMNS;
    for (int32_t kind = 0; kind < COMMAND_COUNT; kind++) {
        if (kind % COMMANDS_A_LINE == 0)
            fputs("\n  ", out);
        else
            fprintf(out, "%*s", COMMAND_COLUMNS - used, "");
        const struct command_syntax syntax = command_syntax((enum command_kind)kind);
        used = fprintf(out, "%s %s", syntax.name, syntax.arguments);
    }
    fputs("\nERA, to stop at:", out);
    for (enum era era = 0; era < ERA_COUNT; era++)
        fprintf(out, " %s,", era_names[era]);
    fputs(" none.\n", out);
}

void help_print(FILE *out)
{
    fputs(introduction, out);
    for (int32_t id = 0; id < OPTION_COUNT; id++) {
        const struct option_rule *rule = &option_rules[id];
        if (rule->heading)
            fprintf(out, "\n%s\n", rule->heading);
        print_option(out, rule);
    }
    fputc('\n', out);
    for (int32_t id = 0; id < OPTION_COUNT; id++) {
        const struct option_rule *rule = &option_rules[id];
        if (rule->choose)
            fprintf(out, "%s: %s.\n", rule->value, option_words(rule, ", ").text);
    }
    print_commands(out);
    fputs(times_and_examples, out);
}
