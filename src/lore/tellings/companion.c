/* The companion, the player's hand, and what people make of wonders. In the companion's records,
 * {other} is the companion and {thing} its habit or size. */
#include "language/template.h"
#include "tellings.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma) */
const char *const *const companion_tellings[RECORD_KIND_COUNT] = {
    [RECORD_COMPANION_CAME] =
        TEMPLATES("A mossback cub wandered into {town}, looking for you. They call it {other}."),

    [RECORD_COMPANION_GREW] =
        TEMPLATES("{other} is {a_thing} now, and has not quite learned where its edges are.",
                  "{who} measured {other} against a door in {place}, and ran out of door: it is "
                  "{a_thing} now."),

    [RECORD_COMPANION_LEARNED] = TEMPLATES("{other} came to believe: \"{belief}.\""),

    [RECORD_COMPANION_DEED] = TEMPLATES(
        "{?everyday}{other} spent [a happy hour|half the day|a good while] {thing} in {place}.",
        "{thing=playing}{other} let [the children|half of {place}] [slide down its back|win "
        "at tag|plait its moss].",
        "{thing=hauling logs}{other} brought {place} [a log|some logs|most of a tree], and [waited "
        "to be thanked|put it down on {who}'s foot|went back for the bark].",
        "{thing=herding}{other} brought a stray home to {place}, [and then {who} as well|upside "
        "down but unhurt|and sat by the gate to be sure].",
        "{thing=watering the fields}{other} watered [the barley|the beans|a field] of {place}, and "
        "[{who}|the scarecrow|a passing goose] with it.",
        "{thing=putting out fires}{other} put out a fire in {place} with one [enormous "
        "mouthful|wet sneeze], and was cheered all the way home.",
        "{thing=standing guard}{other} stood guard over {place}, and saw off [a moth|a suspicious "
        "leaf|its own shadow].",
        "{thing=stealing pies}{who} of {place} left [a plum|an apple|a leek|a fish] pie to cool. "
        "{other} [knows nothing about it|ate the dish too|brought back the crust].",
        "{thing=sleeping on the road}{other} slept across the road in {place}, and {who} [went the "
        "long way round|climbed over|gave up and joined it].",
        "{thing=sitting with the sick}{other} [lay at a sickroom door|hummed at a sickroom window] "
        "in {place} until the fever broke.",
        "{thing=making thunder}{other} made thunder as you do, and [a tree fell down|{who} dropped "
        "the eggs] in {place}.",
        "{thing=planting trees}{other} buried a seed in {wood}, and [sat down to wait|dug it up "
        "twice to look].",
        "{!who}{other} was seen {thing} near {place}.",
        "{thing=stargazing}{other} stared at the stars over {place} until {who} [looked up "
        "too|began to count them]."),

    [RECORD_CARRIED] = TEMPLATES(
        "{who} of {place} was picked up and put down in {there}, and decided to stay.",
        "{!there}{who} of {place} was lifted into the sky and set down again, and [will not stop "
        "talking about it|has taken to wearing heavy boots|asked for another go].",
        "{!there}{who} of {place} flew, briefly. [Nobody believes it|It was not {his} idea]."),

    [RECORD_WONDER_RECALLED] = TEMPLATES(
        "{thing=shower}In {town} they set out bowls on the day of your rain, in case it comes "
        "again.",
        "{thing=blessing}{town} kept the day of your blessing, with a candle in every window.",
        "{thing=bolt}The children of {town} still dare each other to stand where your lightning "
        "fell.",
        "{thing=sunshine}{town} baked round yellow loaves, for the day that you brought out the "
        "sun.",
        "{thing=grove}{town} hung ribbons in your grove, on the day that it sprang up.",
        "{thing=inspiration}When anybody in {town} has a good idea, they still look up and thank "
        "you.",
        "{thing=peace}{town} kept the day of your peace, on which nobody may slam a door.",
        "{thing=founding}{town} kept its birthday, and laid a place at the table for you.",
        "{thing=rainbow}In {town} they still dig, now and then, where your rainbow came down."),
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */
