#include "fishing/catch.h"

#include "describe.h"
#include "mode.h"
#include "screen.h"
#include "thorp/lore/almanac.h"
#include "thorp/lore/names.h"
#include "thorp/ui/card_panel.h"

enum { CATCH_WIDTH = 64 };

struct landed_fish {
    struct card card;
    bool is_record; /* the heaviest of its species */
    int32_t page;
};

static struct landed_fish *catch_of(const struct ui *ui)
{
    return mode_state(ui, &catch_mode);
}

void catch_show(struct ui *ui, const struct world *world, thing_id fish)
{
    const struct fish caught = fish_identify(world->land, fish);
    mode_open(ui, world, &catch_mode);
    card_describe_catch(&caught, name_of_water(world->land, id_district(fish)).text,
                        &catch_of(ui)->card);
    catch_of(ui)->is_record = catch_is_record(world, fish);
    ui_ring(ui);
}

static bool catch_key(struct ui *ui, const struct world *world, struct key key)
{
    (void)world;
    if (key.code == INPUT_ENTER)
        mode_close(ui);
    else if (key_action_of(key) == ACTION_USE)
        catch_of(ui)->page++;
    return key_action_of(key) == ACTION_USE;
}

static struct card_panel panel_of(const struct landed_fish *landed)
{
    struct card_panel panel = card_panel_for_catch(&landed->card, landed->is_record);
    panel.page = landed->page;
    panel.hints = (struct hints){
        {{.key = "Enter", .word = "close"}, {.key = "a", .word = "all catches", .rank = 1}}};
    return panel;
}

static void catch_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    (void)world;
    const struct rect room = screen_room(ui);
    const int32_t width = min32(CATCH_WIDTH, room.width);
    const struct card_panel panel = panel_of(catch_of(ui));
    card_panel_draw(&panel, sheet, panel_centred(room, width, card_panel_height(&panel, width)));
}

static void catch_describe(const struct ui *ui, const struct world *world,
                           struct description *description)
{
    (void)world;
    const struct card_panel panel = panel_of(catch_of(ui));
    describe_paragraph(description, panel.banner);
    describe_card(description, panel.card);
    describe_keys(description, panel.hints);
}

const struct mode catch_mode = {
    .state_size = sizeof(struct landed_fish),
    .unused_keys = UNUSED_KEYS_CLOSE,
    .key = catch_key,
    .draw = catch_draw,
    .describe = catch_describe,
};
