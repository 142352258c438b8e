/* Weathercocks, and the banner or the loot that a party carries. */
#pragma once

#include "people/figure.h"
#include "stage.h"

/* For the backdrop: the weathercock on its mast, and any that the town has captured. */
void banners_paint_mast(const struct stage *stage, const struct district *district);

/* The banner or the loot that a traveller has, if they are of their town's party. */
void banners_paint_carried(const struct stage *stage, const struct district *district,
                           const struct villager *villager, const struct figure *figure);
