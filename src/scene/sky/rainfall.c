#include "rainfall.h"

#include "art/events/occasion_art.h"

enum {
    DROP_BLOCK_COLUMNS = 16, /* each block of cells has its own drops, wherever the view is */
    DROP_BLOCK_ROWS = 14,
    FALL_ROWS = 7,
    BOLT_PERIOD_TICKS = 70,
    BOLT_TICKS = 2,
    BOLT_ROWS = 9,
    BOLT_BLOCK_COLUMNS = 100,
    BOLT_BLOCK_ROWS = 36,
};

/* A streak shows several cells and changes only two as it falls, which keeps rain cheap to send. */
static const struct fall {
    int32_t drops; /* in each block */
    int32_t streak_rows, step_ticks;
    int32_t slant; /* columns for each row */
    const uint32_t *glyphs;
    uint32_t splash;
    enum role role;
} falls[WEATHER_COUNT] = {
    /* clang-format off */
    [WEATHER_RAIN]  = {.drops = 1, .streak_rows = 3, .step_ticks = 1, .glyphs = U"|",
                       .splash = 'o', .role = ROLE_RAIN},
    [WEATHER_STORM] = {.drops = 2, .streak_rows = 3, .step_ticks = 1, .slant = 1, .glyphs = U"\\",
                       .splash = 'o', .role = ROLE_RAIN},
    [WEATHER_SNOW]  = {.drops = 3, .streak_rows = 1, .step_ticks = 5, .glyphs = U"**·•",
                       .splash = '.', .role = ROLE_SNOWFLAKE},
    /* clang-format on */
};

static const struct bolt_art {
    const uint32_t *rising, *falling; /* from left to right */
    int32_t slant_percent;            /* of its rows lead to the right */
} bolt = {.rising = U"▟▛", .falling = U"▜▙", .slant_percent = 65},
  branch = {.rising = U"▞", .falling = U"▚", .slant_percent = 100};

static enum weather weather_at(const struct stage *stage, struct point at)
{
    if (stage->weather != WEATHER_MIXED)
        return stage->weather;
    return stage_weather(stage, &stage->world->districts[land_district(stage->world->land, at)]);
}

static void paint_drop(const struct stage *stage, const struct fall *fall, struct rect block,
                       int32_t number)
{
    const struct point corner = {block.x + number, block.y};
    struct dice phase = dice_at(stage->world, DICE_FALL, corner, -1);
    const int32_t steps = FALL_ROWS + fall->streak_rows;
    const int64_t time =
        (stage->world->tick + dice_below(&phase, steps * fall->step_ticks)) / fall->step_ticks;
    struct dice dice = dice_at(stage->world, DICE_FALL, corner, time / steps);
    const struct point top = dice_point(&dice, block);
    const uint32_t glyph = dice_glyph(&dice, fall->glyphs);
    const int32_t head = (int32_t)(time % steps);
    for (int32_t row = max32(0, head - fall->streak_rows + 1); row <= min32(head, FALL_ROWS);
         row++) {
        const int32_t sway = fall->streak_rows == 1 ? (top.x + row) / 2 % 2 : 0;
        canvas_put(&stage->canvas, point_offset(top, fall->slant * row + sway, row),
                   row == FALL_ROWS ? fall->splash : glyph, fall->role);
    }
}

static void paint_drops(const struct stage *stage)
{
    const struct rect sky = rect_grow(view_bounds(stage->canvas.view), FALL_ROWS, FALL_ROWS);
    const struct rect blocks = blocks_over(sky, DROP_BLOCK_COLUMNS, DROP_BLOCK_ROWS);
    for (int32_t y = blocks.y; y < blocks.y + blocks.height; y++) {
        for (int32_t x = blocks.x; x < blocks.x + blocks.width; x++) {
            const struct rect block = {x * DROP_BLOCK_COLUMNS, y * DROP_BLOCK_ROWS,
                                       DROP_BLOCK_COLUMNS, DROP_BLOCK_ROWS};
            const struct fall *fall = &falls[weather_at(stage, rect_centre(block))];
            for (int32_t number = 0; number < fall->drops; number++)
                paint_drop(stage, fall, block, number);
        }
    }
}

/* An unbroken zigzag, upwards or downwards from the cell `at`. Returns the cell at its middle. */
static struct point paint_zigzag(const struct canvas *canvas, struct dice *dice, struct point at,
                                 int32_t rows, const struct bolt_art *art)
{
    struct point middle = at;
    int32_t last_lean = 0;
    for (int32_t row = 0; row < abs32(rows); row++) {
        const int32_t lean = dice_percent(dice, art->slant_percent) ? 1 : -1;
        at = point_offset(at, lean == last_lean ? lean : 0, sign32(rows));
        canvas_write(canvas, at, lean == sign32(rows) ? art->falling : art->rising, ROLE_LIGHTNING);
        last_lean = lean;
        if (row == abs32(rows) / 2)
            middle = at;
    }
    return middle;
}

void rainfall_paint_bolt(const struct stage *stage, struct point foot, int32_t rows)
{
    struct dice dice = dice_at(stage->world, DICE_SPARKLE, foot, 0);
    canvas_write(&stage->canvas, point_offset(foot, -2, 0), strike_glyphs, ROLE_GOLD);
    const struct point fork = paint_zigzag(&stage->canvas, &dice, foot, -rows, &bolt);
    paint_zigzag(&stage->canvas, &dice, point_offset(fork, 2, 0), rows / 3, &branch);
}

static void paint_bolts(const struct stage *stage)
{
    const tick_t now = stage->world->tick;
    const struct rect sky = rect_grow(view_bounds(stage->canvas.view), BOLT_ROWS, BOLT_ROWS);
    const struct rect blocks = blocks_over(sky, BOLT_BLOCK_COLUMNS, BOLT_BLOCK_ROWS);
    for (int32_t y = blocks.y; y < blocks.y + blocks.height; y++) {
        for (int32_t x = blocks.x; x < blocks.x + blocks.width; x++) {
            struct dice dice =
                dice_at(stage->world, DICE_SPARKLE, (struct point){x, y}, now / BOLT_PERIOD_TICKS);
            const int64_t age = now % BOLT_PERIOD_TICKS - dice_below(&dice, BOLT_PERIOD_TICKS);
            if (age < 0 || age >= BOLT_TICKS)
                continue;
            const struct point foot =
                dice_point(&dice, (struct rect){x * BOLT_BLOCK_COLUMNS, y * BOLT_BLOCK_ROWS,
                                                BOLT_BLOCK_COLUMNS, BOLT_BLOCK_ROWS});
            if (weather_at(stage, foot) == WEATHER_STORM &&
                land_marking(stage->world->land, foot) == MARKING_NONE)
                rainfall_paint_bolt(stage, foot, BOLT_ROWS);
        }
    }
}

void rainfall_paint(const struct stage *stage)
{
    if (stage->weather != WEATHER_MIXED && falls[stage->weather].drops == 0)
        return;
    paint_drops(stage);
    paint_bolts(stage);
}
