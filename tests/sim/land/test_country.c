/* What holds for every country, before any town is put in it. */
#include "support/testing.h"

#include "land/country/layer.h"

#include "thorp/base/dice.h"
#include "thorp/base/memory.h"
#include "thorp/sim/country.h"

#include <stdlib.h>
#include <string.h>

#ifndef SEEDS
enum { SEEDS = 8 };
#endif

static const struct country_order glade = {.width = 260, .height = 76, .towns = 1};
static const struct country_order valley = {.width = 520, .height = 152, .towns = 4};
static const struct country_order realm = {.width = 2640, .height = 800, .towns = 100};

static struct country make(struct country_order order, uint64_t seed, enum land_shape shape)
{
    order.seed = seed;
    order.shape = shape;
    order.climate = climate_of_seed(seed);
    struct country country;
    country_generate(&country, &order);
    return country;
}

static int32_t cell_count(const struct country *country)
{
    return country->width * country->height;
}

static struct point cell_point(const struct country *country, int32_t cell)
{
    return (struct point){cell % country->width, cell / country->width};
}

static enum cover cover_of(const struct country *country, int32_t cell)
{
    return (enum cover)(country->covers[cell] % COVER_LIMIT);
}

static int32_t count_covers(const struct country *country, struct rect area, uint32_t covers)
{
    area = rect_intersection(area, (struct rect){0, 0, country->width, country->height});
    int32_t count = 0;
    for (int32_t i = 0; i < area.width * area.height; i++) {
        const struct point at = {area.x + i % area.width, area.y + i / area.width};
        count += set_has(covers, country_cover(country, at));
    }
    return count;
}

static int32_t permille_of(const struct country *country, uint32_t covers)
{
    const struct rect map = {0, 0, country->width, country->height};
    return (int32_t)(INT64_C(1000) * count_covers(country, map, covers) / cell_count(country));
}

enum {
    STILL = 1 << COVER_SEA | 1 << COVER_LAKE,
    RUNNING = 1 << COVER_RIVER | 1 << COVER_FORD | 1 << COVER_WATERFALL,
    PEAKS = 1 << COVER_MOUNTAIN | 1 << COVER_SNOW,
    WALLS = PEAKS | 1 << COVER_CLIFF | 1 << COVER_WATERFALL,
};

static void expect(bool holds, const struct country *country, struct point at, const char *what)
{
    if (!holds)
        fail_msg("%s, seed %d, %d wide, at %d,%d: %s", shape_names[country->shape],
                 (int)country->seed, country->width, at.x, at.y, what);
}

enum { OUTSIDE, INSIDE, REACHED };

/* The cells of those covers, as INSIDE. */
static struct layer mask(const struct country *country, uint32_t covers)
{
    const struct layer layer = layer_create(country->width, country->height, OUTSIDE);
    for (int32_t cell = 0; cell < cell_count(country); cell++)
        layer.bytes[cell] = set_has(covers, cover_of(country, cell));
    return layer;
}

static void check_water_lies_below_the_level(const struct country *country)
{
    for (int32_t cell = 0; cell < cell_count(country); cell++) {
        const enum cover cover = cover_of(country, cell);
        expect(cover < COVER_COUNT && country->covers[cell] <= COVER_BYTE_MAX &&
                   cover_rules[cover].is_water == (country->elevations[cell] < WATER_LEVEL),
               country, cell_point(country, cell), "cover and elevation disagree");
    }
}

static void check_rivers_reach_still_water(const struct country *country)
{
    const struct layer waters = mask(country, STILL | RUNNING);
    struct region region = {.members =
                                memory_allocate((size_t)cell_count(country), sizeof(int32_t))};
    for (int32_t cell = 0; cell < cell_count(country); cell++) {
        if (waters.bytes[cell] == INSIDE && set_has(STILL, cover_of(country, cell)))
            layer_fill(&waters, cell, REACHED, &region);
    }
    for (int32_t cell = 0; cell < cell_count(country); cell++)
        expect(waters.bytes[cell] != INSIDE, country, cell_point(country, cell), "a river ends");
    free(region.members);
    free(waters.bytes);
}

static void check_lowlands(const struct country *country)
{
    const struct layer open = mask(country, ~(uint32_t)WALLS);
    struct region region = {.members =
                                memory_allocate((size_t)cell_count(country), sizeof(int32_t))};
    layer_fill(&open, (int32_t)country_index(country, country->lowlands[0]), REACHED, &region);
    for (int32_t i = 0; i < country->lowland_count; i++) {
        const struct point at = country->lowlands[i];
        const struct rect middle = {at.x, at.y, 1, 1};
        expect(open.bytes[country_index(country, at)] == REACHED, country, at, "walled in");
        expect(count_covers(country, rect_grow(middle, 45, 15), WALLS) == 0, country, at, "rocky");
        expect(count_covers(country, rect_grow(middle, 60, 20), 1 << COVER_GRASS) >= 2700, country,
               at, "cramped");
        expect(count_covers(country, rect_grow(middle, 48, 24), STILL | RUNNING) >= 50, country, at,
               "dry");
        for (int32_t j = 0; j < i; j++)
            expect(!rect_contains(rect_grow(middle, 100, 34), country->lowlands[j]), country, at,
                   "crowded");
    }
    free(region.members);
    free(open.bytes);
}

static void check_features(const struct country *country)
{
    for (int32_t i = 0; i < country->feature_count; i++) {
        const struct feature *feature = &country->features[i];
        expect(country_feature_at(country, feature->anchor) == i, country, feature->anchor,
               "adrift");
        expect(feature->size > 0, country, feature->anchor, "empty");
        expect(feature->outlet >= NO_FEATURE && feature->outlet < country->feature_count &&
                   feature->outlet != i,
               country, feature->anchor, "no such outlet");
        for (int32_t j = 0; j < i; j++)
            assert_true(country->features[j].kind != feature->kind ||
                        country->features[j].name_seed != feature->name_seed);
    }
}

static void check_all(struct country_order order, uint64_t seed, enum land_shape shape)
{
    struct country country = make(order, seed, shape);
    assert_int_equal(country.lowland_count, order.towns);
    check_water_lies_below_the_level(&country);
    check_rivers_reach_still_water(&country);
    check_lowlands(&country);
    check_features(&country);
    country_release(&country);
}

static void test_every_country_is_sound(void **state)
{
    (void)state;
    for (enum land_shape shape = 0; shape < SHAPE_COUNT; shape++) {
        for (uint64_t seed = 0; seed < SEEDS; seed++) {
            check_all(glade, seed, shape);
            check_all(valley, seed, shape);
        }
        for (uint64_t seed = 0; seed <= SEEDS / 40; seed++)
            check_all(realm, seed + shape, shape);
    }
}

static void test_each_shape_is_what_it_is_called(void **state)
{
    (void)state;
    static const struct {
        enum land_shape shape;
        uint32_t covers;
        int32_t least, most; /* permille of the map */
    } shares[] = {
        {SHAPE_RIVER, RUNNING, 18, 150},         {SHAPE_RIVER, STILL, 1, 150},
        {SHAPE_COAST, 1 << COVER_SEA, 110, 450}, {SHAPE_LAKES, 1 << COVER_LAKE, 90, 320},
        {SHAPE_LAKES, 1 << COVER_SEA, 0, 0},     {SHAPE_HIGHLAND, PEAKS, 130, 400},
        {SHAPE_FJORD, 1 << COVER_SEA, 80, 400},  {SHAPE_FJORD, WALLS, 60, 300},
        {SHAPE_ISLES, 1 << COVER_SEA, 300, 650},
    };
    for (int32_t i = 0; i < COUNT_OF(shares); i++) {
        for (uint64_t seed = 0; seed < 8; seed++) {
            struct country country = make(valley, seed, shares[i].shape);
            assert_in_range(permille_of(&country, shares[i].covers), shares[i].least,
                            shares[i].most);
            country_release(&country);
        }
    }
}

/* Of the cells that are water in either, the percentage that are water in both. */
static int32_t likeness_percent(const struct country *a, const struct country *b)
{
    int32_t both = 0;
    int32_t either = 0;
    for (int32_t cell = 0; cell < cell_count(a); cell++) {
        both += a->elevations[cell] < WATER_LEVEL && b->elevations[cell] < WATER_LEVEL;
        either += a->elevations[cell] < WATER_LEVEL || b->elevations[cell] < WATER_LEVEL;
    }
    return 100 * both / max32(1, either);
}

static void test_two_of_one_shape_differ_and_one_seed_does_not(void **state)
{
    (void)state;
    for (enum land_shape shape = 0; shape < SHAPE_COUNT; shape++) {
        struct country first = make(valley, 0, shape);
        for (uint64_t seed = 0; seed < 6; seed++) {
            struct country other = make(valley, seed, shape);
            if (seed == 0)
                assert_memory_equal(first.covers, other.covers, (size_t)cell_count(&first));
            else
                assert_in_range(likeness_percent(&first, &other), 0, 70);
            country_release(&other);
        }
        country_release(&first);
    }
}

static void test_every_cover_and_feature_occurs_and_rivers_join(void **state)
{
    (void)state;
    uint32_t covers = 0;
    uint32_t kinds = 0;
    uint32_t outlets = 0;
    for (uint64_t seed = 0; seed < 12; seed++) {
        struct country country = make(valley, seed, (enum land_shape)(seed % SHAPE_COUNT));
        for (int32_t cell = 0; cell < cell_count(&country); cell++)
            covers |= 1U << cover_of(&country, cell);
        for (int32_t i = 0; i < country.feature_count; i++) {
            const struct feature *feature = &country.features[i];
            kinds |= 1U << feature->kind;
            if (feature->kind == FEATURE_RIVER && feature->outlet != NO_FEATURE)
                outlets |= 1U << country.features[feature->outlet].kind;
        }
        country_release(&country);
    }
    assert_int_equal(covers, (1 << COVER_COUNT) - 1);
    assert_int_equal(kinds, (1 << FEATURE_KIND_COUNT) - 1);
    assert_int_equal(outlets, 1 << FEATURE_RIVER | 1 << FEATURE_LAKE | 1 << FEATURE_BAY);
}

static void test_the_north_has_more_snow_than_the_south(void **state)
{
    (void)state;
    int32_t snow[CLIMATE_COUNT];
    for (enum climate climate = 0; climate < CLIMATE_COUNT; climate++) {
        struct country_order order = valley;
        order.shape = SHAPE_HIGHLAND;
        order.climate = climate;
        struct country country;
        country_generate(&country, &order);
        snow[climate] = permille_of(&country, 1 << COVER_SNOW);
        country_release(&country);
    }
    assert_true(snow[CLIMATE_NORTHERN] > snow[CLIMATE_TEMPERATE]);
    assert_true(snow[CLIMATE_TEMPERATE] > 2 * snow[CLIMATE_SOUTHERN]);
}

static void test_a_realm_has_sea_all_round(void **state)
{
    (void)state;
    struct country country = make(realm, 7, SHAPE_HIGHLAND);
    const struct rect map = {0, 0, country.width, country.height};
    const uint32_t land = ~(uint32_t)(1 << COVER_SEA);
    assert_int_equal(count_covers(&country, map, land),
                     count_covers(&country, rect_grow(map, -2, -1), land));
    assert_in_range(permille_of(&country, land), 500, 700);
    country_release(&country);
}

static void test_deriving_names_the_waters_and_changes_no_elevation(void **state)
{
    (void)state;
    const struct rect island = {10, 5, 220, 62};
    const struct rect pond = {100, 30, 30, 10};
    struct country country;
    country_allocate(&country, &glade);
    for (int32_t cell = 0; cell < cell_count(&country); cell++) {
        const struct point at = cell_point(&country, cell);
        if (rect_contains(island, at) && !rect_contains(pond, at))
            country.elevations[cell] = (uint8_t)min32(WATER_LEVEL + at.x, UINT8_MAX);
    }
    const uint64_t before = hash_bytes(0, country.elevations, (size_t)cell_count(&country));
    country_derive(&country);
    assert_true(hash_bytes(0, country.elevations, (size_t)cell_count(&country)) == before);
    assert_int_equal(country_cover(&country, (struct point){3, 30}), COVER_SEA);
    assert_int_equal(country_cover(&country, (struct point){10, 30}), COVER_BEACH);
    assert_int_equal(country_cover(&country, (struct point){220, 30}), COVER_GRASS);
    assert_int_equal(country.feature_count, 1);
    assert_int_equal(country.features[0].kind, FEATURE_LAKE);
    assert_int_equal(country.features[0].size, pond.width * pond.height);
    assert_int_equal(country_feature_at(&country, (struct point){pond.x, pond.y}), 0);
    assert_int_equal(country_feature_at(&country, (struct point){pond.x - 1, pond.y}), NO_FEATURE);
    country_release(&country);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_country_is_sound),
        cmocka_unit_test(test_each_shape_is_what_it_is_called),
        cmocka_unit_test(test_two_of_one_shape_differ_and_one_seed_does_not),
        cmocka_unit_test(test_every_cover_and_feature_occurs_and_rivers_join),
        cmocka_unit_test(test_the_north_has_more_snow_than_the_south),
        cmocka_unit_test(test_a_realm_has_sea_all_round),
        cmocka_unit_test(test_deriving_names_the_waters_and_changes_no_elevation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
