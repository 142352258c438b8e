/* `e`: the seven eras, how far the world has come, and holding it at one. */
#include "company/company.h"
#include "describe.h"
#include "mode.h"
#include "screen.h"
#include "thorp/lore/terms.h"
#include "thorp/sim/outlook.h"
#include "tools/tools.h"
#include "widgets/scroll.h"

enum { ERAS_WIDTH = 60, NOTE_ROWS = 3, NAME_COLUMNS = 10 };

struct era_list {
    int32_t chosen;
};

static struct era_list *list_of(const struct ui *ui)
{
    return mode_state(ui, &eras_mode);
}

static enum era chosen_era(const struct ui *ui)
{
    return (enum era)list_of(ui)->chosen;
}

static bool is_held_at(const struct world *world, enum era era)
{
    return world->is_held && world->held_at == era;
}

static void eras_open(struct ui *ui, const struct world *world)
{
    list_of(ui)->chosen = (int32_t)(world->is_held ? world->held_at : world_era(world));
}

static void eras_choose(struct ui *ui, const struct world *world, int32_t item)
{
    (void)world;
    list_of(ui)->chosen = item;
}

static bool eras_key(struct ui *ui, const struct world *world, struct key key)
{
    const enum era era = chosen_era(ui);
    if (key.code != INPUT_ENTER)
        return scroll_position(&list_of(ui)->chosen, ERA_COUNT - 1, 1, key);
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
    const enum era era = chosen_era(ui);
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
    writer_add_item(&writer, (int32_t)era);
    writer_put_bullet(&writer, chosen);
    struct writer standing = writer;
    writer_put(&writer, chosen ? ROLE_PANEL_SELECTED : role, era_names[era]);
    writer_skip(&standing, NAME_COLUMNS);
    writer_put(&standing, era == now || is_held_at(world, era) ? ROLE_PANEL_GOOD : ROLE_PANEL_LABEL,
               standing_of(world, era).text);
}

static void eras_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    const enum era chosen = chosen_era(ui);
    const struct rect area = panel_centred(screen_room(ui), ERAS_WIDTH,
                                           ERA_COUNT + 1 + NOTE_ROWS + 2 * PANEL_MARGIN_ROWS);
    const struct rect inside = panel_draw(sheet, area, title_of(world).text, hints_of(ui, world));
    for (enum era era = 0; era < ERA_COUNT; era++)
        draw_row(world, writer_for(sheet, inside, (int32_t)era), era, era == chosen);
    panel_write_wrapped(sheet, inside, ERA_COUNT + 1, ROLE_PANEL_TEXT, note_on(chosen).text);
}

static void eras_describe(const struct ui *ui, const struct world *world,
                          struct description *description)
{
    const enum era era = chosen_era(ui);
    description->title = title_of(world);
    description->selection =
        words_format("%s, %s. %s", era_names[era], standing_of(world, era).text, note_on(era).text);
    describe_keys(description, hints_of(ui, world));
}

const struct mode eras_mode = {
    .state_size = sizeof(struct era_list),
    .unused_keys = UNUSED_KEYS_CLOSE,
    .open = eras_open,
    .key = eras_key,
    .choose = eras_choose,
    .draw = eras_draw,
    .describe = eras_describe,
};
