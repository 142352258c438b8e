/* Setting scenes for the rules, and looking at what came of them. */
#pragma once

#include "support/testing.h"

#include "economy/industry.h"
#include "eras/progress.h"
#include "nature/growth.h"
#include "people/people.h"
#include "spiral.h"
#include "town/affairs.h"

#include "thorp/sim/command.h"
#include "thorp/sim/query.h"

/* A glade with a grown town, on a quiet spring morning, with no fortune to come. */
struct world *quiet_glade(uint64_t seed);

/* A turn in the first town, for calling a rule directly. */
struct turn first_town(struct world *world);

/* A grown stranger, idle on the square. */
struct villager *add_adult(struct turn *turn);

void set_stores(struct world *world, int32_t food, int32_t wood);

/* Records of that kind ever made, in all districts. */
int64_t count_records(const struct world *world, enum record_kind kind);

/* The latest that is kept. The test fails if there is none. */
struct record latest_record(const struct world *world, enum record_kind kind);

int32_t count_with_purpose(const struct world *world, enum purpose purpose);

/* Advances tick by tick until somebody has the purpose; false if nobody does in that time. */
bool await_purpose(struct world *world, enum purpose purpose, tick_t most);

/* Advances until one more record of that kind is made; false if none is in that time. */
bool await_record(struct world *world, enum record_kind kind, tick_t most);

/* Applies a command given as text, and returns whether it was accepted. */
bool obey(struct world *world, struct error *error, const char *format, ...) PRINTF_LIKE(3, 4);

/* A command such as a player might give, which may be refused. Never a skip. */
struct command random_command(const struct world *world, struct dice *dice);

/* Lets HURRY_TICKS pass, after giving learning and great works a long head start. Some 25 such
 * steps make an era. */
enum { HURRY_TICKS = 4 * EPOCH_TICKS };
void hurry(struct world *world);

/* The head start alone. */
void give_head_start(struct world *world);

/* Hurries until the first town uses the craft. */
void hurry_to_craft(struct world *world, enum craft craft);

/* The world saved and loaded again. The old one is freed. */
struct world *round_trip(struct world *world);

/* In the water, and not on a street, in a ford or on a ferry. */
bool is_swimming(const struct world *world, const struct villager *villager);

/* The first thing that must never be so, or NULL. */
const char *world_fault(const struct world *world);

void assert_sound(const struct world *world);
