/* The player's touch: what each kind of thing does when it is touched. */
#include "bars/notice.h"
#include "cursor/cursor.h"
#include "describe.h"
#include "fishing/angling.h"
#include "mode.h"
#include "panels/inspect.h"
#include "thorp/lore/companion.h"
#include "thorp/lore/speech.h"
#include "thorp/sim/query.h"
#include "tools/tools.h"
#include "view/camera.h"

struct touch {
    const struct touch_rule *rule; /* NULL if there is nothing to touch */
    thing_id id;
    struct creature creature;
};

struct touch_rule {
    const char *verb;
    const char *deed; /* what is seen to happen, unless words already say it; or NULL */
    void (*respond)(struct ui *ui, const struct world *world, const struct touch *touch);
};

static void greet(struct ui *ui, const struct world *world, const struct touch *touch)
{
    const struct villager *villager = world_villager(world, touch->id);
    effects_greet(ui->effects, touch->id,
                  speech_greeting(world, villager, effects_greeting_count(ui->effects)).text,
                  ui->now_ms);
}

static void stroke(struct ui *ui, const struct world *world, const struct touch *touch)
{
    effects_greet(ui->effects, touch->id,
                  companion_noise(world, effects_greeting_count(ui->effects)), ui->now_ms);
}

static void hook(struct ui *ui, const struct world *world, const struct touch *touch)
{
    if (ui_check_can_change(ui))
        angling_start(ui, world, &touch->creature);
}

static void startle(struct ui *ui, const struct world *world, const struct touch *touch)
{
    effects_startle(ui->effects, world, ui_time_of_day(ui, world), &touch->creature, ui->now_ms);
}

static void knock(struct ui *ui, const struct world *world, const struct touch *touch)
{
    (void)world;
    effects_light(ui->effects, touch->id, ui->now_ms);
}

static void chop(struct ui *ui, const struct world *world, const struct touch *touch)
{
    if (!ui_check_can_change(ui))
        return;
    ui_ring(ui);
    if (effects_strike(ui->effects, world, touch->id, ui->now_ms) >= BLOWS_TO_FELL) {
        struct command command = {.kind = COMMAND_CHOP};
        world_locate(world, touch->id, &command.at);
        tool_command(ui, world, command);
    }
}

static void pick(struct ui *ui, const struct world *world, const struct touch *touch)
{
    const struct found found = world_find(world, touch->id);
    effects_grasp(ui->effects, found.district->drifts[found.slot].kind);
    tool_command(ui, world, (struct command){.kind = COMMAND_PICK, .at = ui->cursor});
}

static void wring(struct ui *ui, const struct world *world, const struct touch *touch)
{
    (void)world;
    (void)touch;
    effects_drizzle(ui->effects, ui->cursor, ui->now_ms);
}

static void splash(struct ui *ui, const struct world *world, const struct touch *touch)
{
    (void)world;
    (void)touch;
    effects_splash(ui->effects, ui->cursor, ui->now_ms);
}

static void approach(struct ui *ui, const struct world *world, const struct touch *touch)
{
    (void)world;
    (void)touch;
    camera_zoom(ui, ZOOM_NEAR);
}

static void admire(struct ui *ui, const struct world *world, const struct touch *touch)
{
    inspect_thing(ui, world, touch->id);
}

static const struct touch_rule on_sight = {.verb = "inspect", .respond = admire};
static const struct touch_rule from_afar = {.verb = "go closer", .respond = approach};
static const struct touch_rule on_villager = {.verb = "greet", .respond = greet};
static const struct touch_rule on_companion = {.verb = "pet", .respond = stroke};
static const struct touch_rule on_fish = {.verb = "fish", .respond = hook};
static const struct touch_rule on_creature = {
    .verb = "startle", .deed = "it darts away", .respond = startle};
static const struct touch_rule on_tame = {.verb = "pet", .respond = startle};
static const struct touch_rule on_building = {
    .verb = "knock", .deed = "you knock, and the windows light up", .respond = knock};
static const struct touch_rule on_tree = {.verb = "chop", .deed = "the axe bites", .respond = chop};
static const struct touch_rule on_flower = {.verb = "pick", .respond = pick};
static const struct touch_rule on_cloud = {
    .verb = "drizzle", .deed = "a little rain falls", .respond = wring};
static const struct touch_rule on_water = {.verb = "splash", .deed = "splash", .respond = splash};

static const struct touch_rule *const by_kind[] = {
    [THING_VILLAGER] = &on_villager, [THING_COMPANION] = &on_companion,
    [THING_BUILDING] = &on_building, [THING_TREE] = &on_tree,
    [THING_DRIFT] = &on_flower,      [THING_WORK] = &on_sight,
    [THING_VEHICLE] = &on_sight,
};

static const struct touch_rule *rule_for_creature(enum creature_kind kind)
{
    if (kind == CREATURE_FISH)
        return &on_fish;
    return creature_rules[kind]->is_tame ? &on_tame : &on_creature;
}

static struct touch touch_at_cursor(const struct ui *ui, const struct world *world)
{
    struct touch touch = {.id = cursor_thing(ui, world)};
    const int32_t kind = id_kind(touch.id);
    if (camera_is_far(ui))
        touch.rule = &from_afar;
    else if (wildlife_find(world, ui_time_of_day(ui, world), touch.id, &touch.creature))
        touch.rule = rule_for_creature(touch.creature.kind);
    else if (ui->target == ID_NONE && kind != THING_VILLAGER && scene_cloud_at(world, ui->cursor))
        touch.rule = &on_cloud;
    else if (kind < COUNT_OF(by_kind) && by_kind[kind])
        touch.rule = by_kind[kind];
    else if (land_is_water(world->land, ui->cursor))
        touch.rule = &on_water;
    return touch;
}

struct aim interact_aim(const struct ui *ui, const struct world *world)
{
    const struct touch touch = touch_at_cursor(ui, world);
    struct aim aim = {.works = touch.rule != NULL, .verb = touch.rule ? touch.rule->verb : NULL};
    if (touch.rule == &on_cloud)
        aim.words = words_format("a cloud");
    else if (!touch.rule || touch.rule == &on_water || touch.id == ID_NONE)
        aim.words = phrase_for_cell(world, ui->cursor);
    else
        aim.words = phrase_for_thing(world, touch.id);
    return aim;
}

void interact_use(struct ui *ui, const struct world *world)
{
    const struct touch touch = touch_at_cursor(ui, world);
    if (touch.rule && touch.rule->deed)
        describe_deed(ui, touch.rule->deed);
    if (touch.rule)
        touch.rule->respond(ui, world, &touch);
    else
        notice_show(ui, ROLE_PANEL_TEXT, "nothing stirs here: Tab finds something that will");
}
