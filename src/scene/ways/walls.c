#include "walls.h"

#include "art/land/way_art.h"
#include "thorp/base/memory.h"

#include <stdlib.h>

enum {
    PIECE_COLUMNS = 3, /* that a piece may reach from its foot */
    PIECE_ROWS = 4,
    TOWERS_APART = 6, /* columns, at the least */
    IVY_PERCENT = 30, /* of a ruin's pieces take the second variant */
};

struct tower {
    struct point at;
    enum wall_piece piece; /* a tower or a gate */
};

/* One walk along a wall. Its towers stand out from it, so they are noted and painted last. */
struct wall_circuit {
    const struct stage *stage;
    struct point previous, last_tower;
    bool ruined;
    int32_t tower_count;
    struct tower *towers;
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

static void note_tower(struct wall_circuit *circuit, struct tower tower)
{
    circuit->towers =
        memory_resize(circuit->towers, (size_t)circuit->tower_count + 1, sizeof tower);
    circuit->towers[circuit->tower_count++] = tower;
}

static void visit_piece(void *context, struct point at, enum wall_piece piece, bool ruined)
{
    struct wall_circuit *circuit = context;
    const bool runs_level = circuit->previous.y == at.y;
    circuit->previous = at;
    circuit->ruined = ruined;
    if (piece != WALL_TOWER && piece != WALL_GATE) {
        paint_piece(circuit->stage, at, piece, ruined);
    } else if (point_distance(at, circuit->last_tower) >= TOWERS_APART) {
        circuit->last_tower = at;
        /* An arch would be seen edge on, so a tower stands beside the street in its place. */
        if (piece == WALL_GATE && !runs_level)
            note_tower(circuit, (struct tower){point_offset(at, 0, -1), WALL_TOWER});
        else
            note_tower(circuit, (struct tower){at, piece});
    }
}

void walls_paint(const struct stage *stage, const struct district *district)
{
    const struct point nowhere = {-TOWERS_APART, -TOWERS_APART};
    struct wall_circuit circuit = {.stage = stage, .previous = nowhere, .last_tower = nowhere};
    world_each_wall(stage->world, district->index, visit_piece, &circuit);
    for (int32_t i = 0; i < circuit.tower_count; i++)
        paint_piece(stage, circuit.towers[i].at, circuit.towers[i].piece, circuit.ruined);
    free(circuit.towers);
}
