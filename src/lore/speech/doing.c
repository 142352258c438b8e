/* What a villager is doing, and why. */
#include "thorp/lore/speech.h"

#include "language/grammar.h"
#include "language/labels.h"
#include "language/template.h"
#include "politics/chronicle_blanks.h"
#include "thorp/lore/companion.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"
#include "thorp/sim/query.h"
#include "thorp/sim/traffic.h"
#include "yours/parts.h"

/* `going` is for while they walk. Where a template is missing or does not fit, a purpose leaves
 * the telling to the state. */
struct activity {
    const char *going, *doing, *why;
};

static const struct activity states[STATE_COUNT] = {
    [STATE_IDLE] = {.doing = "wondering what to do next"},
    [STATE_MOVING_TO_TREE] = {.doing = "taking an axe to {wood}"},
    [STATE_CHOPPING] = {.doing = "felling {tree}"},
    [STATE_HAULING] = {.doing = "bringing {load} home"},
    [STATE_MOVING_TO_FIELD] = {.doing = "walking out to the fields"},
    [STATE_FARMING] = {.doing = "hoeing a field"},
    [STATE_HARVESTING] = {.doing = "cutting the corn"},
    [STATE_MOVING_TO_SHORE] = {.doing = "taking a rod to {water}"},
    [STATE_FISHING] = {.doing = "fishing at {water}"},
    [STATE_MOVING_TO_BUILD] = {.doing = "off to work on {site}"},
    [STATE_BUILDING] = {.doing = "building {site}"},
    [STATE_MOVING_TO_HOUSE] = {.doing = "heading indoors"},
    [STATE_WAITING_AT_HOUSE] = {.doing = "waiting at the door"},
    [STATE_IN_HOUSE] = {.doing = "sitting indoors"},
    [STATE_SOCIALIZING] = {.going = "looking for a chat", .doing = "passing the time of day"},
    [STATE_RESTING] = {.going = "looking for a place to sit", .doing = "having a sit down"},
    [STATE_EXPLORING] = {.going = "wandering out to {sight}", .doing = "looking at {sight}"},
    [STATE_TRAVELLING] = {.going = "on the road to {there}", .doing = "arriving at {there}"},
};

static const struct activity purposes[PURPOSE_COUNT] = {
    [PURPOSE_NONE] = {.why = "nothing presses"},
    [PURPOSE_FOOD_LOW] = {.why = "the larder is low"},
    [PURPOSE_WINTER_STORES] = {.why = "winter is coming on"},
    [PURPOSE_CROP_RIPE] = {.why = "the crop is ripe"},
    [PURPOSE_SOWING] = {.doing = "{?farming}sowing a field", .why = "a field lies bare"},
    [PURPOSE_WOOD_LOW] = {.why = "the woodpile is low"},
    [PURPOSE_HOUSING_FULL] = {.why = "every bed is taken"},
    [PURPOSE_PUBLIC_WORKS] = {.why = "{town} is ready for it"},
    [PURPOSE_ENLARGING] = {.doing = "enlarging {site}", .why = "elbow room is short"},
    [PURPOSE_REBUILDING] = {.doing = "rebuilding {site}", .why = "the old one is past mending"},
    [PURPOSE_LIVELIHOOD] = {.why = "it is what {he} does best"},
    [PURPOSE_FAMILY] = {.going = "going to meet {partner}",
                        .doing = "{?in_house}at home with {partner}",
                        .why = "they hope for a child"},
    [PURPOSE_WEDDING] = {.going = "hurrying to {his} own wedding",
                         .doing = "marrying {partner}",
                         .why = "{he} is in love"},
    [PURPOSE_WEDDING_GUEST] = {.going = "going to a wedding",
                               .doing = "throwing petals",
                               .why = "there is a wedding, and cake"},
    [PURPOSE_FUNERAL] = {.going = "going to a funeral",
                         .doing = "paying {his} respects",
                         .why = "a neighbour has died"},
    [PURPOSE_FESTIVAL] = {.going = "following the music",
                          .doing = "dancing",
                          .why = "it is festival time"},
    [PURPOSE_TAVERN] = {.going = "strolling to the tavern",
                        .doing = "nursing a mug at the tavern",
                        .why = "the day's work is done"},
    [PURPOSE_MARKET] = {.going = "going to market",
                        .doing = "haggling at the market",
                        .why = "the stalls are out"},
    [PURPOSE_COMPANY] = {.going = "off to meet the others under {shade}",
                         .doing = "chatting under {shade}",
                         .why = "{he} would like some company"},
    [PURPOSE_PLAY] = {.going = "running about", .doing = "playing", .why = "{he} is a child"},
    [PURPOSE_TIRED] = {.why = "{his} feet have asked nicely"},
    [PURPOSE_NIGHT] = {.going = "going off to bed", .doing = "fast asleep", .why = "it is late"},
    [PURPOSE_SHELTER] = {.going = "making for cover",
                         .doing = "keeping dry",
                         .why = "the weather is foul"},
    [PURPOSE_ILL] = {.going = "shuffling off to lie down",
                     .doing = "lying very still",
                     .why = "{he} has a fever"},
    [PURPOSE_CURIOUS] = {.why = "{he} wonders what is there"},
    [PURPOSE_FIGHTING_FIRE] = {.going = "running with a bucket",
                               .doing = "throwing water on the flames",
                               .why = "there is a fire"},
    [PURPOSE_FLEEING] = {.going = "running for it",
                         .doing = "keeping well back",
                         .why = "there is a fire"},
    [PURPOSE_MARVELLING] = {.going = "running to see",
                            .doing = "staring, open-mouthed",
                            .why = "there has been a wonder"},
    [PURPOSE_PETTING] = {.going = "running to see {companion}",
                         .doing = "making a fuss of {companion}",
                         .why = "it is so very soft"},
    [PURPOSE_SHOOING] = {.going = "running after {companion}",
                         .doing = "wagging a finger at {companion}",
                         .why = "it is up to mischief"},
    [PURPOSE_HELD_UP] = {.going = "looking for a way round {companion}",
                         .doing = "waiting for {companion} to wake",
                         .why = "it is asleep on the road"},
    [PURPOSE_STARTLED] = {.doing = "checking that the ground is still there",
                          .why = "{he} has just been picked up"},
    [PURPOSE_TRADING] = {.going = "taking {load} to {there}",
                         .doing = "trading in {there}",
                         .why = "they are short over there"},
    [PURPOSE_RETURNING] = {.going = "walking home to {town}", .why = "the errand is done"},
    [PURPOSE_SETTLING] = {.going = "going to found {there}", .why = "there is room out there"},
    [PURPOSE_MOVING_AWAY] = {.going = "moving to {there}", .why = "life may be kinder there"},
    [PURPOSE_ARRIVING] = {.going = "coming to live in {town}", .why = "{he} heard good things"},
    [PURPOSE_CRAFTING] = {.going = "{!hauling}going to the {workshop}",
                          .doing = "{?building}{task}",
                          .why = "{town} can use more {product}"},
    [PURPOSE_GREAT_WORK] = {.going = "going to work on {work}",
                            .doing = "working on {work}",
                            .why = "it will outlast them all"},
    [PURPOSE_OUTING] = {.going = "strolling to {sight}",
                        .doing = "admiring {sight}",
                        .why = "it is worth a look"},
    [PURPOSE_RIDING] = {.going = "off to catch a ride",
                        .doing = "waiting for a ride",
                        .why = "{he} likes to see the world go by"},
    [PURPOSE_MUSTERING] = {.going = "hurrying to the banner",
                           .doing = "mustering, to go to {neighbour}",
                           .why = "the reeve has asked nicely"},
    [PURPOSE_RAIDING] = {.going = "marching on {there}",
                         .doing = "raiding {there}",
                         .why = "of {reason}"},
    [PURPOSE_VISITING] = {.going = "walking to {there}, behind the banner",
                          .doing = "being a guest in {there}",
                          .why = "{errand}"},
    [PURPOSE_LOOTING] = {.going = "making off with {loot}", .why = "{neighbour} had it coming"},
    [PURPOSE_ROUTED] = {.going = "running home to {town}", .why = "the raid went badly"},
    [PURPOSE_WATCHING] = {.going = "turning out with the watch",
                          .doing = "standing watch",
                          .why = "raiders are abroad"},
};

static struct words building_site(const struct district *district, int32_t plot)
{
    const struct building *building = &district->buildings[plot];
    if (building->status == STATUS_VACANT)
        return words_format("a new plot");
    return grammar_a(building_terms[building->kind].name);
}

/* Names what the villager's `target` stands for in their present state. */
static void set_target(struct blanks *blanks, const struct world *world,
                       const struct district *district, const struct villager *villager)
{
    const int32_t target = villager->target;
    switch (villager->state) {
    case STATE_CHOPPING:
        blanks_set(blanks, "tree", grammar_a(tree_nouns[district->trees[target].shape]).text);
        break;
    case STATE_MOVING_TO_BUILD:
    case STATE_BUILDING:
        blanks_set(blanks, "site", building_site(district, target).text);
        break;
    case STATE_EXPLORING:
        blanks_set(blanks, "sight",
                   target == NO_SLOT ? "the edge of things"
                                     : label_landmark(world, district->index, target).text);
        break;
    case STATE_TRAVELLING:
        blanks_set(blanks, "there", name_of_town_in(world, target).text);
        break;
    default:
        break;
    }
}

/* The great work on a plot, or NULL. */
static const struct work *work_on(const struct district *district, int32_t plot)
{
    for (const struct work *work = district->works; work < district->works + WORK_SLOTS; work++) {
        if (work->id != ID_NONE && work->plot == plot)
            return work;
    }
    return NULL;
}

/* Names what the purposes of later eras are about. */
static void set_business(struct blanks *blanks, const struct world *world,
                         const struct district *district, const struct villager *villager)
{
    if (villager->purpose == PURPOSE_CRAFTING && villager->recipe != RECIPE_NONE) {
        blanks_set(blanks, "workshop",
                   building_terms[recipe_rules[villager->recipe].building].name);
        blanks_set(blanks, "task", recipe_terms[villager->recipe].doing);
        blanks_set(blanks, "product", label_product(villager->recipe));
    }
    if ((villager->purpose != PURPOSE_GREAT_WORK && villager->purpose != PURPOSE_OUTING) ||
        villager->target == NO_SLOT)
        return;
    const struct work *work = work_on(district, villager->target);
    const struct words name =
        work ? name_of_work(world, work->kind, work->builder)
             : words_format("the %s", label_building(&district->buildings[villager->target]));
    blanks_set(blanks, villager->purpose == PURPOSE_OUTING ? "sight" : "work", name.text);
}

static void set_shade(struct blanks *blanks, const struct world *world,
                      const struct district *district, const struct villager *villager)
{
    const struct found tree = {district, district->census.meeting_tree};
    if (tree.slot != NO_SLOT &&
        rect_contains(rect_grow(tree_extent(&district->trees[tree.slot]), 0, 2), villager->walk.to))
        blanks_set(blanks, "shade", name_of_tree(world, tree).text);
}

static void set_scene(struct blanks *blanks, const struct world *world,
                      const struct villager *villager)
{
    const struct district *district = world_find(world, villager->id).district;
    blanks->count = 0;
    blanks_flag(blanks, state_terms[villager->state].name);
    blanks_set_sex(blanks, name_sex(villager->name));
    blanks_set(blanks, "town", name_of_town(world, district->town.name).text);
    blanks_set(blanks, "water", name_of_water(world->land, district->index).text);
    blanks_set(blanks, "wood", name_of_wood(world->land, district->index).text);
    const bool has_produce =
        villager->purpose == PURPOSE_CRAFTING && villager->recipe != RECIPE_NONE;
    set_shade(blanks, world, district, villager);
    blanks_set(blanks, "load",
               has_produce ? label_product(villager->recipe) : load_names[villager->load]);
    if (name_is_set(villager->partner.name))
        blanks_set(blanks, "partner", name_given(world, villager->partner.name).text);
    if (world_companion(world))
        blanks_set(blanks, "companion", companion_name(world).text);
    set_business(blanks, world, district, villager);
    if (villager->state == STATE_TRAVELLING)
        party_set_blanks(blanks, world, district);
    set_target(blanks, world, district, villager);
}

struct words phrase_doing(const struct world *world, const struct villager *villager)
{
    const struct vehicle *vehicle = villager_aboard(world, villager);
    if (vehicle)
        return words_format("aboard %s", name_of_vehicle(world, vehicle).text);
    struct blanks blanks;
    set_scene(&blanks, world, villager);
    const bool walking = world->tick < villager->walk.end;
    const struct activity *state = &states[villager->state];
    const struct activity *purpose = &purposes[villager->purpose];
    if (villager->state != STATE_IDLE) {
        const char *template = walking ? purpose->going : purpose->doing;
        const struct words words = template_tell_one(template, &blanks);
        if (*words.text)
            return words;
    }
    return template_tell_one(walking && state->going ? state->going : state->doing, &blanks);
}

struct words phrase_why(const struct world *world, const struct villager *villager)
{
    struct blanks blanks;
    set_scene(&blanks, world, villager);
    const enum purpose purpose = villager->state == STATE_IDLE ? PURPOSE_NONE : villager->purpose;
    return template_tell_one(purposes[purpose].why, &blanks);
}
