/* The card of a cart, ship, train or flier. */
#include "cards.h"

#include "language/grammar.h"
#include "language/labels.h"
#include "notes/notes.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"
#include "thorp/sim/traffic.h"

/* By trip and then by stage. */
static const char *const journeys[TRIP_KIND_COUNT][VEHICLE_HOMEWARD + 1] = {
    [TRIP_TRADE] = {[VEHICLE_OUTWARD] = "bound for {there}",
                    [VEHICLE_CALLING] = "calling at {there}",
                    [VEHICLE_HOMEWARD] = "on the way home from {there}"},
    [TRIP_OUTING] = {[VEHICLE_OUTWARD] = "off on an outing",
                     [VEHICLE_CALLING] = "enjoying the view",
                     [VEHICLE_HOMEWARD] = "on the way home to {town}"},
    [TRIP_VOYAGE] = {[VEHICLE_OUTWARD] = "setting out on a voyage",
                     [VEHICLE_AWAY] = "away on a voyage",
                     [VEHICLE_HOMEWARD] = "coming home from a voyage"},
};

static struct words describe_journey(const struct world *world,
                                     const struct sighted_vehicle *sighted)
{
    const struct trip *trip = &sighted->vehicle->trip;
    const char *journey = journeys[trip->kind][sighted->stage];
    struct blanks blanks = {0};
    blanks_set(&blanks, "town", name_of_town(world, sighted->home->town.name).text);
    blanks_set(&blanks, "there", name_of_town_in(world, trip->to).text);
    return template_tell_one(journey ? journey : "waiting at {town}", &blanks);
}

struct words vehicle_phrase(const struct world *world, struct found found)
{
    const struct sighted_vehicle sighted =
        vehicle_sight(world, found.district, (enum medium)found.slot);
    const struct vehicle *vehicle = sighted.vehicle;
    return words_format("%s, %s %s", name_of_vehicle(world, vehicle).text,
                        grammar_a(vehicle_terms[vehicle->kind].name).text,
                        describe_journey(world, &sighted).text);
}

static void add_riders(const struct world *world, const struct vehicle *vehicle, struct card *card)
{
    const bool is_led = vehicle->kind == VEHICLE_CART;
    struct word_group riders = {0};
    for (int32_t i = 0; i < RIDER_MAX; i++) {
        const struct villager *rider = world_villager(world, vehicle->trip.riders[i]);
        if (rider &&
            (is_led ? rider->state == STATE_TRAVELLING : villager_aboard(world, rider) == vehicle))
            group_add(&riders, name_of_person(world, rider->name).text);
    }
    card_add_group(card, is_led ? "driver" : "aboard", &riders);
}

void card_write_vehicle(const struct world *world, struct found found, struct card *card)
{
    const struct sighted_vehicle sighted =
        vehicle_sight(world, found.district, (enum medium)found.slot);
    const struct vehicle *vehicle = sighted.vehicle;
    card->kind = vehicle_terms[vehicle->kind].name;
    card->name = words_capitalised(name_of_vehicle(world, vehicle).text);
    card->species = words_format("%s of %s", words_capitalised(grammar_a(card->kind).text).text,
                                 name_of_town(world, found.district->town.name).text);
    card->role = words_capitalised(describe_journey(world, &sighted).text);
    card->portrait = portrait_of_vehicle(vehicle->kind);
    card->notes = notes_for_vehicle(world->land, vehicle);
    card_add_fact(card, "cargo", "%s",
                  sighted.cargo.units > 0 ? label_amount(sighted.cargo).text : "none");
    add_riders(world, vehicle, card);
    if (sighted.stage == VEHICLE_OUTWARD || sighted.stage == VEHICLE_HOMEWARD)
        card_add_fact(card, "to go", "%s", span_describe(sighted.ticks_left).text);
    card_add_fact(card, "trips", "%s", words_number(vehicle->trips).text);
    card_add_fact(card, "builder", "%s", name_of_person(world, vehicle->builder).text);
    card_add_fact(card, "built", "%s", label_date(vehicle->built).text);
}
