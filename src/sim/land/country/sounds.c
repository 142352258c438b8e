/* The sounds between isles, which wind along halfway between the towns. */
#include "land/country/making.h"

/* Lowlands of one group share an island. */
static int32_t group_of(const struct country *country, int32_t lowland)
{
    enum { SHARING_PERCENT = 30 };
    struct dice dice = dice_for(country->seed, DICE_COUNTRY_SOUNDS, lowland, 0);
    return lowland > 1 && dice_percent(&dice, SHARING_PERCENT) ? dice_below(&dice, lowland)
                                                               : lowland;
}

/* The columns from a cell to the line halfway between its own island and the next. */
static int32_t columns_to_sound(const struct country *country, const int32_t *groups,
                                struct point cell)
{
    enum { LONE_COLUMNS = 112 }; /* from a town with no neighbour */
    int32_t distances[LOWLAND_MAX] = {0};
    int32_t nearest = 0;
    for (int32_t i = 0; i < country->lowland_count; i++) {
        const int32_t across = cell.x - country->lowlands[i].x;
        const int32_t down = 3 * (cell.y - country->lowlands[i].y); /* as towns are wide */
        distances[i] = square_root(across * across + down * down);
        nearest = distances[i] < distances[nearest] ? i : nearest;
    }
    int32_t next = country->lowland_count == 1 ? 2 * LONE_COLUMNS - distances[0] : INT16_MAX;
    for (int32_t i = 0; i < country->lowland_count; i++) {
        if (groups[i] != groups[nearest])
            next = min32(next, distances[i]);
    }
    return abs32(next - distances[nearest]) / 2;
}

void sounds_cut(struct draft *draft)
{
    enum { HALF_WIDTH = 10, WANDER = 26, BANK_COLUMNS = 40, SLOPE = 50 };
    const struct country *country = draft->country;
    if (draft->traits[TRAIT_STRAITS] == 0 || draft->is_continent)
        return;
    int32_t groups[LOWLAND_MAX] = {0};
    for (int32_t i = 0; i < country->lowland_count; i++)
        groups[i] = group_of(country, i);
    for (int32_t block = 0; block < draft->count; block++) {
        const struct point at = block_point(draft, block);
        const struct point cell = point_offset(
            cell_of_block(at),
            block_noise(draft, NOISE_BEND_DOWN, at, 18, 2) * WANDER / GRADIENT_ONE,
            block_noise(draft, NOISE_BEND_ACROSS, at, 18, 2) * WANDER / 3 / GRADIENT_ONE);
        const int32_t inland =
            min32(columns_to_sound(country, groups, cell), LAYER_FAR) - HALF_WIDTH +
            block_noise(draft, NOISE_COAST, at, 10, 2) * HALF_WIDTH / 2 / GRADIENT_ONE;
        const int32_t steepening = inland > 0 ? inland * inland : 0;
        draft->heights[block] = min32(draft->heights[block], inland * SLOPE + steepening) -
                                max32(0, BANK_COLUMNS - inland) * 8;
    }
}
