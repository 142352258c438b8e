/* The tools: what each would do at the cursor, and doing it. */
#pragma once

#include "cursor/picking.h"
#include "state.h"

enum tool {
    TOOL_NONE,
    TOOL_FLOWERS,
    TOOL_TREES,
    TOOL_PEOPLE,
    TOOL_INSPECT,
    TOOL_INTERACT,
    TOOL_WONDERS,
    TOOL_CARRY,
    TOOL_COUNT,
};

/* What using a tool would come to. */
struct aim {
    bool works;
    struct words words; /* what is there, or why it would not work */
    const char *verb;   /* "plant" */
};

/* The action that takes the tool out; ACTION_NONE for no tool. */
enum action tool_action(enum tool tool);

/* It stays in hand while a panel is open. */
enum tool tool_in_hand(const struct ui *ui);

/* Closes any panel. With TOOL_NONE, the cursor goes away unless Steevie is out. */
void tool_take(struct ui *ui, enum tool tool);

/* Takes a tool out and aims it. Chosen again, the wonders take turns. */
void tool_choose(struct ui *ui, const struct world *world, enum tool tool);

/* Takes out whatever gives that command, and leaves the aiming to the caller. */
void tool_take_for(struct ui *ui, const struct world *world, enum command_kind kind);

/* Whoever the hand has picked up, or ID_NONE. Only the hand can be given a load. */
thing_id tool_load(const struct ui *ui);
void tool_set_load(struct ui *ui, thing_id load);

void tool_use(struct ui *ui, const struct world *world);

/* Tab and the brackets. */
void tool_step(struct ui *ui, const struct world *world, int32_t direction, bool by_kind);

/* Asks for a command, or says why it would be refused. Returns whether it asked. */
bool tool_command(struct ui *ui, const struct world *world, struct command command);

struct aim interact_aim(const struct ui *ui, const struct world *world);
void interact_use(struct ui *ui, const struct world *world);

struct aim carry_aim(const struct ui *ui, const struct world *world);
void carry_use(struct ui *ui, const struct world *world);

/* thing_after, but passing over what cannot be picked up. */
thing_id carry_next(const struct ui *ui, const struct world *world, struct step step);

/* Lets go of a load that is no more. */
void carry_update(struct ui *ui, const struct world *world);

/* What somebody makes of having just been put down. */
struct words carry_remark(const struct world *world, thing_id id);
