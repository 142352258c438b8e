/* Which part of the world is on the screen. It moves in jumps, since any move is a repaint. */
#pragma once

#include "state.h"

/* From afar all of the land shows, and ui->centre is where the near view would be. */
static inline bool camera_is_far(const struct ui *ui)
{
    return ui->look.zoom == ZOOM_FAR;
}

void camera_zoom(struct ui *ui, enum zoom zoom);

/* The near view about ui->centre, moved as far as need be to show little beyond the map's edge. */
struct view camera_view(const struct ui *ui, const struct world *world);

/* The world cells of the near view, less the columns where the cursor's brackets would not fit. */
struct rect camera_aimable(const struct ui *ui, const struct world *world);

/* These four hold at either zoom. */

/* The world cells that are on the screen. */
struct rect camera_sight(const struct ui *ui, const struct world *world);

struct point camera_to_grid(const struct ui *ui, const struct world *world, struct point at);
struct point camera_to_world(const struct ui *ui, const struct world *world, struct point at);

/* The world cells that one cell of the screen spans, across and down; at least 1. */
struct point camera_scale(const struct ui *ui, const struct world *world);

/* The world cell in the middle of the near view. */
struct point camera_centre(const struct ui *ui, const struct world *world);

/* Looks there at the player's wish, which ends any following. The cursor comes along. */
void camera_go(struct ui *ui, const struct world *world, struct point centre);

/* One jump in a direction. */
void camera_pan(struct ui *ui, const struct world *world, struct point direction, bool further);

/* Jumps only if the point is close to the edge of the near view, or beyond it. */
void camera_keep_in_sight(struct ui *ui, const struct world *world, struct point at);

/* The town in the middle of the view, living or fallen, or else the nearest; NULL if none lives. */
const struct district *camera_town(const struct ui *ui, const struct world *world);

void camera_go_to_town(struct ui *ui, const struct world *world, const struct district *district);

/* Returns false if there is no town but the one in view. */
bool camera_go_to_next_town(struct ui *ui, const struct world *world);
