/* Where a player left the view, and the world as they last saw it. */
#include "parts.h"

void keeper_recall_viewpoint(struct keeper *keeper, struct database *database, player_id player)
{
    keeper->has_viewpoint = tables_read_viewpoint(database, player, &keeper->viewpoint);
    keeper->viewpoint.centre = land_clamp(keeper->land, keeper->viewpoint.centre);
    keeper->viewpoint.cursor = land_clamp(keeper->land, keeper->viewpoint.cursor);
    keeper->viewpoint_of = player;
    keeper->owes_viewpoint = false;
}

bool keeper_viewpoint(const struct keeper *keeper, struct viewpoint *viewpoint)
{
    *viewpoint = keeper->viewpoint;
    return keeper->has_viewpoint;
}

void keeper_set_viewpoint(struct keeper *keeper, struct viewpoint viewpoint)
{
    const struct viewpoint *old = &keeper->viewpoint;
    keeper->owes_viewpoint |= !keeper->has_viewpoint || old->light != viewpoint.light ||
                              !point_equal(old->centre, viewpoint.centre) ||
                              !point_equal(old->cursor, viewpoint.cursor);
    viewpoint.tick = old->tick;
    keeper->viewpoint = viewpoint;
    keeper->has_viewpoint = true;
}

static bool read_last_seen(struct keeper *keeper, struct transaction_draft *draft)
{
    struct world **seen = draft->context;
    *seen =
        tables_read_snapshot(&keeper->database, keeper_world(keeper)->land, draft->head.seen_slot)
            .world;
    return true;
}

struct world *keeper_last_seen(struct keeper *keeper)
{
    struct world *seen = NULL;
    if (keeper->head.seen_slot != keeper->head.latest_slot)
        keeper_transact(keeper, (struct transaction){read_last_seen, .context = (void *)&seen},
                        NULL);
    return seen ? seen : world_copy(keeper_world(keeper));
}
