/* Good times and hard ones, one at a time with a lull between, and the despair that they leave. */
#include "nature/growth.h"
#include "people/people.h"
#include "politics/dealings.h"
#include "town/affairs.h"

/* Odds are for spring, summer, autumn and winter. */
const struct fortune_rule fortune_rules[FORTUNE_COUNT] = {
    [FORTUNE_NONE] = {.odds = {30, 25, 20, 35}, .harvest_percent = 100, .catch_percent = 100},
    [FORTUNE_BUMPER_HARVEST] = {.odds = {0, 22, 35, 0},
                                .shortest_ticks = 900,
                                .longest_ticks = 1400,
                                .harvest_percent = 200,
                                .catch_percent = 100},
    [FORTUNE_FESTIVAL] = {.gathers = true,
                          .odds = {35, 18, 20, 22},
                          .shortest_ticks = 400,
                          .longest_ticks = 600,
                          .harvest_percent = 100,
                          .catch_percent = 100},
    [FORTUNE_DROUGHT] = {.hard = true,
                         .spreads = true,
                         .tamed_by = CRAFT_ARCHES,
                         .odds = {5, 25, 0, 0},
                         .shortest_ticks = 1600,
                         .longest_ticks = 4000,
                         .harvest_percent = 20,
                         .catch_percent = 30},
    [FORTUNE_BLIGHT] = {.hard = true,
                        .spreads = true,
                        .tamed_by = CRAFT_GRAFTING,
                        .odds = {10, 8, 15, 0},
                        .shortest_ticks = 900,
                        .longest_ticks = 2400,
                        .harvest_percent = 12,
                        .catch_percent = 100},
    [FORTUNE_LONG_WINTER] = {.hard = true,
                             .spreads = true,
                             .tamed_by = CRAFT_GASLIGHT,
                             .odds = {0, 0, 0, 22},
                             .shortest_ticks = 700,
                             .longest_ticks = 2200,
                             .harvest_percent = 100,
                             .catch_percent = 45},
    [FORTUNE_FEVER] = {.hard = true,
                       .spreads = true,
                       .tamed_by = CRAFT_HERB_LORE,
                       .odds = {10, 4, 8, 14},
                       .shortest_ticks = 600,
                       .longest_ticks = 1400,
                       .harvest_percent = 100,
                       .catch_percent = 100},
    [FORTUNE_FIRE] = {.hard = true,
                      .tamed_by = CRAFT_BRICKMAKING,
                      .odds = {8, 14, 8, 9},
                      .harvest_percent = 100,
                      .catch_percent = 100},
    [FORTUNE_FAIR] = {.gathers = true,
                      .craft = CRAFT_WHEELS,
                      .odds = {10, 16, 16, 0},
                      .shortest_ticks = 500,
                      .longest_ticks = 800,
                      .harvest_percent = 100,
                      .catch_percent = 100},
    [FORTUNE_TOURNEY] = {.gathers = true,
                         .venue = VENUE_TOURNEYS,
                         .odds = {14, 20, 10, 0},
                         .shortest_ticks = 500,
                         .longest_ticks = 800,
                         .harvest_percent = 100,
                         .catch_percent = 100},
};

/* What a climate adds to a fortune's odds, as a share of them. */
static const int32_t extra_odds_percent[CLIMATE_COUNT][FORTUNE_COUNT] = {
    [CLIMATE_NORTHERN] = {[FORTUNE_DROUGHT] = -60, [FORTUNE_LONG_WINTER] = 50},
    [CLIMATE_SOUTHERN] = {[FORTUNE_DROUGHT] = 40, [FORTUNE_LONG_WINTER] = -100},
};

static const enum cause woes[FORTUNE_COUNT] = {
    [FORTUNE_DROUGHT] = CAUSE_DROUGHT,  [FORTUNE_BLIGHT] = CAUSE_BLIGHT,
    [FORTUNE_LONG_WINTER] = CAUSE_COLD, [FORTUNE_FEVER] = CAUSE_FEVER,
    [FORTUNE_FIRE] = CAUSE_FIRE,
};

static const struct {
    struct range lull_ticks;
    int32_t grace_ticks; /* a new town meets no hard times */
    int32_t severity_odds[SEVERITIES];
    int32_t tamed_percent;       /* of its odds, that a craft leaves a hard time */
    int32_t despair, disloyalty; /* that one leaves, each times its severity */
    int32_t deaths_per_despair;
    int32_t memorable_toll;
    int32_t spoiled_percent; /* times the severity */
} luck = {
    .lull_ticks = {2500, 7500},
    .grace_ticks = 7000,
    .severity_odds = {55, 32, 13},
    .tamed_percent = 40,
    .despair = 2,
    .disloyalty = 4,
    .deaths_per_despair = 3,
    .memorable_toll = 8,
    .spoiled_percent = 30,
};

/* A long winter lasts that long beyond the end of the year. */
static tick_t fortune_ticks(const struct turn *turn, enum fortune fortune, int32_t severity)
{
    const struct fortune_rule *rule = &fortune_rules[fortune];
    const tick_t ticks = rule->shortest_ticks + (rule->longest_ticks - rule->shortest_ticks) *
                                                    (severity - 1) / (SEVERITIES - 1);
    return ticks + (fortune == FORTUNE_LONG_WINTER ? YEAR_TICKS - turn->now % YEAR_TICKS : 0);
}

void fortune_begin(struct turn *turn, enum fortune fortune, int32_t severity)
{
    struct town *town = turn->town;
    town->fortune = fortune;
    town->fortune_began = turn->now;
    town->severity = severity;
    town->toll = 0;
    if (fortune_rules[fortune].hard) {
        town->woe = woes[fortune];
        government_of(turn)->appeals = true;
    }
    turn->census->revision++;
    if (fortune == FORTUNE_FIRE) { /* it lasts while it burns, and makes its own records */
        timer_set(turn, TIMER_FORTUNE, TICK_NEVER);
        return;
    }
    timer_set(turn, TIMER_FORTUNE, turn->now + fortune_ticks(turn, fortune, severity));
    remember(turn,
             (struct record){.kind = RECORD_FORTUNE_BEGAN,
                             .weight = fortune_rules[fortune].hard ? WEIGHT_NOTABLE : WEIGHT_NEWS,
                             .who = villager_witness(turn),
                             .detail = (int32_t)fortune,
                             .count = severity});
    if (fortune == FORTUNE_BLIGHT)
        stores_add(turn, GOOD_FOOD,
                   -stores_units(turn, GOOD_FOOD) * luck.spoiled_percent * severity / 100);
    if (fortune == FORTUNE_BUMPER_HARVEST)
        fields_hasten(turn, fortune_rules[fortune].shortest_ticks / 2);
    illness_spread(turn);
    sky_look(turn);
}

void fortune_end(struct turn *turn, enum cause cause)
{
    struct town *town = turn->town;
    const enum fortune fortune = town->fortune;
    town->fortune = FORTUNE_NONE;
    turn->census->revision++;
    timer_set(turn, TIMER_FORTUNE, turn->now + roll_in(turn, luck.lull_ticks));
    sky_look(turn);
    if (!fortune_rules[fortune].hard)
        return;
    if (fortune != FORTUNE_FIRE)
        remember(turn,
                 (struct record){.kind = RECORD_FORTUNE_ENDED,
                                 .weight = town->toll >= luck.memorable_toll ? WEIGHT_TURNING_POINT
                                                                             : WEIGHT_NOTABLE,
                                 .who = villager_witness(turn),
                                 .detail = (int32_t)fortune,
                                 .count = town->toll,
                                 .cause = cause});
    if (cause != CAUSE_NONE)
        return;
    loyalty_shift(turn, -luck.disloyalty * town->severity);
    despair_shift(turn, luck.despair * town->severity + town->toll / luck.deaths_per_despair);
}

bool fortune_celebrate(struct turn *turn, enum fortune fortune)
{
    if (fortune_rules[turn->town->fortune].hard)
        return false;
    fortune_begin(turn, fortune, 1);
    return true;
}

static bool is_tamed(const struct turn *turn, enum fortune fortune)
{
    return fortune_rules[fortune].hard &&
           knowledge_uses(&turn->district->knowledge, fortune_rules[fortune].tamed_by);
}

bool fortune_catch(struct turn *turn, enum fortune fortune, int32_t severity)
{
    if (turn->town->fortune != FORTUNE_NONE || is_tamed(turn, fortune) ||
        fortune_rules[fortune].odds[calendar_season(turn->now)] == 0)
        return false;
    fortune_begin(turn, fortune, severity);
    government_of(turn)->appeals = false;
    return true;
}

static bool start_fire(struct turn *turn, int32_t severity)
{
    const bool storm = turn->district->weather == WEATHER_STORM;
    if (!plot_set_any(turn->census->homes) || plot_set_any(turn->census->burning))
        return false;
    fortune_begin(turn, FORTUNE_FIRE, severity);
    return fire_ignite(turn, roll_plot(turn, turn->census->homes),
                       storm ? CAUSE_LIGHTNING : CAUSE_NONE);
}

/* A town that is held in an early era learns to cope all the same. */
static int32_t hardship_permille(const struct turn *turn)
{
    const struct knowledge *knowledge = &turn->district->knowledge;
    const bool lingers = knowledge->learning > era_rules[knowledge->era].ticks;
    return era_rules[lingers ? ERA_GREEN : knowledge->era].hardship_permille;
}

static int32_t odds_of(const struct turn *turn, enum fortune fortune)
{
    const struct fortune_rule *rule = &fortune_rules[fortune];
    const struct knowledge *knowledge = &turn->district->knowledge;
    if (!knowledge_uses(knowledge, rule->craft) ||
        (rule->venue != VENUE_NONE && turn->census->venues[rule->venue] == NO_SLOT) ||
        (rule->hard && turn->now - turn->town->founded < luck.grace_ticks))
        return 0;
    const int32_t percent = 100 + extra_odds_percent[turn->land->country.climate][fortune];
    const int32_t permille = rule->hard ? hardship_permille(turn) : 1000;
    return rule->odds[calendar_season(turn->now)] * percent * permille / 100 *
           (is_tamed(turn, fortune) ? luck.tamed_percent : 100) / 100;
}

void fortune_turn(struct turn *turn)
{
    if (turn->town->fortune != FORTUNE_NONE) {
        fortune_end(turn, CAUSE_NONE);
        return;
    }
    int32_t odds[FORTUNE_COUNT];
    for (enum fortune fortune = 0; fortune < FORTUNE_COUNT; fortune++)
        odds[fortune] = odds_of(turn, fortune);
    const enum fortune fortune = (enum fortune)dice_weighted(&turn->dice, odds, FORTUNE_COUNT);
    const int32_t severity =
        1 + dice_weighted(&turn->dice, luck.severity_odds, SEVERITIES - is_tamed(turn, fortune));
    if (fortune == FORTUNE_NONE || (fortune == FORTUNE_FIRE && !start_fire(turn, severity)))
        fortune_end(turn, CAUSE_NONE);
    else if (fortune != FORTUNE_FIRE)
        fortune_begin(turn, fortune, severity);
}
