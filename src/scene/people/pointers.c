#include "pointers.h"

#include "people.h"
#include "thorp/scene/companion.h"
#include "thorp/sim/query.h"

/* The top of a thing that is not in the crowd. For somebody indoors it is the door. */
static bool find_top(const struct world *world, thing_id id, struct point *top)
{
    if (!world_locate(world, id, top))
        return false;
    const struct found found = world_find(world, id);
    if (id_kind(id) == THING_VILLAGER) {
        top->y--;
        return found.district->villagers[found.slot].state == STATE_IN_HOUSE;
    }
    if (id_kind(id) == THING_BUILDING)
        top->y = world->land->plans[found.district->index].plots[found.slot].area.y + 1;
    else if (id == COMPANION_ID)
        top->y = scene_companion_area(world, *top).y;
    else if (id_kind(id) == THING_TREE)
        top->y = tree_extent(&found.district->trees[found.slot]).y;
    else if (id_kind(id) == THING_KEEPSAKE)
        top->y = keepsake_area(*top).y;
    return true;
}

void pointers_paint(const struct stage *stage, const struct crowd *crowd)
{
    for (int32_t i = 0; i < TOUCHES_NAMED_MAX; i++) {
        const thing_id id = stage->touches.named[i];
        if (id == ID_NONE)
            continue;
        const struct person *person = crowd_find(crowd, id);
        struct point top;
        if (person)
            top = people_top(stage, person);
        if (person || find_top(stage->world, id, &top))
            canvas_put(&stage->canvas, point_offset(top, 0, -1), U'▼', ROLE_MARK_NAMED);
    }
}
