/* The derby's lake, bars and panels. */
#include "derby/derby.h"

#include "bars/bars.h"
#include "derby/art.h"
#include "describe.h"
#include "screen.h"
#include "thorp/base/text.h"
#include "thorp/fishing/date.h"
#include "thorp/lore/terms.h"
#include "thorp/scene/role_tables.h"

#include <string.h>

enum {
    PANEL_WIDTH = 48,
    TALLY_COLUMNS = 9, /* for each fish, in the bottom bar */
    NOTE_NEEDS_ROWS = 8,
};

/* Between the bars, and to the right of the lake if there is space for both. */
static struct rect panel_room(const struct grid *grid)
{
    const int32_t width = min32(grid->width, max32(PANEL_WIDTH, grid->width * 3 / 5));
    return (struct rect){grid->width - width, 1, width, grid->height - 2};
}

static void draw_lake(struct derby_screen *screen)
{
    const struct land *land = screen->world->land;
    const struct rect area = rect_grow(grid_bounds(&screen->grid), 0, -1);
    const struct point lake = land->plans[land->first_district].lake;
    const struct view view = {area, point_offset(lake, -area.width / 4, -area.height / 2)};
    scene_draw(screen->scene, screen->world, &screen->look, view, NULL, &screen->grid);
}

static void put_if_it_fits(struct writer *writer, enum role role, const char *text)
{
    if (text_width(text) + 2 > writer->columns)
        return;
    writer_skip(writer, 2);
    writer_put(writer, role, text);
}

static void draw_top_bar(const struct derby_screen *screen, const struct sheet *sheet)
{
    struct writer writer = bar_clear(sheet, 0);
    writer_put_right(&writer, ROLE_PANEL_STRONG, words_number(screen->score.points).text);
    writer_put_right(&writer, ROLE_PANEL_LABEL, screen->run.easy ? " easy score " : " score ");
    writer_put(&writer, ROLE_PANEL_ACCENT, screen->watching ? "Replay" : "Derby");
    put_if_it_fits(&writer, ROLE_PANEL_TEXT, date_format(screen->run.day).text);
    if (screen->watching)
        put_if_it_fits(&writer, ROLE_PANEL_STRONG, screen->watched_name.text);
    put_if_it_fits(&writer, ROLE_PANEL_LABEL, screen->lake_name.text);
}

/* The tally: for each of the five fish its points, or that it is lost, hooked or still to come. */
static void draw_bottom_bar(const struct derby_screen *screen, const struct sheet *sheet)
{
    struct writer writer = bar_clear(sheet, sheet->grid->height - 1);
    writer_put_right(&writer, ROLE_PANEL_LABEL, " quit");
    writer_put_right(&writer, ROLE_PANEL_ACCENT, "q");
    buttons_add(sheet->buttons, (struct button){{writer.at.x + writer.columns, writer.at.y,
                                                 (int32_t)strlen("q quit"), 1},
                                                "q",
                                                NO_ITEM});
    const bool numbered = writer.columns >= DERBY_FISH * TALLY_COLUMNS;
    for (int32_t i = 0; i < DERBY_FISH; i++) {
        const struct fight *fight = &screen->score.fights[i];
        const bool hooked = screen->phase == DERBY_FIGHT && i == screen->score.fish_count;
        if (numbered)
            writer_put(&writer, ROLE_PANEL_LABEL, words_format("%d ", i + 1).text);
        if (i >= screen->score.fish_count)
            writer_put(&writer, hooked ? ROLE_PANEL_ACCENT : ROLE_PANEL_LABEL,
                       hooked ? derby_art.hooked : derby_art.waiting);
        else if (fight->result == FIGHT_CAUGHT)
            writer_put(&writer, rarity_roles[fight->bite.rarity],
                       words_format("+%-5d", derby_points(fight)).text);
        else
            writer_put(&writer, ROLE_PANEL_BAD, derby_art.lost);
    }
}

static const char welcome_title[] = "The daily derby";

static struct hints welcome_hints(const struct derby_screen *screen)
{
    return (struct hints){{{.key = "Enter", .word = "cast off"},
                           {.key = screen->has_board ? "b" : NULL, .word = "the board"}}};
}

static struct words welcome_text(const struct derby_screen *screen)
{
    return words_format(
        "Everybody meets these five fish in %s. A clean fight can double the points.%s",
        screen->lake_name.text,
        screen->has_board ? " Your first run of the day goes on the board." : "");
}

static void draw_welcome(const struct derby_screen *screen, const struct sheet *sheet,
                         struct rect room)
{
    const struct words text = welcome_text(screen);
    const int32_t text_rows = words_line_count(text.text, panel_columns(room, PANEL_WIDTH));
    const int32_t gap = room.height >= text_rows + DERBY_FISH + 5;
    const struct rect inside =
        panel_draw(sheet, panel_centred(room, PANEL_WIDTH, text_rows + DERBY_FISH + 2 + 3 * gap),
                   welcome_title, welcome_hints(screen));
    panel_write_wrapped(sheet, inside, gap, ROLE_PANEL_TEXT, text.text);
    for (int32_t i = 0; i < DERBY_FISH; i++) {
        const struct bite bite = derby_bite(&screen->run, i);
        struct writer writer = writer_for(sheet, inside, text_rows + 2 * gap + i);
        writer_put_right(&writer, ROLE_PANEL_LABEL, " points");
        writer_put_right(&writer, ROLE_PANEL_STRONG,
                         words_number(derby_landing_points(&bite)).text);
        writer_put(&writer, ROLE_PANEL_LABEL, words_format("%d ", i + 1).text);
        writer_put(
            &writer, rarity_roles[bite.rarity],
            words_format("%s  %s", derby_art.fish[bite.rarity], rarity_names[bite.rarity]).text);
    }
}

static struct card_panel catch_panel(const struct derby_screen *screen)
{
    const char *next = screen->score.fish_count == DERBY_FISH ? "standings" : "next fish";
    struct card_panel panel = card_panel_for_catch(&screen->card, false);
    panel.page = screen->card_page;
    panel.hints = (struct hints){{{.key = "Enter", .word = next}}};
    return panel;
}

bool derby_card_has_pages(const struct derby_screen *screen)
{
    const struct card_panel panel = catch_panel(screen);
    const struct rect room = panel_room(&screen->grid);
    return card_panel_height(&panel, max32(CARD_NARROWEST, min32(CARD_WIDTH, room.width))) >
           room.height;
}

static void draw_card(const struct derby_screen *screen, const struct sheet *sheet,
                      struct rect room)
{
    const struct card_panel panel = catch_panel(screen);
    const int32_t width = min32(CARD_WIDTH, room.width);
    card_panel_draw(&panel, sheet, panel_centred(room, width, card_panel_height(&panel, width)));
}

static void draw_entry(const struct derby_screen *screen, struct writer writer, int32_t index)
{
    const struct derby_entry *entry = &screen->standings.entries[index];
    const enum role role = entry->is_current ? ROLE_PANEL_ACCENT : ROLE_PANEL_TEXT;
    writer_add_item(&writer, index);
    writer_put_right(&writer, ROLE_PANEL_STRONG,
                     words_format("%7s", words_number(entry->score.points).text).text);
    writer_put_right(&writer, ROLE_PANEL_LABEL,
                     words_format("%s%s %d/%d",
                                  entry->run.version < FISHING_VERSION ? " old rules" : "",
                                  entry->run.easy ? " easy" : "", entry->score.caught, DERBY_FISH)
                         .text);
    writer_put(&writer, ROLE_PANEL_ACCENT,
               index == screen->selected ? derby_art.chosen : derby_art.not_chosen);
    if (index == screen->selected)
        writer.sheet->grid->cursor = writer.at;
    writer_put(&writer, ROLE_PANEL_LABEL, words_format("%2d ", index + 1).text);
    writer_put(&writer, role, entry->name.text);
}

static struct words standings_title(const struct derby_standings *standings)
{
    for (int32_t i = 0; i < standings->count; i++) {
        if (standings->entries[i].is_current)
            return words_format("Standings: place %d of %d", i + 1, standings->count);
    }
    return words_format("Standings");
}

static struct hints standings_hints(const struct derby_screen *screen)
{
    struct hints hints = {0};
    if (screen->standings.count > 0)
        hints_add(&hints,
                  (struct hint){.key = "Enter",
                                .word = screen->selected == 0 ? "watch the best" : "watch"});
    const bool is_first = screen->has_board && !screen->has_played;
    hints_add(&hints, (struct hint){.key = "r", .word = is_first ? "cast off" : "fish again"});
    return hints;
}

static void draw_standings(const struct derby_screen *screen, const struct sheet *sheet,
                           struct rect room)
{
    const struct derby_standings *standings = &screen->standings;
    const struct rect most = panel_inside(panel_centred(room, PANEL_WIDTH, room.height));
    const int32_t note_rows =
        min32(words_line_count(standings->note.text, most.width), most.height / 2);
    const int32_t gap = most.height >= note_rows + NOTE_NEEDS_ROWS;
    const int32_t shown = min32(standings->count, most.height - note_rows - 3 * gap);
    const int32_t first = clamp32(screen->selected - shown / 2, 0, standings->count - shown);
    const struct rect area = panel_centred(room, PANEL_WIDTH, shown + note_rows + 2 + 3 * gap);
    const struct rect inside =
        panel_draw(sheet, area, standings_title(standings).text, standings_hints(screen));
    for (int32_t row = 0; row < shown; row++)
        draw_entry(screen, writer_for(sheet, inside, gap + row), first + row);
    panel_draw_scrollbar(sheet, area, first, shown, standings->count);
    panel_write_wrapped(sheet, inside, shown + 2 * gap,
                        standings->note_is_warning ? ROLE_PANEL_BAD : ROLE_PANEL_LABEL,
                        standings->note.text);
}

static void draw_panel(const struct derby_screen *screen, const struct sheet *sheet)
{
    const struct rect room = panel_room(sheet->grid);
    switch (screen->phase) {
    case DERBY_WELCOME:
        draw_welcome(screen, sheet, room);
        break;
    case DERBY_FIGHT:
        fishing_panel_draw(&screen->panel, sheet, fishing_panel_area(room, (struct point){-1, -1}));
        break;
    case DERBY_CARD:
        draw_card(screen, sheet, room);
        break;
    case DERBY_STANDINGS:
        draw_standings(screen, sheet, room);
        break;
    }
}

struct grid *derby_screen_draw(struct derby_screen *screen)
{
    const struct sheet sheet = {&screen->grid, &screen->palette, &screen->buttons};
    const struct rect bounds = grid_bounds(&screen->grid);
    (void)palette_update(&screen->palette, &screen->look, screen->world->tick, WEATHER_CLEAR);
    screen->buttons.count = 0;
    if (bounds.width < SMALLEST_COLUMNS || bounds.height < SMALLEST_ROWS) {
        grid_fill(&screen->grid, bounds, ' ', palette_pen(&screen->palette, ROLE_PANEL_TEXT));
        panel_write_wrapped(
            &sheet, bounds, 0, ROLE_PANEL_TEXT,
            words_format("The derby needs %dx%d or more.", SMALLEST_COLUMNS, SMALLEST_ROWS).text);
        return &screen->grid;
    }
    draw_lake(screen);
    draw_top_bar(screen, &sheet);
    draw_bottom_bar(screen, &sheet);
    draw_panel(screen, &sheet);
    return &screen->grid;
}

static void describe_welcome(const struct derby_screen *screen, struct description *description)
{
    description->title = words_of(welcome_title);
    describe_paragraph(description, welcome_text(screen).text);
    for (int32_t i = 0; i < DERBY_FISH; i++) {
        const struct bite bite = derby_bite(&screen->run, i);
        describe_paragraph(description,
                           words_format("%d: %s, %s points", i + 1, rarity_names[bite.rarity],
                                        words_number(derby_landing_points(&bite)).text)
                               .text);
    }
    describe_keys(description, welcome_hints(screen));
}

static void describe_standings(const struct derby_screen *screen, struct description *description)
{
    const struct derby_standings *standings = &screen->standings;
    description->title = standings_title(standings);
    describe_paragraph(description, standings->note.text);
    describe_keys(description, standings_hints(screen));
    if (screen->selected >= standings->count)
        return;
    const struct derby_entry *entry = &standings->entries[screen->selected];
    description->selection =
        words_format("%d: %s, %s points, %d of %d fish%s", screen->selected + 1, entry->name.text,
                     words_number(entry->score.points).text, entry->score.caught, DERBY_FISH,
                     entry->run.easy ? ", easy" : "");
}

void derby_screen_describe(const struct derby_screen *screen, struct description *description)
{
    *description = (struct description){0};
    switch (screen->phase) {
    case DERBY_WELCOME:
        describe_welcome(screen, description);
        break;
    case DERBY_FIGHT:
        describe_fight(description, &screen->panel);
        description->title =
            words_format("Fish %d: %s", screen->score.fish_count + 1, description->title.text);
        break;
    case DERBY_CARD:
        describe_card(description, &screen->card);
        description->selection =
            words_format("Your score is %s", words_number(screen->score.points).text);
        describe_keys(description, catch_panel(screen).hints);
        break;
    case DERBY_STANDINGS:
        describe_standings(screen, description);
        break;
    }
}
