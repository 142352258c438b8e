#include "buildings.h"

#include "art/building_art.h"
#include "jetty.h"
#include "terrain/local_season.h"

#include <string.h>

enum {
    WEATHERED_TICKS = 2 * YEAR_TICKS, /* from then, ivy climbs the walls */
    IVY_PERCENT = 35,
    OVERGROWN_TICKS = YEAR_TICKS, /* for green to cover most of a ruin */
    OVERGROWN_PERCENT = 70,
    FOOTING_PERCENT = 75, /* of a ruin's lowest row still stands */
    RAFTER_PERCENT = 25,  /* and of the row above */
    SMOULDERING_TICKS = DAY_TICKS / 2,
    FLAME_PERCENT = 45,
    DAY_SMOKE_PERCENT = 25,
    NIGHT_SMOKE_PERCENT = 60,
};

static const struct style {
    enum role wall, banner, stock_role;
    uint32_t emblem, ridge, stock;
} styles[CHARACTER_COUNT] = {
    /* clang-format off */
    [CHARACTER_FARMERS]   = {.wall = ROLE_PLASTER, .ridge = '"', .banner = ROLE_TUNIC_ORANGE,
                             .emblem = 'Y', .stock = U'▲', .stock_role = ROLE_HAY},
    [CHARACTER_FISHERS]   = {.wall = ROLE_BOARDS, .ridge = '~', .banner = ROLE_TUNIC_BLUE,
                             .emblem = U'≈', .stock = '#', .stock_role = ROLE_SAIL},
    [CHARACTER_FORESTERS] = {.wall = ROLE_LOGS, .ridge = '^', .banner = ROLE_TUNIC_RED,
                             .emblem = U'♣', .stock = U'≡', .stock_role = ROLE_TIMBER},
    /* clang-format on */
};

static const uint32_t roof_textures[ROOF_COLOURS] = {'=', '=', '"', '='};

struct brush {
    const struct stage *stage;
    const struct district *district;
    const struct building *building;
    const struct style *style;
    struct fixtures *fixtures;
    struct legend legend;
    struct rect area; /* of the sprite */
    bool snowy, lit, weathered;
};

struct legend building_legend(const struct town *town)
{
    const struct style *style = &styles[town->character];
    return (struct legend){{['w'] = (uint16_t)style->wall,
                            ['b'] = (uint16_t)style->banner,
                            ['e'] = (uint16_t)style->banner,
                            ['p'] = (uint16_t)style->stock_role,
                            ['c'] = ROLE_STONE,
                            ['s'] = ROLE_STONE,
                            ['B'] = ROLE_BARN,
                            ['d'] = ROLE_DOOR,
                            ['a'] = ROLE_AWNING,
                            ['A'] = ROLE_ROOF_TILE,
                            ['S'] = ROLE_SIGN,
                            ['y'] = ROLE_GOLD,
                            ['t'] = ROLE_TIMBER,
                            ['m'] = ROLE_DOOR,
                            ['k'] = ROLE_PEBBLE,
                            ['h'] = ROLE_HAY,
                            ['q'] = ROLE_SHALLOWS,
                            ['l'] = ROLE_LAMP,
                            ['1'] = ROLE_FLOWER_PINK,
                            ['2'] = ROLE_FLOWER_YELLOW,
                            ['3'] = ROLE_SHOOT}};
}

static bool has_letter(const struct sprite *sprite, char letter)
{
    for (int32_t row = 0; row < SPRITE_ROWS && sprite->roles[row]; row++) {
        if (strchr(sprite->roles[row], letter))
            return true;
    }
    return false;
}

bool building_shines(const struct stage *stage, const struct building *building)
{
    if (building->status != STATUS_STANDING)
        return building->status == STATUS_BURNING;
    if (building->id == stage->touches.lit_building || has_letter(building_sprite(building), 'f'))
        return true;
    const struct palette *palette = stage->canvas.palette;
    const bool gloomy =
        stage_is_dark(stage) || palette->hour == HOUR_SUNSET || palette->weather == WEATHER_STORM;
    return gloomy && has_letter(building_sprite(building), 'g') &&
           (building->kind != BUILDING_HOUSE || building->residents > 0);
}

static bool is_roof(struct stroke stroke)
{
    return strchr("rRaAS", stroke.letter);
}

static bool is_wall(struct stroke stroke)
{
    return strchr("wsBgdm", stroke.letter);
}

static int32_t rows_up(const struct brush *brush, struct stroke stroke)
{
    return brush->area.y + brush->area.height - 1 - stroke.at.y;
}

static struct dice dice_of(const struct brush *brush, struct stroke stroke)
{
    return dice_at(brush->stage->world, DICE_DECAY, stroke.at, brush->building->id);
}

/* A roof is lighter at its ridge. Lamplight falls on the ground more than on the house that it is
 * in. */
static void put(const struct brush *brush, struct stroke stroke, enum role role)
{
    const struct canvas *canvas = &brush->stage->canvas;
    enum glow glow = canvas_glow(canvas, stroke.at);
    if (!stage_is_dark(brush->stage))
        glow = stroke.letter == 'r' ? GLOW_SHADOW : GLOW_NONE;
    else if (glow != GLOW_NONE)
        glow = is_roof(stroke) ? GLOW_OUTER : GLOW_MIDDLE;
    canvas_put_lit(canvas, stroke.at, stroke.glyph, role, glow);
}

static void paint_window(const struct brush *brush, struct stroke stroke)
{
    if (brush->lit) {
        stroke.glyph = '#';
        put(brush, stroke, ROLE_LIT_WINDOW);
        return;
    }
    put(brush, stroke, brush->legend.roles['g']);
    put(brush, stroke, ROLE_WINDOW);
}

static bool chimney_smokes(const struct brush *brush, struct stroke stroke)
{
    struct dice dice = dice_of(brush, stroke);
    const bool cold = brush->snowy || stage_is_dark(brush->stage);
    return (brush->building->kind != BUILDING_HOUSE || brush->building->residents > 0) &&
           dice_percent(&dice, cold ? NIGHT_SMOKE_PERCENT : DAY_SMOKE_PERCENT);
}

/* The graves are filled from the front row, in order. */
static bool grave_is_dug(const struct brush *brush, struct stroke stroke)
{
    const int32_t place = (rows_up(brush, stroke) - 1) * PLOT_WIDTH + stroke.at.x - brush->area.x;
    return brush->district->graves[place / 2 % GRAVE_MAX].who.id != ID_NONE;
}

static void note_fixture(const struct brush *brush, struct stroke stroke)
{
    if (stroke.letter == 'f') {
        fixtures_add(brush->fixtures, FIXTURE_CAMPFIRE, stroke.at);
        fixtures_add(brush->fixtures, FIXTURE_SMOKE, point_offset(stroke.at, 0, -1));
    } else if (stroke.letter == 'm') {
        fixtures_add(brush->fixtures, FIXTURE_SAILS, stroke.at);
    } else if (stroke.letter == 'c' && chimney_smokes(brush, stroke)) {
        fixtures_add(brush->fixtures, FIXTURE_SMOKE, stroke.at);
    }
}

static uint32_t local_glyph(const struct brush *brush, struct stroke stroke)
{
    if (stroke.letter == 'R' && stroke.glyph == '=')
        return brush->style->ridge;
    if (stroke.letter == 'r' && stroke.glyph == '=')
        return roof_textures[brush->building->roof];
    if (stroke.letter == 'e')
        return brush->style->emblem;
    return stroke.letter == 'p' ? brush->style->stock : stroke.glyph;
}

/* Without colour, a flower by the door would only blur the wall. */
static bool is_clutter(const struct brush *brush, struct stroke stroke)
{
    return stage_look(brush->stage)->depth == DEPTH_NONE && stroke.glyph == '*' &&
           brush->building->kind == BUILDING_HOUSE;
}

static void paint_standing(const void *context, struct stroke stroke)
{
    const struct brush *brush = context;
    if (stroke.letter == 'x' && !grave_is_dug(brush, stroke))
        return;
    if (is_clutter(brush, stroke))
        return;
    note_fixture(brush, stroke);
    stroke.glyph = local_glyph(brush, stroke);
    struct dice dice = dice_of(brush, stroke);
    if (stroke.letter == 'g') {
        paint_window(brush, stroke);
    } else if (stroke.letter == 'd' && brush->district->town.fortune == FORTUNE_FEVER) {
        stroke.glyph = 'X';
        put(brush, stroke, ROLE_TUNIC_RED);
    } else {
        put(brush, stroke, brush->legend.roles[stroke.letter]);
    }
    if (stroke.letter == 'w' && stroke.glyph == '|' && brush->weathered &&
        dice_percent(&dice, IVY_PERCENT))
        canvas_put(&brush->stage->canvas, stroke.at, '%', ROLE_SHOOT);
}

static void paint_burning(const void *context, struct stroke stroke)
{
    const struct brush *brush = context;
    struct dice dice = dice_of(brush, stroke);
    paint_standing(brush, stroke);
    if (is_roof(stroke) && dice_percent(&dice, FLAME_PERCENT))
        fixtures_add(brush->fixtures, FIXTURE_BLAZE, stroke.at);
    if (stroke.letter == 'R' && stroke.at.x % 2 == 0)
        fixtures_add(brush->fixtures, FIXTURE_SMOKE, point_offset(stroke.at, 0, -1));
}

static uint32_t timber_of(const struct brush *brush, struct stroke stroke)
{
    const int32_t height = rows_up(brush, stroke);
    const int32_t across = stroke.at.x - rect_centre(brush->area).x;
    const bool post = across % 2 == 0;
    if (!is_wall(stroke) && !is_roof(stroke))
        return height == 0 ? U'≡' : 0;
    if (brush->building->stage == 0)
        return height == 0 ? U"_i"[post] : 0;
    if (is_wall(stroke))
        return U"_|"[post];
    if (brush->building->stage == 1)
        return height <= 2 && stroke.letter == 'r' && stroke.glyph == '=' ? U"-+"[post] : 0;
    if (stroke.glyph == '=' && !post)
        return '-';
    return across < 0 ? '/' : '\\';
}

/* Pegs and string, then a frame, then walls under bare rafters. */
static void paint_rising(const void *context, struct stroke stroke)
{
    const struct brush *brush = context;
    if (is_wall(stroke) && brush->building->stage >= BUILDING_STAGES - 1)
        paint_standing(brush, stroke);
    else
        canvas_put(&brush->stage->canvas, stroke.at, timber_of(brush, stroke), ROLE_TIMBER);
}

static void paint_ruined(const void *context, struct stroke stroke)
{
    const struct brush *brush = context;
    const struct canvas *canvas = &brush->stage->canvas;
    const int32_t height = rows_up(brush, stroke);
    const tick_t age = max64(0, slow_tick(brush->stage->world) - brush->building->changed);
    struct dice dice = dice_of(brush, stroke);
    const bool remains = dice_percent(&dice, height == 0 ? FOOTING_PERCENT : RAFTER_PERCENT);
    if (height > 1 || (height == 1 && !remains))
        return;
    if (dice_percent(&dice, (int32_t)min64(OVERGROWN_PERCENT, 100 * age / OVERGROWN_TICKS)))
        canvas_put(canvas, stroke.at, dice_glyph(&dice, U"%&\"♣"), ROLE_SHOOT);
    else if (height == 0 && remains && is_wall(stroke))
        canvas_put(canvas, stroke.at, dice_glyph(&dice, U"|▄▟▙▄#"), ROLE_OLD_WALL);
    else
        canvas_put(canvas, stroke.at, dice_glyph(&dice, height ? U"/\\," : U"._o"),
                   age < SMOULDERING_TICKS ? ROLE_CHARRED : ROLE_PEBBLE);
}

void building_paint(const struct stage *stage, const struct district *district, int32_t plot,
                    struct fixtures *fixtures)
{
    static stroke_visitor *const painters[STATUS_COUNT] = {[STATUS_RISING] = paint_rising,
                                                           [STATUS_STANDING] = paint_standing,
                                                           [STATUS_BURNING] = paint_burning,
                                                           [STATUS_RUINED] = paint_ruined};
    const struct building *building = &district->buildings[plot];
    const struct plot *site = &stage_plan(stage, district)->plots[plot];
    struct brush brush = {
        .stage = stage,
        .district = district,
        .building = building,
        .style = &styles[district->town.character],
        .fixtures = fixtures,
        .legend = building_legend(&district->town),
        .snowy = local_season_at(stage->world, stage_look(stage), site->door) == LOCAL_WINTER,
        .lit = building_shines(stage, building),
        .weathered = look_is_painted(stage_look(stage)) &&
                     slow_tick(stage->world) - building->changed > WEATHERED_TICKS,
    };
    if (building->kind == BUILDING_JETTY) {
        jetty_paint(stage, building, site, &brush.legend);
        return;
    }
    const struct sprite *sprite = building_sprite(building);
    uint16_t *roles = brush.legend.roles;
    roles['r'] = (uint16_t)(ROLE_ROOF_TILE + building->roof);
    roles['R'] = brush.snowy ? ROLE_SNOW_CAP : roles['r'];
    roles['x'] = brush.snowy ? ROLE_PEBBLE : ROLE_SAIL;
    roles['g'] = roles[has_letter(sprite, 'w') ? 'w' : 's'];
    brush.area = sprite_area(sprite, plot_foot(site));
    sprite_each_stroke(sprite, plot_foot(site), building_facing(building),
                       painters[building->status], &brush);
}
