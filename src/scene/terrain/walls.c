#include "walls.h"

#include "art/way_art.h"
#include "local_season.h"

enum { PIECE_COLUMNS = 3, PIECE_ROWS = 3 }; /* that a piece may reach from its foot */

struct pass {
    const struct stage *stage;
    bool paints_towers; /* and gates, which stand out from the curtain and so come after it */
};

static void paint_piece(void *context, struct point at, enum wall_piece piece, bool ruined)
{
    const struct pass *pass = context;
    const struct stage *stage = pass->stage;
    if (pass->paints_towers != (piece == WALL_TOWER || piece == WALL_GATE) ||
        !rect_contains(rect_grow(view_bounds(stage->canvas.view), PIECE_COLUMNS, PIECE_ROWS), at))
        return;
    struct canvas canvas = canvas_standing(&stage->canvas, at);
    canvas.sets_depths = true;
    struct dice dice = dice_at(stage->world, DICE_DECAY, at, 2);
    const struct sprite *sprite = ruined ? &ruined_wall_sprites[piece][dice_percent(&dice, 30)]
                                         : &wall_sprites[piece][(at.x + at.y) % WALL_VARIANTS];
    const bool is_snowy = local_season_at(stage->world, stage_look(stage), at) == LOCAL_WINTER;
    sprite_paint(&canvas, sprite, at, is_snowy ? &snowy_wall_legend : &wall_legend,
                 FACING_AS_DRAWN);
}

void walls_paint(const struct stage *stage)
{
    for (int32_t i = 0; i < 2 * stage->district_count; i++)
        world_each_wall(stage->world, stage->districts[i / 2]->index, paint_piece,
                        &(struct pass){stage, i % 2});
}
