/* Finds the places that get names: each is a region of blocks that have some cover in common. */
#include "land/country/generate.h"
#include "land/steps.h"

#include "thorp/base/memory.h"

#include <assert.h>
#include <stdlib.h>

static const struct {
    uint32_t covers; /* the set of those that it is made of */
    int32_t fewest_blocks;
} feature_rules[FEATURE_KIND_COUNT] = {
    [FEATURE_RANGE] = {.covers = 1 << COVER_MOUNTAIN | 1 << COVER_SNOW, .fewest_blocks = 4},
    [FEATURE_RIVER] = {.covers = 1 << COVER_RIVER | 1 << COVER_FORD},
    [FEATURE_BAY] = {.covers = 1 << COVER_SEA, .fewest_blocks = 30},
    [FEATURE_LAKE] = {.covers = 1 << COVER_LAKE, .fewest_blocks = 6},
    [FEATURE_ISLE] = {.covers = 1 << COVER_GRASS | 1 << COVER_BEACH | 1 << COVER_CLIFF,
                      .fewest_blocks = 4},
    [FEATURE_MARSH] = {.covers = 1 << COVER_MARSH, .fewest_blocks = 16},
    [FEATURE_FALLS] = {.covers = 1 << COVER_WATERFALL, .fewest_blocks = 1},
};

enum {
    STILL_WATER = 1 << COVER_SEA | 1 << COVER_LAKE,
    MAINLAND_PERCENT = 40, /* of the map; no isle is larger */
};

struct feature_search {
    struct country *country;
    uint16_t *covers;   /* for each block, the set of its cells' covers */
    struct layer marks; /* 1 for the blocks that may belong to the kind being sought */
    struct region region;
};

int32_t feature_add(struct country *country, enum feature_kind kind, struct point anchor)
{
    if (country->feature_count == FEATURE_MAX)
        return NO_FEATURE;
    /* Those of one kind are added together. */
    struct feature *feature = &country->features[country->feature_count];
    struct dice dice = dice_for(country->seed, DICE_COUNTRY_NAMES, kind, 0);
    const bool is_first = country->feature_count == 0 || feature[-1].kind != kind;
    *feature = (struct feature){.kind = kind,
                                .name_seed = is_first ? dice_below(&dice, INT32_MAX / 2)
                                                      : feature[-1].name_seed + 1,
                                .anchor = anchor,
                                .outlet = NO_FEATURE};
    return country->feature_count++;
}

/* Adds 1 for each block from which there is land within reach in that direction. */
static void look_for_land(const struct feature_search *search, struct point step,
                          const struct layer *ranges)
{
    enum { REACH_BLOCKS = 16 };
    const struct rect map = {0, 0, ranges->width, ranges->height};
    for (int32_t row = 0; row < map.height; row++) {
        for (int32_t column = 0; column < map.width; column++) {
            /* The scan runs against the step, so the next block that way has its range. */
            const struct point at = {step.x > 0 ? map.width - 1 - column : column,
                                     step.y > 0 ? map.height - 1 - row : row};
            const int32_t block = at.y * map.width + at.x;
            int32_t range = 0;
            if (search->covers[block] == 1 << COVER_SEA)
                range = rect_contains(map, point_offset(at, step.x, step.y))
                            ? ranges->bytes[block + step.y * map.width + step.x] + 1
                            : REACH_BLOCKS;
            ranges->bytes[block] = (uint8_t)min32(range, REACH_BLOCKS);
            if (range < REACH_BLOCKS)
                search->marks.bytes[block]++;
        }
    }
}

/* A bay is sea that has land on most sides. */
static void mark_bays(const struct feature_search *search)
{
    enum { SHELTERED_SIDES = 5 }; /* out of eight */
    const struct layer ranges = layer_create(search->marks.width, search->marks.height, 0);
    for (int32_t step = 0; step < STEP_COUNT; step++)
        look_for_land(search, steps[step], &ranges);
    for (int32_t block = 0; block < ranges.width * ranges.height; block++)
        search->marks.bytes[block] = search->covers[block] == 1 << COVER_SEA &&
                                     search->marks.bytes[block] >= SHELTERED_SIDES;
    free(ranges.bytes);
}

static void mark(const struct feature_search *search, enum feature_kind kind)
{
    if (kind == FEATURE_BAY) {
        mark_bays(search);
        return;
    }
    for (int32_t block = 0; block < search->marks.width * search->marks.height; block++)
        search->marks.bytes[block] =
            kind == FEATURE_ISLE ? !(search->covers[block] & STILL_WATER)
                                 : (search->covers[block] & feature_rules[kind].covers) != 0;
}

/* Counts the feature's cells, and anchors it at the one nearest to the middle of its region. */
static void measure(const struct feature_search *search, struct feature *feature)
{
    const struct region *region = &search->region;
    assert(region->size > 0);
    int64_t across = 0;
    int64_t down = 0;
    for (int32_t i = 0; i < region->size; i++) {
        const struct point corner = cell_of_block(layer_point(&search->marks, region->members[i]));
        across += corner.x + BLOCK_COLUMNS / 2;
        down += corner.y;
    }
    const struct point middle = {(int32_t)(across / region->size), (int32_t)(down / region->size)};
    int32_t nearest = INT32_MAX;
    for (int32_t i = 0; i < region->size; i++) {
        const struct rect cells = block_cells(layer_point(&search->marks, region->members[i]));
        for (int32_t cell = 0; cell < rect_cell_count(cells); cell++) {
            const struct point at = rect_cell(cells, cell);
            if (!country_contains(search->country, at) ||
                !set_has(feature_rules[feature->kind].covers, country_cover(search->country, at)))
                continue;
            feature->size++;
            if (point_distance(at, middle) < nearest &&
                !search->country->blocks[region->members[i]]) {
                nearest = point_distance(at, middle);
                feature->anchor = at;
            }
        }
    }
    if (nearest == INT32_MAX)
        feature->size = 0;
}

static bool is_worth_a_name(const struct feature_search *search, enum feature_kind kind)
{
    const struct region *region = &search->region;
    const bool is_mainland =
        (region->touches_edge && search->country->shape != SHAPE_ISLES) ||
        region->size > search->marks.width * search->marks.height * MAINLAND_PERCENT / 100;
    return region->size >= feature_rules[kind].fewest_blocks &&
           !(kind == FEATURE_ISLE && is_mainland);
}

/* A feature takes the blocks that none has yet. */
static void find_kind(struct feature_search *search, enum feature_kind kind)
{
    struct country *country = search->country;
    mark(search, kind);
    for (int32_t block = 0; block < search->marks.width * search->marks.height; block++) {
        if (!search->marks.bytes[block])
            continue;
        layer_fill(&search->marks, block, 0, &search->region);
        struct feature found = {.kind = kind};
        if (is_worth_a_name(search, kind))
            measure(search, &found);
        const int32_t feature = found.size ? feature_add(country, kind, found.anchor) : NO_FEATURE;
        if (feature == NO_FEATURE)
            continue;
        country->features[feature].size = kind == FEATURE_RANGE ? 0 : found.size;
        for (int32_t i = 0; i < search->region.size; i++) {
            if (!country->blocks[search->region.members[i]])
                country->blocks[search->region.members[i]] = (uint16_t)(feature + 1);
        }
    }
}

/* Gives a fall its height and the river that it pours into. */
static void measure_falls(const struct country *country, struct feature *falls)
{
    struct point at = falls->anchor;
    while (country_cover(country, point_offset(at, 0, -1)) == COVER_WATERFALL)
        at.y--;
    for (falls->size = 0; country_cover(country, at) == COVER_WATERFALL; at.y++)
        falls->size++;
    falls->outlet = country_feature_at(country, at);
    if (falls->outlet != NO_FEATURE && country->features[falls->outlet].kind != FEATURE_RIVER)
        falls->outlet = NO_FEATURE;
}

/* A peak counts for the range that holds a cell just above its foot. */
static void count_peaks(const struct country *country)
{
    for (int32_t i = 0; i < country->peak_count; i++) {
        const int32_t range =
            country_feature_at(country, point_offset(country->peaks[i].foot, 2, -1));
        if (range != NO_FEATURE && country->features[range].kind == FEATURE_RANGE)
            country->features[range].size++;
    }
}

static void gather_covers(const struct feature_search *search)
{
    const struct country *country = search->country;
    for (int32_t y = 0; y < country->height; y++) {
        const uint8_t *row = &country->covers[country_index(country, (struct point){0, y})];
        uint16_t *covers = &search->covers[(ptrdiff_t)(y / BLOCK_ROWS) * search->marks.width];
        for (int32_t x = 0; x < country->width; x++)
            covers[x / BLOCK_COLUMNS] |= (uint16_t)(1 << row[x] % COVER_LIMIT);
    }
}

void features_find(struct country *country)
{
    static const enum feature_kind kinds[] = {FEATURE_FALLS, FEATURE_RANGE, FEATURE_LAKE,
                                              FEATURE_BAY,   FEATURE_MARSH, FEATURE_ISLE};
    const int32_t count = country_block_count(country);
    const int32_t columns = country_block_columns(country);
    struct feature_search search = {.country = country,
                                    .covers = memory_allocate((size_t)count, sizeof(uint16_t)),
                                    .marks = layer_create(columns, count / columns, 0),
                                    .region.members =
                                        memory_allocate((size_t)count, sizeof(int32_t))};
    gather_covers(&search);
    /* A fall takes its blocks from its river, which has others. */
    for (int32_t block = 0; block < count; block++) {
        if (set_has(search.covers[block], COVER_WATERFALL))
            country->blocks[block] = 0;
    }
    for (int32_t i = 0; i < COUNT_OF(kinds); i++)
        find_kind(&search, kinds[i]);
    count_peaks(country);
    for (int32_t i = 0; i < country->feature_count; i++) {
        if (country->features[i].kind == FEATURE_FALLS)
            measure_falls(country, &country->features[i]);
        /* The foot of a range's only peak may be hidden, or off the map. */
        country->features[i].size = max32(1, country->features[i].size);
    }
    free(search.covers);
    free(search.marks.bytes);
    free(search.region.members);
}

/* A block names one feature but may hold cells of several, so those next to it are asked too. */
int32_t country_feature_at(const struct country *country, struct point at)
{
    static const struct point around[] = {{0, 0}, {-1, 0}, {1, 0},  {0, -1}, {0, 1},
                                          {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};
    const int32_t columns = country_block_columns(country);
    for (int32_t i = 0; i < COUNT_OF(around) && country_contains(country, at); i++) {
        const struct point near =
            point_offset(at, around[i].x * BLOCK_COLUMNS, around[i].y * BLOCK_ROWS);
        if (!country_contains(country, near))
            continue;
        const int32_t feature =
            country->blocks[near.y / BLOCK_ROWS * columns + near.x / BLOCK_COLUMNS] - 1;
        if (feature != NO_FEATURE && set_has(feature_rules[country->features[feature].kind].covers,
                                             country_cover(country, at)))
            return feature;
    }
    return NO_FEATURE;
}
