/* What waters, mountains, woods and landmarks are called. */
#include "place.h"

#include "book.h"
#include "thorp/lore/names.h"

#include <assert.h>
#include <string.h>

const char *const place_nouns[PLACE_KIND_COUNT] = {
    [PLACE_LAKE] = "lake",     [PLACE_POOL] = "pool",       [PLACE_RIVER] = "river",
    [PLACE_STREAM] = "stream", [PLACE_FALLS] = "waterfall", [PLACE_MARSH] = "marsh",
    [PLACE_SEA] = "sea",       [PLACE_BAY] = "bay",         [PLACE_COVE] = "cove",
    [PLACE_FJORD] = "fjord",   [PLACE_ISLE] = "island",     [PLACE_ISLET] = "islet",
    [PLACE_RANGE] = "range",   [PLACE_PEAK] = "mountain",   [PLACE_WOOD] = "wood",
};

/* These sizes decide names too, so they never change. */
static const struct {
    enum place_kind small, large;
    int32_t large_from; /* in the units of a feature's size */
} sizes[FEATURE_KIND_COUNT] = {
    [FEATURE_RANGE] = {.small = PLACE_PEAK, .large = PLACE_RANGE, .large_from = 2},
    [FEATURE_RIVER] = {.small = PLACE_STREAM, .large = PLACE_RIVER, .large_from = 120},
    [FEATURE_BAY] = {.small = PLACE_COVE, .large = PLACE_BAY, .large_from = 600},
    [FEATURE_LAKE] = {.small = PLACE_POOL, .large = PLACE_LAKE, .large_from = 150},
    [FEATURE_ISLE] = {.small = PLACE_ISLET, .large = PLACE_ISLE, .large_from = 150},
    [FEATURE_MARSH] = {.large = PLACE_MARSH},
    [FEATURE_FALLS] = {.large = PLACE_FALLS},
};

static const struct {
    enum feature_kind feature;
    enum place_kind otherwise; /* if it is no feature */
} waters[WATER_KIND_COUNT] = {
    [WATER_LAKE] = {FEATURE_LAKE, PLACE_LAKE},
    [WATER_RIVER] = {FEATURE_RIVER, PLACE_STREAM},
    [WATER_SEA] = {FEATURE_BAY, PLACE_SEA},
};

/* In edition 1 each district had a lake, named by the district's number. No other had a name. */
static bool names_lakes_by_district(const struct land *land)
{
    return land->edition == 1;
}

int32_t feature_of_water(const struct land *land, int32_t district)
{
    const struct plan *plan = &land->plans[district];
    const int32_t feature = country_feature_at(&land->country, plan->lake);
    const bool fits = feature != NO_FEATURE &&
                      land->country.features[feature].kind == waters[plan->water].feature;
    return fits ? feature : NO_FEATURE;
}

int32_t district_fishing(const struct land *land, int32_t feature)
{
    for (int32_t district = 0; district < land->district_count; district++) {
        if (feature_of_water(land, district) == feature)
            return district;
    }
    return NO_SLOT;
}

int32_t feature_in_sight(const struct land *land, enum feature_kind kind, struct point from)
{
    enum { SIGHT_COLUMNS = 160 };
    int32_t nearest = NO_FEATURE;
    int32_t least = SIGHT_COLUMNS;
    for (int32_t i = 0; i < land->country.feature_count; i++) {
        const struct feature *feature = &land->country.features[i];
        if (feature->kind == kind && point_distance(from, feature->anchor) < least) {
            nearest = i;
            least = point_distance(from, feature->anchor);
        }
    }
    return nearest;
}

thing_id thing_of_feature(const struct land *land, int32_t feature)
{
    const int32_t district = district_fishing(land, feature);
    return district == NO_SLOT ? id_make(THING_FEATURE, 0, feature)
                               : id_make(THING_WATER, district, 0);
}

enum place_kind place_of_feature(const struct land *land, int32_t feature)
{
    const struct feature *found = &land->country.features[feature];
    if (found->kind == FEATURE_LAKE && names_lakes_by_district(land))
        return district_fishing(land, feature) == NO_SLOT ? PLACE_POOL : PLACE_LAKE;
    if (found->size < sizes[found->kind].large_from)
        return sizes[found->kind].small;
    const bool is_fjord = found->kind == FEATURE_BAY && land->country.shape == SHAPE_FJORD;
    return is_fjord ? PLACE_FJORD : sizes[found->kind].large;
}

enum place_kind place_of_water(const struct land *land, int32_t district)
{
    const int32_t feature = feature_of_water(land, district);
    return feature == NO_FEATURE ? waters[land->plans[district].water].otherwise
                                 : place_of_feature(land, feature);
}

static const struct compounds *names_for(const struct land *land, enum place_kind kind)
{
    return &name_book_of(land->country.climate)->places[kind];
}

static struct words name_of_old_lake(const struct land *land, int32_t district)
{
    return name_compound(names_for(land, PLACE_LAKE), land->edition,
                         name_first_number(land, THING_WATER) + (uint64_t)district);
}

/* The features of one kind take names in turn. */
struct turns {
    uint64_t first; /* the number of the first one's name */
    int32_t taken;
};

static struct turns turns_before(const struct land *land, enum feature_kind kind, int32_t end)
{
    struct turns turns = {.first = name_first_number(land, THING_WATER)};
    for (int32_t i = 0; i < end; i++) {
        const struct feature *feature = &land->country.features[i];
        if (feature->kind == kind && turns.taken++ == 0)
            turns.first = (uint64_t)feature->name_seed;
    }
    return turns;
}

/* A realm may use up a list. It then starts again, with a word to tell the names apart. */
static struct words name_in_turn(const struct land *land, enum place_kind kind, uint64_t first,
                                 int32_t turn)
{
    static const char *const rounds[] = {"", "Outer ", "Further ", "Utmost ", "Lost "};
    const struct compounds *parts = names_for(land, kind);
    const struct words name = name_compound_varied(parts, land->edition, first + (uint64_t)turn);
    const int32_t round = turn / name_compound_count(parts, land->edition) % COUNT_OF(rounds);
    const int article = strncmp(name.text, "the ", strlen("the ")) == 0 ? (int)strlen("the ") : 0;
    return words_format("%.*s%s%s", article, name.text, rounds[round], name.text + article);
}

struct words name_of_feature(const struct land *land, int32_t feature)
{
    const enum place_kind kind = place_of_feature(land, feature);
    if (kind == PLACE_LAKE && names_lakes_by_district(land))
        return name_of_old_lake(land, district_fishing(land, feature));
    const struct turns turns =
        turns_before(land, land->country.features[feature].kind, feature + 1);
    return name_in_turn(land, kind, turns.first, turns.taken - 1);
}

struct words name_of_water(const struct land *land, int32_t district)
{
    if (names_lakes_by_district(land))
        return name_of_old_lake(land, district);
    const int32_t feature = feature_of_water(land, district);
    if (feature != NO_FEATURE)
        return name_of_feature(land, feature);

    /* Waters that are not features take their turns after those that are. */
    const enum feature_kind kind = waters[land->plans[district].water].feature;
    const struct turns turns = turns_before(land, kind, land->country.feature_count);
    return name_in_turn(land, place_of_water(land, district), turns.first, turns.taken + district);
}

struct words name_of_wood(const struct land *land, int32_t district)
{
    const uint64_t first = name_first_number(land, THING_WOOD);
    return land->edition == 1
               ? name_compound(names_for(land, PLACE_WOOD), 1, first + (uint64_t)district)
               : name_in_turn(land, PLACE_WOOD, first, district);
}

struct words name_of_landmark(const struct land *land, int32_t district, int32_t index)
{
    enum { NUMBERS_TO_A_DISTRICT = 3 };
    static_assert((int32_t)LANDMARK_MAX <= NUMBERS_TO_A_DISTRICT, "more would need a new edition");
    const enum landmark_kind kind = land->plans[district].landmarks[index].kind;
    const int32_t number = district * NUMBERS_TO_A_DISTRICT + index;
    return name_compound(&landmark_names[kind], land->edition,
                         name_first_number(land, THING_LANDMARK) + (uint64_t)number);
}
