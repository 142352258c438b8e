/* What the world had never had before. */
#include "parts.h"

#include "language/group.h"
#include "thorp/base/text.h"
#include "thorp/lore/chronicle.h"
#include "thorp/lore/terms.h"

enum { FIRST_LINES = 5, LEADING_LINES = 2 }; /* in all; and of those, for eras and great works */

/* The order in which firsts are told. Crafts and buildings come in numbers, and share a line. */
enum billing {
    BILLING_OTHER,
    BILLING_ERA,
    BILLING_WORK,
    BILLING_CRAFT,
    BILLING_BUILDING,
    BILLING_NONE
};

static const enum billing billings[RECORD_KIND_COUNT] = {
    [RECORD_ROUND_BEGAN] = BILLING_ERA,    [RECORD_LAUNCH] = BILLING_ERA,
    [RECORD_ERA_BEGAN] = BILLING_ERA,      [RECORD_WORK_FINISHED] = BILLING_WORK,
    [RECORD_TRAIN_ARRIVED] = BILLING_WORK, [RECORD_DISCOVERY] = BILLING_CRAFT,
    [RECORD_BUILT] = BILLING_BUILDING,     [RECORD_TOWN_FOUNDED] = BILLING_NONE,
    [RECORD_AGE_REACHED] = BILLING_NONE, /* told elsewhere */
};

static bool is_billed(const struct record *record, enum billing billing)
{
    return record->first && billings[record->kind] == billing;
}

/* Adds the headlines of the latest few, with no two of a kind, while the digest is below `end`. */
static void tell_latest(const struct absence *absence, enum billing billing, int32_t end,
                        struct digest *digest)
{
    bool told[RECORD_KIND_COUNT] = {false};
    for (int32_t i = absence->record_count - 1; i >= 0 && digest->count < end; i--) {
        const struct record *record = absence->records[i];
        if (!is_billed(record, billing) || told[record->kind])
            continue;
        told[record->kind] = true;
        digest_add(digest, TONE_GOOD, chronicle_headline(absence->world, record));
    }
}

/* One line for them all, the latest first, with as many named as fit. */
static void tell_together(const struct absence *absence, enum billing billing, const char *lead,
                          const struct glossary_entry *terms, struct digest *digest)
{
    struct word_group names = {0};
    for (int32_t i = absence->record_count - 1; i >= 0; i--) {
        if (is_billed(absence->records[i], billing))
            group_add(&names, terms[absence->records[i]->detail].name);
    }
    if (names.count <= 1) {
        tell_latest(absence, billing, digest->count + 1, digest);
        return;
    }
    struct words line;
    int32_t most = GROUP_KEPT;
    do
        line = words_format("%s: %s.", lead, group_tell(&names, most).text);
    while (text_width(line.text) > DIGEST_COLUMNS && --most >= 2);
    digest_add(digest, TONE_GOOD, line);
}

void digest_tell_firsts(const struct absence *absence, struct digest *digest)
{
    const int32_t start = digest->count;
    tell_latest(absence, BILLING_ERA, start + LEADING_LINES, digest);
    tell_latest(absence, BILLING_WORK, start + LEADING_LINES, digest);
    tell_together(absence, BILLING_CRAFT, "New crafts", craft_terms, digest);
    tell_together(absence, BILLING_BUILDING, "Never built before", building_terms, digest);
    tell_latest(absence, BILLING_OTHER, start + FIRST_LINES, digest);
}
