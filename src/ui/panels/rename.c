#include "panels/rename.h"

#include "bars/notice.h"
#include "company/company.h"
#include "cursor/cursor.h"
#include "cursor/things.h"
#include "mode.h"
#include "screen.h"
#include "thorp/lore/card.h"
#include "thorp/lore/names.h"
#include "thorp/sim/query.h"
#include "tools/tools.h"
#include "view/camera.h"
#include "widgets/prompt.h"

struct renaming {
    struct prompt prompt;
    thing_id subject; /* ID_NONE until the newcomer has arrived */
    bool is_low;      /* the prompt is at the foot of the room */
};

static struct renaming *renaming_of(const struct ui *ui)
{
    return mode_state(ui, &rename_mode);
}

static thing_id find_subject(const struct ui *ui, const struct world *world)
{
    const struct district *town = camera_town(ui, world);
    const thing_id chosen = cursor_chosen(ui, world);
    struct card card;
    if (card_describe(world, chosen, &card) && card.can_rename)
        return chosen;
    const bool town_lives = town && town->town.status == TOWN_LIVING;
    return town_lives && ui->mode != &card_mode ? town->town.id : ID_NONE;
}

void rename_start(struct ui *ui, const struct world *world)
{
    const bool waits = ui->newcomer.awaited > 0 && ui->mode != &card_mode;
    const thing_id subject = waits ? ID_NONE : find_subject(ui, world);
    if (!waits && subject == ID_NONE) {
        notice_show(ui, ROLE_PANEL_BAD,
                    "only living villagers, towns and the companion can be renamed");
        return;
    }
    struct error refusal;
    if (!waits && !company_check(ui, world, (struct command){.kind = COMMAND_RENAME, .id = subject},
                                 &refusal)) {
        notice_show(ui, ROLE_PANEL_BAD, refusal.text);
        return;
    }
    mode_open_over(ui, world, &rename_mode);
    renaming_of(ui)->subject = subject;
}

void rename_meet_newcomer(struct ui *ui, thing_id id)
{
    struct renaming *renaming = renaming_of(ui);
    if (!renaming || renaming->subject != ID_NONE)
        return;
    renaming->subject = id;
    renaming->prompt.refusal.text[0] = '\0';
    notice_dismiss(ui);
    if (id == ID_NONE)
        mode_leave(ui, &rename_mode);
}

/* The prompt stays open if the name is refused, so that nothing has to be typed again. */
static bool make_command(const struct ui *ui, struct renaming *renaming, const struct world *world,
                         struct command *command)
{
    struct error *refusal = &renaming->prompt.refusal;
    if (renaming->subject == ID_NONE)
        return error_set(refusal, "they have not arrived yet: press Enter again in a moment");
    return command_rename(renaming->subject, renaming->prompt.editor.text, command, refusal) &&
           company_check(ui, world, *command, refusal);
}

static bool rename_key(struct ui *ui, const struct world *world, struct key key)
{
    struct command command;
    if (key.code == INPUT_ESCAPE) {
        mode_leave(ui, &rename_mode);
    } else if (key.code != INPUT_ENTER) {
        prompt_edit(&renaming_of(ui)->prompt, key);
    } else if (make_command(ui, renaming_of(ui), world, &command)) {
        mode_leave(ui, &rename_mode);
        tool_command(ui, world, command);
    }
    return true;
}

static void rename_name(const struct ui *ui, const struct world *world,
                        thing_id named[TOUCHES_NAMED_MAX])
{
    if (world_villager(world, renaming_of(ui)->subject))
        named[0] = renaming_of(ui)->subject;
}

/* It points into `title`. */
static struct question question_about(const struct world *world, thing_id subject,
                                      struct words *title)
{
    const struct district *district = world_find(world, subject).district;
    const struct villager *villager = world_villager(world, subject);
    *title = words_format("Rename");
    if (villager)
        words_append(title, " %s", name_of_person(world, villager->name).text);
    else if (district && subject == COMPANION_ID)
        words_append(title, " %s", name_given(world, district->companion.name).text);
    else if (district)
        words_append(title, " %s", name_of_town(world, district->town.name).text);
    else if (subject == ID_NONE)
        words_append(title, " the newcomer");
    return (struct question){.title = title->text, .placeholder = "a new name", .verb = "rename"};
}

static bool covers_person(const struct ui *ui, const struct world *world, struct rect area)
{
    enum { MARK_ROWS = 1 };
    struct thing thing;
    if (!thing_locate(ui, world, renaming_of(ui)->subject, &thing) || !thing_moves(&thing))
        return false;
    area.height += thing.area.height + MARK_ROWS;
    return rect_contains(rect_grow(area, 1, 0), camera_to_grid(ui, world, thing.at));
}

/* It stays where it is until the person walks under it. */
static struct rect place_prompt(const struct ui *ui, const struct world *world)
{
    struct renaming *renaming = renaming_of(ui);
    const struct rect room = screen_room(ui);
    const struct rect high = prompt_area(ui, prompt_note_rows(ui, &renaming->prompt, 1));
    const struct rect low = {high.x, room.y + room.height - high.height, high.width, high.height};
    if (covers_person(ui, world, high) != covers_person(ui, world, low))
        renaming->is_low = covers_person(ui, world, high);
    return renaming->is_low ? low : high;
}

static void rename_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    const struct renaming *renaming = renaming_of(ui);
    const struct prompt *prompt = &renaming->prompt;
    const bool is_person =
        id_kind(renaming->subject) == THING_VILLAGER || renaming->subject == ID_NONE;
    const struct rect area = place_prompt(ui, world);
    struct words title;
    const struct rect below =
        prompt_draw(prompt, sheet, area, question_about(world, renaming->subject, &title));
    prompt_draw_note(prompt, sheet, below,
                     is_person ? "their line will be remembered" : "any script will do");
}

static void rename_describe(const struct ui *ui, const struct world *world,
                            struct description *description)
{
    const struct renaming *renaming = renaming_of(ui);
    struct words title;
    prompt_describe(&renaming->prompt, question_about(world, renaming->subject, &title),
                    description);
}

const struct mode rename_mode = {
    .state_size = sizeof(struct renaming),
    .unused_keys = UNUSED_KEYS_CLOSE,
    .types = true,
    .key = rename_key,
    .name = rename_name,
    .draw = rename_draw,
    .describe = rename_describe,
};
