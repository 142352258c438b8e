#include "ground.h"

#include "cards.h"
#include "language/measures.h"
#include "thorp/lore/speech.h"

enum {
    OFFSHORE_COLUMNS = 60, /* the open water that a town has named reaches this far */
    PATCH_COLUMNS = 32,    /* cells that lie this close together share their notes */
    PATCH_ROWS = PATCH_COLUMNS / 2,
    PATCH_STRIDE =
        7, /* from one row of patches to the next, so that those in a column differ too */
};

struct ground_words {
    const char *noun;
    const char *phrase; /* by itself */
    const char *within; /* before the name of the place that it is part of, or NULL for none */
    const struct gazetteer_entry *entry;
    bool has_own_card; /* which tells more than that place's */
    int32_t rows_high; /* if its card gives an altitude, how far it stands above the ground */
};

/* clang-format off */
static const struct ground_words covers[COVER_COUNT] = {
    [COVER_SEA] = {.noun = "sea", .phrase = "the open sea", .entry = &place_entries[PLACE_SEA]},
    [COVER_LAKE] = {.noun = "pool", .phrase = "a pool", .entry = &place_entries[PLACE_POOL]},
    [COVER_RIVER] = {.noun = "stream", .phrase = "a stream", .within = "",
                     .entry = &place_entries[PLACE_STREAM]},
    [COVER_FORD] = {.noun = "ford", .phrase = "a ford", .within = "a ford on ",
                    .entry = &nameless_entries[NAMELESS_FORD], .has_own_card = true},
    [COVER_WATERFALL] = {.noun = "waterfall", .phrase = "a waterfall", .within = "",
                         .entry = &place_entries[PLACE_FALLS]},
    [COVER_MARSH] = {.noun = "marsh", .phrase = "marshy ground", .within = "the reeds of ",
                     .entry = &place_entries[PLACE_MARSH]},
    [COVER_BEACH] = {.noun = "beach", .phrase = "a beach", .within = "a beach on ",
                     .entry = &nameless_entries[NAMELESS_BEACH], .has_own_card = true},
    [COVER_CLIFF] = {.noun = "cliff", .phrase = "a cliff", .within = "a cliff on ",
                     .entry = &nameless_entries[NAMELESS_CLIFF], .has_own_card = true, .rows_high = 1},
    [COVER_MOUNTAIN] = {.noun = "crag", .phrase = "a crag", .within = "the slopes of ",
                        .entry = &place_entries[PLACE_PEAK], .rows_high = 3},
    [COVER_SNOW] = {.noun = "snowfield", .phrase = "a snowfield", .within = "the snows of ",
                    .entry = &nameless_entries[NAMELESS_SNOW], .has_own_card = true, .rows_high = 6},
};

static const struct ground_words bridge = {
    .noun = "bridge", .phrase = "a bridge", .within = "a bridge over ",
    .entry = &nameless_entries[NAMELESS_BRIDGE], .has_own_card = true};

static const struct ground_words forest = {
    .noun = "forest", .phrase = "wild forest", .within = "wild forest on ",
    .entry = &nameless_entries[NAMELESS_FOREST], .has_own_card = true};
/* clang-format on */

static const char *const heights[GROUND_COUNT] = {
    [GROUND_DEEP] = "deep water",       [GROUND_WATER] = "open water",
    [GROUND_SHALLOWS] = "the shallows", [GROUND_SAND] = "sand",
    [GROUND_LOW_GRASS] = "lush grass",  [GROUND_GRASS] = "meadow",
    [GROUND_HIGH_GRASS] = "pasture",    [GROUND_HILL] = "a hillside",
    [GROUND_ROCK] = "bare rock",
};

struct road_kind_search {
    struct point at;
    bool found;
    enum road_kind kind;
};

static void note_road(void *context, struct point at, enum road_kind kind)
{
    struct road_kind_search *search = context;
    if (point_equal(at, search->at))
        *search = (struct road_kind_search){at, true, kind};
}

bool ground_road(const struct world *world, struct point at, enum road_kind *kind)
{
    struct road_kind_search search = {.at = at};
    if (land_marking(world->land, at) == MARKING_STREET)
        world_each_road(world, land_district(world->land, at), note_road, &search);
    *kind = search.kind;
    return search.found;
}

static bool is_under_wildwood(const struct land *land, struct point at)
{
    for (int32_t i = 0; i < TREE_WIDTH * TREE_HEIGHT; i++) {
        if (land_has_wildwood(land,
                              point_offset(at, i % TREE_WIDTH - TREE_WIDTH / 2, i / TREE_WIDTH)))
            return true;
    }
    return false;
}

static const struct ground_words *words_at(const struct world *world, struct point at)
{
    enum road_kind road;
    if (land_is_water(world->land, at) && ground_road(world, at, &road))
        return road == ROAD_FORD ? &covers[COVER_FORD] : &bridge;
    const enum cover cover = land_cover(world->land, at);
    return cover == COVER_GRASS && is_under_wildwood(world->land, at) ? &forest : &covers[cover];
}

thing_id ground_place(const struct land *land, struct point at)
{
    const int32_t district = land_district(land, at);
    const struct point fished = land->plans[district].lake;
    const int32_t feature = country_feature_at(&land->country, at);
    const bool is_nameless_water = land_cover(land, at) == land_cover(land, fished) &&
                                   point_distance(at, fished) <= OFFSHORE_COLUMNS;
    if (feature == feature_of_water(land, district) && (feature != NO_FEATURE || is_nameless_water))
        return id_make(THING_WATER, district, 0);
    return feature == NO_FEATURE ? ID_NONE : id_make(THING_FEATURE, 0, feature);
}

thing_id ground_thing(const struct world *world, struct point at)
{
    const struct land *land = world->land;
    if (!land_contains(land, at))
        return ID_NONE;
    const struct ground_words *words = words_at(world, at);
    const thing_id place = words->has_own_card ? ID_NONE : ground_place(land, at);
    if (!words->entry) /* on an island, a field or a road is still just that */
        return land_marking(land, at) == MARKING_NONE ? place : ID_NONE;
    return place != ID_NONE ? place : id_make(THING_GROUND, 0, land_index(land, at));
}

struct words ground_phrase(const struct world *world, struct point at)
{
    const struct ground_words *words = words_at(world, at);
    const char *height = heights[land_ground(world->land, at)];
    const thing_id place = ground_place(world->land, at);
    if (place == ID_NONE)
        return words_of(words->phrase ? words->phrase : height);
    const struct words name = phrase_for_thing(world, place);
    if (words->within)
        return words_format("%s%s", words->within, name.text);
    return words_format("%s %s %s", height, land_is_water(world->land, at) ? "of" : "on",
                        name.text);
}

static const char *describe_passage(const struct ground_words *words, enum cover cover)
{
    if (words == &bridge)
        return "on foot, and dry";
    if (words == &covers[COVER_FORD] || cover == COVER_MARSH)
        return "on foot, and wet";
    if (cover_rules[cover].can_walk)
        return "on foot";
    if (cover_rules[cover].can_bridge)
        return "by a bridge, if one is built";
    return cover == COVER_SEA ? "by boat" : "none, but for birds";
}

void card_write_ground(const struct world *world, struct found found, struct card *card)
{
    (void)found;
    struct point at = {0};
    world_locate(world, card->id, &at);
    const struct ground_words *words = words_at(world, at);
    if (!words->entry)
        return;
    const int32_t patch = at.x / PATCH_COLUMNS + PATCH_STRIDE * (at.y / PATCH_ROWS);
    card_write_entry(world, words->entry, patch, at, card);
    card->kind = words->noun;
    card->name = words_capitalised(words->phrase);
    const thing_id place = ground_place(world->land, at);
    const bool is_water = land_is_water(world->land, at);
    if (place != ID_NONE)
        card_add_fact(card, is_water ? "crosses" : "part of", "%s",
                      phrase_for_thing(world, place).text);
    if (is_water && words != &covers[COVER_FORD])
        card_add_fact(card, words == &bridge ? "water" : "depth", "%s%s",
                      measure_depth(world->land, at).text, words == &bridge ? " deep" : "");
    card_add_fact(card, "way over", "%s", describe_passage(words, land_cover(world->land, at)));
    if (words->rows_high > 0)
        card_add_fact(card, "altitude", "%s m",
                      words_number(measure_altitude(world->land, at, words->rows_high)).text);
}
