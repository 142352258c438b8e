/* What the companion did while nobody was looking. */
#include "digest/parts.h"

#include "language/grammar.h"
#include "thorp/lore/companion.h"
#include "thorp/lore/players.h"

void digest_tell_companion(const struct absence *absence, struct digest *digest)
{
    const struct companion *before = &absence->before->companion;
    const struct companion *after = &absence->after.companion;
    if (after->id == ID_NONE)
        return;
    struct companion meanwhile = *after;
    for (enum habit habit = 0; habit < HABIT_COUNT; habit++)
        meanwhile.deeds[habit] -= before->deeds[habit];
    const enum habit habit = companion_commonest_deed(&meanwhile);
    const struct words name = companion_name(absence->world);
    const struct words size = grammar_a(companion_size_names[after->size]);
    if (before->id == ID_NONE)
        digest_add(digest, TONE_PLAYERS,
                   words_format("%s, %s, came to be %s companion.", name.text, size.text,
                                whose(absence->world, PLAYER_OWNER).text));
    else if (after->size > before->size)
        digest_add(digest, TONE_PLAYERS,
                   words_format("%s is bigger: it is %s now.", name.text, size.text));
    else if (habit != HABIT_COUNT)
        digest_add(digest, TONE_PLAYERS,
                   words_format("%s was seen %s %s.", name.text, habit_words[habit].name,
                                grammar_times(meanwhile.deeds[habit]).text));
}
