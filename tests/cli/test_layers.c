/* Holds each layer to what it may use, by searching its sources and its library's symbols.
 * Each search prints what breaks a rule, and is also tried on something that does. */
#include "shell.h"

#include "thorp/base/arithmetic.h"

#include <stdio.h>
#include <string.h>

#define SIM_AND_BELOW  "base|sim"
#define LORE_AND_BELOW SIM_AND_BELOW "|wildlife|fishing|lore"

static const struct layer {
    const char *name;
    const char *layers;    /* that it may include, itself among them */
    const char *libraries; /* whose headers it may include, beside those of C and POSIX */
} layers[] = {
    {"base", "base", "utf8proc"},
    {"sim", SIM_AND_BELOW, ""},
    {"wildlife", SIM_AND_BELOW "|wildlife", ""},
    {"fishing", "base|fishing", ""},
    {"wire", "base|fishing|wire", ""},
    {"lore", LORE_AND_BELOW, ""},
    {"scene", SIM_AND_BELOW "|wildlife|scene", ""},
    {"sound", SIM_AND_BELOW "|wildlife|scene|sound", ""},
    {"store", LORE_AND_BELOW "|store", "sqlite3"},
    {"report", LORE_AND_BELOW "|wire|scene|report", "jansson"},
    {"ui", LORE_AND_BELOW "|wire|scene|ui", ""},
    {"reader", LORE_AND_BELOW "|wire|scene|ui|reader", ""},
    {"term", "base|term", "n?curses|term|termkey"},
    {"cli", "[a-z]+", "jansson"},
    {"host", "base|fishing|wire", "sqlite3|utf8proc"},
};

/* What the lines below are built from. */
static const char functions[] =
    "cd '" SOURCE_FOLDER "'; set +o pipefail;"
    "includes() { grep -rE '^ *# *include' -s src/$1 include/thorp/$1; };"
    "foreign_includes() {"
    "  includes $1 | grep -E '\"thorp/' | grep -vE \"\\\"thorp/($2)/\";"
    "  includes $1 | grep -F ../;"
    "  includes $1 | grep -E '<(sqlite3|jansson|n?curses|term|termkey|utf8proc|thorp/.*)\\.h>' |"
    "    grep -vE \"<($3)\\.h>\"; };"
    "symbols() { nm --format=sysv '" BUILD_FOLDER "'/src/$1/lib$1.a | tr -d ' '; };"
    "calls() { symbols $1 | awk -F'|' '$3 == \"U\" { print $1 }' | sort -u; };"
    "writable() { symbols $1 | awk -F'|' '$4 ~ /OBJECT|TLS/ && $1 !~ /^(__|[.])/ &&"
    "  $7 ~ /^([.]t?(data|bss)|[*]COM)/ && $7 !~ /rel[.]ro/ { print $1 }'; };"
    "fractions() { for file; do cc -x c -w -E -P -I include -D_XOPEN_SOURCE=700 - "
    "  < <(sed '/^#include/d' $file) | sed -E 's/\"([^\"\\\\]|\\\\.)*\"//g' |"
    "  grep -E '\\<(float|double)\\>|[0-9]\\.[0-9]' | sed \"s|^|$file: |\"; done; };";

#define CLOCKS_THREADS_AND_EXITS                                                                   \
    "'^(time|clock|clock_gettime|gettimeofday|timespec_get|pthread_create|thrd_create|fork|"       \
    "_?exit|_Exit|s?rand(om)?)$'"

/* Of C's library: memory, text, sorting, assertions, and what compilers and sanitizers add. */
#define PURE_CALLS                                                                                 \
    "'^(_GLOBAL|__(assert|ctype|errno|stack_chk|[a-z]*san|sanitizer|start|stop|popcount)|"         \
    "(__)?(mem|str|bcmp|v?snprintf)|free$|qsort$|bsearch$|to(lower|upper)$|isw?[a-z]+$)'"

static const char *search(const char *format, ...) __attribute__((format(printf, 1, 2)));

static const char *search(const char *format, ...)
{
    char line[sizeof functions + 1024];
    const size_t used = (size_t)snprintf(line, sizeof line, "%s", functions);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line + used, sizeof line - used, format, arguments);
    va_end(arguments);
    const struct outcome outcome = shell(line);
    assert_string_equal(outcome.errors, "");
    return outcome.out;
}

static void test_layers_include_only_what_lies_below(void **state)
{
    (void)state;
    for (const struct layer *layer = layers; layer < layers + COUNT_OF(layers); layer++)
        assert_string_equal(
            search("foreign_includes %s '%s' '%s'", layer->name, layer->layers, layer->libraries),
            "");
    assert_text_has(search("foreign_includes store base sqlite3"), "thorp/sim/");
    assert_text_has(search("foreign_includes store 'base|sim|store' ''"), "sqlite3.h");
}

static void test_every_folder_is_a_known_layer(void **state)
{
    (void)state;
    char count[16];
    snprintf(count, sizeof count, "%d\n", COUNT_OF(layers));
    assert_string_equal(search("ls -d src/*/ | grep -c ."), count);
}

/* thorp-host has clocks and processes of its own, and is not built everywhere. */
static bool is_the_other_program(const struct layer *layer)
{
    return strcmp(layer->name, "host") == 0;
}

static void test_only_cli_reads_clocks_starts_threads_and_exits(void **state)
{
    (void)state;
    for (const struct layer *layer = layers; layer < layers + COUNT_OF(layers); layer++) {
        if (is_the_other_program(layer))
            continue;
        const char *found = search("calls %s | grep -E " CLOCKS_THREADS_AND_EXITS, layer->name);
        if (strcmp(layer->name, "cli") == 0)
            assert_text_has(found, "clock_gettime");
        else if (strcmp(layer->name, "term") == 0) /* it may need one to empty a pipe */
            assert_string_equal(found, "pthread_create\n");
        else
            assert_string_equal(found, "");
    }
}

static void test_only_signal_handlers_have_writable_globals(void **state)
{
    (void)state;
    for (const struct layer *layer = layers; layer < layers + COUNT_OF(layers); layer++) {
        if (strcmp(layer->name, "cli") == 0)
            assert_string_equal(search("writable cli"), "pending\n");
        else if (strcmp(layer->name, "term") != 0 && !is_the_other_program(layer))
            assert_string_equal(search("writable %s", layer->name), "");
    }
}

static const char *impure_calls(const char *layer)
{
    return search("calls %s | grep -vE " PURE_CALLS " | grep -vxFf <((symbols base; symbols sim) |"
                  "awk -F'|' '$3 ~ /[TDR]/ { print $1 }')",
                  layer);
}

static void test_the_sim_does_no_input_or_output(void **state)
{
    (void)state;
    assert_string_equal(impure_calls("sim"), "");
    assert_text_has(impure_calls("store"), "sqlite3_");
}

/* Their answers vary with the locale and the C library, and macOS has no uchar.h. Only term may use
 * wchar.h, as ncursesw takes wide characters. */
static void test_text_does_not_go_through_the_locale(void **state)
{
    (void)state;
    assert_string_equal(search("grep -rE '<(w?ctype|strings|uchar)[.]h>' src include;"
                               "grep -rF '<wchar.h>' src include --exclude-dir=term"),
                        "");
    assert_text_has(search("grep -rF '<wchar.h>' src include"), "term");
}

static void test_the_rules_use_whole_numbers_only(void **state)
{
    (void)state;
    assert_string_equal(
        search("fractions $(find {src,include/thorp}/{base,sim,fishing} -name '*.[ch]')"), "");
    assert_text_has(search("echo 'int half = 0.5;' > ~/half.c; fractions ~/half.c"), "half");
}

static const char *types_defined_twice(const char *folders)
{
    return search(
        "grep -rhoE '\\<(struct|enum|union) \\w+ [{]' %s | cut -d' ' -f2 | sort | uniq -d",
        folders);
}

static void test_no_two_types_share_a_name(void **state)
{
    (void)state;
    assert_string_equal(types_defined_twice("src include"), "");
    assert_text_has(types_defined_twice("include include"), "world\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        shell_test(test_layers_include_only_what_lies_below),
        shell_test(test_every_folder_is_a_known_layer),
        shell_test(test_only_cli_reads_clocks_starts_threads_and_exits),
        shell_test(test_only_signal_handlers_have_writable_globals),
        shell_test(test_the_sim_does_no_input_or_output),
        shell_test(test_text_does_not_go_through_the_locale),
        shell_test(test_the_rules_use_whole_numbers_only),
        shell_test(test_no_two_types_share_a_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
