/* How lives and families go. */
#include "tellings.h"

#include "language/template.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): long sentences take two lines */
const char *const *const people_tellings[RECORD_KIND_COUNT] = {
    [RECORD_BIRTH] = TEMPLATES(
        "{other} of {town} had a {son}, {given}.",
        "{who} was born in {town} {when}, and [had plenty to say|slept through it|sneezed].",
        "{given}, {other}'s {nth} child, was born in {town}.",
        "A {son} was born to {other} in {town}. They settled on {given}, after some debate.",
        "{town} gained a new voice {when}: {who}, {son} of {other}.",
        "{other} named her baby {given}, after [an old friend|a dream|nobody at all].",
        "{who} was born [early|late|in a hurry] in {town}, with {his} mother's "
        "[nose|chin|frown|ears|lungs].",
        "{?one}{other} became a mother, and all {town} had advice about little {given}.",
        "{?many}{other} got the cradle down again, for {given}.",
        "{season=winter}{who} was born in the depth of winter, and {town} knitted.",
        "{season=spring}{who} was born in {town}, along with the [lambs|ducklings|first "
        "primroses].",
        "{season=summer}{who} was born in {town}, with the windows open and the hay half in.",
        "{season=autumn}{who} was born in {town}, and slept in an apple crate.",
        "{other} counted ten fingers and ten toes, and called them {given}.",
        "Nobody in {town} slept much after {other} had {given}.",
        "The {families} of {town} made room for one more: {given}.",
        "{who} took a first look at {town} {when}, and [yawned|was not sure|asked for milk].",
        "{other} carried her new {son}, {given}, round {town} to be admired.",
        "{?many}{given} was born to {other}, and inherited a well-used [blanket|rattle|pair of "
        "socks].",
        "A baby for {other}: {given}, [bald and furious|round as a bun|all ears|small but "
        "decided].",
        "{town} welcomed {who}, who was thought to look like [everybody|{his} father|a walnut].",
        "It was a {son} for {other}, and the name was {given}.",
        "{?sea}{who} was born in {town} at the turn of the tide.",
        "{?river}{who} was born in {town}, and could be heard on the other bank.",
        "{?northern}{season=winter}{who} was born in {town}, and was not seen again for blankets "
        "until spring.",
        "{?southern}{season=summer}{who} was born in {town}, in the middle of everybody's nap."),

    [RECORD_WEDDING] = TEMPLATES(
        "{who} and {other} were married {venue} in {town}.",
        "{who} finally asked, and {other} said \"at last\". They married {venue}.",
        "{town} danced for {who} and {other} until [the fiddle broke|the cake ran out|it rained].",
        "{who} married {other} {when}. The ring was [lost, and found|a curtain ring|a little "
        "large].",
        "To the surprise of nobody in {town}, {who} married {other}.",
        "There were petals all over {town} after the wedding of {who} and {other}.",
        "{who} and {other}, who had [never agreed on anything|met over a stuck gate|shared an "
        "umbrella once], were wed {venue}.",
        "{?at_church}The bell of {town} rang for {who} and {other}.",
        "{other} said yes, and {who} had to sit down. The wedding was {venue} in {town}.",
        "{who} and {other} set up house together in {town}, with [six|nine] gift teapots.",
        "A [goat|goose|piglet] attended the wedding of {who} and {other}, uninvited.",
        "{who} and {other} made their promises {venue}, and {town} made the pies."),

    [RECORD_DEATH] = TEMPLATES(
        "{!hardship}{who} of {town} died {when}, old and [content|unhurried|well liked].",
        "{!hardship}{who}, {a_thing} of {town}, died in {his} [sleep|chair|garden].",
        "{!hardship}{!none}{who} died at a good age, having given {town} {count} <child|children>.",
        "{!hardship}{?none}{who} died, and left {his} [hat|spoons|hens] to the whole of {town}.",
        "{!hardship}{town} said goodbye to old {who}, and kept {his} [stories|recipes|jokes].",
        "{!hardship}Old {who} sat down to [watch the light on {water}|listen to the thrushes|shell "
        "some peas], and did not get up.",
        "{!hardship}{thing=farmer}{who} died in {town}, with the fields in good order.",
        "{!hardship}{thing=fisher}{who} died, and the fish of {water} lost a worthy opponent.",
        "{!hardship}{thing=forester}{who} died, having known every tree in {wood}.",
        "{!hardship}{thing=builder}{who} died under a roof that {he} had built.",
        "{!hardship}{thing=trader}{who} of {town} died, owing nothing to anybody.",
        "{!hardship}{thing=explorer}{who} went to see what comes next.",
        "{Hardship} took {who} of {town}.", "{town} lost {who} to {hardship}.",
        "{!none}{who}, who had raised {count} <child|children> in {town}, did not survive "
        "{hardship}.",
        "{?fever}{who} died of the fever {when}, though {town} had tried everything.",
        "{?hunger}{who} died hungry in {town}, saying that {he} had already eaten.",
        "{!hardship}{who} slipped away {when}, in the middle of a [story|good dream|row of "
        "knitting].",
        "{!hardship}There was an empty place on the bench in {town}, where {who} used to sit.",
        "{!hardship}{who} died of nothing but age, and said that it had all gone very quickly.",
        "{!hardship}{who}'s last words were about [the weather|the hens|a borrowed ladder|supper].",
        "{!hardship}{town} was quieter without {who}, who died {when}.",
        "{!hardship}{who} wound the clock, banked the fire, and died peacefully in {town}.",
        "{!hardship}The {families} lost {given}, at the end of a long and [useful|contented|noisy] "
        "life.",
        "{!hardship}{who} saw one last {season} day in {town}, and thought it a good one.",
        "{!land}{!hardship}{!none}{who} died, and {count} <child|children> had {his} "
        "[laugh|walk|way with dogs].",
        "{?land}{!hardship}{!none}{who} died, and {his} [laugh|walk|love of dogs] lived on in "
        "{count} <child|children>.",
        "{!hardship}Age caught up with {who} of {town}, who had not been running.",
        "{who} was among those whom {hardship} took from {town}.",
        "The {families} mourned {given}, lost to {hardship}."),

    [RECORD_FUNERAL] =
        TEMPLATES("{town} gathered to bury {who}, and stayed on to tell stories.",
                  "{other} laid [violets|a sprig of rowan|a smooth stone] on the grave of {who}.",
                  "The bell of {town} tolled for {who}, {a_thing} and a good neighbour.",
                  "They sang {who}'s favourite song at {his} funeral, all [nine|eleven] verses.",
                  "At the funeral of {who}, {other} made {town} laugh, and then cry.",
                  "{who} was laid to rest within sight of {water}.",
                  "{who} was buried facing {range}, which {he} had always meant to climb.",
                  "{?sea}The boats of {town} stayed in, the day that {who} was buried."),

    [RECORD_NEWCOMERS] = TEMPLATES(
        "{!many}{who} walked into {town} {when}, and never got round to leaving.",
        "{!many}A stranger, {who}, asked the way in {town} and was given a bed.",
        "{!many}{who} came to {town} with [a bundle|a hen|one boot] and no plans.",
        "{!many}{town} had room, and {who} had heard about it.",
        "{?many}{Count} newcomers came to {town}, with {who} doing the talking.",
        "{?many}{who} arrived in {town} at the head of {count} dusty travellers, {him}self "
        "included.",
        "{?many}{town} laid {count} more places at table: the {families} had come.",
        "{?many}Word of empty beds brought {count} strangers to {town}, {who} among them.",
        "{!many}{who} stopped in {town} to shake a stone from {his} shoe, and stayed.",
        "{!many}{who} followed the smell of baking to {town}, and settled there.",
        "{?many}{who} and {his} party, {count} in all, asked if {town} had room. It had.",
        "{?many}{Count} travellers sheltered in {town} {when}, and {who} persuaded them to stay."),

    [RECORD_MOVED_AWAY] = TEMPLATES(
        "{?none}{!hardship}{who} left {town} to try {his} luck in {there}.",
        "{?none}{!hardship}{who} moved from {town} to {there}, and promised to write.",
        "{?none}After {hardship}, {who} shut {his} door in {town} and walked to {there}.",
        "{?none}{who} had seen enough of {hardship}, and left {town} for {there}.",
        "{!none}{!hardship}{who} and {count} <other|others> left {town} for a fresh start in "
        "{there}.",
        "{!none}{!hardship}{there} took in {who} and {count} <neighbour|neighbours> from {town}.",
        "{!none}{Hardship} sent {who} and {count} <other|others> down the road from {town} to "
        "{there}.",
        "{!none}{who} led {count} <neighbour|neighbours> to {there}, away from {hardship} in "
        "{town}."),

    [RECORD_MASTERY] = TEMPLATES(
        "{who} was now the sort of {thing} that all {town} asked for advice.",
        "{town} began to call {who} a master {thing}. {He} pretended not to hear.",
        "After long practice, {who} of {town} became a master {thing}.",
        "{thing=farmer}{who} could now grow [beans|barley|leeks] on a doorstep, they said in "
        "{town}.",
        "{thing=fisher}{who} had learned to think like a fish, and {town} ate the better for it.",
        "{thing=forester}{who} of {town} could now drop a tree on a chosen daisy.",
        "{thing=builder}{who} of {town} no longer needed to measure twice.",
        "{thing=trader}{who} of {town} could now sell mud to {water}.",
        "{thing=explorer}{who} of {town} had run out of places to get lost in."),

    [RECORD_FAMILY_LEADS] = TEMPLATES(
        "With {count} of them about, the {families} were now the largest family in {town}.",
        "The {families} came to outnumber the {rivals} in {town}, and were gracious about it.",
        "Call \"{family}!\" in {town} now, and {count} heads would turn.",
        "The day of the {rivals} had passed in {town}. It was all {families} now.",
        "{who} needed a longer table: there were {count} {families} in {town}.",
        "The {families} took over the best bench in {town} from the {rivals}.",
        "You could hardly turn round in {town} without meeting one of its {count} {families}.",
        "The {families} had quietly become the first family of {town}.",
        "{town} belonged to the {families} now, or so {who} liked to say."),

    [RECORD_LANDMARK] =
        TEMPLATES("{who} of {town} came upon {a_thing}, known ever since as {landmark}.",
                  "Looking for [a lost goat|a short cut|mushrooms], {who} found {landmark}.",
                  "{who} came home to {town} late and muddy, having discovered {landmark}.",
                  "{!landmark}{who} discovered {a_thing}.",
                  "{who} walked further from {town} than anybody had, and found {landmark}.",
                  "Nobody in {town} believed {who} about {landmark}, until they went and looked.",
                  "{who} sat down to eat {his} lunch, and noticed {landmark}.",
                  "{town} added {landmark} to its map, on the word of {who}.",
                  "{who} followed [a bee|a hare|a hunch] out of {town}, all the way to {landmark}.",
                  "Lost [in a mist|in thought], {who} of {town} walked straight into {landmark}."),

    [RECORD_LINE_FOUNDED] = TEMPLATES(
        "{!named}{who} appeared near {place} {when}, out of thin air, and asked what needed doing.",
        "{!named}Nobody in {place} saw {who} arrive, but they were glad of the help.",
        "{!named}You sent {who} to {place}, where {he} was given soup.",
        "{?named}Somebody in {place} woke up knowing that {his} name was {who}.",
        "{?named}You gave {who} of {place} a name, and it will be remembered."),

    [RECORD_LINE_ENDED] = TEMPLATES(
        "{?none}{who} left no children, but was not forgotten.",
        "{?none}The line of {who} began and ended with {him}, and was a good one.",
        "{!none}The line of {who} came to an end, after {count} <descendant|descendants>.",
        "{?many}The last of {who}'s {count} descendants died, and the name passed into stories."),

    [RECORD_CATCH] = TEMPLATES(
        "You landed {a_thing} of {length} from {water}.",
        "{A_thing} of {length} came out of {water} on your line, and somebody ate well.",
        "Your {thing} from {water} measured {length}. By evening the story had it at twice that.",
        "{Water} gave up {a_thing} to you, all {length} of it.",
        "{?sea}The gulls of {water} watched you land {a_thing} of {length}, and made offers.",
        "{?river}You took {a_thing} of {length} from {water}, just below the place where it was "
        "said to be."),
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */
