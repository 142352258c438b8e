/* `N`: shows new lands from afar, until the player chooses one or stays. */
#include "describe.h"
#include "maps/labels.h"
#include "mode.h"
#include "screen.h"

enum {
    DICE_OFFER = DICE_UI + 2,
    SEEDS_OFFERED = 1000000, /* six digits are easy to pass on */
    ASK_EVERY_MS = 20,       /* while a land is being made */
};

struct land_preview {
    uint64_t luck;
    int32_t number; /* of the land on offer, from 0 */
    enum map_kind map;
    struct world *world; /* the last that was made, or NULL */
    bool is_made;        /* it is the one on offer */
    struct far_view *picture;
};

static const char note[] = "The old world is kept, if it has a file: see thorp --dump=worlds.";

static struct land_preview *preview_of(const struct ui *ui)
{
    return mode_state(ui, &new_world_mode);
}

/* Each land has another shape than the one before. */
static struct land_order order_of(const struct land_preview *preview)
{
    struct land_order order = {.shape = SHAPE_COUNT};
    struct dice dice = dice_for(preview->luck, DICE_OFFER, 0, 0);
    for (int32_t number = 0; number <= preview->number;) {
        const struct land_order next =
            land_order_for_seed((uint64_t)dice_below(&dice, SEEDS_OFFERED), preview->map);
        number += next.shape != order.shape;
        order = next;
    }
    return order;
}

static void preview_open(struct ui *ui, const struct world *world)
{
    ui->luck = hash_add(ui->luck, 1);
    *preview_of(ui) = (struct land_preview){
        .luck = ui->luck, .map = world->land->map, .picture = far_view_create()};
}

static void preview_close(struct ui *ui)
{
    world_free(preview_of(ui)->world);
    far_view_free(preview_of(ui)->picture);
}

static void preview_update(struct ui *ui, const struct world *world)
{
    (void)world;
    struct land_preview *preview = preview_of(ui);
    if (preview->is_made)
        return;
    const struct land_order order = order_of(preview);
    struct world *made = ui->maker ? ui->maker->take(ui->maker, order) : world_make(order);
    if (!made) {
        ui_redraw_at(ui, ui->now_ms + ASK_EVERY_MS);
        return;
    }
    world_free(preview->world);
    preview->world = made;
    preview->is_made = true;
    far_view_forget(preview->picture);
}

/* The last land stays in view until this one is made, so that the panel does not flash. */
static void turn_to(struct land_preview *preview, int32_t number)
{
    if (number < 0)
        return;
    preview->number = number;
    preview->is_made = false;
}

static bool preview_key(struct ui *ui, const struct world *world, struct key key)
{
    (void)world;
    struct land_preview *preview = preview_of(ui);
    const bool rolls = key_is_letter(key, 'r') || key_is_letter(key, ' ');
    const int32_t turn = rolls + key_tab_direction(key) + key_direction(key).x;
    if (key_is_letter(key, 'y')) {
        ui_request(ui, (struct request){.kind = REQUEST_NEW_WORLD, .land = order_of(preview)});
        mode_close(ui);
    } else if (key_is_letter(key, 'n')) {
        mode_close(ui);
    } else if (turn != 0) {
        turn_to(preview, preview->number + turn);
    } else {
        return false;
    }
    return true;
}

static struct words title_of(const struct land_preview *preview)
{
    return words_format("A new world? %s",
                        words_capitalised(labels_land_in_words(order_of(preview)).text).text);
}

static struct hints hints_of(const struct land_preview *preview)
{
    struct hints hints = {{{.key = "y", .word = "start here"}, {.key = "r", .word = "another"}}};
    if (preview->number > 0)
        hints_add(&hints, (struct hint){.key = "←", .word = "the one before", .rank = 2});
    hints_add(&hints, (struct hint){.key = "Esc", .word = "stay", .rank = 1});
    return hints;
}

static void preview_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    (void)world;
    const struct land_preview *preview = preview_of(ui);
    struct look look = ui->look;
    look.light = SHOW_DAY;
    look.steadiness = STEADY_SEASON; /* so that no cloud hides it */
    const struct rect inside =
        panel_draw(sheet, screen_room(ui), title_of(preview).text, hints_of(preview));
    if (preview->world)
        far_view_draw_over(preview->picture, preview->world, &look, rect_grow(inside, 1, 0),
                           sheet->grid);
}

static void preview_status(const struct ui *ui, const struct world *world, struct status_line *line)
{
    (void)world;
    const char *words = preview_of(ui)->is_made ? note : "The land is being made.";
    *line = (struct status_line){.words = words_of(words), .role = ROLE_PANEL_TEXT};
}

static void preview_describe(const struct ui *ui, const struct world *world,
                             struct description *description)
{
    (void)world;
    description->title = title_of(preview_of(ui));
    describe_keys(description, hints_of(preview_of(ui)));
}

const struct mode new_world_mode = {
    .state_size = sizeof(struct land_preview),
    .unused_keys = UNUSED_KEYS_CLOSE,
    .open = preview_open,
    .close = preview_close,
    .key = preview_key,
    .update = preview_update,
    .draw = preview_draw,
    .status = preview_status,
    .describe = preview_describe,
};
