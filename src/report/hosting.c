/* A host's visitors, and its derby board. */
#include "dumps.h"

#include "thorp/base/text.h"
#include "thorp/wire/company.h"

static void print_name(const struct report *report, enum ink ink, const char *name)
{
    output_text(report, ink, name);
    fprintf(report->out, "%*s", VISITOR_NAME_LONGEST + 2 - text_width(name), "");
}

static void print_visitor(const struct report *report, const struct listed_visitor *row)
{
    print_name(report, row->here ? INK_GREEN : INK_PLAIN, row->name);
    fprintf(report->out, "%-9s%s%s%s\n", privilege_names[row->privilege],
            row->here ? "here" : "away", row->muted ? ", muted" : "",
            row->banned ? ", banned" : "");
}

bool report_visitors(const struct report *report, const struct listed_visitor *rows, int32_t count,
                     struct error *error)
{
    if (report->format != FORMAT_JSON && count == 0)
        output_line(report, INK_PLAIN, "Nobody has visited. Run thorp --host to invite friends.");
    for (int32_t i = 0; i < count; i++) {
        const struct listed_visitor *row = &rows[i];
        if (report->format == FORMAT_JSON)
            output_json(report, json_pack("{ss ss sb sb sb}", "name", row->name, "role",
                                          privilege_names[row->privilege], "here", row->here,
                                          "muted", row->muted, "banned", row->banned));
        else
            print_visitor(report, row);
    }
    return output_finish(report, error);
}

static void print_score(const struct report *report, const struct board_row *row, int32_t rank)
{
    fprintf(report->out, "%3d  ", rank);
    print_name(report, rank == 1 ? INK_GOLD : INK_PLAIN, row->name);
    fprintf(report->out, "%5d points  %d fish%s\n", row->points, row->caught,
            row->easy ? "  easy" : "");
}

bool report_board(const struct report *report, const struct board_row *rows, int32_t count,
                  struct error *error)
{
    if (report->format != FORMAT_JSON && count == 0)
        output_line(report, INK_PLAIN, "Nobody is on today's board yet.");
    for (int32_t i = 0; i < count; i++) {
        const struct board_row *row = &rows[i];
        if (report->format == FORMAT_JSON)
            output_json(report,
                        json_pack("{ss si si si sb}", "name", row->name, "score", row->points,
                                  "rank", i + 1, "caught", row->caught, "easy", row->easy));
        else
            print_score(report, row, i + 1);
    }
    return output_finish(report, error);
}
