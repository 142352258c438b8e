/* How crafts spread, works rise, and eras and rounds go by. */
#include "tellings.h"

#include "language/template.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): long sentences take two lines */
const char *const *const era_tellings[RECORD_KIND_COUNT] = {
    [RECORD_DISCOVERY] = TEMPLATES(
        "After a great many tries, {who} of {town} worked out {insight}.",
        "It came to {who} {when}, in the middle of something else: {insight}. {town} had {thing}.",
        "{town} owed {thing} to {who}, who [never could leave a thing alone|had been told that it "
        "was no use|was supposed to be weeding].",
        "{who} of {town} had always wondered, and now {he} knew {insight}.",
        "{who} ran through {town} {when}, explaining {insight} to anybody who stood still."),

    [RECORD_CRAFT_TAUGHT] =
        TEMPLATES("{who} brought {thing} from {there} to {town}, and was given supper.",
                  "{town} learned {thing} from {there}, and soon claimed to do it better.",
                  "{who} showed {town} {insight}, as it was done in {there}.",
                  "{Thing} came to {town} by the road from {there}.",
                  "{town} had laughed at {there} over {thing}, and now quietly took it up.",
                  "{!there}{Thing} reached {town} at last."),

    [RECORD_ERA_BEGAN] = TEMPLATES(
        "{Thing} reached {town}[, and the old people said that it would not last|, a little after "
        "the talk of it].",
        "{town} entered {thing}, [wiping its feet|and felt that it had been ready for some time].",
        "{who} looked round {town} {when}, and saw that it was {thing}."),

    [RECORD_NEW_STYLE] = TEMPLATES(
        "{!style}{who} built the first {thing} in {town}, and the neighbours [came to disapprove, "
        "and took measurements|found reasons to walk past].",
        "{!style}{who} put up {a_thing} in {town}. Every other house at once looked old.",
        "{!style}Nobody in {town} had seen {a_thing} before {who} built one[| and hung curtains in "
        "it].",
        "{who} built {a_thing} in {town}, in what people were calling the {style} style.",
        "{who} gave {town} {a_thing} in the {style} style, which owed nothing to the ruins, {he} "
        "said.",
        "{A_thing} in the {style} style went up in {town}, and {who} was asked for three more."),

    [RECORD_WORK_BEGUN] = TEMPLATES(
        "{who} pegged out the ground for {town}'s {thing}, {work}, knowing that {he} would "
        "not see it finished.",
        "{who} drew {work} on a table, and people were carried away. {town} began "
        "digging for its {thing} {when}.",
        "{town} resolved to have its own {thing}, {work}, and {who} cut the first turf.",
        "{who} said that what {town} lacked was the {thing}, and said it so often that "
        "{work} was begun.",
        "{town} voted for the {thing}, thinking that the model was life size. {who} "
        "began {work} {when}.",
        "{who} buried a coin under the first corner of {work}, which was to be the "
        "{thing} of {town}."),

    [RECORD_WORK_STAGE] = TEMPLATES(
        "{count=one}The footings of {work} were laid at {town}. So far it was a very fine hole.",
        "{count=one}{who} finished the footings of {work}, and {town} saw how big it was going to "
        "be.",
        "{count=two}{Work} stood higher than the roofs of {town}, and {who} could see {his} house "
        "from it.",
        "{count=two}The scaffolding of {work} went up another storey, and {town} got used to the "
        "hammering.",
        "{count=three}{Work} was more than half done. {who} found {other}'s mark on a beam, and "
        "cut {his} own beside it.",
        "{count=three}People in {town} could tell now what {work} was meant to be.",
        "{count=four}{Work} lacked only its top, and {town} began to plan the party.",
        "{count=four}{who} climbed {work}, and reported that one more push would do it.",
        "{Work} rose a little higher over {town}, [as it had all their lives|and its shadow "
        "reached another garden]."),

    [RECORD_WORK_FINISHED] = TEMPLATES(
        "{who} put the last touch to {work}, which {other} had begun so long before. All {town} "
        "came to look up.",
        "The scaffolding came down from {work}, and {town} was quiet for a whole minute."),

    [RECORD_PEDLAR] = TEMPLATES(
        "A pedlar came through {town} with {thing}, and {who} [bought the lot|beat him down, a "
        "little].",
        "{town} had been short of {thing} until a pedlar turned up, [by pure chance, he said|with "
        "a tired mule].",
        "A stranger sold {town} some {thing} {when}, and would not say where it all came from."),

    [RECORD_ABANDONED] = TEMPLATES(
        "{?one}{town} pulled down its {thing} to make room, and [missed it at once|kept the sign].",
        "{?one}{who} locked the {thing} in {town} for the last time. The ground was wanted.",
        "{!one}{town} let its {thing} go quiet, and the [ivy|swallows|brambles] took it on.",
        "{!one}Nobody went to the {thing} in {town} one day, and nobody went the next.",
        "{!one}{who} swept out the {thing} in {town}, left the door open for the foxes, and went "
        "to see to the beans."),

    [RECORD_BOARDING] =
        TEMPLATES("{?many}{Count} people of {town} climbed into the ship. {who} went last, with a "
                  "[hen|geranium|jar of pond water].",
                  "{?many}{who} and the rest of the crew said goodbye to {town}, {count} of them, "
                  "and then said it all again.",
                  "{!many}{who} took a last look at {town}, and climbed into the ship."),

    [RECORD_LAUNCH] = TEMPLATES("The ship rose from {town} {when}, on a noise too big to hear. "
                                "Everybody waved until it was a star, and then a while longer.",
                                "{who} counted down from ten, and the ship left {town} for the "
                                "stars. It was a long time before anybody went in."),

    [RECORD_ROUND_BEGAN] =
        TEMPLATES("A new people lit their fires at {place}, among great works that nobody could "
                  "explain. They were the {nth} to call the land theirs.",
                  "The old crafts had passed into nursery rhymes. {who} picked up an axe in "
                  "{place}, and it all began for the {nth} time."),

    [RECORD_RELIC] = TEMPLATES("{who} dug up {thing} at {town}. {remark}",
                               "{who}'s spade struck {thing} in {town}. {remark}"),
    [RECORD_SHIP_WORD] = TEMPLATES("Word came from the ship, too faint to make out."),
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */
