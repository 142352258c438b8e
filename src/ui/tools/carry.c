/* The hand. Picking somebody up changes only the picture; putting them down is the command. */
#include "bars/notice.h"
#include "company/company.h"
#include "cursor/cursor.h"
#include "thorp/lore/card.h"
#include "thorp/lore/speech.h"
#include "thorp/sim/query.h"
#include "tools/free_ground.h"
#include "tools/tools.h"
#include "view/camera.h"

static struct words name_of_load(const struct world *world, thing_id id)
{
    struct card card;
    return id_kind(id) < THING_SCENERY && card_describe(world, id, &card)
               ? card.name
               : phrase_for_thing(world, id);
}

static struct command command_to_drop(const struct ui *ui, const struct world *world)
{
    struct command command = {.kind = COMMAND_CARRY, .id = tool_load(ui), .at = ui->cursor};
    if (camera_is_far(ui))
        free_ground_shift(world, &command, camera_scale(ui, world), camera_sight(ui, world));
    return command;
}

static enum refusal objection_to_load(const struct world *world, thing_id id)
{
    struct creature creature;
    if (wildlife_identify(world->land->seed, id, &creature))
        return creature_rules[creature.kind]->habitat == HABITAT_LAND ? REFUSAL_NONE
                                                                      : REFUSAL_NOTHING_TO_CARRY;
    const enum refusal refusal =
        command_refusal(world, &(struct command){.kind = COMMAND_CARRY, .id = id});
    return refusal == REFUSAL_ON_A_JOURNEY || refusal == REFUSAL_NOTHING_TO_CARRY ? refusal
                                                                                  : REFUSAL_NONE;
}

thing_id carry_next(const struct ui *ui, const struct world *world, struct step step)
{
    enum { MOST_PASSED_OVER = 100 };
    thing_id id = thing_after(ui, world, ui->target, step);
    for (int32_t passed = 0; passed < MOST_PASSED_OVER && id != ID_NONE && !camera_is_far(ui);
         passed++) {
        if (objection_to_load(world, id) == REFUSAL_NONE)
            break;
        step.by_kind = id_kind(id) != THING_VILLAGER;
        id = thing_after(ui, world, id, step);
    }
    return id;
}

static struct aim aim_to_lift(const struct ui *ui, const struct world *world)
{
    const thing_id id = cursor_thing(ui, world);
    const enum refusal refusal = objection_to_load(world, id);
    if (refusal == REFUSAL_NONE)
        return (struct aim){.works = true, .words = phrase_for_thing(world, id), .verb = "pick up"};
    return (struct aim){.words = words_format(refusal == REFUSAL_ON_A_JOURNEY
                                                  ? "they are on a journey, and cannot be spared"
                                                  : "aim at a person, or a beast of the land")};
}

struct aim carry_aim(const struct ui *ui, const struct world *world)
{
    struct error refusal;
    if (tool_load(ui) == ID_NONE)
        return aim_to_lift(ui, world);
    if (!company_check(ui, world, command_to_drop(ui, world), &refusal))
        return (struct aim){.words = words_of(refusal.text)};
    return (struct aim){.works = true,
                        .words =
                            words_format("carrying %s", name_of_load(world, tool_load(ui)).text),
                        .verb = "put down"};
}

void carry_use(struct ui *ui, const struct world *world)
{
    const struct aim aim = carry_aim(ui, world);
    if (!aim.works) {
        notice_show(ui, ROLE_PANEL_BAD, aim.words.text);
    } else if (tool_load(ui) == ID_NONE) {
        tool_set_load(ui, cursor_thing(ui, world));
        ui->followed = ID_NONE;
        cursor_put(ui, ui->cursor);
    } else if (tool_command(ui, world, command_to_drop(ui, world))) {
        tool_set_load(ui, ID_NONE);
    }
}

void carry_update(struct ui *ui, const struct world *world)
{
    const thing_id load = tool_load(ui);
    if (load == ID_NONE)
        return;
    if (id_kind(load) >= THING_SCENERY ? wildlife_can_be_carried(world, load)
                                       : world_find(world, load).district != NULL)
        return;
    tool_set_load(ui, ID_NONE);
    notice_show(ui, ROLE_PANEL_TEXT,
                id_kind(load) == THING_VILLAGER
                    ? "they have come to the end of their days, with a fine view"
                    : "it wriggles free, and is gone");
}

struct words carry_remark(const struct world *world, thing_id id)
{
    const struct district *district = world_find(world, id).district;
    const struct words name = name_of_load(world, id);
    const struct villager *villager = world_villager(world, id);
    if (!district)
        return words_format("%s looks about, and decides to make the best of it", name.text);
    if (villager && villager->state == STATE_TRAVELLING)
        return words_format("%s sighs, and starts the long walk home", name.text);
    return words_format("%s did not expect that", name.text);
}
