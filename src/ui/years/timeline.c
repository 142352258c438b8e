#include "years/timeline.h"

#include "thorp/base/memory.h"
#include "thorp/base/text.h"
#include "thorp/lore/words.h"

#include <stdlib.h>
#include <string.h>

enum {
    END_COLUMNS = 2, /* at each side, for the arrow that says there is more */
    ZOOM_FACTOR = 4,
    EARLY_STEP_PARTS = 8,
    EARLY_STEP_FINEST = 32,
    ROUNDS_WITH_ERAS_NAMED = 3, /* with more in view, it is they that are named */
    FINEST_SCALE = 10 * TICKS_PER_SECOND,
};

enum timeline_mark {
    MARK_ANY,
    MARK_FIRST,
    MARK_PLAYERS,
    MARK_FOUNDING,
    MARK_FALL,
    MARK_WORK,
    MARK_LAUNCH
};

/* Of those in one column, the last in this table shows. */
static const struct mark_rule {
    const char *glyph;
    enum role role;
} mark_rules[] = {
    [MARK_ANY] = {.glyph = "·", .role = ROLE_PANEL_LABEL},
    [MARK_FIRST] = {.glyph = "•", .role = ROLE_PANEL_GOOD},
    [MARK_PLAYERS] = {.glyph = "♦", .role = ROLE_PANEL_ACCENT},
    [MARK_FOUNDING] = {.glyph = "⌂", .role = ROLE_PANEL_STRONG},
    [MARK_FALL] = {.glyph = "†", .role = ROLE_PANEL_BAD},
    [MARK_WORK] = {.glyph = "■", .role = ROLE_LEGENDARY},
    [MARK_LAUNCH] = {.glyph = "★", .role = ROLE_RARE},
};

static const enum timeline_mark marks_of_kinds[RECORD_KIND_COUNT] = {
    [RECORD_WORLD_BEGAN] = MARK_FOUNDING,    [RECORD_TOWN_FOUNDED] = MARK_FOUNDING,
    [RECORD_TOWN_RESETTLED] = MARK_FOUNDING, [RECORD_TOWN_FELL] = MARK_FALL,
    [RECORD_WORK_FINISHED] = MARK_WORK,      [RECORD_LAUNCH] = MARK_LAUNCH,
};

static const enum role era_roles[ERA_COUNT] = {
    [ERA_TIMBER] = ROLE_PANEL_ACCENT, [ERA_PASTURE] = ROLE_UNCOMMON,
    [ERA_STONE] = ROLE_PANEL_STRONG,  [ERA_SAIL] = ROLE_PANEL_WATER,
    [ERA_STEAM] = ROLE_PANEL_BAD,     [ERA_STARS] = ROLE_RARE,
    [ERA_GREEN] = ROLE_PANEL_GOOD,
};

static const struct {
    const char *line, *begins, *earlier, *later, *pointer;
} art = {.line = "─", .begins = "├", .earlier = "◀", .later = "▶", .pointer = "▲"};

void timeline_view_release(struct timeline_view *view)
{
    free(view->columns);
}

/* The ticks that one column spans. */
static tick_t scale_of(const struct timeline_view *view)
{
    return max64((view->to - view->from) / max32(view->count, 1), 1);
}

/* Half a column, but less near the start, where a town changes most. */
tick_t timeline_view_step(const struct timeline_view *view, tick_t tick)
{
    const tick_t usual = scale_of(view) / 2 + 1;
    return clamp64((tick - view->start) / EARLY_STEP_PARTS, usual / EARLY_STEP_FINEST + 1, usual);
}

static int32_t index_of(const struct timeline_view *view, tick_t tick)
{
    return (int32_t)clamp64((tick - view->from) * view->count / (view->to - view->from), 0,
                            view->count - 1);
}

const struct timeline_column *timeline_view_column(const struct timeline_view *view, tick_t tick)
{
    return &view->columns[index_of(view, tick)];
}

tick_t timeline_view_tick_at(const struct timeline_view *view, int32_t x)
{
    const int64_t halves = 2 * (int64_t)(x - END_COLUMNS) + 1;
    return view->from + (view->to - view->from) * halves / (2 * (int64_t)view->count);
}

static bool add_mark(void *context, const struct record *record)
{
    const struct timeline_view *view = context;
    const int32_t least = record->players ? MARK_PLAYERS : record->first ? MARK_FIRST : MARK_ANY;
    const struct mark_rule *mark = &mark_rules[max32(least, (int32_t)marks_of_kinds[record->kind])];
    struct timeline_column *column = &view->columns[index_of(view, record->tick)];
    if (!column->mark || mark > column->mark) {
        column->mark = mark;
        column->record = *record;
    }
    return true;
}

/* A world is in the latest era that any of its towns has reached in this round. */
static bool add_era(void *context, const struct record *record)
{
    const struct timeline_view *view = context;
    const struct timeline_column before = view->columns[view->count - 1];
    const bool is_round = record->kind == RECORD_ROUND_BEGAN;
    for (int32_t i = index_of(view, record->tick); i < view->count; i++) {
        view->columns[i].era =
            is_round ? ERA_TIMBER : (enum era)max32((int32_t)before.era, record->detail);
        view->columns[i].round = is_round ? record->count : before.round;
    }
    return true;
}

static void lay_out(struct timeline_view *view, struct past *past, const struct world *present,
                    tick_t tick)
{
    int32_t keyframe_count = 0;
    tick_t *keyframes = past_keyframes(past, present, &keyframe_count);
    view->start = keyframes[0];
    free(keyframes);

    tick_t span = present->tick + 1 - view->start;
    for (int32_t i = 0; i < view->zoom; i++)
        span = span / ZOOM_FACTOR + 1;
    view->from = max64(min64(tick - span / 2, present->tick + 1 - span), view->start);
    view->to = view->from + span;
    free(view->columns);
    view->columns = memory_allocate((size_t)view->count, sizeof *view->columns);
    for (int32_t i = 0; i < view->count; i++)
        view->columns[i].round = 1;

    static const enum record_kind era_kinds[] = {RECORD_ERA_BEGAN, RECORD_ROUND_BEGAN};
    const struct past_query eras = {
        .before = view->to, .kinds = era_kinds, .kind_count = COUNT_OF(era_kinds)};
    const struct past_query marks = {
        .from = view->from, .before = view->to, .least_weight = WEIGHT_TURNING_POINT};
    past_each(past, present, &eras, add_era, view);
    past_each(past, present, &marks, add_mark, view);
}

void timeline_view_fit(struct timeline_view *view, struct past *past, const struct world *present,
                       tick_t tick, int32_t screen_columns)
{
    const int32_t count = max32(screen_columns - 2 * END_COLUMNS, 1);
    const tick_t latest = view->zoom == 0 ? present->tick : tick;
    if (count == view->count && tick >= view->from && latest < view->to + scale_of(view))
        return;
    view->count = count;
    lay_out(view, past, present, tick);
}

bool timeline_view_zoom(struct timeline_view *view, int32_t way)
{
    if (way < 0 ? view->zoom == 0 : scale_of(view) <= FINEST_SCALE)
        return false;
    view->zoom += way;
    view->from = TICK_NEVER;
    return true;
}

static struct words name_of_stretch(const struct timeline_view *view, int32_t index)
{
    const struct timeline_column *column = &view->columns[index];
    return view->columns[view->count - 1].round - view->columns[0].round >= ROUNDS_WITH_ERAS_NAMED
               ? words_format("Round %d", (int)column->round)
               : words_capitalised(era_names[column->era]);
}

/* The columns from `first` on that have one name: "├Stone────". Returns how many. */
static int32_t draw_stretch(const struct timeline_view *view, struct writer *writer, int32_t first)
{
    const struct words name = name_of_stretch(view, first);
    int32_t width = 1;
    while (first + width < view->count &&
           strcmp(name_of_stretch(view, first + width).text, name.text) == 0)
        width++;
    const int32_t letters = text_width(name.text) < width ? text_width(name.text) : 0;
    const bool begins = first > 0 || view->from == view->start;
    for (int32_t i = 0; i < width; i++) {
        const char *glyph = i == 0 && begins ? art.begins : art.line;
        const enum role role = era_roles[view->columns[first + i].era];
        writer_put(writer, role, i > 0 && i <= letters ? (char[]){name.text[i - 1], 0} : glyph);
    }
    return width;
}

void timeline_view_draw(const struct timeline_view *view, const struct sheet *sheet, int32_t top,
                        tick_t tick, tick_t present)
{
    const struct rect area = {0, top, sheet->grid->width, 2};
    grid_fill(sheet->grid, area, ' ', palette_pen(sheet->palette, ROLE_PANEL_TEXT));
    buttons_add(sheet->buttons, (struct button){area, NULL, NO_ITEM});

    struct writer eras = writer_for(sheet, area, 0);
    writer_put(&eras, ROLE_PANEL_LABEL, view->from > view->start ? art.earlier : " ");
    writer_skip(&eras, END_COLUMNS - 1);
    for (int32_t i = 0; i < view->count;)
        i += draw_stretch(view, &eras, i);
    if (view->to + scale_of(view) <= present)
        writer_put_right(&eras, ROLE_PANEL_LABEL, art.later);

    struct writer marks = writer_for(sheet, area, 1);
    writer_skip(&marks, END_COLUMNS);
    for (int32_t i = 0; i < view->count; i++) {
        const struct mark_rule *mark = view->columns[i].mark;
        if (i == index_of(view, tick))
            writer_put(&marks, ROLE_PANEL_SELECTED, art.pointer);
        else
            writer_put(&marks, mark ? mark->role : ROLE_PANEL_TEXT, mark ? mark->glyph : " ");
    }
}
