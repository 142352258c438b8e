#include "keepsakes.h"

#include "art/town/keepsake_art.h"

enum { WISH_ROWS = 3 }; /* above its site, which puts it over a roof */

void keepsakes_paint(const struct stage *stage)
{
    const struct world *world = stage->world;
    for (int32_t i = 0; i < world->keepsake_count; i++) {
        const struct keepsake *keepsake = &world->keepsakes[i];
        if (!keepsake->stands || !rect_contains(stage->reach, keepsake->at))
            continue;
        const struct sprite *sprite = &keepsake_sprites[keepsake->kind];
        struct canvas standing = canvas_standing(&stage->canvas, keepsake->at);
        standing.sets_depths = true;
        sprite_paint(&standing, sprite, keepsake->at, &keepsake_legend, FACING_AS_DRAWN);
        /* Once more with no depth, so that no tree that grows up later hides it. */
        sprite_paint(&stage->canvas, sprite, keepsake->at, &keepsake_legend, FACING_AS_DRAWN);
    }
    for (int32_t slot = 0; slot < WISH_SLOTS; slot++) {
        const struct wish *wish = &world->wishes.open[slot];
        if (wish->id != ID_NONE)
            sprite_paint(&stage->canvas, &wish_sprite, point_offset(wish->at, 2, -WISH_ROWS),
                         &keepsake_legend, FACING_AS_DRAWN);
    }
}
