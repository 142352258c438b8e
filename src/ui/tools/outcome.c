/* What the player sees once a command has been carried out. */
#include "bars/notice.h"
#include "company/company.h"
#include "describe.h"
#include "fishing/catch.h"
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

static struct words remark_on_hold(enum era era)
{
    if (era == ERA_COUNT)
        return words_format("the eras will come as they may");
    return words_format("life goes on, but no town will pass the %s era", era_names[era]);
}

/* What the player is told; empty if the picture or a panel shows it instead. */
static struct words remark_on(const struct world *world, const struct command *command)
{
    const enum wonder wonder = command_wonder(command->kind);
    switch (command->kind) {
    case COMMAND_FLOWERS:
        return words_format("flowers open, and the bees will not be long");
    case COMMAND_TREE:
        return words_format("your tree takes root, and the villagers will leave it standing");
    case COMMAND_PRAISE:
    case COMMAND_SCOLD:
        return companion_lesson(world, command->kind == COMMAND_PRAISE);
    case COMMAND_CARRY:
        return carry_remark(world, command->id);
    case COMMAND_HOLD:
        return remark_on_hold(command->era);
    case COMMAND_RENAME:
        return words_format("from now on: %s", command->name);
    default:
        return words_of(wonder == WONDER_COUNT ? "" : wonder_words[wonder].remark);
    }
}

static void show_outcome(struct ui *ui, const struct world *world, const struct command *command)
{
    const struct words remark = remark_on(world, command);
    if (*remark.text) {
        notice_show(ui, ROLE_PANEL_GOOD, remark.text);
    } else if (command->kind == COMMAND_CHOP) {
        describe_deed(ui, "the tree falls");
        effects_fell(ui->effects, ui->now_ms);
    } else if (command->kind == COMMAND_PICK) {
        describe_deed(ui, "you pick a flower");
        effects_burst(ui->effects, command->at, ui->now_ms);
    } else if (command->kind == COMMAND_PERSON) {
        newcomer_arrived(ui, world);
    } else if (command->kind == COMMAND_CATCH) {
        catch_show(ui, world, command->id);
    } else if (command->kind == COMMAND_UNDO) {
        ui_order_done(ui, true, remark_on_undo(world, command).text, ui->now_ms);
    }
}

void ui_command_done(struct ui *ui, const struct world *world, const struct command *command,
                     const struct error *refusal, int64_t now_ms)
{
    ui->now_ms = now_ms;
    ui->bars.drawn = false;
    if (refusal) {
        if (command->kind == COMMAND_PERSON)
            newcomer_refused(ui);
        notice_insist(ui, refusal->text);
        return;
    }
    show_outcome(ui, world, command);
    wishing_follow_up(ui, world, command);
    company_warn_of_allowance(ui, world);
}
