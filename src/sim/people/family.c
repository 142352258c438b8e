/* Homes, partners and children. */
#include "people/people.h"
#include "politics/dealings.h"
#include "town/affairs.h"

static const struct {
    int32_t rest_ticks; /* between one's children */
    struct range together_ticks, dawdling_ticks, night_ticks, tavern_ticks, shelter_ticks;
    int32_t scarcer_sex_percent; /* of babies, who are given the sex that the town is short of */
    int32_t rarer_name_percent;  /* and who are given the rarer of their parents' names */
} family = {
    .rest_ticks = 150,
    .together_ticks = {25, 40},
    .dawdling_ticks = {3, 8},
    .night_ticks = {110, 190},
    .tavern_ticks = {50, 100},
    .shelter_ticks = {70, 130},
    .scarcer_sex_percent = 50,
    .rarer_name_percent = 50,
};

void look_for_home(struct turn *turn, struct villager *villager)
{
    const struct census *census = turn->census;
    if (plot_set_any(census->empty_homes) && villager_stage(villager, turn->now) != STAGE_CHILD) {
        villager_move_in(turn, villager, roll_plot(turn, census->empty_homes), false);
        struct villager *partner = villager_partner(turn, villager);
        if (partner)
            villager_move_in(turn, partner, villager->home, false);
    } else if (villager->home == NO_SLOT && plot_set_any(census->homes)) {
        villager_move_in(turn, villager, roll_plot(turn, census->homes), true);
    }
}

static bool may_have_child(const struct turn *turn, const struct villager *villager)
{
    return villager_stage(villager, turn->now) == STAGE_ADULT && !villager_is_ill(turn, villager) &&
           turn->now - villager->last_child >= family.rest_ticks;
}

static bool share_a_parent(const struct villager *a, const struct villager *b)
{
    bool shared = false;
    for (int32_t sex = 0; sex < SEX_COUNT; sex++)
        shared |= a->parents[sex].id != ID_NONE && a->parents[sex].id == b->parents[sex].id;
    return shared;
}

/* Grandparents are known by name alone, and the player's label on one may have changed. */
static inline bool is_grandparent(struct name name, const struct villager *child)
{
    return name_is_same(name, child->grandparents[SEX_FEMALE][name_sex(name)]) ||
           name_is_same(name, child->grandparents[SEX_MALE][name_sex(name)]);
}

/* Whether the first is the other's parent, grandparent, aunt or uncle. */
static bool is_of_earlier_generation(const struct villager *elder, const struct villager *child)
{
    return child->parents[name_sex(elder->name)].id == elder->id ||
           is_grandparent(elder->name, child) ||
           is_grandparent(elder->parents[SEX_FEMALE].name, child) ||
           is_grandparent(elder->parents[SEX_MALE].name, child);
}

/* Each generation takes a childhood at least, so an age gap of under three rules out a
 * great-grandparent. */
static bool may_marry(const struct villager *a, const struct villager *b)
{
    const tick_t gap = max64(a->born - b->born, b->born - a->born);
    return gap < 3 * (tick_t)CHILDHOOD_TICKS && !share_a_parent(a, b) &&
           !is_of_earlier_generation(a, b) && !is_of_earlier_generation(b, a);
}

/* Those whom a partner can call away: at leisure, on a stroll, or at work that is not needed. */
static villager_set villagers_callable(const struct turn *turn)
{
    const struct census *census = turn->census;
    return villagers_at_leisure(census) | census->with_purpose[PURPOSE_CURIOUS] |
           (census->with_purpose[PURPOSE_LIVELIHOOD] & ~census->in_state[STATE_HAULING]);
}

static struct villager *find_match(const struct turn *turn, const struct villager *villager)
{
    const struct census *census = turn->census;
    const villager_set other_sex =
        name_sex(villager->name) == SEX_MALE ? ~census->men : census->men;
    for (villager_set free = villagers_callable(turn) & other_sex & ~census->coupled; free;) {
        struct villager *other = &turn->district->villagers[set_take(&free)];
        if (may_have_child(turn, other) && may_marry(villager, other))
            return other;
    }
    return NULL;
}

/* They set up in whichever of their homes is their own. */
static void pair(struct turn *turn, struct villager *a, struct villager *b)
{
    a->partner = villager_as_kin(b);
    b->partner = villager_as_kin(a);
    census_count_couple(turn->census, a->slot, b->slot);
    if (a->lodger && b->home != NO_SLOT)
        villager_move_in(turn, a, b->home, b->lodger);
    else
        villager_move_in(turn, b, a->home, a->lodger);
}

static int32_t places_free(const struct turn *turn)
{
    return town_room(turn->district) - turn->census->villagers;
}

/* Each couple on their way home has a place kept for their baby. */
static bool town_wants_child(const struct turn *turn)
{
    const int32_t places = places_free(turn);
    return places > 0 && places > (set_size(turn->census->with_purpose[PURPOSE_FAMILY]) + 1) / 2 &&
           !town_is_doomed(turn) && stores_food_plenty(turn) != PLENTY_SCARCE;
}

/* One makes for the door and the other for the step beside it, so neither stands on the other. */
static void go_home_together(struct turn *turn, struct villager *villager, struct villager *partner)
{
    const struct point door = door_of(turn, villager->home);
    struct errand errand = {.state = STATE_MOVING_TO_HOUSE,
                            .purpose = PURPOSE_FAMILY,
                            .target = villager->home,
                            .to = door};
    villager_go(turn, partner, errand);
    errand.to = free_stand(turn, door, 1);
    villager_go(turn, villager, errand);
}

static bool court(struct turn *turn, struct villager *villager)
{
    struct villager *partner = villager_partner(turn, villager);
    if (!partner) {
        partner = find_match(turn, villager);
        if (!partner)
            return false;
        pair(turn, villager, partner);
        if (ceremony_wed(turn, villager, partner))
            return true;
    }
    if (!set_has(villagers_callable(turn), partner->slot) || villager_is_ill(turn, partner) ||
        partner->last_child + family.rest_ticks > turn->now)
        return false;
    go_home_together(turn, villager, partner);
    return true;
}

bool seek_mate(struct turn *turn, struct villager *villager)
{
    return may_have_child(turn, villager) && town_wants_child(turn) && villager->home != NO_SLOT &&
           court(turn, villager);
}

/* Their partner, if both are still hoping for a child. */
static struct villager *partner_at_house(const struct turn *turn, const struct villager *villager)
{
    struct villager *partner =
        villager->purpose == PURPOSE_FAMILY ? villager_partner(turn, villager) : NULL;
    return partner && partner->purpose == PURPOSE_FAMILY ? partner : NULL;
}

static struct range stay_ticks(enum purpose purpose)
{
    if (purpose == PURPOSE_NIGHT)
        return family.night_ticks;
    return purpose == PURPOSE_TAVERN ? family.tavern_ticks : family.shelter_ticks;
}

void stay_indoors(struct turn *turn, struct villager *villager)
{
    villager_stay(turn, villager, STATE_IN_HOUSE, roll_in(turn, stay_ticks(villager->purpose)));
}

static bool door_is_open(const struct turn *turn, const struct villager *villager)
{
    return turn->district->buildings[villager->target].status == STATUS_STANDING;
}

void reach_house(struct turn *turn, struct villager *villager)
{
    const struct villager *partner = partner_at_house(turn, villager);
    if (!door_is_open(turn, villager))
        villager_decide(turn, villager);
    else if (villager->purpose != PURPOSE_FAMILY)
        stay_indoors(turn, villager);
    else if (partner && partner->state == STATE_MOVING_TO_HOUSE)
        villager_stay(turn, villager, STATE_WAITING_AT_HOUSE,
                      (int32_t)(partner->wake - turn->now) + 1);
    else
        enter_together(turn, villager);
}

void enter_together(struct turn *turn, struct villager *villager)
{
    struct villager *partner = partner_at_house(turn, villager);
    if (!partner || partner->state != STATE_WAITING_AT_HOUSE || !door_is_open(turn, villager)) {
        villager_decide(turn, villager);
        return;
    }
    const int32_t ticks = roll_in(turn, family.together_ticks);
    villager_stay(turn, villager, STATE_IN_HOUSE, ticks);
    villager_stay(turn, partner, STATE_IN_HOUSE, ticks + roll_in(turn, family.dawdling_ticks));
}

/* Which parent's family name a child takes. It is mostly the rarer, or one name would soon have
 * the whole town; but somebody whom the player added passes on their own. */
static int32_t choose_namesake(struct turn *turn, struct villager *const parents[2])
{
    const bool first_is_players = villager_founded_line(turn, parents[0]);
    if (first_is_players != villager_founded_line(turn, parents[1]))
        return first_is_players ? 0 : 1;
    for (int32_t i = 0; i < 2; i++) {
        if (house_wants_heirs(turn, parents[i]->name.family))
            return i;
    }
    if (!chance(turn, family.rarer_name_percent))
        return roll(turn, 0, 1);
    const int32_t first_size = family_size(turn, parents[0]->name.family);
    return first_size <= family_size(turn, parents[1]->name.family) ? 0 : 1;
}

static void inherit(struct turn *turn, struct villager *child, struct villager *const parents[2])
{
    for (int32_t i = 0; i < 2; i++) {
        const enum sex sex = name_sex(parents[i]->name);
        child->parents[sex] = villager_as_kin(parents[i]);
        for (int32_t above = 0; above < SEX_COUNT; above++)
            child->grandparents[sex][above] = parents[i]->parents[above].name;
        parents[i]->children++;
        parents[i]->last_child = turn->now;
    }
    const int32_t namesake = choose_namesake(turn, parents);
    child->name.family = parents[namesake]->name.family;
    child->line = parents[namesake]->line ? parents[namesake]->line : parents[1 - namesake]->line;
    if (child->line)
        line_count_birth(turn, child->line);
}

static void give_birth(struct turn *turn, struct villager *parent, struct villager *partner)
{
    const enum sex sex =
        chance(turn, family.scarcer_sex_percent) ? scarcer_sex(turn) : (enum sex)roll(turn, 0, 1);
    struct villager child = villager_make(turn, sex, 0, free_stand(turn, parent->walk.to, 1));
    inherit(turn, &child, (struct villager *const[]){parent, partner});
    villager_move_in(turn, villager_join(turn, &child), parent->home, true);
    turn->district->tally.births++;
    const struct villager *mother = name_sex(parent->name) == SEX_FEMALE ? parent : partner;
    remember(turn, (struct record){.kind = RECORD_BIRTH,
                                   .who = child.name,
                                   .other = mother->name,
                                   .count = mother->children,
                                   .players = villager_founded_line(turn, parent) ||
                                              villager_founded_line(turn, partner),
                                   .at = child.walk.to});
}

/* The first of a couple to come out brings the baby. */
void leave_house(struct turn *turn, struct villager *villager)
{
    struct villager *partner = partner_at_house(turn, villager);
    if (partner && partner->state == STATE_IN_HOUSE && places_free(turn) > 0)
        give_birth(turn, villager, partner);
    if (!fever_takes(turn, villager))
        villager_decide(turn, villager);
}
