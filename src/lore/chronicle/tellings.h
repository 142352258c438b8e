/* The chronicle's wording. Every kind of record has a telling that fits, whatever it holds.
 *
 *   {who} {given} {family} {families} {he}   the person, if there is one
 *   {other} {rivals}                         the other person, and their family
 *   {town} {there} {old_town}                the towns; {place} is the town, or else the wood
 *   the flag "same_name"                     a new town has the old one's given name
 *   {water} {wood} {landmark}                of the district; "lake", "river" or "sea" is a flag
 *   {land} {range}                           the land's shape, and mountains if any are near;
 *                                            the climate is a flag
 *   {count} {nth}                            with the flags "none", "one" and "many"
 *   {thing} {a_thing}                        what the detail stands for
 *   {insight} {work} {style} {remark}        of a craft, a great work, a house and a relic
 *   {vehicle} {a_vehicle} {name}             its kind, and a new one's name
 *   {hardship}                               the cause, if it is a hard one; any cause is a flag
 *   {gift}                                   the cause, if it was a kind wonder
 *   {when} {season}                          "one morning" and "spring"
 *
 * A record takes its turn among the tellings that fit it, so one more would reword saved
 * chronicles. A new telling of an old kind must ask for a blank that older lands lack. */
#pragma once

#include "thorp/sim/history.h"

const char *const *tellings_of_town(enum record_kind kind);
const char *const *tellings_of_people(enum record_kind kind);
const char *const *tellings_of_fortune(enum record_kind kind);
const char *const *tellings_of_eras(enum record_kind kind);
const char *const *tellings_of_transport(enum record_kind kind);
const char *const *tellings_of_yours(enum record_kind kind);
const char *const *tellings_of_companion(enum record_kind kind);

/* The bare facts, with no joke: the first that fits is used. A kind may have none. */
extern const char *const *const plain_tellings[RECORD_KIND_COUNT];

/* For a trouble that is in all of {towns}. */
extern const char *const *const shared_tellings[RECORD_KIND_COUNT];

/* One short, plain telling for each kind that can be a first. */
extern const char *const headlines[RECORD_KIND_COUNT];
