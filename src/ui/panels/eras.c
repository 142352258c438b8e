/* `e`: the seven eras, how far the world has come, and holding it at one. */
#include "company/company.h"
#include "mode.h"
#include "thorp/lore/terms.h"
#include "thorp/sim/outlook.h"
#include "tools/tools.h"
#include "view/camera.h"
#include "widgets/art.h"
#include "widgets/scroll.h"

enum { ERAS_WIDTH = 60, NOTE_ROWS = 3, NAME_COLUMNS = 10 };

static int32_t *chosen_of(const struct ui *ui)
{
    return mode_state(ui, &eras_mode);
}

static bool is_held_at(const struct world *world, enum era era)
{
    return world->is_held && world->held_at == era;
}

static void eras_open(struct ui *ui, const struct world *world)
{
    *chosen_of(ui) = (int32_t)(world->is_held ? world->held_at : world_era(world));
}

static void eras_choose(struct ui *ui, const struct world *world, int32_t item)
{
    (void)world;
    *chosen_of(ui) = item;
}

static bool eras_key(struct ui *ui, const struct world *world, struct key key)
{
    const enum era era = (enum era) * chosen_of(ui);
    if (key.code != INPUT_ENTER)
        return scroll_position(chosen_of(ui), ERA_COUNT - 1, 1, key);
    tool_command(
        ui, world,
        (struct command){.kind = COMMAND_HOLD, .era = is_held_at(world, era) ? ERA_COUNT : era});
    return true;
}

/* "now: 4 of 11 crafts" */
static struct words standing_of(const struct world *world, enum era era)
{
    const craft_set known = world_crafts(world);
    int32_t crafts = 0;
    int32_t found = 0;
    for (enum craft craft = CRAFT_FIRST; craft < CRAFT_END; craft++) {
        crafts += craft_rules[craft].era == era;
        found += craft_rules[craft].era == era && set_has(known, craft);
    }
    const enum era now = world_era(world);
    struct words words = era > now ? words_format("to come")
                                   : words_format("%s%d of %d crafts", era == now ? "now: " : "",
                                                  (int)found, (int)crafts);
    if (is_held_at(world, era))
        words_append(&words, ", held %s", era == now ? "here" : "there");
    return words;
}

static struct words note_on(enum era era)
{
    return words_sentence(era_terms[era].summary);
}

static struct words title_of(const struct world *world)
{
    return world->round.number > 1 ? words_format("The eras, round %d", (int)world->round.number)
                                   : words_format("The eras");
}

static struct hints hints_of(const struct ui *ui, const struct world *world)
{
    const enum era era = (enum era) * chosen_of(ui);
    struct hints hints = {{{.key = "↑↓", .word = "choose", .rank = 3}}};
    if (is_held_at(world, era))
        hints_add(&hints, (struct hint){.key = "Enter", .word = "let it go on"});
    else if (era >= world_era(world) && ui_can_change(ui) &&
             company_allows_command(ui, COMMAND_HOLD))
        hints_add(&hints, (struct hint){.key = "Enter", .word = "stay in this era"});
    hints_add(&hints, (struct hint){.key = "a", .word = "crafts", .rank = 2});
    hints_add(&hints, (struct hint){.key = "Esc", .word = "close", .rank = 1});
    return hints;
}

static void draw_row(const struct world *world, struct writer writer, enum era era, bool chosen)
{
    const enum era now = world_era(world);
    const enum role role = era == now ? ROLE_PANEL_STRONG : ROLE_PANEL_TEXT;
    buttons_add(writer.sheet->buttons,
                (struct button){{writer.at.x, writer.at.y, writer.columns, 1}, NULL, (int32_t)era});
    writer_put(&writer, chosen ? ROLE_PANEL_ACCENT : ROLE_PANEL_BORDER,
               chosen ? list_art.chosen : list_art.other);
    if (chosen)
        writer.sheet->grid->cursor = writer.at;
    struct writer standing = writer;
    writer_put(&writer, chosen ? ROLE_PANEL_SELECTED : role, era_names[era]);
    writer_skip(&standing, NAME_COLUMNS);
    writer_put(&standing, era == now || is_held_at(world, era) ? ROLE_PANEL_GOOD : ROLE_PANEL_LABEL,
               standing_of(world, era).text);
}

static void eras_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    const enum era chosen = (enum era) * chosen_of(ui);
    const struct rect area = panel_centred(screen_room(ui), ERAS_WIDTH,
                                           ERA_COUNT + 1 + NOTE_ROWS + 2 * PANEL_MARGIN_ROWS);
    const struct rect inside = panel_draw(sheet, area, title_of(world).text, hints_of(ui, world));
    for (enum era era = 0; era < ERA_COUNT; era++)
        draw_row(world, writer_for(sheet, inside, (int32_t)era), era, era == chosen);
    const struct words note = note_on(chosen);
    const char *rest = note.text;
    struct words line;
    for (int32_t row = ERA_COUNT + 1; words_wrap(&rest, inside.width, &line); row++) {
        struct writer writer = writer_for(sheet, inside, row);
        writer_put(&writer, ROLE_PANEL_TEXT, line.text);
    }
}

static void eras_describe(const struct ui *ui, const struct world *world,
                          struct description *description)
{
    const enum era era = (enum era) * chosen_of(ui);
    description->title = title_of(world);
    description->selection =
        words_format("%s, %s. %s", era_names[era], standing_of(world, era).text, note_on(era).text);
    describe_keys(description, hints_of(ui, world));
}

const struct mode eras_mode = {
    .state_size = sizeof(int32_t),
    .unused_keys = UNUSED_KEYS_CLOSE,
    .open = eras_open,
    .key = eras_key,
    .choose = eras_choose,
    .draw = eras_draw,
    .describe = eras_describe,
};
