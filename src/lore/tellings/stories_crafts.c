/* How each craft was found. */
#include "stories.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): long sentences take two lines */
const struct craft_story craft_stories[CRAFT_END] = {
    [CRAFT_HENKEEPING] = {.insight = "how to keep hens",
                          .spurred = "A wild hen laid an egg on {who}'s doorstep in {town}, and "
                                     "was offered a permanent post."},
    [CRAFT_DOG_TAMING] = {.insight = "that a dog will stay, if asked",
                          .spurred = "Something had been sleeping against {who}'s chimney. {He} "
                                     "gave it a crust, and {town} had a dog."},
    [CRAFT_STONE_RAISING] = {.insight = "how to stand a great stone on end",
                             .spurred = "{who} wanted a marker for a grave in {town} that would "
                                        "never fall over, and learned to raise stones."},
    [CRAFT_SHEPHERDING] = {.insight = "how to keep sheep",
                           .spurred = "{who} of {town} carried a lost lamb in from the pasture. "
                                      "Its relations followed, and {he} was a shepherd."},
    [CRAFT_CATTLE] = {.insight = "which end of a cow to begin at",
                      .spurred = "{town} had grain to spare, so {who} spared some for a wild cow. "
                                 "She stayed, and paid in milk."},
    [CRAFT_BEEKEEPING] = {.insight = "how to be on good terms with bees",
                          .spurred = "With every bed in {town} taken, {who} slept in a shed, and "
                                     "shared it with a swarm. They came to an arrangement."},
    [CRAFT_GRAFTING] = {.insight = "how to graft one tree on another",
                        .spurred = "One tree in {town} came through the blight. {who} bound its "
                                   "twigs to all the others, and they took."},
    [CRAFT_WEAVING] = {.insight = "how to weave",
                       .spurred = "{town} had more wool than it could sit on, so {who} watched a "
                                  "spider for a morning, and built a loom."},
    [CRAFT_POTTERY] = {.insight = "how to fire clay",
                       .spurred = "Raking through the ashes in {town}, {who} found that the fire "
                                  "had turned the clay hard. So began pottery."},
    [CRAFT_BAKING] = {.insight = "why dough rises",
                      .spurred = "{who} left some wet flour in the warm at {town}'s mill, and came "
                                 "back to twice as much. {He} baked it."},
    [CRAFT_CHEESEMAKING] = {.insight = "how to make cheese",
                            .spurred = "{town} had so much milk that {who} forgot a pail of it. "
                                       "Somebody had to try the result, and it was cheese."},
    [CRAFT_WHEELS] = {.insight = "how to make a wheel",
                      .spurred = "A cheese got away from {who} at {town}'s market, and beat {him} "
                                 "down the hill. By evening {he} had made a wheel."},
    [CRAFT_WOAD] = {.insight = "how to dye cloth blue",
                    .spurred = "{who} dropped some weeds in the weaver's tub. {He} was blue to the "
                               "elbows for a month, and soon so was all {town}."},
    [CRAFT_MADDER] = {.insight = "how to dye cloth red",
                      .spurred = "{who} boiled a root with the weaver's best cloth, by mistake. "
                                 "{town} has worn red ever since."},
    [CRAFT_QUARRYING] = {.insight = "how to split rock",
                         .spurred = "{who} saw that a root had split a crag near {town} clean "
                                    "in two, and did the same with wedges."},
    [CRAFT_MINING] = {.insight = "where the hills keep their ore",
                      .spurred = "{who} followed a rusty streak at the back of {town}'s quarry, "
                                 "and kept following it. So began mining."},
    [CRAFT_SMITHING] = {.insight = "how to work iron",
                        .spurred = "{town} had so much ore that {who} built a hearth of it. The "
                                   "hearth ran out across the floor, and was iron."},
    [CRAFT_WRITING] = {.insight = "how to write things down",
                       .spurred = "{who} grew tired of being told at {town}'s market that {he} had "
                                  "been paid already, and invented writing."},
    [CRAFT_MASONRY] = {.insight = "how to lay stone on stone",
                       .spurred = "The spare stone was in everybody's way in {town}. {who} stacked "
                                  "it neatly on four sides, and moved in."},
    [CRAFT_ARCHES] = {.insight = "what holds an arch up",
                      .spurred = "Two slabs fell against each other in {town}'s quarry, and stayed "
                                 "there. {who} walked under them, thinking."},
    [CRAFT_FORTIFICATION] = {.insight = "how to wall a town",
                             .spurred = "From the top of the tower, {who} saw that anything at all "
                                        "could walk into {town}, and drew a line round it."},
    [CRAFT_CHIVALRY] = {.insight = "how to fall off a horse with honour",
                        .spurred = "{who} tried on a bucket at {town}'s smithy, and felt an urge "
                                   "to challenge somebody. Thus chivalry."},
    [CRAFT_HERB_LORE] =
        {.insight = "which herbs heal",
         .spurred =
             "{who} noticed who in {town} had shaken off the fever, and what grew by their doors."},
    [CRAFT_PILING] = {.insight = "how to build out into deep water",
                      .spurred = "{who} lost one mooring post too many off {town}, and drove the "
                                 "next in so hard that a harbour could stand on it."},
    [CRAFT_SHIPBUILDING] = {.insight = "how to build a ship",
                            .spurred = "{who} looked out from {town} at all that water, then up at "
                                       "the rafters, and built a roof upside down. It floated."},
    [CRAFT_SAILMAKING] = {.insight = "how to cut a sail",
                          .spurred = "{who} was carrying {town}'s spare cloth on a windy day, and "
                                     "arrived much sooner than expected."},
    [CRAFT_NAVIGATION] = {.insight = "how to steer by the stars",
                          .spurred = "Out late in a boat, {who} saw that one star always hung over "
                                     "{town}, and was never lost again."},
    [CRAFT_PRINTING] = {.insight = "how to print",
                        .spurred = "Told to write a line a hundred times at {town}'s school, {who} "
                                   "carved it once, backwards. So began printing."},
    [CRAFT_CLOCKWORK] = {.insight = "how to make a clock",
                         .spurred = "{who} made a toy of springs at {town}'s smithy, and it would "
                                    "not stop ticking. Everybody has been late since."},
    [CRAFT_DRAMA] = {.insight = "that people will pay to watch other people",
                     .spurred = "{who} told a story at {town}'s tavern, doing all the voices, and "
                                "had to do it again the next night."},
    [CRAFT_GLASSBLOWING] = {.insight = "how to blow glass",
                            .spurred = "Some sand got into the kiln at {town}. {who} sighed down a "
                                       "pipe at the mess, and it became a bottle."},
    [CRAFT_JOINERY] = {.insight = "how to build upstairs",
                       .spurred = "There was no more room in {town} sideways, so {who} thought of "
                                  "upwards, and of the joints to hold it there."},
    [CRAFT_IRON_CASTING] = {.insight = "how to pour iron like soup",
                            .spurred = "{who} spilled some iron into a footprint at {town}'s "
                                       "smithy, and had a perfect iron foot. The rest followed."},
    [CRAFT_BRICKMAKING] = {.insight = "how to make bricks",
                           .spurred = "{who} was the worst potter in {town}: every pot came out "
                                      "square and solid. They stacked beautifully."},
    [CRAFT_RAILWAYS] = {.insight = "how to make a kettle pull a cart",
                        .spurred = "An engine at {town}'s foundry shook itself loose and set off "
                                   "down the yard. {who} ran ahead of it, laying rails."},
    [CRAFT_GASLIGHT] = {.insight = "how to send light down a pipe",
                        .spurred = "A crack in {town}'s mine caught fire, and burned quietly for a "
                                   "week. {who} had it piped to the square."},
    [CRAFT_LANDSCAPING] = {.insight = "how to make a field on purpose",
                           .spurred = "{town} had grown so crowded that {who} proposed building "
                                      "nothing at all on one plot, with benches."},
    [CRAFT_BALLOONING] = {.insight = "that hot air rises, and will take passengers",
                          .spurred = "{who} dried {town}'s spare sails over a stove, and had to "
                                     "fetch them down from the next hill."},
    [CRAFT_STEAMSHIPS] = {.insight = "how to sail without wind",
                          .spurred = "Becalmed in sight of {town} and of supper, {who} swore to "
                                     "put an engine in the boat, and did."},
    [CRAFT_GIRDERS] = {.insight = "that a triangle will not bend",
                       .spurred = "{who} stacked {town}'s spare iron in triangles to save room, "
                                  "and found that a cart could be driven over the heap."},
    [CRAFT_ELECTRICITY] = {.insight = "how to keep lightning in a wire",
                           .spurred = "{who} stroked the cat at {town}'s gasworks, and was asked "
                                      "to do it outside. {He} went on to light the whole town."},
    [CRAFT_ASTRONOMY] = {.insight = "what the stars are",
                         .spurred = "{who} held up two pieces of {town}'s spare glass, one behind "
                                    "the other, and the moon had mountains."},
    [CRAFT_RADIO] = {.insight = "how to talk through the air",
                     .spurred = "Whenever {town}'s power house sparked, a wire in {who}'s kitchen "
                                "clicked. {He} began to answer."},
    [CRAFT_AIRSHIPS] = {.insight = "how to steer a balloon",
                        .spurred = "{who} went up from {town} in a balloon, and came down in the "
                                   "same bog for the third time. {He} added a rudder."},
    [CRAFT_FILM] = {.insight = "how to make pictures move",
                    .spurred = "{who} drew the play at {town}'s theatre on the corners of the "
                               "programme, and flicked through them."},
    [CRAFT_ROCKETRY] = {.insight = "how to fall upwards, and keep going",
                        .spurred = "{who} saw a small blue world from {town}'s observatory, and "
                                   "could not stop thinking that one might go."},
    [CRAFT_SEED_SAVING] = {.insight = "how to keep every kind of seed",
                           .spurred = "Sweeping out {town}'s granary, {who} found seeds that "
                                      "nobody had a name for any more, and planted one of each."},
    [CRAFT_LIVING_ROOFS] = {.insight = "that a roof can be a meadow",
                            .spurred = "Grass came up on {who}'s roof in {town}. The house was "
                                       "warmer for it, so {he} added flowers."},
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */
