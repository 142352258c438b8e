#include "studio.h"

#include "support/testing.h"
#include "thorp/base/glyph.h"
#include "thorp/scene/far.h"

#include <string.h>

struct world *studio_make(uint64_t seed, enum map_kind map, enum land_shape shape,
                          enum climate climate)
{
    return world_make(
        (struct land_order){.seed = seed, .map = map, .shape = shape, .climate = climate});
}

struct world *studio_bare_world(enum climate climate)
{
    struct world *world = studio_make(1, MAP_GLADE, SHAPE_LAKES, climate);
    struct district *district = studio_town(world);
    memset(district->buildings, 0, sizeof district->buildings);
    memset(district->fields, 0, sizeof district->fields);
    memset(district->trees, 0, sizeof district->trees);
    memset(district->drifts, 0, (size_t)district->drift_count * sizeof *district->drifts);
    memset(district->villagers, 0, sizeof district->villagers);
    district->census.present = 0;
    memset(district->census.in_state, 0, sizeof district->census.in_state);
    district->weather = WEATHER_CLEAR;
    district->town.character = CHARACTER_FARMERS;
    return world;
}

struct grid studio_draw(const struct world *world, struct look look, struct rect cells)
{
    struct grid grid = {0};
    grid_reset(&grid, cells.width, cells.height);
    struct scene *scene = scene_create();
    scene_draw(scene, world, &look, (struct view){grid_bounds(&grid), {cells.x, cells.y}}, NULL,
               &grid);
    scene_free(scene);
    return grid;
}

struct grid studio_draw_from_afar(const struct world *world, struct look look, int32_t columns,
                                  int32_t rows)
{
    struct grid grid = {0};
    grid_reset(&grid, columns, rows);
    struct far_view *view = far_view_create();
    far_view_draw(view, world, &look, grid_bounds(&grid), &grid);
    far_view_free(view);
    return grid;
}

int32_t studio_take_unsent(struct grid *grid)
{
    int32_t count = 0;
    for (int32_t i = 0; i < grid_note_count(grid); i++) {
        count += set_size(grid->notes[i].unsent);
        grid->notes[i].unsent = 0;
    }
    return count;
}

int32_t studio_count_changes(const struct grid *a, const struct grid *b)
{
    int32_t count = 0;
    for (int32_t i = 0; i < a->width * a->height; i++)
        count += memcmp(&a->cells[i], &b->cells[i], sizeof(struct cell)) != 0;
    return count;
}

void studio_expect(const struct world *world, struct point corner, const char *const *rows)
{
    const struct look look = {.ascii = true, .calm = true, .light = SHOW_DAY};
    for (int32_t y = 0; rows[y]; y++) {
        char seen[80] = "";
        const int32_t width = (int32_t)strlen(rows[y]);
        struct grid grid =
            studio_draw(world, look, (struct rect){corner.x, corner.y + y, width, 1});
        for (int32_t x = 0; x < width; x++)
            seen[x] = (char)(rows[y][x] == ' ' ? ' ' : glyph_to_ascii(grid.cells[x].glyph));
        grid_release(&grid);
        assert_string_equal(seen, rows[y]);
    }
}

int studio_set_up(void **state)
{
    *state = studio_bare_world(CLIMATE_TEMPERATE);
    return 0;
}

int studio_take_down(void **state)
{
    world_free(*state);
    return 0;
}

struct building *studio_build(struct world *world, enum building_kind kind)
{
    struct building *building = &studio_town(world)->buildings[PLOT_FIRST_FREE];
    *building = (struct building){
        .id = 1, .status = STATUS_STANDING, .kind = kind, .level = 1, .residents = 1};
    return building;
}

struct rect studio_whole_map(const struct world *world)
{
    return (struct rect){0, 0, world->land->width, world->land->height};
}

void studio_add_new_picture(struct album *album, const struct world *world, struct look look,
                            struct rect cells)
{
    struct grid grid = studio_draw(world, look, cells);
    const uint64_t hash =
        hash_bytes(0, grid.cells, (size_t)grid.width * (size_t)grid.height * sizeof(struct cell));
    grid_release(&grid);
    for (int32_t i = 0; i < album->count; i++) {
        if (album->hashes[i] == hash)
            fail_msg("picture %d is the same as picture %d", album->count, i);
    }
    album->hashes[album->count++] = hash;
}

struct villager *studio_add_man(struct world *world, int32_t slot, struct point at)
{
    studio_town(world)->census.present |= UINT64_C(1) << slot;
    struct villager *villager = &studio_town(world)->villagers[slot];
    *villager =
        (struct villager){.id = id_make(THING_VILLAGER, studio_town(world)->index, 1 + slot),
                          .name.seed = SEX_MALE,
                          .born = -CHILDHOOD_TICKS,
                          .walk = {at, at, 0, 0}};
    return villager;
}
