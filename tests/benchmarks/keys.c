/* Times each key, with the frame that shows its effect, and an idle frame. subjects.h has the
 * arguments. */
#include "kept_player.h"
#include "subjects.h"

#include "thorp/cli/clock.h"
#include "thorp/cli/pool.h"
#include "thorp/sim/query.h"
#include "view/camera.h"

#include <stdio.h>
#include <time.h>

enum { REPEATS = 20, ENOUGH_US = 300000, IDLE_FRAMES = 2000 };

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
    {"open the wonders", "", "6", "{Esc}"},
    {"wonder", "6", "{Enter}", "{Esc}{Esc}"},
    {"carry", "7{Tab}", "{Enter}", "{Esc}{Esc}"},
    {"the companion", "", "b", "{Esc}"},
    {"praise", "", "8", "{Esc}"},
    {"advice", "", "0", "{Esc}"},
    {"follow", "{Tab}", "o", "o"},
    {"rename", "{Tab}rAda", "{Enter}", ""},
    {"open find", "", "/", "{Esc}"},
    {"type in find", "/m", "a", "{Esc}"},
    {"open the map", "", "m", "{Esc}"},
    {"move on the map", "m", "l", "{Esc}"},
    {"open the chronicle", "", "c", "{Esc}"},
    {"scroll the chronicle", "c", "k", "{Esc}"},
    {"search the chronicle", "c/m", "a", "{Esc}{Esc}"},
    {"open a town's legend", "", "i", "{Esc}"},
    {"open a person's legend", "{Tab}", "i", "{Esc}{Esc}"},
    {"follow a legend's link", "i{Tab}", "{Enter}", "{Esc}{Esc}{Esc}"},
    {"open the years", "", "y", "{Esc}"},
    {"step through the years", "y{Left}{Left}", "{Left}", "{Esc}"},
    {"open yours", "", "u", "{Esc}"},
    {"move in yours", "u", "j", "{Esc}"},
    {"open the eras", "", "e", "{Esc}"},
    {"open the banners", "", "d", "{Esc}"},
    {"go to what is new", "", "g", "{Esc}"},
    {"zoom out", "", "v", "v"},
    {"pan from afar", "v", "l", "hv"},
    {"open skip", "", "f", "{Esc}"},
    {"open the almanac", "", "a", "{Esc}"},
    {"turn the almanac", "a", "{Tab}", "{Esc}"},
    {"offer a new world", "", "N", "{Esc}"},
    {"help", "", "?", "{Esc}"},
    {"light", "", "n", ""},
    {"roam", "", "z", "z"},
    {"Steevie", "", "s", "s"},
};

static double cpu_microseconds(void)
{
    return 1e3 * read_milliseconds(CLOCK_THREAD_CPUTIME_ID);
}

static void time_key(struct player *player, const struct trial *trial)
{
    double total = 0;
    double worst = 0;
    int32_t repeats = 0;
    for (const double began = cpu_microseconds();
         repeats < REPEATS && cpu_microseconds() - began < ENOUGH_US; repeats++) {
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
    printf("  %-24s %6.2f ms, at worst %6.2f\n", trial->name, total / repeats / 1e3, worst / 1e3);
}

/* The interface's share of a frame is what is left once the scene alone has been timed. */
static void time_idling(struct player *player)
{
    struct scene *scene = scene_create();
    struct grid grid = {0};
    double whole = 0;
    double scene_alone = 0;
    grid_reset(&grid, KEPT_COLUMNS, KEPT_ROWS);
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

static void measure_subject(const struct subject *subject)
{
    struct pool *pool = pool_create(pool_default_threads());
    struct keeper *keeper = keeper_open(
        &(struct keeper_options){.world = "home", .read_clock = clock_wall_ms, .pool = pool}, NULL);
    require(keeper != NULL, subject->title);
    do
        keeper_update(keeper);
    while (keeper_status(keeper)->pace == PACE_BEHIND);
    keeper_save(keeper);
    pool_stop_workers(pool);

    struct player *player = player_of_keeper(keeper);
    const struct totals totals = world_totals(player->world);
    printf("\n== %s at %dx%d: %d days, %d villagers, %lld tasks done\n", subject->title,
           KEPT_COLUMNS, KEPT_ROWS, (int)(subject->age / TICKS_PER_DAY), (int)totals.villagers,
           (long long)totals.tasks);
    for (int32_t trial = 0; trial < COUNT_OF(trials); trial++)
        time_key(player, &trials[trial]);
    time_idling(player);
    player_finish(player);
    keeper_close(keeper);
    pool_free(pool);
}

int main(int count, char **arguments)
{
    const char *folder = enter_own_folder();
    each_subject(count, arguments, measure_subject);
    return remove_own_folder(folder);
}
