#include "thorp/lore/refusal.h"

#include "language/template.h"
#include "thorp/sim/outlook.h"
#include "thorp/wildlife/wildlife.h"

#include <inttypes.h>

static const struct {
    const char *words;
    int32_t limit;
} refusals[REFUSAL_COUNT] = {
    [REFUSAL_OFF_THE_MAP] = {.words = "that is off the map, which runs from 0 0 to {corner}"},
    [REFUSAL_TOO_FAR_AHEAD] = {.words = "the world cannot skip that far; ask for less"},
    [REFUSAL_ERA_PASSED] =
        {.words = "the world has passed the {asked} era; it can be held at {era} or later"},
    [REFUSAL_FLOWERS_IN_WATER] = {.words = "flowers cannot grow in water"},
    [REFUSAL_NO_OPEN_GROUND] = {.words = "there is no open ground near there"},
    [REFUSAL_TOO_MANY_FLOWERS] =
        {.words =
             "this land holds {limit} of your flower patches, and no more; plant near another town",
         .limit = PLANTED_DRIFT_MAX},
    [REFUSAL_TREE_IN_WATER] = {.words = "a tree cannot grow in water; try {room}"},
    [REFUSAL_TREE_ON_ROAD] = {.words = "a tree cannot grow on a road; try {room}"},
    [REFUSAL_TREE_ON_ROCK] = {.words = "a tree cannot grow on bare rock; try {room}"},
    [REFUSAL_TREE_IN_FIELD] = {.words = "a tree cannot grow in a field; try {room}"},
    [REFUSAL_TREE_ON_PLOT] = {.words = "a tree cannot grow on a building's plot; try {room}"},
    [REFUSAL_TREE_HIDES_BUILDING] = {.words = "a tree there would hide a building; try {room}"},
    [REFUSAL_TREE_TOO_CLOSE] = {.words = "another tree is too close; try {room}"},
    [REFUSAL_TOO_MANY_TREES] =
        {.words = "this land holds {limit} of your trees, and no more; chop one or plant elsewhere",
         .limit = PLANTED_MAX},
    [REFUSAL_PERSON_ON_WATER] = {.words = "a person cannot stand on water"},
    [REFUSAL_BUILDING_IN_THE_WAY] = {.words = "a building is in the way; try the street in front"},
    [REFUSAL_OUT_OF_REACH] = {.words = "nobody could walk to a town from there"},
    [REFUSAL_TOWN_FULL] =
        {.words = "the nearest town is full, with {limit} people; wait, or try another",
         .limit = TOWN_VILLAGERS_MAX},
    [REFUSAL_TOO_MANY_LINES] = {.words = "this world holds {limit} of your families, and no more",
                                .limit = FAMILY_LINE_MAX},
    [REFUSAL_NO_TOWN] = {.words = "nobody lives there; try nearer to a town"},
    [REFUSAL_SITE_TAKEN] = {.words =
                                "that land has a town already; there is a free site at {site}"},
    [REFUSAL_NO_FREE_SITE] = {.words = "every site in this world has a town"},
    [REFUSAL_NO_ROOM_FOR_GROVE] = {.words = "there is no room for a grove; try open ground"},
    [REFUSAL_NO_COMPANION] = {.words =
                                  "your companion has not come yet; it will within two minutes"},
    [REFUSAL_NOTHING_TO_CARRY] =
        {.words = "no person or land beast with the id {id} is about; --dump --json lists them"},
    [REFUSAL_ON_A_JOURNEY] = {.words = "they are on a journey; wait until they are home"},
    [REFUSAL_CARRIED_TO_WATER] = {.words = "nobody wants to be put down in the water"},
    [REFUSAL_NO_TREE] = {.words = "there is no tree there"},
    [REFUSAL_NO_FLOWER] = {.words = "there is no flower there"},
    [REFUSAL_NO_SUCH_FISH] =
        {.words = "no fish with the id {id} is in the water; --dump --json lists them"},
    [REFUSAL_TOO_MANY_CATCHES] = {.words = "this world holds {limit} of your catches, and no more",
                                  .limit = CATCH_MAX},
    [REFUSAL_NOBODY_TO_NAME] =
        {.words =
             "no living villager, town or companion has the id {id}; --dump --json lists them"},
    [REFUSAL_TOO_MANY_NAMES] = {.words = "this world holds {limit} of your names, and no more",
                                .limit = LABEL_MAX},
    [REFUSAL_NAME_NOT_FREE] = {.words = "the name {name} is taken, or is too long"},
    [REFUSAL_TOO_MANY_PLAYERS] = {.words = "this world holds {limit} players, and no more",
                                  .limit = PLAYER_MAX},
    [REFUSAL_NO_SUCH_VISITOR] =
        {.words =
             "nobody called {name} has visited this world; --dump=visitors lists those who have"},
    [REFUSAL_OWNERS_ALONE] = {.words = "only the host can do that"},
    [REFUSAL_ONLY_A_GUEST] =
        {.words = "a guest can only watch and fish; come back with a key, which ssh-keygen makes"},
    [REFUSAL_NOT_YOURS] = {.words = "that is somebody else's"},
    [REFUSAL_NOT_FISHED] = {.words = "a visitor lands a fish only by fishing"},
    [REFUSAL_SHARE_PLANTED] = {.words = "you have planted your share here; try near another town"},
    [REFUSAL_SHARE_FOUNDED] =
        {.words = "a visitor may found {limit} houses, and no more; yours last for ever",
         .limit = VISITOR_LINES_MOST},
    [REFUSAL_SHARE_USED] = {.words = "the room that is left for those is kept for the host"},
    [REFUSAL_ALLOWANCE_SPENT] =
        {.words = "your allowance of changes is spent; that can be done in {wait}"},
    [REFUSAL_NO_SUCH_WISH] = {.words = "no open wish has the id {id}; --dump=wishes lists them"},
    [REFUSAL_WISH_MUST_WAIT] = {.words = "nothing could grant that wish just now; try again later"},
};

/* Most of a town is spoken for, so a refusal points to the nearest room: "4 left, 2 up". */
static struct words describe_room(const struct world *world, struct point at)
{
    struct point room;
    if (!command_room_for_tree(world, at, &room))
        return words_format("further off");
    struct words words = {""};
    if (room.x != at.x)
        words_append(&words, "%d %s", abs32(room.x - at.x), room.x < at.x ? "left" : "right");
    if (room.y != at.y)
        words_append(&words, "%s%d %s", *words.text ? ", " : "", abs32(room.y - at.y),
                     room.y < at.y ? "up" : "down");
    return words;
}

static bool explain(const struct world *world, const struct command *command, enum refusal refusal,
                    struct error *error)
{
    if (refusal == REFUSAL_NONE || !error)
        return refusal == REFUSAL_NONE;
    struct blanks blanks = {0};
    blanks_set(&blanks, "limit", words_format("%d", refusals[refusal].limit).text);
    blanks_set(&blanks, "id", words_format("%" PRId64, command->id).text);
    blanks_set(&blanks, "corner",
               words_format("%d %d", world->land->width - 1, world->land->height - 1).text);
    blanks_set(&blanks, "name", command->name);
    blanks_set(&blanks, "wait",
               span_describe(max64(TICKS_PER_SECOND, allowance_wait(world, command))).text);
    blanks_set(&blanks, "era", era_names[world_era(world)]);
    if (refusal == REFUSAL_ERA_PASSED)
        blanks_set(&blanks, "asked", era_names[command->era]);
    struct point site;
    if (refusal == REFUSAL_SITE_TAKEN && command_free_site(world, command->at, &site))
        blanks_set(&blanks, "site", words_format("%d %d", site.x, site.y).text);
    if ((command->kind == COMMAND_TREE || command->kind == COMMAND_GROVE) &&
        refusal != REFUSAL_OFF_THE_MAP)
        blanks_set(&blanks, "room", describe_room(world, command->at).text);
    return error_set(error, "%s", template_tell_one(refusals[refusal].words, &blanks).text);
}

bool command_check(const struct world *world, const struct command *command, struct error *error)
{
    /* The rules know nothing of beasts, which are scenery. */
    if (command->kind == COMMAND_CARRY && id_kind(command->id) >= THING_SCENERY &&
        !wildlife_can_be_carried(world, command->id))
        return explain(world, command, REFUSAL_NOTHING_TO_CARRY, error);
    return explain(world, command, command_refusal(world, command), error);
}

bool command_check_for(const struct world *world, const struct command *command,
                       enum privilege privilege, struct error *error)
{
    return explain(world, command, command_permission(world, command, privilege), error) &&
           command_check(world, command, error);
}

const char *refusal_for_privilege(enum privilege privilege)
{
    return refusals[privilege == PRIVILEGE_GUEST ? REFUSAL_ONLY_A_GUEST : REFUSAL_OWNERS_ALONE]
        .words;
}
