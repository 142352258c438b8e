/* Who rules now, and how the towns are getting on. */
#include "parts.h"

#include "language/grammar.h"
#include "language/template.h"
#include "thorp/base/text.h"
#include "thorp/lore/names.h"
#include "thorp/lore/politics.h"

enum { REIGN_LINES = 2, DEALING_LINES = 2 };

/* The first of the tellings that fits a line, or else the last. */
static void add_fitting(struct digest *digest, enum tone tone, const char *const *tellings,
                        const struct blanks *blanks)
{
    struct words words = {""};
    for (; *tellings && (!*words.text || text_width(words.text) > DIGEST_COLUMNS); tellings++)
        words = template_tell_one(*tellings, blanks);
    digest_add(digest, tone, words);
}

static bool stood_throughout(const struct absence *absence, int32_t district)
{
    const thing_id id = absence->after.towns[district].id;
    return id != ID_NONE && id == absence->before->towns[district].id;
}

static const char *const *reign_tellings(int64_t reigns_begun)
{
    static const char *const unchanged[] = {
        "{House} still rule {town}: {reeve} is their {nth} reeve.", "{House} still rule {town}.",
        NULL};
    static const char *const changed[] = {"In {town}, {old} gave way to the {temper} {families}.",
                                          "{House} now rule {town}.", NULL};
    static const char *const often[] = {"{town} changed hands {times}, and is now under {house}.",
                                        "{House} now rule {town}.", NULL};
    if (reigns_begun == 0)
        return unchanged;
    return reigns_begun == 1 ? changed : often;
}

static void tell_reign(const struct absence *absence, int32_t district, struct digest *digest)
{
    const struct world *world = absence->world;
    const struct government *government = &world->districts[district].politics.government;
    const struct town_mark *before = &absence->before->towns[district];
    const int64_t reigns = absence->after.towns[district].reigns - before->reigns;
    struct blanks blanks = {0};
    blanks_set(&blanks, "town", name_of_town_in(world, district).text);
    blanks_set(&blanks, "house", name_of_house(world->land, government->house).text);
    blanks_set(&blanks, "temper", temper_terms[house_temper(world->land, government->house)].name);
    blanks_set(&blanks, "families",
               grammar_plural(name_of_family(world->land, government->house).text).text);
    blanks_set(&blanks, "old", name_of_house(world->land, before->house).text);
    blanks_set(&blanks, "reeve", name_given(world, government->reeve).text);
    blanks_set(&blanks, "nth", grammar_ordinal(government->reeves).text);
    blanks_set(&blanks, "times", grammar_times(reigns).text);
    add_fitting(digest, TONE_PLAIN, reign_tellings(reigns), &blanks);
}

void digest_tell_reigns(const struct absence *absence, struct digest *digest)
{
    const struct world *world = absence->world;
    int32_t told = 0;
    int32_t oldest = NO_SLOT;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        if (!stood_throughout(absence, i))
            continue;
        if (absence->after.towns[i].reigns > absence->before->towns[i].reigns &&
            told++ < REIGN_LINES)
            tell_reign(absence, i, digest);
        if (oldest == NO_SLOT || world->districts[i].politics.government.since <
                                     world->districts[oldest].politics.government.since)
            oldest = i;
    }
    if (told == 0 && oldest != NO_SLOT &&
        world->tick - absence->before->tick >= 2 * (tick_t)LIFE_TICKS)
        tell_reign(absence, oldest, digest);
}

static void tell_feud(const struct world *world, int32_t one, int32_t other, struct digest *digest)
{
    const struct relation *relation = relation_between(world, one, other);
    struct blanks blanks = {0};
    blanks_set(&blanks, "town", name_of_town_in(world, one).text);
    blanks_set(&blanks, "there", name_of_town_in(world, other).text);
    blanks_set(&blanks, "feud", name_of_feud(world->land, relation->origin).text);
    blanks_set_count(&blanks, relation->raids);
    add_fitting(digest, TONE_BAD,
                TEMPLATES("{!none}{town} and {there} are {count} <raid|raids> into {feud}.",
                          "{town} and {there} have begun {feud}.",
                          "{town} and {there} are at feud."),
                &blanks);
}

static void tell_banner(const struct absence *absence, int32_t district, struct digest *digest)
{
    const int32_t banner = absence->after.towns[district].banner;
    const bool is_free = banner == district;
    struct blanks blanks = {0};
    blanks_set(&blanks, "town", name_of_town_in(absence->world, district).text);
    blanks_set(&blanks, "there", name_of_town_in(absence->world, banner).text);
    add_fitting(digest, TONE_PLAIN,
                TEMPLATES(is_free ? "{town} flies its own banner again."
                                  : "{town} has gone under the banner of {there}."),
                &blanks);
}

static void tell_treaty(const struct world *world, const struct record *treaty,
                        struct digest *digest)
{
    struct blanks blanks = {0};
    blanks_set(&blanks, "town", name_of_town(world, treaty->town).text);
    blanks_set(&blanks, "there", name_of_town(world, treaty->other_town).text);
    if (treaty->count > 0)
        blanks_set(&blanks, "feud", name_of_feud(world->land, treaty->recalls).text);
    add_fitting(digest, TONE_GOOD,
                TEMPLATES("{town} and {there} made peace, and {feud} is over.",
                          "{town} and {there} made peace."),
                &blanks);
}

void digest_tell_dealings(const struct absence *absence, struct digest *digest)
{
    const struct world *world = absence->world;
    const int32_t end = digest->count + DEALING_LINES;
    const bool eventful =
        absence_count(absence, RECORD_FEUD) + absence_count(absence, RECORD_RAID) > 0;
    for (int32_t i = 0; i < world->land->district_count && digest->count < end; i++) {
        const int32_t foe = district_foe(world, i);
        if (foe > i && eventful)
            tell_feud(world, i, foe, digest);
        else if (stood_throughout(absence, i) &&
                 absence->after.towns[i].banner != absence->before->towns[i].banner)
            tell_banner(absence, i, digest);
    }
    for (int32_t i = absence->record_count - 1; i >= 0 && digest->count < end; i--) {
        if (absence->records[i]->kind == RECORD_TREATY && !absence->records[i]->first) {
            tell_treaty(world, absence->records[i], digest);
            return;
        }
    }
}
