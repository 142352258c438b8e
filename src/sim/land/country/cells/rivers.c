/* Rivers: the lines of greatest flow, smoothed, set meandering and cut into the cells. */
#include "land/country/generate.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

/* Lengths are in blocks. */
static const struct {
    int32_t shortest;        /* of dry land that a river must cross */
    int32_t headwater_share; /* it is followed up to where it has this part of its least flow */
    int32_t margin;          /* that its headwater keeps from the edge */
    int32_t smoothings;
    int32_t swing_columns, phase_per_block; /* of its meanders; a wavelength is GRADIENT_STEP */
    int32_t calm;                           /* they die down over this length */
    int32_t first_ford, between_fords, last_ford; /* from the mouth, each other and the spring */
    int32_t columns_per_block;                    /* of its length, with the meanders */
    int32_t spring_hill_columns;                  /* a spring this near still water has no hill */
} courses = {
    .shortest = 9,
    .headwater_share = 6,
    .margin = 2,
    .smoothings = 5,
    .swing_columns = 13,
    .phase_per_block = 44,
    .calm = 4,
    .first_ford = 6,
    .between_fords = 18,
    .last_ford = 4,
    .columns_per_block = 5,
    .spring_hill_columns = 8,
};

/* Radii are in parts of a column, and grow with the square root of the flow. */
static const struct {
    int32_t added_radius, root_flow_per_column;
    /* A wide river grows more slowly, or a continent's would all be the widest. */
    int32_t slow_radius, slowing;
    int32_t least_radius, most_radius;
    int32_t deepest_elevation, depth_per_column;
} beds = {
    .added_radius = UNIT * 3 / 4,
    .root_flow_per_column = 15,
    .slow_radius = 3 * UNIT,
    .slowing = 3,
    .least_radius = UNIT * 13 / 8,
    .most_radius = 9 * UNIT,
    .deepest_elevation = 24,
    .depth_per_column = 6,
};

/* A brook that would cut a town into strips is left out. */
static const struct {
    int32_t radius, least_flows; /* it is under this radius, and this many times the least flow */
    int32_t reserved_blocks;     /* that it may cross */
} brooks = {.radius = 3 * UNIT, .least_flows = 2, .reserved_blocks = 12};

/* A place on a river's course. Both coordinates are in parts of a column. */
struct bend {
    int32_t block;
    struct point at;
};

struct river_network {
    struct draft *draft;
    int32_t *upstream;    /* for each block, the one that brings it the most water, or NO_BLOCK */
    struct point *places; /* for each block that a river has been drawn through, where it went */
    int32_t *rivers;      /* for each block, that river counted from 1 */
    struct bend *course;  /* of the river being drawn, from its mouth to its spring */
    int32_t length, river;
};

int32_t river_radius(const struct draft *draft, int32_t flow)
{
    const int32_t radius = square_root((int64_t)flow * UNIT * UNIT) / beds.root_flow_per_column *
                           draft->traits[TRAIT_RIVER_WIDTH_PERCENT] / 100;
    return clamp32(beds.added_radius + min32(radius, beds.slow_radius + radius / beds.slowing),
                   beds.least_radius, beds.most_radius);
}

static struct point place_of_block(const struct draft *draft, int32_t block)
{
    const struct point at = block_point(draft, block);
    return (struct point){at.x * BLOCK_COLUMNS * UNIT, at.y * BLOCK_COLUMNS * UNIT};
}

static struct point cell_of_place(struct point place)
{
    return (struct point){(place.x + UNIT / 2) / UNIT, (place.y + UNIT) / (2 * UNIT)};
}

/* Follows the greatest flow up from a mouth, and returns how many dry blocks it crossed. */
static int32_t trace(struct river_network *network, int32_t mouth)
{
    const struct draft *draft = network->draft;
    const int32_t least = draft->traits[TRAIT_RIVER_FLOW] / courses.headwater_share;
    const int32_t below = draft->downstream[mouth];
    network->course[0] = (struct bend){
        below, network->rivers[below] ? network->places[below] : place_of_block(draft, below)};
    network->length = 1;
    int32_t dry = 0;
    for (int32_t block = mouth; block != NO_BLOCK; block = network->upstream[block]) {
        const bool is_small = draft->flows[block] < draft->traits[TRAIT_RIVER_FLOW];
        if (is_small && (draft->flows[block] < least || draft->ruggedness[block] > 0 ||
                         block_margin(draft, block_point(draft, block)) < courses.margin))
            break;
        network->course[network->length++] = (struct bend){block, place_of_block(draft, block)};
        dry += draft->heights[block] >= 0;
    }
    return dry;
}

static void smooth(const struct river_network *network)
{
    struct bend *course = network->course;
    struct point before = course[0].at;
    for (int32_t i = 1; i < network->length - 1; i++) {
        const struct point here = course[i].at;
        course[i].at = (struct point){(before.x + 2 * here.x + course[i + 1].at.x) / 4,
                                      (before.y + 2 * here.y + course[i + 1].at.y) / 4};
        before = here;
    }
}

/* Swings the course from side to side, but not near its ends, a shore or the edge. */
static void meander(const struct river_network *network)
{
    const struct draft *draft = network->draft;
    struct bend *course = network->course;
    struct point before = course[0].at;
    for (int32_t i = 1; i < network->length - 1; i++) {
        const struct point ahead = {course[i + 1].at.x - before.x, course[i + 1].at.y - before.y};
        const int32_t room = min32(draft->to_still_water.bytes[course[i].block] / BLOCK_COLUMNS,
                                   block_margin(draft, block_point(draft, course[i].block)) / 2);
        const int32_t freedom = min32(min32(min32(i, network->length - 1 - i), courses.calm), room);
        const int32_t swing =
            gradient_noise(&draft->noise, NOISE_MEANDERS, i * courses.phase_per_block,
                           network->river * GRADIENT_STEP, 1) *
            courses.swing_columns * freedom / courses.calm / (2 * BLOCK_COLUMNS);
        before = course[i].at;
        course[i].at.x -= ahead.y * swing / ONE;
        course[i].at.y += ahead.x * swing / ONE;
    }
}

static enum current current_of(struct point step)
{
    if (abs32(step.x) > abs32(step.y))
        return step.x > 0 ? CURRENT_EAST : CURRENT_WEST;
    return step.y > 0 ? CURRENT_SOUTH : CURRENT_NORTH;
}

/* Makes a cell part of the river, that far in from its bank. Over a cliff, it falls. */
static void flood_cell(const struct river_network *network, struct point at, int32_t inward,
                       struct point step)
{
    const struct country *country = network->draft->country;
    const enum cover old = country_cover(country, at);
    if (old == COVER_SEA || old == COVER_LAKE)
        return;
    const ptrdiff_t cell = country_index(country, at);
    const int32_t depth =
        max32(beds.deepest_elevation, WATER_LEVEL - 1 - inward * beds.depth_per_column / UNIT);
    country->elevations[cell] = (uint8_t)min32(country->elevations[cell], depth);
    if (cover_rules[old].flows)
        return;
    const bool falls = old == COVER_CLIFF && 2 * step.y > abs32(step.x);
    country->covers[cell] = falls ? flowing_cover(COVER_WATERFALL, CURRENT_SOUTH)
                                  : flowing_cover(COVER_RIVER, current_of(step));
    uint16_t *label = &country->blocks[block_holding(network->draft, at)];
    if (*label == 0)
        *label = (uint16_t)(network->river + 1);
}

static void flood_disc(const struct river_network *network, struct point middle, int32_t radius,
                       struct point step)
{
    const struct point cell = cell_of_place(middle);
    const int32_t reach = radius / UNIT + 1;
    for (int32_t y = cell.y - reach / 2 - 1; y <= cell.y + reach / 2 + 1; y++) {
        for (int32_t x = cell.x - reach; x <= cell.x + reach; x++) {
            const int32_t across = x * UNIT - middle.x;
            const int32_t down = 2 * y * UNIT - middle.y;
            const int32_t spare = radius * radius - across * across - down * down;
            if (spare >= 0)
                flood_cell(network, (struct point){x, y}, spare / radius, step);
        }
    }
}

static void flood_course(const struct river_network *network)
{
    enum { DISCS_PER_RADIUS = 4 };
    const struct bend *course = network->course;
    for (int32_t i = network->length - 1; i > 0; i--) {
        const struct point from = course[i].at;
        const struct point step = {course[i - 1].at.x - from.x, course[i - 1].at.y - from.y};
        const int32_t radius = river_radius(network->draft, network->draft->flows[course[i].block]);
        const int32_t parts = 1 + (abs32(step.x) + abs32(step.y)) * DISCS_PER_RADIUS / radius;
        for (int32_t part = 0; part <= parts; part++)
            flood_disc(network, point_offset(from, step.x * part / parts, step.y * part / parts),
                       radius, step);
    }
}

static void lay_fords(const struct river_network *network)
{
    for (int32_t i = courses.first_ford; i < network->length - courses.last_ford; i++) {
        if (ford_lay(network->draft->country, cell_of_place(network->course[i].at)))
            i += courses.between_fords;
    }
}

/* Whether the block with that cell is named for this river, and will not be for a fall. */
static bool is_own_block(const struct river_network *network, struct point cell)
{
    const struct country *country = network->draft->country;
    const struct rect cells = block_cells(block_of_cell(cell));
    for (int32_t i = 0; i < rect_cell_count(cells); i++) {
        if (country_cover(country, rect_cell(cells, i)) == COVER_WATERFALL)
            return false;
    }
    return country->blocks[block_holding(network->draft, cell)] == network->river + 1;
}

/* Notes where the river went, for those that join it and for its feature. */
static void record(const struct river_network *network)
{
    struct draft *draft = network->draft;
    const struct bend *course = network->course;
    struct feature *river = &draft->country->features[network->river];
    int32_t nearest = INT32_MAX;
    for (int32_t i = 1; i < network->length; i++) {
        network->places[course[i].block] = course[i].at;
        network->rivers[course[i].block] = network->river + 1;
        const struct point cell = cell_of_place(course[i].at);
        if (country_cover(draft->country, cell) != COVER_RIVER)
            continue;
        river->size += courses.columns_per_block;
        if (abs32(i - network->length / 2) < nearest && is_own_block(network, cell)) {
            nearest = abs32(i - network->length / 2);
            river->anchor = cell;
        }
    }
    draft->ends[draft->river_count++] =
        (struct river_ends){.spring = cell_of_place(course[network->length - 1].at),
                            .mouth = cell_of_place(course[0].at)};
    river->outlet = network->rivers[course[0].block] - 1;
}

static bool is_brook_in_the_way(const struct river_network *network)
{
    const struct draft *draft = network->draft;
    const int32_t flow = draft->flows[network->course[1].block];
    int32_t reserved = 0;
    for (int32_t i = 1; i < network->length; i++)
        reserved += draft->to_reserved.bytes[network->course[i].block] == 0;
    const bool rises_there =
        draft->to_reserved.bytes[network->course[network->length - 1].block] == 0;
    return (rises_there || reserved > brooks.reserved_blocks) &&
           flow < brooks.least_flows * draft->traits[TRAIT_RIVER_FLOW] &&
           river_radius(draft, flow) < brooks.radius;
}

static void run_river(struct river_network *network, int32_t mouth)
{
    struct draft *draft = network->draft;
    if (trace(network, mouth) < courses.shortest || is_brook_in_the_way(network) ||
        draft->river_count == RIVER_MAX)
        return;
    network->river =
        feature_add(draft->country, FEATURE_RIVER, cell_of_place(network->course[1].at));
    for (int32_t i = 0; i < courses.smoothings; i++)
        smooth(network);
    meander(network);
    smooth(network);
    flood_course(network);
    lay_fords(network);
    record(network);
    const struct point spring = draft->ends[network->river].spring;
    if (country_cover(draft->country, spring) == COVER_RIVER &&
        draft->to_still_water.bytes[block_holding(draft, spring)] > courses.spring_hill_columns)
        surface_heap_spring(draft, spring);
}

void rivers_run(struct draft *draft)
{
    const size_t count = (size_t)draft->count;
    struct river_network network = {.draft = draft,
                                    .upstream = memory_allocate(count, sizeof(int32_t)),
                                    .places = memory_allocate(count, sizeof(struct point)),
                                    .rivers = memory_allocate(count, sizeof(int32_t)),
                                    .course = memory_allocate(count, sizeof(struct bend))};
    for (int32_t block = 0; block < draft->count; block++)
        network.upstream[block] = NO_BLOCK;
    for (int32_t block = 0; block < draft->count; block++) {
        if (draft->downstream[block] == NO_BLOCK)
            continue;
        int32_t *upstream = &network.upstream[draft->downstream[block]];
        if (*upstream == NO_BLOCK || draft->flows[block] > draft->flows[*upstream])
            *upstream = block;
    }
    /* In this order a river is drawn before those that join it. */
    for (int32_t i = 0; i < draft->count; i++) {
        const int32_t block = draft->flood_order[i];
        const int32_t below = draft->downstream[block];
        if (below != NO_BLOCK && !network.rivers[block] &&
            draft->flows[block] >= draft->traits[TRAIT_RIVER_FLOW] &&
            (network.rivers[below] || draft->heights[below] < 0))
            run_river(&network, block);
    }
    free(network.upstream);
    free(network.places);
    free(network.rivers);
    free(network.course);
}

void rivers_find_outlets(const struct draft *draft)
{
    const struct country *country = draft->country;
    for (int32_t river = 0; river < draft->river_count; river++) {
        const struct point mouth = draft->ends[river].mouth;
        const enum cover cover = country_cover(country, mouth);
        if (cover == COVER_SEA || cover == COVER_LAKE)
            country->features[river].outlet = country_feature_at(country, mouth);
    }
}
