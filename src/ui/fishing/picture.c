/* The fishing panel's frame and words. */
#include "thorp/scene/role_tables.h"
#include "thorp/ui/fishing_panel.h"

#include "fishing/art.h"
#include "fishing/water.h"
#include "thorp/lore/terms.h"
#include "thorp/lore/words.h"

enum {
    PANEL_WIDTH = 40,
    PANEL_TALLEST = 25,
    WATER_WIDTH = 13, /* with its banks */
    GAUGE_WIDTH = 2,
    WORDS_COLUMN = WATER_WIDTH + GAUGE_WIDTH + 3,
    SUBJECT_CLEARANCE = 6, /* columns */
    ROOMY_ROWS = 12,       /* from here the words have blank rows between them */
    STATUS_ROWS = 4,
    ADVICE_ROWS = 4,
    PADDED_ROWS = 22, /* from here there is a blank row inside the frame */
    DANGER = FIGHT_FULL / 5,
    NEARLY = 4 * FIGHT_FULL / 5,
};

static const char *const titles[RARITY_COUNT] = {
    [RARITY_COMMON] = "A nibble",
    [RARITY_UNCOMMON] = "A good bite",
    [RARITY_RARE] = "The rod bends double",
    [RARITY_LEGENDARY] = "Something golden bites",
};

static const char *const advice[ADVICE_ROWS] = {"Keep the fish in", "the zone. You can",
                                                "hold the mouse", "button instead."};

struct remark {
    enum role role;
    const char *text;
    enum angler_pose pose;
};

struct rect fishing_panel_area(struct rect room, struct point subject)
{
    struct rect area = panel_centred(room, PANEL_WIDTH, PANEL_TALLEST);
    if (!rect_contains(rect_grow(area, SUBJECT_CLEARANCE, 0), subject))
        return area;
    const int32_t aside = subject.x < rect_centre(room).x
                              ? subject.x + SUBJECT_CLEARANCE
                              : subject.x - SUBJECT_CLEARANCE - area.width;
    area.x = clamp32(aside, room.x, room.x + room.width - area.width);
    return area;
}

static struct remark remark_on(const struct fishing_panel *panel)
{
    const struct fight *fight = &panel->fight;
    if (fight->result == FIGHT_CAUGHT)
        return (struct remark){ROLE_PANEL_ACCENT, "Landed!", ANGLER_CHEERING};
    if (fight->result != FIGHT_ON)
        return (struct remark){ROLE_PANEL_BAD, "It got away", ANGLER_SLACK};
    if (!panel->started)
        return (struct remark){ROLE_PANEL_GOOD, "Get ready", ANGLER_WAITING};
    if (fight_fish_in_zone(fight))
        return (struct remark){ROLE_PANEL_GOOD, fight->progress > NEARLY ? "Nearly!" : "Reeling in",
                               ANGLER_REELING};
    if (fight->progress < DANGER)
        return (struct remark){ROLE_PANEL_BAD, "Losing it!", ANGLER_DRAGGED};
    return (struct remark){ROLE_PANEL_ACCENT, "Slipping", ANGLER_DRAGGED};
}

static void draw_advice(const struct fishing_panel *panel, const struct sheet *sheet,
                        struct rect area)
{
    if (panel->setup.playback || panel->setup.is_anothers || panel->fight.result != FIGHT_ON)
        return;
    for (int32_t i = 0; i < ADVICE_ROWS; i++)
        panel_write(sheet, area, area.height - ADVICE_ROWS + i, ROLE_PANEL_LABEL, advice[i]);
}

/* A block takes the role's ink, where the canvas would give it the paper. */
static void paint_in_ink(const void *context, struct stroke stroke)
{
    const struct canvas *canvas = context;
    if (rect_contains(canvas->view.area, stroke.at))
        grid_put(canvas->grid, stroke.at, stroke.glyph,
                 palette_pen(canvas->palette, angler_legend.roles[stroke.letter]));
}

/* Stands at the foot of `area`. */
static void draw_angler(const struct sheet *sheet, struct rect area, enum angler_pose pose)
{
    const struct canvas canvas = {
        .grid = sheet->grid, .view = {area, {area.x, area.y}}, .palette = sheet->palette};
    const struct point foot = {rect_centre(area).x - 1, area.y + area.height - 1};
    if (sheet->palette->look.ascii) {
        sprite_paint(&canvas, &angler_sprites[pose], foot, &angler_legend, FACING_AS_DRAWN);
        return;
    }
    struct legend unmanned = angler_legend;
    unmanned.roles[ANGLER_LETTER] = ROLE_NONE;
    sprite_paint(&canvas, &angler_sprites[pose], foot, &unmanned, FACING_AS_DRAWN);
    sprite_each_stroke(&angler_figures[pose], foot, FACING_AS_DRAWN, paint_in_ink, &canvas);
}

static void draw_words(const struct fishing_panel *panel, const struct sheet *sheet,
                       struct rect area, struct remark remark)
{
    const struct bite *bite = &panel->fight.bite;
    const bool roomy = area.height >= ROOMY_ROWS;
    const char *temper = fight_tempers[bite->rarity];
    panel_write(sheet, area, 0, rarity_roles[bite->rarity], rarity_names[bite->rarity]);
    panel_write(sheet, area, 1, ROLE_PANEL_LABEL,
                words_format("%s%s", temper, bite->easy ? ", easy" : "").text);
    struct writer writer = writer_for(sheet, area, 2 + roomy);
    writer_put(&writer, ROLE_PANEL_STRONG,
               words_format("%d%% ", panel->fight.progress / (FIGHT_FULL / 100)).text);
    writer_put(&writer, remark.role, remark.text);
    draw_advice(panel, sheet, area);
    const int32_t spare_rows = area.height - STATUS_ROWS - ANGLER_ROWS - ADVICE_ROWS;
    if (spare_rows > 0)
        draw_angler(
            sheet,
            (struct rect){area.x, area.y + STATUS_ROWS + spare_rows / 2, area.width, ANGLER_ROWS},
            remark.pose);
}

static struct hints hints_for(const struct fishing_setup *setup)
{
    if (setup->is_anothers)
        return (struct hints){{{.key = "Esc", .word = "stop watching"}}};
    if (setup->playback)
        return (struct hints){{{.key = "Esc", .word = "skip this fish"}}};
    return (struct hints){{
        {.key = "Space", .word = setup->key_releases ? "hold to lift" : "tap to lift"},
        {.key = "Esc", .word = setup->recording ? "give up" : "leave"},
    }};
}

void fishing_panel_draw(const struct fishing_panel *panel, const struct sheet *sheet,
                        struct rect area)
{
    const struct fight *fight = &panel->fight;
    const bool legend = fight->result == FIGHT_CAUGHT && fight->bite.rarity == RARITY_LEGENDARY;
    const struct rect framed =
        panel_draw(sheet, area, legend ? "★ Legendary Catch ★" : titles[fight->bite.rarity],
                   hints_for(&panel->setup));
    const struct rect inside = rect_grow(framed, 0, framed.height >= PADDED_ROWS ? -1 : 0);
    if (inside.width < WORDS_COLUMN || inside.height < 1)
        return;
    const struct remark remark = remark_on(panel);
    fishing_water_draw(panel, sheet, (struct rect){inside.x, inside.y, WATER_WIDTH, inside.height});
    fishing_gauge_draw(
        fight, sheet,
        (struct rect){inside.x + WATER_WIDTH + 1, inside.y, GAUGE_WIDTH, inside.height},
        remark.role);
    draw_words(panel, sheet,
               (struct rect){inside.x + WORDS_COLUMN, inside.y, inside.width - WORDS_COLUMN,
                             inside.height},
               remark);
}

struct fishing_words fishing_panel_describe(const struct fishing_panel *panel)
{
    const struct fight *fight = &panel->fight;
    const char *state = remark_on(panel).text;
    if (panel->started && fight->result == FIGHT_ON && !fight_fish_in_zone(fight))
        state = fight->fish.height > fight->zone.bottom ? "Above: lift" : "Below: let go";
    return (struct fishing_words){titles[fight->bite.rarity], state, hints_for(&panel->setup)};
}
