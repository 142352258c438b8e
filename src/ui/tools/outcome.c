/* What the player sees once a command has been carried out. */
#include "bars/notice.h"
#include "company/company.h"
#include "fishing/angling.h"
#include "mode.h"
#include "thorp/lore/companion.h"
#include "thorp/lore/wonders.h"
#include "thorp/sim/query.h"
#include "tools/newcomer.h"
#include "tools/tools.h"
#include "tools/wishing.h"

static struct words remark_on_undo(const struct world *world, const struct command *command)
{
    const player_id player = world_find_player(world, command->name);
    return words_format("the names and plantings of %s are gone",
                        player == PLAYER_NOBODY ? command->name : world->players[player].name);
}

static const char *const remarks[COMMAND_COUNT] = {
    [COMMAND_FLOWERS] = "flowers open, and the bees will not be long",
    [COMMAND_TREE] = "your tree takes root, and the villagers will leave it standing",
};

/* For those that are shown by an effect, with no remark. */
static const char *const deeds[COMMAND_COUNT] = {
    [COMMAND_CHOP] = "the tree falls",
    [COMMAND_PICK] = "you pick a flower",
};

static struct words remark_on_hold(enum era era)
{
    if (era == ERA_COUNT)
        return words_format("the eras will come as they may");
    return words_format("life goes on, but no town will pass the %s era", era_names[era]);
}

void ui_command_done(struct ui *ui, const struct world *world, const struct command *command,
                     const struct error *refusal, int64_t now_ms)
{
    ui->now_ms = now_ms;
    ui->bars.drawn = false;
    if (refusal && command->kind == COMMAND_PERSON)
        newcomer_refused(ui);
    if (!refusal && deeds[command->kind])
        describe_deed(ui, deeds[command->kind]);
    if (refusal)
        notice_insist(ui, refusal->text);
    else if (remarks[command->kind])
        notice_show(ui, ROLE_PANEL_GOOD, remarks[command->kind]);
    else if (command_wonder(command->kind) != WONDER_COUNT)
        notice_show(ui, ROLE_PANEL_GOOD, wonder_words[command_wonder(command->kind)].remark);
    else if (command->kind == COMMAND_PRAISE || command->kind == COMMAND_SCOLD)
        notice_show(ui, ROLE_PANEL_GOOD,
                    companion_lesson(world, command->kind == COMMAND_PRAISE).text);
    else if (command->kind == COMMAND_CARRY)
        notice_show(ui, ROLE_PANEL_GOOD, carry_remark(world, command->id).text);
    else if (command->kind == COMMAND_PERSON)
        newcomer_arrived(ui, world);
    else if (command->kind == COMMAND_CHOP)
        effects_fell(ui->effects, now_ms);
    else if (command->kind == COMMAND_PICK)
        effects_burst(ui->effects, command->at, now_ms);
    else if (command->kind == COMMAND_CATCH)
        angling_land(ui, world, command->id);
    else if (command->kind == COMMAND_UNDO)
        ui_order_done(ui, true, remark_on_undo(world, command).text, now_ms);
    else if (command->kind == COMMAND_HOLD)
        notice_show(ui, ROLE_PANEL_GOOD, remark_on_hold(command->era).text);
    else if (command->kind == COMMAND_RENAME)
        notice_show(ui, ROLE_PANEL_GOOD, words_format("from now on: %s", command->name).text);
    if (refusal)
        return;
    wishing_follow_up(ui, world, command);
    company_warn_of_allowance(ui, world);
}
