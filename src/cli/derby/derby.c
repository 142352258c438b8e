/* The derby on the terminal: its screens joined to the loop, to its files and to a host's board. */
#include "derby.h"

#include "board.h"
#include "run_files.h"
#include "screen/broadcast.h"
#include "task.h"

#include "thorp/base/text.h"
#include "thorp/cli/clock.h"
#include "thorp/cli/loop.h"
#include "thorp/fishing/date.h"
#include "thorp/fishing/run_text.h"
#include "thorp/lore/derby.h"

#include <stdio.h>
#include <stdlib.h>

struct derby_show {
    struct loop *loop;
    struct derby_screen *screen;
    const char *path; /* of the current run, or NULL if it has no file */
    struct world_path saved_path;
    struct error failure; /* of the last save that failed */
    bool any_unsaved;
    FILE *farewell;           /* what to print once the terminal is given back */
    struct words for_friends; /* of the last run that was finished here; printed after that */

    struct wire *wire; /* NULL unless there is a board */
    struct broadcast broadcast;
    bool has_no_files;       /* it is a visitor's */
    bool ranks;              /* the run that is being played is for the board */
    struct words board_note; /* what became of the last run there */
};

static void begin_attempt(struct derby_show *show)
{
    struct error answer = {""};
    show->ranks = wire_begin_derby(show->wire, derby_screen_run(show->screen)->day, &answer);
    show->board_note = words_sentence(answer.text);
}

static void submit(struct derby_show *show)
{
    struct error answer = {""};
    if (show->ranks) {
        wire_submit_derby(show->wire, derby_screen_run(show->screen), &answer);
        show->board_note = words_sentence(*answer.text ? answer.text : "your run is on the board");
    } else {
        show->board_note =
            words_format("That was %s points. %s",
                         words_number(derby_score(derby_screen_run(show->screen)).points).text,
                         show->board_note.text);
    }
    show->ranks = false;
}

/* A run that cannot be saved is printed at the end instead, so that it is not lost. */
static void save_file(struct derby_show *show)
{
    const struct derby_run *run = derby_screen_run(show->screen);
    const bool saved = derby_file_save(run, &show->saved_path, &show->failure);
    show->path = saved ? show->saved_path.text : NULL;
    show->any_unsaved |= !saved;
    if (saved) {
        struct world_path shown = show->saved_path;
        text_make_printable(shown.text);
        fprintf(show->farewell, "%d points, saved as %s\n", derby_score(run).points, shown.text);
    } else {
        char *text = run_text_format(run);
        fputs(text, show->farewell);
        free(text);
    }
}

static void save(struct derby_show *show)
{
    if (show->wire)
        submit(show);
    if (!show->has_no_files)
        save_file(show);
}

static struct words file_note(const struct derby_show *show)
{
    return show->path
               ? words_format("Friends' runs put beside this one are ranked too: %s", show->path)
               : words_format("Not saved, so it will be printed when you quit: %s",
                              show->failure.text);
}

static struct derby_standings rank_files(struct derby_show *show)
{
    const struct derby_run *run = derby_screen_run(show->screen);
    struct derby_standings standings = derby_files_rank(run, show->path);
    standings.note_is_warning = !show->path;
    const bool was_played_here = show->path == show->saved_path.text;
    if (was_played_here) {
        show->for_friends = derby_tell_friends(run, &standings.record);
        standings.note =
            words_format("%s Quit for three lines to paste into a chat. ",
                         derby_tell_record(&standings.record, derby_score(run).points).text);
    }
    words_add(&standings.note, file_note(show).text);
    return standings;
}

/* The player's streak and best come from their files, or for a visitor from the board. */
static struct derby_standings rank_board(struct derby_show *show)
{
    const struct derby_run *run = derby_screen_run(show->screen);
    struct derby_standings standings = board_rank(show->wire, run->day);
    if (run->fish_count == 0 || !*show->board_note.text)
        return standings;
    if (show->has_no_files) {
        const struct derby_record record = board_record(show->wire, run->day);
        show->for_friends = derby_tell_friends(run, &record);
    } else {
        free(rank_files(show).entries); /* only for what it puts in `for_friends` */
    }
    if (!standings.note_is_warning)
        standings.note = show->board_note;
    show->board_note = (struct words){""};
    return standings;
}

static void fetch(struct derby_show *show, const char *name)
{
    const int32_t day = derby_screen_run(show->screen)->day;
    struct derby_run run;
    struct error answer;
    if (wire_fetch_derby(show->wire, day, name, &run, &answer)) {
        derby_screen_watch(show->screen, &run, name);
        return;
    }
    struct derby_standings standings = board_rank(show->wire, day);
    standings.note = words_sentence(answer.text);
    standings.note_is_warning = true;
    derby_screen_show_standings(show->screen, standings);
}

static void serve_requests(struct derby_show *show)
{
    const struct derby_requests requests = derby_screen_take_requests(show->screen);
    if (requests.begins && show->wire)
        begin_attempt(show);
    if (requests.save)
        save(show);
    if (requests.fetch)
        fetch(show, requests.fetch);
    else if (requests.standings)
        derby_screen_show_standings(show->screen, show->wire ? rank_board(show) : rank_files(show));
    if (requests.bell)
        loop_ring(show->loop);
    if (requests.quit)
        loop_finish(show->loop);
    loop_request(show->loop, (struct term_requests){
                                 .key_releases = derby_screen_wants_key_releases(show->screen)});
}

static void follow_terminal(const struct derby_show *show)
{
    const struct term_traits traits = loop_traits(show->loop);
    derby_screen_set_terminal(show->screen,
                              (struct derby_terminal){traits.width, traits.height,
                                                      *loop_look(show->loop), traits.key_releases});
}

static void on_step(void *context, int64_t now_ms)
{
    struct derby_show *show = context;
    follow_terminal(show);
    derby_screen_update(show->screen, now_ms);
    serve_requests(show);
    if (show->wire) {
        wire_update(show->wire);
        wire_move(show->wire, PRESENCE_DERBY, (struct point){0, 0});
        broadcast_fight(&show->broadcast, show->wire, derby_screen_fight(show->screen), now_ms);
    }
}

static void on_key(void *context, const struct key *key, int64_t now_ms)
{
    struct derby_show *show = context;
    derby_screen_key(show->screen, key, now_ms);
    serve_requests(show);
}

static struct grid *on_draw(void *context, int64_t now_ms)
{
    const struct derby_show *show = context;
    follow_terminal(show);
    struct grid *grid = derby_screen_draw(show->screen);
    if (loop_reader(show->loop)) {
        struct description description;
        derby_screen_describe(show->screen, &description);
        reader_describe(loop_reader(show->loop), &description, now_ms);
    }
    return grid;
}

static int64_t on_wake(void *context, int64_t now_ms)
{
    (void)now_ms;
    const struct derby_show *show = context;
    return derby_screen_next_frame_ms(show->screen);
}

static void run_screens(struct derby_show *show, const struct derby_run *run)
{
    const struct words title =
        show->path ? derby_file_title(show->path, run->day) : (struct words){0};
    show->screen = derby_screen_create(run, show->path ? title.text : NULL, clock_steady_ms());
    if (show->wire)
        derby_screen_offer_board(show->screen);
    loop_run(show->loop, &(struct show){show, on_step, on_key, on_draw, on_wake});
    derby_screen_abandon(show->screen);
    if (derby_screen_take_requests(show->screen).save)
        save(show);
    derby_screen_free(show->screen);
}

/* The show's `path` is the file of a run to replay, or NULL to play that run's day. */
static bool show_derby(struct derby_show show, const struct options *options,
                       const struct derby_run *run, struct error *error)
{
    show.loop = loop_open(options, error);
    if (!show.loop)
        return false;
    char *farewell = NULL;
    size_t size = 0;
    show.farewell = open_memstream(&farewell, &size);
    run_screens(&show, run);
    loop_close(show.loop);
    fclose(show.farewell);
    fputs(farewell, stdout);
    if (show.for_friends.text[0])
        printf("\n%s", show.for_friends.text);
    fflush(stdout);
    free(farewell);
    return !show.any_unsaved ||
           error_set(error, "%s; the run is printed above, to be copied into a file",
                     show.failure.text);
}

bool derby_play(struct task *task)
{
    const struct options *options = task->options;
    const int64_t base = options->day_given ? 0 : clock_wall_ms() / DATE_MILLISECONDS;
    const struct derby_run run = {.version = FISHING_VERSION,
                                  .day = (int32_t)max64(0, base + options->day),
                                  .easy = options->easy};
    struct wire *wire = task_wire(task);
    const struct derby_show show = {.wire =
                                        task->visiting || wire_company(wire)->hosted ? wire : NULL,
                                    .has_no_files = task->visiting};
    return show_derby(show, options, &run, &task->error);
}

bool derby_replay(const struct options *options, struct error *error)
{
    struct derby_run run;
    const struct world_path path = folder_expand_home(options->run_file);
    return derby_file_read(path.text, &run, error) &&
           show_derby((struct derby_show){.path = path.text}, options, &run, error);
}
