/* The almanac's chapters on ruling houses. */
#include "chapters.h"

#include "language/group.h"
#include "thorp/lore/politics.h"

void almanac_list_tempers(struct table *table)
{
    *table = (struct table){
        .name = "tempers", .title = "The tempers of reeves", .headings = {"temper", "ways"}};
    for (enum temper temper = 0; temper < TEMPER_COUNT; temper++)
        table_add_row(table, "%s\t%s", temper_terms[temper].name, temper_terms[temper].summary);
}

void almanac_list_ambitions(struct table *table)
{
    *table = (struct table){.name = "ambitions",
                            .title = "The ambitions of reeves",
                            .headings = {"ambition", "aim", "favours"}};
    for (enum ambition ambition = 0; ambition < AMBITION_COUNT; ambition++) {
        struct word_group kinds = {0};
        for (int32_t i = 0; i < KEEN_KINDS; i++)
            group_add(&kinds, building_terms[ambition_kinds[ambition][i]].name);
        table_add_row(table, "%s\tto %s\t%s", ambition_terms[ambition].name,
                      ambition_terms[ambition].summary, group_tell(&kinds, GROUP_KEPT).text);
    }
}
