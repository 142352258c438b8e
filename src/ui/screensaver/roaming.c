/* The screensaver and `z`: no bars, and a camera that roams by itself. */
#include "maps/labels.h"
#include "mode.h"
#include "screen.h"
#include "screensaver/director.h"
#include "view/camera.h"

#include <string.h>

struct roaming {
    struct director director;
    enum zoom zoom_before;
};

static struct roaming *roaming_of(const struct ui *ui)
{
    return mode_state(ui, &roaming_mode);
}

static void roaming_open(struct ui *ui, const struct world *world)
{
    (void)world;
    roaming_of(ui)->zoom_before = ui->look.zoom;
}

static void roaming_close(struct ui *ui)
{
    ui->nudge = (struct point){0, 0};
    camera_zoom(ui, roaming_of(ui)->zoom_before);
}

static void roaming_update(struct ui *ui, const struct world *world)
{
    struct director *director = &roaming_of(ui)->director;
    const int64_t shots = director->shots;
    director_update(director, world, &ui->look, ui->now_ms);
    if (director->shots > shots && shots > 0)
        wipe_begin(&ui->wipe, WIPE_JUMP, &ui->grid, ui->now_ms);
    ui->centre = director->centre;
    ui->nudge = director->nudge;
    camera_zoom(ui, director->zoom);
}

static void roaming_name(const struct ui *ui, const struct world *world,
                         thing_id named[TOUCHES_NAMED_MAX])
{
    (void)world;
    const struct director *director = &roaming_of(ui)->director;
    if (director_caption_shows(director, ui->now_ms))
        memcpy(named, director->named, sizeof director->named);
}

static void roaming_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    const struct director *director = &roaming_of(ui)->director;
    const struct rect room = screen_room(ui);
    if (camera_is_far(ui) && director_caption_shows(director, ui->now_ms))
        labels_draw_town_names(ui, world, sheet, room);
    director_draw(director, sheet, room, ui->now_ms);
    ui_redraw_at(ui, director_next_frame_ms(director, ui->now_ms));
}

static void roaming_describe(const struct ui *ui, const struct world *world,
                             struct description *description)
{
    (void)world;
    description->title = words_format("Roaming");
    description->urgency = URGENCY_LIVE;
    description->selection = roaming_of(ui)->director.caption;
}

const struct mode roaming_mode = {
    .state_size = sizeof(struct roaming),
    .unused_keys = UNUSED_KEYS_CLOSE,
    .hides_bars = true,
    .open = roaming_open,
    .close = roaming_close,
    .update = roaming_update,
    .name = roaming_name,
    .draw = roaming_draw,
    .describe = roaming_describe,
};
