#include "screensaver/director.h"

#include "screensaver/subjects.h"
#include "thorp/base/text.h"

#include <string.h>

enum {
    DICE_SHOT = DICE_UI + 1,
    NO_SUBJECT = SUBJECT_COUNT, /* of a shot that is urgent, or from afar */
    SHORTEST_REST_MS = 20000,
    LONGEST_REST_MS = 32000,
    SAME_PLACE_COLUMNS = 24,
    NUDGE_COLUMNS = 6,
    NUDGE_ROWS = 2,
    URGENT_AFTER_MS = 5000, /* no shot is cut short sooner */
    CAPTION_COLUMNS = 70,
    FEWEST_NEAR_SHOTS = 4, /* between two from afar */
    MOST_NEAR_SHOTS = 7,
    CAPTION_DELAY_MS = 2400, /* after a cut, until the new picture has been wiped in */
    REPEAT_PENALTY = 6,      /* each recent shot that is like it divides a shot's appeal by this */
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

static bool scout_districts(struct scout *scout, const struct attraction *subject,
                            struct shot *shot)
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

static int32_t appeal_after_recent(const struct director *director, struct shown shot,
                                   int32_t appeal)
{
    appeal *= REPEAT_PENALTY * REPEAT_PENALTY;
    for (int32_t i = 0; i < min64(director->shots, DIRECTOR_MEMORY); i++) {
        const bool latest = i == 0;
        const bool same_place =
            point_distance(director->recent[i].at, shot.at) < SAME_PLACE_COLUMNS;
        if (director->recent[i].subject == shot.subject && (latest || same_place))
            appeal /= REPEAT_PENALTY;
        if (same_place && latest)
            appeal /= REPEAT_PENALTY * REPEAT_PENALTY;
    }
    return max32(appeal, 1);
}

static void cut_to(struct director *director, int32_t subject, const struct shot *shot,
                   struct dice *dice)
{
    director->centre = shot->at;
    director->nudge.x = (director->shots % 2 ? 1 : -1) * dice_between(dice, 1, NUDGE_COLUMNS);
    director->nudge.y = dice_between(dice, -NUDGE_ROWS, NUDGE_ROWS);
    director->caption = words_capitalised(shot->caption.text);
    memcpy(director->named, shot->named, sizeof director->named);
    director->rest_ms = dice_between(dice, SHORTEST_REST_MS, LONGEST_REST_MS);
    if (shot->rest_ms > 0)
        director->rest_ms = shot->rest_ms;
    for (int32_t i = DIRECTOR_MEMORY - 1; i > 0; i--)
        director->recent[i] = director->recent[i - 1];
    director->recent[0] = (struct shown){subject, shot->at};
    director->shots++;
}

static void cut_to_subject(struct director *director, struct scout *scout, enum light light)
{
    struct shot shots[SUBJECT_COUNT] = {0};
    int32_t appeals[SUBJECT_COUNT] = {0};
    for (int32_t i = 0; i < SUBJECT_COUNT; i++) {
        if (scout_districts(scout, &subjects[i], &shots[i]))
            appeals[i] = appeal_after_recent(director, (struct shown){i, shots[i].at},
                                             subjects[i].appeal[light]);
    }
    const int32_t chosen = dice_weighted(scout->dice, appeals, SUBJECT_COUNT);
    cut_to(director, chosen, &shots[chosen], scout->dice);
}

void director_update(struct director *director, const struct world *world, const struct look *look,
                     int64_t now_ms)
{
    const bool is_first = director->shots == 0;
    struct shot urgent;
    const bool may_cut = !is_first && now_ms >= director->cut_ms + URGENT_AFTER_MS &&
                         look->steadiness == STEADY_NOTHING;
    const tick_t urgent_tick = may_cut ? subjects_urgent(world, &urgent) : TICK_NEVER;
    const bool is_urgent = urgent_tick != TICK_NEVER && urgent_tick > director->urgent_tick;
    if (!is_first && !is_urgent && now_ms < director->cut_ms + director->rest_ms)
        return;
    struct dice dice = dice_for(world->land->seed, DICE_SHOT, director->shots, world->tick);
    struct scout scout = {.world = world, .look = look, .dice = &dice};
    director->zoom = director->shots >= director->far_shot && !is_urgent ? ZOOM_FAR : ZOOM_NEAR;
    if (is_first)
        director->zoom = look->zoom;
    if (is_first || director->zoom == ZOOM_FAR)
        director->far_shot =
            director->shots + 1 + dice_between(&dice, FEWEST_NEAR_SHOTS, MOST_NEAR_SHOTS);

    if (is_urgent) {
        cut_to(director, NO_SUBJECT, &urgent, &dice);
        director->urgent_tick = urgent_tick;
    } else if (director->zoom == ZOOM_FAR) {
        const struct shot shot = subjects_whole_land(&scout);
        cut_to(director, NO_SUBJECT, &shot, &dice);
    } else {
        cut_to_subject(director, &scout, look_light(look, world->tick));
    }
    director->cut_ms = now_ms;
    director->caption_ms = now_ms + (is_first ? 0 : CAPTION_DELAY_MS);
}

/* When that step of the fade ends. A long caption stays for longer. */
static int64_t fade_ms(const struct director *director, int32_t step)
{
    enum { READING_MS_PER_BYTE = 40 };
    return director->caption_ms + caption_fade[step].until_ms +
           READING_MS_PER_BYTE * (int64_t)strlen(director->caption.text);
}

/* COUNT_OF(caption_fade) once it has gone. */
static int32_t fade_step(const struct director *director, int64_t now_ms)
{
    int32_t step = 0;
    while (step < COUNT_OF(caption_fade) && now_ms >= fade_ms(director, step))
        step++;
    return step;
}

bool director_caption_shows(const struct director *director, int64_t now_ms)
{
    return now_ms >= director->caption_ms && fade_step(director, now_ms) < COUNT_OF(caption_fade);
}

void director_draw(const struct director *director, const struct sheet *sheet, struct rect room,
                   int64_t now_ms)
{
    if (!director_caption_shows(director, now_ms))
        return;
    const struct pen pen =
        palette_pen(sheet->palette, caption_fade[fade_step(director, now_ms)].role);
    const int32_t columns = clamp32(room.width - 4, 2, CAPTION_COLUMNS);
    const char *rest = director->caption.text;
    int32_t y = room.y + max32(0, room.height - 1 - words_line_count(rest, columns));
    for (struct words line; words_wrap(&rest, columns, &line); y++) {
        const struct words plate = words_format("  %s  ", line.text);
        const int32_t width = min32(text_width(plate.text), room.width);
        grid_write(sheet->grid, (struct point){room.x + (room.width - width) / 2, y}, width,
                   plate.text, pen);
    }
}

int64_t director_next_frame_ms(const struct director *director, int64_t now_ms)
{
    if (now_ms < director->caption_ms)
        return director->caption_ms;
    return director_caption_shows(director, now_ms) ? fade_ms(director, fade_step(director, now_ms))
                                                    : director->cut_ms + director->rest_ms;
}
