/* Playing a fish from the keyboard. */
#pragma once

#include "fishing/angling.h"
#include "support/player.h"

static inline bool fish_is_above_the_zone(const struct player *player)
{
    const struct fishing_panel *panel = angling_panel(player->ui);
    return panel &&
           panel->fight.zone.bottom + panel->fight.zone.height / 2 < panel->fight.fish.height;
}

/* Taps whenever the zone is too low, until the fight is over. */
static inline void land_the_fish(struct player *player)
{
    while (angling_panel(player->ui)) {
        player->now_ms += 20;
        player_type(player, fish_is_above_the_zone(player) ? " " : "");
        player_draw(player);
    }
}
