/* The chronicle's wording for reeves and neighbours. Besides the usual blanks, it has:
 *
 *   {house} {theirs}    "the Holts": the families of {who} and {other}
 *   {temper} {aim}      of that house: "proud", and "see every barn full"
 *   {did}               a deed of the town's: "put a toll on the road to Oakley"
 *   {wrong} {favour}    what the entry answers, if the other town did it: "Oakley's toll"
 *   {own}               the same, if the town itself did; {that} is whichever there is
 *   {ago}               "nine years", since then, if it has been a year or more
 *   {feud}              a feud over that: "the Toll Feud"
 *   {beast}             the companion
 *   {returned}          a sentence, if a treaty sends a weathercock home
 *   {how}               the detail, as a word to ask about
 *   {loot} {ours} {other_thing}   what raiders were after; and each town's goods or great work */
#pragma once

#include "language/template.h"
#include "thorp/sim/world.h"

/* Does nothing for a record of another kind. */
void politics_set_blanks(struct blanks *blanks, const struct world *world,
                         const struct record *record);

/* For what a party's people are doing: {neighbour}, {loot}, and why, as {reason} or {errand}. */
void party_set_blanks(struct blanks *blanks, const struct world *world,
                      const struct district *district);
