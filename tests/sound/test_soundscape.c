#include "support/testing.h"

#include "scene/studio.h"
#include "thorp/sim/traffic.h"
#include "thorp/sound/soundscape.h"

static const struct look by_day = {.light = SHOW_DAY};
static const struct look by_night = {.light = SHOW_NIGHT};

static struct rect view_of(struct point centre)
{
    return rect_around(centre, (struct point){40, 12});
}

static struct point square_of(const struct world *world)
{
    return rect_centre(studio_plan(world)->square);
}

static int32_t percent_of(const struct world *world, const struct look *look,
                          enum ambience ambience)
{
    return soundscape_of(world, look, view_of(square_of(world))).percents[ambience];
}

static bool hears(const struct world *world, enum sounder sounder, struct point centre)
{
    return soundscape_of(world, &by_day, view_of(centre)).sounders[sounder].is_heard;
}

static void test_birds_sing_by_day_and_crickets_on_warm_nights(void **state)
{
    struct world *world = *state;
    assert_true(percent_of(world, &by_day, AMBIENCE_BIRDS) > 0);
    assert_int_equal(percent_of(world, &by_day, AMBIENCE_CRICKETS), 0);
    assert_int_equal(percent_of(world, &by_night, AMBIENCE_BIRDS), 0);
    assert_true(percent_of(world, &by_night, AMBIENCE_CRICKETS) > 0);
    world->tick = SEASON_WINTER * SEASON_TICKS + DAY_TICKS;
    assert_int_equal(percent_of(world, &by_night, AMBIENCE_CRICKETS), 0);
    assert_int_equal(soundscape_of(world, &by_day, view_of(square_of(world))).season,
                     SEASON_WINTER);
}

static void test_a_storm_brings_rain_and_wind_and_stops_the_birds(void **state)
{
    struct world *world = *state;
    const int32_t breeze = percent_of(world, &by_day, AMBIENCE_WIND);
    assert_int_equal(percent_of(world, &by_day, AMBIENCE_RAIN), 0);
    studio_town(world)->weather = WEATHER_STORM;
    assert_true(percent_of(world, &by_day, AMBIENCE_RAIN) > 0);
    assert_true(percent_of(world, &by_day, AMBIENCE_WIND) > breeze);
    assert_int_equal(percent_of(world, &by_day, AMBIENCE_BIRDS), 0);
}

static void test_water_is_heard_where_it_is_seen(void **state)
{
    const struct world *world = *state;
    const struct soundscape wet = soundscape_of(world, &by_day, view_of(studio_plan(world)->lake));
    assert_true(wet.percents[AMBIENCE_STREAM] + wet.percents[AMBIENCE_WAVES] > 0);
    const struct soundscape dry = soundscape_of(world, &by_day, studio_plan(world)->square);
    assert_int_equal(dry.percents[AMBIENCE_STREAM] + dry.percents[AMBIENCE_WAVES], 0);
}

static void test_the_axe_is_heard_in_view_and_from_its_side(void **state)
{
    struct world *world = *state;
    const struct point at = square_of(world);
    struct villager *man = studio_add_man(world, 0, at);
    assert_false(hears(world, SOUNDER_AXE, at));
    man->state = STATE_CHOPPING;
    assert_true(hears(world, SOUNDER_AXE, at));
    assert_false(hears(world, SOUNDER_AXE, point_offset(at, 25, 0)));
    const struct rect view = view_of(point_offset(at, -10, 0));
    assert_int_equal(soundscape_of(world, &by_day, view).sounders[SOUNDER_AXE].right_percent, 75);
    assert_false(soundscape_of(world, &(struct look){.zoom = ZOOM_FAR}, view)
                     .sounders[SOUNDER_AXE]
                     .is_heard);
}

static void test_a_church_rings_at_dusk(void **state)
{
    struct world *world = *state;
    const struct point at = rect_centre(studio_plan(world)->plots[PLOT_FIRST_FREE].area);
    world->tick = DAY_DUSK;
    assert_false(hears(world, SOUNDER_BELL, at));
    studio_build(world, BUILDING_CHURCH);
    assert_true(hears(world, SOUNDER_BELL, at));
    world->tick = DAY_EVENING;
    assert_false(hears(world, SOUNDER_BELL, at));
}

static void test_a_train_is_heard_while_it_runs(void **state)
{
    struct world *world = *state;
    struct district *town = studio_town(world);
    struct vehicle *vehicle = &town->fleet.vehicles[MEDIUM_AIR];
    *vehicle = (struct vehicle){.id = id_make(THING_VEHICLE, town->index, 1),
                                .kind = VEHICLE_BALLOON,
                                .plot = PLOT_SQUARE,
                                .trip = {.kind = TRIP_OUTING,
                                         .to = town->index,
                                         .far = point_offset(square_of(world), 10, 0),
                                         .leg_ticks = 400,
                                         .stay_ticks = 50}};
    world->tick = 100;
    assert_false(hears(world, SOUNDER_TRAIN, vehicle_sight(world, town, MEDIUM_AIR).at));
    world->land->railway_count = 1;
    world->land->railways[0] = (struct passage){.districts = {town->index, town->index},
                                                .line = {2, {square_of(world), vehicle->trip.far}}};
    vehicle->kind = VEHICLE_TRAIN;
    assert_true(hears(world, SOUNDER_TRAIN, vehicle_sight(world, town, MEDIUM_AIR).at));
    world->tick = 425;
    assert_false(hears(world, SOUNDER_TRAIN, vehicle_sight(world, town, MEDIUM_AIR).at));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        POSED(test_birds_sing_by_day_and_crickets_on_warm_nights),
        POSED(test_a_storm_brings_rain_and_wind_and_stops_the_birds),
        POSED(test_water_is_heard_where_it_is_seen),
        POSED(test_the_axe_is_heard_in_view_and_from_its_side),
        POSED(test_a_church_rings_at_dusk),
        POSED(test_a_train_is_heard_while_it_runs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
