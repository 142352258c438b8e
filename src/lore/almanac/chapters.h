/* Chapters of the almanac that have a file of their own. Each fills in a table. */
#pragma once

#include "thorp/lore/page.h"

void almanac_list_eras(struct table *table);
void almanac_list_crafts(struct table *table);
void almanac_list_goods(struct table *table);
void almanac_list_vehicles(struct table *table);
void almanac_list_works(struct table *table);
void almanac_list_tempers(struct table *table);
void almanac_list_ambitions(struct table *table);
