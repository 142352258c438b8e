#include "thorp/sim/query.h"

#include "turn.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

static void add_district(struct totals *totals, const struct district *district, tick_t now)
{
    totals->towns += district->town.status == TOWN_LIVING;
    totals->villagers += district->census.villagers;
    totals->houses += district->census.houses;
    totals->trees += district->census.trees;
    totals->food += stock_units(&district->town.goods[GOOD_FOOD], now);
    totals->wood += stock_units(&district->town.goods[GOOD_WOOD], now);
    totals->births += district->tally.births;
    totals->deaths += district->tally.deaths;
    totals->tasks += district->tally.tasks;
    for (int32_t plot = 0; plot < PLOT_MAX; plot++) {
        const enum building_status status = district->buildings[plot].status;
        totals->buildings += status == STATUS_STANDING || status == STATUS_BURNING;
    }
    for (int32_t slot = 0; slot < district->drift_count; slot++)
        totals->flowers +=
            district->drifts[slot].id == ID_NONE ? 0 : set_size(district->drifts[slot].open);
}

struct totals world_totals(const struct world *world)
{
    struct totals totals = {0};
    for (int32_t i = 0; i < world->land->district_count; i++)
        add_district(&totals, &world->districts[i], world->tick);
    return totals;
}

int compare_serials(const void *a, const void *b)
{
    const uint32_t first = *(const uint32_t *)a;
    const uint32_t second = *(const uint32_t *)b;
    return (first > second) - (first < second);
}

static const void *find_serial(uint32_t serial, const void *items, int32_t count, size_t size)
{
    return serial && count ? bsearch(&serial, items, (size_t)count, size, compare_serials) : NULL;
}

const struct label *world_find_label(const struct world *world, struct name name)
{
    const struct label *label =
        find_serial(name.label, world->labels, world->label_count, sizeof *label);
    return label && *label->text ? label : NULL;
}

const char *world_label(const struct world *world, struct name name)
{
    const struct label *label = world_find_label(world, name);
    return label ? label->text : NULL;
}

const struct line *world_line(const struct world *world, uint32_t serial)
{
    return find_serial(serial, world->lines, world->line_count, sizeof *world->lines);
}

struct line_count world_count_line(const struct world *world, const struct line *line)
{
    struct line_count count = {.born = line->births, .feats = line->feats};
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct district *district = &world->districts[i];
        const struct tally *tally = &district->tally;
        for (int32_t at = 0; at < tally->line_count; at++) {
            if (tally->lines[at].line != line->serial)
                continue;
            count.born += tally->lines[at].births;
            feats_add(&count.feats, &tally->lines[at].feats);
        }
        for (villager_set present = district->census.present; present;)
            count.living += district->villagers[set_take(&present)].line == line->serial;
    }
    return count;
}

const struct district *world_largest_town(const struct world *world)
{
    const struct district *largest = &world->districts[world->land->first_district];
    for (int32_t i = 0; i < world->land->district_count; i++) {
        if (world->districts[i].census.villagers > largest->census.villagers)
            largest = &world->districts[i];
    }
    return largest;
}

const struct district *world_nearest_town(const struct world *world, struct point at)
{
    const struct district *nearest = NULL;
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const int32_t distance = point_distance(at, plan_square(&world->land->plans[i]));
        if (world->districts[i].town.status == TOWN_LIVING && distance < least) {
            least = distance;
            nearest = &world->districts[i];
        }
    }
    return nearest;
}

static int compare_records(const void *a, const void *b)
{
    const struct record *first = *(const struct record *const *)a;
    const struct record *second = *(const struct record *const *)b;
    if (first->tick != second->tick)
        return first->tick < second->tick ? -1 : 1;
    if (first->district != second->district)
        return sign32(first->district - second->district);
    return (first->serial > second->serial) - (first->serial < second->serial);
}

/* A first may be on a shelf too. Returns how many are left. */
static int32_t drop_repeats(const struct record **sorted, int32_t count)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < count; i++) {
        if (kept == 0 || compare_records(&sorted[kept - 1], &sorted[i]) != 0)
            sorted[kept++] = sorted[i];
    }
    return kept;
}

const struct record **world_chronicle(const struct world *world, tick_t since, int32_t *count)
{
    const size_t most = (size_t)world->land->district_count * WEIGHT_COUNT * SHELF_RECORDS +
                        (size_t)world->first_count;
    const struct record **records = memory_allocate(most, sizeof(const struct record *));
    *count = 0;
    for (int32_t i = 0; i < world->land->district_count * WEIGHT_COUNT; i++) {
        const struct shelf *shelf = &world->districts[i / WEIGHT_COUNT].shelves[i % WEIGHT_COUNT];
        for (int32_t kept = 0; kept < shelf->count; kept++) {
            if (shelf->records[kept].tick > since)
                records[(*count)++] = &shelf->records[kept];
        }
    }
    for (int32_t i = 0; i < world->first_count; i++) {
        if (world->firsts[i].tick > since)
            records[(*count)++] = &world->firsts[i];
    }
    qsort(records, (size_t)*count, sizeof(const struct record *), compare_records);
    *count = drop_repeats(records, *count);
    return records;
}

const struct record *district_latest_record(const struct district *district)
{
    const struct record *latest = NULL;
    for (int32_t weight = 0; weight < WEIGHT_COUNT; weight++) {
        const struct record *last = shelf_latest(&district->shelves[weight]);
        latest = last && (!latest || last->serial > latest->serial) ? last : latest;
    }
    return latest;
}
