/* Sheep and cows: they graze for three seasons, eat the town's grain in winter, and breed in
 * spring. */
#include "economy/industry.h"
#include "town/affairs.h"

static const struct {
    int32_t breeding_percent, selling_percent, starving_percent; /* at each council */
} herding = {.breeding_percent = 15, .selling_percent = 8, .starving_percent = 25};

static bool is_kept(const struct turn *turn, enum herd_kind kind)
{
    return set_has(turn->census->herds, kind);
}

static void tend(struct turn *turn, enum herd_kind kind)
{
    struct herd *herd = &turn->district->herds[kind];
    const struct herd_rule *rule = &herd_rules[kind];
    const enum season season = turn_season(turn);
    if (turn->town->hungry_since != TICK_NEVER) {
        herd->head -= herd->head > 0 && chance(turn, herding.starving_percent);
    } else if (herd->head == 0) {
        herd->head = rule->first_head;
    } else if (season == SEASON_SPRING && herd->head < rule->most_head &&
               chance(turn, herding.breeding_percent)) {
        herd->head++;
        herd->young++;
    } else if (season == SEASON_AUTUMN && 4 * herd->head > 3 * rule->most_head &&
               chance(turn, herding.selling_percent)) {
        herd->head--;
    }
    herd->young = season >= SEASON_AUTUMN ? 0 : min32(herd->young, herd->head);
}

void herds_review(struct turn *turn)
{
    for (enum herd_kind kind = HERD_FIRST; kind < HERD_END; kind++) {
        if (is_kept(turn, kind))
            tend(turn, kind);
        else
            turn->district->herds[kind] = (struct herd){0};
    }
}

int32_t herds_appetite(const struct turn *turn)
{
    if (turn_season(turn) != SEASON_WINTER)
        return 0;
    int32_t appetite = 0;
    for (enum herd_kind kind = HERD_FIRST; kind < HERD_END; kind++)
        appetite += turn->district->herds[kind].head * herd_rules[kind].winter_appetite;
    return appetite;
}
