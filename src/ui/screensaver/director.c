#include "screensaver/director.h"

#include "screensaver/subjects.h"
#include "thorp/base/text.h"

enum {
    DICE_SHOT = DICE_UI + 1,
    SHORTEST_REST_MS = 20000,
    LONGEST_REST_MS = 32000,
    SAME_PLACE_COLUMNS = 24,
    NUDGE_COLUMNS = 6,
    NUDGE_ROWS = 2,
    STALENESS = 6, /* each recent shot that it resembles divides a shot's appeal by this, or more */
};

static const struct {
    int32_t until_ms;
    enum role role;
} caption_fade[] = {
    {5000, ROLE_PANEL_STRONG},
    {5600, ROLE_PANEL_TEXT},
    {6200, ROLE_PANEL_LABEL},
    {6800, ROLE_PANEL_BORDER},
};

static bool scout_districts(struct scout *scout, const struct subject *subject, struct shot *shot)
{
    const int32_t count = scout->world->land->district_count;
    const int32_t first = dice_below(scout->dice, count);
    for (int32_t i = 0; i < count; i++) {
        scout->district = &scout->world->districts[(first + i) % count];
        if (subject->find(scout, shot))
            return true;
    }
    return false;
}

static int32_t freshen(const struct director *director, struct shown shot, int32_t appeal)
{
    appeal *= STALENESS * STALENESS;
    for (int32_t i = 0; i < min64(director->shots, DIRECTOR_MEMORY); i++) {
        const bool latest = i == 0;
        const bool same_place =
            point_distance(director->recent[i].at, shot.at) < SAME_PLACE_COLUMNS;
        if (director->recent[i].subject == shot.subject && (latest || same_place))
            appeal /= STALENESS;
        if (same_place && latest)
            appeal /= STALENESS * STALENESS;
    }
    return max32(appeal, 1);
}

static void cut_to(struct director *director, int32_t subject, const struct shot *shot,
                   struct dice *dice)
{
    director->centre = shot->at;
    director->nudge.x = (director->shots % 2 ? 1 : -1) * dice_between(dice, 1, NUDGE_COLUMNS);
    director->nudge.y = dice_between(dice, -NUDGE_ROWS, NUDGE_ROWS);
    director->caption = words_format("  %s  ", words_capitalised(shot->caption.text).text);
    director->rest_ms = dice_between(dice, SHORTEST_REST_MS, LONGEST_REST_MS);
    for (int32_t i = DIRECTOR_MEMORY - 1; i > 0; i--)
        director->recent[i] = director->recent[i - 1];
    director->recent[0] = (struct shown){subject, shot->at};
    director->shots++;
}

void director_update(struct director *director, const struct world *world, const struct look *look,
                     int64_t now_ms)
{
    if (director->shots > 0 && now_ms < director->cut_ms + director->rest_ms)
        return;
    struct dice dice = dice_for(world->land->seed, DICE_SHOT, director->shots, world->tick);
    struct scout scout = {
        .world = world, .time_of_day = look_time_of_day(look, world->tick), .dice = &dice};
    const enum light light = look_light(look, world->tick);

    struct shot shots[SUBJECT_COUNT];
    int32_t appeals[SUBJECT_COUNT] = {0};
    for (int32_t i = 0; i < SUBJECT_COUNT; i++) {
        if (scout_districts(&scout, &subjects[i], &shots[i]))
            appeals[i] =
                freshen(director, (struct shown){i, shots[i].at}, subjects[i].appeal[light]);
    }
    const int32_t chosen = dice_weighted(&dice, appeals, SUBJECT_COUNT);
    cut_to(director, chosen, &shots[chosen], &dice);
    director->cut_ms = now_ms;
}

/* COUNT_OF(caption_fade) once it has gone. */
static int32_t fade_step(const struct director *director, int64_t now_ms)
{
    int32_t step = 0;
    while (step < COUNT_OF(caption_fade) &&
           now_ms - director->cut_ms >= caption_fade[step].until_ms)
        step++;
    return step;
}

void director_draw(const struct director *director, const struct canvas *canvas, int64_t now_ms)
{
    const int32_t step = fade_step(director, now_ms);
    if (step == COUNT_OF(caption_fade))
        return;
    const struct rect room = canvas->view.area;
    const int32_t width = min32(text_width(director->caption.text), room.width);
    const struct point at = {room.x + (room.width - width) / 2, room.y + max32(0, room.height - 2)};
    grid_write(canvas->grid, at, width, director->caption.text,
               palette_pen(canvas->palette, caption_fade[step].role));
}

int64_t director_next_frame_ms(const struct director *director, int64_t now_ms)
{
    const int32_t step = fade_step(director, now_ms);
    return director->cut_ms +
           (step < COUNT_OF(caption_fade) ? caption_fade[step].until_ms : director->rest_ms);
}
