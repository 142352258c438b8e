#include "thorp/fishing/derby.h"

#include "purposes.h"

struct bite derby_bite(const struct derby_run *run, int32_t index)
{
    struct dice dice = dice_for(0, DICE_DERBY_FISH, run->day, index);
    const uint64_t seed = dice_bits(&dice);
    const int32_t *odds = fishing_rules(run->version)->derby_odds[index];
    return (struct bite){.seed = seed,
                         .rarity = (enum rarity)dice_weighted(&dice, odds, RARITY_COUNT),
                         .easy = run->easy,
                         .version = run->version};
}

uint64_t derby_lake_seed(int32_t day)
{
    struct dice dice = dice_for(0, DICE_DERBY_LAKE, day, 0);
    return dice_bits(&dice);
}

int32_t derby_clean_percent(const struct fight *fight)
{
    return fight->steps == 0 ? 0 : 100 * fight->steps_in_zone / fight->steps;
}

int32_t derby_landing_points(const struct bite *bite)
{
    const struct fishing_rules *rules = fishing_rules(bite->version);
    const int32_t points = rules->fish[bite->rarity].derby_points;
    return bite->easy ? points * rules->easy.points_percent / 100 : points;
}

int32_t derby_points(const struct fight *fight)
{
    if (fight->result != FIGHT_CAUGHT)
        return 0;
    const int32_t landing = derby_landing_points(&fight->bite);
    return landing + landing * fight->steps_in_zone / fight->steps;
}

void derby_score_add(struct derby_score *score, const struct fight *fight)
{
    score->fights[score->fish_count++] = *fight;
    score->points += derby_points(fight);
    score->caught += fight->result == FIGHT_CAUGHT;
    score->steps += fight->steps;
}

struct derby_score derby_score(const struct derby_run *run)
{
    struct derby_score score = {0};
    for (int32_t i = 0; i < run->fish_count; i++) {
        const struct fight fight = fight_replay(derby_bite(run, i), &run->tapes[i]);
        derby_score_add(&score, &fight);
    }
    return score;
}

static bool has_day(const int32_t *days, int32_t count, int32_t day)
{
    for (int32_t i = 0; i < count; i++) {
        if (days[i] == day)
            return true;
    }
    return false;
}

int32_t derby_streak(const int32_t *days, int32_t count, int32_t day)
{
    int32_t streak = 1;
    while (has_day(days, count, day - streak))
        streak++;
    return streak;
}

int32_t derby_compare(const struct derby_score *a, const struct derby_score *b)
{
    return a->points != b->points ? b->points - a->points : a->steps - b->steps;
}
