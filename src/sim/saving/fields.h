/* The lists of fields, each with its range. What is in none is derived, or does not exist: an empty
 * slot saves only the field that says so. */
#pragma once

#include "saving/block.h"

#define COUNTER_MAX  (INT64_C(1) << 52)
#define TICK_BEFORE  (-TICKS_PER_DAY) /* the first people and trees are older than the world */
#define LONGEST_WAIT TICKS_PER_DAY

#define ROUND_MAX 1000000 /* far more than fit in the life of a world */

#define ID(codec, field)      FIELD(codec, field, 0, id_make(99, 99, ID_SERIAL_LAST))
#define PLAYER(codec, field)  CHOICE(codec, field, PLAYER_MAX)
#define COUNTER(codec, field) FIELD(codec, field, 0, COUNTER_MAX)
#define PAST(codec, field)    FIELD(codec, field, TICK_BEFORE, (codec)->now)
#define NEAR(codec, field)    FIELD(codec, field, TICK_BEFORE, (codec)->now + LONGEST_WAIT)
#define COMING(codec, field)  FIELD(codec, field, (codec)->now + 1, TICK_NEVER)

static inline bool is_reached_in(const struct land *land, struct point at, int32_t district)
{
    return walk_can_reach(land, at) && land_district(land, at) == district;
}

static inline bool is_own(const struct district *district, thing_id id, enum thing_kind kind)
{
    return id_kind(id) == (int32_t)kind && id_district(id) == district->index;
}

typedef void world_fields_fn(struct codec *codec, struct world *world);
typedef void district_fields_fn(struct codec *codec, struct district *district,
                                const struct land *land);

/* people_fields.c */
district_fields_fn people_fields, graves_fields;
void name_fields(struct codec *codec, struct name *name);
void kin_fields(struct codec *codec, struct kin *kin);
void walk_fields(struct codec *codec, struct walk *walk);

/* town_fields.c */
district_fields_fn town_fields, buildings_fields, crops_fields, trade_fields;

/* nature_fields.c */
district_fields_fn sky_fields, trees_fields, flowers_fields, fish_fields;

/* history_fields.c */
district_fields_fn tally_fields, records_fields;
world_fields_fn firsts_fields, chart_fields;

/* progress_fields.c */
district_fields_fn knowledge_fields, herds_fields, works_fields;
world_fields_fn round_fields;

/* player_fields.c */
world_fields_fn players_fields, labels_fields, lines_fields, catches_fields;

/* heir_fields.c */
world_fields_fn heirs_fields;
void feats_fields(struct codec *codec, struct feats *feats);

/* wish_fields.c */
world_fields_fn wishes_fields, keepsakes_fields;

/* politics_fields.c */
district_fields_fn politics_fields;
void deed_fields(struct codec *codec, struct town_deed *deed, int32_t district_count);

/* transport_fields.c */
district_fields_fn fleet_fields;
world_fields_fn transport_fields;

/* companion_fields.c */
district_fields_fn companion_fields;
world_fields_fn strays_fields;

/* country_fields.c */
fields_fn country_fields;

/* land_fields.c */

uint64_t land_compute_hash(const struct land *land);

/* Checks a land that is filled and has its networks traced, and derives the rest of it. If it is
 * not sound, the result is NULL and the land is released. */
struct land *land_finish_loading(struct codec *codec, struct land *land, struct pool *pool,
                                 struct error *error);

/* validate.c */

/* The same for a world: its fields must agree with each other, so far as any rule relies on it. */
struct world *world_finish_loading(struct codec *codec, struct world *world, struct error *error);
