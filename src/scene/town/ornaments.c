#include "ornaments.h"

#include "art/town/light_art.h"
#include "art/town/ornament_art.h"
#include "banners.h"
#include "people/dress.h"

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
    for (int32_t plot = PLOT_FIRST_FREE; plot < plan->plot_count;
         plot += light_arts[lighting_of(district)].plots_per_lamp) {
        const struct point at = point_offset(plot_foot(&plan->plots[plot]), PLOT_WIDTH / 2 + 1, 0);
        if (district->buildings[plot].status != STATUS_VACANT &&
            land_marking(stage->world->land, at) == MARKING_NONE &&
            !land_is_water(stage->world->land, at))
            lamps[count++] = at;
    }
    return count;
}

static void stand(const struct stage *stage, const struct sprite *sprite, struct point foot)
{
    sprite_paint(&stage->canvas, sprite, foot, &ornament_legend, FACING_AS_DRAWN);
}

/* A buoy lies on each side of the berth where a sea lane ends, if there is water for it. */
static void paint_buoys(const struct stage *stage, struct point berth)
{
    static const struct point moorings[] = {{12, 3}, {12, -3}, {12, 0}, {7, 5}, {7, -6}};
    const struct land *land = stage->world->land;
    for (int32_t side = -1; side <= 1; side += 2) {
        for (int32_t i = 0; i < COUNT_OF(moorings); i++) {
            const struct point at = point_offset(berth, side * moorings[i].x, moorings[i].y);
            if (land_is_water(land, point_offset(at, -2, 0)) &&
                land_is_water(land, point_offset(at, 2, 0))) {
                stand(stage, &buoy_sprite, at);
                break;
            }
        }
    }
}

static void paint_sea_marks(const struct stage *stage, const struct district *district)
{
    const struct land *land = stage->world->land;
    for (int32_t i = 0; i < land->sea_lane_count; i++) {
        const struct passage *lane = &land->sea_lanes[i];
        if (lane->districts[0] == district->index)
            paint_buoys(stage, lane->line.points[0]);
        else if (lane->districts[1] == district->index)
            paint_buoys(stage, lane->line.points[lane->line.count - 1]);
    }
}

void ornaments_paint_behind(const struct stage *stage, const struct district *district)
{
    const struct plan *plan = stage_plan(stage, district);
    for (int32_t i = 0; i < plan->landmark_count; i++) {
        const struct rect area = plan->landmarks[i].area;
        if (name_is_set(district->discoverers[i]))
            stand(stage, &landmark_sprites[plan->landmarks[i].kind],
                  (struct point){rect_centre(area).x, area.y + area.height - 1});
    }
    if (knowledge_uses(&district->knowledge, CRAFT_NAVIGATION))
        paint_sea_marks(stage, district);
    if (district->town.status == TOWN_FALLEN)
        stand(stage, &lone_graves_sprite, rect_centre(plan->square));
    if (knowledge_uses(&district->knowledge, CRAFT_STONE_RAISING) &&
        town_is_on_map(&district->town))
        stand(stage, &standing_stones_sprite,
              (struct point){plan->square.x + plan->square.width - 1, plan->square.y});
    if (district->town.status == TOWN_LIVING && district->town.age == AGE_CITY)
        stand(
            stage, &fountain_sprite,
            (struct point){rect_centre(plan->square).x, plan->square.y + plan->square.height - 1});
}

/* `left` and `right` are the ends of the square's bottom row. */
static void paint_bunting(const struct stage *stage, const struct district *district,
                          struct point left, struct point right)
{
    const struct dyestuff *dyestuff = dress_dyestuff(district);
    for (struct point at = point_offset(left, 1, 0); at.x < right.x; at.x++) {
        const int32_t number = at.x - left.x;
        canvas_put(&stage->canvas, at, bunting_art.flag,
                   dyestuff && number % 2 == 0 ? dyestuff->bunting
                                               : bunting_art.colours[number % BUNTING_COLOURS]);
    }
    stand(stage, &bunting_pole_sprite, point_offset(left, 0, 1));
    stand(stage, &bunting_pole_sprite, point_offset(right, 0, 1));
}

void ornaments_paint_in_front(const struct stage *stage, const struct district *district)
{
    const bool dark = stage_is_dark(stage);
    struct point lamps[LAMP_MAX];
    /* Where nothing is painted, an unlit lamp is only clutter. */
    const int32_t count =
        dark || look_is_painted(stage_look(stage)) ? ornaments_lamps(stage, district, lamps) : 0;
    const struct light_art *art = &light_arts[lighting_of(district)];
    struct legend legend = lamp_legend;
    if (dark || art->unlit)
        legend.roles[FLAME_LETTER] = (uint16_t)(dark ? art->window : art->unlit);
    for (int32_t i = 0; i < count; i++)
        sprite_paint(&stage->canvas, &art->lamp, lamps[i], &legend, FACING_AS_DRAWN);

    banners_paint_mast(stage, district);

    const struct rect square = stage_plan(stage, district)->square;
    const struct point left = {square.x, square.y + square.height - 1};
    const struct point right = point_offset(left, square.width - 1, 0);
    if (district->town.fortune == FORTUNE_FESTIVAL) {
        paint_bunting(stage, district, left, right);
    } else if (district->town.fortune == FORTUNE_BUMPER_HARVEST) {
        stand(stage, &haystack_sprite, point_offset(left, 2, 0));
        stand(stage, &haystack_sprite, point_offset(right, -2, 0));
    }
}
