/* The two upright parts of the fishing panel, drawn to an eighth of a cell. */
#pragma once

#include "thorp/ui/fishing_panel.h"

/* The water, the zone and the fish. The first and last columns of `area` are the banks. */
void fishing_water_draw(const struct fishing_panel *panel, const struct sheet *sheet,
                        struct rect area);

/* The progress towards a catch, in that role's ink. */
void fishing_gauge_draw(const struct fight *fight, const struct sheet *sheet, struct rect area,
                        enum role role);
