/* Great works: rising, standing, moving and in ruins. */
#pragma once

#include "stage.h"

/* The middle of the bottom row of its picture. */
static inline struct point work_foot(const struct plan *plan, const struct work *work)
{
    return plot_foot(&plan->plots[work->plot]);
}

/* All the cells that it, or its scaffolding, can ever cover. */
struct rect work_area(const struct plan *plan, const struct work *work);

/* The cells that it shades by day. */
struct rect work_shadow(const struct plan *plan, const struct work *work);

/* Whether its lamps and windows are lit. */
bool work_shines(const struct stage *stage, const struct work *work);

/* Paints what stands still. */
void work_paint(const struct stage *stage, const struct district *district,
                const struct work *work);

/* Paints what moves among the people: the wheel's cars, and a starship on its pad. */
void works_paint_moving(const struct stage *stage, const struct district *district);

/* Paints what is above all else: a lighthouse's beam, the launch, and the starship far off. */
void works_paint_overhead(const struct stage *stage);
