#include "fields.h"

#include "terrain/local_season.h"

/* A row of a field is its pattern, repeated. */
struct crop_cover {
    char32_t pattern[3];
    enum role role;
};

enum { GROWTH_STAGES = 3, RIPE = GROWTH_STAGES, CROP_ROTATION = 5 };

static const struct crop_cover wheat[] = {
    {U". ", ROLE_SPROUTS}, {U"v ", ROLE_SPROUTS}, {U"Y'", ROLE_GREEN_CROP}, {U"Y'", ROLE_WHEAT}};
static const struct crop_cover cabbages[] = {
    {U". ", ROLE_SPROUTS}, {U", ", ROLE_SPROUTS}, {U"• ", ROLE_CABBAGES}, {U"✿ ", ROLE_CABBAGES}};
static const struct crop_cover pumpkins[] = {
    {U". ", ROLE_SPROUTS}, {U"v ", ROLE_SPROUTS}, {U"♣~", ROLE_GREEN_CROP}, {U"● ", ROLE_PUMPKINS}};

/* By the season of sowing. */
static const struct crop_cover *const rotations[SEASON_COUNT][CROP_ROTATION] = {
    [SEASON_SPRING] = {wheat, cabbages, wheat, cabbages, wheat},
    [SEASON_SUMMER] = {wheat, wheat, wheat, cabbages, wheat},
    [SEASON_AUTUMN] = {wheat, pumpkins, wheat, pumpkins, wheat},
    [SEASON_WINTER] = {cabbages, cabbages, cabbages, cabbages, cabbages},
};

static const struct crop_cover furrows = {U"--", ROLE_SOIL};
static const struct crop_cover snowy_furrows = {U"--", ROLE_SNOWY_SOIL};
static const struct crop_cover stubble = {U"' ", ROLE_STUBBLE};
static const struct crop_cover blighted = {U"x,", ROLE_WITHERED};
static const struct crop_cover wilted = {U", ", ROLE_STUBBLE};
static const struct crop_cover bumper = {U"YY", ROLE_WHEAT};

static const struct crop_cover *cover_of(const struct world *world, const struct district *district,
                                         int32_t slot, struct rect area)
{
    const struct field *field = &district->fields[slot];
    const enum fortune fortune = district->town.fortune;
    if (fortune == FORTUNE_BLIGHT)
        return &blighted;
    if (field->crop != CROP_SOWN)
        return local_season_at(world, rect_centre(area)) == LOCAL_WINTER ? &snowy_furrows
                                                                         : &furrows;
    if (fortune == FORTUNE_DROUGHT)
        return &wilted;

    const tick_t grown = max64(0, slow_tick(world) - field->sown);
    const int64_t growth = min64(RIPE, GROWTH_STAGES * grown / max64(1, field->ripe - field->sown));
    const int64_t stage = field->sheaves < FIELD_SHEAVES ? RIPE : growth;
    if (fortune == FORTUNE_BUMPER_HARVEST && stage >= RIPE - 1)
        return &bumper;
    return &rotations[calendar_season(field->sown)][(slot + district->index) % CROP_ROTATION]
                     [stage];
}

void fields_paint(const struct stage *stage, const struct district *district)
{
    const struct plan *plan = stage_plan(stage, district);
    for (int32_t slot = 0; slot < plan->field_count; slot++) {
        const struct field *field = &district->fields[slot];
        const struct rect area = plan->fields[slot];
        if (field->crop == CROP_WILD || !rect_overlaps(area, stage->reach))
            continue;
        const struct crop_cover *crop = cover_of(stage->world, district, slot, area);
        const int32_t uncut =
            field->crop == CROP_SOWN ? area.width * field->sheaves / FIELD_SHEAVES : area.width;
        for (int32_t row = 0; row < area.height; row++) {
            for (int32_t column = 0; column < area.width; column++) {
                const struct crop_cover *cover = column < uncut ? crop : &stubble;
                canvas_put(&stage->canvas, (struct point){area.x + column, area.y + row},
                           cover->pattern[(column + row) % 2], cover->role);
            }
        }
    }
}
