/* What troubles a town, and which wonder would help. */
#include "topics.h"

#include "language/template.h"
#include "thorp/lore/names.h"

static bool is_burning(const struct world *world, const struct district *district)
{
    (void)world;
    return plot_set_any(district->census.burning);
}

static bool is_hungry(const struct world *world, const struct district *district)
{
    (void)world;
    return district->town.hungry_since != TICK_NEVER;
}

static bool is_failing(const struct world *world, const struct district *district)
{
    (void)world;
    return district->town.despair >= DESPAIR_FAILING;
}

static bool is_short_of_food(const struct world *world, const struct district *district)
{
    enum { FEW_MEALS = 2 };
    return !is_hungry(world, district) &&
           stock_units(&district->town.goods[GOOD_FOOD], world->tick) <
               FEW_MEALS * district->census.villagers;
}

static bool is_at_feud(const struct world *world, const struct district *district)
{
    return district_foe(world, district->index) != NO_SLOT;
}

static bool is_discontented(const struct world *world, const struct district *district)
{
    (void)world;
    return district->politics.government.loyalty < LOYALTY_MAX / 3;
}

static bool is_out_of_wood(const struct world *world, const struct district *district)
{
    return stock_units(&district->town.goods[GOOD_WOOD], world->tick) == 0;
}

/* The worst come first. A row has a test, or else a fortune. */
static const struct worry {
    bool (*holds)(const struct world *world, const struct district *district);
    enum fortune fortune;
    enum command_kind remedy;
    const char *words, *remedy_words;
} worries[] = {
    {.holds = is_burning,
     .remedy = COMMAND_RAIN,
     .words = "{town} is on fire!",
     .remedy_words = "Rain would put it out."},
    {.holds = is_failing,
     .remedy = COMMAND_BLESS,
     .words = "{town} has lost heart, and people are leaving.",
     .remedy_words = "A blessing or two would turn it round."},
    {.holds = is_hungry,
     .remedy = COMMAND_RAINBOW,
     .words = "{town} has nothing left to eat.",
     .remedy_words = "There is always a crock under a rainbow."},
    {.fortune = FORTUNE_FEVER,
     .remedy = COMMAND_BLESS,
     .words = "There is fever in {town}.",
     .remedy_words = "A blessing would cure it."},
    {.fortune = FORTUNE_DROUGHT,
     .remedy = COMMAND_RAIN,
     .words = "{town} is parched.",
     .remedy_words = "One shower would end the drought."},
    {.fortune = FORTUNE_BLIGHT,
     .remedy = COMMAND_BLESS,
     .words = "The crops of {town} have the blight.",
     .remedy_words = "A blessing would clear it."},
    {.fortune = FORTUNE_LONG_WINTER,
     .remedy = COMMAND_SUN,
     .words = "Winter will not let go of {town}.",
     .remedy_words = "You could bring out the sun."},
    {.holds = is_at_feud,
     .remedy = COMMAND_PEACE,
     .words = "{town} is feuding with {foe}, and that means raids.",
     .remedy_words = "You could make peace, or let them sort it out."},
    {.holds = is_discontented,
     .remedy = COMMAND_RAINBOW,
     .words = "{town} is grumbling, and families are thinking of leaving.",
     .remedy_words = "A rainbow would cheer them."},
    {.holds = is_short_of_food,
     .remedy = COMMAND_RAINBOW,
     .words = "The larders of {town} are nearly bare.",
     .remedy_words = "A rainbow would fill them."},
    {.holds = is_out_of_wood,
     .remedy = COMMAND_CHOP,
     .words = "{town} has burnt its last log.",
     .remedy_words = "You could chop them a tree."},
};

static void offer_worry(struct adviser *adviser, const struct worry *worry,
                        const struct district *district)
{
    const struct world *world = adviser->world;
    if (district->town.status != TOWN_LIVING ||
        !(worry->holds ? worry->holds(world, district) : district->town.fortune == worry->fortune))
        return;
    struct blanks blanks = {0};
    blanks_set(&blanks, "town", name_of_town(world, district->town.name).text);
    if (is_at_feud(world, district))
        blanks_set(&blanks, "foe",
                   name_of_town_in(world, district_foe(world, district->index)).text);
    struct words words = template_tell_one(worry->words, &blanks);
    const bool can_help = adviser_may_suggest(adviser, worry->remedy);
    if (can_help)
        words_append(&words, " %s", worry->remedy_words);
    const struct point at = worry->holds == is_burning
                                ? world->land->plans[district->index]
                                      .plots[plot_set_first(district->census.burning)]
                                      .door
                                : adviser_square(adviser, district);
    adviser_offer(adviser, TONE_BAD, &at, can_help ? worry->remedy : COMMAND_COUNT, words);
}

void advise_on_troubles(struct adviser *adviser)
{
    const int32_t count = adviser->world->land->district_count;
    const int32_t first = adviser->local ? adviser->local->index : 0;
    for (const struct worry *worry = worries; worry < worries + COUNT_OF(worries); worry++) {
        for (int32_t i = 0; i < count; i++)
            offer_worry(adviser, worry, &adviser->world->districts[(first + i) % count]);
    }
    if (adviser->offered == 0)
        adviser_offer(adviser, TONE_GOOD, NULL, COMMAND_COUNT,
                      words_format(adviser->local ? "Nothing at all. I have checked twice."
                                                  : "There is no town left to be troubled."));
}
