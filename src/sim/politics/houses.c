/* Tempers and ambitions, which run in families. */
#include "politics/dealings.h"

static const struct temper_rule temper_rules[TEMPER_COUNT] = {
    [TEMPER_GENEROUS] = {.spite_percent = 35, .kindness_percent = 170, .loyalty = 6},
    [TEMPER_JOLLY] = {.spite_percent = 70,
                      .kindness_percent = 140,
                      .loyalty = 8,
                      .watchers = -1,
                      .vice = DEED_JILTING},
    [TEMPER_CAUTIOUS] = {.spite_percent = 60,
                         .kindness_percent = 90,
                         .watchers = 2,
                         .vice = DEED_TRESPASS},
    [TEMPER_PROUD] = {.spite_percent = 160, .kindness_percent = 70, .vice = DEED_SPIRE},
    [TEMPER_SLY] = {.spite_percent = 150,
                    .kindness_percent = 90,
                    .loyalty = -5,
                    .vice = DEED_CHEATING},
    [TEMPER_HOT] = {.spite_percent = 240,
                    .kindness_percent = 70,
                    .loyalty = -3,
                    .vice = DEED_INSULT},
};

const enum building_kind ambition_kinds[AMBITION_COUNT][KEEN_KINDS] = {
    [AMBITION_PLENTY] = {BUILDING_GRANARY, BUILDING_MILL, BUILDING_BAKERY, BUILDING_ORCHARD,
                         BUILDING_DAIRY, BUILDING_SEED_HOUSE},
    [AMBITION_TRADE] = {BUILDING_MARKET, BUILDING_JETTY, BUILDING_CARTWRIGHT, BUILDING_HARBOUR,
                        BUILDING_STATION, BUILDING_AIRSHIP_MAST},
    [AMBITION_LEARNING] = {BUILDING_CHURCH, BUILDING_SCHOOL, BUILDING_INFIRMARY, BUILDING_PRINTER,
                           BUILDING_OBSERVATORY, BUILDING_RADIO_MAST},
    [AMBITION_MERRIMENT] = {BUILDING_TAVERN, BUILDING_APIARY, BUILDING_TILTYARD, BUILDING_THEATRE,
                            BUILDING_PARK, BUILDING_CINEMA},
    [AMBITION_GLORY] = {BUILDING_MONUMENT, BUILDING_CHURCH, BUILDING_QUARRY, BUILDING_CLOCK_TOWER,
                        BUILDING_GLASSWORKS, BUILDING_BALLOON_SHED},
    [AMBITION_DOMINION] = {BUILDING_TOWER, BUILDING_SMITHY, BUILDING_GATEHOUSE, BUILDING_TILTYARD,
                           BUILDING_SHIPYARD, BUILDING_FOUNDRY},
};

enum temper house_temper(const struct land *land, uint16_t house)
{
    struct dice dice = dice_for(land->seed, DICE_HOUSE, house, 0);
    return (enum temper)dice_below(&dice, TEMPER_COUNT);
}

enum ambition house_ambition(const struct land *land, uint16_t house)
{
    struct dice dice = dice_for(land->seed, DICE_HOUSE, house, 1);
    return (enum ambition)dice_below(&dice, AMBITION_COUNT);
}

const struct temper_rule *temper_rule_of(const struct turn *turn)
{
    return &temper_rules[house_temper(turn->land, government_of(turn)->house)];
}

uint64_t ambition_buildings(const struct turn *turn)
{
    const enum building_kind *keen = ambition_kinds[ambition_of(turn)];
    uint64_t kinds = 0;
    for (int32_t i = 0; i < KEEN_KINDS; i++)
        kinds |= set_of(keen[i]);
    return kinds;
}

int32_t houses_spite_percent(const struct dealing *dealing)
{
    static const int32_t percents[] = {40, 70, 100, 130, 240};
    const uint16_t ours = government_of(dealing->from)->house;
    const uint16_t theirs = government_of(dealing->to)->house;
    struct dice dice = dice_for(dealing->from->land->seed, DICE_HOUSE, min32(ours, theirs),
                                UINT16_MAX + max32(ours, theirs));
    return ours == theirs ? percents[0] : percents[dice_below(&dice, COUNT_OF(percents))];
}
