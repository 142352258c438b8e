#include "inventory.h"

#include "thorp/sim/query.h"

#include <inttypes.h>

enum { SERIALS = 100 }; /* more names and lines than any kept world has */

static void write_name(FILE *file, const char *what, struct name name)
{
    fprintf(file, " %s=%" PRIu32 "/%u/%" PRIu32, what, name.seed, name.family, name.label);
}

static void write_number(FILE *file, const char *what, int64_t number)
{
    fprintf(file, " %s=%" PRId64, what, number);
}

static void write_villager(FILE *file, const struct villager *villager)
{
    static const enum trade trades[] = {TRADE_FARMER,  TRADE_FISHER, TRADE_FORESTER,
                                        TRADE_BUILDER, TRADE_TRADER, TRADE_EXPLORER};
    fprintf(file, "\nvillager %" PRId64, villager->id);
    write_number(file, "purpose", villager->purpose);
    write_number(file, "target", villager->target);
    write_number(file, "load", villager->load);
    write_number(file, "units", villager->load_units);
    write_number(file, "born", villager->born);
    write_number(file, "dies", villager->dies);
    write_number(file, "ill", villager->ill_until);
    write_number(file, "home", villager->home);
    write_number(file, "children", villager->children);
    write_number(file, "line", villager->line);
    write_number(file, "partner", villager->partner.id);
    for (int32_t sex = 0; sex < SEX_COUNT; sex++) {
        write_number(file, "parent", villager->parents[sex].id);
        write_name(file, "grandmother", villager->grandparents[sex][SEX_FEMALE]);
    }
    for (int32_t i = 0; i < COUNT_OF(trades); i++)
        write_number(file, "practice", villager->practice[trades[i]]);
}

static void write_building(FILE *file, const struct building *building, int32_t plot)
{
    fprintf(file, "\nbuilding %" PRId64, building->id);
    write_number(file, "plot", plot);
    write_number(file, "stage", building->stage);
    write_number(file, "roof", building->roof);
    write_number(file, "built", building->built);
    write_number(file, "changed", building->changed);
    write_name(file, "builder", building->builder);
}

static void write_drift(FILE *file, const struct drift *drift)
{
    fprintf(file, "\nflowers %" PRId64, drift->id);
    write_number(file, "kind", drift->kind);
    write_number(file, "planted", drift->planted);
    write_number(file, "born", drift->born);
    write_number(file, "ends", drift->ends);
    write_number(file, "open", drift->open);
    for (int32_t i = 0; i < drift->bloom_count; i++)
        fprintf(file, " %d,%d", drift->blooms[i].x, drift->blooms[i].y);
}

static void write_town(FILE *file, const struct district *district)
{
    const struct town *town = &district->town;
    fprintf(file, "\ntown %" PRId64, town->id);
    write_name(file, "founder", town->founder);
    write_name(file, "mother", town->mother);
    write_name(file, "former", town->former);
    write_number(file, "despair", town->despair);
    write_number(file, "woe", town->woe);
    for (const struct field *field = district->fields; field < district->fields + FIELD_MAX;
         field++) {
        if (field->crop != CROP_WILD)
            fprintf(file, "\nfield %d %" PRId64 " %" PRId64 " %d", (int)field->crop, field->sown,
                    field->ripe, field->sheaves);
    }
    for (const struct grave *grave = district->graves; grave < district->graves + GRAVE_MAX;
         grave++) {
        if (grave->who.id != ID_NONE)
            fprintf(file, "\ngrave %" PRId64 " %" PRId64 " %" PRId64 " %d", grave->who.id,
                    grave->born, grave->died, (int)grave->cause);
    }
}

static void write_district(FILE *file, const struct district *district)
{
    write_town(file, district);
    for (int32_t slot = 0; slot < TOWN_VILLAGERS_MAX; slot++) {
        if (district->villagers[slot].id != ID_NONE)
            write_villager(file, &district->villagers[slot]);
    }
    for (int32_t plot = 0; plot < PLOT_MAX; plot++) {
        if (district->buildings[plot].status != STATUS_VACANT)
            write_building(file, &district->buildings[plot], plot);
    }
    for (int32_t slot = 0; slot < district->drift_count; slot++) {
        if (district->drifts[slot].id != ID_NONE)
            write_drift(file, &district->drifts[slot]);
    }
    for (int32_t slot = 0; slot < TREE_SLOTS; slot++) {
        const struct tree *tree = &district->trees[slot];
        if (tree_slot_is_planted(slot) && tree->status == TREE_GROWING)
            fprintf(file, "\nplanted tree %" PRId64 " %" PRId64, tree->id, tree->since);
    }
}

void inventory_write(FILE *file, const struct world *world)
{
    fprintf(file, "tick %" PRId64, world->tick);
    for (int32_t i = 0; i < world->land->district_count; i++)
        write_district(file, &world->districts[i]);
    for (uint32_t serial = 1; serial < SERIALS; serial++) {
        const char *label = world_label(world, (struct name){.label = serial});
        const struct line *line = world_line(world, serial);
        if (label)
            fprintf(file, "\nname %" PRIu32 " %s", serial, label);
        if (!line)
            continue;
        fprintf(file, "\nline %" PRIu32 " of %" PRId64, serial, line->founder.id);
        write_number(file, "founded", line->founded);
        write_number(file, "ended", line->ended);
        write_number(file, "born", world_count_line(world, line).born);
        write_number(file, "living", world_count_line(world, line).living);
    }
    for (int32_t i = 0; i < world->chart.count; i++)
        fprintf(file, "\nchart %d %d %d", world->chart.samples[i][SERIES_VILLAGERS],
                world->chart.samples[i][SERIES_FOOD], world->chart.samples[i][SERIES_TREES]);
    fputc('\n', file);
}
