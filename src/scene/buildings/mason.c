#include "mason.h"

#include "art/town/light_art.h"
#include "art/town/ornament_art.h"

enum {
    IVY_PERCENT = 35,
    OVERGROWN_TICKS = YEAR_TICKS, /* for green to cover most of a ruin */
    OVERGROWN_PERCENT = 70,
    FOOTING_PERCENT = 75, /* of a ruin's lowest row still stands */
    RAFTER_PERCENT = 25,  /* and of the row above */
    SMOULDERING_TICKS = DAY_TICKS / 2,
    FLAME_PERCENT = 45,
    DAY_SMOKE_PERCENT = 25,
    NIGHT_SMOKE_PERCENT = 60,
    DARK_ROOM_PERCENT = 30, /* of the upper windows, where there are many */
    SIGN_ROWS = 2,  /* that a sign hangs out over the street, so that no hat hides its letters */
    JOIST_ROWS = 2, /* the highest that a frame's joists are */
};

static const struct building_part *part_of(struct stroke stroke)
{
    return &building_parts[stroke.letter];
}

/* Whether it is the face of a part that has a motif, and not its edge. */
static bool shows_motif(struct stroke stroke)
{
    return stroke.glyph == motif_stand_ins[part_of(stroke)->motif];
}

static int32_t rows_up(const struct mason *mason, struct stroke stroke)
{
    return mason->area.y + mason->area.height - 1 - stroke.at.y;
}

static struct dice dice_of(const struct mason *mason, struct stroke stroke)
{
    return dice_at(mason->stage->world, DICE_DECAY, stroke.at, mason->building->id);
}

/* By day a building has its own shading. At night, lamplight is weaker on it than on the ground. */
static void put(const struct mason *mason, struct stroke stroke, uint32_t glyph, enum role role)
{
    const struct canvas *canvas = &mason->stage->canvas;
    enum glow glow = canvas_glow(canvas, stroke.at);
    if (!stage_is_dark(mason->stage))
        glow = part_of(stroke)->shaded ? GLOW_SHADOW : GLOW_NONE;
    else if (glow != GLOW_NONE)
        glow = part_of(stroke)->structure == STRUCTURE_ROOF ? GLOW_OUTER : GLOW_MIDDLE;
    struct canvas hung = *canvas;
    if (part_of(stroke)->role == ROLE_SIGN && part_of(stroke)->structure == STRUCTURE_ROOF)
        hung.depth += SIGN_ROWS;
    canvas_put_lit(&hung, stroke.at, glyph, role, glow);
}

static bool chimney_smokes(const struct mason *mason, struct stroke stroke)
{
    struct dice dice = dice_of(mason, stroke);
    const bool cold = mason->snowy || stage_is_dark(mason->stage);
    return (mason->building->kind != BUILDING_HOUSE || mason->building->residents > 0) &&
           dice_percent(&dice, cold ? NIGHT_SMOKE_PERCENT : DAY_SMOKE_PERCENT);
}

/* The graves are filled from the front row, in order. */
static bool grave_is_dug(const struct mason *mason, struct stroke stroke)
{
    const int32_t place = (rows_up(mason, stroke) - 1) * PLOT_WIDTH + stroke.at.x - mason->area.x;
    return mason->district->graves[place / 2 % GRAVE_MAX].who.id != ID_NONE;
}

static void note_fixture(const struct mason *mason, struct stroke stroke)
{
    const enum fixture_kind kind = part_of(stroke)->fixture;
    if (kind == FIXTURE_NONE || mason->building->status == STATUS_RISING ||
        (kind == FIXTURE_SMOKE && !chimney_smokes(mason, stroke)))
        return;
    fixtures_add(mason->fixtures, kind, stroke.at);
    if (kind == FIXTURE_CAMPFIRE)
        fixtures_add(mason->fixtures, FIXTURE_SMOKE, point_offset(stroke.at, 0, -1));
}

static enum role role_of(const struct mason *mason, const struct building_part *part)
{
    if (mason->snowy && part->snowy_role)
        return part->snowy_role;
    enum role role = part->role;
    if (!role && (part->material || part->structure))
        role = mason->facade.materials[part->material];
    return mason->snowy && roles_against_snow[role] ? roles_against_snow[role] : role;
}

static void paint_statue(const struct mason *mason, struct point feet)
{
    struct canvas canvas = mason->stage->canvas;
    canvas.depths = NULL; /* or its own plinth would hide it */
    figure_paint(&canvas,
                 &(struct figure){.feet = feet, .outfit = statue_outfit, .hold = HOLD_WAVING});
}

static void paint_window(const struct mason *mason, struct stroke stroke)
{
    const struct look *look = stage_look(mason->stage);
    const struct building_part *part = part_of(stroke);
    const bool glazed = part->fitting == FITTING_GLAZING;
    const enum role pane = glazed ? ROLE_GLASS : mason->facade.window;
    const bool many = mason->facade.has_many_windows;
    struct dice dice = dice_of(mason, stroke);
    if (mason->lit &&
        !(many && rows_up(mason, stroke) > 0 && dice_percent(&dice, DARK_ROOM_PERCENT)))
        put(mason, stroke,
            many && look_has_blocks(look) ? site_art.small_lit_window : site_art.lit_window,
            light_arts[lighting_of(mason->district)].window);
    else if (!look_is_painted(look))
        put(mason, stroke, site_art.open_window, pane);
    else if (glazed)
        put(mason, stroke, look_has_blocks(look) ? site_art.ribbon_window : site_art.glazing, pane);
    else
        put(mason, stroke, stroke.glyph, pane);
}

/* Adds to a part that has been painted plain. */
static void paint_fitting(const struct mason *mason, struct stroke stroke)
{
    const enum fitting fitting = part_of(stroke)->fitting;
    if (fitting == FITTING_WINDOW || fitting == FITTING_GLAZING)
        paint_window(mason, stroke);
    else if (fitting == FITTING_DOOR && mason->district->town.fortune == FORTUNE_FEVER)
        put(mason, stroke, site_art.fever_cross, ROLE_TUNIC_RED);
    else if (fitting == FITTING_PLINTH)
        paint_statue(mason, stroke.at);
}

static void paint_ivy(const struct mason *mason, struct stroke stroke)
{
    struct dice dice = dice_of(mason, stroke);
    if (stroke.glyph == site_art.studs[1] && dice_percent(&dice, IVY_PERCENT))
        canvas_put(&mason->stage->canvas, stroke.at, site_art.ivy, ROLE_SHOOT);
}

void mason_paint_standing(const void *context, struct stroke stroke)
{
    const struct mason *mason = context;
    const struct building_part *part = part_of(stroke);
    if ((part->fitting == FITTING_GRAVE && !grave_is_dug(mason, stroke)) ||
        (part->is_clutter && !look_is_painted(stage_look(mason->stage))))
        return;
    note_fixture(mason, stroke);
    /* Only a statue reaches beyond its own cell. */
    if (!canvas_shows(&mason->stage->canvas, stroke.at) && part->fitting != FITTING_PLINTH)
        return;
    const uint32_t glyph = shows_motif(stroke) ? mason->motifs[part->motif] : stroke.glyph;
    const enum role ink = part->motif == MOTIF_FRUIT ? mason->fruit : part->ink;
    put(mason, stroke, glyph, role_of(mason, part));
    if (ink != ROLE_NONE && !(mason->snowy && part->snowy_role))
        put(mason, stroke, glyph, ink);
    paint_fitting(mason, stroke);
    if (part->takes_ivy && mason->weathered)
        paint_ivy(mason, stroke);
}

void mason_paint_burning(const void *context, struct stroke stroke)
{
    const struct mason *mason = context;
    const struct building_part *part = part_of(stroke);
    struct dice dice = dice_of(mason, stroke);
    mason_paint_standing(mason, stroke);
    if (part->structure != STRUCTURE_ROOF)
        return;
    if (dice_percent(&dice, FLAME_PERCENT))
        fixtures_add(mason->fixtures, FIXTURE_BLAZE, stroke.at);
    if (part->snowy_role && stroke.at.x % 2 == 0) /* what catches snow is on top */
        fixtures_add(mason->fixtures, FIXTURE_SMOKE, point_offset(stroke.at, 0, -1));
}

/* 0 if no timber is there yet. */
static uint32_t timber_of(const struct mason *mason, struct stroke stroke)
{
    const struct building_part *part = part_of(stroke);
    const int32_t height = rows_up(mason, stroke);
    const int32_t across = stroke.at.x - rect_centre(mason->area).x;
    const bool post = across % 2 == 0;
    if (part->structure == STRUCTURE_TRIMMING)
        return height == 0 ? site_art.lumber : 0;
    if (mason->building->stage == 0)
        return height == 0 ? site_art.pegs[post] : 0;
    if (part->structure == STRUCTURE_WALL)
        return site_art.studs[post];
    if (mason->building->stage == 1)
        return height <= JOIST_ROWS && part->shaded && shows_motif(stroke) ? site_art.joists[post]
                                                                           : 0;
    if (shows_motif(stroke) && !post)
        return site_art.purlin;
    return across < 0 ? site_art.left_rafter : site_art.right_rafter;
}

/* Pegs and string, then a frame, then walls under bare rafters. */
void mason_paint_rising(const void *context, struct stroke stroke)
{
    const struct mason *mason = context;
    if (part_of(stroke)->structure == STRUCTURE_WALL &&
        mason->building->stage >= BUILDING_STAGES - 1)
        mason_paint_standing(mason, stroke);
    else
        canvas_put(&mason->stage->canvas, stroke.at, timber_of(mason, stroke), ROLE_TIMBER);
}

void mason_paint_ruined(const void *context, struct stroke stroke)
{
    const struct mason *mason = context;
    const struct canvas *canvas = &mason->stage->canvas;
    const int32_t height = rows_up(mason, stroke);
    const tick_t age = max64(0, slow_tick(mason->stage->world) - mason->building->changed);
    struct dice dice = dice_of(mason, stroke);
    const bool remains = dice_percent(&dice, height == 0 ? FOOTING_PERCENT : RAFTER_PERCENT);
    if (height > 1 || (height == 1 && !remains))
        return;
    if (dice_percent(&dice, (int32_t)min64(OVERGROWN_PERCENT, 100 * age / OVERGROWN_TICKS)))
        canvas_put(canvas, stroke.at, dice_glyph(&dice, site_art.weeds), ROLE_SHOOT);
    else if (height == 0 && remains && part_of(stroke)->structure == STRUCTURE_WALL)
        canvas_put(canvas, stroke.at, dice_glyph(&dice, site_art.footings), ROLE_OLD_WALL);
    else
        canvas_put(canvas, stroke.at,
                   dice_glyph(&dice, height ? site_art.fallen_rafters : site_art.rubble),
                   age < SMOULDERING_TICKS ? ROLE_CHARRED : ROLE_PEBBLE);
}

/* The stroke of the roof that is highest, and of those the nearest to the middle. */
struct roof_top {
    struct stroke *stroke;
    int32_t middle;
};

static void seek_roof_top(const void *context, struct stroke stroke)
{
    const struct roof_top *top = context;
    const struct stroke best = *top->stroke;
    if (part_of(stroke)->structure == STRUCTURE_ROOF &&
        (!best.letter || (stroke.at.y == best.at.y &&
                          abs32(stroke.at.x - top->middle) < abs32(best.at.x - top->middle))))
        *top->stroke = stroke;
}

void mason_paint_finial(const struct mason *mason)
{
    const struct facade *facade = &mason->facade;
    if (!facade->finial)
        return;
    const struct point foot = {rect_centre(mason->area).x, mason->area.y + mason->area.height - 1};
    struct stroke top = {0};
    sprite_each_stroke(facade->sprite, foot, facade->facing, seek_roof_top,
                       &(struct roof_top){&top, foot.x});
    if (!top.letter)
        return;
    if (look_has_blocks(stage_look(mason->stage))) /* a half block would leave it floating */
        put(mason, top, ' ', role_of(mason, part_of(top)));
    canvas_put(&mason->stage->canvas, point_offset(top.at, 0, -1), facade->finial,
               facade->finial_role);
}
