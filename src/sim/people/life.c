/* Joining a town, having a home in it, and leaving it alive or dead. */
#include "people/people.h"
#include "politics/dealings.h"
#include "town/affairs.h"

/* Death waits for the end of a task, which brings the mean to about LIFE_TICKS. */
static const struct range life_ticks = {LIFE_TICKS - 350, LIFE_TICKS + 200};
static const struct range stranger_age_ticks = {CHILDHOOD_TICKS, CHILDHOOD_TICKS + 300};

/* A name's seed rises by a prime step, so that people born close together seldom share a name. */
static uint32_t next_name(struct turn *turn)
{
    enum { STEP = 7907, NAMES = 1 << 30 };
    const uint64_t start = hash_add(turn->land->seed, turn->district->index) % NAMES;
    return (uint32_t)(1 + (start + (uint64_t)++turn->district->tally.names * STEP) % NAMES);
}

struct villager villager_make(struct turn *turn, enum sex sex, int32_t age_ticks, struct point at)
{
    struct villager person = {.id = turn_new_id(turn, THING_VILLAGER),
                              .walk = {.from = at, .to = at, .start = turn->now, .end = turn->now},
                              .born = turn->now - age_ticks};
    person.dies = person.born + roll_in(turn, life_ticks);
    person.last_child = person.born;
    person.name.id = person.id;
    person.name.seed = next_name(turn) << 1 | sex;
    person.name.family = (uint16_t)roll(turn, 1, UINT16_MAX);
    return person;
}

static int32_t count_below_old_age(const struct turn *turn, villager_set among)
{
    int32_t count = 0;
    while (among)
        count += turn->district->villagers[set_take(&among)].born > turn->now - ELDER_TICKS;
    return count;
}

enum sex scarcer_sex(struct turn *turn)
{
    const struct census *census = turn->census;
    const int32_t more_men = count_below_old_age(turn, census->men) -
                             count_below_old_age(turn, census->present & ~census->men);
    return more_men > 0 || (more_men == 0 && chance(turn, 50)) ? SEX_FEMALE : SEX_MALE;
}

struct villager villager_make_adult(struct turn *turn, struct point at)
{
    const enum sex sex = scarcer_sex(turn);
    return villager_make(turn, sex, roll_in(turn, stranger_age_ticks), at);
}

struct villager *villager_join(struct turn *turn, const struct villager *person)
{
    const int32_t slot = set_first(~turn->census->present);
    struct villager *villager = &turn->district->villagers[slot];
    *villager = *person;
    villager->home = NO_SLOT;
    villager->lodger = true;
    census_count_in(turn->district, slot);
    villager_set_purpose(turn, villager, PURPOSE_NONE);
    villager_stay(turn, villager, STATE_IDLE, 1);
    stores_count_mouths(turn);
    return villager;
}

void villager_move_in(struct turn *turn, struct villager *villager, int32_t plot, bool lodger)
{
    struct building *houses = turn->district->buildings;
    struct census *census = turn->census;
    if (villager->home != NO_SLOT && --houses[villager->home].residents == 0 &&
        plot_set_has(census->homes, villager->home))
        plot_set_add(&census->empty_homes, villager->home);
    if (plot != NO_SLOT) {
        houses[plot].residents++;
        plot_set_remove(&census->empty_homes, plot);
    }
    villager->home = plot;
    villager->lodger = lodger;
}

void villager_leave(struct turn *turn, struct villager *villager, enum cause cause)
{
    const int32_t slot = villager->slot;
    const struct name name = villager->name;
    villager_move_in(turn, villager, NO_SLOT, true);
    census_count_out(turn->district, slot);
    queue_set(&turn->district->queue, queue_slot_of_villager(slot), TICK_NEVER);
    villager->id = ID_NONE;
    stores_count_mouths(turn);
    if (turn->census->villagers == 0)
        town_fall(turn, name, cause);
    else if (name_is_same(name, government_of(turn)->reeve))
        reeve_succeed(turn);
}

static void bury(struct turn *turn, const struct villager *villager, enum cause cause)
{
    struct district *district = turn->district;
    const bool new_stone = district->graves[district->next_grave].who.id == ID_NONE;
    district->graves[district->next_grave] = (struct grave){.who = villager_as_kin(villager),
                                                            .born = villager->born,
                                                            .died = turn->now,
                                                            .cause = cause};
    district->next_grave = (district->next_grave + 1) % GRAVE_MAX;
    turn->census->revision += new_stone;
}

void villager_die(struct turn *turn, struct villager *villager, enum cause cause)
{
    const struct name name = villager->name;
    const enum trade trade = villager->trade;
    const struct villager *partner = villager_partner(turn, villager);
    const bool players = villager_founded_line(turn, villager);
    remember(turn, (struct record){.kind = RECORD_DEATH,
                                   .who = name,
                                   .cause = cause,
                                   .detail = (int32_t)trade,
                                   .count = villager->children,
                                   .players = players,
                                   .at = villager_here(turn, villager)});
    bury(turn, villager, cause);
    turn->district->tally.deaths++;
    if (cause != CAUSE_OLD_AGE)
        turn->town->toll = min32(turn->town->toll + 1, TOLL_MAX);
    if (villager->heads_line)
        line_pass_on(turn, villager);
    villager_leave(turn, villager, cause);
    ceremony_mourn(turn, name, trade, partner, players);
}

villager_set villagers_grown_among(const struct turn *turn, villager_set among)
{
    villager_set grown = 0;
    for (among &= ~turn->census->in_state[STATE_TRAVELLING]; among;) {
        const int32_t slot = set_take(&among);
        const struct villager *villager = &turn->district->villagers[slot];
        grown |= (villager_set)(villager_stage(villager, turn->now) != STAGE_CHILD) << slot;
    }
    return grown;
}

villager_set villagers_grown(const struct turn *turn)
{
    return villagers_grown_among(turn, turn->census->present);
}

villager_set villagers_of_family(const struct turn *turn, uint16_t family)
{
    villager_set members = 0;
    for (villager_set present = turn->census->present; present;) {
        const int32_t slot = set_take(&present);
        members |= (villager_set)(turn->census->families[slot] == family) << slot;
    }
    return members;
}

int32_t family_size(const struct turn *turn, uint16_t family)
{
    uint16_t members = 0; /* as narrow as a name, so that a compiler compares eight at once */
    for (int32_t slot = 0; slot < SET_SIZE; slot++)
        members = (uint16_t)(members + (turn->census->families[slot] == family));
    return family ? members : 0;
}

void villager_set_family(struct turn *turn, struct villager *villager, uint16_t family)
{
    villager->name.family = turn->census->families[villager->slot] = family;
}

struct name villager_witness(struct turn *turn)
{
    const villager_set grown = villagers_grown(turn);
    return grown ? turn->district->villagers[dice_member(&turn->dice, grown)].name
                 : (struct name){0};
}
