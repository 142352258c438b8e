#include "traffic.h"

#include "people/dress.h"
#include "thorp/base/memory.h"
#include "thorp/sim/ferry.h"
#include "thorp/sim/query.h"
#include "thorp/sim/traffic.h"
#include "thorp/wildlife/wildlife.h"

enum {
    TOWN_LIFE_UP_TO_SCALE_TENTHS = 62, /* beyond it, only travellers, boats and fires show */
    BOAT_STEP_TICKS = 21,
    BOAT_PHASE_TICKS = 151, /* from one town to the next */
    BOAT_RANGE_DOTS = 14,
    SMOKE_STEP_TICKS = 9,
    SMOKING_HOMES = 3, /* in a town */
    DOTS_PER_GLINT = 260,
    GLINT_TICKS = 45,
    DOTS_PER_SHIP = 1100,
    SHIP_STEP_TICKS = 33,
    SHIP_STEPS = 40,
};

/* The creatures that are large or high enough to be seen. */
static const struct {
    enum creature_kind kind;
    const uint32_t *frames;
    enum role role;
} sights[] = {
    {.kind = CREATURE_BIRD, .frames = U"vv", .role = ROLE_BIRD},
    {.kind = CREATURE_EAGLE, .frames = U"VV", .role = ROLE_BIRD},
    {.kind = CREATURE_WHALE, .frames = U"∩•", .role = ROLE_WHALE},
    {.kind = CREATURE_LEVIATHAN, .frames = U"∩∩", .role = ROLE_SERPENT},
};

static const uint32_t puffs[] = U"°·"; /* of chimney smoke, as it rises */

static const struct vehicle_speck {
    uint32_t glyphs[2]; /* facing left, and right */
    enum role roles[2]; /* of its front, and the rest */
    int32_t length;
    bool smokes;
} vehicle_specks[VEHICLE_KIND_COUNT] = {
    /* clang-format off */
    [VEHICLE_CART]    = {.glyphs = {U'■', U'■'}, .roles = {ROLE_DOOR}, .length = 1},
    [VEHICLE_SHIP]    = {.glyphs = {U'◢', U'◣'}, .roles = {ROLE_SAIL, ROLE_SAIL}, .length = 2},
    [VEHICLE_STEAMER] = {.glyphs = {U'■', U'■'}, .roles = {ROLE_TUNIC_RED, ROLE_SAIL}, .length = 2, .smokes = true},
    [VEHICLE_TRAIN]   = {.glyphs = {U'■', U'■'}, .roles = {ROLE_TARRED, ROLE_TUNIC_RED}, .length = 4, .smokes = true},
    [VEHICLE_BALLOON] = {.glyphs = {U'●', U'●'}, .roles = {ROLE_TUNIC_RED}, .length = 1},
    [VEHICLE_AIRSHIP] = {.glyphs = {U'●', U'●'}, .roles = {ROLE_SAIL, ROLE_SAIL}, .length = 2},
    /* clang-format on */
};

struct finder {
    struct traffic *traffic;
    const struct picture *picture;
    int32_t sight;
};

static void add(const struct finder *finder, struct point dot, uint32_t glyph, enum role role)
{
    struct traffic *traffic = finder->traffic;
    if (!picture_contains(finder->picture, dot))
        return;
    traffic->specks =
        memory_grow(traffic->specks, &traffic->capacity, traffic->count, sizeof *traffic->specks);
    traffic->specks[traffic->count++] =
        (struct speck){cell_of_dot(dot), {(uint16_t)glyph, (uint16_t)role}};
}

static struct point dot_of(const struct finder *finder, struct point world_cell)
{
    return projection_dot(&finder->picture->projection, world_cell);
}

static bool shows_town_life(const struct finder *finder)
{
    return finder->picture->scale_tenths <= TOWN_LIFE_UP_TO_SCALE_TENTHS;
}

/* Travellers always show, and the rest while they walk. After dark they carry lanterns. */
static void find_people(const struct finder *finder, const struct district *district)
{
    const struct world *world = finder->picture->world;
    const bool townsfolk =
        shows_town_life(finder) && look_is_painted(picture_look(finder->picture));
    if (!shows_town_life(finder) && !look_has_blocks(picture_look(finder->picture)))
        return;
    for (uint64_t slots = townsfolk ? district->census.present
                                    : district->census.in_state[STATE_TRAVELLING];
         slots;) {
        const struct villager *villager = &district->villagers[set_take(&slots)];
        if (villager->walk.end <= world->tick || villager_aboard(world, villager))
            continue;
        add(finder, dot_of(finder, villager_position(world, villager)), U'•',
            picture_is_dark(finder->picture) ? ROLE_LAMP : dress_livery(world, district)[0]);
    }
}

/* Whether both dots of the cell are open water. */
static bool is_afloat(const struct picture *picture, struct point dot)
{
    return picture_surface(picture, dot) == SURFACE_WATER &&
           picture_surface(picture, dot_twin(dot)) == SURFACE_WATER;
}

/* The open water from a dot onwards, in dots, up to a limit. */
static int32_t sea_room(const struct picture *picture, struct point dot, int32_t way, int32_t limit)
{
    int32_t room = 0;
    while (room < limit && is_afloat(picture, point_offset(dot, way * room, 0)))
        room++;
    return room;
}

static void add_sail(const struct finder *finder, struct point dot, int32_t way)
{
    add(finder, dot, way < 0 ? U'◢' : U'◣',
        picture_is_dark(finder->picture) ? ROLE_LAMP : ROLE_SAIL);
}

/* A town with a jetty has a boat, which sails to and fro on its water. */
static void find_boat(const struct finder *finder, const struct district *district)
{
    const struct picture *picture = finder->picture;
    const struct point middle = dot_of(finder, picture->world->land->plans[district->index].lake);
    if (district->census.standing[BUILDING_JETTY] == NO_SLOT || !is_afloat(picture, middle))
        return;
    const int32_t west = sea_room(picture, middle, -1, BOAT_RANGE_DOTS / 2) - 1;
    const int32_t span = west + sea_room(picture, middle, 1, BOAT_RANGE_DOTS / 2) - 1;
    if (span < 2)
        return;
    const int32_t step =
        (int32_t)((picture->world->tick + (tick_t)district->index * BOAT_PHASE_TICKS) /
                  BOAT_STEP_TICKS % (INT64_C(2) * span));
    add_sail(finder, point_offset(middle, span - abs32(span - step) - west, 0),
             step < span ? 1 : -1);
}

/* Each crossing is listed from both banks, and drawn from its first. */
static void find_ferries(const struct finder *finder, const struct district *district)
{
    const struct world *world = finder->picture->world;
    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++) {
        struct ferry ferry;
        if (!district->roads[side] || !ferry_find(world->land, district->index, side, &ferry) ||
            ferry.home != 0)
            continue;
        for (int32_t number = 0; number < ferry.boats; number++) {
            const struct ferry_boat boat = ferry_boat_at(&ferry, number, world->tick);
            add_sail(finder, dot_of(finder, boat.at), boat.facing);
        }
    }
}

/* Smoke leans with the wind. It rises from any fire, and from the first homes of a town. */
static void find_smoke(const struct finder *finder, const struct district *district)
{
    const struct picture *picture = finder->picture;
    const struct plan *plan = &picture->world->land->plans[district->index];
    const int32_t roof_dots = 2 + 80 / max32(20, picture->scale_tenths);
    int32_t chimneys = shows_town_life(finder) ? SMOKING_HOMES : 0;
    for (int32_t plot = 0;
         plot < plan->plot_count && (chimneys > 0 || district->town.fortune == FORTUNE_FIRE);
         plot++) {
        const struct building *building = &district->buildings[plot];
        const bool burning = building->status == STATUS_BURNING;
        const bool hearth =
            building->status == STATUS_STANDING && building->residents > 0 && plot % 3 == 0;
        if (!burning && !(hearth && chimneys-- > 0))
            continue;
        const int32_t age =
            (int32_t)((picture->world->tick + INT64_C(5) * plot) / SMOKE_STEP_TICKS % 3);
        const struct point roof =
            point_offset(dot_of(finder, plan->plots[plot].door), 0, -roof_dots);
        if (burning)
            add(finder, point_offset(roof, age, -2 * age), U'▒', ROLE_CHARRED);
        else if (age < 2)
            add(finder, point_offset(roof, age, -2 * age), puffs[age], ROLE_SMOKE);
    }
}

/* One roll of a series that is rolled afresh every so many ticks, at a phase of its own. */
static struct dice roll_period(const struct picture *picture, int32_t series, int32_t period_ticks,
                               int32_t *age_ticks)
{
    const uint64_t seed = picture->world->land->seed;
    struct dice phase = dice_for(seed, DICE_FAR_TRAFFIC, series, -period_ticks);
    const tick_t clock = picture->world->tick + dice_below(&phase, period_ticks);
    *age_ticks = (int32_t)(clock % period_ticks);
    return dice_for(seed + (uint64_t)period_ticks, DICE_FAR_TRAFFIC, series, clock / period_ticks);
}

static void find_glints(const struct finder *finder)
{
    const struct picture *picture = finder->picture;
    const struct rect fit = picture->projection.fit;
    for (int32_t series = 0; series < fit.width * fit.height / DOTS_PER_GLINT; series++) {
        int32_t age = 0;
        struct dice dice = roll_period(picture, series, GLINT_TICKS, &age);
        const struct point dot = dice_point(&dice, fit);
        if (age < GLINT_TICKS / 2 && is_afloat(picture, dot))
            add(finder, dot, '~', ROLE_GLINT);
    }
}

/* Strangers' ships pass along any long stretch of sea. */
static void find_ships(const struct finder *finder)
{
    const struct picture *picture = finder->picture;
    const struct rect fit = picture->projection.fit;
    for (int32_t series = 0; series < fit.width * fit.height / DOTS_PER_SHIP; series++) {
        int32_t age = 0;
        struct dice dice = roll_period(picture, series, SHIP_STEPS * SHIP_STEP_TICKS, &age);
        const struct point start = dice_point(&dice, fit);
        const int32_t way = dice_sign(&dice);
        const int32_t step = age / SHIP_STEP_TICKS;
        if (land_cover(picture->world->land, projection_world_cell(&picture->projection, start)) ==
                COVER_SEA &&
            sea_room(picture, start, way, max32(step + 1, SHIP_STEPS / 4)) >
                max32(step, SHIP_STEPS / 4 - 1))
            add_sail(finder, point_offset(start, way * step, 0), way);
    }
}

static void note_vehicle(void *context, const struct sighted_vehicle *sighted)
{
    const struct finder *finder = context;
    const struct world *world = finder->picture->world;
    const struct vehicle_speck *art = &vehicle_specks[sighted->vehicle->kind];
    const bool dark = picture_is_dark(finder->picture);
    if (sighted->stage == VEHICLE_AT_HOME && !shows_town_life(finder))
        return;
    /* Its parts are a dot apart, whatever the scale. */
    const int32_t step_columns = max32(1, finder->picture->scale_tenths / 10);
    struct point dot = {0};
    for (int32_t i = art->length - 1; i >= 0; i--) {
        const struct point at =
            i == 0 ? sighted->at : vehicle_part(world, sighted, -i * step_columns);
        dot = dot_of(finder, point_offset(at, 0, -sighted->height_rows));
        add(finder, dot, art->glyphs[sighted->facing > 0], dark ? ROLE_LAMP : art->roles[i > 0]);
    }
    if (art->smokes && !picture_look(finder->picture)->calm &&
        world->tick / SMOKE_STEP_TICKS % 3 > 0)
        add(finder, point_offset(dot, -sighted->facing, -2), U'°', ROLE_SMOKE);
}

static void note_creature(void *context, const struct creature *creature)
{
    const struct finder *finder = context;
    if (creature->kind == CREATURE_BIRD && creature->seed % 2)
        return; /* a whole flock would read as a word */
    add(finder, dot_of(finder, creature->at),
        sights[finder->sight].frames[creature->pose_ticks / (3 * TRAFFIC_STEP_TICKS) % 2],
        sights[finder->sight].role);
}

void traffic_find(struct traffic *traffic, const struct picture *picture)
{
    const struct world *world = picture->world;
    const struct look *look = picture_look(picture);
    struct finder finder = {traffic, picture, 0};
    traffic->count = 0;
    if (look->steadiness != STEADY_NOTHING)
        return;
    if (!look->calm)
        find_glints(&finder);
    find_ships(&finder);
    for (int32_t i = 0; i < world->land->district_count; i++) {
        find_boat(&finder, &world->districts[i]);
        find_ferries(&finder, &world->districts[i]);
        find_people(&finder, &world->districts[i]);
        if (!look->calm && look_is_painted(look))
            find_smoke(&finder, &world->districts[i]);
    }
    const struct companion *companion = world_companion(world);
    if (companion)
        add(&finder, dot_of(&finder, companion_position(world, companion)), U'ω', ROLE_SHOUT);
    world_each_vehicle(world, WILDLIFE_EVERYWHERE, note_vehicle, &finder);
    for (; finder.sight < COUNT_OF(sights) && shows_town_life(&finder); finder.sight++)
        wildlife_each_of_kind(world, look_time_of_day(look, world->tick), WILDLIFE_EVERYWHERE,
                              sights[finder.sight].kind, note_creature, &finder);
}
