/* The bare facts, for when every other telling has been heard; and troubles that towns share. */
#include "tellings.h"

#include "language/template.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): long sentences take two lines */
const char *const *const plain_tellings[RECORD_KIND_COUNT] = {
    [RECORD_WORLD_BEGAN] = TEMPLATES("{who} founded {town}, the first town of all."),
    [RECORD_SETTLERS_LEFT] = TEMPLATES("{who} left {town} to found {there}."),
    [RECORD_WISH_MADE] =
        TEMPLATES("{?somebody}{who} of {town} asked for {wish}.", "{town} asked for {wish}."),
    [RECORD_WISH_GRANTED] = TEMPLATES("You granted a wish in {town}: {wish}."),
    [RECORD_HEIR] = TEMPLATES("{who} became the heir of {other}."),
    [RECORD_STONE_RAISED] = TEMPLATES("A stone was raised to {who} in {place}."),
    [RECORD_TREE_GREW] = TEMPLATES("{Name} grew {stature}."),
    [RECORD_TOWN_FOUNDED] = TEMPLATES("{who} founded {town}."),
    [RECORD_TOWN_RESETTLED] = TEMPLATES("{who} founded {town} on the ruins of {old_town}.",
                                        "{who} founded {town} among ruins."),
    [RECORD_TOWN_FAILING] =
        TEMPLATES("{town} began to fail, after {hardship}.", "{town} began to fail."),
    [RECORD_TOWN_RALLIED] = TEMPLATES("{town} recovered."),
    [RECORD_TOWN_FELL] = TEMPLATES("{town} fell to {hardship}.", "{town} fell empty."),
    [RECORD_AGE_REACHED] = TEMPLATES("{town} became {a_thing}."),
    [RECORD_HOUSE_BUILT] =
        TEMPLATES("{?enlarged}{who} enlarged a house in {town}.", "{who} built a house in {town}."),
    [RECORD_BUILT] = TEMPLATES("{who} built {a_thing} in {town}."),
    [RECORD_REBUILT] = TEMPLATES("{who} rebuilt {a_thing} in {town}."),
    [RECORD_BIRTH] = TEMPLATES("{who} was born to {other} in {town}."),
    [RECORD_WEDDING] = TEMPLATES("{who} married {other} in {town}."),
    [RECORD_DEATH] = TEMPLATES("{who} of {town} died in {hardship}.", "{who} of {town} died."),
    [RECORD_FUNERAL] = TEMPLATES("{town} buried {who}."),
    [RECORD_NEWCOMERS] = TEMPLATES("{?many}{who} came to {town}, one of {count} newcomers.",
                                   "{who} came to {town}."),
    [RECORD_MOVED_AWAY] = TEMPLATES("{who} moved from {town} to {there}."),
    [RECORD_MASTERY] = TEMPLATES("{who} of {town} became a master {thing}."),
    [RECORD_FAMILY_LEADS] = TEMPLATES("The {families} became the largest family in {town}."),
    [RECORD_ROAD_OPENED] = TEMPLATES("{who} opened the road from {town} to {there}."),
    [RECORD_TRADE] = TEMPLATES("{who} took {thing} from {town} to {there}."),
    [RECORD_LANDMARK] = TEMPLATES("{who} of {town} found {landmark}."),
    [RECORD_FORTUNE_BEGAN] = TEMPLATES("{towns} had {a_thing}.", "{town} had {a_thing}."),
    [RECORD_FORTUNE_ENDED] =
        TEMPLATES("{!none}The {thing} in {towns} ended, having cost {count} <life|lives>.",
                  "The {thing} in {towns} ended.", "Your {gift} ended the {thing} in {town}.",
                  "{!none}The {thing} in {town} ended, having cost {count} <life|lives>.",
                  "The {thing} in {town} ended."),
    [RECORD_FAMINE] = TEMPLATES("The food ran out in {towns}.", "The food ran out in {town}."),
    [RECORD_FIRE] = TEMPLATES("{A_thing} caught fire in {town}."),
    [RECORD_FIRE_ENDED] = TEMPLATES("{!none}The fire in {town} took {count} <building|buildings>.",
                                    "The fire in {town} was put out."),
    [RECORD_LINE_FOUNDED] =
        TEMPLATES("{?named}You named {who} of {place}.", "You sent {who} to {place}."),
    [RECORD_LINE_ENDED] = TEMPLATES("The line of {who} ended."),
    [RECORD_TREE_LOST] = TEMPLATES("Your {thing} near {place} was lost."),
    [RECORD_WONDER] = TEMPLATES("You sent {a_thing} to {place}."),
    [RECORD_CATCH] = TEMPLATES("You caught {a_thing} of {length} in {water}."),
    [RECORD_DISCOVERY] = TEMPLATES("{who} of {town} discovered {thing}."),
    [RECORD_CRAFT_TAUGHT] =
        TEMPLATES("{town} learned {thing} from {there}.", "{town} learned {thing}."),
    [RECORD_ERA_BEGAN] = TEMPLATES("{Thing} began in {place}."),
    [RECORD_NEW_STYLE] = TEMPLATES("{who} built the first {thing} of {town}."),
    [RECORD_WORK_BEGUN] = TEMPLATES("{who} began {work}, the {thing} of {town}."),
    [RECORD_WORK_STAGE] = TEMPLATES("{town} finished the {nth} stage of {work}."),
    [RECORD_WORK_FINISHED] = TEMPLATES("{town} finished its {thing}, {work}."),
    [RECORD_PEDLAR] = TEMPLATES("{who} of {town} bought {thing} from a pedlar.",
                                "A pedlar sold {thing} in {town}."),
    [RECORD_ABANDONED] = TEMPLATES("{town} gave up its {thing}."),
    [RECORD_BOARDING] = TEMPLATES("{who} of {town} went aboard the ship for the stars."),
    [RECORD_LAUNCH] = TEMPLATES("A ship left {place} for the stars."),
    [RECORD_SHIP_WORD] = TEMPLATES("Word came from the ship."),
    [RECORD_ROUND_BEGAN] = TEMPLATES("The {nth} people began, at {place}."),
    [RECORD_RELIC] = TEMPLATES("{who} of {town} dug up {thing}."),
    [RECORD_VEHICLE_BUILT] = TEMPLATES("{who} of {town} built {a_thing}, {name}."),
    [RECORD_TRAIN_ARRIVED] = TEMPLATES("The first train came into {town}."),
    [RECORD_FREIGHT] = TEMPLATES("{who} sent {thing} from {town} to {there} by {vehicle}.",
                                 "{town} sent {thing} to {there} by {vehicle}."),
    [RECORD_VOYAGE_BEGAN] = TEMPLATES("{A_vehicle} left {town} on a voyage."),
    [RECORD_VOYAGE_RETURNED] = TEMPLATES("The {vehicle} of {town} brought home {thing}."),
    [RECORD_VOYAGE_LOST] = TEMPLATES("The {vehicle} of {town} never came home."),
};

const char *const *const shared_tellings[RECORD_KIND_COUNT] = {
    [RECORD_FORTUNE_BEGAN] = TEMPLATES(
        "{thing=drought}One drought lay over {towns}, and each thought its own the worst.",
        "{thing=drought}The clouds went round {towns} that {season}, and the wells sank together.",
        "{thing=drought}From {towns} people walked over to borrow water, and met half way.",
        "{thing=blight}The blight went from field to field, until it had {towns}.",
        "{thing=blight}{towns} each blamed another's seed for the blight.",
        "{thing=blight}One grey wind brought the blight to {towns}.",
        "{thing=long winter}A long winter shut the roads between {towns}.",
        "{thing=long winter}Spring was late in {towns}, and the woodpiles shrank in step.",
        "{thing=long winter}The same snow lay on {towns}, long after it was welcome.",
        "{thing=fever}A fever took to the road, and called at {towns}.",
        "{thing=fever}There was fever in {towns}, and the traders stayed at home.",
        "{thing=fever}One cough went round {towns}, and there was not broth enough.",
        "The {thing} fell on {towns} alike."),
    [RECORD_FORTUNE_ENDED] = TEMPLATES(
        "{?none}{towns} came through the {thing}, and lost nobody.",
        "{?none}The {thing} let go of {towns}, and the visiting began again.",
        "{?none}After the {thing}, {towns} compared notes, and found everybody still there.",
        "{!none}The {thing} left {towns} at last. Between them it had cost {count} <life|lives>.",
        "{!none}When the {thing} was over, {towns} had {count} <grave|graves> to tend.",
        "{!none}{towns} outlasted the {thing}, and mourned {count} <neighbour|neighbours> "
        "together."),
    [RECORD_FAMINE] = TEMPLATES("The larders of {towns} were bare at the same time.",
                                "{towns} each hoped that another had bread. None had.",
                                "Hunger sat down at the tables of {towns}."),
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */
