#include "picture.h"

#include "thorp/base/memory.h"

#include <stdlib.h>

struct picture picture_make(const struct land *land, struct rect room,
                            const struct palette *palette)
{
    const size_t cells = (size_t)room.width * (size_t)room.height;
    const struct projection projection = projection_for(land, room);
    return (struct picture){
        .palette = palette,
        .projection = projection,
        .scale_tenths = projection_scale_tenths(&projection),
        .relief = relief_measure(land, &projection),
        .tints = memory_allocate(2 * cells, sizeof(struct tint)),
        .seasons = memory_allocate(2 * cells, sizeof(uint8_t)),
        .marks = memory_allocate(cells, sizeof(struct glyph_mark)),
    };
}

void picture_release(struct picture *picture)
{
    free(picture->relief);
    free(picture->tints);
    free(picture->seasons);
    free(picture->marks);
    *picture = (struct picture){0};
}

enum local_season picture_season(const struct picture *picture, struct point dot)
{
    dot.x = clamp32(dot.x, 0, picture->projection.width - 1);
    dot.y = clamp32(dot.y, 0, picture->projection.height - 1);
    return (enum local_season)picture->seasons[picture_index(picture, dot)];
}

static void put_mark(const struct picture *picture, struct point dot, uint32_t glyph,
                     enum role role)
{
    if (picture_contains(picture, dot))
        picture->marks[picture_index(picture, cell_of_dot(dot))] =
            (struct glyph_mark){(uint16_t)glyph, (uint16_t)role};
}

void picture_paint(const struct picture *picture, struct point dot, struct tint tint,
                   int32_t percent)
{
    if (!picture_contains(picture, dot))
        return;
    struct tint *own = &picture->tints[picture_index(picture, dot)];
    *own = tint_mix(*own, tint, percent);
    if (look_has_blocks(picture_look(picture)))
        put_mark(picture, dot, 0, ROLE_NONE);
    else
        picture->tints[picture_index(picture, dot_twin(dot))] = *own;
}

void picture_grain(const struct picture *picture, struct point dot, uint32_t glyph, enum role role)
{
    if (look_has_blocks(picture_look(picture)))
        put_mark(picture, dot, glyph, role);
}

void picture_glyph(const struct picture *picture, struct point dot, uint32_t glyph, enum role role)
{
    if (!look_has_blocks(picture_look(picture)))
        put_mark(picture, dot, glyph, role);
}
