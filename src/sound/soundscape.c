#include "thorp/sound/soundscape.h"

#include "thorp/sim/outlook.h"
#include "thorp/sim/query.h"
#include "thorp/sim/traffic.h"

enum {
    SAMPLED_COLUMNS = 24,
    SAMPLED_ROWS = 12,
    WATER_GAIN = 4, /* water that fills a quarter of the view is as loud as it gets */
    FEWEST_BIRDS_PERCENT = 35,
    PEAL_TICKS = 8 * TICKS_PER_SECOND,
};

static const struct {
    int32_t wind_percent, rain_percent, creature_percent;
} weathers[WEATHER_COUNT] = {
    [WEATHER_CLEAR] = {.wind_percent = 25, .creature_percent = 100},
    [WEATHER_CLOUDY] = {.wind_percent = 45, .creature_percent = 80},
    [WEATHER_RAIN] = {.wind_percent = 40, .rain_percent = 60, .creature_percent = 15},
    [WEATHER_STORM] = {.wind_percent = 100, .rain_percent = 100},
    [WEATHER_SNOW] = {.wind_percent = 70},
};

static const struct {
    int32_t bird_percent, cricket_percent;
} seasons[SEASON_COUNT] = {
    [SEASON_SPRING] = {.bird_percent = 100, .cricket_percent = 50},
    [SEASON_SUMMER] = {.bird_percent = 75, .cricket_percent = 100},
    [SEASON_AUTUMN] = {.bird_percent = 40, .cricket_percent = 60},
    [SEASON_WINTER] = {.bird_percent = 15},
};

static const struct {
    int32_t stream_percent, wave_percent;
} waters[COVER_COUNT] = {
    [COVER_SEA] = {.wave_percent = 100},
    [COVER_LAKE] = {.stream_percent = 15, .wave_percent = 30},
    [COVER_RIVER] = {.stream_percent = 150},
    [COVER_FORD] = {.stream_percent = 200},
    [COVER_WATERFALL] = {.stream_percent = 2000},
    [COVER_MARSH] = {.stream_percent = 15},
};

/* Means over the view. */
struct terrain {
    int32_t stream_percent, wave_percent, dry_percent, woodland_percent;
};

static struct terrain sample_terrain(const struct land *land, struct rect view)
{
    enum { SAMPLES = SAMPLED_COLUMNS * SAMPLED_ROWS };
    struct terrain sum = {0};
    for (int32_t i = 0; i < SAMPLES; i++) {
        const struct point at = {view.x + i % SAMPLED_COLUMNS * view.width / SAMPLED_COLUMNS,
                                 view.y + i / SAMPLED_COLUMNS * view.height / SAMPLED_ROWS};
        if (!land_contains(land, at))
            continue;
        sum.stream_percent += waters[land_cover(land, at)].stream_percent;
        sum.wave_percent += waters[land_cover(land, at)].wave_percent;
        sum.dry_percent += land_is_water(land, at) ? 0 : 100;
        sum.woodland_percent += country_woodland_percent(&land->country, at);
    }
    return (struct terrain){.stream_percent = min32(100, WATER_GAIN * sum.stream_percent / SAMPLES),
                            .wave_percent = min32(100, WATER_GAIN * sum.wave_percent / SAMPLES),
                            .dry_percent = sum.dry_percent / SAMPLES,
                            .woodland_percent = sum.woodland_percent / SAMPLES};
}

static void hear_nature(struct soundscape *soundscape, struct terrain terrain, enum weather weather)
{
    int32_t *percents = soundscape->percents;
    percents[AMBIENCE_WIND] = weathers[weather].wind_percent;
    percents[AMBIENCE_RAIN] = weathers[weather].rain_percent;
    percents[AMBIENCE_STREAM] = terrain.stream_percent;
    percents[AMBIENCE_WAVES] = terrain.wave_percent;
    const int32_t astir = weathers[weather].creature_percent * terrain.dry_percent / 100;
    const int32_t perches = min32(100, FEWEST_BIRDS_PERCENT + terrain.woodland_percent);
    if (soundscape->is_night)
        percents[AMBIENCE_CRICKETS] = seasons[soundscape->season].cricket_percent * astir / 100;
    else
        percents[AMBIENCE_BIRDS] =
            seasons[soundscape->season].bird_percent * astir / 100 * perches / 100;
}

struct listener {
    struct soundscape *soundscape;
    struct rect view;
};

static void hear(const struct listener *listener, enum sounder sounder, struct point at)
{
    const struct rect view = listener->view;
    if (rect_contains(view, at))
        listener->soundscape->sounders[sounder] = (struct placed_sound){
            .is_heard = true, .right_percent = 100 * (at.x - view.x) / view.width};
}

/* Bells ring in the morning and at dusk, and for a wedding or a funeral. */
static bool bells_ring(const struct district *district, tick_t now)
{
    const int32_t time_of_day = calendar_time_of_day(now);
    for (enum weight weight = 0; weight < WEIGHT_COUNT; weight++) {
        const struct record *latest = shelf_latest(&district->shelves[weight]);
        if (latest && now - latest->tick < PEAL_TICKS &&
            (latest->kind == RECORD_WEDDING || latest->kind == RECORD_FUNERAL))
            return true;
    }
    return time_of_day < PEAL_TICKS ||
           (time_of_day >= DAY_DUSK && time_of_day < DAY_DUSK + PEAL_TICKS);
}

static void hear_town(const struct listener *listener, const struct world *world,
                      const struct district *district)
{
    for (int32_t slot = 0; slot < TOWN_VILLAGERS_MAX; slot++) {
        const struct villager *villager = &district->villagers[slot];
        if (villager->id != ID_NONE && villager->state == STATE_CHOPPING)
            hear(listener, SOUNDER_AXE, villager_position(world, villager));
    }
    if (!bells_ring(district, world->tick))
        return;
    const struct plan *plan = &world->land->plans[district->index];
    for (int32_t plot = 0; plot < plan->plot_count; plot++) {
        const struct building *building = &district->buildings[plot];
        if (building->status == STATUS_STANDING &&
            (building->kind == BUILDING_CHURCH || building->kind == BUILDING_CLOCK_TOWER))
            hear(listener, SOUNDER_BELL, rect_centre(plan->plots[plot].area));
    }
}

static void hear_vehicle(void *listener, const struct sighted_vehicle *sighted)
{
    const bool moves = sighted->stage == VEHICLE_OUTWARD || sighted->stage == VEHICLE_HOMEWARD;
    if (moves && sighted->vehicle->kind == VEHICLE_TRAIN)
        hear(listener, SOUNDER_TRAIN, sighted->at);
}

struct soundscape soundscape_of(const struct world *world, const struct look *look,
                                struct rect view)
{
    const struct land *land = world->land;
    struct soundscape soundscape = {
        .season = calendar_felt_season(land->country.climate, look_season_tick(look, world->tick)),
        .era = world_era(world),
        .is_night = look_light(look, world->tick) == LIGHT_NIGHT};
    const struct district *local = &world->districts[land_district(land, rect_centre(view))];
    const bool is_far = look->zoom == ZOOM_FAR;
    hear_nature(
        &soundscape,
        sample_terrain(land, is_far ? (struct rect){0, 0, land->width, land->height} : view),
        look_weather(look, district_weather(local)));
    if (is_far || look->steadiness != STEADY_NOTHING)
        return soundscape;
    struct listener listener = {&soundscape, view};
    for (int32_t i = 0; i < land->district_count; i++)
        hear_town(&listener, world, &world->districts[i]);
    world_each_vehicle(world, view, hear_vehicle, &listener);
    return soundscape;
}
