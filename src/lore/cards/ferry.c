/* Ferries: finding one under the cursor, and its card. */
#include "cards.h"

#include "ground.h"
#include "language/measures.h"
#include "thorp/lore/names.h"
#include "thorp/lore/speech.h"
#include "thorp/sim/ferry.h"

enum { BOAT_COLUMNS = 4, BOAT_ROWS = 2 }; /* to either side of the deck's middle, and above it */

static bool covers(const struct ferry *ferry, tick_t now, struct point at)
{
    for (int32_t boat = 0; boat < ferry->boats; boat++) {
        const struct point deck = ferry_boat_at(ferry, boat, now).at;
        if (abs32(at.x - deck.x) <= BOAT_COLUMNS && at.y <= deck.y && at.y >= deck.y - BOAT_ROWS)
            return true;
    }
    return point_equal(at, ferry->landings[0]) || point_equal(at, ferry->landings[1]);
}

thing_id ferry_at_cell(const struct world *world, struct point at)
{
    const struct district *district = &world->districts[land_district(world->land, at)];
    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++) {
        struct ferry ferry;
        if (district->roads[side] && ferry_find(world->land, district->index, side, &ferry) &&
            covers(&ferry, world->tick, at))
            return id_make(THING_FERRY, district->index, side);
    }
    return ID_NONE;
}

static int32_t far_bank(const struct world *world, struct found found)
{
    return world->land->plans[found.district->index].neighbours[found.slot];
}

struct words ferry_phrase(const struct world *world, struct found found)
{
    const int32_t near = found.district->index;
    const int32_t far = far_bank(world, found);
    return words_format("the ferry between %s and %s",
                        name_of_town_in(world, min32(near, far)).text,
                        name_of_town_in(world, max32(near, far)).text);
}

void card_write_ferry(const struct world *world, struct found found, struct card *card)
{
    struct ferry ferry;
    ferry_find(world->land, found.district->index, found.slot, &ferry);
    const struct point from = ferry.landings[0];
    const struct point to = ferry.landings[1];
    const struct point midway = {(from.x + to.x) / 2, (from.y + to.y) / 2};
    card_write_entry(world, &nameless_entries[NAMELESS_FERRY], land_index(world->land, midway),
                     midway, card);
    card->name = words_format("The ferry");
    card->role = words_capitalised(words_count(ferry.boats, "boat", "boats").text);

    const struct words home = name_of_town_in(world, found.district->index);
    card_add_fact(card, "between", "%s and %s", home.text,
                  name_of_town_in(world, far_bank(world, found)).text);
    const thing_id water = ground_place(world->land, midway);
    if (water != ID_NONE)
        card_add_fact(card, "crosses", "%s", phrase_for_thing(world, water).text);
    card_add_fact(card, "crossing", "%s, in %s", measure_distance(point_distance(from, to)).text,
                  span_describe(ferry.crossing_ticks).text);
    card_add_fact(card, "next", "leaves the %s side in %s", home.text,
                  span_describe(ferry_next_departure(&ferry, world->tick) - world->tick).text);
}
