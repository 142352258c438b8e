/* The order of the derby's screens, and their keys. */
#include "derby/derby.h"

#include "thorp/base/memory.h"
#include "thorp/lore/names.h"
#include "thorp/ui/keys.h"

#include <stdlib.h>

enum {
    STILL_TAPPING_MS = 500, /* after a fight, while the player may still be tapping */
    WATCHED_CARD_MS = 3000,
    ICE_FREE_DAYS = 9, /* of the world's year: spring to autumn */
};

/* The village has had a year to grow, and the derby starts on one of its mornings. */
static tick_t opening_tick(int32_t day)
{
    return YEAR_TICKS + day % ICE_FREE_DAYS * DAY_TICKS;
}

static void enter(struct derby_screen *screen, enum derby_phase phase)
{
    screen->phase = phase;
    screen->phase_ms = screen->now_ms;
}

static void finish_run(struct derby_screen *screen)
{
    screen->requests.standings |= !screen->watching || screen->standings.count == 0;
    enter(screen, DERBY_STANDINGS);
}

static void cast_next(struct derby_screen *screen)
{
    const int32_t index = screen->score.fish_count;
    if (index == (screen->watching ? screen->run.fish_count : DERBY_FISH)) {
        finish_run(screen);
        return;
    }
    struct tape *tape = &screen->run.tapes[index];
    const struct fishing_setup setup = {.bite = derby_bite(&screen->run, index),
                                        .key_releases = screen->key_releases,
                                        .recording = screen->watching ? NULL : tape,
                                        .playback = screen->watching ? tape : NULL};
    fishing_panel_open(&screen->panel, setup, screen->now_ms);
    enter(screen, DERBY_FIGHT);
}

static void start_playing(struct derby_screen *screen)
{
    screen->run = (struct derby_run){
        .version = FISHING_VERSION, .day = screen->run.day, .easy = screen->easy};
    screen->score = (struct derby_score){0};
    screen->watching = false;
    screen->has_played = screen->requests.begins = true;
    cast_next(screen);
}

void derby_screen_watch(struct derby_screen *screen, const struct derby_run *run, const char *name)
{
    screen->run = *run;
    screen->score = (struct derby_score){0};
    screen->watching = true;
    screen->watched_name = words_of(name);
    cast_next(screen);
}

/* The fight is scored from its tape, as a verifier will score it. */
static void count_fight(struct derby_screen *screen)
{
    const int32_t index = screen->score.fish_count;
    const struct fight fight = fight_replay(screen->panel.fight.bite, &screen->run.tapes[index]);
    derby_score_add(&screen->score, &fight);
    if (screen->watching)
        return;
    screen->run.fish_count = index + 1;
    screen->requests.save = screen->run.fish_count == DERBY_FISH;
}

static void settle_fight(struct derby_screen *screen)
{
    const enum fishing_outcome outcome = fishing_panel_update(&screen->panel, screen->now_ms);
    if (outcome == FISHING_UNDECIDED)
        return;
    count_fight(screen);
    if (outcome != FISHING_CAUGHT) {
        cast_next(screen);
        return;
    }
    const struct fish fish =
        fish_for_derby(screen->panel.fight.bite.seed, screen->panel.fight.bite.rarity);
    card_describe_catch(&fish, screen->lake_name.text, &screen->card);
    screen->card_page = 0;
    screen->requests.bell = true;
    enter(screen, DERBY_CARD);
}

/* The derby's fish are lake fish, so its town must stand by a lake. */
static struct world *make_lakeside(int32_t day)
{
    for (uint64_t seed = derby_lake_seed(day);; seed++) {
        struct land_order order = land_order_for_seed(seed, MAP_GLADE);
        order.shape = SHAPE_LAKES;
        struct world *world = world_make(order);
        if (world->land->plans[world->land->first_district].water == WATER_LAKE)
            return world;
        world_free(world);
    }
}

struct derby_screen *derby_screen_create(const struct derby_run *run, const char *replay_name,
                                         int64_t now_ms)
{
    struct derby_screen *screen = memory_allocate(1, sizeof *screen);
    screen->opened_ms = screen->now_ms = now_ms;
    screen->run = *run;
    screen->easy = run->easy;
    screen->scene = scene_create();
    screen->world = make_lakeside(screen->run.day);
    screen->lake_name = name_of_water(screen->world->land, screen->world->land->first_district);
    if (replay_name)
        derby_screen_watch(screen, run, replay_name);
    derby_screen_update(screen, now_ms);
    return screen;
}

void derby_screen_free(struct derby_screen *screen)
{
    free(screen->standings.entries);
    grid_release(&screen->grid);
    scene_free(screen->scene);
    world_free(screen->world);
    free(screen);
}

void derby_screen_set_terminal(struct derby_screen *screen, struct derby_terminal terminal)
{
    if (terminal.columns != screen->grid.width || terminal.rows != screen->grid.height)
        grid_reset(&screen->grid, terminal.columns, terminal.rows);
    screen->look = terminal.look;
    screen->key_releases = terminal.key_releases;
}

void derby_screen_update(struct derby_screen *screen, int64_t now_ms)
{
    screen->now_ms = now_ms;
    const tick_t passed = (now_ms - screen->opened_ms) / TICK_MILLISECONDS;
    world_advance(screen->world, opening_tick(screen->run.day) + passed - screen->world->tick);
    if (screen->phase == DERBY_FIGHT)
        settle_fight(screen);
    else if (screen->phase == DERBY_CARD && screen->watching &&
             now_ms >= screen->phase_ms + WATCHED_CARD_MS)
        cast_next(screen);
}

static void key_on_standings(struct derby_screen *screen, struct key key)
{
    const enum action action = key_action_of(key);
    const int32_t last = screen->standings.count - 1;
    if (action == ACTION_UP || key.code == INPUT_WHEEL_UP) {
        screen->selected = max32(screen->selected - 1, 0);
    } else if (action == ACTION_DOWN || key.code == INPUT_WHEEL_DOWN) {
        screen->selected = max32(0, min32(screen->selected + 1, last));
    } else if (key.code == INPUT_ENTER && last >= 0) {
        const struct derby_entry *entry = &screen->standings.entries[screen->selected];
        if (entry->lacks_run)
            screen->requests.fetch = entry->name.text;
        else
            derby_screen_watch(screen, &entry->run, entry->name.text);
    } else if (key_is_letter(key, 'r')) {
        start_playing(screen);
    }
}

static void key_on_card(struct derby_screen *screen, struct key key)
{
    const enum action action = key_action_of(key);
    if (action == ACTION_USE && key.code != INPUT_ENTER && derby_card_has_pages(screen))
        screen->card_page++;
    else if (action == ACTION_USE || action == ACTION_BACK)
        cast_next(screen);
}

/* A click on a hint is its key. One on a row of the standings selects it. */
static struct key translate_click(struct derby_screen *screen, struct key key)
{
    const struct button *button = buttons_at(&screen->buttons, key.at);
    if (key.code != INPUT_MOUSE || key.action != KEY_PRESSED || !button)
        return key;
    if (!button->key) {
        if (button->item != NO_ITEM)
            screen->selected = clamp32(button->item, 0, screen->standings.count - 1);
        return key;
    }
    const struct key named = key_named(button->key);
    return screen->phase == DERBY_FIGHT && fishing_key_lifts(&named) ? key : named;
}

void derby_screen_key(struct derby_screen *screen, const struct key *key, int64_t now_ms)
{
    derby_screen_update(screen, now_ms);
    const struct key meant = translate_click(screen, *key);
    const bool is_late_lift = screen->phase != DERBY_WELCOME &&
                              now_ms < screen->phase_ms + STILL_TAPPING_MS &&
                              fishing_key_lifts(&meant);
    if (meant.pasted)
        return;
    if (key_action_of(meant) == ACTION_QUIT) {
        screen->requests.quit = true;
    } else if (screen->phase == DERBY_FIGHT) {
        fishing_panel_key(&screen->panel, &meant, now_ms);
        settle_fight(screen);
    } else if (is_late_lift || meant.action == KEY_RELEASED || screen->requests.save) {
        return; /* no key may replace a run before it is saved */
    } else if (screen->phase == DERBY_STANDINGS) {
        key_on_standings(screen, meant);
    } else if (screen->phase == DERBY_CARD) {
        key_on_card(screen, meant);
    } else if (key_action_of(meant) == ACTION_USE) {
        start_playing(screen);
    } else if (screen->has_board && key_is_letter(meant, 'b')) {
        finish_run(screen);
    }
}

int64_t derby_screen_next_frame_ms(const struct derby_screen *screen)
{
    if (screen->phase == DERBY_FIGHT)
        return fishing_panel_next_frame_ms(&screen->panel);
    return screen->now_ms + TICK_MILLISECONDS -
           (screen->now_ms - screen->opened_ms) % TICK_MILLISECONDS;
}

bool derby_screen_wants_key_releases(const struct derby_screen *screen)
{
    return screen->phase == DERBY_FIGHT && !screen->watching;
}

struct derby_requests derby_screen_take_requests(struct derby_screen *screen)
{
    const struct derby_requests requests = screen->requests;
    screen->requests = (struct derby_requests){0};
    return requests;
}

const struct derby_run *derby_screen_run(const struct derby_screen *screen)
{
    return &screen->run;
}

void derby_screen_show_standings(struct derby_screen *screen, struct derby_standings standings)
{
    free(screen->standings.entries);
    screen->standings = standings;
    screen->selected = 0;
}

void derby_screen_offer_board(struct derby_screen *screen)
{
    screen->has_board = true;
}

const struct fishing_panel *derby_screen_fight(const struct derby_screen *screen)
{
    return screen->phase == DERBY_FIGHT && !screen->watching ? &screen->panel : NULL;
}

void derby_screen_abandon(struct derby_screen *screen)
{
    if (screen->watching || screen->run.fish_count == DERBY_FISH)
        return;
    if (screen->phase == DERBY_FIGHT && screen->panel.fight.result != FIGHT_ON)
        count_fight(screen);
    screen->requests.save = screen->run.fish_count > 0;
}
