/* Good times, hard times and wonders. */
#include "tellings.h"

#include "language/template.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): long sentences take two lines */
const char *const *const fortune_tellings[RECORD_KIND_COUNT] = {
    [RECORD_FORTUNE_BEGAN] = TEMPLATES(
        "{thing=bumper harvest}The fields of {town} outdid themselves, and there were not enough "
        "sacks.",
        "{thing=bumper harvest}{who} grew a [marrow|turnip|cabbage] that took two to lift. It was "
        "that kind of year in {town}.",
        "{thing=bumper harvest}{town} had such a harvest that people hid from gifts of "
        "[plums|beans].",
        "{thing=bumper harvest}The barley stood as high as {who}'s [hat|chin], all round {town}.",
        "{thing=bumper harvest}Every [shelf|loft|spare boot] in {town} was full of "
        "[apples|onions|peas|oats].",
        "{thing=bumper harvest}Sun and rain took turns politely, and {town} had a bumper crop.",
        "{thing=bumper harvest}{who} dropped a [bean|pip|seed] in {town}, and had to step back.",
        "{thing=bumper harvest}The harvest broke [a cart|two barrows|the scales] in {town}, and "
        "nobody minded.",
        "{thing=bumper harvest}It was a fat {season} in {town}. Even the "
        "[mice|sparrows|scarecrows] put on weight.",
        "{thing=bumper harvest}{who} ran out of jars, and still the [plums|cucumbers|currants] of "
        "{town} kept coming.",
        "{thing=bumper harvest}The {families} had never seen such [wheat|rye|pumpkins] in {town}, "
        "and said so daily.",
        "{thing=bumper harvest}{town} reaped by moonlight, there being too much for the day.",
        "{thing=bumper harvest}A fine crop came up in {town}, and {who} took the credit.",
        "{thing=festival}{who} was crowned [Turnip Monarch|Lord of Misrule|Keeper of the Ladle] at "
        "the feast in {town}.",
        "{thing=festival}{town} raced [paper boats|washtubs|ducks] on {water}, and {who} fell in.",
        "{thing=festival}Tables were carried into the street in {town}, and the "
        "[pudding|toasts|singing] went on till dawn.",
        "{thing=festival}{town} put on a play, with {who} as [the moon|both armies|the back of the "
        "horse|a tree].",
        "{thing=festival}The {families} took on the rest of {town} at [tug of "
        "war|skittles|riddles], and a holiday broke out.",
        "{thing=festival}{town} [rolled cheeses down the hill|flew kites|burned a straw "
        "giant|dressed up its cows], as it claims it always has.",
        "{thing=festival}{who} tapped a barrel to see if it was ready, and {town} helped {him} "
        "make sure.",
        "{thing=festival}{town} danced the [Wet Hen|Long Sock|Miller's Elbow|Backward Goose] until "
        "its shoes gave out.",
        "{thing=festival}A [juggler|piper|man with a bear] passed through {town}, and it became a "
        "festival.",
        "{thing=festival}{town} hung lanterns all the way to {wood}, and feasted under them.",
        "{thing=festival}{town} held a festival in honour of [the first radish|its oldest "
        "goose|nothing in particular|{water}|its founder|soup|the moon].",
        "{thing=festival}{who} got out the fiddle, and {town} got no work done that day.",
        "{thing=festival}Flags went up in {town}. {who} won the [sack race|pie contest|greasy "
        "pole|egg toss|prize for leeks|long whistle].",
        "{thing=festival}{town} kept its {season} fair, with [bobbing for apples|a brass band of "
        "two|a very long sausage|a fortune-telling hen|ribbons on everything].",
        "{thing=drought}{!severe}The rain forgot {town}, and the fields began to yellow.",
        "{thing=drought}{!severe}{who} looked at the sky over {town} again. Still not a cloud.",
        "{thing=drought}{!sea}A drought settled on {town}, and {water} drew back from its banks.",
        "{thing=drought}{?severe}The earth round {town} cracked like a plate, in the worst drought "
        "that anybody knew of.",
        "{thing=drought}Dust blew down the street in {town}, and the beans hung their heads.",
        "{thing=drought}The wells sank in {town}, and {who} gave up washing, for the common good.",
        "{thing=drought}Day after day was fine in {town}, until people began to call it a drought.",
        "{thing=drought}The frogs left {town}, and the drought arrived.",
        "{thing=blight}A sour smell hung over the fields of {town}. It was the blight.",
        "{thing=blight}{who} pulled up a [turnip|leek|beet] in {town}, and it fell to mush. So did "
        "the next.",
        "{thing=blight}Blight got into the [barley|rye|oats] at {town}, and the harvest was given "
        "up.",
        "{thing=long winter}The geese took one look at {town}, and went south again. Winter was "
        "not done.",
        "{thing=long winter}{who} dug a path to the woodpile, and then again. {town} was in for a "
        "long winter.",
        "{thing=long winter}The frost would not let go of {town}, and the seed stayed in its "
        "sacks.",
        "{thing=long winter}Icicles as long as {who} hung from the eaves of {town}, with no thaw "
        "in sight.",
        "{thing=fever}A cough went round {town}, and turned into something worse.",
        "{thing=fever}The {families} were first down with the fever, and the rest of {town} soon "
        "followed.",
        "{thing=fever}{town} boiled [willow bark|onions|its sheets], for there was fever about.",
        "{thing=blight}{who} found black spots on the leaves: blight had come to {town}.",
        "{thing=blight}{!severe}Blight crept into the fields of {town}, a row at a time.",
        "{thing=blight}The crops of {town} turned grey with blight, and people looked out their "
        "rods.",
        "{thing=blight}{?severe}A cruel blight took the fields of {town} in a single night.",
        "{thing=long winter}Winter came to {town}, sat down, and would not leave.",
        "{thing=long winter}Spring was due in {town}, and {who} was still breaking ice on the "
        "bucket.",
        "{thing=long winter}{!severe}The snow lay late on {town}, and the woodpile shrank.",
        "{thing=long winter}{?severe}A bitter winter shut {town} in, and {water} groaned with ice.",
        "{thing=fever}{who} began to shiver, and soon there was fever all through {town}.",
        "{thing=fever}{!severe}A fever went from door to door in {town}, with broth close behind.",
        "{thing=fever}Fever came to {town} {when}, and the streets went quiet.",
        "{thing=fever}{?severe}A grave fever broke out in {town}, and few houses were spared.",
        "{thing=drought}{?sea}A drought came to {town}, with all of {water} to look at and none of "
        "it to drink.",
        "{thing=drought}The clouds stopped at {range} and came no further, and {town} went dry.",
        "{thing=long winter}The snow came down from {range}, and settled in {town} as if for good.",
        "{thing=festival}{?northern}{town} lit a bonfire taller than {who}, and sang until the sky "
        "joined in.",
        "{thing=festival}{?southern}{town} put all its tables end to end, and lunch went on until "
        "the stars came out.",
        "{thing=festival}{?sea}{town} dressed its boats in ribbons, and {who} was crowned with "
        "seaweed.",
        "{thing=fair}The carts rolled into {town} for the fair, and {who} bought [a hat|a goose|a "
        "thing for coring pears] that {he} did not need.",
        "{thing=fair}{town} held a fair, with [gingerbread|a man who ate fire|a pig that could "
        "count] and mud.",
        "{thing=fair}Stalls went up all round the square of {town}, and everybody sold everybody "
        "else their jam.",
        "{thing=fair}{who} guessed the weight of the cheese at {town}'s fair, and had to get it "
        "home.",
        "{thing=tourney}Trumpets sounded in {town}, and the knights rode out to [miss each "
        "other|be helped up again].",
        "{thing=tourney}{who} rode in the tourney at {town}, and stayed on longer than anybody had "
        "bet.",
        "{thing=tourney}{town} held a tourney. The prize was a [rose|ham|kiss], and it was fought "
        "for bitterly.",
        "{thing=tourney}A knight with no name won the tourney at {town}. It was {who}, as "
        "everybody knew by the boots."),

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
        "{!gift}{?none}{who} counted everybody in {town} after the {thing}, and they were all "
        "there.",
        "{!gift}{?none}The {thing} passed, and left {town} [thinner|tired|shaken] but whole.",
        "{!gift}{?none}{thing=drought}Thunder rolled over {water}, and {town} put out every pot it "
        "had.",
        "{!gift}{?none}{thing=drought}The drought in {town} ended just after {who} hung out the "
        "washing.",
        "{!gift}{?none}{thing=blight}{town} burned the stubble, and that was the end of the "
        "blight.",
        "{!gift}{?none}{thing=blight}The new crop came up sound in {town}, and {who} ate some raw.",
        "{!gift}{?none}{thing=long winter}The ice went out of {water}, and {town} took off a "
        "layer.",
        "{!gift}{?none}{thing=long winter}Spring reached {town} at last, without a word of "
        "apology.",
        "{!gift}{?none}{thing=long winter}{town} was down to its last [log|candle|chair leg] when "
        "the thaw came.",
        "{!gift}{?none}{thing=fever}{town} threw open its windows: the fever had gone.",
        "{!gift}{?none}{thing=fever}The last patient in {town} complained of the broth, and was "
        "declared well.",
        "{!gift}{!none}The {thing} left {town} at last, and took {count} of its people with it.",
        "{!gift}{!none}{town} planted {count} <rowan|rowans>, for those whom the {thing} had "
        "taken.",
        "{!gift}{!none}After the {thing}, {who} read out {count} <name|names> on the square of "
        "{town}.",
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
        "{?one}{who} was up {town}'s tower for the view, and the view had a burning {thing} in it.",
        "{?one}The tower bell woke all {town}: {a_thing} was alight.",
        "{?one}{!lightning}Somebody dried [socks|herbs|a hat] too near the hearth, and {town}'s "
        "watch cried fire.",
        "{?one}{A_thing} had barely begun to burn when the tower of {town} gave the alarm.",
        "{!one}{!lightning}A chimney fire got away from {a_thing} in {town}.",
        "{!one}{!lightning}Sparks flew over {town} {when}, from a burning {thing}.",
        "{?drought}With {town} as dry as tinder, {a_thing} went up in flames."),

    [RECORD_FIRE_ENDED] = TEMPLATES(
        "{?rain}{?none}Rain put out the fire in {town}, with nothing lost.",
        "{?rain}{!none}Rain put out the fire in {town}, though it had taken {count} "
        "<building|buildings>.",
        "{!rain}{?none}{who} threw the last bucket, and {town} lost nothing but eyebrows.",
        "{!rain}{?none}The fire in {town} was beaten before it could do much harm.",
        "{!rain}{?none}{town} saved every roof, and {who} was stood a drink.",
        "{!rain}{?none}A chain of buckets from {water} saved {town}, with {who} at the hot end.",
        "{!rain}{?none}The fire went out, and {town} got off with a scorching.",
        "{!rain}{?none}{who} beat out the flames with [a wet sack|a doormat|{his} good coat], and "
        "{town} breathed again.",
        "{!rain}{!none}Fire took {count} <building|buildings> from {town}, and the neighbours made "
        "up spare beds.",
        "{!rain}{!none}After the fire, {town} smelled of smoke and had {count} <gap|gaps> in its "
        "street.",
        "{!rain}{!none}{who} fought the fire in {town} to the end, but {count} <building "
        "was|buildings were> past saving.",
        "{!rain}{!none}The {season} fire at {town} burned {count} <building|buildings>, and was "
        "talked of for years.",
        "{!rain}{!none}The fire left {town} with {count} <building|buildings> in ashes.",
        "{!rain}{!none}{who} doused the last embers of the fire. {town} had lost {count} "
        "<building|buildings>.",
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
        "{thing=bolt}Lightning fell near {place}, and {who} resolved to be a better person.",
        "{thing=sunshine}The sky over {place} was swept clean, and the crops stood up to look.",
        "{thing=sunshine}The sun came out over {place} as if it had been sent for, and {who} hung "
        "out the washing.",
        "{thing=grove}A grove of {count} <tree|trees> sprang up near {place}, between one breath "
        "and the next.",
        "{thing=grove}{who} of {place} blinked, and there was a grove of {count} <tree|trees>.",
        "{thing=inspiration}{who} of {place} stopped dead, said \"Oh!\", and was a master by "
        "teatime.",
        "{thing=inspiration}{?one}An idea fell on {who} out of a clear sky, and all {place} was "
        "the wiser.",
        "{thing=inspiration}{!who}An idea fell on {place} out of a clear sky.",
        "{thing=peace}{?none}Doves came down on {place}, and nobody could stay cross about "
        "anything.",
        "{thing=peace}{!none}Doves came down on {place}, and nobody could remember what the "
        "quarrel had been about.",
        "{thing=founding}You pointed at the ground, and {who} began to unpack.",
        "{thing=founding}{!who}You pointed at the ground, and there was {place}.",
        "{thing=rainbow}{!one}A rainbow came down in {place}. {who} dug at its foot, and found a "
        "crock of honey cakes.",
        "{thing=rainbow}{?one}A rainbow came down in {place}. {who} dug at its foot, and found a "
        "winter's firewood.",
        "{thing=rainbow}{!who}A rainbow came down in {place}."),
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */
