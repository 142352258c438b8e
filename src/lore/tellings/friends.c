/* What towns do for each other. */
#include "language/template.h"
#include "tellings.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): long sentences take two lines */
const char *const *const friend_tellings[RECORD_KIND_COUNT] = {
    [RECORD_BARGAIN] = TEMPLATES(
        "{!that}{town} had {ours} and {there} had {other_thing}, so {who} and {other} shook on it.",
        "{!that}{who} of {town} offered {there} {ours} for {other_thing}, and gave good measure.",
        "{!that}{House} of {town} opened a trade with {there}: {ours} out, {other_thing} back.",
        "Remembering {favour}, {town} let {there} have its {ours} cheap, for {other_thing}.",
        "{Favour} had been good for business: {town} now sent {there} {ours} for {other_thing}.",
        "On the strength of {favour}, {who} traded the {ours} of {town} for {other_thing}, and "
        "did not count it.",
        "To make up for {own}, {who} gave {there} a very good price on {ours}.",
        "Trade was trade, even after {own}, and {there} took its {ours} for {other_thing}."),

    [RECORD_GIFT] = TEMPLATES(
        "{!that}{who}, the {temper} reeve of {town}, {did}.",
        "{!that}Wanting a friend next door, {who} of {town} {did}.",
        "{!that}It had been a good year in {town}, and {who} {did}.",
        "{!that}{House} of {town} wished to be well thought of, so {who} {did}.",
        "In thanks for {favour}, {who} of {town} {did}.",
        "{town} had not forgotten {favour}, {ago} before, and {who} {did}.",
        "Not to be outdone by {favour}, {who} of {town} {did}.",
        "{Favour} deserved an answer, so {who} of {town} {did}.", "Sorry about {own}, {who} {did}.",
        "{who} hoped that {own} might be forgotten, and {did}.",
        "By way of amends for {own}, {who} {did}."),

    [RECORD_JOINT_FAIR] =
        TEMPLATES("{!that}So that the towns might know each other better, {who} of {town} {did}.",
                  "{!that}{town} liked company, and {who} {did}.",
                  "{!that}{who}, the {temper} reeve of {town}, {did}.",
                  "In return for {favour}, {who} of {town} {did}.",
                  "{town} still talked of {favour}, and so {who} {did}.",
                  "It was the turn of {town}, after {favour}. {who} {did}.",
                  "With {favour} {ago} behind them, {who} of {town} {did}.",
                  "To show that {own} had meant nothing, {who} {did}.",
                  "{who} {did}. Nobody mentioned {own}."),

    [RECORD_MATCH] = TEMPLATES(
        "{!that}{House} of {town} married one of their own to {theirs} of {there}, to bind the "
        "towns.",
        "{!that}A cousin of {who} of {town} married into {theirs} of {there}. Both reeves claimed "
        "the idea.",
        "It began with {favour}, and ended in a wedding between {house} of {town} and {theirs}.",
        "Two young people had met over {favour}, and now {house} of {town} and {theirs} of {there} "
        "were family.",
        "It was {ago} after {favour} that {house} of {town} walked a bride to {theirs} of {there}.",
        "{House} made up for {own} with a wedding, and {theirs} of {there} ate enough to forgive "
        "them.",
        "In spite of {own}, one of {house} fell for one of {theirs}, and was married in {there}."),

    [RECORD_CRAFT_SHARED] = TEMPLATES(
        "{town} kept no secrets from a friend, and taught {there} {ours}.",
        "For the sake of {favour}, {who} of {town} sent a teacher of {ours} to {there}.",
        "{House} of {town} could not bear to watch their friends in {there} manage without {ours}, "
        "and showed them how.",
        "{town} repaid {favour} by letting {there} into the secret of {ours}."),

    [RECORD_RELIEF] = TEMPLATES(
        "{there} was brought low by {hardship}, and {who} of {town} sent all the bread that could "
        "be carried.",
        "Remembering {favour}, {town} came to the help of {there} in {hardship}, with sacks and "
        "soup.",
        "{town} would not watch {there} suffer {hardship}, and went short itself to fill the "
        "sacks.",
        "In the worst of {hardship}, {there} looked down the road and saw the banner of {town}, "
        "and baskets.",
        "{who} of {town} heard of {hardship} in {there}, and had every oven lit that night.",
        "When word of {hardship} in {there} reached {town}, {house} opened their own larder first.",
        "{town} had not forgotten {favour}, and repaid {there} during {hardship}, in loaves.",
        "Whatever had been said about {own}, {who} would not leave {there} alone with {hardship}, "
        "and sent food.",
        "{!hardship}{there} was in a bad way, and {who} of {town} sent food, and somebody to cook "
        "it.",
        "{!hardship}{town} saw that its neighbours in {there} were going short, and came with "
        "sacks."),

    [RECORD_FRIENDSHIP] = TEMPLATES(
        "{?none}After {that}, {town} and {there} swore to be friends for ever. {who} and {other} "
        "spat on it.",
        "{?none}{That} settled it: {house} of {town} and {theirs} of {there} swore friendship, "
        "over one cup.",
        "{?none}Moved by {that}, {who} gave {there} a key to {town}. The two were sworn friends.",
        "{!none}{town} and {there} had been through {count} <feud|feuds>, but after {that} they "
        "swore friendship.",
        "{!none}The old feuds seemed silly after {that}. {House} of {town} and {theirs} of {there} "
        "became sworn friends.",
        "{!none}Their grandparents had raided each other, but {that} made sworn friends of "
        "{town} and {there}.",
        "{!that}{town} and {there} swore friendship."),

    [RECORD_ESTRANGEMENT] = TEMPLATES(
        "{town} had not expected {wrong} of a sworn friend. After {count} <year|years>, the oath "
        "was off.",
        "{Wrong} ended the sworn friendship of {town} and {there}. {who} sent back the key.",
        "After {wrong}, {house} of {town} stopped calling {there} their sworn friends.",
        "{!wrong}The oath between {town} and {there} was {count} <year|years> old, and {house} "
        "let it lapse.",
        "{!wrong}Nobody in {town} could remember why they were sworn to {there}, and the visits "
        "stopped."),
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */
