#include "vehicles.h"

#include "art/vehicle_art.h"

enum {
    REACH_COLUMNS = 24,
    REACH_ROWS = 10,
    HOIST_TICKS = 14, /* from one frame of a ship's sails to the next */
    PUFF_TICKS = 3,
    IDLE_PUFF_TICKS = 9,
    IDLE_PUFFS = 2,
    PUFFS_PER_GAP = 4,
    SHADOW_COLUMNS = 3, /* to each side, of a flier's */
};

static bool is_aloft(const struct sighted_vehicle *sighted)
{
    return sighted->height_rows > 0;
}

static bool is_moving(const struct sighted_vehicle *sighted)
{
    return sighted->stage == VEHICLE_OUTWARD || sighted->stage == VEHICLE_HOMEWARD;
}

static const struct sprite *choose_sprite(const struct stage *stage, const struct vehicle_art *art,
                                          const struct vehicle_part_art *part,
                                          const struct sighted_vehicle *sighted)
{
    if (!look_has_blocks(stage_look(stage)))
        return &part->lines;
    const int32_t count = sprite_count(part->frames, VEHICLE_FRAMES);
    if (!is_moving(sighted))
        return &part->frames[0];
    if (art->sets_sail)
        return &part->frames[min32(count - 1,
                                   min32(sighted->ticks_gone, sighted->ticks_left) / HOIST_TICKS)];
    return &part->frames[stage->world->tick / art->frame_ticks % count];
}

static struct legend legend_of(const struct stage *stage, const struct sighted_vehicle *sighted)
{
    struct legend legend = vehicle_legend;
    legend.roles[LIVERY_LETTER] =
        (uint16_t)vehicle_liveries[sighted->home->index % VEHICLE_LIVERIES];
    legend.roles[CARGO_LETTER] =
        (uint16_t)(sighted->cargo.units > 0 ? cargo_roles[sighted->cargo.good] : ROLE_NONE);
    legend.roles[WINDOW_LETTER] = stage_is_dark(stage) ? ROLE_LIT_WINDOW : ROLE_ROOF_SLATE;
    return legend;
}

/* Smoke streams back from a moving funnel, and rises thinly from a still one. */
static void paint_smoke(const struct stage *stage, const struct sighted_vehicle *sighted,
                        struct point funnel)
{
    const bool moving = is_moving(sighted);
    const int64_t step = stage->world->tick / (moving ? PUFF_TICKS : IDLE_PUFF_TICKS);
    for (int32_t age = 0; smoke_glyphs[age] && (moving || age < IDLE_PUFFS); age++) {
        if ((step - age) % PUFFS_PER_GAP == PUFFS_PER_GAP - 1)
            continue;
        const struct point drift =
            moving ? (struct point){-sighted->facing * (age + age / 2), -(age + 2) / 3}
                   : (struct point){0, -age};
        canvas_put(&stage->canvas, point_offset(funnel, drift.x, drift.y), smoke_glyphs[age],
                   ROLE_SMOKE);
    }
}

static void paint_wake(const struct stage *stage, const struct sighted_vehicle *sighted,
                       int32_t stern_columns)
{
    for (int32_t i = 0; wake_glyphs[i]; i++) {
        const struct point at = vehicle_part(stage->world, sighted, -stern_columns - i);
        if (wake_glyphs[i] != ' ' && land_is_water(stage->world->land, at)) {
            const struct canvas canvas = canvas_standing(&stage->canvas, at);
            canvas_put(&canvas, at, wake_glyphs[i], ROLE_SPLASH);
        }
    }
}

/* It shows how high a flier is, where colours can be mixed. */
static void paint_shadow(const struct canvas *canvas, struct point middle)
{
    for (int32_t across = -SHADOW_COLUMNS; across <= SHADOW_COLUMNS; across++)
        canvas_shade(canvas, point_offset(middle, across, 0));
}

static bool is_seen_end_on(const struct stage *stage, const struct vehicle_part_art *part,
                           const struct sighted_vehicle *sighted)
{
    return sprite_exists(&part->end_on) && look_has_blocks(stage_look(stage)) &&
           vehicle_part(stage->world, sighted, part->columns_ahead - 2).x ==
               vehicle_part(stage->world, sighted, part->columns_ahead + 2).x;
}

static void paint_vehicle(const struct stage *stage, const struct sighted_vehicle *sighted)
{
    const bool aloft = is_aloft(sighted);
    const struct vehicle_art *art = &vehicle_arts[sighted->vehicle->kind];
    const struct legend legend = legend_of(stage, sighted);
    const bool lively = !stage_look(stage)->calm;
    if (aloft && !stage_is_dark(stage))
        paint_shadow(&stage->canvas, sighted->at);
    if (art->leaves_wake && lively && is_moving(sighted))
        paint_wake(stage, sighted,
                   sprite_area(&art->parts[0].frames[0], sighted->at).width / 2 + 1);

    struct point foot = sighted->at;
    bool end_on = false;
    for (int32_t i = 0; i < VEHICLE_PARTS && sprite_exists(art->parts[i].frames); i++) {
        const struct vehicle_part_art *part = &art->parts[i];
        foot = part->columns_ahead ? vehicle_part(stage->world, sighted, part->columns_ahead)
                                   : sighted->at;
        const struct canvas canvas = aloft ? stage->canvas : canvas_standing(&stage->canvas, foot);
        foot.y -= sighted->height_rows;
        end_on = is_seen_end_on(stage, part, sighted);
        sprite_paint(&canvas, end_on ? &part->end_on : choose_sprite(stage, art, part, sighted),
                     foot, &legend, facing_of(sighted->facing));
    }
    if (art->funnel.y != 0 && lively)
        paint_smoke(stage, sighted,
                    end_on ? point_offset(foot, 0, art->funnel.y - 1)
                           : point_offset(foot, sighted->facing * art->funnel.x, art->funnel.y));
}

static void note_vehicle(void *context, const struct sighted_vehicle *sighted)
{
    struct vehicles_in_view *vehicles = context;
    vehicles->list[vehicles->count++] = *sighted;
}

void vehicles_find(struct vehicles_in_view *vehicles, const struct stage *stage)
{
    vehicles->count = 0;
    world_each_vehicle(stage->world,
                       rect_grow(view_bounds(stage->canvas.view), REACH_COLUMNS, REACH_ROWS),
                       note_vehicle, vehicles);
}

void vehicles_paint(const struct stage *stage, const struct vehicles_in_view *vehicles,
                    enum vehicle_layer layer)
{
    for (int32_t i = 0; i < vehicles->count; i++) {
        if (is_aloft(&vehicles->list[i]) == (layer == VEHICLES_ALOFT))
            paint_vehicle(stage, &vehicles->list[i]);
    }
}
