/* Vehicles, voyages and rails. */
#include "saving/fields.h"
#include "town/affairs.h"
#include "transport/transport.h"

#define FINDS(codec, field) FIELD(codec, field, 0, (int64_t)set_of(FIND_COUNT) - 1)

static void cargo_fields(struct codec *codec, struct amount *cargo)
{
    CHOICE(codec, cargo->good, GOOD_COUNT);
    FIELD(codec, cargo->units, 0, STORE_MAX);
}

/* A ship or a train is always on a passage from its own town, and a caravan can reach its goal. */
static bool course_fits(const struct land *land, int32_t home, enum medium medium,
                        const struct trip *trip)
{
    int32_t count = 0;
    const struct passage *passages = passages_of(land, medium, &count);
    if (medium == MEDIUM_RAIL || medium == MEDIUM_WATER)
        return trip->passage >= 0 && trip->passage < count &&
               passage_other_end(&passages[trip->passage], home) != NO_SLOT;
    return medium == MEDIUM_AIR || is_reached_in(land, trip->far, home);
}

static void trip_fields(struct codec *codec, struct trip *trip, const struct land *land)
{
    CHOICE(codec, trip->kind, TRIP_KIND_COUNT);
    CHOICE(codec, trip->to, land->district_count);
    FIELD(codec, trip->passage, NO_SLOT, max32(RAILWAY_MAX, SEA_LANE_MAX));
    codec_point(codec, &trip->far);
    NEAR(codec, trip->leaves);
    FIELD(codec, trip->leg_ticks, 0, TICKS_PER_HOUR);
    FIELD(codec, trip->stay_ticks, 0, TICKS_PER_DAY);
    FLAG(codec, trip->is_lost);
    cargo_fields(codec, &trip->out);
    cargo_fields(codec, &trip->back);
    const int32_t riders = LENGTH(codec, trip->riders);
    for (int32_t i = 0; i < riders; i++)
        ID(codec, trip->riders[i]);
}

static void vehicle_fields(struct codec *codec, struct district *district, enum medium medium,
                           const struct land *land)
{
    struct vehicle *vehicle = &district->fleet.vehicles[medium];
    ID(codec, vehicle->id);
    if (vehicle->id == ID_NONE)
        return;
    CHOICE(codec, vehicle->kind, VEHICLE_KIND_COUNT);
    CHOICE(codec, vehicle->plot, land->plans[district->index].plot_count);
    PAST(codec, vehicle->built);
    name_fields(codec, &vehicle->builder);
    FIELD(codec, vehicle->trips, 0, INT32_MAX);
    trip_fields(codec, &vehicle->trip, land);
    codec_require(codec,
                  is_own(district, vehicle->id, THING_VEHICLE) &&
                      vehicle_rules[vehicle->kind].medium == medium,
                  "vehicle->id");
    codec_require(codec, course_fits(land, district->index, medium, &vehicle->trip),
                  "vehicle->trip");
}

void fleet_fields(struct codec *codec, struct district *district, const struct land *land)
{
    struct fleet *fleet = &district->fleet;
    const int32_t media = LENGTH(codec, fleet->vehicles);
    for (int32_t medium = 0; medium < media; medium++) {
        vehicle_fields(codec, district, (enum medium)medium, land);
        NEAR(codec, fleet->visited_until[medium]);
    }
    FINDS(codec, fleet->finds);
    FIELD(codec, fleet->wanted, 0, (int64_t)set_of(VEHICLE_KIND_COUNT) - 1);
    FIELD(codec, fleet->clearings, 0, CLEARING_RAILS | CLEARING_WALL);
    FIELD(codec, fleet->train_round, 0, ROUND_MAX);
    NEAR(codec, fleet->due);
}

void transport_fields(struct codec *codec, struct world *world)
{
    struct transport *transport = &world->transport;
    FINDS(codec, transport->finds);
    FIELD(codec, transport->next_voyage, 0, TICK_LAST + TICKS_PER_YEAR);
    FIELD(codec, transport->next_find, 0, TICK_LAST + TICKS_PER_YEAR);
    codec_numbers(codec, transport->is_laid, sizeof *transport->is_laid, world->land->railway_count,
                  1, "transport->is_laid");
}
