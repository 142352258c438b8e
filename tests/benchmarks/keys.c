/* Times each key, with the frame that shows its effect, and an idle frame, on a valley and a realm.
 */
#include "support/player.h"

#include "thorp/sim/query.h"
#include "view/camera.h"

#include <stdio.h>
#include <time.h>

enum { REPEATS = 40, IDLE_FRAMES = 2000, COLUMNS = 120, ROWS = 40 };

static const struct trial {
    const char *name;
    const char *before, *key, *after; /* only `key` is timed */
} trials[] = {
    {"pan", "", "l", "h"},
    {"next town", "", "t", ""},
    {"Tab", "", "{Tab}", ""},
    {"next kind", "", "]", ""},
    {"move the cursor", "5", "l", "h"},
    {"find a free spot", "2", "{Tab}", ""},
    {"plant a tree", "2{Tab}", "{Enter}", ""},
    {"scatter flowers", "1{Tab}", "{Enter}", ""},
    {"add a villager", "3{Tab}", "{Enter}", ""},
    {"interact", "5{Tab}", "{Enter}", "{Esc}"},
    {"wonder", "6", "{Enter}", ""},
    {"follow", "{Tab}", "o", "o"},
    {"rename", "{Tab}rAda", "{Enter}", ""},
    {"open find", "", "/", "{Esc}"},
    {"type in find", "/m", "a", "{Esc}"},
    {"open the map", "", "m", "{Esc}"},
    {"move on the map", "m", "l", "{Esc}"},
    {"open the chronicle", "", "c", "{Esc}"},
    {"scroll the chronicle", "c", "k", "{Esc}"},
    {"open the almanac", "", "a", "{Esc}"},
    {"help", "", "?", "{Esc}"},
    {"light", "", "n", ""},
    {"roam", "", "z", "z"},
    {"Steevie", "", "s", "s"},
};

static double cpu_microseconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return 1e6 * (double)now.tv_sec + (double)now.tv_nsec / 1e3;
}

static void time_key(struct player *player, const struct trial *trial)
{
    double total = 0;
    double worst = 0;
    for (int32_t repeat = 0; repeat < REPEATS; repeat++) {
        player_type(player, trial->before);
        const double start = cpu_microseconds();
        player_type(player, trial->key);
        const double spent = cpu_microseconds() - start;
        total += spent;
        worst = spent > worst ? spent : worst;
        player_type(player, trial->after);
        player_wait(player, 1);
    }
    player_type(player, "{Esc}{Esc}{Esc}{Esc}");
    printf("  %-22s %6.2f ms, at worst %6.2f\n", trial->name, total / REPEATS / 1e3, worst / 1e3);
}

/* The interface's share of a frame is what is left once the scene alone has been timed. */
static void time_idling(struct player *player)
{
    struct scene *scene = scene_create();
    struct grid grid = {0};
    double whole = 0;
    double scene_alone = 0;
    grid_reset(&grid, COLUMNS, ROWS);
    for (int32_t frame = 0; frame < IDLE_FRAMES; frame++) {
        world_advance(player->world, 1);
        player->now_ms += TICK_MILLISECONDS;
        const double start = cpu_microseconds();
        scene_draw(scene, player->world, &player->ui->look, camera_view(player->ui, player->world),
                   NULL, &grid);
        const double between = cpu_microseconds();
        ui_draw(player->ui, player->world, player->now_ms);
        whole += cpu_microseconds() - between;
        scene_alone += between - start;
    }
    printf("  an idle frame takes %.1f us, and the scene alone %.1f us\n", whole / IDLE_FRAMES,
           scene_alone / IDLE_FRAMES);
    grid_release(&grid);
    scene_free(scene);
}

int main(void)
{
    for (enum map_kind map = MAP_VALLEY; map <= MAP_REALM; map++) {
        struct player *player = player_start((struct player_setup){.seed = 11,
                                                                   .map = map,
                                                                   .age = TICKS_PER_DAY,
                                                                   .columns = COLUMNS,
                                                                   .rows = ROWS,
                                                                   .look.depth = DEPTH_256});
        const struct totals totals = world_totals(player->world);
        printf("a day-old %s at %dx%d: %d villagers, %lld tasks done\n", map_rules[map].name,
               COLUMNS, ROWS, (int)totals.villagers, (long long)totals.tasks);
        time_idling(player);
        for (int32_t trial = 0; trial < COUNT_OF(trials); trial++)
            time_key(player, &trials[trial]);
        player_finish(player);
    }
    return 0;
}
