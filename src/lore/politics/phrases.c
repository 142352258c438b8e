/* Names and short phrases for houses, feuds, deeds and relations. */
#include "deeds.h"

#include "language/grammar.h"
#include "language/labels.h"
#include "language/template.h"
#include "thorp/lore/names.h"

const struct glossary_entry temper_terms[TEMPER_COUNT] = {
    [TEMPER_GENEROUS] = {"generous", "gives much, and seldom quarrels"},
    [TEMPER_JOLLY] = {"jolly", "is well loved, and keeps a poor watch"},
    [TEMPER_CAUTIOUS] = {"cautious", "keeps a strong watch, and minds the boundaries"},
    [TEMPER_PROUD] = {"proud", "must have the tallest spire"},
    [TEMPER_SLY] = {"sly", "cheats, and is not trusted at home"},
    [TEMPER_HOT] = {"hot-headed", "gives offence, and raids at once"},
};

const struct glossary_entry ambition_terms[AMBITION_COUNT] = {
    [AMBITION_PLENTY] = {"plenty", "see every barn full"},
    [AMBITION_TRADE] = {"trade", "grow rich by trade"},
    [AMBITION_LEARNING] = {"learning", "know more than the neighbours"},
    [AMBITION_MERRIMENT] = {"merriment", "hold the best fairs anywhere"},
    [AMBITION_GLORY] = {"glory", "build something unforgettable"},
    [AMBITION_DOMINION] = {"dominion", "fly one banner over every town"},
};

const struct glossary_entry standing_terms[STANDING_COUNT] = {
    [STANDING_FEUD] = {"feud", "at feud with"},
    [STANDING_RIVALS] = {"rivals", "a rival of"},
    [STANDING_NEUTRAL] = {"neutral", "civil to"},
    [STANDING_FRIENDS] = {"friends", "friends with"},
    [STANDING_SWORN] = {"sworn", "sworn friends with"},
};

const char *const loot_names[LOOT_COUNT] = {[LOOT_GRAIN] = "the grain",
                                            [LOOT_SHEEP] = "the flock",
                                            [LOOT_WEATHERCOCK] = "the weathercock",
                                            [LOOT_OWN_WEATHERCOCK] = "their own weathercock"};

static const char *const thefts[LOOT_COUNT] = {[LOOT_GRAIN] = "theft of the grain",
                                               [LOOT_SHEEP] = "theft of the flock",
                                               [LOOT_WEATHERCOCK] = "theft of the weathercock",
                                               [LOOT_OWN_WEATHERCOCK] =
                                                   "rescue of its weathercock"};

struct words name_of_feud(const struct land *land, struct town_deed origin)
{
    const char *topic = deed_story(land, origin)->topic;
    return words_format("the %s Feud", topic ? topic : "Old");
}

static struct words variant_noun(struct town_deed deed)
{
    const char *hardship = hardship_names[deed.variant % CAUSE_COUNT];
    switch (deed.kind) {
    case DEED_BARGAIN:
        return words_of(good_names[deed.variant % GOOD_COUNT]);
    case DEED_LESSON:
        return words_of(craft_terms[max32(CRAFT_FIRST, deed.variant % CRAFT_END)].name);
    case DEED_SPIRE:
        return words_count(max32(1, deed.variant), "foot", "feet");
    case DEED_THEFT:
        return words_of(thefts[deed.variant % LOOT_COUNT]);
    case DEED_RACE:
        return words_of(work_terms[deed.variant % WORK_KIND_COUNT].name);
    default:
        return words_of(hardship ? hardship : "hard times");
    }
}

static struct words fill(const struct world *world, const char *template, struct town_deed deed,
                         struct name doer, struct name other)
{
    struct blanks blanks = {0};
    blanks_set(&blanks, "doer", name_of_town(world, doer).text);
    blanks_set(&blanks, "them", name_of_town(world, other).text);
    blanks_set(&blanks, "what", variant_noun(deed).text);
    return template_tell_one(template, &blanks);
}

struct words deed_tell(const struct world *world, struct town_deed deed, struct name doer,
                       struct name other)
{
    return fill(world, deed_story(world->land, deed)->did, deed, doer, other);
}

struct words deed_recall(const struct world *world, struct town_deed deed, struct name doer,
                         struct name other)
{
    return fill(world, deed_story(world->land, deed)->name, deed, doer, other);
}

static struct town_deed telling_deed(const struct relation *relation)
{
    const struct town_deed wrong = relation_latest_wrong(relation);
    const struct town_deed favour = relation_latest_favour(relation);
    if (relation->standing == STANDING_NEUTRAL)
        return wrong.tick > favour.tick ? wrong : favour;
    if (relation->standing == STANDING_FEUD)
        return relation->origin;
    return relation->standing == STANDING_RIVALS ? wrong : favour;
}

struct words relation_reason(const struct world *world, int32_t one, int32_t other)
{
    const struct relation *relation = relation_between(world, one, other);
    const struct town_deed deed = relation ? telling_deed(relation) : (struct town_deed){0};
    if (deed.kind == DEED_NONE)
        return (struct words){""};
    return deed_recall(world, deed, world->districts[deed.doer].town.name,
                       world->districts[deed.doer == one ? other : one].town.name);
}

struct words relation_phrase(const struct world *world, int32_t one, int32_t other)
{
    const char *lead = standing_terms[standing_between(world, one, other)].summary;
    if (district_banner(world, one) == other)
        lead = "under the banner of";
    else if (district_banner(world, other) == one)
        lead = "with its banner over";
    return words_format("%s %s", lead, name_of_town_in(world, other).text);
}

const char *loyalty_word(int32_t loyalty)
{
    static const struct {
        int32_t least;
        const char *word;
    } words[] = {{80, "devoted"},   {62, "glad"},     {48, "content"},
                 {36, "grumbling"}, {20, "restless"}, {0, "mutinous"}};
    int32_t i = 0;
    while (i < COUNT_OF(words) - 1 && loyalty < words[i].least)
        i++;
    return words[i].word;
}

struct words relation_reason_phrase(const struct world *world, int32_t one, int32_t other)
{
    static const char *const leads[STANDING_COUNT] = {[STANDING_FEUD] = "over",
                                                      [STANDING_RIVALS] = "because of",
                                                      [STANDING_NEUTRAL] = "remembering",
                                                      [STANDING_FRIENDS] = "thanks to",
                                                      [STANDING_SWORN] = "thanks to"};
    const struct words reason = relation_reason(world, one, other);
    return *reason.text
               ? words_format("%s %s", leads[standing_between(world, one, other)], reason.text)
               : reason;
}

struct words relation_in_full(const struct world *world, int32_t one, int32_t other)
{
    const struct words reason = relation_reason_phrase(world, one, other);
    return words_format("%s%s%s", relation_phrase(world, one, other).text, *reason.text ? ", " : "",
                        reason.text);
}

struct words reeve_phrase(const struct world *world, int32_t district)
{
    const struct government *government = &world->districts[district].politics.government;
    return words_format("%s%s, %s of %s", government->is_vacant ? "the late " : "",
                        name_of_person(world, government->reeve).text,
                        grammar_ordinal(government->reeves).text,
                        name_of_house(world->land, government->house).text);
}

struct words failing_phrase(const struct world *world, const struct district *district)
{
    if (town_last_hope(district) == TICK_NEVER)
        return (struct words){""};
    const tick_t left = town_last_hope(district) - world->tick;
    if (left <= 0)
        return words_format("failing, and its people are leaving");
    return words_format("failing, with %s left",
                        left < TICKS_PER_HOUR
                            ? "under an hour"
                            : words_count(left / TICKS_PER_HOUR, "hour", "hours").text);
}

struct words government_summary(const struct world *world, int32_t district)
{
    const struct government *government = &world->districts[district].politics.government;
    const struct words failing = failing_phrase(world, &world->districts[district]);
    struct words words =
        words_format("The reeve is %s, who are %s and mean to %s. Its people are %s.",
                     reeve_phrase(world, district).text,
                     temper_terms[house_temper(world->land, government->house)].name,
                     ambition_terms[house_ambition(world->land, government->house)].summary,
                     loyalty_word(government->loyalty));
    if (*failing.text)
        words_append(&words, " It is %s.", failing.text);
    if (government->weathercock != ID_NONE)
        words_append(&words, " %s has its weathercock.",
                     name_of_town_in(world, id_district(government->weathercock)).text);
    return words;
}
