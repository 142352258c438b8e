/* The others in a hosted world, and what the player may do in it. */
#pragma once

#include "state.h"

static inline bool company_is_hosted(const struct ui *ui)
{
    return ui->company->hosted;
}

static inline enum privilege company_privilege(const struct ui *ui)
{
    return ui->company->self.privilege;
}

bool company_allows_action(const struct ui *ui, enum action action);

static inline bool company_allows_command(const struct ui *ui, enum command_kind kind)
{
    return command_is_open_to(kind, company_privilege(ui));
}

/* Those of the hints whose keys the player may use. */
struct hints company_allowed_hints(const struct ui *ui, struct hints hints);

/* Says who may do what the player may not. */
void company_refuse(struct ui *ui);

/* command_check for a command of the player's. */
bool company_check(const struct ui *ui, const struct world *world, struct command command,
                   struct error *error);

/* After a change: tells a visitor what is left of their allowance, if that is little. */
void company_warn_of_allowance(struct ui *ui, const struct world *world);

/* Sends an order of wire/order.h, as text. */
void company_order(struct ui *ui, const char *text);

/* Each name has its colour: on a panel, and on its tag in the picture. */
struct name_roles {
    enum role text, tag;
};

struct name_roles company_roles(const struct ui *ui, const char *name);

/* Where somebody is, on the map. */
struct point company_place(const struct world *world, const struct presence *presence);

/* "fishing", "in the derby" or "near Alderwick" */
struct words company_doing(const struct world *world, const struct presence *presence);

/* cursors.c */

void company_draw_cursors(const struct ui *ui, const struct world *world,
                          const struct sheet *sheet);

/* panel.c */

/* Puts text on the open panel's line, to be finished and sent. */
void company_panel_suggest(struct ui *ui, const char *text);

/* Clears that line, if the panel is open. */
void company_panel_sent(struct ui *ui);

/* person.c */

/* Offers what can be done about whoever has that seat. */
void company_offer(struct ui *ui, const struct world *world, int32_t seat);

/* spectating.c */

void spectating_start(struct ui *ui, const struct world *world, int32_t seat);

/* The seat that is being watched, or 0. */
int32_t spectating_seat(const struct ui *ui);
