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

/* A kind has its usual tellings in one of these. politics/chronicle_blanks.h lists the further
 * blanks of the last three. */
extern const char *const *const town_tellings[RECORD_KIND_COUNT];
extern const char *const *const people_tellings[RECORD_KIND_COUNT];
extern const char *const *const fortune_tellings[RECORD_KIND_COUNT];
extern const char *const *const era_tellings[RECORD_KIND_COUNT];
extern const char *const *const transport_tellings[RECORD_KIND_COUNT];
extern const char *const *const companion_tellings[RECORD_KIND_COUNT];
extern const char *const *const yours_tellings[RECORD_KIND_COUNT];
extern const char *const *const reeve_tellings[RECORD_KIND_COUNT];
extern const char *const *const friend_tellings[RECORD_KIND_COUNT];
extern const char *const *const feud_tellings[RECORD_KIND_COUNT];

/* The bare facts, with no joke: the first that fits is used. A kind may have none. */
extern const char *const *const plain_tellings[RECORD_KIND_COUNT];

/* For a trouble that is in all of {towns}. */
extern const char *const *const shared_tellings[RECORD_KIND_COUNT];

/* One short, plain telling for each kind that can be a first. */
extern const char *const headline_tellings[RECORD_KIND_COUNT];
