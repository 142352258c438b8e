/* What the player might try: open wishes, and then whatever they have yet to do. */
#include "topics.h"

#include "thorp/lore/companion.h"
#include "thorp/lore/wishes.h"
#include "thorp/sim/query.h"

static void suggest(struct adviser *adviser, const struct point *at, enum command_kind tool,
                    struct words words)
{
    if (adviser_may_suggest(adviser, tool))
        adviser_offer(adviser, TONE_PLAYERS, at, tool, words);
}

static void suggest_wishes(struct adviser *adviser)
{
    const struct wish *open[WISH_SLOTS];
    const int32_t count = world_wishes(adviser->world, open);
    for (int32_t i = 0; i < count; i++) {
        struct command deed = {.kind = wish_rules[open[i]->kind].tool};
        const bool has_place =
            wish_next_command(adviser->world, open[i], &deed) && deed.id == ID_NONE;
        suggest(adviser, has_place ? &deed.at : &open[i]->at, wish_rules[open[i]->kind].tool,
                words_format("%s You could %s.", wish_text(adviser->world, open[i]).text,
                             wish_how(adviser->world, open[i]).text));
    }
}

static void suggest_training(struct adviser *adviser)
{
    static const enum habit mischief[] = {HABIT_STEALING, HABIT_SPRAWLING, HABIT_STAMPING};
    const struct companion *companion = world_companion(adviser->world);
    if (!companion)
        return;
    const struct words name = companion_name(adviser->world);
    bool is_trained = false;
    for (enum habit habit = 0; habit < HABIT_COUNT; habit++)
        is_trained |= abs32(companion->leanings[habit]) >= LEANING_FIRM;
    if (!is_trained)
        suggest(adviser, NULL, COMMAND_PRAISE,
                words_format("%s does not know right from wrong yet. Watch what it gets up to: "
                             "praise or scold it twice, and it will remember.",
                             name.text));
    for (int32_t i = 0; i < COUNT_OF(mischief); i++) {
        if (companion->deeds[mischief[i]] > 1 && companion->leanings[mischief[i]] > -LEANING_FIRM &&
            is_trained)
            suggest(adviser, NULL, COMMAND_SCOLD,
                    words_format("%s has been %s. You could catch it in the act.", name.text,
                                 habit_words[mischief[i]].name));
    }
}

static bool has_been_worked(const struct world *world, enum wonder wonder)
{
    for (int32_t i = 0; i < world->land->district_count; i++) {
        if (world->districts[i].wonders[wonder].until > 0)
            return true;
    }
    return false;
}

static void suggest_wonders(struct adviser *adviser, const struct point *square)
{
    static const char *const ideas[WONDER_COUNT] = {
        [WONDER_RAINBOW] = "Have you tried a rainbow? They dig at the foot of it.",
        [WONDER_INSPIRATION] =
            "Inspire somebody, and their town will think of its next thing sooner.",
        [WONDER_GROVE] = "A grove would look well on some open ground, and it would last.",
        [WONDER_SUN] = "Bring out the sun. The crops like it, and so do I.",
    };
    const struct world *world = adviser->world;
    struct point site;
    for (enum wonder wonder = WONDER_COUNT; wonder-- > 0 && square;) {
        if (ideas[wonder] && !has_been_worked(world, wonder))
            suggest(adviser, square, command_of_wonder(wonder), words_of(ideas[wonder]));
    }
    if (command_free_site(world, adviser->query.near, &site))
        suggest(adviser, &site, COMMAND_SETTLE,
                words_format("I know a good site that nobody lives on. You could settle it."));
}

static void suggest_tools(struct adviser *adviser)
{
    const struct world *world = adviser->world;
    int64_t planted = 0;
    int64_t carried = 0;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        planted += world->districts[i].census.planted;
        carried += world->districts[i].tally.records[RECORD_CARRIED];
    }
    if (planted == 0)
        suggest(adviser, NULL, COMMAND_TREE,
                words_format("Plant a tree. In a few days it will be ancient, and have a name."));
    if (world->line_count == 0)
        suggest(
            adviser, NULL, COMMAND_PERSON,
            words_format("Add somebody of your own. Their house will be here when you come back."));
    if (world->catches_ever == 0)
        suggest(adviser, NULL, COMMAND_CATCH,
                words_format("You have never caught a fish! Touch one, and see."));
    if (carried == 0)
        suggest(adviser, NULL, COMMAND_CARRY,
                words_format("You can pick people up, you know. Sheep too."));
}

void advise_on_ideas(struct adviser *adviser)
{
    const struct point square =
        adviser->local ? adviser_square(adviser, adviser->local) : adviser->query.near;
    suggest_wishes(adviser);
    suggest_training(adviser);
    suggest_tools(adviser);
    suggest_wonders(adviser, adviser->local ? &square : NULL);
    adviser_offer(
        adviser, TONE_PLAYERS, NULL, COMMAND_COUNT,
        words_format("Nothing at all, if you like. They manage, and it is nice to watch."));
}
