#include "terminfo.h"

#include "thorp/term/term.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <curses.h>
#include <term.h>

static const char *const capability_names[CAN_COUNT] = {
    [CAN_MOVE] = "cup",           [CAN_ERASE_CELLS] = "ech",    [CAN_INSERT_CELLS] = "ich",
    [CAN_DELETE_CELLS] = "dch",   [CAN_INSERT_ROWS] = "il",     [CAN_DELETE_ROWS] = "dl",
    [CAN_CLEAR] = "clear",        [CAN_ENTER_SCREEN] = "smcup", [CAN_LEAVE_SCREEN] = "rmcup",
    [CAN_REPORT_MOUSE] = "kmous",
};

static const char *const console_families[] = {"linux", "vt1",  "vt2",    "vt3",  "vt4",
                                               "vt5",   "ansi", "cons25", "wsvt", "sun"};

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

static bool term_is_of(const char *family)
{
    return strncmp(variable("TERM"), family, strlen(family)) == 0;
}

bool term_needs_ascii(void)
{
    for (int32_t i = 0; i < COUNT_OF(console_families); i++) {
        if (term_is_of(console_families[i]))
            return true;
    }
    return false;
}

/* Makes an entry current and returns its name, or NULL if the database has none that will do. */
static const char *find_entry(void)
{
    /* Most unknown names are new terminals, reached over SSH from a machine that knows them. */
    const char *name = variable("TERM");
    const bool modern = term_is_of("xterm") || strstr(name, "256") || *variable("COLORTERM");
    const char *const candidates[] = {name, modern ? "xterm-256color" : "xterm", "vt100"};
    for (int32_t i = 0; i < COUNT_OF(candidates); i++) {
        int status = 0;
        if (*candidates[i] && setupterm(candidates[i], STDOUT_FILENO, &status) == OK)
            return candidates[i];
    }
    return NULL;
}

static enum colour_depth depth_of_entry(void)
{
    const int colours = tigetnum("colors");
    if (colours < 8)
        return DEPTH_NONE;
    /* A console or GNU screen inherits COLORTERM from the terminal around it, and means nothing. */
    const bool inherited =
        term_needs_ascii() || *variable("STY") || (term_is_of("screen") && !*variable("TMUX"));
    const char *claim = variable("COLORTERM");
    const bool claimed = strcmp(claim, "truecolor") == 0 || strcmp(claim, "24bit") == 0;
    if ((claimed && !inherited) || colours > 256 || tigetflag("Tc") > 0)
        return DEPTH_24BIT;
    if (colours == 256)
        return DEPTH_256;
    return colours >= 16 ? DEPTH_16 : DEPTH_8;
}

enum colour_depth term_colour_depth(void)
{
    TERMINAL *in_use = set_curterm(NULL);
    const enum colour_depth depth = find_entry() ? depth_of_entry() : DEPTH_8;
    del_curterm(set_curterm(in_use));
    return depth;
}

bool terminfo_load(struct terminfo *terminfo, struct error *error)
{
    *terminfo = (struct terminfo){.name = find_entry(), .console = term_needs_ascii()};
    if (!terminfo->name)
        return error_set(error, "no terminal descriptions were found; install ncurses-base, or "
                                "use --dump");
    terminfo->entry = cur_term;
    for (int32_t i = 0; i < CAN_COUNT; i++)
        terminfo->strings[i] = tigetstr(capability_names[i]);
    /* While the mouse is on, GNU screen 4 holds back each Esc until the next key. */
    if (terminfo->console || (*variable("STY") && term_is_of("screen")))
        terminfo->strings[CAN_REPORT_MOUSE] = NULL;
    terminfo->erases_in_colour = tigetflag("bce") > 0;
    terminfo->corner_scrolls = tigetflag("am") > 0 && tigetflag("xenl") <= 0;

    const char *movement = terminfo->strings[CAN_MOVE];
    if (movement && strncmp(movement, "\033[", 2) == 0 && terminfo->strings[CAN_CLEAR])
        return true;
    terminfo_release(terminfo);
    return error_set(error,
                     "a terminal of type '%s' cannot be drawn on; set TERM=xterm-256color, "
                     "or use --dump",
                     terminfo->name);
}

void terminfo_release(struct terminfo *terminfo)
{
    del_curterm(terminfo->entry);
    terminfo->entry = NULL;
}

void terminfo_add(const struct terminfo *terminfo, struct outbox *outbox,
                  enum capability capability, int32_t first, int32_t second)
{
    const char *pattern = terminfo->strings[capability];
    const char *sequence = pattern ? tiparm(pattern, first, second) : NULL;
    /* What follows a '$' is a delay, which flow control makes needless. */
    if (sequence)
        outbox_add(outbox, sequence, strcspn(sequence, "$"));
}
