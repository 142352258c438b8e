/* Good times, hard times and wonders. */
#include "tellings.h"

#include "template.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): long sentences take two lines */
static const char *const *const tellings[RECORD_KIND_COUNT] = {
    [RECORD_FORTUNE_BEGAN] = TEMPLATES(
        "{thing=bumper harvest}The fields of {town} outdid themselves, and there were not enough "
        "sacks.",
        "{thing=bumper harvest}{who} grew a [marrow|turnip|cabbage] that took two to lift. It was "
        "that kind of year in {town}.",
        "{thing=bumper harvest}{town} had such a harvest that people hid from gifts of "
        "[plums|beans].",
        "{thing=bumper harvest}The barley stood as high as {who}'s [hat|chin], all round {town}.",
        "{thing=festival}{town} held a festival in honour of [the first radish|its oldest "
        "goose|nothing in particular|{lake}].",
        "{thing=festival}{who} got out the fiddle, and {town} got no work done that day.",
        "{thing=festival}Flags went up in {town}. {who} won the [sack race|pie contest|greasy "
        "pole].",
        "{thing=festival}{town} kept its {season} fair, with [lanterns|dancing|a very long "
        "sausage].",
        "{thing=drought}{!severe}The rain forgot {town}, and the fields began to yellow.",
        "{thing=drought}{!severe}{who} looked at the sky over {town} again. Still not a cloud.",
        "{thing=drought}A drought settled on {town}, and {lake} drew back from its banks.",
        "{thing=drought}{?severe}The earth round {town} cracked like a plate, in the worst drought "
        "that anybody knew of.",
        "{thing=blight}{who} found black spots on the leaves: blight had come to {town}.",
        "{thing=blight}{!severe}Blight crept into the fields of {town}, a row at a time.",
        "{thing=blight}The crops of {town} turned grey with blight, and people looked out their "
        "rods.",
        "{thing=blight}{?severe}A cruel blight took the fields of {town} in a single night.",
        "{thing=long winter}Winter came to {town}, sat down, and would not leave.",
        "{thing=long winter}Spring was due in {town}, and {who} was still breaking ice on the "
        "bucket.",
        "{thing=long winter}{!severe}The snow lay late on {town}, and the woodpile shrank.",
        "{thing=long winter}{?severe}A bitter winter shut {town} in, and {lake} groaned with ice.",
        "{thing=fever}{who} began to shiver, and soon there was fever all through {town}.",
        "{thing=fever}{!severe}A fever went from door to door in {town}, with broth close behind.",
        "{thing=fever}Fever came to {town} {when}, and the streets went quiet.",
        "{thing=fever}{?severe}A grave fever broke out in {town}, and few houses were spared."),

    [RECORD_FORTUNE_ENDED] = TEMPLATES(
        "{?none}Your {gift} ended the {thing} in {town}, before it could cost a life.",
        "{!none}Your {gift} ended the {thing} in {town}, too late for {count} of its people.",
        "{!gift}{?none}{town} came through the {thing} without losing anybody.",
        "{!gift}{?none}{thing=drought}It rained on {town} at last, and {who} stood out in it.",
        "{!gift}{?none}{thing=drought}The drought broke, and {town} smelled of wet earth.",
        "{!gift}{?none}{thing=blight}{who} found a clean green shoot. The blight had left {town}.",
        "{!gift}{?none}{thing=blight}The blight wore itself out, and {town} sowed again.",
        "{!gift}{?none}{thing=long winter}The eaves of {town} began to drip, and the long winter "
        "was over.",
        "{!gift}{?none}{thing=long winter}{who} saw a snowdrop, and ran to tell all {town}.",
        "{!gift}{?none}{thing=fever}The fever left {town}, and everybody was suddenly hungry.",
        "{!gift}{?none}{thing=fever}{who} sat up and asked for an egg. {town}'s fever had passed.",
        "{!gift}{!none}The {thing} ended in {town}. It had cost {count} <life|lives>.",
        "{!gift}{!none}When the {thing} was over, {town} had {count} new <grave|graves> to tend.",
        "{!gift}{!none}{who} lived to see the end of the {thing}; {count} <neighbour|neighbours> "
        "in {town} did not.",
        "{!gift}{!none}{town} outlasted the {thing}, the poorer by {count} <soul|souls>."),

    [RECORD_FAMINE] = TEMPLATES(
        "{!hunger}What with {hardship}, the food ran out in {town}.",
        "{!hunger}{who} swept the last grain from {town}'s store. {Hardship} had had the rest.",
        "{!hunger}{Hardship} emptied the larders of {town}, and the soup got thinner.",
        "{town} ate its last [loaf|turnip|onion] {when}.",
        "{who} went to the store in {town}, and found only [a mouse, leaving|the scoop]."),

    [RECORD_FIRE] = TEMPLATES(
        "{?lightning}Lightning struck {a_thing} in {town}, and set it alight.",
        "{?lightning}{who} saw the bolt hit {a_thing} in {town}, and ran for the buckets.",
        "{?one}From the tower of {town}, {who} saw smoke over {a_thing} and rang for all {he} was "
        "worth.",
        "{?one}The watch on {town}'s tower spotted {a_thing} on fire, and not a moment too soon.",
        "{!one}{!lightning}{A_thing} caught fire in {town} {when}, and {who} raised the alarm.",
        "{!one}{!lightning}A [candle|stray spark|forgotten pan] set fire to {a_thing} in {town}.",
        "{!one}{!lightning}{who} smelled smoke. It was {a_thing}, and all {town} came running.",
        "{?drought}With {town} as dry as tinder, {a_thing} went up in flames."),

    [RECORD_FIRE_ENDED] = TEMPLATES(
        "{?rain}{?none}Rain put out the fire in {town}, with nothing lost.",
        "{?rain}{!none}Rain put out the fire in {town}, though it had taken {count} "
        "<building|buildings>.",
        "{!rain}{?none}{who} threw the last bucket, and {town} lost nothing but eyebrows.",
        "{!rain}{?none}The fire in {town} was beaten before it could do much harm.",
        "{!rain}{?none}{town} saved every roof, and {who} was stood a drink.",
        "{!rain}{!none}The fire left {town} with {count} <building|buildings> in ashes.",
        "{!rain}{!none}{who} doused the last embers. {town} had lost {count} <building|buildings>.",
        "{!rain}{!none}By the time the flames were out, {town} was {count} <roof|roofs> short."),

    [RECORD_TREE_LOST] = TEMPLATES(
        "{?lightning}Lightning split your {thing} near {place}.",
        "{?fire}The {thing} that you planted near {place} was lost in the fire.",
        "{?old age}Your {thing} near {place} came down at last, full of years and woodpeckers.",
        "{!lightning}{!fire}{!old age}The {thing} that you planted near {place} is gone."),

    [RECORD_WONDER] = TEMPLATES(
        "{thing=shower}Rain fell near {place} out of a clear sky.",
        "{thing=shower}{who} of {place} held out a hand, and it rained, just there.",
        "{thing=blessing}A golden light passed over {place}, and everything felt better.",
        "{thing=blessing}{who} saw a blessing fall on {place}, and took off {his} hat.",
        "{thing=bolt}A bolt came out of nowhere near {place}.",
        "{thing=bolt}Lightning fell near {place}, and {who} resolved to be a better person."),
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */

const char *const *tellings_of_fortune(enum record_kind kind)
{
    return tellings[kind];
}
