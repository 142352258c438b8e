/* A copy of thorp's line to the listener. */
#pragma once

#include "thorp/base/error.h"
#include "thorp/fishing/derby.h"
#include "thorp/wire/message.h"

struct wire;

/* Takes over a socket, and learns from the listener who this is. If that fails, the company is not
 * `hosted`, and `self` is a guest. */
struct wire *wire_attach(int socket);

/* The owner's, who is PRIVILEGE_OWNER whether or not the world is hosted. While it is not,
 * wire_update looks for a listener now and then. `world_path` is NULL for a throwaway world. */
struct wire *wire_for_owner(const char *world_path);

/* `wire` may be NULL. */
void wire_close(struct wire *wire);

/* Lasts, and stays current, as long as the wire. `others` moves at any call on the wire. */
const struct company *wire_company(const struct wire *wire);

/* These never wait, and do nothing while the world is not hosted. */

/* Takes in what has come, at the cost of one system call. Returns whether the company changed. */
bool wire_update(struct wire *wire);

/* Says where this copy is; only a change is sent. The first call joins the company: until then the
 * copy is not seen, and hears of nobody. */
void wire_move(struct wire *wire, enum presence_kind kind, struct point at);

/* Asks for what that seat shows from now on, or with 0 for nothing. */
void wire_watch(struct wire *wire, int32_t seat);

/* Sends a line to this seat's watchers, if it has any. What is over 30 a second is dropped. */
void wire_show(struct wire *wire, const char *text);

/* The latest line from the watched seat, or "". It is printable, but is not to be trusted. */
const char *wire_shown(const struct wire *wire);

/* These wait for the listener, which answers at once. `answer` gets a line for the user either way,
 * which may be empty after a success. */

/* Gives an order as it was typed: "say hello", "ban ada 2h". See order.h. */
bool wire_order(struct wire *wire, const char *text, struct error *answer);

/* Everybody who has a name, and the guests who are here, in an array that the caller frees. */
struct listed_visitor *wire_list_visitors(struct wire *wire, int32_t *count, struct error *answer);

/* That day's board, best first, in an array that the caller frees. Both give NULL on failure. */
struct board_row *wire_list_board(struct wire *wire, int32_t day, int32_t *count,
                                  struct error *answer);

/* Call it before the first cast. True if this attempt will rank: it is today's, and the key's
 * first. From then on it is used up, however it ends. */
bool wire_begin_derby(struct wire *wire, int32_t day, struct error *answer);

/* Puts the run of that attempt on the board, whole or abandoned. The listener scores it. */
bool wire_submit_derby(struct wire *wire, const struct derby_run *run, struct error *answer);

/* The run of a row of the board. */
bool wire_fetch_derby(struct wire *wire, int32_t day, const char *name, struct derby_run *run,
                      struct error *answer);
