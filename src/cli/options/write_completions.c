/* Run by the build: prints the completions for the shell that its one argument names. */
#include "thorp/cli/option_table.h"

#include <string.h>

#define WORLDS_FOLDER "${XDG_DATA_HOME:-$HOME/.local/share}/thorp"

static const char bash_start[] =
    "# bash completion for thorp\n"
    "\n"
    "_thorp_worlds() {\n"
    "    local file name\n"
    "    compopt -o filenames 2>/dev/null\n"
    "    if [[ $1 == */* ]]; then\n"
    "        mapfile -t COMPREPLY < <(compgen -f -- \"$1\")\n"
    "        return\n"
    "    fi\n"
    "    for file in \"" WORLDS_FOLDER "/${1//\\\\/}\"*.thorp; do\n"
    "        name=${file##*/}\n"
    "        [[ -e $file ]] && COMPREPLY+=(\"${name%.thorp}\")\n"
    "    done\n"
    "}\n"
    "\n"
    "_thorp() {\n"
    "    local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} words=\n"
    "    COMPREPLY=()\n"
    "    # bash cuts --dump=status into three words.\n"
    "    [[ $word == = ]] && word=\n"
    "    [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}\n"
    "    [[ $word == -* ]] && option=\n"
    "    case $option in\n";

static const char bash_end[] = "' ;;\n"
                               "    esac\n"
                               "    [[ $words ]] && mapfile -t COMPREPLY < <(compgen -W \"$words\" "
                               "-- \"$word\")\n"
                               "    return 0\n"
                               "}\n"
                               "\n"
                               "complete -F _thorp thorp\n";

static void write_bash(void)
{
    fputs(bash_start, stdout);
    for (int32_t id = 0; id < OPTION_COUNT; id++) {
        const struct option_rule *rule = &option_rules[id];
        if (!rule->value)
            continue;
        printf("    --%s", rule->name);
        if (rule->letter)
            printf(" | -%c", rule->letter);
        if (rule->offer == OFFER_WORLDS)
            puts(") _thorp_worlds \"$word\" ;;");
        else if (rule->offer == OFFER_FILES)
            printf(") words='%s'; compopt -o default 2>/dev/null ;;\n",
                   option_words(rule, " ").text);
        else
            printf(") words='%s' ;;\n", option_words(rule, " ").text);
    }
    fputs("    *) words='", stdout);
    for (int32_t id = 0; id < OPTION_COUNT; id++) {
        printf(" --%s", option_rules[id].name);
        if (option_can_be_unset(&option_rules[id]))
            printf(" --no-%s", option_rules[id].name);
    }
    fputs(bash_end, stdout);
}

static const char zsh_start[] = "#compdef thorp\n"
                                "\n"
                                "_thorp_worlds() {\n"
                                "    local -a worlds=(\"" WORLDS_FOLDER "\"/*.thorp(N:t:r))\n"
                                "    [[ $PREFIX == */* ]] && _files || compadd -a worlds\n"
                                "}\n"
                                "\n"
                                "_arguments -s";

static void write_zsh_value(const struct option_rule *rule)
{
    printf("%s%s:", rule->value_is_optional ? "::" : ":", rule->value);
    if (rule->offer == OFFER_WORDS)
        printf("(%s)", option_words(rule, " ").text);
    else if (rule->word)
        printf("{compadd %s || _files}", option_words(rule, " ").text);
    else
        fputs(rule->offer == OFFER_WORLDS ? "_thorp_worlds" : "_files", stdout);
}

static void write_zsh(void)
{
    fputs(zsh_start, stdout);
    for (int32_t id = 0; id < OPTION_COUNT; id++) {
        const struct option_rule *rule = &option_rules[id];
        const char *equals = rule->value ? "=" : "";
        fputs(id == OPTION_DO ? " \\\n    \\*" : " \\\n    ", stdout);
        if (rule->letter)
            printf("{-%c%s,--%s%s}", rule->letter, rule->value ? "+" : "", rule->name, equals);
        else
            printf("--%s%s", rule->name, equals);
        printf("'[%s]", rule->summary);
        if (rule->value)
            write_zsh_value(rule);
        putchar('\'');
        if (option_can_be_unset(rule))
            printf(" \\\n    --no-%s", rule->name);
    }
    putchar('\n');
}

static const char fish_start[] =
    "# fish completion for thorp\n"
    "\n"
    "function __thorp_worlds\n"
    "    set -l data $XDG_DATA_HOME\n"
    "    test -n \"$data\"; or set data $HOME/.local/share\n"
    "    for file in $data/thorp/*.thorp\n"
    "        string replace -r '.*/(.*)\\.thorp$' '$1' -- $file\n"
    "    end\n"
    "    string match -q '*/*' -- (commandline -ct); and __fish_complete_path (commandline -ct)\n"
    "end\n"
    "\n"
    "complete -c thorp -f\n";

static void write_fish(void)
{
    fputs(fish_start, stdout);
    for (int32_t id = 0; id < OPTION_COUNT; id++) {
        const struct option_rule *rule = &option_rules[id];
        printf("complete -c thorp -l %s -d '%s'", rule->name, rule->summary);
        if (rule->letter)
            printf(" -s %c", rule->letter);
        if (rule->offer == OFFER_WORLDS)
            fputs(" -x -a '(__thorp_worlds)'", stdout);
        else if (rule->offer == OFFER_FILES)
            printf(" -r -F -a '%s'", option_words(rule, " ").text);
        else if (rule->value)
            printf(" -x -a '%s'", option_words(rule, " ").text);
        putchar('\n');
        if (option_can_be_unset(rule))
            printf("complete -c thorp -l no-%s\n", rule->name);
    }
}

int main(int count, char **arguments)
{
    static const struct {
        const char *name;
        void (*write)(void);
    } shells[] = {{"bash", write_bash}, {"zsh", write_zsh}, {"fish", write_fish}};
    for (int32_t i = 0; i < COUNT_OF(shells); i++) {
        if (count == 2 && strcmp(arguments[1], shells[i].name) == 0) {
            shells[i].write();
            return fflush(stdout) == 0 ? EXIT_DONE : EXIT_FAILED;
        }
    }
    fputs("usage: write_completions bash|zsh|fish\n", stderr);
    return EXIT_USAGE;
}
