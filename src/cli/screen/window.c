#include "window.h"

#include "picture.h"
#include "system/speaker.h"

#include "thorp/cli/clock.h"
#include "thorp/ui/keys.h"

enum { FIRST_WORK_MS = 200, LATER_WORK_MS = 40, REACTION_MS = 200 };

bool window_open(struct window *window, const struct options *options, enum ui_role role,
                 struct error *error)
{
    *window = (struct window){.options = options,
                              .loop = loop_open(options, error),
                              .role = role,
                              .status.speed = 1,
                              .next_frame_ms = LOOP_NEVER};
    if (window->loop && options->sound)
        window->speaker = speaker_open(&window->why_silent);
    return window->loop != NULL;
}

void window_close(struct window *window)
{
    loop_close(window->loop);
    speaker_close(window->speaker);
    ui_free(window->ui);
    land_maker_close(&window->land_maker);
}

static void inform_interface(struct window *window)
{
    const struct term_traits traits = loop_traits(window->loop);
    const struct point size = {traits.width, traits.height};
    if (!point_equal(size, window->size))
        ui_resize(window->ui, size.x, size.y);
    window->size = size;

    const struct look *look = loop_look(window->loop);
    if (look->ascii != window->look.ascii || look->calm != window->look.calm ||
        look->light_terminal != window->look.light_terminal)
        ui_set_look(window->ui, look);
    window->look = *look;

    window->status.key_releases = traits.key_releases;
    if (ui_place(window->ui).light == SHOW_CLOCK)
        window->status.local_minute = clock_local_minute();
    ui_set_status(window->ui, &window->status);
}

void window_begin(struct window *window, struct ui_place place, bool first_run)
{
    if (window->ui) {
        ui_begin_at(window->ui, place, first_run);
        return;
    }
    window->look = *loop_look(window->loop);
    window->ui = ui_create(&(struct ui_setup){.look = &window->look,
                                              .role = window->role,
                                              .place = place,
                                              .maker = land_maker_open(&window->land_maker),
                                              .luck = clock_random_seed(),
                                              .first_run = first_run,
                                              .easy = window->options->easy,
                                              .bell = window->options->bell});
    inform_interface(window);
}

void window_key(struct window *window, const struct world *world, struct key key, int64_t now_ms)
{
    const bool quits = window->role == UI_SCREENSAVER || key_action_of(key) == ACTION_QUIT;
    if (loop_woke_ms(window->loop) < window->deaf_until_ms && !quits)
        return;
    inform_interface(window);
    ui_key(window->ui, world, key, now_ms);
}

bool window_next_request(struct window *window, struct request *request)
{
    while (ui_next_request(window->ui, request)) {
        if (request->kind == REQUEST_BELL)
            loop_ring(window->loop);
        else if (request->kind == REQUEST_PICTURE)
            window->owes_picture = true;
        else if (request->kind == REQUEST_QUIT)
            loop_finish(window->loop);
        else
            return true;
    }
    return false;
}

static void describe_to_reader(const struct window *window, const struct world *world,
                               int64_t now_ms)
{
    struct reader *reader = loop_reader(window->loop);
    if (!reader)
        return;
    struct description description;
    ui_describe(window->ui, world, &description);
    reader_describe(reader, &description, now_ms);
    reader_follow_news(reader, world, ui_place(window->ui).centre, now_ms);
}

static void make_sound(struct window *window, const struct world *world, int64_t now_ms)
{
    if (*window->why_silent.text && !window->in_progress) {
        ui_say(window->ui, words_format("playing in silence: %s", window->why_silent.text).text,
               now_ms);
        *window->why_silent.text = '\0';
    }
    if (!window->speaker)
        return;
    const struct rect view = rect_around(ui_place(window->ui).centre, window->size);
    struct soundscape soundscape = soundscape_of(world, ui_look(window->ui), view);
    for (enum sounder sounder = 0; sounder < SOUNDER_COUNT; sounder++)
        soundscape.sounders[sounder].is_heard &= !window->status.paused;
    speaker_set(window->speaker, soundscape);
}

static void save_picture(struct window *window, const struct world *world, int64_t now_ms)
{
    struct error outcome;
    const struct grid *grid = ui_draw(window->ui, world, now_ms);
    if (picture_save(grid, ui_look(window->ui), world, ui_place(window->ui).centre, &outcome))
        ui_say(window->ui, outcome.text, now_ms);
    else
        ui_refuse(window->ui, &outcome, now_ms);
    window->owes_picture = false;
}

struct grid *window_draw(struct window *window, const struct world *world, int64_t now_ms)
{
    inform_interface(window);
    make_sound(window, world, now_ms);
    if (window->owes_picture)
        save_picture(window, world, now_ms);
    struct grid *grid = ui_draw(window->ui, world, now_ms);
    describe_to_reader(window, world, now_ms);
    if (window->deaf_until_ms == LOOP_NEVER)
        window->deaf_until_ms = clock_steady_ms() + REACTION_MS;
    window->next_frame_ms = ui_next_frame_ms(window->ui);
    loop_request(window->loop,
                 (struct term_requests){.pointer = ui_wants_pointer(window->ui),
                                        .key_releases = ui_wants_key_releases(window->ui)});
    return grid;
}

int64_t window_wake_ms(const struct window *window, int64_t wake_ms, int64_t now_ms)
{
    /* A frame that a slow link made us miss must not turn into a busy wait. */
    return min64(wake_ms, max64(window->next_frame_ms, now_ms + 1));
}

int64_t window_work_until_ms(const struct window *window)
{
    return clock_steady_ms() + (window->in_progress ? LATER_WORK_MS : FIRST_WORK_MS);
}

bool window_run_playback(struct window *window, struct playback *playback, tick_t start,
                         tick_t target)
{
    const int64_t until_ms = window_work_until_ms(window);
    while (!playback_run(playback, target)) {
        if (clock_steady_ms() >= until_ms) {
            window_show_progress(window, PROGRESS_FORECAST, playback_world(playback)->tick - start,
                                 target - start);
            return false;
        }
    }
    window_end_progress(window);
    return true;
}

void window_show_progress(struct window *window, enum progress_kind kind, tick_t done, tick_t total)
{
    if (!window->in_progress)
        window->deaf_until_ms = LOOP_NEVER;
    window->in_progress = true;
    ui_show_progress(window->ui, kind, done, total);
}

void window_end_progress(struct window *window)
{
    if (window->in_progress)
        ui_end_progress(window->ui);
    window->in_progress = false;
}
