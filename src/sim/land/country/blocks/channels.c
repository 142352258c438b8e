/* The channels of sea between isles, which wind along halfway between the towns. */
#include "land/country/generate.h"

/* Lengths are in columns. */
static const struct {
    int32_t sharing_percent; /* of the lowlands, that share an island with an earlier one */
    int32_t row_columns;     /* that a row counts for: more than two, as towns are wide */
    int32_t lone_radius;     /* of the island of a town with no neighbour */
    int32_t half_width, wander;
    struct noise_rule wander_across, wander_down, fraying;
    int32_t slope;            /* height for each column from the shore */
    int32_t bank, bank_slope; /* the land this near sinks too, by so much for each column */
} channels = {
    .sharing_percent = 30,
    .row_columns = 3,
    .lone_radius = 112,
    .half_width = 10,
    .wander = 26,
    .wander_across = {.layer = NOISE_BEND_DOWN, .wavelength = 18, .octaves = 2},
    .wander_down = {.layer = NOISE_BEND_ACROSS, .wavelength = 18, .octaves = 2},
    .fraying = {.layer = NOISE_COAST, .wavelength = 10, .octaves = 2},
    .slope = 50,
    .bank = 40,
    .bank_slope = 8,
};

/* Lowlands of one group share an island. */
static int32_t group_of(const struct country *country, int32_t lowland)
{
    struct dice dice = dice_for(country->seed, DICE_COUNTRY_CHANNELS, lowland, 0);
    return lowland > 1 && dice_percent(&dice, channels.sharing_percent) ? dice_below(&dice, lowland)
                                                                        : lowland;
}

/* The columns from a cell to the line halfway between its own island and the next. */
static int32_t columns_to_channel(const struct country *country, const int32_t *groups,
                                  struct point cell)
{
    int32_t distances[LOWLAND_MAX] = {0};
    int32_t nearest = 0;
    for (int32_t i = 0; i < country->lowland_count; i++) {
        const int32_t across = cell.x - country->lowlands[i].x;
        const int32_t down = channels.row_columns * (cell.y - country->lowlands[i].y);
        distances[i] = square_root(across * across + down * down);
        nearest = distances[i] < distances[nearest] ? i : nearest;
    }
    int32_t next =
        country->lowland_count == 1 ? 2 * channels.lone_radius - distances[0] : INT16_MAX;
    for (int32_t i = 0; i < country->lowland_count; i++) {
        if (groups[i] != groups[nearest])
            next = min32(next, distances[i]);
    }
    return abs32(next - distances[nearest]) / 2;
}

void channels_cut(struct draft *draft)
{
    const struct country *country = draft->country;
    if (draft->traits[TRAIT_STRAITS] == 0 || draft->is_continent)
        return;
    int32_t groups[LOWLAND_MAX] = {0};
    for (int32_t i = 0; i < country->lowland_count; i++)
        groups[i] = group_of(country, i);
    for (int32_t block = 0; block < draft->count; block++) {
        const struct point at = block_point(draft, block);
        const struct point cell =
            point_offset(cell_of_block(at),
                         block_noise(draft, channels.wander_across, at) * channels.wander / ONE,
                         block_noise(draft, channels.wander_down, at) * channels.wander /
                             channels.row_columns / ONE);
        const int32_t inland =
            min32(columns_to_channel(country, groups, cell), LAYER_FAR) - channels.half_width +
            block_noise(draft, channels.fraying, at) * channels.half_width / 2 / ONE;
        const int32_t steepening = inland > 0 ? inland * inland : 0;
        draft->heights[block] = min32(draft->heights[block], inland * channels.slope + steepening) -
                                max32(0, channels.bank - inland) * channels.bank_slope;
    }
}
