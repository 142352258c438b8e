/* Prints the almanac as the Markdown of a manual page. The build runs it. */
#include "thorp/lore/almanac.h"

#include <stdio.h>
#include <stdlib.h>

static void print_row(const struct table *table, const char *const *cells)
{
    for (int32_t column = 0; column < table_column_count(table); column++) {
        fputs("| ", stdout);
        for (const char *at = cells ? cells[column] : "---"; *at; at++)
            printf("%s%c", *at == '_' ? "\\" : "", *at);
        putchar(' ');
    }
    puts("|");
}

static void print_chapter(const struct table *table)
{
    printf("\n## %s\n\n", table->title);
    if (*table->preface.text)
        printf("%s\n\n", table->preface.text);
    print_row(table, table->headings);
    print_row(table, NULL);
    for (int32_t row = 0; row < table->row_count; row++)
        print_row(table, (const char *const *)table->rows[row].cells);
}

int main(void)
{
    puts("# NAME\n\nthorp-almanac - the people, buildings, seasons and creatures of thorp\n\n"
         "# DESCRIPTION\n\nThis page is printed from the tables that the program itself runs on. "
         "`thorp --dump=almanac` and the `a` key show the same. Times are real time.");
    struct table table;
    for (int32_t number = 0; almanac_chapter(number, &table); number++) {
        print_chapter(&table);
        table_release(&table);
    }
    puts("\n# SEE ALSO\n\nthorp(6), thorp-derby(5)");
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
