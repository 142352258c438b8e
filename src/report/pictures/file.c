/* A dump's pictures as one file for a browser. */
#include "output.h"

#include "drawing.h"

#include "thorp/lore/chronicle.h"
#include "thorp/lore/names.h"
#include "thorp/sim/query.h"

const char *const format_names[FORMAT_COUNT] = {
    [FORMAT_TEXT] = "text", [FORMAT_JSON] = "json", [FORMAT_SVG] = "svg", [FORMAT_HTML] = "html"};

static const char page_start[] = "<!DOCTYPE html>\n"
                                 "<html lang=\"en\">\n"
                                 "<meta charset=\"utf-8\">\n"
                                 "<meta name=\"viewport\" content=\"width=device-width\">\n"
                                 "<title>";

static const char page_style[] =
    "</title>\n"
    "<style>\n"
    "body { margin: 0; min-height: 100vh; display: grid; place-items: center; }\n"
    "svg { max-width: 100vw; height: auto; }\n"
    "</style>\n";

struct words picture_title(const struct world *world, struct point centre)
{
    const struct district *nearest = world_nearest_town(world, centre);
    return words_format("%s, %s",
                        nearest ? name_of_town(world, nearest->town.name).text : "The wilds",
                        chronicle_date(world->tick).text);
}

void report_begin_pictures(const struct report *report)
{
    if (report->format != FORMAT_HTML)
        return;
    fputs(page_start, report->out);
    markup_write_text(report->out, report->film->title);
    fputs(page_style, report->out);
    fprintf(report->out, "<body style=\"background: #%06x\">\n",
            (unsigned)drawing_paper(report->look));
}

bool report_end_pictures(const struct report *report, struct error *error)
{
    svg_film_finish(report->film);
    if (report->format == FORMAT_HTML)
        fputs("</body>\n</html>\n", report->out);
    return output_finish(report, error);
}
