#include "ornaments.h"

#include "art/building_art.h"
#include "buildings.h"

enum { PLOTS_PER_LAMP = 3 };

int32_t ornaments_lamps(const struct stage *stage, const struct district *district,
                        struct point lamps[LAMP_MAX])
{
    if (district->town.status != TOWN_LIVING || district->town.age < AGE_TOWN)
        return 0;
    const struct plan *plan = stage_plan(stage, district);
    const struct rect square = plan->square;
    int32_t count = 0;
    lamps[count++] = (struct point){square.x, square.y + square.height - 1};
    lamps[count++] = (struct point){square.x + square.width - 1, square.y + square.height - 1};
    for (int32_t plot = PLOT_FIRST_FREE; plot < plan->plot_count; plot += PLOTS_PER_LAMP) {
        const struct point at = point_offset(plot_foot(&plan->plots[plot]), PLOT_WIDTH / 2 + 1, 0);
        if (district->buildings[plot].status != STATUS_VACANT &&
            land_marking(stage->world->land, at) == MARKING_NONE &&
            !land_is_water(stage->world->land, at))
            lamps[count++] = at;
    }
    return count;
}

void ornaments_paint_behind(const struct stage *stage, const struct district *district)
{
    const struct plan *plan = stage_plan(stage, district);
    const struct legend legend = building_legend(&district->town);
    for (int32_t i = 0; i < plan->landmark_count; i++) {
        const struct rect area = plan->landmarks[i].area;
        if (name_is_set(district->discoverers[i]))
            sprite_paint(&stage->canvas, &landmark_sprites[plan->landmarks[i].kind],
                         (struct point){rect_centre(area).x, area.y + area.height - 1}, &legend,
                         FACING_AS_DRAWN);
    }
    if (district->town.status == TOWN_FALLEN)
        sprite_paint(&stage->canvas, &lone_graves_sprite, rect_centre(plan->square), &legend,
                     FACING_AS_DRAWN);
}

static void paint_bunting(const struct canvas *canvas, struct rect square)
{
    static const enum role flags[] = {ROLE_EMBER, ROLE_GOLD, ROLE_HEART, ROLE_SHOUT};
    const int32_t top = square.y + square.height - 1;
    for (int32_t column = 0; column < square.width; column++) {
        const struct point at = {square.x + column, top};
        if (column > 0 && column < square.width - 1) {
            canvas_put(canvas, at, U'▼', flags[column % COUNT_OF(flags)]);
            continue;
        }
        canvas_put(canvas, at, U'✿', ROLE_FLOWER_PINK);
        canvas_put(canvas, point_offset(at, 0, 1), '|', ROLE_TIMBER);
    }
}

static void paint_sheaves(const struct canvas *canvas, struct rect square)
{
    static const struct sprite stack = {{U" ▟W▙ ", U"▟WWW▙"}, {" hhh ", "hhhhh"}};
    static const struct legend legend = {{['h'] = ROLE_ROOF_THATCH}};
    const int32_t y = square.y + square.height - 1;
    sprite_paint(canvas, &stack, (struct point){square.x + 2, y}, &legend, FACING_AS_DRAWN);
    sprite_paint(canvas, &stack, (struct point){square.x + square.width - 3, y}, &legend,
                 FACING_AS_DRAWN);
}

void ornaments_paint_in_front(const struct stage *stage, const struct district *district)
{
    struct legend legend = building_legend(&district->town);
    legend.roles['l'] = stage_is_dark(stage) ? ROLE_LIT_WINDOW : ROLE_TOOL;
    struct point lamps[LAMP_MAX];
    const int32_t count = ornaments_lamps(stage, district, lamps);
    for (int32_t i = 0; i < count; i++)
        sprite_paint(&stage->canvas, &lamp_sprite, lamps[i], &legend, FACING_AS_DRAWN);

    const struct rect square = stage_plan(stage, district)->square;
    if (district->town.fortune == FORTUNE_FESTIVAL)
        paint_bunting(&stage->canvas, square);
    else if (district->town.fortune == FORTUNE_BUMPER_HARVEST)
        paint_sheaves(&stage->canvas, square);
}
