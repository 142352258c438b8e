#include "thorp/lore/map_names.h"

#include "thorp/base/text.h"
#include "thorp/lore/names.h"

static struct rect name_area(const struct world *world, const struct district *district,
                             struct rect room, map_projection *project)
{
    const struct point square =
        project(world->land, room, rect_centre(world->land->plans[district->index].square));
    const int32_t width =
        min32(room.width, text_width(name_of_town(world, district->town.name).text));
    const bool fits_below = square.y + 1 < room.y + room.height;
    return (struct rect){clamp32(square.x - width / 2, room.x, room.x + room.width - width),
                         max32(room.y, square.y + (fits_below ? 1 : -1)), width, 1};
}

static bool touches_any(struct rect area, const struct map_name *names, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        if (rect_overlaps(rect_grow(area, 2, 1), names[i].area))
            return true;
    }
    return false;
}

int32_t map_place_names(const struct world *world, const struct district *first, struct rect room,
                        map_projection *project, struct map_name names[DISTRICT_MAX])
{
    const int32_t districts = world->land->district_count;
    int32_t count = 0;
    for (int32_t i = 0; i < districts; i++) {
        const struct district *district =
            &world->districts[(i + (first ? first->index : 0)) % districts];
        if (!town_is_on_map(&district->town))
            continue;
        const struct rect area = name_area(world, district, room, project);
        if (!touches_any(area, names, count))
            names[count++] = (struct map_name){district, area};
    }
    return count;
}
