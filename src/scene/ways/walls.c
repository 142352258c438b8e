#include "walls.h"

#include "art/land/way_art.h"

enum {
    PIECE_COLUMNS = 3, /* that a piece may reach from its foot */
    PIECE_ROWS = 4,
    TOWERS_APART = 6, /* columns, at the least */
    IVY_PERCENT = 30, /* of a ruin's pieces take the second variant */
};

struct pass {
    const struct stage *stage;
    bool paints_towers; /* and gates, which stand out from the curtain and so come after it */
    struct point previous, last_tower;
};

static void paint_piece(const struct stage *stage, struct point at, enum wall_piece piece,
                        bool ruined)
{
    if (!rect_contains(rect_grow(view_bounds(stage->canvas.view), PIECE_COLUMNS, PIECE_ROWS), at))
        return;
    struct canvas canvas = canvas_standing(&stage->canvas, at);
    canvas.sets_depths = true;
    struct dice dice = dice_at(stage->world, DICE_DECAY, at, 2);
    const struct sprite *sprite =
        ruined ? &ruined_wall_sprites[piece][dice_percent(&dice, IVY_PERCENT)]
               : &wall_sprites[piece][(at.x + at.y) % WALL_VARIANTS];
    const bool is_snowy = stage_season(stage, at) == LOCAL_WINTER;
    sprite_paint(&canvas, sprite, at, is_snowy ? &snowy_wall_legend : &wall_legend,
                 FACING_AS_DRAWN);
}

static void visit_piece(void *context, struct point at, enum wall_piece piece, bool ruined)
{
    struct pass *pass = context;
    const bool runs_level = pass->previous.y == at.y;
    pass->previous = at;
    if (pass->paints_towers != (piece == WALL_TOWER || piece == WALL_GATE))
        return;
    if (pass->paints_towers) {
        if (point_distance(at, pass->last_tower) < TOWERS_APART)
            return;
        pass->last_tower = at;
    }
    /* An arch would be seen edge on there, so a tower stands beside the street in its place. */
    if (piece == WALL_GATE && !runs_level)
        paint_piece(pass->stage, point_offset(at, 0, -1), WALL_TOWER, ruined);
    else
        paint_piece(pass->stage, at, piece, ruined);
}

void walls_paint(const struct stage *stage)
{
    const struct point nowhere = {-TOWERS_APART, -TOWERS_APART};
    for (int32_t i = 0; i < 2 * stage->district_count; i++)
        world_each_wall(stage->world, stage->districts[i / 2]->index, visit_piece,
                        &(struct pass){stage, i % 2, nowhere, nowhere});
}
