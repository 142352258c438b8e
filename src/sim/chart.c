/* Population, food and forest over the whole of a world's life, in a fixed number of samples. */
#include "turn.h"

static void halve(struct chart *chart)
{
    chart->count /= 2;
    chart->span *= 2;
    for (ptrdiff_t i = 0; i < chart->count; i++) {
        for (int32_t series = 0; series < SERIES_COUNT; series++)
            chart->samples[i][series] =
                (chart->samples[2 * i][series] + chart->samples[2 * i + 1][series] + 1) / 2;
    }
}

void chart_take_reading(struct world *world)
{
    struct chart *chart = &world->chart;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct district *district = &world->districts[i];
        chart->sums[SERIES_VILLAGERS] += district->census.villagers;
        chart->sums[SERIES_FOOD] += stock_units(&district->town.goods[GOOD_FOOD], world->tick);
        chart->sums[SERIES_TREES] += district->census.trees;
    }
    if (++chart->readings * EPOCH_TICKS < chart->span)
        return;
    for (int32_t series = 0; series < SERIES_COUNT; series++) {
        chart->samples[chart->count][series] =
            (int32_t)((chart->sums[series] + chart->readings / 2) / chart->readings);
        chart->sums[series] = 0;
    }
    chart->readings = 0;
    if (++chart->count == CHART_SAMPLES)
        halve(chart);
}
