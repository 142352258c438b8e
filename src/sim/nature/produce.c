#include "thorp/sim/produce.h"

enum {
    ROTATION = 5,
    NATIVE_TURNS = 3, /* that no import takes */
};

/* By the season of sowing. Neighbouring fields take neighbouring entries. */
/* clang-format off */
static const enum produce rotations[CLIMATE_COUNT][SEASON_COUNT][ROTATION] = {
    [CLIMATE_TEMPERATE] = {
        [SEASON_SPRING] = {PRODUCE_WHEAT, PRODUCE_CABBAGES, PRODUCE_WHEAT, PRODUCE_CABBAGES, PRODUCE_WHEAT},
        [SEASON_SUMMER] = {PRODUCE_WHEAT, PRODUCE_WHEAT, PRODUCE_WHEAT, PRODUCE_CABBAGES, PRODUCE_WHEAT},
        [SEASON_AUTUMN] = {PRODUCE_WHEAT, PRODUCE_PUMPKINS, PRODUCE_WHEAT, PRODUCE_PUMPKINS, PRODUCE_WHEAT},
        [SEASON_WINTER] = {PRODUCE_CABBAGES, PRODUCE_CABBAGES, PRODUCE_CABBAGES, PRODUCE_CABBAGES, PRODUCE_CABBAGES},
    },
    [CLIMATE_NORTHERN] = {
        [SEASON_SPRING] = {PRODUCE_BARLEY, PRODUCE_FLAX, PRODUCE_BARLEY, PRODUCE_TURNIPS, PRODUCE_FLAX},
        [SEASON_SUMMER] = {PRODUCE_BARLEY, PRODUCE_FLAX, PRODUCE_BARLEY, PRODUCE_TURNIPS, PRODUCE_BARLEY},
        [SEASON_AUTUMN] = {PRODUCE_BARLEY, PRODUCE_TURNIPS, PRODUCE_BARLEY, PRODUCE_TURNIPS, PRODUCE_TURNIPS},
        [SEASON_WINTER] = {PRODUCE_TURNIPS, PRODUCE_TURNIPS, PRODUCE_TURNIPS, PRODUCE_TURNIPS, PRODUCE_TURNIPS},
    },
    [CLIMATE_SOUTHERN] = {
        [SEASON_SPRING] = {PRODUCE_GRAPES, PRODUCE_LAVENDER, PRODUCE_WHEAT, PRODUCE_GRAPES, PRODUCE_SUNFLOWERS},
        [SEASON_SUMMER] = {PRODUCE_GRAPES, PRODUCE_LAVENDER, PRODUCE_SUNFLOWERS, PRODUCE_GRAPES, PRODUCE_MELONS},
        [SEASON_AUTUMN] = {PRODUCE_GRAPES, PRODUCE_MELONS, PRODUCE_SUNFLOWERS, PRODUCE_GRAPES, PRODUCE_WHEAT},
        [SEASON_WINTER] = {PRODUCE_GRAPES, PRODUCE_WHEAT, PRODUCE_WHEAT, PRODUCE_GRAPES, PRODUCE_WHEAT},
    },
};
/* clang-format on */

static const struct {
    enum find find;
    enum produce produce;
} imports[] = {
    {FIND_MAIZE, PRODUCE_MAIZE},     {FIND_SUNFLOWER, PRODUCE_SUNFLOWERS},
    {FIND_POTATO, PRODUCE_POTATOES}, {FIND_TOMATO, PRODUCE_TOMATOES},
    {FIND_TULIP, PRODUCE_TULIPS},    {FIND_TEA, PRODUCE_TEA},
};

/* Each import has its own turn among the sowings, and takes it once it has been found. */
enum produce field_produce(const struct world *world, const struct district *district,
                           int32_t field)
{
    const tick_t sown = district->fields[field].sown;
    const int64_t turn =
        (sown / SEASON_TICKS + field + district->index) % (COUNT_OF(imports) + NATIVE_TURNS);
    if (turn < COUNT_OF(imports) && set_has(world->transport.finds, (int32_t)imports[turn].find))
        return imports[turn].produce;
    return rotations[world->land->country.climate][calendar_season(sown)]
                    [(field + district->index) % ROTATION];
}

bool climate_grows_produce(enum climate climate, enum produce produce)
{
    for (int32_t i = 0; i < SEASON_COUNT * ROTATION; i++) {
        if (rotations[climate][i / ROTATION][i % ROTATION] == produce)
            return true;
    }
    return false;
}
