/* The world as a picture. Live play and dumps both draw through here. */
#pragma once

#include "thorp/scene/canvas.h"
#include "thorp/sim/world.h"

/* It keeps what stands still from one frame to the next. What it draws never depends on what it
 * drew before. */
struct scene;

struct scene *scene_create(void);

/* `scene` may be NULL. */
void scene_free(struct scene *scene);

/* Call this when the world is replaced by another, or by another copy. */
void scene_forget(struct scene *scene);

enum { TOUCHES_NAMED_MAX = 4 };

/* What the player's touch has changed, for this viewer only. Zeroed, it is nothing. */
struct touches {
    thing_id lit_building;  /* its windows shine, by day too */
    const thing_id *hidden; /* creatures that somebody else is drawing, or that have fled */
    int32_t hidden_count;
    thing_id waving; /* a villager, or the companion */
    thing_id lifted; /* one of those or a beast, who dangles at `lifted_to` */
    struct point lifted_to;
    thing_id named[TOUCHES_NAMED_MAX]; /* anything that world_locate finds; it gets a pointer */
};

/* Fills the view's area of the grid, at the cost of what has been drawn there since the last time,
 * so no other scene may draw on that grid in between. `touches` may be NULL. */
void scene_draw(struct scene *scene, const struct world *world, const struct look *look,
                struct view view, const struct touches *touches, struct grid *grid);

/* A canvas over the last frame drawn, in its light, for effects. It lasts until the next. */
struct canvas scene_canvas(const struct scene *scene, struct grid *grid);

/* Whether a cloud hides that world cell now. */
bool scene_cloud_at(const struct world *world, struct point at);

/* Paints a grown tree as it looks now, with its top leaning by that many columns. */
void scene_paint_tree(const struct canvas *canvas, const struct world *world, struct point foot,
                      enum tree_shape shape, int32_t lean_columns);

/* The cells of a villager who stands there, not counting tools. */
static inline struct rect scene_figure_area(struct point feet)
{
    return (struct rect){feet.x - 1, feet.y - 2, 3, 3};
}

/* Moves `feet` to where that villager's were in the last frame, if they were in it. People in a
 * crowd are drawn a little apart. */
void scene_find_villager(const struct scene *scene, thing_id id, struct point *feet);
