#include "effects/effect.h"

#include "thorp/base/memory.h"
#include "thorp/sim/query.h"

#include <stdlib.h>
#include <string.h>

enum {
    EFFECTS_MOST = 24,
    FLED_MOST = 128, /* the oldest is forgotten, long after it would have left anyway */
    ALARM_COLUMNS = 14,
    WAVING_MS = 1600,
};

struct effects {
    struct effect playing[EFFECTS_MOST];
    struct effect struck; /* how the last tree to be struck would fall */
    int32_t blows;
    int32_t grasped_kind;
    int32_t greeting_count;
    int64_t fled_count;                        /* ever */
    thing_id hidden[FLED_MOST + EFFECTS_MOST]; /* those that fled, then bees in a loop */
};

struct effects *effects_create(void)
{
    return memory_allocate(1, sizeof(struct effects));
}

void effects_free(struct effects *effects)
{
    free(effects);
}

void effects_clear(struct effects *effects)
{
    memset(effects, 0, sizeof *effects);
}

static int64_t end_ms(const struct effect *effect)
{
    return effect->began_ms + effect_rules[effect->kind].lasts_ms;
}

static bool is_playing(const struct effect *effect, int64_t now_ms)
{
    return effect->kind != EFFECT_NONE && now_ms >= effect->began_ms && now_ms < end_ms(effect);
}

/* Takes the place of the same effect on the same subject, or else of the first to end. */
static void play(struct effects *effects, struct effect effect, int64_t now_ms)
{
    struct effect *slot = effects->playing;
    for (struct effect *other = slot; other < effects->playing + EFFECTS_MOST; other++) {
        if (effect.subject != ID_NONE && other->subject == effect.subject &&
            other->kind == effect.kind) {
            slot = other;
            break;
        }
        if (end_ms(other) < end_ms(slot))
            slot = other;
    }
    *slot = effect;
    slot->began_ms = now_ms;
}

int32_t effects_strike(struct effects *effects, const struct world *world, thing_id tree,
                       int64_t now_ms)
{
    const struct found found = world_find(world, tree);
    if (id_kind(tree) != THING_TREE || !found.district)
        return 0;
    const struct tree *target = &found.district->trees[found.slot];
    effects->blows = effects->struck.subject == tree ? min32(effects->blows + 1, BLOWS_TO_FELL) : 1;
    effects->struck = (struct effect){
        .kind = EFFECT_FALL,
        .at = target->at,
        .subject = tree,
        .tree = {target->shape, tree_look(target, found.slot, world->tick) == LOOK_GROWN},
    };
    play(effects, (struct effect){.kind = EFFECT_CHOP, .at = target->at}, now_ms);
    return effects->blows;
}

void effects_fell(struct effects *effects, int64_t now_ms)
{
    play(effects, effects->struck, now_ms);
    effects->struck = (struct effect){0};
}

void effects_grasp(struct effects *effects, int32_t kind)
{
    effects->grasped_kind = kind;
}

void effects_burst(struct effects *effects, struct point at, int64_t now_ms)
{
    play(effects,
         (struct effect){.kind = EFFECT_PETALS, .at = at, .flower_kind = effects->grasped_kind},
         now_ms);
}

static void play_on_creature(struct effects *effects, enum effect_kind kind,
                             const struct creature *creature, int64_t now_ms)
{
    const struct effect effect = {
        .kind = kind, .at = creature->at, .subject = creature->id, .creature = *creature};
    play(effects, effect, now_ms);
}

struct alarm {
    struct effects *effects;
    int64_t now_ms;
};

static void bolt(void *context, const struct creature *creature)
{
    static const enum effect_kind escapes[] = {
        [HABITAT_WATER] = EFFECT_SPLASH,
        [HABITAT_LAND] = EFFECT_SCAMPER,
        [HABITAT_AIR] = EFFECT_FLIGHT,
    };
    const struct alarm *alarm = context;
    struct effects *effects = alarm->effects;
    if (effects_has_fled(effects, creature->id))
        return;
    effects->hidden[effects->fled_count++ % FLED_MOST] = creature->id;
    play_on_creature(effects, escapes[creature_rules[creature->kind]->habitat], creature,
                     alarm->now_ms);
}

/* What these wild creatures do in place of bolting. */
static const enum effect_kind tricks[CREATURE_KIND_COUNT] = {
    [CREATURE_FISH] = EFFECT_SPLASH,
    [CREATURE_BEE] = EFFECT_LOOP,
    [CREATURE_FIREFLY] = EFFECT_FLARE,
};

void effects_startle(struct effects *effects, const struct world *world, int32_t time_of_day,
                     const struct creature *creature, int64_t now_ms)
{
    const enum effect_kind trick =
        creature_rules[creature->kind]->is_tame ? EFFECT_PETTING : tricks[creature->kind];
    if (trick != EFFECT_NONE) {
        play_on_creature(effects, trick, creature, now_ms);
        return;
    }
    struct alarm alarm = {effects, now_ms};
    bolt(&alarm, creature);
    if (creature->kind == CREATURE_BUTTERFLY)
        return;
    wildlife_each_of_kind(world, time_of_day,
                          rect_grow(creature_area(creature), ALARM_COLUMNS, ALARM_COLUMNS / 2),
                          creature->kind, bolt, &alarm);
}

void effects_greet(struct effects *effects, thing_id villager, const char *line, int64_t now_ms)
{
    const struct effect greeting = {
        .kind = EFFECT_GREETING, .subject = villager, .line = words_of(line)};
    play(effects, greeting, now_ms);
    effects->greeting_count++;
}

int32_t effects_greeting_count(const struct effects *effects)
{
    return effects->greeting_count;
}

struct words effects_greeting_heard(const struct effects *effects, int64_t now_ms)
{
    const struct effect *latest = NULL;
    for (int32_t i = 0; i < EFFECTS_MOST; i++) {
        const struct effect *effect = &effects->playing[i];
        if (effect->kind == EFFECT_GREETING && is_playing(effect, now_ms) &&
            (!latest || effect->began_ms > latest->began_ms))
            latest = effect;
    }
    return latest ? latest->line : (struct words){{0}};
}

void effects_light(struct effects *effects, thing_id building, int64_t now_ms)
{
    play(effects, (struct effect){.kind = EFFECT_LIGHT, .subject = building}, now_ms);
}

void effects_drizzle(struct effects *effects, struct point at, int64_t now_ms)
{
    play(effects, (struct effect){.kind = EFFECT_DRIZZLE, .at = at}, now_ms);
}

void effects_splash(struct effects *effects, struct point at, int64_t now_ms)
{
    play(effects, (struct effect){.kind = EFFECT_SPLASH, .at = at}, now_ms);
}

static int32_t fled_kept(const struct effects *effects)
{
    return (int32_t)min64(effects->fled_count, FLED_MOST);
}

bool effects_has_fled(const struct effects *effects, thing_id creature)
{
    for (int32_t i = 0; i < fled_kept(effects); i++) {
        if (effects->hidden[i] == creature)
            return true;
    }
    return false;
}

struct touches effects_touches(struct effects *effects, int64_t now_ms)
{
    struct touches touches = {.hidden = effects->hidden, .hidden_count = fled_kept(effects)};
    int64_t lit_ms = INT64_MIN;
    for (int32_t i = 0; i < EFFECTS_MOST; i++) {
        const struct effect *effect = &effects->playing[i];
        if (!is_playing(effect, now_ms))
            continue;
        if (effect->kind == EFFECT_LOOP)
            effects->hidden[touches.hidden_count++] = effect->subject;
        if (effect->kind == EFFECT_GREETING && now_ms - effect->began_ms < WAVING_MS)
            touches.waving = effect->subject;
        if (effect->kind == EFFECT_LIGHT && effect->began_ms >= lit_ms) {
            lit_ms = effect->began_ms;
            touches.lit_building = effect->subject;
        }
    }
    return touches;
}

static void draw(const struct effect *effect, const struct scene *scene,
                 const struct canvas *canvas, const struct world *world, int64_t now_ms)
{
    const struct effect_rule *rule = &effect_rules[effect->kind];
    const int32_t age_ms = (int32_t)(now_ms - effect->began_ms);
    struct effect_frame frame = {
        .effect = effect,
        .scene = scene,
        .canvas = canvas,
        .world = world,
        .age_ms = age_ms,
        .progress = age_ms * PROGRESS_WHOLE / rule->lasts_ms,
        .dice = dice_for(world->land->seed, DICE_UI, effect->subject, effect->began_ms),
    };
    if (canvas->palette->look.calm && rule->calm)
        canvas_write(canvas, point_offset(effect->at, -1, 0), rule->calm->glyphs, rule->calm->role);
    else if (rule->draw)
        rule->draw(&frame);
}

void effects_draw(const struct effects *effects, const struct scene *scene,
                  const struct canvas *canvas, const struct world *world, int64_t now_ms)
{
    for (int32_t i = 0; i < EFFECTS_MOST; i++) {
        if (is_playing(&effects->playing[i], now_ms))
            draw(&effects->playing[i], scene, canvas, world, now_ms);
    }
}

int64_t effects_next_frame_ms(const struct effects *effects, int64_t now_ms)
{
    int64_t next_ms = UI_NO_FRAME;
    for (int32_t i = 0; i < EFFECTS_MOST; i++) {
        const struct effect *effect = &effects->playing[i];
        if (is_playing(effect, now_ms))
            next_ms =
                min64(next_ms, min64(now_ms + effect_rules[effect->kind].frame_ms, end_ms(effect)));
    }
    return next_ms;
}
