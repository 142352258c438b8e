/* Which buildings a town wants. That goes by its land, its luck and the crafts it found. */
#include "eras/progress.h"
#include "politics/dealings.h"
#include "town/affairs.h"

static const struct {
    int32_t houses_per_public_work; /* of the timber era's kinds */
    int32_t spare_workshops;        /* a town with more room for them than this takes any kind */
    struct range newest_percent;    /* of house plots in the newest style, through an era */
    int32_t previous_percent;       /* of the rest, that are only one style behind */
    int32_t ambition_percent;       /* added to a kind's share, if the reeve is keen on it */
} wanting = {.houses_per_public_work = 2,
             .spare_workshops = 2,
             .newest_percent = {45, 85},
             .previous_percent = 55,
             .ambition_percent = 25};

static_assert(BUILDING_COUNT <= (int)SET_SIZE, "one set holds all the kinds that a town wants");

bool town_keeps(const struct district *district, enum building_kind kind)
{
    const struct building_rule *rule = &building_rules[kind];
    return knowledge_uses(&district->knowledge, rule->craft) &&
           !(rule->is_industry && district->knowledge.era == ERA_GREEN);
}

int32_t town_plot_to_grow(const struct turn *turn, enum building_kind kind)
{
    return turn->census->grows_into[kind];
}

static enum era era_of(enum building_kind kind)
{
    return craft_rules[building_rules[kind].craft].era;
}

int32_t town_workshop_to_close(const struct turn *turn, enum building_kind kind)
{
    enum building_kind oldest = kind;
    for (enum building_kind other = 0; other < BUILDING_COUNT; other++) {
        const struct building_rule *rule = &building_rules[other];
        if (rule->is_workshop && rule->becomes == BUILDING_HOUSE &&
            turn->census->standing[other] != NO_SLOT && era_of(other) < era_of(oldest))
            oldest = other;
    }
    return turn->census->standing[oldest];
}

/* The town's lot for a kind, from 0 to 99: it wants one if that is below the kind's share. The lots
 * of a valley's four towns lie 25 apart, so a share of 25 goes to exactly one of them. */
static int32_t lot_of_town(const struct turn *turn, enum building_kind kind)
{
    struct dice dice = dice_for(turn->land->seed, DICE_WANTING, kind, turn->world->round.number);
    const int32_t first = dice_below(&dice, 100);
    const int32_t swap = dice_below(&dice, 4);
    return (first + 25 * (turn->district->index ^ swap)) % 100;
}

static bool has_a_share(const struct turn *turn, enum building_kind kind)
{
    const int32_t short_by = lot_of_town(turn, kind) - building_rules[kind].share_percent;
    return short_by < 0 ||
           (short_by < wanting.ambition_percent && set_has(ambition_buildings(turn), kind));
}

/* Whether the town is one of those that want such a building. */
static bool is_suited(const struct turn *turn, enum building_kind kind)
{
    const struct building_rule *rule = &building_rules[kind];
    const int32_t room = era_rule_of(turn->district)->workshops - turn->census->workshops;
    const bool full = rule->is_workshop && room <= 0;
    if (town_plot_to_grow(turn, kind) != NO_SLOT)
        return true;
    if (set_has(turn->district->knowledge.found, rule->craft))
        return !full || town_workshop_to_close(turn, kind) != NO_SLOT;
    return !full && (has_a_share(turn, kind) ||
                     (rule->follows && turn->census->standing[rule->likes] != NO_SLOT) ||
                     (rule->is_workshop && room > wanting.spare_workshops));
}

/* Whether the town has, or would rather have, what this kind grows into. */
static bool is_outgrown(const struct turn *turn, const struct building_rule *rule)
{
    return rule->becomes != BUILDING_HOUSE &&
           (turn->census->standing[rule->becomes] != NO_SLOT ||
            (town_keeps(turn->district, rule->becomes) && is_suited(turn, rule->becomes)));
}

static bool has_free_plot_for(const struct turn *turn, enum plot_purpose purpose)
{
    bool found = purpose == PLOT_FOR_BUILDING; /* a house can make way */
    for (int32_t plot = turn->plan->plot_count - 1; !found && plot >= 0; plot--)
        found = turn->plan->plots[plot].purpose == purpose && plot_is_available(turn, plot);
    return found;
}

uint64_t town_wanted_kinds(const struct turn *turn)
{
    const struct census *census = turn->census;
    uint64_t plain = 0; /* the kinds that need no craft */
    uint64_t crafted = 0;
    int32_t plain_built = 0;
    for (enum building_kind kind = 0; kind < BUILDING_COUNT; kind++) {
        const struct building_rule *rule = &building_rules[kind];
        if (kind == BUILDING_HOUSE || kind == BUILDING_CAMPFIRE)
            continue;
        plain_built += rule->craft == CRAFT_NONE && census->standing[kind] != NO_SLOT;
        if (census->standing[kind] != NO_SLOT || !town_keeps(turn->district, kind) ||
            turn->town->age < rule->age || census->houses < rule->houses || is_outgrown(turn, rule))
            continue;
        if (rule->craft == CRAFT_NONE)
            plain |= set_of(kind);
        else if (is_suited(turn, kind) && has_free_plot_for(turn, rule->plot))
            crafted |= set_of(kind);
    }
    const bool has_enough_plain = plain_built > census->houses / wanting.houses_per_public_work + 1;
    return has_enough_plain ? crafted : crafted | plain;
}

/* The newest that the town can build, of that era or an earlier one. */
static enum era newest_style(const struct knowledge *knowledge, int32_t era)
{
    while (era > ERA_TIMBER && !knowledge_uses(knowledge, era_rules[era].housing))
        era--;
    return (enum era)max32(era, ERA_TIMBER);
}

/* Each plot has its own readiness for change, so old cottages stand beside new terraces. */
enum era town_house_style(const struct turn *turn, int32_t plot)
{
    const struct knowledge *knowledge = &turn->district->knowledge;
    const tick_t length = era_rule_of(turn->district)->ticks;
    const struct range range = wanting.newest_percent;
    enum era style = newest_style(knowledge, (int32_t)knowledge->era);
    const tick_t along = style < knowledge->era ? length : min64(knowledge->learning, length);
    const int32_t newest = range.low + (int32_t)((range.high - range.low) * along / length);
    struct dice dice = dice_for(turn->land->seed, DICE_HERITAGE,
                                id_make(0, turn->district->index, plot), turn->world->round.number);
    if (!dice_percent(&dice, newest))
        style = newest_style(
            knowledge, (int32_t)style - (dice_percent(&dice, wanting.previous_percent) ? 1 : 2));
    const struct building *old = &turn->district->buildings[plot];
    const bool was_house = old->status != STATUS_VACANT && old->kind == BUILDING_HOUSE &&
                           old->round == turn->world->round.number;
    return was_house && old->style > style ? old->style : style;
}
