#include "fishing/water.h"

#include "fishing/art.h"
#include "thorp/scene/rgb.h"

enum {

    BUBBLE_COUNT = 4,
    BUBBLE_BEATS = 14, /* for each row that one rises */
    SWAY_BEATS = 40,
    ROWS_FOR_A_WEED = 8,
    LIFT_SHOWN_BEATS = 6,
    LEAP_BEATS = 24,
    FLEE_BEATS = 3, /* for each column that an escaping fish covers */
    SPARKLE_COUNT = 7,
    SPARKLE_BEATS = 8,
};

/* An upright strip of cells. Its levels are eighths of a cell, up from its foot. */
struct strip {
    const struct sheet *sheet;
    const struct look *look;
    struct rect area;
    bool painted;
    bool solid; /* bands fill their cells' paper too, as fonts leave seams between blocks */
};

struct band {
    int32_t low, high;
    colour_t colour;
};

static struct strip strip_for(const struct sheet *sheet, struct rect area)
{
    const struct look *look = &sheet->palette->look;
    return (struct strip){sheet, look, area, look_is_painted(look),
                          look_is_painted(look) || !look->ascii};
}

static struct pen pen_of(const struct strip *strip, enum role role)
{
    return palette_pen(strip->sheet->palette, role);
}

/* The role's ink, on whatever paper is there. */
static struct pen ink_of(const struct strip *strip, enum role role)
{
    struct pen pen = pen_of(strip, role);
    pen.paper = COLOUR_KEEP;
    return pen;
}

static int32_t level_of(const struct strip *strip, int32_t height)
{
    return (int32_t)(((int64_t)height * strip->area.height * EIGHTHS + FIGHT_FULL / 2) /
                     FIGHT_FULL);
}

/* Rows count up from the foot. */
static struct point cell_of(const struct strip *strip, int32_t column, int32_t row)
{
    return (struct point){strip->area.x + column, strip->area.y + strip->area.height - 1 - row};
}

static struct rect row_of(const struct strip *strip, int32_t row)
{
    return (struct rect){strip->area.x, cell_of(strip, 0, row).y, strip->area.width, 1};
}

static void put(const struct strip *strip, struct point at, uint32_t glyph, struct pen pen)
{
    if (rect_contains(strip->area, at))
        grid_put(strip->sheet->grid, at, glyph, pen);
}

static int32_t eighths_covered(struct band band, int32_t row)
{
    return max32(0, min32(band.high, (row + 1) * EIGHTHS) - max32(band.low, row * EIGHTHS));
}

/* Block glyphs only grow from below, so one that hangs from above is its gap, in reverse. */
static void draw_band_row(const struct strip *strip, struct band band, int32_t row, colour_t paper)
{
    const int32_t covered = eighths_covered(band, row);
    const bool hangs = covered < EIGHTHS && band.low > row * EIGHTHS;
    struct pen pen = {band.colour, covered == EIGHTHS && strip->solid ? band.colour : paper, 0};
    uint32_t glyph = rising_blocks[hangs ? EIGHTHS - covered : covered];
    if (strip->look->ascii)
        glyph = (hangs ? water_art.hanging_band : water_art.standing_band)[covered];
    else if (hangs && strip->painted)
        pen = (struct pen){paper, band.colour, EMPHASIS_NONE};
    else if (hangs)
        pen.emphasis = EMPHASIS_REVERSE;
    if (covered > 0)
        grid_fill(strip->sheet->grid, row_of(strip, row), glyph, pen);
}

void fishing_gauge_draw(const struct fight *fight, const struct sheet *sheet, struct rect area,
                        enum role role)
{
    const struct strip strip = strip_for(sheet, area);
    const struct band band = {0, level_of(&strip, fight->progress),
                              palette_pen(sheet->palette, role).ink};
    const struct pen track = pen_of(&strip, ROLE_PANEL_BORDER);
    const colour_t paper = strip.painted ? track.ink : COLOUR_KEEP;
    grid_fill(sheet->grid, area, water_art.empty_gauge,
              (struct pen){track.ink, paper, EMPHASIS_NONE});
    for (int32_t row = 0; row < area.height; row++)
        draw_band_row(&strip, band, row, paper);
}

static colour_t water_paper(const struct strip *strip, int32_t row)
{
    const colour_t bed = pen_of(strip, ROLE_FIGHT_BED).paper;
    const colour_t surface = pen_of(strip, ROLE_FIGHT_SURFACE).paper;
    if (!colour_is_rgb(bed))
        return bed;
    return COLOUR_RGB(
        rgb_mix(colour_value(bed), colour_value(surface), 100 * row / strip->area.height));
}

static void put_pattern(const struct strip *strip, int32_t row, const uint32_t *pattern,
                        int32_t phase, enum role role)
{
    for (int32_t column = 0; column < strip->area.width; column++)
        put(strip, cell_of(strip, column, row), pattern[(column + phase) % PATTERN_COLUMNS],
            ink_of(strip, role));
}

static void draw_backdrop(const struct strip *strip, int32_t beats, uint64_t seed)
{
    const int32_t rows = strip->area.height;
    for (int32_t row = 0; row < rows; row++)
        grid_fill(strip->sheet->grid, row_of(strip, row), ' ',
                  (struct pen){.paper = water_paper(strip, row)});
    for (int32_t row = 0; row < min32(WEED_ROWS, rows / ROWS_FOR_A_WEED); row++)
        put_pattern(strip, row, water_art.weeds[beats / SWAY_BEATS % SWAYS][row], 0,
                    ROLE_FIGHT_BED);
    for (int32_t i = 0; i < BUBBLE_COUNT && !strip->look->calm; i++) {
        const int32_t risen =
            (beats + i * BUBBLE_BEATS / BUBBLE_COUNT) / BUBBLE_BEATS + i * 2 * rows / BUBBLE_COUNT;
        struct dice dice = dice_for(seed, DICE_UI, i, risen / (2 * rows));
        const int32_t row = risen % (2 * rows);
        put(strip, cell_of(strip, dice_below(&dice, strip->area.width), row),
            row < rows / 2 ? water_art.deep_bubble : water_art.high_bubble,
            ink_of(strip, ROLE_FIGHT_SURFACE));
    }
    put_pattern(strip, rows - 1, water_art.surface, beats / SWAY_BEATS, ROLE_FIGHT_SURFACE);
}

static struct band zone_band(const struct strip *strip, const struct fight *fight)
{
    const enum role role = fight_fish_in_zone(fight) ? ROLE_CATCH_ZONE : ROLE_CATCH_ZONE_IDLE;
    return (struct band){level_of(strip, fight->zone.bottom),
                         level_of(strip, fight->zone.bottom + fight->zone.height),
                         palette_block_pen(strip->sheet->palette, role, ROLE_FIGHT_BED).ink};
}

static void draw_zone(const struct strip *strip, struct band zone)
{
    const struct pen line = ink_of(strip, ROLE_FIGHT_SURFACE);
    for (int32_t row = 0; row < strip->area.height; row++) {
        if (row * EIGHTHS >= zone.high)
            put(strip, cell_of(strip, strip->area.width / 2, row), water_art.line, line);
        draw_band_row(strip, zone, row, water_paper(strip, row));
    }
}

static struct pen fish_pen(const struct strip *strip, enum role role, struct band zone, int32_t row)
{
    const bool on_zone = strip->solid && eighths_covered(zone, row) > EIGHTHS / 2;
    if (on_zone && !strip->painted)
        return (struct pen){zone.colour, COLOUR_DEFAULT, EMPHASIS_REVERSE};
    struct pen pen = pen_of(strip, role);
    pen.paper = on_zone ? zone.colour : water_paper(strip, row);
    return pen;
}

/* A fish is text, and so keeps to a row. The bubble at its mouth shows where in the row it is. */
static void draw_fish(const struct strip *strip, const struct fight *fight, struct point place,
                      struct band zone)
{
    const bool leftward = fight->result == FIGHT_ON && fight->fish.moves % 2 == 1;
    const struct fish_art *art =
        fight->bite.rarity == RARITY_LEGENDARY ? &golden_fish_art : &plain_fish_art;
    const int32_t width = art->width;
    const int32_t row = place.y / EIGHTHS;
    const struct pen pen = fish_pen(strip, art->role, zone, row);
    const struct point left = cell_of(strip, place.x - width / 2, row);
    for (int32_t i = 0; i < width; i++)
        put(strip, point_offset(left, i, 0), (leftward ? art->leftward : art->rightward)[i], pen);
    put(strip, point_offset(left, leftward ? -1 : width, 0), water_art.breath[place.y % EIGHTHS],
        pen);
    put(strip, point_offset(left, leftward ? width : -1, 0), ' ', pen);
}

static void draw_sparkles(const struct strip *strip, const struct fight *fight, int32_t beats)
{
    const struct pen pen = ink_of(strip, ROLE_PANEL_ACCENT);
    for (int32_t i = 0; i < SPARKLE_COUNT * ((int32_t)fight->bite.rarity + 1); i++) {
        const int32_t age = (beats + 3 * i) / SPARKLE_BEATS;
        struct dice dice = dice_for(fight->bite.seed, DICE_UI, -i, age / SPARKLE_AGES);
        const int32_t column = dice_below(&dice, strip->area.width);
        put(strip, cell_of(strip, column, dice_below(&dice, strip->area.height)),
            water_art.sparkles[age % SPARKLE_AGES], pen);
    }
}

/* Its column and level. A landed fish leaps to the surface, and a lost one swims off. */
static struct point fish_place(const struct strip *strip, const struct fishing_panel *panel)
{
    const int32_t top = strip->area.height * EIGHTHS - 1;
    const int32_t after = panel->beats - panel->ended_beat;
    struct point place = {strip->area.width / 2,
                          min32(level_of(strip, panel->fight.fish.height), top)};
    if (panel->fight.result == FIGHT_CAUGHT)
        place.y += (top - place.y) * min32(after, LEAP_BEATS) / LEAP_BEATS;
    else if (panel->fight.result != FIGHT_ON)
        place.x += after / FLEE_BEATS;
    return place;
}

/* Arrows beside the zone answer a lift at once. */
static void draw_banks(const struct strip *strip, const struct fishing_panel *panel,
                       struct band zone)
{
    const bool lifting = panel->started && panel->fight.result == FIGHT_ON &&
                         panel->beats - panel->lifted_beat < LIFT_SHOWN_BEATS;
    const int32_t middle = (zone.low + zone.high) / 2 / EIGHTHS;
    for (int32_t row = 0; row < strip->area.height; row++) {
        const bool arrow = lifting && row == middle && !strip->look->calm;
        const uint32_t glyph = arrow ? water_art.lift_arrow : strip->painted ? ' ' : water_art.bank;
        const struct pen pen = pen_of(strip, arrow ? ROLE_PANEL_GOOD : ROLE_PANEL_WATER);
        grid_put(strip->sheet->grid, cell_of(strip, -1, row), glyph, pen);
        grid_put(strip->sheet->grid, cell_of(strip, strip->area.width, row), glyph, pen);
    }
}

void fishing_water_draw(const struct fishing_panel *panel, const struct sheet *sheet,
                        struct rect area)
{
    const struct strip strip = strip_for(sheet, rect_grow(area, -1, 0));
    const struct fight *fight = &panel->fight;
    const struct band zone =
        fight->result == FIGHT_ON ? zone_band(&strip, fight) : (struct band){0};
    draw_backdrop(&strip, strip.look->calm ? 0 : panel->beats, fight->bite.seed);
    draw_banks(&strip, panel, zone);
    if (fight->result == FIGHT_ON)
        draw_zone(&strip, zone);
    if (fight->result == FIGHT_CAUGHT && !strip.look->calm)
        draw_sparkles(&strip, fight, panel->beats);
    draw_fish(&strip, fight, fish_place(&strip, panel), zone);
}
