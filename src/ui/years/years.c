#include "years/years.h"

#include "bars/notice.h"
#include "describe.h"
#include "mode.h"
#include "screen.h"
#include "thorp/lore/chronicle.h"
#include "tools/tools.h"
#include "view/visit.h"
#include "years/moment.h"
#include "years/timeline.h"

#include <stdio.h>
#include <string.h>

enum {
    LEAD_TICKS = 5 * TICKS_PER_SECOND, /* before what is watched */
    HOLD_MS = 700,                     /* longer than a held key takes to start repeating */
    STEPS_A_LEAP = 16,
    LONGEST_FRAME_MS = 1000, /* time does not run on for a process that was stopped */
};

struct years {
    const struct world *present; /* only for the length of a call */
    struct past_moment moment;
    struct timeline_view timeline;
    bool is_travelling; /* the player is choosing a moment, or it is still being found */
    bool has_landed;    /* that ended in this frame */
    bool is_leaving;    /* they close at the next key or frame */
    int64_t lands_ms;   /* the earliest that the travelling may end */
    int64_t ticked_ms;  /* when time last ran on */
    int32_t speed;
    bool paused;
    bool is_watching;
    struct record watched;
    struct bookmark came_from;
};

static struct years *years_of(const struct ui *ui)
{
    return mode_state(ui, &years_mode);
}

static tick_t pointer_tick(const struct years *years)
{
    return years->moment.is_past ? years->moment.tick : years->present->tick;
}

static void fit_timeline(const struct ui *ui, struct years *years)
{
    timeline_view_fit(&years->timeline, ui->past, years->present, pointer_tick(years),
                      ui->grid.width);
}

static struct years *open_years(struct ui *ui, const struct world *world)
{
    if (!mode_is_open(ui, &years_mode)) {
        mode_leave(ui, &tool_mode);
        mode_open(ui, world, &years_mode);
        *years_of(ui) = (struct years){.present = world, .speed = SPEED_NORMAL};
        fit_timeline(ui, years_of(ui));
    }
    return years_of(ui);
}

static void years_close(struct ui *ui)
{
    moment_release(&years_of(ui)->moment);
    timeline_view_release(&years_of(ui)->timeline);
    ui->status = ui->told_status;
    ui_world_reloaded(ui);
}

/* The caller still holds the world on show, so that is freed only at the next call. */
void years_toggle(struct ui *ui, const struct world *world)
{
    if (mode_is_open(ui, &years_mode))
        years_of(ui)->is_leaving = true;
    else
        open_years(ui, world);
}

static void travel(struct ui *ui, tick_t tick, int64_t hold_ms)
{
    struct years *years = years_of(ui);
    moment_go(&years->moment, clamp64(tick, years->timeline.start, years->present->tick));
    years->is_travelling = true;
    years->is_watching = false;
    years->came_from.key = 0;
    years->lands_ms = ui->now_ms + hold_ms;
    ui->followed = ui->target = ID_NONE;
    effects_clear(ui->effects);
}

static void announce_watched(struct ui *ui, const struct world *world)
{
    const struct years *years = years_of(ui);
    const struct words sentence = chronicle_sentence(years->present, &years->watched);
    const char *lead = years->moment.outcome == FLASHBACK_STILL ? "Later" : "In a moment";
    visit_record(ui, world, &years->watched, words_format("%s: %s", lead, sentence.text).text);
}

void years_watch(struct ui *ui, const struct world *world, const struct record *record)
{
    const struct record watched = *record; /* it may belong to a panel that is about to close */
    if (mode_is_forecasting(ui)) {
        notice_show(ui, ROLE_PANEL_TEXT, "first keep this future, and then watch it happen");
        return;
    }
    const bool was_open = mode_is_open(ui, &years_mode);
    struct years *years = open_years(ui, world);
    if (watched.tick < years->timeline.start) {
        years->is_leaving = !was_open;
        visit_record(ui, world, &watched, "it happened here, but before the timeline starts");
        return;
    }
    mode_close(ui);
    mode_leave(ui, &tool_mode);
    travel(ui, watched.tick - LEAD_TICKS, 0);
    years->speed = SPEED_NORMAL;
    years->paused = false;
    years->is_watching = true;
    years->watched = watched;
    announce_watched(ui, world);
}

void years_watch_entry(struct ui *ui, const struct world *world, const struct record *record,
                       const struct bookmark *mark)
{
    const bool was_open = mode_is_open(ui, &years_mode);
    years_watch(ui, world, record);
    if (!was_open && years_of(ui) && years_of(ui)->is_watching)
        years_of(ui)->came_from = *mark;
}

static void watch_turning_point(struct ui *ui, const struct world *world, bool earlier)
{
    const struct years *years = years_of(ui);
    const struct past_query query = {
        .from = years->timeline.start,
        .least_weight = WEIGHT_TURNING_POINT,
        .newest_first = earlier,
        .beyond = years->is_watching ? record_key(&years->watched)
                                     : max64(record_key_at(pointer_tick(years) + 1) - 1, 1)};
    struct record record;
    if (past_read(ui->past, years->present, &query, &record, 1) == 1)
        years_watch(ui, world, &record);
    else
        notice_show(ui, ROLE_PANEL_TEXT,
                    earlier ? "there is no earlier turning point" : "the rest has yet to happen");
}

static void zoom_timeline(struct ui *ui, int32_t way)
{
    struct years *years = years_of(ui);
    timeline_view_zoom(&years->timeline, way);
    fit_timeline(ui, years);
    const tick_t span = years->timeline.to - years->timeline.from;
    notice_show(ui, ROLE_PANEL_TEXT,
                words_format("the timeline shows %s%s", years->timeline.zoom ? "" : "all of its ",
                             span_describe(span).text)
                    .text);
}

static bool years_key(struct ui *ui, const struct world *world, struct key key)
{
    struct years *years = years_of(ui);
    const enum action action = key_action_of(key);
    const tick_t step =
        timeline_view_step(&years->timeline, pointer_tick(years)) * (key.shift ? STEPS_A_LEAP : 1);
    if (key.code == INPUT_LEFT || key.code == INPUT_RIGHT)
        travel(ui, pointer_tick(years) + key_direction(key).x * step, HOLD_MS);
    else if (key.code == INPUT_HOME || key.code == INPUT_END)
        travel(ui, key.code == INPUT_HOME ? 0 : TICK_LAST, 0);
    else if (key.code == INPUT_UP || key.code == INPUT_DOWN)
        zoom_timeline(ui, -key_direction(key).y);
    else if (action == ACTION_PREVIOUS_KIND || action == ACTION_NEXT_KIND)
        watch_turning_point(ui, world, action == ACTION_PREVIOUS_KIND);
    else if (action == ACTION_BACK)
        years->is_leaving = true;
    else
        return false;
    return true;
}

static void years_click(struct ui *ui, const struct world *world, struct point at)
{
    (void)world;
    travel(ui, timeline_view_tick_at(&years_of(ui)->timeline, at.x), 0);
}

bool years_take_request(struct ui *ui, const struct request *request)
{
    struct years *years = years_of(ui);
    if (!years || request->kind != REQUEST_SPEED)
        return false;
    years->speed = request->speed;
    years->paused = request->paused;
    if (!years->moment.is_past)
        travel(ui, years->present->tick - 1, 0);
    return true;
}

static struct words how_long_ago(const struct years *years)
{
    return words_of(span_describe_ago(years->present->tick - pointer_tick(years)).text);
}

/* The bars tell of the moment on show. */
static void set_status(struct ui *ui, const struct years *years)
{
    ui->status = ui->told_status;
    if (!years->moment.is_past)
        return;
    ui->status.speed = years->speed;
    ui->status.paused = years->paused;
    ui->status.stride = ui->status.true_speed = 0;
    snprintf(ui->status.warning, sizeof ui->status.warning, "%.*s",
             (int)sizeof ui->status.warning - 1, how_long_ago(years).text);
}

const struct world *years_world(const struct ui *ui, const struct world *present)
{
    const struct years *years = years_of(ui);
    return years ? moment_world(&years->moment, present) : present;
}

const struct world *years_enter(struct ui *ui, const struct world *present)
{
    struct years *years = years_of(ui);
    if (years && years->is_leaving) {
        const struct bookmark mark = years->came_from;
        mode_leave(ui, &years_mode);
        tool_take(ui, TOOL_NONE);
        ui->followed = ui->target = ID_NONE;
        if (mark.key != 0)
            chronicle_show_again(ui, present, &mark);
    } else if (years) {
        years->present = present;
        set_status(ui, years);
    }
    return years_world(ui, present);
}

static void let_time_run(struct ui *ui, struct years *years)
{
    struct past_moment *moment = &years->moment;
    if (years->is_travelling || years->paused || moment->outcome != FLASHBACK_ARRIVED) {
        years->ticked_ms = ui->now_ms;
        return;
    }
    years->ticked_ms = max64(years->ticked_ms, ui->now_ms - LONGEST_FRAME_MS);
    const int64_t steps = (ui->now_ms - years->ticked_ms) / TICK_MILLISECONDS;
    years->ticked_ms += steps * TICK_MILLISECONDS;
    moment->tick += steps * years->speed;
}

static int64_t next_frame_ms(const struct ui *ui, const struct years *years)
{
    if (years->moment.outcome == FLASHBACK_UNDER_WAY)
        return ui->now_ms;
    if (years->is_travelling && moment_is_found(&years->moment))
        return years->lands_ms;
    return years->paused && !years->is_travelling ? UI_NO_FRAME
                                                  : years->ticked_ms + TICK_MILLISECONDS;
}

const struct world *years_advance(struct ui *ui, const struct world *present)
{
    years_enter(ui, present);
    struct years *years = years_of(ui);
    if (!years)
        return present;
    let_time_run(ui, years);
    if (moment_approach(&years->moment, ui->past, present))
        ui_world_reloaded(ui);
    const struct world *world = moment_world(&years->moment, present);
    years->has_landed =
        years->is_travelling && moment_is_found(&years->moment) && ui->now_ms >= years->lands_ms;
    years->is_travelling &= !years->has_landed;
    if (years->has_landed && years->is_watching && ui->mode == &years_mode)
        announce_watched(ui, world);
    fit_timeline(ui, years);
    set_status(ui, years);
    if (years->moment.is_past || years->is_travelling)
        ui_redraw_at(ui, next_frame_ms(ui, years));
    return world;
}

bool years_keep_from_flashing(struct ui *ui)
{
    const struct years *years = years_of(ui);
    if (!years || !(years->is_travelling || years->has_landed))
        return false;
    ui->wipe.is_running = false;
    if (years->has_landed)
        wipe_begin(&ui->wipe, WIPE_LIGHT, &ui->grid, ui->now_ms);
    ui->look.steadiness = years->is_travelling
                              ? STEADY_SEASON
                              : steadiness_for(ui->status.paused ? 0 : ui->status.speed);
    return true;
}

void years_draw_timeline(struct ui *ui, const struct sheet *sheet)
{
    const struct years *years = years_of(ui);
    if (years)
        timeline_view_draw(&years->timeline, sheet, TOP_BAR_ROWS, pointer_tick(years),
                           years->present->tick);
}

/* Adds the keys to `hints`. */
static struct hints with_keys(const struct ui *ui, struct hints hints)
{
    if (ui->mode == &years_mode) {
        hints_add(&hints, (struct hint){.key = "←→", .word = "travel", .rank = 1});
        hints_add(&hints, (struct hint){.key = "[ ]", .word = "events", .rank = 2});
        hints_add(&hints, (struct hint){.key = "↑↓", .word = "scale", .rank = 5});
        hints_add(&hints, (struct hint){.key = "hjkl", .word = "look", .rank = 4});
        hints_add(&hints, (struct hint){.key = "Tab", .word = "meet", .rank = 3});
        hints_add(&hints, (struct hint){.key = "t", .word = "next town", .rank = 6});
        hints_add(&hints, (struct hint){.key = "v", .word = "zoom", .rank = 7});
        hints_add(&hints, (struct hint){.key = "p", .word = "pause", .rank = 8});
    }
    hints_add(&hints,
              (struct hint){.key = "Esc", .word = ui->mode == &years_mode ? "return" : "timeline"});
    return hints;
}

struct hints years_hints(const struct ui *ui)
{
    const char *badge = years_of(ui)->moment.is_past ? " THE PAST " : " TODAY ";
    return with_keys(ui, (struct hints){{{.key = badge, .chosen = true}}});
}

/* Empty once time is running on, when the line has that moment's own news. */
static struct words remark_of(const struct years *years)
{
    const struct past_moment *moment = &years->moment;
    const struct timeline_column *column =
        timeline_view_column(&years->timeline, pointer_tick(years));
    if (!moment->is_past)
        return words_format("Hold ← to go back through %s. ↑ and ↓ change the scale.",
                            span_describe(pointer_tick(years) - years->timeline.start).text);
    if (moment->outcome == FLASHBACK_RESTING)
        return words_format("The past is slow to come. This is as near as it is for now.");
    if (moment->outcome == FLASHBACK_STILL && !years->is_travelling)
        return words_format("Only a picture is kept of this time, so nothing moves.");
    if (!years->is_travelling)
        return (struct words){{0}};
    if (moment->outcome == FLASHBACK_UNDER_WAY && years->lands_ms < years->ticked_ms)
        return words_format("Finding that moment: %d%%", (int)moment_percent_found(moment));
    return column->mark ? chronicle_headline(years->present, &column->record)
                        : chronicle_date(moment->tick);
}

static void years_status(const struct ui *ui, const struct world *world, struct status_line *line)
{
    *line = (struct status_line){.words = remark_of(years_of(ui)), .role = ROLE_PANEL_STRONG};
    const char *stop = strstr(line->words.text, ". ");
    if (stop)
        line->brief = words_format("%.*s.", (int)(stop - line->words.text), line->words.text);
    if (!*line->words.text)
        watching_mode.status(ui, world, line);
}

static void years_name(const struct ui *ui, const struct world *world,
                       thing_id named[TOUCHES_NAMED_MAX])
{
    if (!years_of(ui)->is_travelling)
        watching_mode.name(ui, world, named);
}

static void years_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    watching_mode.draw(ui, world, sheet);
}

static void years_describe(const struct ui *ui, const struct world *world,
                           struct description *description)
{
    const struct years *years = years_of(ui);
    const struct timeline_column *column =
        timeline_view_column(&years->timeline, pointer_tick(years));
    description->title = words_format("The years");
    describe_keys(description, with_keys(ui, (struct hints){0}));
    if (years->moment.is_past && years->is_travelling)
        description->selection =
            words_format("%s, %s: %s", words_capitalised(how_long_ago(years).text).text,
                         chronicle_date(years->moment.tick).text,
                         column->mark ? chronicle_headline(years->present, &column->record).text
                                      : "quiet times");
    else if (!*remark_of(years).text)
        watching_mode.describe(ui, world, description);
}

const struct mode years_mode = {
    .state_size = sizeof(struct years),
    .stays = true,
    .close = years_close,
    .key = years_key,
    .click = years_click,
    .name = years_name,
    .draw = years_draw,
    .status = years_status,
    .describe = years_describe,
};
