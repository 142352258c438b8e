/* The world's history as one HTML page that needs nothing else. */
#include "thorp/lore/book.h"

#include "book/plates.h"
#include "book/style.h"
#include "dumps.h"
#include "thorp/lore/players.h"

#include <inttypes.h>
#include <stdlib.h>

/* So that a very old world's book stays a few megabytes. The first round always has its plates. */
enum { ERA_PLATES = 10 * ERA_COUNT, WORK_PLATES = 32 };

static const struct appendix {
    enum subject_kind kind;
    const char *anchor, *title;
} appendices[] = {
    {SUBJECT_WORK, "works", "The great works"},
    {SUBJECT_TOWN, "towns", "The towns"},
    {SUBJECT_FAMILY, "houses", "The great houses"},
    {SUBJECT_PERSON, "named", "The founders of lines"},
};

struct printing {
    const struct report *report;
    FILE *out;
    const struct world *world;
    struct book book;
    int32_t work_plates;
};

static void print_element(FILE *out, const char *tag, const char *text)
{
    if (!*text)
        return;
    fprintf(out, "<%s>", tag);
    markup_write_text(out, text);
    fprintf(out, "</%s>", tag);
}

/* Its place among the book's subjects, which numbers its anchor; or -1. */
static int32_t find_subject(const struct printing *printing, const struct subject *subject)
{
    int32_t index = printing->book.subject_count - 1;
    while (index >= 0 &&
           !subject_is_same(printing->world, &printing->book.subjects[index], subject))
        index--;
    return index;
}

static void print_linked(const struct printing *printing, const struct legend_line *line)
{
    FILE *out = printing->out;
    const char *text = line->text.text;
    int32_t done = 0;
    for (const struct legend_link *link = line->links; link < line->links + line->link_count;
         link++) {
        const int32_t anchor = find_subject(printing, &link->subject);
        if (anchor < 0)
            continue;
        markup_write_text(out, words_format("%.*s", link->start - done, text + done).text);
        fprintf(out, "<a href=\"#legend-%d\">", anchor);
        markup_write_text(out, words_format("%.*s", link->size, text + link->start).text);
        fputs("</a>", out);
        done = link->start + link->size;
    }
    markup_write_text(out, text + done);
}

static void print_facts(const struct printing *printing, const struct legend_page *page)
{
    if (page->fact_count == 0)
        return;
    fputs("<dl class=\"facts\">\n", printing->out);
    for (const struct legend_line *line = page->lines; line < page->lines + page->fact_count;
         line++) {
        print_element(printing->out, "dt", line->label);
        fputs("<dd>", printing->out);
        print_linked(printing, line);
        fputs("</dd>\n", printing->out);
    }
    fputs("</dl>\n", printing->out);
}

static void print_story(const struct printing *printing, const struct legend_page *page)
{
    FILE *out = printing->out;
    int64_t year = 0;
    if (page->line_count == page->fact_count)
        return;
    fputs("<dl class=\"story\">\n", out);
    for (int32_t i = page->fact_count; i < page->line_count; i++) {
        const struct record *record = &page->lines[i].record;
        if (calendar_year(record->tick) != year)
            fprintf(out, "<dt>year %" PRId64 "</dt>", calendar_year(record->tick));
        year = calendar_year(record->tick);
        fputs(record_concerns_viewer(printing->world, record) ? "<dd class=\"yours\">" : "<dd>",
              out);
        print_linked(printing, &page->lines[i]);
        fputs("</dd>\n", out);
    }
    fputs("</dl>\n", out);
}

static void print_chapter(const struct printing *printing, int32_t index,
                          const struct legend_page *page)
{
    FILE *out = printing->out;
    fprintf(out, "<section id=\"chapter-%d\"><header><small>Chapter %d</small>", index + 1,
            index + 1);
    print_element(out, "h2", page->title.text);
    print_element(out, "p", words_format("%s. %s", page->span.text, page->summary.text).text);
    fputs("</header>\n", out);
    if (index < ERA_COUNT || printing->book.chapter_count - index <= ERA_PLATES)
        plate_write_era(printing->report, printing->world, &printing->book.chapters[index]);
    print_story(printing, page);
    print_facts(printing, page);
    fputs("</section>\n", out);
}

static bool has_appendix(const struct book *book, const struct appendix *appendix)
{
    bool found = false;
    for (int32_t i = 0; i < book->subject_count; i++)
        found |= book->subjects[i].kind == appendix->kind;
    return found;
}

static void print_card(struct printing *printing, int32_t index)
{
    FILE *out = printing->out;
    struct legend_page *legend =
        legend_write(printing->report->past, printing->world, &printing->book.subjects[index]);
    fprintf(out, "<article id=\"legend-%d\">", index);
    if (legend->subject.kind == SUBJECT_WORK && !legend->is_gone &&
        printing->work_plates++ < WORK_PLATES)
        plate_write_work(printing->report, printing->world, legend);
    print_element(out, "h3", legend->title.text);
    print_element(out, "p", legend->summary.text);
    print_facts(printing, legend);
    fputs("</article>\n", out);
    free(legend);
}

/* Those that are still there come first. */
static void print_appendix(struct printing *printing, const struct appendix *appendix)
{
    fprintf(printing->out, "<section id=\"%s\"><header><h2>%s</h2></header><div class=\"cards\">\n",
            appendix->anchor, appendix->title);
    for (int32_t gone = 0; gone <= 1; gone++) {
        for (int32_t i = 0; i < printing->book.subject_count; i++) {
            const struct subject *subject = &printing->book.subjects[i];
            if (subject->kind == appendix->kind &&
                gone == (subject_in_world(printing->world, subject) == ID_NONE))
                print_card(printing, i);
        }
    }
    fputs("</div></section>\n", printing->out);
}

static void print_front(const struct printing *printing)
{
    FILE *out = printing->out;
    fputs("<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">"
          "<meta name=\"viewport\" content=\"width=device-width,initial-scale=1\">",
          out);
    print_element(out, "title", printing->book.title.text);
    fprintf(out, "\n<style>\n%s</style></head>\n<body><main><header>", book_style);
    print_element(out, "h1", printing->book.title.text);
    print_element(out, "p", printing->book.subtitle.text);
    fputs("</header>\n<figure>", out);
    plate_write_map(printing->report, printing->world);
    fputs("<figcaption>The land today</figcaption></figure>\n", out);
}

static void print_contents(const struct printing *printing)
{
    FILE *out = printing->out;
    const struct book *book = &printing->book;
    const bool has_rounds = book->chapters[book->chapter_count - 1].round > 1;
    fputs("<nav><ol>\n", out);
    for (int32_t i = 0; i < book->chapter_count; i++) {
        const struct chapter *chapter = &book->chapters[i];
        if (has_rounds && (i == 0 || chapter->round != chapter[-1].round))
            fprintf(out, "%s<li><b>%s</b></li>\n", i > 0 ? "</ol><ol>" : "",
                    words_capitalised(chapter_people(chapter).text).text);
        fprintf(out, "<li><a href=\"#chapter-%d\">", i + 1);
        markup_write_text(out, chapter_title(chapter).text);
        fputs("</a>", out);
        print_element(out, "span", chapter_years(chapter).text);
        fputs("</li>\n", out);
    }
    fputs("</ol><ol>\n", out);
    for (int32_t i = 0; i < COUNT_OF(appendices); i++) {
        if (has_appendix(book, &appendices[i]))
            fprintf(out, "<li><a href=\"#%s\">%s</a></li>\n", appendices[i].anchor,
                    appendices[i].title);
    }
    fputs("</ol></nav>\n", out);
}

void dump_book(const struct report *report, const struct world *world)
{
    struct printing printing = {.report = report,
                                .out = report->out,
                                .world = world,
                                .book = book_plan(report->past, world)};
    struct book *book = &printing.book;
    print_front(&printing);
    print_contents(&printing);
    for (int32_t i = 0; i < book->chapter_count && !ferror(report->out); i++) {
        struct legend_page *page =
            book_write_chapter(book, report->past, world, &book->chapters[i]);
        print_chapter(&printing, i, page);
        free(page);
    }
    for (int32_t i = 0; i < COUNT_OF(appendices) && !ferror(report->out); i++) {
        if (has_appendix(book, &appendices[i]))
            print_appendix(&printing, &appendices[i]);
    }
    fprintf(report->out,
            "<footer>Written by thorp. The world has lasted %s.</footer></main></body></html>\n",
            span_describe(world->tick).text);
    book_release(book);
}
