/* Vehicles, and what their voyages bring home. */
#include "tellings.h"

#include "language/template.h"
#include "stories.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): long sentences take two lines */
const char *const *const transport_tellings[RECORD_KIND_COUNT] = {
    [RECORD_VEHICLE_BUILT] =
        TEMPLATES("{who} built {a_thing} for {town}, and called it {name}.",
                  "{town} had a new {thing}, {name}, and {who} was allowed the first go.",
                  "{Name} was finished at {town}. {who} gave it a last wipe with {his} sleeve."),

    [RECORD_TRAIN_ARRIVED] = TEMPLATES(
        "The first train came into {town} {when}. The whole town was there, and the band was "
        "drowned out.",
        "A train from {there} drew into {town}, the first ever. {who} touched it, and said that it "
        "was warm.",
        "All {town} turned out for its first train, and stepped back as one when it sneezed."),

    [RECORD_FREIGHT] =
        TEMPLATES("{A_vehicle} left {town} for {there}, with {thing}.",
                  "{who} saw a load of {thing} off to {there} by {vehicle}, and counted it twice.",
                  "{there} wanted {thing}, and {town} sent some by {vehicle}[|, with a note].",
                  "{town} sent {thing} to {there} by {vehicle}, and hoped for [cheese|news|the "
                  "sacks] in return."),

    [RECORD_VOYAGE_BEGAN] = TEMPLATES(
        "{A_vehicle} set out from {town} to see what there was. {who} waved until it was a speck.",
        "{A_vehicle} left {town} {when} for parts unknown, with [biscuit|pickles|socks] for a "
        "year.",
        "{town} sent {a_vehicle} off the edge of the map, with orders to bring back something "
        "nice."),

    [RECORD_VOYAGE_RETURNED] = TEMPLATES("The {vehicle} came home to {town} with {thing}."),

    [RECORD_VOYAGE_LOST] =
        TEMPLATES("The {vehicle} from {town} did not come back. People like to think that it found "
                  "somewhere too good to leave.",
                  "{who} kept a lamp in the window at {town} for the {vehicle}, long after there "
                  "was any need.",
                  "No word ever came of the {vehicle} that left {town}. Its place is still kept."),
};

const char *const vehicle_stories[VEHICLE_KIND_COUNT] = {
    [VEHICLE_CART] =
        "The first cart left {who}'s hands in {town}, and traders' backs began to straighten.",
    [VEHICLE_SHIP] = "{Name} slid into {water} at {town}: the first ship. {who} watched through "
                     "{his} fingers, and she floated.",
    [VEHICLE_STEAMER] = "{who}'s steamer, {name}, left {town} straight into the wind. The old "
                        "sailors called it cheating.",
    [VEHICLE_TRAIN] = "{who} lit the fire in {name} at {town}. It hissed, thought about it, and "
                      "was the first train.",
    [VEHICLE_BALLOON] = "{who} let go the rope of {name}, and {town} saw the first balloon, and "
                        "the soles of its friends.",
    [VEHICLE_AIRSHIP] = "{Name} came out of its shed at {town}, and kept coming. {who} had built "
                        "the first airship.",
};

const char *const find_stories[FIND_COUNT] = {
    [FIND_MAIZE] = "The {vehicle} came home to {town} with maize: a grass as tall as a door, with "
                   "its grain ready wrapped.",
    [FIND_SUNFLOWER] = "The {vehicle} brought {town} a pocketful of striped seeds. By summer they "
                       "were looking over the walls.",
    [FIND_POTATO] = "The {vehicle} brought potatoes to {town}. People tried the leaves first, and "
                    "were not impressed.",
    [FIND_TOMATO] = "The {vehicle} came back to {town} with tomatoes, and with an argument about "
                    "whether they were fruit.",
    [FIND_TULIP] = "The {vehicle} brought {town} a sack of poor onions. The ones that were thrown "
                   "out came up as tulips.",
    [FIND_TEA] = "The {vehicle} brought tea to {town}, where nobody could think what they had been "
                 "doing at four o'clock.",
    [FIND_CAT] = "A foreign cat walked off the {vehicle} at {town}, looked round, and said that it "
                 "would take it.",
    [FIND_PEACOCK] =
        "The {vehicle} brought {town} a peacock. Everybody was enchanted until it spoke.",
    [FIND_PARROT] = "The {vehicle} came home to {town} with a parrot, which gave a fuller account "
                    "of the voyage than the captain liked.",
    [FIND_LLAMA] = "The {vehicle} brought {town} a sheep with a very long neck and a low opinion "
                   "of everybody. It was a llama.",
    [FIND_TORTOISE] =
        "The {vehicle} brought a giant tortoise to {town}. It is expected at the square next week.",
    [FIND_ELEPHANT] =
        "The {vehicle} came home to {town} very slowly, and the reason was an elephant.",
    [FIND_MAPMAKER] = "The {vehicle} brought {other}, a mapmaker, who was delighted to find {town} "
                      "where the map had a sea monster.",
    [FIND_PHYSICIAN] = "{other}, a physician, came to {town} with the {vehicle}, and had the "
                       "strange idea of washing hands.",
    [FIND_FIDDLER] = "The {vehicle} brought {town} a fiddler, {other}, with tunes that nobody's "
                     "feet had met before.",
    [FIND_CASTAWAY] =
        "The {vehicle} picked up {other}, a castaway, who reached {town} and talked for nine days.",
    [FIND_COOK] = "{other}, a cook from far away, got off the {vehicle} at {town}, tasted the "
                  "soup, and rolled up both sleeves.",
    [FIND_STARGAZER] = "The {vehicle} brought {other} to {town}, who had come all that way to see "
                       "the other half of the sky.",
    [FIND_GARDENER] =
        "{other} came to {town} with the {vehicle}, carrying forty cuttings and no other luggage.",
    [FIND_EXILE] = "The {vehicle} brought {other}, who had once had a throne, and who settled in "
                   "{town} very happily with some hens.",
    [FIND_ICE_MOUNTAINS] = "The {vehicle} came back to {town} with a tale of mountains of ice that "
                           "swim. The piece that they had kept as proof was a puddle.",
    [FIND_BURNING_ISLAND] = "The crew of the {vehicle} told {town} of an island that smokes like a "
                            "chimney, with nobody at home.",
    [FIND_SEA_SERPENT] = "The {vehicle} came home to {town} with word of a serpent a mile long. By "
                         "closing time it was three.",
    [FIND_FLOATING_CITY] =
        "The {vehicle} had seen a city whose streets are water. {town} asked about the cellars.",
    [FIND_MIDNIGHT_SUN] = "The {vehicle} had been where the sun never sets. The crew reached "
                          "{town}, and slept for a week.",
    [FIND_ROUND_WORLD] = "The {vehicle} had left {town} by one side, and came home by the other. "
                         "There was only one explanation, and it made people hold on to things.",
    [FIND_SINGING_SANDS] =
        "The {vehicle} brought {town} a jar of sand from dunes that sing. It has been shy so far.",
    [FIND_STONE_GIANTS] = "The crew of the {vehicle} told {town} of great stone heads on a bare "
                          "hill, all looking as if they had been kept waiting.",
    [FIND_SHINING_SEA] = "The {vehicle} had come by a sea that shines at night when it is stirred. "
                         "In {town} they could hardly speak of it.",
    [FIND_DROWNED_BELLS] = "The {vehicle} came home to {town} with a tale of bells that ring under "
                           "the water, and keep good time.",
    [FIND_ENDLESS_HERDS] = "The {vehicle} had waited four days for a herd to cross the way. The "
                           "shepherds of {town} went rather quiet.",
    [FIND_GREAT_FALLS] = "The crew of the {vehicle} told {town} of a waterfall as wide as the "
                         "horizon. They told it very loudly, being still deaf.",
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */
