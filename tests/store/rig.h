/* What the store's tests share: a folder of their own, a clock that they move, and short ways to
 * drive a keeper. */
#pragma once

#include "support/scratch.h"
#include "support/testing.h"

#include "thorp/base/dice.h"
#include "thorp/sim/snapshot.h"
#include "thorp/store/playback.h"

#define RIG_SEED  7
#define RIG_WORLD "thorp/home.thorp" /* from the working directory */
#define RIG_DAWN  INT64_C(1800000000000)

/* SAMPLE_PATH is a glade that release 1.0.0 saved. Its last command came after its snapshot. */
#define SAMPLE_SNAPSHOT_TICK TICKS_PER_HOUR
#define SAMPLE_LAST_TICK     (SAMPLE_SNAPSHOT_TICK + 5)
#define SAMPLE_LAST_NAME     "Afterwick"
#define SAMPLE_COMMANDS      6

/* scratch_enter, with the clock at RIG_DAWN. */
int rig_enter(void **state);

#define rig_test(function) cmocka_unit_test_setup_teardown(function, rig_enter, scratch_leave)

/* Moves the clock, backwards too. */
void rig_pass(tick_t span);
void rig_set_clock(int64_t milliseconds);

/* For the glade "home" of RIG_SEED. */
struct keeper_options rig_options(enum keeper_role role);

/* Opens it, and does not catch up. */
struct keeper *rig_open_with(struct keeper_options options);

/* Opens it and catches up. */
struct keeper *rig_open(enum keeper_role role);

/* Updates until the keeper is no longer behind, and returns the world's tick. */
tick_t rig_catch_up(struct keeper *keeper);

/* Moves the clock a tick at a time, with an update at each, as the program's loop does. */
void rig_watch(struct keeper *keeper, tick_t span);

/* A command that is always taken: it renames the largest town. */
struct command rig_renaming(const struct keeper *keeper, const char *name);
void rig_rename(struct keeper *keeper, const char *name);
const char *rig_town_name(const struct keeper *keeper);

/* A command near the first town, other than a skip. It may well be refused. */
struct command rig_random_command(const struct world *world, struct dice *dice);

uint64_t rig_hash(const struct keeper *keeper);
int64_t rig_command_count(struct keeper *keeper);

/* The hash of the glade at that age, if nobody has touched it. */
uint64_t rig_untouched_hash(tick_t tick);

/* Runs the playback all the way, and returns it. */
struct playback *rig_run(struct playback *playback, tick_t tick);

/* Recomputes the keeper's world from its origin. */
bool rig_verify(struct keeper *keeper);

/* The caller frees the bytes. */
struct bytes rig_read_file(const char *path);
void rig_write_file(const char *path, struct bytes bytes);
void assert_file_is(const char *path, struct bytes bytes);

/* Copies SAMPLE_PATH to RIG_WORLD, and sets the clock to when it was last written. */
void rig_lay_out_sample(void);

/* Runs SQL on RIG_WORLD behind the keeper's back, and returns the first number that it gives. */
int64_t rig_sql(const char *sql);

/* How many commits RIG_WORLD has had. */
int64_t rig_writes(void);

/* Rewrites one column of RIG_WORLD's head, with a right checksum, in any format. */
void rig_edit_head(const char *column, int64_t value);

/* A limit on the size of files, which fails writes as a full disk does. */
void rig_fill_disk(bool full);

/* Makes RIG_WORLD and the folders above it read-only, even to root. */
void rig_protect(bool protected);

void assert_error_has(const struct error *error, const char *words);
void assert_refused(struct keeper_options options, const char *words);
void assert_notice_has(struct keeper *keeper, const char *words);
void assert_no_notice(struct keeper *keeper);
