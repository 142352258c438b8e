#include "company/company.h"

#include "bars/notice.h"
#include "fishing/angling.h"
#include "mode.h"
#include "thorp/lore/names.h"
#include "thorp/lore/refusal.h"
#include "thorp/sim/query.h"
#include "view/camera.h"

#include <stdio.h>
#include <string.h>

static const struct name_roles roles_of_others[] = {
    {ROLE_PANEL_WATER, ROLE_TAG_BLUE},
    {ROLE_PANEL_GOOD, ROLE_TAG_GREEN},
    {ROLE_RARE, ROLE_TAG_VIOLET},
    {ROLE_PANEL_BAD, ROLE_TAG_CORAL},
};

void ui_set_company(struct ui *ui, const struct company *company, int64_t now_ms)
{
    ui->now_ms = now_ms;
    ui->company = company;
    chatter_listen(&ui->chatter, company, now_ms);
}

struct whereabouts ui_whereabouts(const struct ui *ui, const struct world *world)
{
    const bool points = mode_is_open(ui, &tool_mode) || ui->mode == &card_mode ||
                        ui->mode == &fishing_mode || ui->followed != ID_NONE;
    return (struct whereabouts){.at = points ? ui->cursor : camera_centre(ui, world),
                                .fight = angling_panel(ui),
                                .watched_seat = spectating_seat(ui)};
}

void company_order(struct ui *ui, const char *text)
{
    struct request request = {.kind = REQUEST_ORDER};
    snprintf(request.order, sizeof request.order, "%s", text);
    ui_request(ui, request);
}

void ui_order_done(struct ui *ui, bool obeyed, const char *answer, int64_t now_ms)
{
    ui->now_ms = now_ms;
    if (obeyed)
        company_panel_sent(ui);
    if (*answer)
        notice_show(ui, obeyed ? ROLE_PANEL_GOOD : ROLE_PANEL_BAD, answer);
}

bool company_allows_action(const struct ui *ui, enum action action)
{
    const bool sets_speed =
        action == ACTION_PAUSE || action == ACTION_FASTER || action == ACTION_SLOWER;
    if (sets_speed && mode_is_open(ui, &years_mode))
        return true; /* of the player's own trip into the past */
    return action == ACTION_NONE || company_privilege(ui) >= key_bindings[action].needs;
}

struct hints company_allowed_hints(const struct ui *ui, struct hints hints)
{
    struct hints allowed = {0};
    for (int32_t i = 0; i < HINT_MAX && hints.list[i].key; i++) {
        if (company_allows_action(ui, key_action_of(key_named(hints.list[i].key))))
            hints_add(&allowed, hints.list[i]);
    }
    return allowed;
}

void company_refuse(struct ui *ui)
{
    notice_show(ui, ROLE_PANEL_TEXT, refusal_for_privilege(company_privilege(ui)));
}

bool company_check(const struct ui *ui, const struct world *world, struct command command,
                   struct error *error)
{
    command.author = world->viewer;
    return command_check_for(world, &command, company_privilege(ui), error);
}

void company_warn_of_allowance(struct ui *ui, const struct world *world)
{
    const int32_t left = allowance_left(world, world->viewer);
    if (world_has_visitor(world, world->viewer) && left <= ALLOWANCE / 3 && notice_is_showing(ui))
        words_append(&ui->notice.words, " Your allowance is down to %d, and refills slowly.", left);
}

struct name_roles company_roles(const struct ui *ui, const char *name)
{
    if (strcmp(name, ui->company->self.name) == 0)
        return (struct name_roles){ROLE_PANEL_ACCENT, ROLE_PANEL_SELECTED};
    return roles_of_others[hash_bytes(0, name, strlen(name)) % COUNT_OF(roles_of_others)];
}

struct point company_place(const struct world *world, const struct presence *presence)
{
    return land_clamp(world->land, presence->at);
}

struct words company_doing(const struct world *world, const struct presence *presence)
{
    if (presence->kind != PRESENCE_LOOKING)
        return words_format(presence->kind == PRESENCE_DERBY ? "in the derby" : "fishing");
    const struct district *town = world_nearest_town(world, company_place(world, presence));
    return town ? words_format("near %s", name_of_town(world, town->town.name).text)
                : words_format("in the wilds");
}
