/* Worlds to pose for pictures, and pictures as text. */
#pragma once

#include "thorp/scene/scene.h"

struct world *studio_make(uint64_t seed, enum map_kind map, enum land_shape shape,
                          enum climate climate);

/* A glade in fair weather whose first town lives, but has no people, buildings, fields or plants.
 */
struct world *studio_bare_world(enum climate climate);

static inline struct district *studio_town(const struct world *world)
{
    return &world->districts[world->land->first_district];
}

static inline const struct plan *studio_plan(const struct world *world)
{
    return &world->land->plans[world->land->first_district];
}

/* Where studio_build builds. */
static inline struct rect studio_first_plot(const struct world *world)
{
    return studio_plan(world)->plots[PLOT_FIRST_FREE].area;
}

/* Those cells of the world as a new scene draws them. The caller releases the grid. */
struct grid studio_draw(const struct world *world, struct look look, struct rect cells);

/* Likewise the far view. */
struct grid studio_draw_from_afar(const struct world *world, struct look look, int32_t columns,
                                  int32_t rows);

/* Counts the cells that a terminal would be sent, and takes them as sent. */
int32_t studio_take_unsent(struct grid *grid);

int32_t studio_count_changes(const struct grid *a, const struct grid *b);

/* Asserts that the cells from `corner` read as the rows do in plain ASCII. A space in a row stands
 * for whatever is behind. The rows end with NULL. */
void studio_expect(const struct world *world, struct point corner, const char *const *rows);

#define ROWS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* A test whose state is a bare temperate world. */
#define POSED(test) cmocka_unit_test_setup_teardown(test, studio_set_up, studio_take_down)

int studio_set_up(void **state);
int studio_take_down(void **state);

/* Stands a building, with somebody living in it, on the first free plot. */
struct building *studio_build(struct world *world, enum building_kind kind);

/* Stands a grown man of the first town there, with no trade and nothing to do. */
struct villager *studio_add_man(struct world *world, int32_t slot, struct point at);

struct rect studio_whole_map(const struct world *world);

enum { PICTURES_MOST = 80 };

/* Pictures that must all differ. */
struct album {
    int32_t count;
    uint64_t hashes[PICTURES_MOST];
};

/* Fails the test if the album already has that picture. */
void studio_add_new_picture(struct album *album, const struct world *world, struct look look,
                            struct rect cells);
