/* The fishing panel's frame and words. */
#include "thorp/ui/fishing_panel.h"

#include "fishing_water.h"
#include "thorp/lore/words.h"

enum {
    PANEL_WIDTH = 40,
    PANEL_TALLEST = 26,
    WATER_WIDTH = 13, /* with its banks */
    GAUGE_WIDTH = 2,
    WORDS_COLUMN = WATER_WIDTH + GAUGE_WIDTH + 3,
    SUBJECT_CLEARANCE = 6, /* columns */
    ROOMY_ROWS = 12,       /* from here the words have blank rows between them */
    DANGER = FIGHT_FULL / 5,
    NEARLY = 4 * FIGHT_FULL / 5,
};

static const char *const titles[RARITY_COUNT] = {
    [RARITY_COMMON] = "A nibble",
    [RARITY_UNCOMMON] = "A good bite",
    [RARITY_RARE] = "The rod bends double",
    [RARITY_LEGENDARY] = "Something golden bites",
};

struct remark {
    enum role role;
    const char *text;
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
        return (struct remark){ROLE_PANEL_ACCENT, "Landed!"};
    if (fight->result != FIGHT_ON)
        return (struct remark){ROLE_PANEL_BAD, "It got away"};
    if (!panel->started)
        return (struct remark){ROLE_PANEL_GOOD, "Get ready"};
    if (fight_fish_in_zone(fight))
        return (struct remark){ROLE_PANEL_GOOD,
                               fight->progress > NEARLY ? "Nearly!" : "Reeling in"};
    if (fight->progress < DANGER)
        return (struct remark){ROLE_PANEL_BAD, "Losing it!"};
    return (struct remark){ROLE_PANEL_ACCENT, "Slipping"};
}

static void put_line(const struct sheet *sheet, struct rect area, int32_t row, enum role role,
                     const char *text)
{
    struct writer writer = writer_for(sheet, area, row);
    writer_put(&writer, role, text);
}

static void draw_advice(const struct fishing_panel *panel, const struct sheet *sheet,
                        struct rect area)
{
    static const char *const advice[] = {"Keep the zone on", "the fish. Holding",
                                         "the mouse lifts it", "too."};
    if (panel->setup.playback || panel->fight.result != FIGHT_ON)
        return;
    for (int32_t i = 0; i < COUNT_OF(advice); i++)
        put_line(sheet, area, area.height - COUNT_OF(advice) + i, ROLE_PANEL_LABEL, advice[i]);
}

static void draw_words(const struct fishing_panel *panel, const struct sheet *sheet,
                       struct rect area, struct remark remark)
{
    const struct bite *bite = &panel->fight.bite;
    const bool roomy = area.height >= ROOMY_ROWS;
    const char *temper = fishing_rules(bite->version)->fish[bite->rarity].temper;
    put_line(sheet, area, roomy, ROLE_COMMON + bite->rarity, rarity_rules[bite->rarity].name);
    put_line(sheet, area, roomy + 1, ROLE_PANEL_LABEL,
             words_format("%s%s", temper, bite->easy ? ", easy" : "").text);
    struct writer writer = writer_for(sheet, area, 2 * roomy + 2);
    writer_put(&writer, ROLE_PANEL_STRONG,
               words_format("%d%% ", panel->fight.progress / (FIGHT_FULL / 100)).text);
    writer_put(&writer, remark.role, remark.text);
    draw_advice(panel, sheet, area);
}

static struct hints hints_for(const struct fishing_setup *setup)
{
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
    const struct rect inside =
        panel_draw(sheet, area, legend ? "★ Legendary Catch ★" : titles[fight->bite.rarity],
                   hints_for(&panel->setup));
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
