/* How towns begin, grow and end. */
#include "tellings.h"

#include "language/template.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): long sentences take two lines */
const char *const *const town_tellings[RECORD_KIND_COUNT] = {
    [RECORD_WORLD_BEGAN] = TEMPLATES(
        "{who} put down {his} bundle beside {water} and said that this would do. So began {town}, "
        "with {count} {thing}.",
        "{Count} {thing} came to {water} behind {who}, lit a fire, and called the place {town}.",
        "It began with {who}, {count} {thing} and a good view of {water}. They named it {town}.",
        "{?sea}A boat grounded in {water}, and {who} stepped out of it with {count} {thing}. "
        "Nobody cared to get back in, so they called it {town}.",
        "{?river}{who} led {count} {thing} along {water} until their boots gave out, and there was "
        "{town}.",
        "{Count} {thing} came down from {range} behind {who}, and never wanted to see a hill "
        "again. They built {town}."),

    [RECORD_SETTLERS_LEFT] = TEMPLATES(
        "{?none}{who} set out from {town} alone, to found {there} and be its first citizen.",
        "{!none}{!hardship}With {town} full to the rafters, {who} led {count} "
        "<neighbour|neighbours> away to found {there}.",
        "{!none}{!hardship}{who} had had enough of sharing a bed. {He} left {town} with {count} "
        "<friend|friends> and a name for somewhere new: {there}.",
        "{!none}{!hardship}{town} had grown crowded, so {who} and {count} <other|others> packed [a "
        "cart|their pots|seed corn and a goat] and took the road to what would be {there}.",
        "{!none}{!hardship}There was no room left in {town}. {who} went looking for some, and "
        "{count} <neighbour|neighbours> went too, talking of a place called {there}.",
        "{!none}{!hardship}All {town} turned out to wave as {who} and {count} "
        "<companion|companions> left to found {there}.",
        "{!none}{?hunger}With the granary empty, {who} led {count} <neighbour|neighbours> from "
        "{town} to try again at {there}.",
        "{!none}Driven out by {hardship}, {who} and {count} <other|others> left {town} to found "
        "{there}.",
        "{!none}{!hardship}{who} wondered what lay beyond {wood}, and {count} "
        "<neighbour|neighbours> from {town} went to find out, and to found {there}.",
        "{!none}{!hardship}After a long argument about [a hedge|a pig|whose turn it was], {who} "
        "and {count} <ally|allies> left {town} to found {there}.",
        "{!none}{!hardship}{town} could spare a few, so {who} took {count} <volunteer|volunteers> "
        "and [the second-best plough|a hive of bees|a box of seedlings] to start {there}.",
        "{!none}{!hardship}The queue for the well decided it. {who} left {town} {when} with "
        "{count} <other|others>, bound for {there}.",
        "{!none}{!hardship}Too many elbows at too few tables sent {who} and {count} more from "
        "{town} to begin {there}.",
        "{!none}{!hardship}The {families} felt cramped in {town}. {given} went ahead with {count} "
        "<settler|settlers> to found {there}.",
        "{!none}{?hunger}There were more mouths than loaves in {town}, so {who} took {count} of "
        "them off to found {there}."),

    [RECORD_TOWN_FOUNDED] = TEMPLATES(
        "{who} [drove in the first peg|lit the first fire|cut the first turf] of {town}, on the "
        "shore of {water}.",
        "{?many}{Count} {thing} from {there} reached {water} {when}. {who} looked round, nodded, "
        "and {town} was founded.",
        "{there} had a daughter: {town}, a camp of {thing} under {wood}, with {who} at its head.",
        "{?many}{town} was founded by {who}. It had {count} people, one kettle and great hopes.",
        "{!there}Strangers came from over the sea, and {who} founded {town} beside {water}.",
        "Smoke rose beside {water} for the first time. It was {who}, founding {town} and [cooking "
        "supper|drying {his} socks].",
        "{who} liked the look of {water}, and was too footsore to look further. That is how {town} "
        "began.",
        "{?many}The {count} settlers of {town} spent their first night under {wood}, with {who} on "
        "watch.",
        "{who} paced out a square beside {water}, and wrote \"{town}\" on a plank.",
        "{?many}{town} began {when}, as {count} {thing} from {there} round one fire. {who} had "
        "brought the flint.",
        "{?river}{who} found the place where {water} bends, and founded {town} in the crook of it.",
        "{?sea}{who} pulled a boat up out of {water}, turned it over for a roof, and called it "
        "{town}.",
        "{who} founded {town} where it would have {range} to look at.",
        "{land=isles}{who} founded {town}, having always wanted to live a little further from "
        "everybody."),

    [RECORD_TOWN_RESETTLED] = TEMPLATES(
        "{who} cleared the brambles from the hearths of {old_town}, and called the place {town}.",
        "Where {old_town} had stood, {who} found [the apple trees still bearing|a doorstep, and "
        "sat on it|the paths still there under the grass]. {town} grew from that.",
        "{?many}{Count} {thing} under {who} moved into the ruins of {old_town}, and began again as "
        "{town}.",
        "There were lights by {water} again: {who} had come to build {town} on the stones of "
        "{old_town}.",
        "{who} brought settlers from {there} to the ruins of {old_town}. They tidied the graves "
        "first, and then founded {town}.",
        "{?same_name}{who} found the signpost of {town} among the nettles, and stood it up again.",
        "{?same_name}There was smoke over {town} once more. {who} saw no reason to change the "
        "name.",
        "{?same_name}{who} brought settlers to the ruins of {town}, and they kept the name that "
        "you gave it.",
        "{!old_town}{!same_name}{who} founded {town} among ruins whose name nobody knew.",
        "{who} lit a fire in the one sound chimney of {old_town}, and {town} was born.",
        "{who} had heard songs about {old_town}, and went to see. {He} stayed, and founded {town}.",
        "The [foxes|owls|rabbits] of {old_town} were given notice by {who}, who had come to found "
        "{town}.",
        "{old_town} had left good walls and [a rusty kettle|half a plough|a row of rhubarb]. {who} "
        "made {town} out of them.",
        "People from {there} came back to {water}. Not wishing to tempt fate, {who} named the "
        "place "
        "{town} and not {old_town}.",
        "{?many}{who} and {his} {thing}, {count} in all, dug the old fields of {old_town} and "
        "became {town}.",
        "A bucket went down the well of {old_town} again, and came up sweet. {who} founded {town} "
        "on the strength of it.",
        "{town} rose from the nettles of {old_town}, with {who} doing most of the pulling.",
        "{who} hung a new sign at the gate of {old_town}. It said {town}.",
        "Settlers from {there} took back from {wood} what had been {old_town}, and {who} called it "
        "{town}."),

    [RECORD_TOWN_FAILING] = TEMPLATES(
        "Worn down by {hardship}, the people of {town} began to talk of leaving.",
        "After {hardship}, {town} lost heart. {who} was seen looking down the road.",
        "{Hardship} had been one trouble too many, and in {town} they stopped mending the fences.",
        "{who} said aloud what all {town} was thinking: after {hardship}, it might be time to go.",
        "{!hardship}{town} had grown tired, and its young people talked of other places.",
        "{!hardship}Nobody could say quite when it began, but {town} was failing.",
        "{!hardship}{who} counted the empty chairs in {town}, and did not like the total.",
        "Shutters stayed closed in {town}, where {hardship} had taken the heart out of people."),

    [RECORD_TOWN_RALLIED] = TEMPLATES(
        "{town} took heart again, and the bundles were unpacked.",
        "{who} painted {his} door [blue|yellow|green], and somehow that settled it: {town} would "
        "stay.",
        "The worst was over in {town}. Somebody planted [a pear tree|an orchard|walnuts].",
        "{who} refused to leave {town}, so loudly that everybody else stayed too.",
        "Against all advice, {town} recovered.",
        "Somebody laughed in {town}, for the first time in a long while, and it caught on.",
        "{who} called a meeting about leaving {town}. It ended as a meeting about the roof.",
        "Quiet seasons mended {town}, and the talk of leaving stopped."),

    [RECORD_TOWN_FELL] = TEMPLATES(
        "{!none}{town} fell to {hardship} after {count} <year|years>. {who} was the last of its "
        "people.",
        "{!none}{Hardship} finished {town}, which had stood {count} <year|years>. After {who} "
        "there was nobody, and {wood} began to move in.",
        "{!none}With {who} gone, the last lamp in {town} went out. {Hardship} had undone {count} "
        "<year's|years'> work.",
        "{!none}{!hardship}After {count} <year|years>, {town} stood empty. {who} was the last.",
        "{!none}{!hardship}{town} dwindled until there was only {who}, and then only the swallows. "
        "It had stood {count} <year|years>.",
        "{?none}{town} did not see out its first year. {who} was the last of its people.",
        "{!none}{town} never got over {hardship}. {who} was the last, and its {count} <year|years> "
        "came to an end.",
        "{!none}{town}'s {count} <year|years> ended with {hardship}, and with {who}. The "
        "[roses|bees|apple trees] carried on.",
        "{!none}After {hardship}, {town} lost its people one by one, and {who} last of all. It had "
        "lasted {count} <year|years>.",
        "{!none}{town} had weathered {count} <winter|winters>, but not {hardship}. {who} outstayed "
        "all the rest.",
        "{!none}No smoke rose beside {water}. {Hardship} had emptied {town} after {count} "
        "<year|years>, and {who} had been the last.",
        "{!none}The story of {town} ran for {count} <year|years>. Its last chapter was {hardship}, "
        "and its last name {who}.",
        "{!none}Grass grew in the street of {town}, given up after {hardship} and {count} "
        "<year|years> of trying. {who} held on longest.",
        "{!none}{Hardship} left only {who} in {town}, and one is not a town. So ended {count} "
        "<year|years>.",
        "{?none}{town} was over almost before it began, and {who} was all that there had been at "
        "the end.",
        "{?none}{Hardship} came too soon for young {town}. {who} was the last of it."),

    [RECORD_AGE_REACHED] = TEMPLATES(
        "With {count} people, {town} could fairly call itself {a_thing}.",
        "{town} became {a_thing}, and [tried not to let it show|was insufferable for "
        "days|repainted its sign|gave itself the afternoon off].",
        "{who} counted heads twice and declared {town} {a_thing}, {count} strong.",
        "{thing=hamlet}{town} stopped being a camp. People had begun to say \"home\".",
        "{thing=village}Travellers began to speak of {town} as a village, and to stay for supper.",
        "{thing=town}{town} was now a proper town, with {count} people and opinions about drains.",
        "{town} found that it was {a_thing} now, and [felt no different|stood a little "
        "straighter|told the neighbours].",
        "The mapmakers moved {town} up to {a_thing}, and spelled it [wrong|nearly right].",
        "{thing=hamlet}{who} noticed that nobody in {town} slept in a tent any more. It was a "
        "hamlet.",
        "{thing=hamlet}{town} had enough chimneys now to be called a hamlet.",
        "{thing=village}{town} grew into a village, with a green and a disagreement about it.",
        "{thing=village}{who} met a face in {town} that {he} could not place. It had become a "
        "village.",
        "{thing=town}{town} paved its streets, lit its lamps, and became a town.",
        "{thing=town}{who} lit the first street lamp in {town}, and the village was a town.",
        "{thing=city}{town} became a city, and began to speak of the rest of the map as \"the "
        "country\".",
        "{thing=city}{who} got lost on the way home in {town}, which settled it: this was a city."),

    [RECORD_HOUSE_BUILT] = TEMPLATES(
        "{!enlarged}{who} finished the {nth} house in {town}.",
        "{!enlarged}{who} hung the door on a new cottage in {town}, and it [nearly|very nearly] "
        "shut.",
        "{!enlarged}{?many}A new roof went up in {town}, the work of {who}. That made {count}.",
        "{!enlarged}Smoke rose from a new chimney in {town}, and {who} put down {his} hammer.",
        "{!enlarged}{who} built a cottage in {town} [with a view of {water}|out of {wood}, log by "
        "log].",
        "{!enlarged}{town} gained a house, and {who} a [blister|black thumbnail|reputation].",
        "{?enlarged}{who} added a [room|loft|porch|pantry] to a house in {town}.",
        "{?enlarged}A house in {town} had grown too small, so {who} made it bigger.",
        "{?enlarged}{who} raised a roof in {town}, and the family could stand up at last.",
        "{?enlarged}Thanks to {who}, one household in {town} now had [a spare bed|two "
        "windows|stairs]."),

    [RECORD_BUILT] = TEMPLATES(
        "{who} finished {a_thing} for {town}, and [everybody came to look|stood back to admire "
        "it].",
        "{town} had [long wanted|been arguing about|saved up for] {a_thing}, and {who} built one.",
        "{thing=well}{who} struck water in {town}, and the long walk with the buckets was over.",
        "{thing=market}{who} put up the stalls of {town}'s market. The first sale was [an onion|a "
        "hen].",
        "{thing=tower}{who} topped out a tower in {town}, and could see clear across {water}.",
        "{thing=church}A bell rang over {town} for the first time, in the church that {who} built.",
        "{thing=tavern}{who} built a tavern in {town}, and had never had so many helpers.",
        "{thing=jetty}{who} ran a jetty out into {water}, and {town} took to boats.",
        "{thing=mill}The sails of {who}'s mill began to turn, and the bread of {town} improved.",
        "{thing=granary}{who} raised a granary on stilts, to the dismay of every mouse in {town}.",
        "{thing=monument}{town} unveiled a monument by {who}. It was [thought a good likeness|very "
        "tall].",
        "{thing=graveyard}{who} fenced a quiet corner of {town} for a graveyard.",
        "{who} drove the last nail into {town}'s new {thing}.",
        "{A_thing} went up in {town}, and {who} [took a bow|slept for a day|carved a mouse on "
        "it]."),

    [RECORD_REBUILT] = TEMPLATES(
        "{?fire}{who} swept up the ashes and built {town} a new {thing}.",
        "{?fire}{A_thing} rose again in {town} where the fire had been, thanks to {who}.",
        "{?fire}{who} rebuilt the burnt {thing} in {town}, with a bucket by the door this time.",
        "{!fire}An old {thing} in {town} had begun to lean, so {who} built it afresh.",
        "{!fire}{who} rebuilt {a_thing} in {town}, keeping the old [doorstep|latch|hearthstone].",
        "{!fire}The woodworm had finished with {a_thing} in {town}, and {who} put up another.",
        "{!fire}{who} pulled down a worn-out {thing} in {town}, and built one just like it."),

    [RECORD_ROAD_OPENED] = TEMPLATES(
        "{who} was the first to walk the road from {town} to {there}.",
        "A road now ran from {town} to {there}. {who} tried it, and reported mud.",
        "{who} opened the way between {town} and {there}, and gossip began to flow at once.",
        "{town} and {there} were joined by a road, and {who} wore the first boots out on it.",
        "{who} set up a signpost between {town} and {there}. It pointed both ways, correctly.",
        "There was a way from {town} to {there} at last, and {who} went over to borrow [a "
        "ladder|some salt]."),

    [RECORD_TRADE] = TEMPLATES(
        "{?hunger}{there} was going hungry, so {who} came from {town} with {thing}.",
        "{?hunger}{who} hurried {thing} from {town} to the empty larders of {there}.",
        "{?hunger}{town} sent {who} to {there} with {thing}, and would not hear of payment.",
        "{!hunger}{who} carried {thing} from {town} to {there}, and stayed for [the news|a cup of "
        "tea].",
        "{!hunger}{town} had {thing} to spare, and {who} knew that {there} had not.",
        "{!hunger}{who} of {town} sold {thing} in {there}, and both sides thought they had won.",
        "{!hunger}A load of {thing} reached {there} {when}, with {who} of {town} underneath it.",
        "{!hunger}{who} took {thing} over to {there}, and was paid in [cheese|buttons|promises]."),
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */
