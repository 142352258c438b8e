/* The bad news. */
#include "parts.h"

#include "language/grammar.h"
#include "language/labels.h"
#include "thorp/base/text.h"
#include "thorp/lore/names.h"
#include "thorp/lore/politics.h"
#include "thorp/lore/terms.h"

struct trouble {
    int64_t times;
    const char *noun;
};

static struct words list_troubles(const struct land *land, const struct trouble *troubles,
                                  int32_t count)
{
    int32_t happened = 0;
    for (int32_t i = 0; i < count; i++)
        happened += troubles[i].times > 0;
    struct words words = words_format("The %s went through ", map_rules[land->map].name);
    for (int32_t i = 0, listed = 0; i < count; i++) {
        const struct trouble *trouble = &troubles[i];
        if (trouble->times == 0)
            continue;
        const struct words counted =
            words_count(trouble->times, "", grammar_plural(trouble->noun).text);
        words_append(&words, "%s%s", grammar_separator(listed++, happened),
                     trouble->times == 1 ? grammar_a(trouble->noun).text : counted.text);
    }
    words_append(&words, ".");
    return words;
}

void digest_tell_hard_times(const struct absence *absence, struct digest *digest)
{
    const struct trouble fires = {absence_count(absence, RECORD_FIRE), "fire"};
    const struct trouble famines = {absence_count(absence, RECORD_FAMINE), "famine"};
    const struct trouble seasons = {absence_count(absence, RECORD_FORTUNE_ENDED), "lean year"};
    if (fires.times + famines.times + seasons.times == 0)
        return;

    struct trouble named[FORTUNE_COUNT] = {[FORTUNE_NONE] = famines, [FORTUNE_FIRE] = fires};
    int64_t forgotten = seasons.times;
    for (int32_t i = 0; i < absence->record_count; i++) {
        const struct record *record = absence->records[i];
        if (record->kind != RECORD_FORTUNE_ENDED || record->detail < 0 ||
            record->detail >= FORTUNE_COUNT)
            continue;
        named[record->detail].noun = fortune_terms[record->detail].name;
        named[record->detail].times++;
        forgotten--;
    }
    struct words words = list_troubles(absence->world->land, named, FORTUNE_COUNT);
    if (forgotten > 0 || text_width(words.text) > DIGEST_COLUMNS) {
        const struct trouble summed[] = {fires, famines, seasons};
        words = list_troubles(absence->world->land, summed, COUNT_OF(summed));
    }
    digest_add(digest, TONE_BAD, words);
}

void digest_tell_present_trouble(const struct absence *absence, struct digest *digest)
{
    for (int32_t i = 0; i < absence->world->land->district_count; i++) {
        const struct town *town = &absence->world->districts[i].town;
        if (town->status != TOWN_LIVING)
            continue;
        const struct words name = name_of_town(absence->world, town->name);
        if (fortune_rules[town->fortune].hard) {
            digest_add(digest, TONE_BAD,
                       words_format("Just now %s is struggling with %s.", name.text,
                                    grammar_a(fortune_terms[town->fortune].name).text));
            return;
        }
    }
}

void digest_tell_warning(const struct absence *absence, struct digest *digest)
{
    const struct world *world = absence->world;
    const struct district *worst = world->districts;
    for (int32_t i = 1; i < world->land->district_count; i++)
        worst = town_last_hope(&world->districts[i]) < town_last_hope(worst) ? &world->districts[i]
                                                                             : worst;
    if (town_last_hope(worst) != TICK_NEVER)
        digest_add(digest, TONE_BAD,
                   words_format("%s is %s. Bless it.", name_of_town(world, worst->town.name).text,
                                failing_phrase(world, worst).text));
}
