/* What the player sees once a command has been carried out. */
#include "bars/notice.h"
#include "thorp/sim/query.h"
#include "tools/tools.h"

static const char *const remarks[COMMAND_COUNT] = {
    [COMMAND_FLOWERS] = "flowers open, and the bees will not be long",
    [COMMAND_TREE] = "your tree takes root, and the villagers will leave it standing",
    [COMMAND_RAIN] = "rain begins to fall",
    [COMMAND_BLESS] = "a blessing settles on the land",
    [COMMAND_LIGHTNING] = "lightning strikes!",
};

/* Somebody who has just been added is the founder of the latest line. */
static void welcome(struct ui *ui, const struct world *world)
{
    const struct line *line = world_latest_line(world);
    if (!line)
        return;
    const struct found found = world_find(world, line->founder.id);
    if (found.district)
        notice_show(ui, ROLE_PANEL_GOOD,
                    words_format("%s joins %s", name_of_person(world, line->founder.name).text,
                                 name_of_town(world, found.district->town.name).text)
                        .text);
}

void ui_command_done(struct ui *ui, const struct world *world, const struct command *command,
                     const struct error *refusal, int64_t now_ms)
{
    ui->now_ms = now_ms;
    ui->bars.drawn = false;
    if (refusal)
        notice_show(ui, ROLE_PANEL_BAD, refusal->text);
    else if (remarks[command->kind])
        notice_show(ui, ROLE_PANEL_GOOD, remarks[command->kind]);
    else if (command->kind == COMMAND_PERSON)
        welcome(ui, world);
    else if (command->kind == COMMAND_CHOP)
        effects_fell(ui->effects, now_ms);
    else if (command->kind == COMMAND_PICK)
        effects_burst(ui->effects, command->at, ui->picked_flower, now_ms);
    else if (command->kind == COMMAND_CATCH)
        angling_land(ui, world, command->id);
    else if (command->kind == COMMAND_RENAME)
        notice_show(ui, ROLE_PANEL_GOOD, words_format("from now on: %s", command->name).text);
}
