/* The others' cursors, each under a tag with its name. */
#include "company/company.h"

#include "screen.h"
#include "thorp/base/text.h"
#include "view/camera.h"
#include "widgets/art.h"

enum { TAGS_MOST = 12 }; /* more would hide the picture */

struct tag {
    const struct presence *presence;
    struct point cursor; /* on the screen */
    struct rect area;
    int32_t others; /* who stand too close for tags of their own */
};

struct tags {
    int32_t count;
    struct tag list[TAGS_MOST];
};

static struct words tag_text(const struct tag *tag)
{
    struct words text = words_format(" %s ", tag->presence->name);
    if (tag->others > 0)
        words_append(&text, "+%d ", tag->others);
    else if (tag->presence->kind == PRESENCE_FISHING)
        words_append(&text, "><> ");
    return text;
}

/* Above the cursor, or below it in the top row. */
static struct rect tag_area(const struct tag *tag, struct rect room)
{
    const int32_t width = text_width(tag_text(tag).text);
    return (struct rect){clamp32(tag->cursor.x - width / 2, room.x, room.x + room.width - width),
                         tag->cursor.y + (tag->cursor.y > room.y ? -1 : 1), width, 1};
}

static void add_tag(struct tags *tags, struct tag tag, struct rect room)
{
    for (int32_t i = 0; i < tags->count; i++) {
        if (rect_contains(rect_grow(tags->list[i].area, VISITOR_NAME_LONGEST / 4, 1), tag.cursor)) {
            tags->list[i].others++;
            return;
        }
    }
    tag.area = tag_area(&tag, room);
    if (tags->count < TAGS_MOST)
        tags->list[tags->count++] = tag;
}

static void draw_tag(const struct ui *ui, const struct tag *tag, const struct sheet *sheet)
{
    const struct rect room = screen_room(ui);
    const enum role role = company_roles(ui, tag->presence->name).tag;
    const struct point left = point_offset(tag->cursor, -1, 0);
    const struct point right = point_offset(tag->cursor, 1, 0);
    if (rect_contains(room, left))
        grid_put(sheet->grid, left, cursor_art.left, palette_pen(sheet->palette, role));
    if (rect_contains(room, right))
        grid_put(sheet->grid, right, cursor_art.right, palette_pen(sheet->palette, role));
    struct writer writer = writer_for(sheet, tag_area(tag, room), 0);
    writer_put(&writer, role, tag_text(tag).text);
}

void company_draw_cursors(const struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    const struct company *company = ui->company;
    if (company->count == 0)
        return;
    const struct rect sight = camera_sight(ui, world);
    struct tags tags = {0};
    for (int32_t i = 0; i < company->count; i++) {
        const struct presence *other = &company->others[i];
        const struct point at = company_place(world, other);
        if (other->kind != PRESENCE_DERBY && rect_contains(sight, at))
            add_tag(&tags, (struct tag){.presence = other, .cursor = camera_to_grid(ui, world, at)},
                    screen_room(ui));
    }
    for (int32_t i = 0; i < tags.count; i++)
        draw_tag(ui, &tags.list[i], sheet);
}
