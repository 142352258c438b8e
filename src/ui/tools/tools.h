/* The tools: what each would do at the cursor, and doing it. */
#pragma once

#include "state.h"

/* What using a tool would come to. */
struct aim {
    bool works;
    struct words words; /* what is there, or why it would not work */
    const char *verb;   /* "plant" */
};

/* The action that takes the tool out; ACTION_NONE for no tool. */
enum action tool_action(enum tool tool);

/* Takes a tool out. Chosen again, the wonders take turns. */
void tool_choose(struct ui *ui, const struct world *world, enum tool tool);

void tool_use(struct ui *ui, const struct world *world);

/* Tab and the brackets. */
void tool_step(struct ui *ui, const struct world *world, int32_t direction, bool by_kind);

/* Asks for a command, or says why it would be refused. Returns whether it asked. */
bool tool_command(struct ui *ui, const struct world *world, struct command command);

struct aim interact_aim(const struct ui *ui, const struct world *world);
void interact_use(struct ui *ui, const struct world *world);

/* The fish is on the hook; and later, once the world has agreed, on the bank. */
void angling_start(struct ui *ui, const struct world *world, const struct creature *fish);
void angling_land(struct ui *ui, const struct world *world, thing_id fish);

/* Whether the key is a lift that came just too late for the fight, and so means nothing. */
bool angling_is_leftover(const struct ui *ui, struct key key);
