/* The companion's card: how it is, and what it has come to believe. */
#include "cards/cards.h"
#include "language/grammar.h"
#include "portraits/portrait.h"
#include "thorp/lore/companion.h"
#include "thorp/lore/names.h"
#include "thorp/lore/players.h"

enum { BELIEFS_SHOWN = 7 };

static void add_mood(struct card *card, const struct companion *companion, tick_t now)
{
    enum { FELT_PERCENT = 50 };
    static const char *const wants[NEED_COUNT] = {
        [NEED_FOOD] = "food", [NEED_SLEEP] = "a nap", [NEED_COMPANY] = "company"};
    struct word_group felt = {0};
    for (enum companion_need need = 0; need < NEED_COUNT; need++) {
        if (companion_need_percent(companion, need, now) >= FELT_PERCENT)
            group_add(&felt, wants[need]);
    }
    card_add_fact(card, "mood", "%s", mood_names[companion_mood(companion, now)]);
    card_add_fact(card, "wants", "%s",
                  felt.count > 0 ? group_tell(&felt, NEED_COUNT).text : "for nothing");
}

/* The habit that it feels most strongly about, of those that are left; or HABIT_COUNT. */
static enum habit strongest(const struct companion *companion, uint64_t told)
{
    enum habit best = HABIT_COUNT;
    int32_t most = 0;
    for (enum habit habit = 0; habit < HABIT_COUNT; habit++) {
        if (!set_has(told, (int32_t)habit) && abs32(companion->leanings[habit]) > most) {
            most = abs32(companion->leanings[habit]);
            best = habit;
        }
    }
    return best;
}

/* Firm beliefs come first, then what it is coming round to. What has no row of its own shares the
 * last. */
static void add_beliefs(struct card *card, const struct companion *companion)
{
    uint64_t told = 0;
    for (enum habit habit; (habit = strongest(companion, told)) != HABIT_COUNT;) {
        const int32_t leaning = companion->leanings[habit];
        const char *belief =
            leaning > 0 ? habit_words[habit].for_it : habit_words[habit].against_it;
        const bool is_firm = abs32(leaning) >= LEANING_FIRM;
        if (set_size(told) < BELIEFS_SHOWN)
            card_add_fact(card, is_firm ? "believes" : "suspects", "\"%s.\"", belief);
        else
            words_append(&card->facts[card->fact_count - 1].value, " \"%s.\"", belief);
        told |= set_of((int32_t)habit);
    }
    if (!told)
        card_add_fact(card, "believes", "nothing yet: praise or scold what it does");
}

static void add_standing(struct card *card, const struct world *world, const struct district *home)
{
    const int32_t regard = home->companion.regard;
    if (home->town.status != TOWN_LIVING)
        return;
    card_add_fact(card, "town", "%s %s", name_of_town(world, home->town.name).text,
                  regard >= REGARD_FIRM    ? "dotes on it, and brings it titbits"
                  : regard <= -REGARD_FIRM ? "is cross with it, and will not pet it"
                  : regard < 0             ? "keeps an eye on it"
                                           : "is getting fond of it");
}

static void add_record(struct card *card, const struct companion *companion)
{
    const enum habit best = companion_commonest_deed(companion);
    if (best != HABIT_COUNT)
        card_add_fact(card, "known", "for %s, %s", habit_words[best].name,
                      grammar_times(companion->deeds[best]).text);
}

void card_write_companion(const struct world *world, struct found found, struct card *card)
{
    const struct companion *companion = &found.district->companion;
    const tick_t age = world->tick - companion->came;
    const enum companion_mood mood =
        companion_is_asleep(companion) ? MOOD_SLEEPY : companion_mood(companion, world->tick);
    card->name = companion_name(world);
    card->species = words_capitalised(companion_size_names[companion->size]);
    card->role =
        words_format("%s companion", words_capitalised(whose(world, PLAYER_OWNER).text).text);
    card->portrait = portrait_of_companion(companion->size, mood);
    card->can_rename = true;
    card_add_fact(card, "doing", "%s", companion_doing(companion));
    add_mood(card, companion, world->tick);
    add_beliefs(card, companion);
    add_standing(card, world, found.district);
    add_record(card, companion);
    card_add_fact(card, "age", "%s", span_describe(age).text);
    if (companion->size < SIZE_GREAT)
        words_append(&card->facts[card->fact_count - 1].value, "; bigger in %s",
                     span_describe(max64(0, companion_size_ticks[companion->size + 1] - age)).text);
}
