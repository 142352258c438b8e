/* Each of the viewer's own things in a line, and in a sentence or two more. */
#include "thorp/lore/yours.h"

#include "language/grammar.h"
#include "language/labels.h"
#include "language/measures.h"
#include "parts.h"
#include "thorp/lore/almanac.h"
#include "thorp/lore/companion.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"

enum { FEATS_TOLD = 3 };

struct own_thing {
    const struct world *world;
    const struct sightings *sightings;
    int64_t key;
    struct found found; /* of the key, if that is the id of something */
};

static bool describe_wish(const struct own_thing *own, struct yours_entry *entry)
{
    const struct wish *wish = world_wish(own->world, own->key);
    if (!wish)
        return false;
    const tick_t left = wish->until - own->world->tick;
    entry->name = wish_text(own->world, wish);
    struct words how = words_format("To grant it, %s", wish_how(own->world, wish).text);
    if (!viewer_may_grant(own->world, wish))
        how = words_format(own->world->viewer == PLAYER_NOBODY ? "A guest cannot grant it"
                                                               : "Only the host can grant it");
    entry->detail = words_format("\"%s\" %s. It has %s to run.", wish_terms[wish->kind].plea,
                                 how.text, label_wait(left).text);
    return true;
}

static bool describe_companion(const struct own_thing *own, struct yours_entry *entry)
{
    const struct companion *companion = world_companion(own->world);
    if (!companion)
        return false;
    entry->name = companion_name(own->world);
    entry->summary =
        words_format("%s, and %s", mood_names[companion_mood(companion, own->world->tick)],
                     companion_doing(companion));
    entry->detail = words_format("It lives near %s. Its card shows what it has come to believe.",
                                 name_of_town(own->world, own->found.district->town.name).text);
    return true;
}

static bool describe_house(const struct own_thing *own, struct yours_entry *entry)
{
    const struct world *world = own->world;
    const struct line *line = world_line(world, (uint32_t)own->key);
    if (!line)
        return false;
    const struct line_count count = world_count_line(world, line);
    const struct words feats = line_feats_phrase(&count.feats, &(struct feats){0}, FEATS_TOLD);
    const struct villager *heir = world_line_heir(world, line);
    entry->id = heir ? heir->id : ID_NONE;
    entry->name = words_capitalised(name_of_line(world, line).text);
    entry->summary = line_heir_phrase(world, line, false);
    entry->detail = words_format("Founded in the %s, it has %s.", label_date(line->founded).text,
                                 words_count(count.living, "member", "members").text);
    if (*feats.text)
        words_append(&entry->detail, " It has %s.", feats.text);
    return true;
}

static bool describe_tree(const struct own_thing *own, struct yours_entry *entry)
{
    const struct world *world = own->world;
    if (!own->found.district)
        return false;
    const struct tree *tree = &own->found.district->trees[own->found.slot];
    const struct words where = measure_whereabouts(world, tree->at);
    entry->name = words_capitalised(planted_tree_phrase(world, own->found).text);
    entry->summary = words_format("%s, %s", stature_names[tree->stature], where.text);
    entry->detail = words_format("Planted in the %s. %s", label_date(tree->since).text,
                                 words_sentence(tree_future(world, tree).text).text);
    return true;
}

static bool describe_town(const struct own_thing *own, struct yours_entry *entry)
{
    const struct world *world = own->world;
    const struct district *district = own->found.district;
    if (!district)
        return false;
    const int32_t people = count_viewers_people(world, district);
    entry->name = name_of_town(world, district->town.name);
    entry->summary = words_format("in ruins");
    if (district->town.status == TOWN_LIVING)
        entry->summary =
            words_format("%s of %d, in %s", grammar_a(label_town(&district->town)).text,
                         district->census.villagers, era_terms[district->knowledge.era].name);
    if (people > 0)
        entry->detail = words_format("%s of your people %s there.",
                                     words_capitalised(grammar_cardinal(people).text).text,
                                     people == 1 ? "lives" : "live");
    return true;
}

static bool describe_catches(const struct own_thing *own, struct yours_entry *entry)
{
    const struct world *world = own->world;
    const struct catch_totals totals = catch_totals(world);
    int32_t kinds = 0;
    struct fish best = {0};
    for (enum fish_species species = 0; species < FISH_SPECIES_COUNT; species++) {
        if (totals.heaviest[species].fish == ID_NONE)
            continue;
        const struct fish fish = fish_identify(world->land, totals.heaviest[species].fish);
        kinds++;
        best = fish.weight_grams > best.weight_grams ? fish : best;
    }
    entry->id = ID_NONE;
    entry->name = words_format("Fish");
    entry->summary = words_format("none yet");
    entry->detail = words_format("To go fishing, press 5 and pick a fish.");
    if (kinds == 0)
        return true;
    entry->summary = words_format("%s caught, of %s", words_number(totals.count).text,
                                  words_count(kinds, "kind", "kinds").text);
    entry->detail = words_format("The heaviest was %s, %s of %s.", card_fish_name(&best),
                                 grammar_a(fish_terms[best.species].name).text,
                                 words_weight(best.weight_grams).text);
    return true;
}

static bool describe_sightings(const struct own_thing *own, struct yours_entry *entry)
{
    entry->id = ID_NONE;
    entry->name = words_format(SIGHTINGS_TITLE);
    entry->summary = sightings_score(own->world, own->sightings);
    entry->detail =
        words_format("The almanac notes each creature, landmark, vehicle and great work "
                     "that you inspect, and hints at the rest.");
    return true;
}

static bool describe_keepsake(const struct own_thing *own, struct yours_entry *entry)
{
    const struct world *world = own->world;
    if (!own->found.district)
        return false;
    const struct keepsake *keepsake = &world->keepsakes[own->found.slot];
    entry->name = words_capitalised(name_of_keepsake(world, keepsake).text);
    entry->summary =
        keepsake->kind == KEEPSAKE_STONE
            ? measure_whereabouts(world, keepsake->at)
            : words_format(
                  "for %s",
                  wish_thing(world, keepsake->wish, keepsake->subject, (struct name){0}).text);
    entry->detail = words_format("Made in the %s.", label_date(keepsake->made).text);
    return true;
}

bool yours_describe(const struct world *world, const struct sightings *sightings,
                    struct yours_item item, struct yours_entry *entry)
{
    static bool (*const describers[YOURS_KIND_COUNT])(const struct own_thing *,
                                                      struct yours_entry *) = {
        [YOURS_WISH] = describe_wish,           [YOURS_COMPANION] = describe_companion,
        [YOURS_HOUSE] = describe_house,         [YOURS_TREE] = describe_tree,
        [YOURS_TOWN] = describe_town,           [YOURS_CATCHES] = describe_catches,
        [YOURS_SIGHTINGS] = describe_sightings, [YOURS_KEEPSAKE] = describe_keepsake,
    };
    *entry = (struct yours_entry){.id = item.key};
    if (item.key == 0) {
        const struct yours_term *term = &yours_terms[item.kind];
        const bool has_fewer_ways = term->visitors_none && world->viewer != PLAYER_OWNER;
        entry->name = words_of(has_fewer_ways ? term->visitors_none : term->none);
        return true;
    }
    const struct own_thing own = {world, sightings, item.key, world_find(world, item.key)};
    return describers[item.kind](&own, entry);
}
