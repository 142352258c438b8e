#include "picture_painter.h"

#include "thorp/base/noise.h"

struct painting {
    const struct stage *stage;
    const struct work_picture *picture;
    struct rect area;
    struct work_picture_state state;
};

void pixels_paint(const struct canvas *canvas, struct point at, enum role upper, enum role lower)
{
    canvas_put(canvas, at, lower == ROLE_NONE ? U'▀' : ' ', upper);
    if (lower != upper)
        canvas_put(canvas, at, U'▄', lower);
}

/* The pixels of a column that stand. A ruin has lost the top of each. */
static int32_t standing_pixels(const struct painting *painting, int32_t column)
{
    enum { LEAST_PERCENT = 38, MORE_PERCENT = 62, BREACH_COLUMNS = 3, FEWEST = 6 };
    if (!painting->state.is_ruined)
        return painting->state.built_pixels;
    const struct rect area = painting->area;
    const int32_t roll = noise_value(painting->stage->world->land->seed + DICE_WORK_RUIN,
                                     area.x + column, area.y, BREACH_COLUMNS);
    const int32_t left = 2 * area.height * (LEAST_PERCENT + MORE_PERCENT * roll / NOISE_ONE) / 100;
    return min32(painting->state.built_pixels, max32(FEWEST, left));
}

/* `row` counts pixels from the top, and may be outside the picture. */
static const struct work_material *material_at(const struct painting *painting, int32_t column,
                                               int32_t row)
{
    const int32_t from_ground = 2 * painting->area.height - row;
    const bool is_there =
        row >= 0 && from_ground > 0 && from_ground <= standing_pixels(painting, column);
    return &work_materials[is_there ? (uint8_t)painting->picture->pixels[row][column] : ' '];
}

static bool has_ivy(const struct painting *painting, int32_t column, int32_t row)
{
    enum { PATCH_PIXELS = 2, ABOVE = NOISE_ONE * 3 / 4 };
    return painting->state.is_ruined &&
           noise_value(painting->stage->world->land->seed + DICE_WORK_IVY,
                       painting->area.x + column, painting->area.y + row / 2, PATCH_PIXELS) > ABOVE;
}

static enum role role_at(const struct painting *painting, int32_t column, int32_t row)
{
    const struct work_picture_state *state = &painting->state;
    const struct work_material *material = material_at(painting, column, row);
    const enum role role = state->is_ruined ? material->ruined_role : material->role;
    if (role == ROLE_NONE)
        return ROLE_NONE;
    if (state->is_lit && material->night_role)
        return material->night_role;
    if (state->is_snowy && !material->sheds_snow &&
        material_at(painting, column, row - 1)->role == ROLE_NONE)
        return ROLE_SNOW_CAP;
    if (has_ivy(painting, column, row))
        return ROLE_OAK;
    return state->is_snowy && material->winter_role ? material->winter_role : role;
}

static uint32_t grain_at(const struct painting *painting, int32_t column, int32_t row)
{
    const uint32_t *grain = has_ivy(painting, column, row)
                                ? work_site_art.ivy
                                : material_at(painting, column, row)->grain;
    return grain ? glyph_in_turn(grain, column + max32(row, 0) / 2 * 3) : ' ';
}

/* A line that strays from the pixels takes the colour of the nearest in its row. */
static enum role role_for_line(const struct painting *painting, int32_t column, int32_t row)
{
    for (int32_t distance = 0; distance < painting->area.width; distance++) {
        for (int32_t side = -1; side <= 1; side += 2) {
            const int32_t near = clamp32(column + side * distance, 0, painting->area.width - 1);
            const enum role lower = role_at(painting, near, row + 1);
            const enum role role = lower != ROLE_NONE ? lower : role_at(painting, near, row);
            if (role != ROLE_NONE)
                return role;
        }
    }
    return ROLE_NONE;
}

static void paint_lines(const struct painting *painting, int32_t column, int32_t line)
{
    const struct canvas *canvas = &painting->stage->canvas;
    const struct point at = {painting->area.x + column,
                             painting->area.y + line - painting->state.lifted_pixels / 2};
    const uint32_t glyph = (uint8_t)painting->picture->lines[line][column];
    const bool is_solid =
        role_at(painting, column, 2 * line) && role_at(painting, column, 2 * line + 1);
    if (2 * (painting->area.height - line) - 1 > standing_pixels(painting, column) ||
        (glyph == ' ' && !is_solid))
        return;
    const bool is_ivy = is_solid && has_ivy(painting, column, 2 * line + 1);
    /* Where cells have colour, only those that the work fills take its paper. */
    const bool is_bare = look_is_painted(stage_look(painting->stage)) &&
                         !role_at(painting, column, 2 * line) &&
                         !role_at(painting, column, 2 * line + 1);
    canvas_put(canvas, at, is_ivy ? work_site_art.ivy[0] : glyph,
               is_bare ? ROLE_WORK_LATTICE : role_for_line(painting, column, 2 * line));
}

static void paint_blocks(const struct painting *painting, int32_t column, int32_t line)
{
    const int32_t lifted = painting->state.lifted_pixels;
    const struct point at = {painting->area.x + column, painting->area.y + line - lifted / 2};
    const int32_t row = 2 * line + lifted % 2;
    const enum role upper = role_at(painting, column, row);
    const enum role lower = role_at(painting, column, row + 1);
    /* Lattice has no body, so it cannot be half of a cell. */
    if (upper == ROLE_WORK_LATTICE || lower == ROLE_WORK_LATTICE)
        canvas_put(&painting->stage->canvas, at, work_materials['x'].grain[0], ROLE_WORK_LATTICE);
    else if (upper == lower)
        canvas_put(&painting->stage->canvas, at, grain_at(painting, column, row), upper);
    else
        pixels_paint(&painting->stage->canvas, at, upper, lower);
}

void work_picture_paint(const struct stage *stage, const struct work_picture *picture,
                        struct point foot, struct work_picture_state state)
{
    const struct painting painting = {stage, picture, work_picture_area(picture, foot), state};
    for (int32_t column = 0; column < painting.area.width; column++) {
        for (int32_t line = -1; line < painting.area.height; line++) {
            if (look_has_blocks(stage_look(stage)))
                paint_blocks(&painting, column, line);
            else if (line >= 0)
                paint_lines(&painting, column, line);
        }
    }
}
