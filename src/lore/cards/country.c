/* The cards of waters, mountains and islands. */
#include "cards.h"

#include "language/grammar.h"
#include "language/group.h"
#include "language/measures.h"
#include "notes/gazetteer.h"
#include "notes/notes.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"

/* A feature, or a district's water that is not one. */
struct named_place {
    const struct world *world;
    int32_t feature;  /* or NO_FEATURE */
    int32_t district; /* which fishes it, if it is no feature */
    struct point at;
};

static const struct feature *feature_of(const struct named_place *place)
{
    return &place->world->land->country.features[place->feature];
}

static bool is_fished_by(const struct named_place *place, int32_t district)
{
    return place->feature == NO_FEATURE
               ? district == place->district
               : feature_of_water(place->world->land, district) == place->feature;
}

/* Lists the features of a kind that lead into this one. */
static void add_inlets(const struct named_place *place, enum feature_kind kind, const char *label,
                       struct card *card)
{
    const struct land *land = place->world->land;
    struct word_group group = {0};
    for (int32_t i = 0; place->feature != NO_FEATURE && i < land->country.feature_count; i++) {
        const struct feature *other = &land->country.features[i];
        if (other->kind == kind && other->outlet == place->feature)
            group_add(&group, name_of_feature(land, i).text);
    }
    card_add_group(card, label, &group);
}

static bool stands_on(const struct named_place *place, int32_t district)
{
    const struct land *land = place->world->land;
    return place->feature != NO_FEATURE &&
           country_feature_at(&land->country, rect_centre(land->plans[district].square)) ==
               place->feature;
}

static void add_towns(const struct named_place *place, struct card *card)
{
    struct word_group group = {0};
    for (int32_t i = 0; i < place->world->land->district_count; i++) {
        const struct town *town = &place->world->districts[i].town;
        if (town->status == TOWN_LIVING && (is_fished_by(place, i) || stands_on(place, i)))
            group_add(&group, name_of_town(place->world, town->name).text);
    }
    card_add_group(card, group.count > 1 ? "towns" : "town", &group);
}

static void add_fish(const struct named_place *place, struct card *card)
{
    const struct world *world = place->world;
    bool fished = false;
    int32_t count = 0;
    struct fish heaviest = {0};
    for (int32_t district = 0; district < world->land->district_count; district++) {
        if (!is_fished_by(place, district))
            continue;
        fished = true;
        for (int32_t slot = 0; slot < LAKE_FISH; slot++) {
            const struct fish_slot *stock = &world->districts[district].fish[slot];
            if (stock->restocked > world->tick)
                continue;
            const struct fish fish =
                fish_identify(world->land, fish_id(district, slot, stock->generation));
            heaviest = fish.weight_grams >= heaviest.weight_grams ? fish : heaviest;
            count++;
        }
    }
    if (fished)
        card_add_fact(card, "fish", "%s worth catching",
                      count ? grammar_cardinal(count).text : "none");
    if (count > 0)
        card_add_fact(card, "largest", "%s, %s of %d cm", card_fish_name(&heaviest),
                      grammar_a(fish_terms[heaviest.species].name).text, heaviest.length_cm);
}

static void add_area(const struct named_place *place, struct card *card)
{
    if (place->feature != NO_FEATURE)
        card_add_fact(card, "area", "%s", measure_area(feature_of(place)->size).text);
}

static void write_still_water(const struct named_place *place, struct card *card)
{
    const struct point middle =
        place->feature == NO_FEATURE ? place->at : feature_of(place)->anchor;
    add_area(place, card);
    card_add_fact(card, "depth", "%s", measure_depth(place->world->land, middle).text);
    add_inlets(place, FEATURE_RIVER, "fed by", card);
}

static void write_river(const struct named_place *place, struct card *card)
{
    const struct land *land = place->world->land;
    const struct feature *river = feature_of(place);
    card_add_fact(card, "length", "%s", measure_distance(river->size).text);
    if (river->outlet != NO_FEATURE)
        card_add_fact(
            card, land->country.features[river->outlet].kind == FEATURE_RIVER ? "joins" : "ends in",
            "%s", name_of_feature(land, river->outlet).text);
    add_inlets(place, FEATURE_RIVER, "fed by", card);
    add_inlets(place, FEATURE_FALLS, "falls at", card);
}

static void write_falls(const struct named_place *place, struct card *card)
{
    enum { METRES_TO_A_ROW = 9 };
    const struct feature *falls = feature_of(place);
    card_add_fact(card, "drop", "%d m",
                  falls->size * METRES_TO_A_ROW + falls->name_seed % METRES_TO_A_ROW);
    if (falls->outlet != NO_FEATURE)
        card_add_fact(card, "part of", "%s",
                      name_of_feature(place->world->land, falls->outlet).text);
}

static void write_range(const struct named_place *place, struct card *card)
{
    const struct land *land = place->world->land;
    int32_t peaks = 0;
    int32_t snowy = 0;
    int32_t highest = measure_altitude(land, place->at, 0);
    for (int32_t i = 0; i < land->country.peak_count; i++) {
        const struct peak *peak = &land->country.peaks[i];
        if (country_feature_at(&land->country, peak->foot) != place->feature)
            continue;
        peaks++;
        snowy += peak->snow_rows > 0;
        highest = max32(highest, measure_altitude(land, peak->foot, peak->rows));
    }
    if (peaks > 1)
        card_add_fact(card, "summits", "%s", grammar_cardinal(peaks).text);
    card_add_fact(card, peaks > 1 ? "highest" : "height", "%s m", words_number(highest).text);
    if (snowy > 0 && snowy < peaks)
        card_add_fact(card, "snow", "all year, on %s of them", grammar_cardinal(snowy).text);
    else if (snowy > 0)
        card_add_fact(card, "snow", "all year");
}

static void write_place(const struct named_place *place, enum place_kind kind, struct card *card)
{
    static void (*const writers[FEATURE_KIND_COUNT])(const struct named_place *, struct card *) = {
        [FEATURE_RANGE] = write_range,     [FEATURE_RIVER] = write_river,
        [FEATURE_BAY] = write_still_water, [FEATURE_LAKE] = write_still_water,
        [FEATURE_ISLE] = add_area,         [FEATURE_MARSH] = add_area,
        [FEATURE_FALLS] = write_falls,
    };
    /* A river has the same notes in every town along it. */
    const bool is_feature = place->feature != NO_FEATURE;
    const int32_t subject = is_feature ? place->feature : place->district;
    card->kind = place_nouns[kind];
    card_write_entry(place->world, &place_entries[kind], subject, place->at, card);
    (is_feature ? writers[feature_of(place)->kind] : write_still_water)(place, card);
    add_towns(place, card);
    add_fish(place, card);
}

void card_write_entry(const struct world *world, const struct gazetteer_entry *entry,
                      int64_t subject, struct point at, struct card *card)
{
    card->species = words_of(entry->description);
    card->role = words_capitalised(measure_whereabouts(world, at).text);
    card->portrait = portrait_draw(&entry->portrait);
    card->notes = notes_for_entry(world->land, subject, entry);
}

void card_write_feature(const struct world *world, struct found found, struct card *card)
{
    const struct named_place place = {.world = world,
                                      .feature = found.slot,
                                      .at = world->land->country.features[found.slot].anchor};
    card->name = words_capitalised(name_of_feature(world->land, found.slot).text);
    write_place(&place, place_of_feature(world->land, found.slot), card);
}

void card_write_water(const struct world *world, struct found found, struct card *card)
{
    const int32_t district = found.district->index;
    const struct named_place place = {.world = world,
                                      .feature = feature_of_water(world->land, district),
                                      .district = district,
                                      .at = world->land->plans[district].lake};
    card->name = words_capitalised(name_of_water(world->land, district).text);
    write_place(&place, place_of_water(world->land, district), card);
}
