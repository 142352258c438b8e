/* Reeves and reigns. A reeve lives for minutes, so a house keeps the office for days. */
#include "politics/dealings.h"

static const struct {
    int32_t first_loyalty;   /* that a new house is given, at least */
    int32_t heirs;           /* while a house has fewer members, their children all take its name */
    tick_t shortest_ticks;   /* before a house can lose the office */
    int32_t dying_permille;  /* that one with no heir in town has none anywhere */
    tick_t ripe_ticks;       /* before it can die out, or pass by marriage */
    int32_t ousting_loyalty; /* below which it may be turned out */
    int32_t ousting_percent, marriage_permille; /* at each review */
    int32_t restoring_percent;                  /* of oustings */
    int32_t players_heads;                      /* that one of a player's line counts for */
    int32_t fresh_start_percent;                /* of a neighbour's goodwill, that is forgotten */
    int32_t hope;                               /* the despair that a new house lifts */
    tick_t sorrow_ticks;                        /* for which a wrong is blamed on the house */
    tick_t settling_in_ticks;                   /* before a new town's first dealing */
} reigns = {
    .first_loyalty = 60,
    .heirs = 7,
    .shortest_ticks = 3 * TICKS_PER_DAY,
    .dying_permille = 4,
    .ripe_ticks = 5 * TICKS_PER_DAY,
    .ousting_loyalty = 36,
    .ousting_percent = 15,
    .marriage_permille = 3,
    .restoring_percent = 80,
    .players_heads = 3,
    .fresh_start_percent = 40,
    .hope = 2,
    .sorrow_ticks = TICKS_PER_DAY,
    .settling_in_ticks = 25 * TICKS_PER_MINUTE,
};

static void take_office(struct government *government, struct name reeve)
{
    government->reeve = reeve;
    government->is_vacant = false;
    government->reeves = min32(government->reeves + 1, RECORD_COUNT_MAX);
}

void reign_found(struct turn *turn, struct name founder)
{
    *government_of(turn) = (struct government){.house = founder.family,
                                               .since = turn->now,
                                               .loyalty = reigns.first_loyalty,
                                               .next_dealing = turn->now + reigns.settling_in_ticks,
                                               .warned = turn->now};
    take_office(government_of(turn), founder);
}

bool house_wants_heirs(const struct turn *turn, uint16_t family)
{
    return family == government_of(turn)->house && family_size(turn, family) < reigns.heirs;
}

/* The youngest who is grown, as they will serve longest; or else the eldest child. */
static const struct villager *choose_heir(const struct turn *turn, villager_set house)
{
    const struct villager *heir = NULL;
    tick_t least = TICK_NEVER;
    while (house) {
        const struct villager *villager = &turn->district->villagers[set_take(&house)];
        const tick_t age = turn->now - villager->born;
        const tick_t drawback = age < CHILDHOOD_TICKS ? 2 * (tick_t)LIFE_TICKS - age : age;
        heir = drawback < least ? villager : heir;
        least = min64(least, drawback);
    }
    return heir;
}

static void succeed(struct turn *turn, const struct villager *heir, bool from_afar)
{
    struct government *government = government_of(turn);
    const struct name last = government->reeve;
    take_office(government, heir->name);
    remember(turn, (struct record){.kind = RECORD_NEW_REEVE,
                                   .who = heir->name,
                                   .other = last,
                                   .detail = from_afar,
                                   .count = government->reeves});
}

void reeve_succeed(struct turn *turn)
{
    struct government *government = government_of(turn);
    const struct villager *heir = choose_heir(turn, villagers_of_family(turn, government->house));
    government->is_vacant = true;
    if (heir)
        succeed(turn, heir, false);
}

/* One of the family, who comes from afar if none is in town. NULL if there is no room. */
static const struct villager *send_for(struct turn *turn, uint16_t family)
{
    const struct villager *heir = choose_heir(turn, villagers_of_family(turn, family));
    if (heir || turn->census->villagers >= TOWN_VILLAGERS || town_is_doomed(turn))
        return heir;
    struct villager *cousin = travel_in_strangers(turn, 1, PURPOSE_ARRIVING);
    villager_set_family(turn, cousin, family);
    return cousin;
}

/* The heir of the largest family that is out of office, or NULL. */
static const struct villager *choose_challenger(const struct turn *turn)
{
    villager_set best = 0;
    int32_t most = 0;
    for (villager_set left = turn->census->present; left;) {
        const struct villager *villager = &turn->district->villagers[set_first(left)];
        const villager_set family = villagers_of_family(turn, villager->name.family);
        const int32_t heads = set_size(family) * (villager->line ? reigns.players_heads : 1);
        left &= ~family;
        if (heads > most && villager->name.family != government_of(turn)->house) {
            best = family;
            most = heads;
        }
    }
    return choose_heir(turn, best);
}

static void remember_accession(struct turn *turn, const struct villager *reeve, enum accession how)
{
    const struct government *government = government_of(turn);
    struct record record = {.kind = RECORD_REIGN_BEGAN,
                            .who = reeve->name,
                            .other = government->reeve,
                            .detail = (int32_t)how,
                            .count = (int32_t)((turn->now - government->since) / YEAR_TICKS),
                            .cause = town_is_failing(turn->town) ? turn->town->woe : CAUSE_NONE,
                            .players = reeve->line != 0};
    if (how >= ACCESSION_OUSTING && government->sorrow.kind != DEED_NONE &&
        turn->now - government->sorrow.tick < reigns.sorrow_ticks) {
        record.recalls = government->sorrow;
        record.other_town = turn->world->districts[government->sorrow.doer].town.name;
    }
    remember(turn, record);
}

static void begin_reign(struct world *world, struct turn *turn, const struct villager *reeve,
                        enum accession how)
{
    struct government *government = government_of(turn);
    if (!reeve)
        return;
    remember_accession(turn, reeve, how);
    if (how != ACCESSION_NO_HEIR) /* a house that has died out cannot be restored */
        government->former = government->house;
    government->house = reeve->name.family;
    if (government->former == government->house)
        government->former = 0;
    government->since = turn->now;
    government->reeves = 0;
    government->sorrow = (struct town_deed){0};
    government->loyalty = max32(government->loyalty, reigns.first_loyalty);
    take_office(government, reeve->name);
    despair_shift(turn, -reigns.hope);
    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++) {
        struct turn other;
        struct dealing dealing;
        if (dealing_on_side(world, turn, side, &other, &dealing))
            relation_fade(&dealing, reigns.fresh_start_percent);
    }
}

void reeve_fill_vacancy(struct world *world, struct turn *turn)
{
    const struct government *government = government_of(turn);
    const bool is_spent = turn->now - government->since >= reigns.ripe_ticks &&
                          roll(turn, 1, 1000) <= reigns.dying_permille &&
                          !villagers_of_family(turn, government->house);
    if (is_spent) {
        begin_reign(world, turn, choose_challenger(turn), ACCESSION_NO_HEIR);
        return;
    }
    const bool from_afar = !villagers_of_family(turn, government->house);
    const struct villager *heir = send_for(turn, government->house);
    if (heir)
        succeed(turn, heir, from_afar);
}

void reign_review(struct world *world, struct turn *turn)
{
    const struct government *government = government_of(turn);
    const tick_t length = turn->now - government->since;
    if (length < reigns.shortest_ticks || town_is_doomed(turn))
        return;
    if (government->loyalty < reigns.ousting_loyalty && chance(turn, reigns.ousting_percent)) {
        if (government->former != 0 && chance(turn, reigns.restoring_percent))
            begin_reign(world, turn, send_for(turn, government->former), ACCESSION_RESTORATION);
        else
            begin_reign(world, turn, choose_challenger(turn), ACCESSION_OUSTING);
    } else if (length >= reigns.ripe_ticks && roll(turn, 1, 1000) <= reigns.marriage_permille) {
        begin_reign(world, turn, choose_challenger(turn), ACCESSION_MARRIAGE);
    }
}
