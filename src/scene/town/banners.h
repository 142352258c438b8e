/* Weathercocks, the banner at the head of a party, and what else shows of a raid. */
#pragma once

#include "people/figure.h"
#include "stage.h"

/* For the backdrop: the weathercock on its mast, and any that the town has captured. */
void banners_paint_mast(const struct stage *stage, const struct district *district);

/* Whether the watch has a fire lit, and where. */
bool banners_find_brazier(const struct district *district, struct point *foot);

/* The watch's fire; and over everybody, the dust of a scuffle. */
void banners_paint_brazier(const struct stage *stage, const struct district *district);
void banners_paint_scuffle(const struct stage *stage, const struct district *district);

/* The banner or the loot that a traveller has, if they are of their town's party. */
void banners_paint_carried(const struct stage *stage, const struct district *district,
                           const struct villager *villager, const struct figure *figure);
