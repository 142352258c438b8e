/* The town in view, its era, the date and weather, its stores, and the speed. */
#include "bars/bars.h"
#include "mode.h"
#include "thorp/lore/chronicle.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"
#include "thorp/sim/outlook.h"
#include "view/camera.h"
#include "view/firsts.h"

#include <stdio.h>
#include <string.h>

enum { WIDE_FOR_AGE = 60, NOVELTY_SECONDS = 120 };

/* In the order that they are kept as the window narrows. */
enum rank {
    RANK_ODD_SPEED,
    RANK_WARNING,
    RANK_TOWN,
    RANK_TROUBLE,
    RANK_NOVELTY,
    RANK_FOLK,
    RANK_COMPANY,
    RANK_ERA,
    RANK_DATE,
    RANK_FOOD,
    RANK_FORTUNE,
    RANK_HOLD,
    RANK_SKY,
    RANK_WOOD,
    RANK_USUAL_SPEED,
    RANK_HOMES,
    RANK_LIGHT,
};

enum bar_figure { FIGURE_FOLK, FIGURE_FOOD, FIGURE_WOOD, FIGURE_HOMES, FIGURE_COUNT };

static const struct {
    const char *label;
    int32_t rank;
} figure_rules[FIGURE_COUNT] = {
    [FIGURE_FOLK] = {.label = "folk", .rank = RANK_FOLK},
    [FIGURE_FOOD] = {.label = "food", .rank = RANK_FOOD},
    [FIGURE_WOOD] = {.label = "wood", .rank = RANK_WOOD},
    [FIGURE_HOMES] = {.label = "homes", .rank = RANK_HOMES},
};

static const char *const fixed_lights[SHOW_COUNT] = {
    [SHOW_DAY] = "always day",
    [SHOW_NIGHT] = "always night",
    [SHOW_CLOCK] = "local light",
};

/* All that the bar says but the date, as numbers. They are of one size, so it has no padding and
 * can be hashed. */
struct summary {
    int32_t district; /* or NO_SLOT, and then the town's fields are 0 */
    uint32_t name_seed, name_label;
    int32_t status, age, fortune, weather;
    int32_t is_failing, is_raided;
    int32_t era, round;
    int32_t held_at; /* an enum era, or ERA_COUNT */
    int32_t figures[FIGURE_COUNT];
    int32_t speed; /* 0 while paused */
    int32_t forecasting, replaying;
    int32_t has_novelty;
    int32_t others; /* who are here */
};

bool top_bar_has_novelty(const struct ui *ui, const struct world *world)
{
    const struct record *first = firsts_fresh(ui, world, NOVELTY_SECONDS);
    return first && first->tick != ui->tour.latest_tick && ui->status.true_speed == 0 &&
           !mode_is_open(ui, &years_mode);
}

/* A true speed varies from frame to frame, so only its first two digits show. */
static int32_t speed_shown(const struct ui_status *status)
{
    if (status->true_speed == 0)
        return status->speed;
    const int32_t speed = (int32_t)min64(status->true_speed, INT32_MAX / 2);
    int32_t unit = 1;
    while (speed / unit > SPEED_FASTEST || (unit > 1 && speed / unit >= 100))
        unit *= 10;
    return (speed + unit / 2) / unit * unit;
}

static struct summary summarise(const struct ui *ui, const struct world *world)
{
    const struct district *district = camera_town(ui, world);
    struct summary summary = {
        .district = district ? district->index : NO_SLOT,
        .weather =
            (int32_t)district_weather(&world->districts[land_district(world->land, ui->centre)]),
        .era = (int32_t)(district ? district->knowledge.era : world_era(world)),
        .round = world->round.number,
        .held_at = (int32_t)(world->is_held ? world->held_at : ERA_COUNT),
        .speed = ui->status.paused ? 0 : speed_shown(&ui->status),
        .forecasting = mode_is_forecasting(ui),
        .replaying = ui->status.true_speed != 0,
        .others = ui->company->count,
        .has_novelty = top_bar_has_novelty(ui, world),
    };
    if (district) {
        const struct town *town = &district->town;
        summary.name_seed = town->name.seed;
        summary.name_label = town->name.label;
        summary.status = (int32_t)town->status;
        summary.age = (int32_t)town->age;
        summary.fortune = (int32_t)town->fortune;
        summary.is_failing = town->status == TOWN_LIVING && town->despair >= DESPAIR_FAILING;
        summary.is_raided = world->tick < district->politics.government.alarm;
        summary.figures[FIGURE_FOLK] = district->census.villagers;
        summary.figures[FIGURE_FOOD] = stock_units(&town->goods[GOOD_FOOD], world->tick);
        summary.figures[FIGURE_WOOD] = stock_units(&town->goods[GOOD_WOOD], world->tick);
        summary.figures[FIGURE_HOMES] = district->census.houses;
    }
    return summary;
}

static void add_text(struct hints *items, const char *text, enum role role, int32_t rank)
{
    if (text && text[0])
        hints_add(items, (struct hint){.key = text, .key_role = role, .rank = rank});
}

/* Room for the texts that the items point at. */
struct texts {
    struct words town, era, hold, company, date, sky, speed;
    char figures[FIGURE_COUNT][sizeof "-2147483648"];
};

static void add_era(struct hints *items, struct texts *texts, const struct summary *summary)
{
    const bool is_held_here = summary->held_at == summary->era;
    texts->era = words_format("%s era", era_names[summary->era]);
    if (summary->round > 1)
        words_append(&texts->era, ", round %d", (int)summary->round);
    if (is_held_here)
        words_append(&texts->era, ", held");
    add_text(items, texts->era.text, ROLE_PANEL_STRONG, RANK_ERA);
    if (summary->held_at != ERA_COUNT && !is_held_here) {
        texts->hold = words_format("holds at %s", era_names[summary->held_at]);
        add_text(items, texts->hold.text, ROLE_PANEL_LABEL, RANK_HOLD);
    }
}

static void add_place_and_time(struct hints *items, struct texts *texts, const struct world *world,
                               const struct summary *summary)
{
    const struct name name = {.seed = summary->name_seed, .label = summary->name_label};
    const char *age = summary->status == TOWN_FALLEN ? "in ruins" : age_terms[summary->age].name;
    texts->town = name_of_town(world, name);
    texts->date = chronicle_date(world->tick);
    texts->sky =
        words_format("%s, %s", chronicle_hour(world->tick), weather_names[summary->weather]);
    hints_add(items, (struct hint){.key = texts->town.text,
                                   .word = summary->district == NO_SLOT ? NULL : age,
                                   .rank = RANK_TOWN});
    add_era(items, texts, summary);
    add_text(items, texts->date.text, ROLE_PANEL_TEXT, RANK_DATE);
    add_text(items, texts->sky.text, ROLE_PANEL_LABEL, RANK_SKY);
    if (summary->is_raided || summary->is_failing) {
        add_text(items, summary->is_raided ? "raiders" : "failing", ROLE_PANEL_BAD, RANK_TROUBLE);
    } else if (summary->status == TOWN_LIVING && summary->fortune != FORTUNE_NONE) {
        const struct fortune_rule *rule = &fortune_rules[summary->fortune];
        add_text(items, fortune_terms[summary->fortune].name,
                 rule->hard ? ROLE_PANEL_BAD : ROLE_PANEL_GOOD, RANK_FORTUNE);
    }
}

static void add_figures(struct hints *items, struct texts *texts, const struct summary *summary)
{
    for (enum bar_figure figure = 0; figure < FIGURE_COUNT; figure++) {
        const bool alarming = figure == FIGURE_FOOD && summary->figures[figure] == 0;
        snprintf(texts->figures[figure], sizeof texts->figures[figure], "%d",
                 (int)summary->figures[figure]);
        hints_add(items, (struct hint){.key = figure_rules[figure].label,
                                       .word = texts->figures[figure],
                                       .rank = figure_rules[figure].rank,
                                       .right = true,
                                       .key_role = ROLE_PANEL_LABEL,
                                       .word_role = alarming ? ROLE_PANEL_BAD : ROLE_PANEL_STRONG});
    }
}

static void add_speed(struct hints *items, struct texts *texts, const struct summary *summary)
{
    const bool usual =
        summary->speed == SPEED_NORMAL && !summary->forecasting && !summary->replaying;
    if (summary->forecasting)
        texts->speed = words_format("not yet kept");
    else
        texts->speed = summary->speed ? words_format("%sx", words_number(summary->speed).text)
                                      : words_format("paused");
    hints_add(items, (struct hint){.key = texts->speed.text,
                                   .rank = usual ? RANK_USUAL_SPEED : RANK_ODD_SPEED,
                                   .right = true,
                                   .key_role = usual ? ROLE_PANEL_LABEL : ROLE_PANEL_ACCENT});
}

void top_bar_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    const struct summary summary = summarise(ui, world);
    const char *hour = chronicle_hour(world->tick);
    const uint64_t date = hash_bytes((uint64_t)(world->tick / SEASON_TICKS), hour, strlen(hour));
    if (!bar_is_stale(ui, &ui->bars.top_signature, hash_bytes(date, &summary, sizeof summary)))
        return;
    struct texts texts;
    struct hints items = {0};
    add_place_and_time(&items, &texts, world, &summary);
    if (ui->grid.width < WIDE_FOR_AGE && summary.status != TOWN_FALLEN)
        items.list[0].word = NULL;
    add_text(&items, fixed_lights[ui->look.light], ROLE_PANEL_LABEL, RANK_LIGHT);
    add_text(&items, ui->status.warning, ROLE_PANEL_BAD, RANK_WARNING);
    if (summary.has_novelty)
        hints_add(&items, (struct hint){.key = key_bindings[ACTION_FIRSTS].name,
                                        .word = "something new!",
                                        .rank = RANK_NOVELTY,
                                        .word_role = ROLE_PANEL_GOOD});
    texts.company = words_format("%d here", (int)summary.others + 1);
    add_text(&items, summary.others > 0 ? texts.company.text : NULL, ROLE_PANEL_WATER,
             RANK_COMPANY);
    if (summary.status == TOWN_LIVING)
        add_figures(&items, &texts, &summary);
    add_speed(&items, &texts, &summary);

    const struct sheet unclickable = {sheet->grid, sheet->palette, NULL};
    struct writer writer = bar_clear(&unclickable, 0);
    writer_put_hints(&writer, items, HINT_GAP);
}

struct words top_bar_in_words(const struct ui *ui, const struct world *world)
{
    const struct summary summary = summarise(ui, world);
    struct texts texts;
    struct hints items = {0};
    add_place_and_time(&items, &texts, world, &summary);
    add_text(&items, fixed_lights[ui->look.light], ROLE_PANEL_LABEL, RANK_LIGHT);
    add_text(&items, camera_is_far(ui) ? "from afar" : "close up", ROLE_PANEL_LABEL, RANK_LIGHT);
    add_text(&items, ui->status.warning, ROLE_PANEL_BAD, RANK_WARNING);
    if (summary.speed != SPEED_NORMAL || summary.forecasting)
        add_speed(&items, &texts, &summary);
    else
        add_text(&items, "normal speed", ROLE_PANEL_LABEL, RANK_USUAL_SPEED);
    struct words words = {{0}};
    for (const struct hint *item = items.list; item->key; item++) {
        words_append(&words, "%s%s", item > items.list ? "; " : "", item->key);
        if (item->word)
            words_append(&words, ", %s", item->word);
    }
    return words;
}
