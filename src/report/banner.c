/* A small picture of the largest town, with the day's news beside it or, where that is too narrow,
 * below it. */
#include "dumps.h"

#include "thorp/base/memory.h"
#include "thorp/base/text.h"
#include "thorp/lore/chronicle.h"
#include "thorp/lore/headlines.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"
#include "thorp/lore/wishes.h"
#include "thorp/scene/framing.h"
#include "thorp/scene/scene.h"
#include "thorp/sim/query.h"
#include "thorp/sim/wishing.h"

#include <stdlib.h>

enum {
    USUAL_COLUMNS = 100, /* at most, unless the size is given */
    USUAL_ROWS = 14,
    PROMPT_ROWS = 2,
    NARROWEST_ABREAST = 64,
    WORDS_PERCENT = 45, /* of the width, when abreast */
    WIDEST_WORDS = 44,
    ROWS_BELOW = 6,
    SHORTEST_PICTURE = 6,
    LEAD_COLUMNS = 2,
    PADDED_ROWS = 13, /* from here, the words have a blank row above and below */
    ROOMY_ROWS = 10,  /* from here, blank rows part the heading, the news and the wish */
};

struct banner_layout {
    struct rect picture, panel;
};

static struct banner_layout lay_out(int32_t columns, int32_t rows)
{
    if (columns >= NARROWEST_ABREAST && rows >= SHORTEST_PICTURE) {
        const int32_t split = columns - min32(WIDEST_WORDS, columns * WORDS_PERCENT / 100);
        return (struct banner_layout){{0, 0, split, rows}, {split, 0, columns - split, rows}};
    }
    const int32_t split = rows >= SHORTEST_PICTURE + ROWS_BELOW ? rows - ROWS_BELOW : 0;
    return (struct banner_layout){{0, 0, columns, split}, {0, split, columns, rows - split}};
}

struct point banner_size_within(struct point window)
{
    const int32_t rows = window.x >= NARROWEST_ABREAST ? USUAL_ROWS : USUAL_ROWS + 1;
    return (struct point){min32(window.x, USUAL_COLUMNS), clamp32(window.y - PROMPT_ROWS, 1, rows)};
}

struct point banner_centre(const struct report *report, const struct world *world)
{
    const struct rect picture = lay_out(report->columns, report->rows).picture;
    const struct rect view = framing_of_town(world, world_largest_town(world),
                                             (struct point){picture.width, picture.height});
    return (struct point){view.x + view.width / 2, view.y + view.height / 2};
}

/* The rows of the panel that are still free. */
struct column {
    struct grid *grid;
    const struct palette *palette;
    struct rect room;
};

static void skip_rows(struct column *column, int32_t rows)
{
    column->room.y += rows;
    column->room.height -= rows;
}

/* `aside` goes at the right, if there is room for it. */
static void write_line(struct column *column, enum role role, const char *text, const char *aside)
{
    const struct rect room = column->room;
    if (room.height <= 0)
        return;
    const int32_t used = grid_write(column->grid, (struct point){room.x, room.y}, room.width, text,
                                    palette_pen(column->palette, role));
    const int32_t start = room.width - text_width(aside);
    if (start >= used + LEAD_COLUMNS)
        grid_write(column->grid, (struct point){room.x + start, room.y}, room.width, aside,
                   palette_pen(column->palette, ROLE_PANEL_LABEL));
    skip_rows(column, 1);
}

static int32_t rows_for(const struct column *column, const char *text)
{
    return words_line_count(text, max32(2, column->room.width - LEAD_COLUMNS));
}

/* A sentence is written whole, or not at all. */
static void write_item(struct column *column, enum role role, const char *lead, const char *text)
{
    if (rows_for(column, text) > column->room.height)
        return;
    for (struct words line; words_wrap(&text, max32(2, column->room.width - LEAD_COLUMNS), &line);
         lead = " ")
        write_line(column, role, words_format("%s %s", lead, line.text).text, "");
}

static struct words wish_of(const struct world *world)
{
    const struct wish *wish = world_latest_wish(world);
    return wish ? wish_text(world, wish) : (struct words){""};
}

static void write_heading(struct column *column, const struct report *report,
                          const struct world *world)
{
    const struct district *nearest = world_nearest_town(world, report->centre);
    const struct district *town = nearest ? nearest : world_largest_town(world);
    write_line(column, ROLE_PANEL_ACCENT, name_of_town(world, town->town.name).text,
               words_format("%d folk", town->census.villagers).text);
    write_line(column, ROLE_PANEL_LABEL, chronicle_date(world->tick).text,
               words_format("%s, %s", chronicle_hour(look_time_of_day(report->look, world->tick)),
                            weather_names[district_weather(town)])
                   .text);
}

static void write_words(struct column column, const struct report *report,
                        const struct world *world)
{
    const int32_t gap = column.room.height >= ROOMY_ROWS;
    write_heading(&column, report, world);
    skip_rows(&column, gap);

    const struct words wish = wish_of(world);
    const int32_t wish_rows = *wish.text ? rows_for(&column, wish.text) : 0;
    if (wish_rows > 0 && wish_rows <= column.room.height) {
        struct column foot = column;
        skip_rows(&foot, column.room.height - wish_rows);
        write_item(&foot, ROLE_PANEL_GOOD, "★", wish.text);
        column.room.height -= wish_rows + gap;
    }
    struct headlines headlines;
    headlines_of_the_day(world, &headlines);
    for (int32_t i = 0; i < headlines.count; i++)
        write_item(&column, ROLE_PANEL_TEXT, report->look->ascii ? "-" : "•",
                   headlines.lines[i].text);
}

void dump_banner_text(const struct report *report, const struct world *world)
{
    const struct banner_layout layout = lay_out(report->columns, report->rows);
    struct grid grid = {0};
    grid_reset(&grid, report->columns, report->rows);
    if (layout.picture.height > 0)
        dump_draw_scene(report, world, layout.picture, &grid);
    struct palette *palette = memory_allocate(1, sizeof *palette);
    palette_update(palette, report->look, world->tick, WEATHER_CLEAR);
    grid_fill(&grid, layout.panel, ' ', palette_pen(palette, ROLE_PANEL_TEXT));
    const int32_t margin = layout.panel.x > 0 ? LEAD_COLUMNS : 1;
    const int32_t padding = layout.panel.height >= PADDED_ROWS;
    const struct rect room = {layout.panel.x + margin, layout.panel.y + padding,
                              layout.panel.width - margin - 1, layout.panel.height - 2 * padding};
    write_words((struct column){&grid, palette, room}, report, world);
    free(palette);
    output_grid(report, &grid);
}

void dump_banner_json(const struct report *report, const struct world *world)
{
    const struct words wish = wish_of(world);
    json_t *object = json_pack("{ss ss?}", "title", picture_title(world, report->centre).text,
                               "wish", *wish.text ? wish.text : NULL);
    json_t *news = dump_add_array(object, "news");
    struct headlines headlines;
    headlines_of_the_day(world, &headlines);
    for (int32_t i = 0; i < headlines.count; i++)
        json_array_append_new(news, json_string(headlines.lines[i].text));
    output_json(report, object);
}
