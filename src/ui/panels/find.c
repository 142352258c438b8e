/* `/`: finds a person or a place as the name is typed. */
#include "mode.h"
#include "panels/inspect.h"
#include "thorp/lore/names.h"
#include "thorp/sim/query.h"
#include "view/camera.h"
#include "view/cursor.h"
#include "widgets/prompt.h"

enum { MATCHES_SHOWN = 8 };

struct finding {
    struct prompt prompt;
    int32_t count, chosen;
    struct match matches[MATCHES_SHOWN];
};

static const struct question question = {
    .title = "Find", .placeholder = "a person or a place", .verb = "go there"};
static const char no_match[] = "nobody and nowhere is called that";

static struct finding *finding_of(const struct ui *ui)
{
    return mode_state(ui, &find_mode);
}

static void search(struct ui *ui, const struct world *world)
{
    struct finding *finding = finding_of(ui);
    finding->count =
        name_search(world, finding->prompt.editor.text, finding->matches, MATCHES_SHOWN);
    finding->chosen = 0;
}

static void find_choose(struct ui *ui, const struct world *world, int32_t item)
{
    if (item >= finding_of(ui)->count)
        return;
    const struct match match = finding_of(ui)->matches[item];
    struct point at = match.at;
    mode_close(ui);
    if (id_kind(match.id) == THING_VILLAGER) {
        world_locate(world, match.id, &at);
        camera_zoom(ui, ZOOM_NEAR);
    }
    camera_go(ui, world, at);
    cursor_put(ui, at);
    if (id_kind(match.id) == THING_TOWN)
        camera_go_to_town(ui, world, &world->districts[land_district(world->land, at)]);
    else
        inspect_thing(ui, world, match.id);
}

static bool find_key(struct ui *ui, const struct world *world, struct key key)
{
    struct finding *finding = finding_of(ui);
    const int32_t turn = key_tab_direction(key) + key_direction(key).y;
    if (key.code != INPUT_CHARACTER && turn != 0)
        finding->chosen = (int32_t)floor_modulo(finding->chosen + turn, max32(1, finding->count));
    else if (key.code == INPUT_ENTER)
        find_choose(ui, world, finding->chosen);
    else if (prompt_edit(&finding->prompt, key))
        search(ui, world);
    else
        return false;
    return true;
}

static void find_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    (void)world;
    const struct finding *finding = finding_of(ui);
    const struct rect list =
        prompt_draw(&finding->prompt, sheet, prompt_area(ui, max32(1, finding->count)), question);
    const int32_t first = max32(0, finding->chosen - list.height + 1);
    if (finding->count == 0)
        prompt_draw_note(&finding->prompt, sheet, list, no_match);
    for (int32_t i = first; i < min32(finding->count, first + list.height); i++) {
        const bool chosen = i == finding->chosen;
        struct writer writer = writer_for(sheet, list, i - first);
        buttons_add(sheet->buttons, (struct button){{list.x, writer.at.y, list.width, 1}, NULL, i});
        writer_skip(&writer, 1);
        /* Typing always chooses the first, and leaves the terminal's cursor in the text. */
        if (chosen && i > 0)
            sheet->grid->cursor = point_offset(writer.at, 1, 0);
        writer_put(&writer, chosen ? ROLE_PANEL_SELECTED : ROLE_PANEL_TEXT,
                   words_format(" %s ", finding->matches[i].name.text).text);
        writer_put_right(&writer, ROLE_PANEL_LABEL, finding->matches[i].what.text);
    }
}

static void find_describe(const struct ui *ui, const struct world *world,
                          struct description *description)
{
    (void)world;
    const struct finding *finding = finding_of(ui);
    const struct match *match = &finding->matches[finding->chosen];
    prompt_describe(&finding->prompt, question, description);
    description->selection = finding->count == 0
                                 ? words_sentence(no_match)
                                 : words_format("%s, %s", match->name.text, match->what.text);
}

const struct mode find_mode = {
    .state_size = sizeof(struct finding),
    .unused_keys = UNUSED_KEYS_CLOSE,
    .types = true,
    .open = search,
    .key = find_key,
    .choose = find_choose,
    .draw = find_draw,
    .describe = find_describe,
};
