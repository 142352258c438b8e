/* Fords: lines of shallows that cross a river from bank to bank. */
#include "land/country/generate.h"

/* The cells of river in a line beyond `from`, or -1 unless they end at ground to walk on. */
static int32_t measure_to_bank(const struct country *country, struct point from, struct point step)
{
    for (int32_t cells = 0;; cells++) {
        from = point_offset(from, step.x, step.y);
        const enum cover cover = country_cover(country, from);
        if (cover != COVER_RIVER)
            return cover_rules[cover].can_walk && cover != COVER_FORD ? cells : -1;
    }
}

bool ford_lay(const struct country *country, struct point at)
{
    enum { WIDEST_COLUMNS = 16, BREADTH_COLUMNS = 3 };
    if (country_cover(country, at) != COVER_RIVER)
        return false;
    const enum current current = country_current(country, at);
    const bool is_upright = current == CURRENT_EAST || current == CURRENT_WEST;
    const struct point step = {!is_upright, is_upright};
    const int32_t back = measure_to_bank(country, at, (struct point){-step.x, -step.y});
    const int32_t on = measure_to_bank(country, at, step);
    if (back < 0 || on < 0 || (back + 1 + on) * (1 + is_upright) > WIDEST_COLUMNS)
        return false;
    const struct rect ford =
        is_upright ? (struct rect){at.x - 1, at.y - back, BREADTH_COLUMNS, back + 1 + on}
                   : (struct rect){at.x - back, at.y, back + 1 + on, 1};
    for (at.y = ford.y; at.y < ford.y + ford.height; at.y++) {
        for (at.x = ford.x; at.x < ford.x + ford.width; at.x++) {
            if (country_cover(country, at) == COVER_RIVER) {
                country->covers[country_index(country, at)] = flowing_cover(COVER_FORD, current);
                country->elevations[country_index(country, at)] = WATER_LEVEL - 1;
            }
        }
    }
    return true;
}
