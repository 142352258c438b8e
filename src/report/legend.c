/* The legend of one subject. */
#include "dumps.h"

#include "thorp/lore/chronicle.h"
#include "thorp/lore/legend.h"
#include "thorp/sim/query.h"

#include <inttypes.h>
#include <stdlib.h>

static void print_heading(const struct report *report, const struct legend_page *legend)
{
    struct page page = {0};
    const int32_t columns = output_text_columns(report);
    const struct words id =
        legend->id ? words_format("  (id %" PRId64 ")", legend->id) : (struct words){""};
    page_add_text(&page, LINE_TITLE, "", words_format("%s%s", legend->title.text, id.text).text,
                  columns);
    page_add_text(&page, LINE_TEXT, "", legend->summary.text, columns);
    if (*legend->span.text)
        page_add_text(&page, LINE_TEXT, "", legend->span.text, columns);
    output_page(report, &page);
}

void dump_legend_text(const struct report *report, const struct world *world)
{
    struct legend_page *legend = legend_write(report->past, world, report->subject);
    const int32_t columns = output_text_columns(report);
    struct page page = {0};
    print_heading(report, legend);
    page_add_text(&page, LINE_TEXT, "", "", columns);
    for (int32_t i = 0; i < legend->line_count; i++) {
        const struct legend_line *line = &legend->lines[i];
        if (line->label)
            page_add_text(&page, LINE_TEXT,
                          words_format("  %-*s  ", LEGEND_LABEL_COLUMNS, line->label).text,
                          line->text.text, columns);
        else
            dump_add_entry(&page, i > legend->fact_count ? &line[-1].record : NULL, &line->record,
                           line->text.text, columns, i == 0);
    }
    if (legend->untold > 0) {
        page_add_text(&page, LINE_TEXT, "", "", columns);
        page_add_text(
            &page, LINE_TEXT, "",
            words_format("--dump=chronicle --about has %s more.", words_number(legend->untold).text)
                .text,
            columns);
    }
    output_page(report, &page);
    free(legend);
}

static void add_links(json_t *object, const struct world *world, const struct legend_line *line)
{
    json_t *links = dump_add_array(object, "links");
    for (const struct legend_link *link = line->links; link < line->links + line->link_count;
         link++) {
        const struct subject *subject = &link->subject;
        const thing_id id =
            subject_bears_name(subject) ? subject->name.id : subject_in_world(world, subject);
        json_array_append_new(
            links, json_pack("{ss ss so}", "kind", subject_kind_names[subject->kind], "name",
                             subject_name(world, subject).text, "id", dump_id(id)));
    }
}

void dump_legend_json(const struct report *report, const struct world *world)
{
    struct legend_page *legend = legend_write(report->past, world, report->subject);
    /* clang-format off */
    json_t *object = json_pack("{ss ss so ss ss sb so so si}",
        "kind", subject_kind_names[legend->subject.kind],
        "name", legend->title.text,
        "id", dump_id(legend->id),
        "summary", legend->summary.text,
        "span", legend->span.text,
        "gone", legend->is_gone,
        "x", legend->has_place ? json_integer(legend->at.x) : json_null(),
        "y", legend->has_place ? json_integer(legend->at.y) : json_null(),
        "untold", legend->untold);
    /* clang-format on */
    json_t *facts = dump_add_array(object, "facts");
    json_t *entries = dump_add_array(object, "entries");
    for (const struct legend_line *line = legend->lines; line < legend->lines + legend->line_count;
         line++) {
        json_t *item = line->label
                           ? json_pack("{ss ss}", "label", line->label, "text", line->text.text)
                           : dump_record_object(world, &line->record, line->text.text);
        add_links(item, world, line);
        json_array_append_new(line->label ? facts : entries, item);
    }
    output_json(report, object);
    free(legend);
}
