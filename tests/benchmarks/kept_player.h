/* A player whose world comes from a file, so that it has a past. */
#pragma once

#include "support/player.h"

#include "thorp/sim/query.h"
#include "thorp/store/keeper.h"

enum { KEPT_COLUMNS = 120, KEPT_ROWS = 40 };

/* Lands are made on another thread in play, and so cost a key nothing. */
static inline struct world *take_no_world(struct world_maker *maker, struct land_order order)
{
    (void)maker;
    (void)order;
    return NULL;
}

/* It plays on a copy of the keeper's world, in 256 colours, and looks at the largest town. */
static inline struct player *player_of_keeper(struct keeper *keeper)
{
    static struct world_maker maker = {take_no_world};
    struct player *player = player_start((struct player_setup){
        .columns = KEPT_COLUMNS, .rows = KEPT_ROWS, .look.depth = DEPTH_256, .maker = &maker});
    world_free(player->world);
    player->world = world_copy(keeper_world(keeper));
    const struct plan *plan = &player->world->land->plans[world_largest_town(player->world)->index];
    ui_world_replaced(player->ui, player->world);
    ui_begin_at(player->ui, (struct ui_place){.centre = plan->view, .cursor = plan->view}, false);
    ui_set_past(player->ui, keeper_past(keeper));
    player_draw(player);
    return player;
}
