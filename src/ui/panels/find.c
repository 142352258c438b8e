/* `/`: finds a person or a place as the name is typed. */
#include "mode.h"
#include "panels/inspect.h"
#include "thorp/sim/query.h"
#include "view/camera.h"
#include "view/cursor.h"
#include "widgets/prompt.h"

static void search(struct ui *ui, const struct world *world)
{
    struct prompt *prompt = &ui->prompt;
    prompt->match_count = name_search(world, prompt->editor.text, prompt->matches, MATCHES_SHOWN);
    ui->scroll.chosen = 0;
}

static void find_open(struct ui *ui, const struct world *world)
{
    ui->prompt = (struct prompt){0};
    search(ui, world);
}

static void find_choose(struct ui *ui, const struct world *world, int32_t item)
{
    if (item >= ui->prompt.match_count)
        return;
    const struct match *match = &ui->prompt.matches[item];
    struct point at = match->at;
    mode_close(ui);
    if (id_kind(match->id) != THING_TOWN)
        world_locate(world, match->id, &at);
    camera_go(ui, world, at);
    cursor_put(ui, at);
    if (id_kind(match->id) == THING_TOWN)
        camera_go_to_town(ui, world, &world->districts[land_district(world->land, at)]);
    else
        inspect_thing(ui, world, match->id);
}

static bool find_key(struct ui *ui, const struct world *world, struct key key)
{
    const int32_t turn = key_tab_direction(key) + key_direction(key).y;
    const int32_t count = max32(1, ui->prompt.match_count);
    if (key.code != INPUT_CHARACTER && turn != 0)
        ui->scroll.chosen = (int32_t)floor_modulo(ui->scroll.chosen + turn, count);
    else if (key.code == INPUT_ENTER)
        find_choose(ui, world, ui->scroll.chosen);
    else if (prompt_edit(ui, key))
        search(ui, world);
    else
        return false;
    return true;
}

static void find_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    (void)world;
    const struct prompt *prompt = &ui->prompt;
    const struct rect list = prompt_draw(ui, sheet, prompt_area(ui, max32(1, prompt->match_count)),
                                         "Find", "a person or a place", "go there");
    const int32_t first = max32(0, ui->scroll.chosen - list.height + 1);
    if (prompt->match_count == 0)
        prompt_draw_note(ui, sheet, list, "nobody and nowhere is called that");
    for (int32_t i = first; i < min32(prompt->match_count, first + list.height); i++) {
        const bool chosen = i == ui->scroll.chosen;
        struct writer writer = writer_for(sheet, list, i - first);
        buttons_add(sheet->buttons, (struct button){{list.x, writer.at.y, list.width, 1}, NULL, i});
        writer_skip(&writer, 1);
        writer_put(&writer, chosen ? ROLE_PANEL_SELECTED : ROLE_PANEL_TEXT,
                   words_format(" %s ", prompt->matches[i].name.text).text);
        writer_put_right(&writer, ROLE_PANEL_LABEL, prompt->matches[i].what.text);
    }
}

const struct mode find_mode = {
    .leftovers = LEFTOVERS_CLOSE,
    .types = true,
    .open = find_open,
    .key = find_key,
    .choose = find_choose,
    .draw = find_draw,
};
