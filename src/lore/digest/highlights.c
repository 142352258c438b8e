/* The sentences that a digest takes from the chronicle. */
#include "parts.h"
#include "thorp/base/text.h"
#include "thorp/lore/chronicle.h"
#include "thorp/lore/players.h"

#include <string.h>

/* How much a kind of record adds to what the other parts have said. */
enum worth { WORTH_MUCH, WORTH_LITTLE, WORTH_NOTHING };

static const enum worth worths[RECORD_KIND_COUNT] = {
    [RECORD_BIRTH] = WORTH_LITTLE,          [RECORD_DEATH] = WORTH_LITTLE,
    [RECORD_FUNERAL] = WORTH_LITTLE,        [RECORD_SETTLERS_LEFT] = WORTH_NOTHING,
    [RECORD_TOWN_FOUNDED] = WORTH_NOTHING,  [RECORD_TOWN_RESETTLED] = WORTH_NOTHING,
    [RECORD_TOWN_FAILING] = WORTH_NOTHING,  [RECORD_TOWN_FELL] = WORTH_NOTHING,
    [RECORD_AGE_REACHED] = WORTH_NOTHING,   [RECORD_LINE_ENDED] = WORTH_NOTHING,
    [RECORD_TREE_LOST] = WORTH_NOTHING,     [RECORD_FORTUNE_BEGAN] = WORTH_NOTHING,
    [RECORD_FORTUNE_ENDED] = WORTH_NOTHING, [RECORD_FIRE] = WORTH_NOTHING,
    [RECORD_FIRE_ENDED] = WORTH_NOTHING,    [RECORD_PEDLAR] = WORTH_LITTLE,
    [RECORD_FREIGHT] = WORTH_LITTLE,        [RECORD_ERA_BEGAN] = WORTH_LITTLE,
    [RECORD_HEIR] = WORTH_NOTHING,          [RECORD_WISH_MADE] = WORTH_NOTHING,
    [RECORD_TREE_GREW] = WORTH_NOTHING,     [RECORD_REIGN_BEGAN] = WORTH_NOTHING,
    [RECORD_FEUD] = WORTH_NOTHING,          [RECORD_TREATY] = WORTH_NOTHING,
    [RECORD_BANNER_JOINED] = WORTH_NOTHING, [RECORD_BANNER_LEFT] = WORTH_NOTHING,
    [RECORD_NEW_REEVE] = WORTH_LITTLE,      [RECORD_MUSTER] = WORTH_NOTHING,
};

/* Firsts that later news does not outdate, as a work's finishing does its beginning. */
static const bool stays_news[RECORD_KIND_COUNT] = {
    [RECORD_WORK_FINISHED] = true,
    [RECORD_VEHICLE_BUILT] = true,
    [RECORD_VOYAGE_RETURNED] = true,
    [RECORD_RELIC] = true,
};

static bool has_line(const struct digest *digest, const char *text)
{
    for (int32_t i = 0; i < digest->count; i++) {
        if (strcmp(digest->lines[i].words.text, text) == 0)
            return true;
    }
    return false;
}

/* Adds those that the opening had no room for, the latest first. */
static void tell_other_firsts(const struct absence *absence, struct digest *digest)
{
    for (int32_t i = absence->record_count - 1; i >= 0 && digest->count < DIGEST_LINES; i--) {
        const struct record *record = absence->records[i];
        if (!record->first || !stays_news[record->kind])
            continue;
        const struct words headline = chronicle_headline(absence->world, record);
        if (!has_line(digest, headline.text))
            digest_add(digest, TONE_GOOD, headline);
    }
}

/* Adds the weightiest and latest records of that worth, and no two of a kind. */
static void tell_records(const struct absence *absence, enum worth worth, struct digest *digest)
{
    const bool brief = absence->world->tick - absence->before->tick < YEAR_TICKS / 2;
    const int32_t lightest = brief ? WEIGHT_NEWS : WEIGHT_NOTABLE;
    bool told[RECORD_KIND_COUNT] = {false};
    for (int32_t weight = WEIGHT_COUNT - 1; weight >= lightest; weight--) {
        for (int32_t i = absence->record_count - 1; i >= 0 && digest->count < DIGEST_LINES; i--) {
            const struct record *record = absence->records[i];
            if ((int32_t)record->weight != weight || worths[record->kind] != worth ||
                record->first || told[record->kind] ||
                (record->players && record->kind == RECORD_DEATH))
                continue;
            const struct words words = record_is_political(record->kind)
                                           ? chronicle_fact(absence->world, record)
                                           : chronicle_sentence(absence->world, record);
            told[record->kind] = text_width(words.text) <= DIGEST_COLUMNS;
            if (told[record->kind])
                digest_add(digest,
                           record_is_viewers(absence->world, record) ? TONE_PLAYERS : TONE_PLAIN,
                           words);
        }
    }
}

void digest_tell_highlights(const struct absence *absence, struct digest *digest)
{
    enum { QUIET_LINES = 4 };
    tell_other_firsts(absence, digest);
    tell_records(absence, WORTH_MUCH, digest);
    if (digest->count <= QUIET_LINES)
        tell_records(absence, WORTH_LITTLE, digest);
}
