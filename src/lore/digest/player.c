/* What became of the player's own people and trees. */
#include "parts.h"

#include "language/grammar.h"
#include "language/labels.h"
#include "thorp/lore/names.h"
#include "thorp/sim/query.h"

static bool founder_was_alive(const struct absence *absence, const struct line *line)
{
    bool alive = false;
    for (int32_t i = 0; i < DIGEST_FAMILIES; i++)
        alive |= absence->before->founders_alive[i] == line->serial;
    return alive;
}

static struct words describe_line(const struct absence *absence, const struct line *line)
{
    const struct world *world = absence->world;
    const struct line_count count = world_count_line(world, line);
    const struct words founder = name_of_person(world, line->founder.name);
    const struct found found = world_find(world, line->founder.id);
    if (found.district) {
        const struct villager *villager = &found.district->villagers[found.slot];
        return words_format("Your %s is %s, %s.", founder.text,
                            villager->ill_until > world->tick ? "ill" : "well",
                            grammar_a(label_role(world, found.district, villager).text).text);
    }

    const struct words born = words_count(count.born, "descendant", "descendants");
    if (count.born == 0)
        return words_format("Your %s died, and left no children.", founder.text);
    if (count.living == 0)
        return words_format("The line of your %s ended, after %s.", founder.text, born.text);
    if (founder_was_alive(absence, line))
        return words_format("Your %s died, but %s on.", founder.text,
                            words_count(count.living, "descendant lives", "descendants live").text);
    return words_format("Your %s has had %s, and %s.", founder.text, born.text,
                        words_count(count.living, "is alive", "are alive").text);
}

void digest_tell_lines(const struct absence *absence, struct digest *digest)
{
    const struct world *world = absence->world;
    int32_t count = 0;
    for (int32_t i = 0; i < world->line_count; i++)
        count += world->lines[i].ended > absence->before->tick;
    const int32_t named = count > DIGEST_FAMILIES ? DIGEST_FAMILIES - 1 : count;
    int32_t living = 0;
    for (int32_t i = world->line_count - 1, seen = 0; i >= 0; i--) {
        const struct line *line = &world->lines[i];
        if (line->ended > absence->before->tick && seen++ < named)
            digest_add(digest, TONE_PLAYERS, describe_line(absence, line));
        else
            living += line->ended == TICK_NEVER;
    }
    if (named == count)
        return;
    digest_add(digest, TONE_PLAYERS,
               words_format("Of your %s other families, %s on.",
                            grammar_cardinal(count - named).text,
                            living ? words_count(living, "lives", "live").text : "none lives"));
}

void digest_tell_trees(const struct absence *absence, struct digest *digest)
{
    const int32_t before = absence->before->planted;
    const int32_t lost = before - absence->after.planted;
    if (before == 0)
        return;
    struct words words =
        words_format("Your %s trees are still standing.", grammar_cardinal(before).text);
    if (before == 1)
        words = words_format(lost > 0 ? "Your tree was lost." : "Your tree is still standing.");
    else if (lost > 0)
        words = words_format("You lost %s of your %s trees.",
                             lost == before ? "all" : grammar_cardinal(lost).text,
                             grammar_cardinal(before).text);
    digest_add(digest, TONE_PLAYERS, words);
}
