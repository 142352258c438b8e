/* Commands: the only way, besides time, that a world changes. The keyboard, the mouse, --do and
 * the journal all come through here. */
#pragma once

#include "thorp/base/privilege.h"
#include "thorp/sim/world.h"

enum command_kind {
    COMMAND_FLOWERS,
    COMMAND_TREE,
    COMMAND_PERSON,
    COMMAND_CHOP,
    COMMAND_PICK,
    COMMAND_RAIN,
    COMMAND_BLESS,
    COMMAND_LIGHTNING,
    COMMAND_RENAME,
    COMMAND_CATCH,
    COMMAND_SKIP,
    COMMAND_HOLD,
    COMMAND_JOIN,
    COMMAND_UNDO,
    COMMAND_SUN,
    COMMAND_GROVE,
    COMMAND_INSPIRE,
    COMMAND_PEACE,
    COMMAND_SETTLE,
    COMMAND_RAINBOW,
    COMMAND_PRAISE,
    COMMAND_SCOLD,
    COMMAND_CARRY,
    COMMAND_GRANT,
    COMMAND_COUNT,
};

struct command {
    enum command_kind kind;
    player_id author;
    struct point at;
    thing_id id;
    tick_t span;
    enum era era; /* ERA_COUNT for none */
    char name[LABEL_SIZE];
    bool is_earned; /* a catch that was played for. No text can say so, and it is not saved. */
};

struct command_syntax {
    const char *name;      /* "tree" */
    const char *arguments; /* "X Y"; empty if it takes none */
};

struct command_syntax command_syntax(enum command_kind kind);

/* Reads a command in any letter case and spacing. It does not look at any world. */
bool command_parse(const char *text, struct command *command, struct error *error);

/* Reads what command_format wrote, on any machine: a name is kept as it is, however it shows. */
bool command_parse_saved(const char *text, struct command *command);

/* Makes a rename from a name as typed, tidying its blanks; refuses one that is not fit to be. */
bool command_rename(thing_id id, const char *typed, struct command *command, struct error *error);

struct command_text {
    char text[32 + LABEL_SIZE];
};

/* The form that the journal keeps, which command_parse_saved reads back. */
struct command_text command_format(const struct command *command);

enum refusal {
    REFUSAL_NONE,
    REFUSAL_OFF_THE_MAP,
    REFUSAL_TOO_FAR_AHEAD,
    REFUSAL_ERA_PASSED,
    REFUSAL_FLOWERS_IN_WATER,
    REFUSAL_NO_OPEN_GROUND,
    REFUSAL_TOO_MANY_FLOWERS,
    REFUSAL_TREE_IN_WATER,
    REFUSAL_TREE_ON_ROAD,
    REFUSAL_TREE_ON_ROCK,
    REFUSAL_TREE_IN_FIELD,
    REFUSAL_TREE_ON_PLOT,
    REFUSAL_TREE_HIDES_BUILDING,
    REFUSAL_TREE_TOO_CLOSE,
    REFUSAL_TOO_MANY_TREES,
    REFUSAL_PERSON_ON_WATER,
    REFUSAL_BUILDING_IN_THE_WAY,
    REFUSAL_OUT_OF_REACH,
    REFUSAL_TOWN_FULL,
    REFUSAL_TOO_MANY_LINES,
    REFUSAL_NO_TREE,
    REFUSAL_NO_FLOWER,
    REFUSAL_NO_SUCH_FISH,
    REFUSAL_TOO_MANY_CATCHES,
    REFUSAL_NOBODY_TO_NAME,
    REFUSAL_TOO_MANY_NAMES,
    REFUSAL_NAME_NOT_FREE,
    REFUSAL_TOO_MANY_PLAYERS,
    REFUSAL_NO_SUCH_VISITOR,
    REFUSAL_OWNERS_ALONE,
    REFUSAL_ONLY_A_GUEST,
    REFUSAL_NOT_YOURS,
    REFUSAL_NOT_FISHED,
    REFUSAL_SHARE_PLANTED,
    REFUSAL_SHARE_FOUNDED,
    REFUSAL_SHARE_USED,
    REFUSAL_ALLOWANCE_SPENT,
    REFUSAL_NO_TOWN,
    REFUSAL_SITE_TAKEN,
    REFUSAL_NO_FREE_SITE,
    REFUSAL_NO_ROOM_FOR_GROVE,
    REFUSAL_NO_COMPANION,
    REFUSAL_NOTHING_TO_CARRY,
    REFUSAL_ON_A_JOURNEY,
    REFUSAL_CARRIED_TO_WATER,
    REFUSAL_NO_SUCH_WISH,
    REFUSAL_WISH_MUST_WAIT,
    REFUSAL_COUNT,
};

/* Why the command would not work now, or REFUSAL_NONE. lore/refusal.h puts it into words. */
enum refusal command_refusal(const struct world *world, const struct command *command);

/* Why its author, who has that privilege, may not give the command now, or REFUSAL_NONE. It is
 * asked once, before the command enters the journal. */
enum refusal command_permission(const struct world *world, const struct command *command,
                                enum privilege privilege);

/* Whether somebody of that privilege may ever give such a command. */
bool command_is_open_to(enum command_kind kind, enum privilege privilege);

/* What is left of a visitor's ALLOWANCE; and how long it is until it will pay for the command. */
int32_t allowance_left(const struct world *world, player_id player);
tick_t allowance_wait(const struct world *world, const struct command *command);

/* The nearest cell to a refused one where a tree could be planted, if there is one close by. */
bool command_room_for_tree(const struct world *world, struct point near, struct point *room);

/* The square of the nearest district where a town could be founded, if there is one. */
bool command_free_site(const struct world *world, struct point near, struct point *site);

/* The command that works a wonder, and the wonder that a command works, or WONDER_COUNT. */
enum command_kind command_of_wonder(enum wonder wonder);
enum wonder command_wonder(enum command_kind kind);

/* Checks the command and carries it out. A refused command changes nothing. */
bool command_apply(struct world *world, const struct command *command);

/* command_apply for a command of the journal. If the world has gone another way and refuses it, a
 * planting or a person goes to the nearest room, a name to the town or the newest villager there,
 * and a fish is caught all the same. */
void command_apply_saved(struct world *world, const struct command *command);
