/* Practice makes a villager quicker and more fruitful, up to mastery, and gives them a trade. */
#include "people/people.h"

enum { QUICKER_PERCENT = 3, RICHER_PERCENT = 5 }; /* for each task done */

enum trade villager_trade(const struct villager *villager)
{
    /* A journey takes as long as several other tasks, and counts for as much. */
    static const int32_t weights[TRADE_COUNT] = {
        [TRADE_FARMER] = 2,  [TRADE_FISHER] = 2,  [TRADE_FORESTER] = 3,
        [TRADE_BUILDER] = 2, [TRADE_TRADER] = 7,  [TRADE_EXPLORER] = 1,
        [TRADE_HERDER] = 3,  [TRADE_ARTISAN] = 4, [TRADE_MINER] = 4,
    };
    enum trade best = TRADE_NONE;
    int32_t most = 0;
    for (int32_t trade = 0; trade < TRADE_COUNT; trade++) {
        const int32_t done = villager->practice[trade] * weights[trade];
        best = done > most ? (enum trade)trade : best;
        most = max32(most, done);
    }
    return best;
}

static int32_t skill(const struct villager *villager, enum trade trade)
{
    return min32(villager->practice[trade], MASTER_TASKS);
}

int32_t skill_ticks(struct turn *turn, const struct villager *villager, enum trade trade,
                    struct range usual)
{
    return roll_in(turn, usual) *
           (100 - QUICKER_PERCENT * skill(villager, trade) -
            turn->census->effects[EFFECT_HASTE_PERCENT]) /
           100;
}

int32_t skill_yield(const struct villager *villager, enum trade trade, int32_t usual)
{
    return (usual * (100 + RICHER_PERCENT * skill(villager, trade)) + 50) / 100;
}

void skill_practise(struct turn *turn, struct villager *villager, enum trade trade)
{
    if (villager->practice[trade] < UINT8_MAX && ++villager->practice[trade] == MASTER_TASKS)
        remember(turn, (struct record){.kind = RECORD_MASTERY,
                                       .who = villager->name,
                                       .detail = (int32_t)trade,
                                       .players = villager_founded_line(turn, villager),
                                       .at = villager->walk.to});
    if (trade != villager->trade)
        villager->trade = villager_trade(villager);
}
