#include "maps/charts.h"

#include "thorp/base/text.h"
#include "thorp/lore/words.h"
#include "thorp/sim/query.h"
#include "widgets/art.h"

enum { ROWS_FOR_AN_AXIS = 13 };

static const struct {
    const char *name;
    enum role role;
} series_rules[SERIES_COUNT] = {
    [SERIES_VILLAGERS] = {.name = "folk", .role = ROLE_PANEL_ACCENT},
    [SERIES_FOOD] = {.name = "food", .role = ROLE_PANEL_WATER},
    [SERIES_TREES] = {.name = "trees", .role = ROLE_PANEL_GOOD},
};

/* A series, with the present as its last sample. */
struct samples {
    int32_t count, highest;
    int32_t values[CHART_SAMPLES + 1];
};

static struct samples samples_of(const struct world *world, enum series series)
{
    const struct chart *chart = &world->chart;
    const struct totals totals = world_totals(world);
    const int32_t present[SERIES_COUNT] = {[SERIES_VILLAGERS] = totals.villagers,
                                           [SERIES_FOOD] = totals.food,
                                           [SERIES_TREES] = totals.trees};
    struct samples samples = {.count = chart->count + 1, .highest = 1};
    for (int32_t i = 0; i < samples.count; i++) {
        samples.values[i] = i < chart->count ? chart->samples[i][series] : present[series];
        samples.highest = max32(samples.highest, samples.values[i]);
    }
    return samples;
}

/* The mean of the samples that fall in one of `columns`. */
static int64_t column_value(const struct samples *samples, int32_t column, int32_t columns)
{
    const int32_t first = column * samples->count / columns;
    const int32_t end = max32(first + 1, (column + 1) * samples->count / columns);
    int64_t sum = 0;
    for (int32_t i = first; i < end; i++)
        sum += samples->values[i];
    return sum / (end - first);
}

static void draw_bars(const struct sheet *sheet, struct rect area, const struct samples *samples,
                      enum role role)
{
    const struct pen text = palette_pen(sheet->palette, role);
    const struct pen pen = {.ink = text.ink, .paper = text.paper};
    /* In many fonts a full block leaves a seam, which its own colour behind it hides. */
    const struct pen solid = {
        .ink = text.ink, .paper = look_is_painted(&sheet->palette->look) ? text.ink : text.paper};
    for (int32_t column = 0; column < area.width; column++) {
        const int64_t value = column_value(samples, column, area.width);
        const int64_t eighths = max64(value > 0, value * area.height * EIGHTHS / samples->highest);
        for (int32_t row = 0; row < area.height; row++) {
            const int64_t part = clamp64(eighths - (int64_t)row * EIGHTHS, 0, EIGHTHS);
            grid_put(sheet->grid, (struct point){area.x + column, area.y + area.height - 1 - row},
                     rising_blocks[part], part == EIGHTHS ? solid : pen);
        }
    }
}

void charts_draw(const struct world *world, const struct sheet *sheet, struct rect area)
{
    const bool roomy = area.height >= ROWS_FOR_AN_AXIS;
    const int32_t share = area.height / SERIES_COUNT;
    const int32_t bar_rows = share - 1 - roomy;
    for (enum series series = 0; series < SERIES_COUNT; series++) {
        const struct samples samples = samples_of(world, series);
        struct writer title = writer_for(sheet, area, (int32_t)series * share);
        const struct rect bars = {area.x, title.at.y + 1, area.width, bar_rows};
        writer_put(&title, ROLE_PANEL_TEXT, series_rules[series].name);
        writer_put(&title, ROLE_PANEL_STRONG,
                   words_format(" %s ", words_number(samples.values[samples.count - 1]).text).text);
        const struct words peak = words_format("peak %s", words_number(samples.highest).text);
        if (text_width(peak.text) <= title.columns)
            writer_put_right(&title, ROLE_PANEL_LABEL, peak.text);
        draw_bars(sheet, bars, &samples, series_rules[series].role);
    }
    struct writer axis = writer_for(sheet, area, SERIES_COUNT * share - roomy);
    writer_put_right(&axis, ROLE_PANEL_LABEL, "now");
    writer_put(&axis, ROLE_PANEL_LABEL, "year 1");
}

struct words charts_in_words(const struct world *world)
{
    struct words words = {{0}};
    for (enum series series = 0; series < SERIES_COUNT; series++) {
        const struct samples samples = samples_of(world, series);
        words_append(&words, "%s%s %s, peak %s", series > 0 ? "; " : "", series_rules[series].name,
                     words_number(samples.values[samples.count - 1]).text,
                     words_number(samples.highest).text);
    }
    return words;
}
