/* The picture and the colours of one building: its land's manner, its era and its round. */
#pragma once

#include "art/buildings/building_art.h"

struct facade {
    const struct sprite *sprite;
    enum facing facing;
    enum role materials[MATERIAL_COUNT]; /* all but the town's own: its banner and its stock */
    enum role window;
    bool has_many_windows; /* at night they are small, and some are dark, or they would merge */
    const struct roofing *roofing;
    uint32_t ridge;  /* or 0 for the roofing's own texture */
    uint32_t finial; /* or 0 */
    enum role finial_role;
};

struct facade facade_of(const struct land *land, const struct town *town,
                        const struct building *building);
