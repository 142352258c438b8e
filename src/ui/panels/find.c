/* `/`: finds a person or a place as the name is typed, living or gone. */
#include "legends/legend.h"
#include "mode.h"
#include "screen.h"
#include "thorp/base/text.h"
#include "thorp/lore/names.h"
#include "view/visit.h"
#include "widgets/prompt.h"

#include <string.h>

enum { MATCHES_SHOWN = 8, ROWS_FOR_THE_GONE = 3, SUBJECTS_WEIGHED = 24, LOOKS_A_FRAME = 25000 };

struct finding {
    struct prompt prompt;
    bool is_searched;              /* the matches are those of what is typed now */
    struct subject_search *search; /* while it is under way */
    int32_t count, chosen;
    struct match matches[MATCHES_SHOWN];
    struct subject subjects[MATCHES_SHOWN]; /* for a match with no id, whose legend it leads to */
};

static struct finding *finding_of(const struct ui *ui)
{
    return mode_state(ui, &find_mode);
}

static const char *why_none(const struct finding *finding)
{
    return finding->is_searched ? "nobody and nowhere is called that" : "looking";
}

/* Whether what is typed matches nothing, but could be the full name of somebody who is in no
 * record. Only reliving the recent past can find them. */
static bool may_recall(const struct finding *finding)
{
    return finding->count == 0 && strchr(text_skip_blanks(finding->prompt.editor.text), ' ');
}

static struct question question_of(const struct finding *finding)
{
    const bool is_legend = finding->count > 0 && finding->matches[finding->chosen].id == ID_NONE;
    return (struct question){.title = "Find",
                             .placeholder = "a person or a place, living or gone",
                             .verb = is_legend             ? "read the legend"
                                     : may_recall(finding) ? "ask among the lately dead"
                                                           : "go there"};
}

static void insert(struct finding *finding, int32_t place, struct match match,
                   struct subject subject)
{
    finding->count = min32(finding->count + 1, MATCHES_SHOWN);
    for (int32_t i = finding->count - 1; i > place; i--) {
        finding->matches[i] = finding->matches[i - 1];
        finding->subjects[i] = finding->subjects[i - 1];
    }
    finding->matches[place] = match;
    finding->subjects[place] = subject;
}

static bool is_listed(const struct finding *finding, thing_id id)
{
    bool found = false;
    for (int32_t i = 0; i < finding->count; i++)
        found |= finding->matches[i].id == id;
    return found;
}

/* Adds the gone, and the living by old names. They come last unless the whole name was typed. */
static void add_subjects(struct finding *finding, struct past *past, const struct world *world)
{
    struct subject_match found[SUBJECTS_WEIGHED];
    const int32_t count = subject_search_matches(finding->search, past, world, found);
    int32_t whole_matches = 0;
    while (whole_matches < finding->count && finding->matches[whole_matches].is_whole)
        whole_matches++;
    for (int32_t i = 0, added = 0; i < count; i++) {
        const thing_id id = subject_in_world(world, &found[i].subject);
        if (id != ID_NONE && (found[i].subject.name.label == 0 || is_listed(finding, id)))
            continue;
        const int32_t spare = MATCHES_SHOWN - ROWS_FOR_THE_GONE + added++;
        const int32_t place = found[i].is_whole
                                  ? whole_matches++
                                  : min32(finding->count, max32(spare, whole_matches));
        if (place < MATCHES_SHOWN)
            insert(finding, place,
                   (struct match){.id = id, .name = found[i].name, .what = found[i].what},
                   found[i].subject);
    }
}

static void drop_search(struct ui *ui)
{
    subject_search_free(finding_of(ui)->search);
    finding_of(ui)->search = NULL;
}

/* It waits until the matches are needed, so that a pasted name is searched for only once. */
static void search(struct ui *ui, const struct world *world, int64_t looks)
{
    struct finding *finding = finding_of(ui);
    const char *typed = finding->prompt.editor.text;
    if (finding->is_searched)
        return;
    if (!finding->search)
        finding->search = subject_search_begin(typed, SUBJECTS_WEIGHED);
    finding->is_searched = subject_search_on(finding->search, ui->past, world, looks);
    finding->count = name_search(world, typed, finding->matches, MATCHES_SHOWN);
    add_subjects(finding, ui->past, world);
    finding->chosen = 0;
    if (finding->is_searched)
        drop_search(ui);
}

/* The living are listed at once. A long past takes a few frames, and keys are taken between. */
static void find_update(struct ui *ui, const struct world *world)
{
    search(ui, world, LOOKS_A_FRAME);
    if (!finding_of(ui)->is_searched)
        ui_redraw_at(ui, ui->now_ms);
}

static void recall(struct ui *ui, const struct world *world)
{
    struct finding *finding = finding_of(ui);
    const struct subject subject = subject_recall(ui->past, world, finding->prompt.editor.text);
    if (subject.kind == SUBJECT_NONE)
        error_write(&finding->prompt.refusal, "nobody of that name has lived in the last %s",
                    span_describe(subject_recall_span(world)).text);
    else
        legend_show(ui, world, &subject);
}

static void find_choose(struct ui *ui, const struct world *world, int32_t item)
{
    const struct finding *finding = finding_of(ui);
    search(ui, world, INT64_MAX);
    if (may_recall(finding))
        recall(ui, world);
    if (item >= finding->count)
        return;
    if (finding->matches[item].id == ID_NONE)
        legend_show(ui, world, &finding->subjects[item]);
    else
        visit_thing(ui, world, finding->matches[item].id, finding->matches[item].at);
}

static bool find_key(struct ui *ui, const struct world *world, struct key key)
{
    struct finding *finding = finding_of(ui);
    const int32_t turn = key_tab_direction(key) + key_direction(key).y;
    if (prompt_edit(&finding->prompt, key)) {
        finding->is_searched = false;
        drop_search(ui);
        return true;
    }
    search(ui, world, INT64_MAX);
    if (key.code != INPUT_CHARACTER && turn != 0)
        finding->chosen = (int32_t)floor_modulo(finding->chosen + turn, max32(1, finding->count));
    else if (key.code == INPUT_ENTER)
        find_choose(ui, world, finding->chosen);
    else
        return false;
    return true;
}

/* The prompt widens to fit its longest match. */
static struct rect area_for(const struct ui *ui, const struct finding *finding)
{
    enum { GAPS = 4 + 2 * PANEL_MARGIN_COLUMNS };
    struct rect area = prompt_area(ui, max32(1, finding->count));
    for (const struct match *match = finding->matches; match < finding->matches + finding->count;
         match++) {
        const int32_t needed = text_width(match->name.text) + text_width(match->what.text) + GAPS;
        area.width = clamp32(needed, area.width, screen_room(ui).width);
    }
    area.x = panel_centred(screen_room(ui), area.width, area.height).x;
    return area;
}

static void find_draw(struct ui *ui, const struct world *world, const struct sheet *sheet)
{
    (void)world;
    const struct finding *finding = finding_of(ui);
    const struct rect list =
        prompt_draw(&finding->prompt, sheet, area_for(ui, finding), question_of(finding));
    const int32_t first = max32(0, finding->chosen - list.height + 1);
    if (finding->count == 0)
        prompt_draw_note(&finding->prompt, sheet, list, why_none(finding));
    for (int32_t i = first; i < min32(finding->count, first + list.height); i++) {
        const bool chosen = i == finding->chosen;
        struct writer writer = writer_for(sheet, list, i - first);
        writer_add_item(&writer, i);
        writer_skip(&writer, 1);
        /* Typing always chooses the first, and leaves the terminal's cursor in the text. */
        if (chosen && i > 0)
            sheet->grid->cursor = point_offset(writer.at, 1, 0);
        writer_put(&writer, chosen ? ROLE_PANEL_SELECTED : ROLE_PANEL_TEXT,
                   words_format(" %s ", finding->matches[i].name.text).text);
        writer_put_right(&writer, ROLE_PANEL_LABEL, finding->matches[i].what.text);
    }
}

static void find_describe(const struct ui *ui, const struct world *world,
                          struct description *description)
{
    (void)world;
    const struct finding *finding = finding_of(ui);
    const struct match *match = &finding->matches[finding->chosen];
    prompt_describe(&finding->prompt, question_of(finding), description);
    description->selection = finding->count == 0
                                 ? words_sentence(why_none(finding))
                                 : words_format("%s, %s", match->name.text, match->what.text);
}

const struct mode find_mode = {
    .state_size = sizeof(struct finding),
    .unused_keys = UNUSED_KEYS_CLOSE,
    .types = true,
    .close = drop_search,
    .update = find_update,
    .key = find_key,
    .choose = find_choose,
    .draw = find_draw,
    .describe = find_describe,
};
