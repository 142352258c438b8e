/* Quarrels, races, feuds, raids and treaties. */
#include "language/template.h"
#include "tellings.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): long sentences take two lines */
const char *const *const feud_tellings[RECORD_KIND_COUNT] = {
    [RECORD_QUARREL] = TEMPLATES(
        "{!that}{who}, the {temper} reeve of {town}, {did}.",
        "{!that}{House} of {town} thought their neighbours too pleased with themselves, and {who} "
        "{did}.",
        "{!that}Out of envy, or so they said in {there}, {who} of {town} {did}.",
        "{!that}{who} of {town} {did}. It seemed harmless at the time.",
        "{!that}To look big in {town}, {who} {did}.",
        "{!that}Against all advice, {who} of {town} {did}.",
        "{!that}Somebody dared {who} of {town}, who {did}.",
        "{!that}For want of anything better to do, {who} of {town} {did}.",
        "{!that}It was a dull {season} in {town}, until {who} {did}.",
        "{town} would not let {that} go, and {who} {did}.",
        "Egged on by all {town} after {that}, {who} {did}.",
        "In answer to {that}, {who} of {town} {did}.",
        "Still sore about {that}, {who} of {town} {did}.",
        "{town} had brooded on {that} for {ago}. Then {who} {did}.",
        "{who} of {town} {did}. That was for {that}.",
        "{House} of {town} had not forgiven {that}, and {who} {did}.",
        "{That} still rankled in {town}, so {who} {did}."),

    [RECORD_RACE_BEGAN] = TEMPLATES(
        "{who} swore that {town} would finish its {ours} before {there} had its {other_thing}. The "
        "race was on.",
        "To get even for {wrong}, {house} doubled the shifts on the {ours} of {town}, to beat the "
        "{other_thing} of {there}.",
        "{House} bet {theirs} a barrel that the {ours} of {town} would be done before the "
        "{other_thing} of {there}."),

    [RECORD_RACE_WON] = TEMPLATES(
        "{town} won the race: its {ours} stood finished, with the {other_thing} of {there} still "
        "in scaffolding.",
        "The {ours} of {town} beat the {other_thing} of {there}, and {who} sent {other} a spare "
        "ladder.",
        "{House} had their {ours} first, and {town} rang its bells towards {there} and its "
        "unfinished {other_thing}."),

    [RECORD_FEUD] = TEMPLATES(
        "{That} proved too much. {who} of {town} threw down a glove, and so began {feud} with "
        "{there}.",
        "{House} of {town} could bear a great deal, but not {that}. It was the start of {feud}.",
        "Over {that}, {town} closed the road to {there}. They called it {feud}.",
        "{who} had {that} cried through the streets of {town}, and by supper {feud} had begun.",
        "{?many}For the {nth} time, {town} and {there} were at feud, now over {that}. This one was "
        "{feud}.",
        "{?many}{That} opened all the old wounds, and {town} began {feud}, its {nth} with {there}.",
        "{!that}{town} declared a feud with {there}."),

    [RECORD_MUSTER] = TEMPLATES(
        "{how=raid}{who} raised the banner of {town}, and a band of {count} put on false beards "
        "for {there}.",
        "{how=raid}A band of {count} mustered in {town} under {who}, with sacks. They were only "
        "going for a walk towards {there}.",
        "{how=raid}{who} of {town} called for volunteers to visit {there} after dark, and got "
        "{count}.",
        "{how=raid}In {town}, {who} handed out torches, and drew a plan of {there} in the dust.",
        "{how=raid}{town} lent {who} its banner, its ladder and {count} people, for a night in "
        "{there}.",
        "{how=raid}{other} told {who} not on any account to raid {there}, and winked. The band "
        "left {town} that evening.",
        "{how=raid}Raiders gathered round {who} in {town}, and practised being quiet for {there}.",
        "{how=relief}{who} gathered carriers in {town}, to take food to {there}.",
        "{how=relief}Sacks were filled in {town}, and {who} found {count} backs to get them to "
        "{there}.",
        "{how=fair}{who} got up a party from {town} for the fair at {there}.",
        "{how=fair}In {town}, {count} put on their best for the fair at {there}, and {who} took "
        "the banner.",
        "{how=fair}{who} counted heads in {town} for the walk to {there} and its fair.",
        "{how=match}A wedding party formed up in {town} behind {who}, bound for {there}.",
        "{how=match}{who} of {town} was trusted with the ring, and the road to {there}.",
        "{how=treaty}{who} of {town} tied a pillowcase to the banner, and led envoys to {there}.",
        "{how=treaty}{town} had had enough of the feud, and sent {who} to sound out {there}."),

    [RECORD_RAID] = TEMPLATES(
        "{how=taken}{?sheep}In answer to {that}, raiders from {town} drove off the sheep of "
        "{there} by night.",
        "{how=taken}{?sheep}{town} had its revenge for {that}: its band got past the watch, and "
        "left with a sheep under each arm.",
        "{how=taken}{?sheep}{there} counted its sheep, and stayed awake. {House} of {town} had "
        "taken them, for {that}.",
        "{how=taken}{?grain}Raiders from {town} emptied the bins of {there}, and left a note about "
        "{that}.",
        "{how=taken}{?grain}For {that}, the band of {town} sat on the watch of {there} and made "
        "off with the grain.",
        "{how=taken}{?grain}A trail of barley led from {there} to {town}, where {who} said that it "
        "was owed for {that}.",
        "{how=taken}{?weathercock}To avenge {that}, raiders from {town} carried off the "
        "weathercock of {there}.",
        "{how=taken}{?weathercock}{there} woke not knowing which way the wind blew. {town} had its "
        "weathercock, in return for {that}.",
        "{how=taken}{?weathercock}{House} had sworn to avenge {that}, and by dawn the weathercock "
        "of {there} stood in {town}.",
        "{how=taken}{?rescue}A band from {town} went into {there} by night, and brought their own "
        "weathercock home.",
        "{how=taken}{?rescue}{town} stole its weathercock back from {there}, and {who} kissed it.",
        "{how=taken}{!that}{!rescue}In the {nth} raid of the feud, {town} made off with {loot} "
        "of {there}.",
        "{how=watch}{!rescue}Raiders from {town} came for {loot} of {there}, over {that}, and the "
        "watch chased them off with brooms.",
        "{how=watch}{!rescue}{town} meant to avenge {that}, but one of its raiders sneezed, and "
        "the watch of {there} saved {loot}.",
        "{how=watch}The watch of {there} was waiting when the band of {town} came for {loot}. "
        "{That} went unavenged, and a boot was left behind.",
        "{how=watch}{House} sent a band from {town} to answer {that}. It came home from {there} "
        "without {loot}, by way of the duck pond.",
        "{how=watch}Still smarting from {that}, {town} raided {there}, and trod on a goose. The "
        "watch did the rest.",
        "{how=watch}The raiders of {town} put on false beards to avenge {that}. The watch of "
        "{there} knew them at once.",
        "{how=watch}{?rescue}{town} came by night for its weathercock, but the watch of {there} "
        "had been sleeping with it.",
        "{how=watch}{!that}Raiders from {town} came to {there} for {loot}, and the watch saw them "
        "off.",
        "{how=walls}The raiders of {town} had come about {that}, but the walls of {there} were "
        "higher than their ladder.",
        "{how=walls}{there} let the band from {town} in at one gate, and shut the others. It was "
        "let out at dawn, without {loot}.",
        "{how=walls}Raiders from {town} came for {loot}, were spotted from the walls of {there}, "
        "and were pelted with turnips.",
        "{how=walls}{That} brought the raiders of {town} to {there}, where they queued at the "
        "gatehouse and were refused.",
        "{how=lost_heart}The band from {town} got as far as {there}, found that nobody cared to "
        "catch cold for {house}, and went home.",
        "{how=lost_heart}{House} wanted {that} avenged, but the raiders of {town} had no heart for "
        "it, and ran at the first shout in {there}.",
        "{how=lost_heart}Sent to {there} for {loot}, the raiders of {town} agreed with the watch "
        "that {house} were fools, and left.",
        "{how=fright}Raiders from {town} crept into {there} for {loot}, met {beast} in the dark, "
        "and fled.",
        "{how=fright}{Beast} yawned at the raiders of {town}, and they left {there} faster "
        "than they came, without {loot}."),

    [RECORD_TREATY] = TEMPLATES(
        "{how=wedding}One of {house} of {town} was found to be courting one of {theirs} of "
        "{there}. Their wedding ended {feud}.{returned}",
        "{how=wedding}After {count} <raid|raids>, a wedding made peace between {town} and {there}. "
        "Nobody was to mention {that} again.{returned}",
        "{how=wedding}{Feud} had lasted {ago} when {who} of {town} and {other} of {there} married "
        "off their cousins, and signed a treaty on the cake.{returned}",
        "{how=wedding}{!that}A wedding made peace between {town} and {there}.{returned}",
        "{how=tourney}{town} and {there} agreed to settle {feud} at a tourney. Both champions fell "
        "off, and it was called peace.{returned}",
        "{how=tourney}After {count} <raid|raids> over {that}, {house} of {town} met {theirs} in "
        "the lists at {there}, broke a lance, and made a treaty.{returned}",
        "{how=tourney}A tourney at {there} ended {feud} with {town}, {ago} on. Each side believes "
        "that it won.{returned}",
        "{how=tourney}{!that}A tourney made peace between {town} and {there}.{returned}",
        "{how=trouble}{Hardship} came to {town} and {there} alike, and {feud} seemed a small "
        "thing. They made a treaty.{returned}",
        "{how=trouble}With one trouble between them, {town} and {there} forgot {that}, and made "
        "peace.{returned}",
        "{how=trouble}{!that}A common trouble made peace between {town} and {there}.{returned}",
        "{how=wonder}A great calm fell on {town} and {there}, and neither could see why {that} had "
        "mattered.{returned}",
        "{how=wonder}Doves settled on {town} and {there}. {who} and {other} forgave {that}, to "
        "their own surprise.{returned}",
        "{how=wonder}{!that}A great calm fell on {town} and {there}, and they made "
        "peace.{returned}"),
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */
