/* thorp's dealings with thorp-host. Each returns whether it succeeded; the task says why not. */
#pragma once

#include "task.h"

/* --host: readies the world, and becomes thorp-host. It returns only on failure. */
bool hosting_start(struct task *task);

/* Takes up a visitor's wire, and asks a newcomer who is about to play for a name. */
bool hosting_greet_visitor(struct task *task);

/* What a visitor is told once the terminal is theirs again. */
void hosting_see_visitor_off(struct task *task);

/* Gives the orders of --do, whether or not the world is being hosted. */
bool hosting_give_orders(struct task *task);

/* --dump=visitors and --dump=board, likewise. */
bool hosting_dump(struct task *task, const struct report *report);
