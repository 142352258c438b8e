/* Each command has two functions. One checks it and changes nothing; the other applies it, and
 * cannot fail after that check. */
#pragma once

#include "turn.h"

#include "thorp/sim/command.h"
#include "thorp/sim/query.h"

typedef enum refusal check_fn(const struct world *world, const struct command *command);
typedef void apply_fn(struct world *world, const struct command *command);

enum argument_form {
    FORM_PLACE,
    FORM_ID,
    FORM_ID_AND_NAME,
    FORM_TIME,
    FORM_ERA,
    FORM_NAME,
    FORM_NOTHING,
    FORM_ID_AND_PLACE,
    FORM_COUNT
};

enum argument_form command_form(enum command_kind kind);

/* planting.c */
check_fn check_flowers, check_tree;
apply_fn plant_flowers, plant_tree;

/* Whether a street or a square shows at that cell. */
bool is_road(const struct world *world, struct point at);

/* tools.c */
check_fn check_person, check_chop, check_pick, check_catch;
apply_fn add_person, chop_tree, pick_flower, catch_fish;

/* Why nobody could be put at that cell, or REFUSAL_NONE. */
enum refusal objection_to_standing(const struct world *world, struct point at);

/* wonders.c */
check_fn check_grove;
apply_fn send_rain, bless, strike_lightning, bring_out_sun, raise_grove;

/* What every wonder does: it shows, is recorded, and teaches the companion. The record needs only
 * what is particular to this one. */
void wonder_work(struct world *world, struct turn *turn, const struct command *command,
                 struct record record);

/* wonders_for_towns.c */
check_fn check_town_is_there, check_settle;
apply_fn inspire, make_peace, settle, raise_rainbow;

/* carry.c */
check_fn check_carry;
apply_fn carry;

/* companion/training.c */
check_fn check_lesson;
apply_fn praise, scold;

/* wishes/granting.c */
check_fn check_grant;
apply_fn grant_wish;

/* rename.c */
check_fn check_rename;
apply_fn rename_thing;

/* visitors.c */
check_fn check_join, check_undo;
apply_fn add_player, undo_visitor;

/* permission.c */
apply_fn allowance_charge;

static inline const struct district *district_at(const struct world *world, struct point at)
{
    return &world->districts[land_district(world->land, at)];
}

/* A turn in that district, on behalf of the command's author. */
static inline struct turn turn_for_author(struct world *world, const struct command *command,
                                          int32_t district)
{
    struct turn turn = turn_begin(world, district, DICE_COMMAND);
    turn.author = command->author;
    return turn;
}

/* The same, in the district that holds the command's place. */
static inline struct turn turn_for_command(struct world *world, const struct command *command)
{
    return turn_for_author(world, command, land_district(world->land, command->at));
}
