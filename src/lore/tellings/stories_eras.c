/* How eras began, buildings and works opened, and what came from the ship and the ground. */
#include "stories.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): long sentences take two lines */
const char *const era_stories[ERA_COUNT] = {
    [ERA_TIMBER] = "{town} began again with an axe, a fire and some trees.",
    [ERA_PASTURE] = "{town} had roofs enough, and began to look at the grass. So began the pasture "
                    "era, with a bleat.",
    [ERA_STONE] = "In {town} they began to want things that would outlast them. It was the start "
                  "of the stone era.",
    [ERA_SAIL] = "The wind had always blown through {town} on its way to somewhere. Now people "
                 "asked where, and the era of sail began.",
    [ERA_STEAM] = "A kettle lid rattled in {town}, and for once somebody paid attention. The era "
                  "of steam had come.",
    [ERA_STARS] = "{town} had been everywhere that there was a road to, and looked up. The era of "
                  "stars began.",
    [ERA_GREEN] = "With the ship gone, {town} let the engines stop, and heard the birds. The green "
                  "era had begun.",
};

const char *const building_stories[BUILDING_COUNT] = {
    [BUILDING_MONUMENT] =
        "{who} raised a monument to the founder of {town}, and the pigeons were very grateful.",
    [BUILDING_GRAVEYARD] = "{who} chose a graveyard for {town}, on the side with the evening sun.",
    [BUILDING_HENHOUSE] =
        "{who} built a henhouse in {town}. The hens inspected it, and laid in the hedge.",
    [BUILDING_SHEEPFOLD] =
        "{who} fenced a fold at {town}, and fell asleep counting what was in it.",
    [BUILDING_BYRE] = "{who} built a byre at {town}, and the cows stood outside it, looking at it.",
    [BUILDING_APIARY] = "{who} set out the first hives in {town}, and left at a run.",
    [BUILDING_ORCHARD] = "{who} planted an orchard at {town}, chiefly for the grandchildren.",
    [BUILDING_WEAVER] = "The first loom clacked in {town}, and {who} had the first coat that was "
                        "not shaped like a sheep.",
    [BUILDING_POTTERY] = "{who} opened the first kiln in {town}, and nearly half of it was pots.",
    [BUILDING_BAKERY] =
        "{town} woke to the smell of {who}'s new bakery, and was up early for once.",
    [BUILDING_DAIRY] = "{who} opened a dairy in {town}, with one cheese and a queue.",
    [BUILDING_CARTWRIGHT] = "{who} opened a cart shed in {town}, and thought of brakes soon after.",
    [BUILDING_QUARRY] = "{who} opened a quarry at {town}, and the hill began moving into town.",
    [BUILDING_MINE] = "{who} sank the first shaft at {town}, and came up a different colour.",
    [BUILDING_SMITHY] =
        "An anvil rang in {town} for the first time, and {who} had a great many ideas about nails.",
    [BUILDING_SCHOOL] = "{who} opened a school in {town}. The children had not been consulted.",
    [BUILDING_GATEHOUSE] =
        "{who} finished the gate of {town}, and people went out so as to come in by it.",
    [BUILDING_TILTYARD] =
        "{who} laid out a tiltyard at {town}, and was the first to be carried from it.",
    [BUILDING_INFIRMARY] =
        "{who} opened an infirmary in {town}, and several people felt better at once.",
    [BUILDING_HARBOUR] = "{who} finished the harbour of {town}, and {water} had a front door.",
    [BUILDING_SHIPYARD] =
        "{who} laid a keel at {town}, in the first shipyard that anybody had seen.",
    [BUILDING_SAIL_LOFT] =
        "{who} opened a sail loft in {town}, and nobody was allowed in with boots on.",
    [BUILDING_PRINTER] = "{who} printed the first book in {town}. It had a mistake in the title.",
    [BUILDING_CLOCK_TOWER] =
        "{who}'s clock struck over {town} for the first time, and struck thirteen.",
    [BUILDING_THEATRE] =
        "{who} opened a theatre in {town}. The villain was hissed for weeks, in the shops.",
    [BUILDING_GLASSWORKS] =
        "{who} lit the furnace of {town}'s glassworks, and people began to have views indoors.",
    [BUILDING_STATION] = "{who} opened the station at {town}, and people came to practise waiting.",
    [BUILDING_FOUNDRY] =
        "{who} tapped the first furnace of {town}'s foundry, and the clouds were red all night.",
    [BUILDING_BRICKWORKS] =
        "{who} opened a brickworks in {town}. Its first job was its own chimney.",
    [BUILDING_GASWORKS] =
        "{who} turned a tap at {town}'s gasworks, and the evening was two hours longer.",
    [BUILDING_PARK] = "{who} opened a park in {town}, with a notice about the grass.",
    [BUILDING_BALLOON_SHED] =
        "{who} built a balloon shed at {town}, and all the town got a stiff neck.",
    [BUILDING_POWER_HOUSE] =
        "{who} threw the switch in {town}, and everybody saw how much dusting there was to do.",
    [BUILDING_OBSERVATORY] = "{who} opened the dome of {town}'s observatory, and it clouded over.",
    [BUILDING_RADIO_MAST] =
        "{who} spoke from {town}'s new mast to the whole sky. The words were \"Is it on?\"",
    [BUILDING_AIRSHIP_MAST] = "{who} raised a mast at {town}, for tying clouds to.",
    [BUILDING_CINEMA] =
        "{who} showed the first film in {town}. It was of a train, and the front row left.",
    [BUILDING_SEED_HOUSE] =
        "{who} built a seed house in {town}, with a drawer for every summer to come.",
};

const char *const work_stories[WORK_KIND_COUNT] = {
    [WORK_STONE_CIRCLE] = "The last stone of {work} dropped into its hole at {town}. At sunrise it "
                          "turned out to point at something.",
    [WORK_HANGING_GARDENS] =
        "Water ran down {work} for the first time, and {town} had an orchard over its head.",
    [WORK_CASTLE] =
        "A flag went up over {work}, and {town} was ready for an enemy, should one ever be found.",
    [WORK_CATHEDRAL] = "{Work} rang its first peal over {town}, for people whose forebears had "
                       "dug its footings.",
    [WORK_COLOSSUS] =
        "{Work}, the colossus, was wound up, looked down at {town}, and slowly raised one hand.",
    [WORK_LIGHTHOUSE] =
        "{Work} was lit, and its beam went out from {town} to see who was still not home.",
    [WORK_GREAT_LIBRARY] =
        "{Work} opened its doors in {town}, and the cheering was asked to keep it down.",
    [WORK_VIADUCT] = "The last arch of {work} was closed, and {town} had a road through the air.",
    [WORK_GLASS_PALACE] =
        "{Work} opened in {town}, with a whole tree indoors and a notice about stones.",
    [WORK_IRON_TOWER] = "{Work} was finished. {town} had hated it all the way up, and now would "
                        "not hear a word against it.",
    [WORK_GREAT_WHEEL] =
        "{Work} began to turn, and all {town} queued to be taken back to where it had started.",
    [WORK_LAUNCH_TOWER] = "{Work} stood finished at {town}, with a ship in its arms. People began "
                          "to think about what to pack.",
};

const char *const ship_words[SHIP_WORDS] = {
    "Word came from the ship to {town}: \"All well. You look very small, and rather lovely.\"",
    "The ship sent word: \"The hens have got the hang of floating. The eggs are rounder.\"",
    "A message from the ship reached {town}: \"Passed the moon. Nobody in.\"",
    "The ship reported its first baby, who has been named {town}.",
    "Word from the ship: \"Somebody left a lamp on in the church. We can see it from here.\"",
    "The ship asked {town} for the recipe for plum dumplings. It was read out slowly, twice.",
    "Word from the ship: \"The beans have come up, and down, and sideways.\"",
    "The ship sent word that it had flown through the tail of a comet, and filled every kettle.",
    "Word from the ship: \"We have had a wedding. The rice is still going round.\"",
    "The ship asked {town} to hold the microphone out of the window, next time it rained.",
    "Word from the ship: \"Passed a world with rings. We have all drawn it, and no two agree.\"",
    "The ship confessed to a stowaway. She has had four kittens.",
    "Word from the ship: \"The sun is a star now. We take turns to know which.\"",
    "The ship sent a song, in a tune that {town} had forgotten was its own.",
    "Word from the ship: \"The children do not believe in weather. Please confirm.\"",
    "The ship reported that the apple tree had flowered, and that the bees had been told.",
    "Faint word from the ship: \"Halfway. We turned round to slow down, and everything fell off "
    "the shelves.\"",
    "Faint word from the ship: \"One of the stars ahead has begun to look like somewhere.\"",
    "The ship sent a single line: \"It is blue.\"",
    "Faint word from the ship: \"Going round and round it, looking for a place by some water.\"",
    "Very faint word from the ship: \"Down. It smells like after rain.\"",
    "Very faint word from the ship: \"There is something like a fish here. It got away.\"",
    "Very faint word from the ship: \"We have lit a fire, and somebody has put down a bundle and "
    "said that this will do.\"",
    "The faintest word from the ship: \"We have called it New {town}. Come when you can.\"",
};

const struct relic_story relic_stories[RELIC_KINDS] = {
    {.thing = "a cogwheel", .remark = "It was thought to be a very uncomfortable crown."},
    {.thing = "a teapot with no lid",
     .remark = "The lid turned up two fields away, and there was a holiday."},
    {.thing = "a length of iron rail",
     .remark = "Nobody could think what had needed so long a ladder."},
    {.thing = "a glass bulb with a hair in it", .remark = "It was planted, but nothing came up."},
    {.thing = "a clock's hand",
     .remark = "It was agreed that the old people had fought with arrows of great beauty."},
    {.thing = "a child's slate",
     .remark = "The sum on it was wrong, which made everybody feel closer to them."},
    {.thing = "a ticket", .remark = "It was a return, and only half used."},
    {.thing = "a bell", .remark = "It still knew its note."},
    {.thing = "a doll", .remark = "It was washed, and is being looked after again."},
    {.thing = "a great key", .remark = "Every door in town was tried."},
    {.thing = "a pair of spectacles",
     .remark = "Through them the old people seem to have lived in a fog."},
    {.thing = "a reel of tiny pictures",
     .remark = "They were all of the same train, and people wondered who had loved it so."},
    {.thing = "a jar of seeds", .remark = "Three came up, and were sweet peas."},
    {.thing = "a knight's helmet", .remark = "It has been a good home to a hen."},
    {.thing = "a sign that said MIND THE GAP", .remark = "It was taken for philosophy."},
    {.thing = "a map of the stars",
     .remark = "One had a ring round it, and the words \"gone here\"."},
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */
