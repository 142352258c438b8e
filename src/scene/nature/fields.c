#include "fields.h"

#include "art/land/crop_art.h"
#include "terrain/local_season.h"

static const struct crop_cover *cover_of(const struct world *world, const struct look *look,
                                         const struct district *district, int32_t slot,
                                         struct rect area)
{
    const struct field *field = &district->fields[slot];
    const enum fortune fortune = district->town.fortune;
    if (fortune == FORTUNE_BLIGHT)
        return &field_art.blighted;
    if (field->crop != CROP_SOWN)
        return local_season_at(world, look, rect_centre(area)) == LOCAL_WINTER
                   ? &field_art.snowy_furrows
                   : &field_art.furrows;
    if (fortune == FORTUNE_DROUGHT)
        return &field_art.wilted;

    const tick_t grown = max64(0, slow_tick(world) - field->sown);
    const int64_t growth = min64(RIPE, GROWTH_STAGES * grown / max64(1, field->ripe - field->sown));
    const int64_t stage = field->sheaves < FIELD_SHEAVES ? RIPE : growth;
    const bool bumper = fortune == FORTUNE_BUMPER_HARVEST && stage >= RIPE - 1;
    return &crop_covers[field_produce(world, district, slot)][bumper ? RIPE : stage];
}

enum role fields_role(const struct world *world, const struct look *look,
                      const struct district *district, int32_t slot)
{
    return cover_of(world, look, district, slot, world->land->plans[district->index].fields[slot])
        ->role;
}

void fields_paint(const struct stage *stage, const struct district *district)
{
    const struct plan *plan = stage_plan(stage, district);
    for (int32_t slot = 0; slot < plan->field_count; slot++) {
        const struct field *field = &district->fields[slot];
        const struct rect area = plan->fields[slot];
        if (field->crop == CROP_WILD || !rect_overlaps(area, stage->reach))
            continue;
        const struct crop_cover *crop =
            cover_of(stage->world, stage_look(stage), district, slot, area);
        const bool dense =
            district->town.fortune == FORTUNE_BUMPER_HARVEST && field->crop == CROP_SOWN;
        const int32_t uncut =
            field->crop == CROP_SOWN ? area.width * field->sheaves / FIELD_SHEAVES : area.width;
        for (int32_t row = 0; row < area.height; row++) {
            for (int32_t column = 0; column < area.width; column++) {
                const struct crop_cover *cover = column < uncut ? crop : &field_art.stubble;
                const int32_t phase = dense ? 0 : (column + row) % 2;
                const bool left_out = !look_is_painted(stage_look(stage)) && (column + row) % 2;
                canvas_put(&stage->canvas, (struct point){area.x + column, area.y + row},
                           left_out ? ' ' : cover->pattern[phase], cover->role);
            }
        }
    }
}
