/* Runs the steps in order. */
#include "land/country/generate.h"

void country_generate(struct country *country, const struct country_order *order)
{
    country_allocate(country, order);
    struct draft *draft = draft_create(country, order->towns);

    traits_roll(draft);
    relief_raise(draft);
    drainage_find(draft);
    drainage_drown_fjords(draft);
    hollows_scatter(draft);
    lowlands_choose(draft);
    lowlands_lift(draft);
    channels_cut(draft);
    lowlands_lift(draft); /* again, as a channel may have clipped one */
    drainage_find(draft); /* again, as the heights have changed */
    lowlands_water(draft);
    lowlands_reserve(draft);

    cliffs_find_crags(draft);
    surface_lay(draft);
    shores_shape(draft);
    marshes_soak(draft);
    cliffs_cut(draft);
    rivers_run(draft);
    peaks_raise(draft);
    cliffs_drop_scraps(country);

    features_find(country);
    rivers_find_outlets(draft);
    draft_free(draft);
}

void country_derive(struct country *country)
{
    for (ptrdiff_t cell = 0; cell < (ptrdiff_t)country->width * country->height; cell++) {
        const enum cover dry = country->elevations[cell] < BEACH_TOP ? COVER_BEACH : COVER_GRASS;
        country->covers[cell] =
            (uint8_t)(country->elevations[cell] < WATER_LEVEL ? COVER_LAKE : dry);
    }
    surface_find_sea(country);
    features_find(country);
}
