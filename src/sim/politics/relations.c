/* What deeds do to the goodwill between two towns, and the standing that follows from it. */
#include "politics/dealings.h"

static const struct deed_rule {
    int32_t goodwill;
    int32_t loyalty; /* in the town that it is done to */
    int32_t despair; /* likewise */
} deed_rules[DEED_COUNT] = {
    [DEED_BARGAIN] = {.goodwill = 14, .loyalty = 1},
    [DEED_GIFT] = {.goodwill = 14},
    [DEED_FAIR] = {.goodwill = 16, .loyalty = 5},
    [DEED_MATCH] = {.goodwill = 28, .loyalty = 3},
    [DEED_LESSON] = {.goodwill = 18, .loyalty = 2},
    [DEED_RELIEF] = {.goodwill = 36, .loyalty = 6, .despair = -2},
    [DEED_TREATY] = {.loyalty = 6},
    [DEED_INSULT] = {.goodwill = -24, .loyalty = -1},
    [DEED_TRESPASS] = {.goodwill = -22, .loyalty = -1},
    [DEED_CHEATING] = {.goodwill = -22, .loyalty = -2},
    [DEED_SPIRE] = {.goodwill = -22, .loyalty = -3},
    [DEED_JILTING] = {.goodwill = -34, .loyalty = -3},
    [DEED_REFUSAL] = {.goodwill = -36, .loyalty = -2},
    [DEED_THEFT] = {.goodwill = -10, .loyalty = -9, .despair = 1},
    [DEED_ROUT] = {.goodwill = -5, .loyalty = -6},
    [DEED_RACE] = {.goodwill = -26, .loyalty = -8},
    [DEED_LURING] = {.goodwill = -10, .loyalty = -1},
    [DEED_TRIBUTE] = {.goodwill = -18, .loyalty = -2},
    [DEED_BREAKAWAY] = {.goodwill = -50, .loyalty = -8},
};

static const struct {
    int32_t feud, rivals, friends, sworn; /* the goodwill at which each begins */
    int32_t oath;                         /* sworn friends stay so down to this */
    int32_t betrayal_percent;             /* of a wrong, between friends */
    int32_t mended;                       /* after a treaty */
    tick_t truce_ticks, memory_ticks;
} standings = {
    .feud = -60,
    .rivals = -20,
    .friends = 25,
    .sworn = 80,
    .oath = 25,
    .betrayal_percent = 150,
    .mended = 22,
    .truce_ticks = 3 * TICKS_PER_DAY,
    .memory_ticks = 4 * TICKS_PER_DAY,
};

bool deed_is_a_wrong(enum deed_kind kind)
{
    return deed_rules[kind].goodwill < 0;
}

struct dealing dealing_begin(struct world *world, struct turn *from, struct turn *to)
{
    const struct turn *lower = from->district->index < to->district->index ? from : to;
    const struct turn *higher = lower == from ? to : from;
    const int32_t side = plan_side_towards(lower->plan, higher->district->index);
    struct relation *relation = &lower->district->politics.relations[side];
    if (relation->towns[0] != lower->town->id || relation->towns[1] != higher->town->id)
        *relation = (struct relation){.towns = {lower->town->id, higher->town->id},
                                      .standing = STANDING_NEUTRAL,
                                      .since = world->tick};
    return (struct dealing){world, from, to, relation};
}

bool dealing_on_side(struct world *world, struct turn *from, int32_t side, struct turn *other,
                     struct dealing *dealing)
{
    const int32_t neighbour = district_neighbour(world, from->district->index, side);
    if (neighbour == NO_SLOT)
        return false;
    *other = turn_begin(world, neighbour, DICE_NEIGHBOUR);
    *dealing = dealing_begin(world, from, other);
    return true;
}

void dealing_remember(const struct dealing *dealing, struct record record)
{
    if (!name_is_set(record.who)) {
        record.who = government_of(dealing->from)->reeve;
        record.other = government_of(dealing->to)->reeve;
    }
    record.other_town = dealing->to->town->name;
    remember(dealing->from, record);
}

/* Of a pair, the deed of `to`, unless `from` has answered it in kind or forgotten it. */
static struct town_deed unanswered(const struct dealing *dealing, const struct town_deed *pair)
{
    const struct town_deed theirs = pair[!dealing_end(dealing)];
    return theirs.tick > pair[dealing_end(dealing)].tick &&
                   dealing->from->now - theirs.tick < standings.memory_ticks
               ? theirs
               : (struct town_deed){0};
}

struct town_deed dealing_grievance(const struct dealing *dealing)
{
    return unanswered(dealing, dealing->relation->wrongs);
}

struct town_deed dealing_debt(const struct dealing *dealing)
{
    return unanswered(dealing, dealing->relation->favours);
}

static enum standing standing_due(const struct dealing *dealing)
{
    const struct relation *relation = dealing->relation;
    const int32_t sworn = relation->standing == STANDING_SWORN ? standings.oath : standings.sworn;
    const bool may_feud = dealing->from->now >= relation->truce_until && !banner_joins(dealing);
    if (relation->standing == STANDING_FEUD || (relation->goodwill <= standings.feud && may_feud))
        return STANDING_FEUD;
    if (relation->goodwill <= standings.rivals)
        return STANDING_RIVALS;
    if (relation->goodwill < standings.friends)
        return STANDING_NEUTRAL;
    return relation->goodwill < sworn ? STANDING_FRIENDS : STANDING_SWORN;
}

static void begin_feud(const struct dealing *wronged, struct town_deed wrong)
{
    struct relation *relation = wronged->relation;
    relation->raids = relation->thefts[0] = relation->thefts[1] = 0;
    relation->feuds = min32(relation->feuds + 1, RECORD_COUNT_MAX);
    relation->origin = wrong;
    government_of(wronged->from)->next_dealing = wronged->from->now;
    dealing_remember(
        wronged, (struct record){.kind = RECORD_FEUD, .count = relation->feuds, .recalls = wrong});
}

/* Settles the standing, and records a change as the answer of `from` to the deed. */
static void answer(const struct dealing *dealing, struct town_deed deed)
{
    struct relation *relation = dealing->relation;
    const enum standing before = relation->standing;
    const enum standing due = standing_due(dealing);
    if (due == before || (due == STANDING_FEUD && !deed_is_a_wrong(deed.kind)))
        return;
    const int32_t years = (int32_t)((dealing->from->now - relation->since) / YEAR_TICKS);
    relation->standing = due;
    relation->since = dealing->from->now;
    if (due == STANDING_FEUD)
        begin_feud(dealing, deed);
    else if (due == STANDING_SWORN)
        dealing_remember(
            dealing,
            (struct record){.kind = RECORD_FRIENDSHIP, .count = relation->feuds, .recalls = deed});
    else if (before == STANDING_SWORN)
        dealing_remember(
            dealing, (struct record){.kind = RECORD_ESTRANGEMENT, .count = years, .recalls = deed});
}

int32_t deed_next_variant(const struct world *world, enum deed_kind kind)
{
    int64_t count = 0;
    for (int32_t i = 0; i < world->land->district_count; i++)
        count += world->districts[i].politics.deeds[kind];
    return (int32_t)(count % RECORD_COUNT_MAX);
}

static struct town_deed note_deed(const struct dealing *dealing, enum deed_kind kind,
                                  int32_t variant)
{
    const struct deed_rule *rule = &deed_rules[kind];
    const struct town_deed deed = {.tick = dealing->from->now,
                                   .kind = kind,
                                   .variant = variant,
                                   .doer = dealing->from->district->index,
                                   .house = government_of(dealing->from)->house};
    struct relation *relation = dealing->relation;
    (deed_is_a_wrong(kind) ? relation->wrongs : relation->favours)[dealing_end(dealing)] = deed;
    dealing->from->district->politics.deeds[kind]++;
    loyalty_shift(dealing->to, rule->loyalty);
    if (deed_is_a_wrong(kind) && kind != DEED_LURING)
        government_of(dealing->to)->sorrow = deed;
    return deed;
}

void deed_do(const struct dealing *dealing, enum deed_kind kind, int32_t variant)
{
    const int32_t goodwill = deed_rules[kind].goodwill;
    const bool betrays = goodwill < 0 && dealing->relation->standing >= STANDING_FRIENDS;
    struct relation *relation = dealing->relation;
    const int32_t change = betrays ? goodwill * standings.betrayal_percent / 100 : goodwill;
    relation->goodwill = clamp32(relation->goodwill + change, -GOODWILL_MAX, GOODWILL_MAX);
    relation->fresh = note_deed(dealing, kind, variant);
    government_of(dealing->to)->has_news = true;
}

void deed_weigh(const struct dealing *dealing)
{
    const struct town_deed deed = dealing->relation->fresh;
    if (deed.kind == DEED_NONE || deed.doer != dealing->to->district->index)
        return;
    dealing->relation->fresh = (struct town_deed){0};
    answer(dealing, deed);
    despair_shift(dealing->from, deed_rules[deed.kind].despair);
    if (deed.kind == DEED_THEFT)
        consider_yielding(dealing);
}

void relation_fade(const struct dealing *dealing, int32_t percent)
{
    struct relation *relation = dealing->relation;
    if (relation->fresh.kind != DEED_NONE)
        return;
    relation->goodwill -= relation->goodwill * percent / 100;
    answer(dealing, (struct town_deed){0});
}

static bool give_back_weathercock(const struct turn *owner, const struct turn *thief)
{
    if (government_of(owner)->weathercock != thief->town->id)
        return false;
    government_of(owner)->weathercock = ID_NONE;
    owner->census->revision++;
    thief->census->revision++;
    return true;
}

bool relation_mend(const struct dealing *dealing)
{
    struct relation *relation = dealing->relation;
    const struct dealing answering = dealing_reversed(dealing);
    relation->goodwill = standings.mended;
    relation->standing = STANDING_NEUTRAL;
    relation->since = dealing->from->now;
    relation->truce_until = dealing->from->now + standings.truce_ticks;
    relation->fresh = relation->wrongs[0] = relation->wrongs[1] = (struct town_deed){0};
    note_deed(dealing, DEED_TREATY, 0);
    note_deed(&answering, DEED_TREATY, 0);
    const bool ours = give_back_weathercock(dealing->from, dealing->to);
    return give_back_weathercock(dealing->to, dealing->from) || ours;
}
