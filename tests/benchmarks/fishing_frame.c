/* Times a frame of fishing over the living lake, and gives the simulated players' catch rates. */
#include "support/angler.h"

#include "thorp/base/memory.h"
#include "thorp/lore/terms.h"
#include "thorp/ui/derby_screen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { TRIES = 2000 };

/* Brings `shown` up to date, and returns how many of its cells that changed. */
static int32_t count_changes(struct cell *shown, const struct grid *grid)
{
    int32_t changes = 0;
    for (int32_t i = 0; i < grid->width * grid->height; i++) {
        changes += memcmp(&shown[i], &grid->cells[i], sizeof *shown) != 0;
        shown[i] = grid->cells[i];
    }
    return changes;
}

static void time_frames(const struct derby_run *run, int32_t columns, int32_t rows)
{
    struct derby_screen *screen = derby_screen_create(run, "benchmark", 0);
    struct cell *shown = memory_allocate((size_t)columns * (size_t)rows, sizeof *shown);
    derby_screen_set_terminal(screen,
                              (struct derby_terminal){columns, rows, {.depth = DEPTH_256}, false});
    (void)count_changes(shown, derby_screen_draw(screen));
    clock_t spent = 0;
    int32_t frames = 0;
    int32_t changes = 0;
    for (; !derby_screen_take_requests(screen).standings; frames++) {
        const clock_t start = clock();
        derby_screen_update(screen, derby_screen_next_frame_ms(screen));
        const struct grid *grid = derby_screen_draw(screen);
        spent += clock() - start;
        changes += count_changes(shown, grid);
    }
    frames = max32(frames, 1);
    printf("a fishing frame at %dx%d: %.0f us, %d changed cells (mean of %d)\n", columns, rows,
           1e6 * (double)spent / CLOCKS_PER_SEC / frames, changes / frames, frames);
    free(shown);
    derby_screen_free(screen);
}

static void print_rates(const char *title, enum angler_style style, int32_t reaction_ms)
{
    printf("%-8s %3d ms:", title, reaction_ms);
    for (enum rarity rarity = 0; rarity < RARITY_COUNT; rarity++)
        printf("  %s %d%%", rarity_names[rarity],
               angler_percent_landed((struct angler){style, reaction_ms, 0}, rarity, false, TRIES));
    putchar('\n');
}

int main(void)
{
    struct derby_run run = {.version = FISHING_VERSION};
    (void)angler_play_derby((struct angler){ANGLER_TAPS, 150, 1}, &run);
    time_frames(&run, 80, 24);
    time_frames(&run, 120, 40);
    time_frames(&run, 240, 67);
    print_rates("tapping", ANGLER_TAPS, 250);
    print_rates("tapping", ANGLER_TAPS, 450);
    print_rates("holding", ANGLER_HOLDS, 250);
    print_rates("idle", ANGLER_IDLES, 0);
    print_rates("leaning", ANGLER_LEANS, 0);
    return 0;
}
