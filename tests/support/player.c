#include "player.h"

#include "thorp/base/memory.h"
#include "thorp/base/text.h"
#include "thorp/lore/refusal.h"
#include "thorp/sim/query.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    struct key key;
} named_keys[] = {
    {"{Enter}", {.code = INPUT_ENTER}},
    {"{Esc}", {.code = INPUT_ESCAPE}},
    {"{Tab}", {.code = INPUT_TAB}},
    {"{Shift-Tab}", {.code = INPUT_TAB, .shift = true}},
    {"{Backspace}", {.code = INPUT_BACKSPACE}},
    {"{Delete}", {.code = INPUT_DELETE}},
    {"{Up}", {.code = INPUT_UP}},
    {"{Down}", {.code = INPUT_DOWN}},
    {"{Left}", {.code = INPUT_LEFT}},
    {"{Right}", {.code = INPUT_RIGHT}},
    {"{Home}", {.code = INPUT_HOME}},
    {"{End}", {.code = INPUT_END}},
};

struct player *player_start(struct player_setup setup)
{
    struct player *player = memory_allocate(1, sizeof *player);
    player->world = world_create(setup.seed, setup.map);
    world_advance(player->world, setup.age);
    const struct plan *plan = &player->world->land->plans[world_largest_town(player->world)->index];
    player->ui = ui_create(&(struct ui_setup){
        .look = &setup.look,
        .role = setup.role,
        .place = {plan->view, plan->view, (int32_t)setup.look.light},
        .maker = setup.maker,
        .first_run = setup.first_run,
        .bell = setup.bell,
    });
    player->status.speed = SPEED_NORMAL;
    player->longest_skip = SPAN_LONGEST;
    player_resize(player, setup.columns ? setup.columns : 80, setup.rows ? setup.rows : 24);
    return player;
}

void player_finish(struct player *player)
{
    ui_free(player->ui);
    world_free(player->forecast);
    world_free(player->world);
    free(player->screen);
    free(player);
}

static const struct world *world_shown(const struct player *player)
{
    return player->forecast ? player->forecast : player->world;
}

static void apply(struct player *player, const struct command *command)
{
    struct error refusal;
    const bool done =
        command_check(player->world, command, &refusal) && command_apply(player->world, command);
    player->applied[command->kind] += done;
    ui_command_done(player->ui, player->world, command, done ? NULL : &refusal, player->now_ms);
}

static void begin_forecast(struct player *player, tick_t span)
{
    struct digest_mark mark;
    struct digest digest;
    assert(!player->forecast);
    digest_take_mark(player->world, &mark);
    player->forecast = world_copy(player->world);
    world_advance(player->forecast, min64(span, player->longest_skip));
    digest_write(player->forecast, &mark, DIGEST_SKIPPED, &digest);
    ui_show_digest(player->ui, &digest, true);
}

static void end_forecast(struct player *player, bool keep)
{
    if (keep && player->forecast) {
        world_free(player->world);
        player->world = player->forecast;
    } else {
        world_free(player->forecast);
    }
    player->forecast = NULL;
}

static void start_afresh(struct player *player, struct land_order land)
{
    struct world *old = player->world;
    player->world = world_make(land);
    world_free(old);
    ui_world_replaced(player->ui, player->world);
}

/* Returns whether there were any requests. */
static bool serve(struct player *player)
{
    bool served = false;
    for (struct request request; ui_next_request(player->ui, &request); served = true) {
        player->asked[request.kind]++;
        if (request.kind == REQUEST_COMMAND) {
            apply(player, &request.command);
        } else if (request.kind == REQUEST_SPEED) {
            player->status.speed = request.speed;
            player->status.paused = request.paused;
        } else if (request.kind == REQUEST_FORECAST) {
            begin_forecast(player, request.span);
        } else if (request.kind == REQUEST_KEEP || request.kind == REQUEST_DISCARD) {
            end_forecast(player, request.kind == REQUEST_KEEP);
        } else if (request.kind == REQUEST_NEW_WORLD) {
            start_afresh(player, request.land);
        }
    }
    return served;
}

void player_draw(struct player *player)
{
    serve(player);
    ui_set_status(player->ui, &player->status);
    player->grid = ui_draw(player->ui, world_shown(player), player->now_ms);
    if (serve(player))
        player->grid = ui_draw(player->ui, world_shown(player), player->now_ms);
}

void player_key(struct player *player, struct key key)
{
    ui_key(player->ui, world_shown(player), key, player->now_ms);
    player_draw(player);
}

static struct key next_key(const char **keys)
{
    for (int32_t i = 0; i < COUNT_OF(named_keys); i++) {
        if (strncmp(*keys, named_keys[i].name, strlen(named_keys[i].name)) == 0) {
            *keys += strlen(named_keys[i].name);
            return named_keys[i].key;
        }
    }
    return (struct key){.code = INPUT_CHARACTER, .character = text_next(keys)};
}

void player_type(struct player *player, const char *keys)
{
    while (*keys)
        player_key(player, next_key(&keys));
}

void player_click(struct player *player, struct point at)
{
    player_key(player, (struct key){.code = INPUT_MOUSE, .action = KEY_PRESSED, .at = at});
    player_key(player, (struct key){.code = INPUT_MOUSE, .action = KEY_RELEASED, .at = at});
}

void player_resize(struct player *player, int32_t columns, int32_t rows)
{
    ui_resize(player->ui, columns, rows);
    player_draw(player);
}

void player_wait(struct player *player, tick_t ticks)
{
    player->now_ms += ticks * TICK_MILLISECONDS;
    if (!player->status.paused)
        world_advance(player->world, ticks);
    player_draw(player);
}

const char *player_screen(struct player *player)
{
    const struct grid *grid = player->grid;
    size_t size = 0;
    free(player->screen);
    FILE *stream = open_memstream(&player->screen, &size);
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            const struct cell *cell = grid_at(grid, (struct point){x, y});
            if (cell->glyph != GLYPH_CONTINUED)
                fputs(text_encode(cell->glyph).text, stream);
            for (int32_t mark = 0; mark < CELL_MARKS && cell->marks[mark]; mark++)
                fputs(text_encode(cell->marks[mark]).text, stream);
        }
        fputc('\n', stream);
    }
    fclose(stream);
    return player->screen;
}

bool player_sees(struct player *player, const char *text, struct point *at)
{
    const char *screen = player_screen(player);
    const char *found = strstr(screen, text);
    if (found && at) {
        *at = (struct point){0, 0};
        while (screen < found) {
            const uint32_t character = text_next(&screen);
            *at = character == '\n' ? (struct point){0, at->y + 1}
                                    : point_offset(*at, text_character_width(character), 0);
        }
    }
    return found != NULL;
}
