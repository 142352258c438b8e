/* What great works and vehicles are called. Some are named after their builder. */
#include "book.h"

#include "language/template.h"
#include "thorp/lore/names.h"

/* clang-format off */
const struct name_list *const work_names[WORK_KIND_COUNT] = {
    [WORK_STONE_CIRCLE] = NAME_LIST(6,
        "the Long Dance", "{family}'s Ring", "the Sun's Gate",
        "the Ring of Aunts", "the Midsummer Crown", "{given}'s Round"),
    [WORK_HANGING_GARDENS] = NAME_LIST(6,
        "the Green Stair", "{given}'s Terrace", "the Garden of the Air",
        "the Blossom Mount", "{family}'s Delight", "the Hill of Pots"),
    [WORK_CASTLE] = NAME_LIST(6,
        "Castle {family}", "Crow's Keep", "Fairweather Castle",
        "the Stout Keep", "Castle Stubborn", "{given}'s Hold"),
    [WORK_CATHEDRAL] = NAME_LIST(6,
        "the Minster of All Weathers", "{given}'s Minster", "the Lantern Church",
        "the Minster of the Larks", "Great Saint {given}'s", "the House of Bells"),
    [WORK_COLOSSUS] = NAME_LIST(6,
        "Big {given}", "the Iron Shepherd", "the Patient Giant",
        "Old Tick-Tock", "the Great Waver", "the Tall {family}"),
    [WORK_LIGHTHOUSE] = NAME_LIST(6,
        "{family}'s Light", "the Night Candle", "the Homeward Light",
        "{given}'s Lantern", "the Gull's Eye", "the Long Wink"),
    [WORK_GREAT_LIBRARY] = NAME_LIST(6,
        "the {family} Library", "the House of All Books", "the Quiet Hall",
        "the Endless Shelf", "{given}'s Reading Room", "the Hall of Answers"),
    [WORK_VIADUCT] = NAME_LIST(6,
        "the Long Stride", "the {family} Viaduct", "the Sky Road",
        "the High Arcade", "{given}'s Leap", "the Brick Rainbow"),
    [WORK_GLASS_PALACE] = NAME_LIST(6,
        "the Palace of Panes", "the Winter Garden", "{family}'s Bubble",
        "the Hall of Daylight", "the Great Glasshouse", "{given}'s Jewel"),
    [WORK_IRON_TOWER] = NAME_LIST(6,
        "the {family} Tower", "the Iron Needle", "the Cloud Ladder",
        "{given}'s Folly", "the Lace Spire", "the Great Hatpin"),
    [WORK_GREAT_WHEEL] = NAME_LIST(6,
        "the Sky Wheel", "{given}'s Whirl", "the Slow Marvel",
        "the {family} Wheel", "the Evening Star", "the Big Dandelion"),
    [WORK_LAUNCH_TOWER] = NAME_LIST(6,
        "the Last Stair", "the Doorstep", "{family}'s Gantry",
        "the Far Harbour", "the Star Jetty", "{given}'s Ladder"),
};

const struct name_list *const vehicle_names[VEHICLE_KIND_COUNT] = {
    [VEHICLE_CART] = NAME_LIST(12,
        "Old Faithful", "the Boneshaker", "the {family} cart",
        "Squeak", "the Turnip Express", "Steady {given}",
        "Dobbin's Despair", "the Rattler", "Slow and Sure",
        "the Bumblebee", "{given}'s Barrow", "Second Wind"),
    [VEHICLE_SHIP] = NAME_LIST(12,
        "the Merry Gull", "the Good Hope", "the Bold {given}",
        "the Second Thought", "the Evening Breeze", "the {family}'s Pride",
        "the Wandering {given}", "the Fair Return", "the Kittiwake",
        "the Morning Star", "the Patience", "the Far Cry"),
    [VEHICLE_STEAMER] = NAME_LIST(12,
        "the Punctual", "the Old Kettle", "the Stout {given}",
        "the Perseverance", "the Puffin", "the {family} Packet",
        "the Dependable", "the Lady {family}", "the Paddling Duck",
        "the Industry", "the Smokestack", "the Lively {given}"),
    [VEHICLE_TRAIN] = NAME_LIST(12,
        "the Morning Flyer", "Puffing {given}", "the Comet",
        "the Iron Duchess", "the {family} Express", "the Ten Past",
        "the Whistler", "the Night Mail", "Old Thunder",
        "the Flying {family}", "the Milk Train", "the Highwayman"),
    [VEHICLE_BALLOON] = NAME_LIST(12,
        "the Thistledown", "the High Hope", "{given}'s Whim",
        "the Plum", "the Lark", "the Weathercock",
        "the Dandelion", "the Daydream", "the Flying {family}",
        "the Great Pear", "the Soap Bubble", "the Whither"),
    [VEHICLE_AIRSHIP] = NAME_LIST(12,
        "the Silver Cloud", "the Serene", "the Great {given}",
        "the Sky Whale", "the Meridian", "the {family} Zephyr",
        "the Stately {given}", "the Albatross", "the Long Cloud",
        "the Horizon", "the Silver Marrow", "the Tranquil"),
};
/* clang-format on */

static struct words name_after(const struct world *world, const struct name_list *names,
                               uint64_t number, struct name builder)
{
    /* It keeps its name, whatever the player may call its builder. */
    builder.label = 0;
    struct blanks blanks = {0};
    blanks_set(&blanks, "given", name_given(world, builder).text);
    blanks_set(&blanks, "family", name_of_family(world->land, builder.family).text);
    return template_tell_one(name_list_pick(names, world->land->edition, number), &blanks);
}

struct words name_of_work(const struct world *world, enum work_kind kind, struct name builder)
{
    return name_after(world, work_names[kind], hash_mix(builder.seed), builder);
}

/* Each of four districts in a row has its own quarter of the names, so a valley's all differ. */
struct words name_of_vehicle(const struct world *world, const struct vehicle *vehicle)
{
    const uint64_t number = name_first_number(world->land, THING_VEHICLE) +
                            (uint64_t)id_district(vehicle->id) +
                            4 * (hash_mix(vehicle->builder.seed) >> 32);
    return name_after(world, vehicle_names[vehicle->kind], number, vehicle->builder);
}
