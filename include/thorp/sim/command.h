/* Commands: the only way, besides time, that a world changes. The keyboard, the mouse, --do and
 * the journal all come through here. */
#pragma once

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
    COMMAND_COUNT,
};

struct command {
    enum command_kind kind;
    struct point at;
    thing_id id;
    tick_t span;
    enum era era; /* ERA_COUNT for none */
    char name[LABEL_SIZE];
};

struct command_syntax {
    const char *name;      /* "tree" */
    const char *arguments; /* "X Y" */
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

/* Whether the command would work now, and if not, why. */
bool command_check(const struct world *world, const struct command *command, struct error *error);

/* Checks the command and carries it out. A refused command changes nothing. */
bool command_apply(struct world *world, const struct command *command, struct error *error);

/* command_apply for a command of the journal. If the world has gone another way and refuses it, a
 * planting or a person goes to the nearest room, a name to the town or the newest villager there,
 * and a fish is caught all the same. */
void command_apply_saved(struct world *world, const struct command *command);
