/* A moment of somebody else's fight is refused, or can be drawn and passed on unchanged. */
#include "fuzzing.h"

#include "thorp/ui/fishing_panel.h"

#include <assert.h>

static void draw(const struct fishing_panel *panel)
{
    static struct palette palette;
    struct grid grid = {0};
    grid_reset(&grid, 80, 24);
    (void)palette_update(&palette, &(struct look){.depth = DEPTH_24BIT}, 0, WEATHER_CLEAR);
    fishing_panel_draw(panel, &(struct sheet){&grid, &palette, NULL},
                       fishing_panel_area(grid_bounds(&grid), (struct point){0, 0}));
    grid_release(&grid);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    struct fishing_panel panel;
    if (fishing_moment_read(text, &panel)) {
        draw(&panel);
        const struct words moment = fishing_moment_write(&panel);
        const bool is_read = fishing_moment_read(moment.text, &panel);
        assert(is_read && strcmp(fishing_moment_write(&panel).text, moment.text) == 0);
    }
    free(text);
    return 0;
}
