/* What lies round a town: its groves, its landmarks, and the landscape that they add up to. */
#include "land/survey/town/lots.h"

static const struct {
    struct lot_shape shape;
    int32_t distance, reach;    /* columns from the square, at best and at most */
    int32_t apart;              /* columns from each other, at best */
    int32_t percent_per_column; /* of woodland, that is worth going a column further for */
    int32_t stride;
} groves = {
    .shape = {.width = 7, .height = 3, .footing = FOOTING_FIRM},
    .distance = 54,
    .reach = 81,
    .apart = 70,
    .percent_per_column = 5,
    .stride = 6,
};

static const struct {
    int32_t nearest, farthest; /* columns from the square */
    int32_t stride;
    int32_t percent; /* that a district has one of each kind, if it has a place for it */
    struct {
        uint32_t covers; /* under its middle */
        int32_t lowest;  /* elevation */
    } settings[LANDMARK_COUNT];
} landmarks = {
    .nearest = 45,
    .farthest = 80,
    .stride = 3,
    .percent = 70,
    .settings = {[LANDMARK_STONES] = {.covers = 1 << COVER_GRASS, .lowest = 108},
                 [LANDMARK_SPRING] = {.covers = 1 << COVER_GRASS},
                 [LANDMARK_WRECK] = {.covers = 1 << COVER_BEACH}},
};

/* A landscape is judged from a sample of the cells as far out as the groves. */
static const struct {
    int32_t stride;
    int32_t forest_percent, waterside_percent; /* the least woodland, and the least water */
} landscapes = {.stride = 6, .forest_percent = 28, .waterside_percent = 24};

struct grove_search {
    const struct tract *tract;
    int32_t found;
};

static int32_t grove_drawback(const void *context, struct point at)
{
    const struct grove_search *search = context;
    const struct tract *tract = search->tract;
    int32_t drawback = abs32(tract_journey(tract, at) - groves.distance);
    for (int32_t i = 0; i < search->found; i++)
        drawback += max32(0, groves.apart - point_distance(at, tract->plan->groves[i]));
    return drawback -
           country_woodland_percent(&tract->land->country, at) / groves.percent_per_column;
}

static void mark_groves(struct tract *tract)
{
    struct grove_search context = {tract, 0};
    const struct lot_search search = {.shape = groves.shape,
                                      .reach_columns = groves.reach,
                                      .stride = groves.stride,
                                      .drawback = grove_drawback,
                                      .context = &context};
    for (; context.found < GROVE_COUNT; context.found++) {
        struct point *grove = &tract->plan->groves[context.found];
        *grove = tract->square;
        if (lot_find(tract, &search, grove))
            tract_keep_clear(tract, rect_near(*grove, search.shape.width, search.shape.height));
    }
}

struct landmark_search {
    const struct tract *tract;
    enum landmark_kind kind;
    uint64_t seed;
};

static int32_t landmark_drawback(const void *context, struct point foot)
{
    const struct landmark_search *search = context;
    const struct land *land = search->tract->land;
    const struct point middle = point_offset(foot, 0, -LANDMARK_HEIGHT / 2 - 1);
    const int32_t distance = tract_journey(search->tract, foot);
    if (distance <= landmarks.nearest || distance > landmarks.farthest ||
        !set_has(landmarks.settings[search->kind].covers, land_cover(land, middle)) ||
        land_elevation(land, middle) < landmarks.settings[search->kind].lowest)
        return LOT_UNFIT;
    struct dice dice = {hash_add(search->seed, land_index(land, foot))};
    return dice_below(&dice, INT16_MAX);
}

static void mark_landmark(struct tract *tract, enum landmark_kind kind)
{
    const struct landmark_search context = {tract, kind, dice_bits(&tract->dice)};
    const struct lot_search search = {.shape = {.width = LANDMARK_WIDTH,
                                                .height = LANDMARK_HEIGHT,
                                                .margin_columns = 1,
                                                .margin_rows = 1,
                                                .footing = FOOTING_BARE},
                                      .reach_columns = landmarks.farthest,
                                      .stride = landmarks.stride,
                                      .drawback = landmark_drawback,
                                      .context = &context};
    struct point foot;
    if (!lot_find(tract, &search, &foot))
        return;
    const struct rect area = area_above(foot, LANDMARK_WIDTH, LANDMARK_HEIGHT);
    tract->plan->landmarks[tract->plan->landmark_count++] = (struct landmark){kind, area};
    tract_mark(tract, area, MARKING_PLOT);
}

static enum landscape judge_landscape(const struct tract *tract)
{
    const struct rect area = rect_near(tract->square, groves.distance, groves.distance / 2);
    int32_t places = 0;
    int32_t water = 0;
    int32_t woodland = 0;
    for (int32_t y = area.y; y < area.y + area.height; y += landscapes.stride) {
        for (struct point at = {area.x, y}; at.x < area.x + area.width; at.x += landscapes.stride) {
            places++;
            water += land_is_water(tract->land, at) ? 100 : 0;
            woodland += country_woodland_percent(&tract->land->country, at);
        }
    }
    if (woodland >= landscapes.forest_percent * places)
        return LANDSCAPE_FOREST;
    return water >= landscapes.waterside_percent * places ? LANDSCAPE_WATERSIDE : LANDSCAPE_OPEN;
}

void outskirts_mark_out(struct tract *tract)
{
    mark_groves(tract);
    for (enum landmark_kind kind = 0; kind < LANDMARK_COUNT; kind++) {
        if (dice_percent(&tract->dice, landmarks.percent))
            mark_landmark(tract, kind);
    }
    tract->plan->landscape = judge_landscape(tract);
}
