/* Every kind of command, and the one way in which any is checked and applied. */
#include "commands/commands.h"
#include "wishes/wishes.h"

#include "thorp/sim/outlook.h"

static enum refusal check_skip(const struct world *world, const struct command *command)
{
    const bool fits =
        command->span >= 0 && command->span <= min64(SPAN_LONGEST, TICK_LAST - world->tick);
    return fits ? REFUSAL_NONE : REFUSAL_TOO_FAR_AHEAD;
}

static void skip(struct world *world, const struct command *command)
{
    world_advance(world, command->span);
}

static enum refusal check_hold(const struct world *world, const struct command *command)
{
    return command->era < world_era(world) ? REFUSAL_ERA_PASSED : REFUSAL_NONE;
}

static void hold(struct world *world, const struct command *command)
{
    world->is_held = command->era != ERA_COUNT;
    world->held_at = world->is_held ? command->era : ERA_TIMBER;
}

struct command_rule {
    const char *name;
    enum argument_form form;
    check_fn *check; /* NULL if any place on the map will do */
    apply_fn *apply;
};

/* clang-format off */
static const struct command_rule commands[COMMAND_COUNT] = {
    [COMMAND_FLOWERS]   = {.name = "flowers", .form = FORM_PLACE,
                           .check = check_flowers, .apply = plant_flowers},
    [COMMAND_TREE]      = {.name = "tree", .form = FORM_PLACE,
                           .check = check_tree, .apply = plant_tree},
    [COMMAND_PERSON]    = {.name = "person", .form = FORM_PLACE,
                           .check = check_person, .apply = add_person},
    [COMMAND_CHOP]      = {.name = "chop", .form = FORM_PLACE,
                           .check = check_chop, .apply = chop_tree},
    [COMMAND_PICK]      = {.name = "pick", .form = FORM_PLACE,
                           .check = check_pick, .apply = pick_flower},
    [COMMAND_RAIN]      = {.name = "rain", .form = FORM_PLACE, .apply = send_rain},
    [COMMAND_BLESS]     = {.name = "bless", .form = FORM_PLACE, .apply = bless},
    [COMMAND_LIGHTNING] = {.name = "lightning", .form = FORM_PLACE, .apply = strike_lightning},
    [COMMAND_RENAME]    = {.name = "rename", .form = FORM_ID_AND_NAME,
                           .check = check_rename, .apply = rename_thing},
    [COMMAND_CATCH]     = {.name = "catch", .form = FORM_ID,
                           .check = check_catch, .apply = catch_fish},
    [COMMAND_SKIP]      = {.name = "skip", .form = FORM_TIME, .check = check_skip, .apply = skip},
    [COMMAND_HOLD]      = {.name = "hold", .form = FORM_ERA, .check = check_hold, .apply = hold},
    [COMMAND_SUN]       = {.name = "sun", .form = FORM_PLACE, .apply = bring_out_sun},
    [COMMAND_GROVE]     = {.name = "grove", .form = FORM_PLACE,
                           .check = check_grove, .apply = raise_grove},
    [COMMAND_INSPIRE]   = {.name = "inspire", .form = FORM_PLACE,
                           .check = check_town_is_there, .apply = inspire},
    [COMMAND_PEACE]     = {.name = "peace", .form = FORM_PLACE,
                           .check = check_town_is_there, .apply = make_peace},
    [COMMAND_SETTLE]    = {.name = "settle", .form = FORM_PLACE,
                           .check = check_settle, .apply = settle},
    [COMMAND_RAINBOW]   = {.name = "rainbow", .form = FORM_PLACE,
                           .check = check_town_is_there, .apply = raise_rainbow},
    [COMMAND_PRAISE]    = {.name = "praise", .form = FORM_NOTHING,
                           .check = check_lesson, .apply = praise},
    [COMMAND_SCOLD]     = {.name = "scold", .form = FORM_NOTHING,
                           .check = check_lesson, .apply = scold},
    [COMMAND_CARRY]     = {.name = "carry", .form = FORM_ID_AND_PLACE,
                           .check = check_carry, .apply = carry},
    [COMMAND_JOIN]      = {.name = "join", .form = FORM_NAME,
                           .check = check_join, .apply = add_player},
    [COMMAND_UNDO]      = {.name = "undo", .form = FORM_NAME,
                           .check = check_undo, .apply = undo_visitor},
    [COMMAND_GRANT]     = {.name = "grant", .form = FORM_ID,
                           .check = check_grant, .apply = grant_wish},
};
/* clang-format on */

enum argument_form command_form(enum command_kind kind)
{
    return commands[kind].form;
}

struct command_syntax command_syntax(enum command_kind kind)
{
    static const char *const arguments[FORM_COUNT] = {[FORM_PLACE] = "X Y",
                                                      [FORM_ID] = "ID",
                                                      [FORM_ID_AND_NAME] = "ID NAME",
                                                      [FORM_NAME] = "NAME",
                                                      [FORM_TIME] = "TIME",
                                                      [FORM_ERA] = "ERA",
                                                      [FORM_NOTHING] = "",
                                                      [FORM_ID_AND_PLACE] = "ID X Y"};
    const struct command_rule *rule = &commands[kind];
    return (struct command_syntax){rule->name, arguments[rule->form]};
}

enum refusal command_refusal(const struct world *world, const struct command *command)
{
    const struct command_rule *rule = &commands[command->kind];
    if ((rule->form == FORM_PLACE || rule->form == FORM_ID_AND_PLACE) &&
        !land_contains(world->land, command->at))
        return REFUSAL_OFF_THE_MAP;
    return rule->check ? rule->check(world, command) : REFUSAL_NONE;
}

bool command_apply(struct world *world, const struct command *command)
{
    if (command_refusal(world, command) != REFUSAL_NONE)
        return false;
    commands[command->kind].apply(world, command);
    wishes_notice(world, command);
    allowance_charge(world, command);
    return true;
}
