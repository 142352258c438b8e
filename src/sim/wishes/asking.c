/* Wishes are made, and lapse. Nothing comes of one that is not granted. */
#include "people/people.h"
#include "wishes/wishes.h"

#include "thorp/sim/query.h"

static const struct {
    struct range ticks;  /* that one is open */
    int32_t always_open; /* a further one waits for `further_ticks` after the last */
    tick_t further_ticks;
    int32_t check_epochs; /* between looks at whether each can still be granted */
    int32_t tries;        /* at each epoch, to think of one */
} asking = {
    .ticks = {22 * TICKS_PER_HOUR, WISH_LONGEST_TICKS},
    .always_open = 2,
    .further_ticks = 4 * TICKS_PER_HOUR,
    .check_epochs = 64,
    .tries = 4,
};

static bool find_site(struct turn *turn, const struct villager *asker, struct wish *wish)
{
    const struct wish_rule *rule = &wish_rules[wish->kind];
    int32_t plot = PLOT_SQUARE;
    switch (rule->site) {
    case WISH_AT_FIELD:
        wish->at = field_gate(turn->plan, 0);
        return turn->plan->field_count > 0;
    case WISH_AT_WOOD:
        wish->at = turn->plan->groves[roll(turn, 0, GROVE_COUNT - 1)];
        return true;
    case WISH_AT_DOOR:
        plot = asker->home;
        break;
    case WISH_AT_SHORE:
        plot = PLOT_JETTY;
        break;
    case WISH_AT_BUILDING:
        plot = turn->census->standing[rule->building];
        break;
    default:
        break;
    }
    if (plot != NO_SLOT)
        wish->at = door_of(turn, plot);
    return plot != NO_SLOT;
}

/* A legendary fish would be too much to ask. */
static bool find_fine_fish(const struct turn *turn, struct wish *wish)
{
    enum rarity finest = RARITY_COMMON;
    for (int32_t slot = 0; slot < LAKE_FISH; slot++) {
        const thing_id id = fish_id(wish->district, slot, turn->district->fish[slot].generation);
        const struct fish fish = fish_identify(turn->land, id);
        if (fish.rarity > finest && fish.rarity != RARITY_LEGENDARY) {
            finest = fish.rarity;
            wish->subject = (int32_t)fish.species;
        }
    }
    return finest != RARITY_COMMON;
}

static bool find_reason(const struct turn *turn, struct wish *wish)
{
    switch (wish_rules[wish->kind].reason) {
    case WISH_FOR_FINE_FISH:
        return find_fine_fish(turn, wish);
    case WISH_FOR_UNNAMED_TOWN:
        return turn->town->name.label == 0;
    case WISH_FOR_FEUD:
        wish->subject = district_foe(turn->world, wish->district);
        return wish->subject != NO_SLOT;
    case WISH_FOR_FREE_SITE:
        return command_free_site(turn->world, wish->at, &wish->at);
    default:
        return true;
    }
}

/* The first is asked for by whoever lives nearest to the middle of the first screen. */
static const struct villager *choose_asker(struct turn *turn, villager_set grown, bool is_first)
{
    const struct villager *asker = &turn->district->villagers[dice_member(&turn->dice, grown)];
    for (int32_t least = INT32_MAX; is_first && grown;) {
        const struct villager *other = &turn->district->villagers[set_take(&grown)];
        const int32_t distance = other->home == NO_SLOT
                                     ? INT32_MAX
                                     : point_distance(door_of(turn, other->home), turn->plan->view);
        asker = distance < least ? other : asker;
        least = min32(least, distance);
    }
    return asker;
}

bool wish_make(struct world *world, struct turn *turn, enum wish_kind kind)
{
    struct wishes *wishes = &world->wishes;
    struct wish *slot = wishes->open;
    while (slot < wishes->open + WISH_SLOTS && slot->id != ID_NONE)
        slot++;
    const villager_set grown = villagers_grown(turn);
    if (slot == wishes->open + WISH_SLOTS || turn->town->status != TOWN_LIVING || !grown)
        return false;
    const struct villager *asker = choose_asker(turn, grown, wishes->made == 0);
    struct wish wish = {.id = id_make(THING_WISH, turn->district->index, wishes->made + 1),
                        .kind = kind,
                        .district = turn->district->index,
                        .who = asker->name,
                        .town = turn->town->name,
                        .made = turn->now,
                        .until = turn->now + roll_in(turn, asking.ticks)};
    struct command command;
    if (!find_site(turn, asker, &wish) || !find_reason(turn, &wish) ||
        !wish_next_command(world, &wish, &command))
        return false;
    *slot = wish;
    wishes->made++;
    wishes->latest_made = turn->now;
    turn->census->revision++;
    remember(turn, wish_record(world, &wish, RECORD_WISH_MADE));
    return true;
}

/* The kinds that share a tool with an open wish, so that one command never grants two. */
static uint64_t kinds_in_use(const struct wishes *wishes)
{
    uint64_t kinds = 0;
    for (const struct wish *wish = wishes->open; wish < wishes->open + WISH_SLOTS; wish++) {
        for (int32_t kind = 0; wish->id != ID_NONE && kind < WISH_KIND_COUNT; kind++)
            kinds |= wish_rules[kind].tool == wish_rules[wish->kind].tool ? set_of(kind) : 0;
    }
    return kinds;
}

/* Each kind has its turn before any comes again, whether or not a town could ask for it then. */
static enum wish_kind next_kind(struct wishes *wishes, struct dice *dice)
{
    const uint64_t lessons = set_of(WISH_LESSONS) - 1;
    const uint64_t free = (set_of(WISH_KIND_COUNT) - 1) & ~kinds_in_use(wishes);
    if (!(free & ~wishes->asked))
        wishes->asked = 0;
    const uint64_t due = free & ~wishes->asked;
    const int32_t kind = wishes->made < WISH_LESSONS && due & lessons ? set_first(due & lessons)
                                                                      : dice_member(dice, due);
    wishes->asked |= set_of(kind);
    return (enum wish_kind)kind;
}

/* Lessons come from the town that play opens on, and the rest from any. */
static int32_t next_district(const struct world *world, struct dice *dice)
{
    const int32_t count = world->land->district_count;
    const int32_t first = world->wishes.made < WISH_LESSONS ? world_largest_town(world)->index
                                                            : dice_below(dice, count);
    for (int32_t i = 0; i < count; i++) {
        if (world->districts[(first + i) % count].town.status == TOWN_LIVING)
            return (first + i) % count;
    }
    return NO_SLOT;
}

static void ask(struct world *world)
{
    for (int32_t tries = 0; tries < asking.tries; tries++) {
        struct dice dice = dice_for(world->land->seed, DICE_WISH_KIND, tries, world->tick);
        const int32_t district = next_district(world, &dice);
        if (district == NO_SLOT)
            return;
        struct turn turn = turn_begin(world, district, DICE_WISH);
        if (wish_make(world, &turn, next_kind(&world->wishes, &dice)))
            return;
    }
}

static bool has_lapsed(const struct world *world, const struct wish *wish)
{
    struct command command;
    const bool is_at_peace =
        wish_rules[wish->kind].reason == WISH_FOR_FEUD &&
        standing_between(world, wish->district, wish->subject) != STANDING_FEUD;
    return world->tick >= wish->until || is_at_peace ||
           world->districts[wish->district].town.status != TOWN_LIVING ||
           (world->tick / EPOCH_TICKS % asking.check_epochs == 0 &&
            !wish_next_command(world, wish, &command));
}

void wish_close(struct world *world, struct wish *wish)
{
    world->districts[wish->district].census.revision++;
    *wish = (struct wish){0};
}

/* The lessons come one at a time. */
static int32_t count_due(const struct world *world, int32_t open)
{
    const struct wishes *wishes = &world->wishes;
    if (open == WISH_SLOTS || world->keepsake_count >= WISH_KEEPSAKES)
        return 0;
    if (open >= asking.always_open)
        return world->tick >= wishes->latest_made + asking.further_ticks;
    return wishes->made < WISH_LESSONS ? 1 : asking.always_open - open;
}

void wishes_review(struct world *world)
{
    struct wishes *wishes = &world->wishes;
    int32_t open = 0;
    for (struct wish *wish = wishes->open; wish < wishes->open + WISH_SLOTS; wish++) {
        if (wish->id != ID_NONE && has_lapsed(world, wish))
            wish_close(world, wish);
        open += wish->id != ID_NONE;
    }
    for (int32_t due = count_due(world, open); due > 0; due--)
        ask(world);
}
