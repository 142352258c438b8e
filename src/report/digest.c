#include "dumps.h"

static const struct {
    const char *name;
    enum ink ink;
} tones[] = {
    [TONE_PLAIN] = {.name = "plain", .ink = INK_PLAIN},
    [TONE_PLAYERS] = {.name = "yours", .ink = INK_CYAN},
    [TONE_GOOD] = {.name = "good", .ink = INK_GREEN},
    [TONE_BAD] = {.name = "bad", .ink = INK_PLAIN},
};

static void write_digest(const struct report *report, const struct world *world,
                         struct digest *digest)
{
    struct digest_mark now;
    if (!report->mark)
        digest_take_mark(world, &now);
    digest_write(world, report->mark ? report->mark : &now,
                 report->is_recent ? DIGEST_RECENT : DIGEST_AWAY, digest);
}

void dump_digest_text(const struct report *report, const struct world *world)
{
    struct digest digest;
    write_digest(report, world, &digest);
    for (int32_t i = 0; i < digest.count; i++) {
        struct page page = {0};
        page_add_text(&page, LINE_TEXT, i == 0 ? "" : "- ", digest.lines[i].words.text,
                      output_text_columns(report));
        for (int32_t line = 0; line < page.count; line++)
            output_line(report, i == 0 ? INK_GOLD : tones[digest.lines[i].tone].ink,
                        page.lines[line].text);
        page_release(&page);
    }
}

void dump_digest_json(const struct report *report, const struct world *world)
{
    struct digest digest;
    write_digest(report, world, &digest);
    const json_int_t since = report->mark ? report->mark->tick : world->tick;
    for (int32_t i = 0; i < digest.count; i++)
        output_json(report,
                    json_pack("{sI ss ss}", "since", since, "text", digest.lines[i].words.text,
                              "tone", tones[digest.lines[i].tone].name));
}
