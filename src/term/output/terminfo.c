#include "terminfo.h"

#include "thorp/term/term.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <curses.h>
#include <term.h>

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
    /* An unknown name is most often a new terminal, connected over SSH to an older system. */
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
    /* On a console or in GNU screen, COLORTERM was inherited from some other terminal. */
    const bool inherited = term_needs_ascii() || terminfo_suspects_gnu_screen();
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

/* Leaves out what follows a '$', which is a delay that flow control makes needless. */
static void copy_sequence(char sequence[SEQUENCE_BYTES], const char *capability)
{
    const char *value = tigetstr(capability);
    snprintf(sequence, SEQUENCE_BYTES, "%.*s", value ? (int)strcspn(value, "$") : 0,
             value ? value : "");
}

bool terminfo_load(struct terminfo *terminfo, struct error *error)
{
    *terminfo = (struct terminfo){.name = find_entry(), .console = term_needs_ascii()};
    if (!terminfo->name)
        return error_set(error, "no terminal descriptions were found; install ncurses-base, or "
                                "use --dump");
    copy_sequence(terminfo->enter_screen, "smcup");
    copy_sequence(terminfo->leave_screen, "rmcup");
    const char *movement = tigetstr("cup");
    terminfo->draws = movement && strncmp(movement, "\033[", 2) == 0 && tigetstr("clear");
    terminfo->has_mouse = tigetstr("kmous") && !terminfo->console;
    terminfo->moves_rows = tigetstr("il") && tigetstr("dl");
    terminfo->corner_scrolls = tigetflag("am") > 0 && tigetflag("xenl") <= 0;
    del_curterm(cur_term);
    return true;
}

bool terminfo_suspects_gnu_screen(void)
{
    return *variable("STY") || (term_is_of("screen") && !*variable("TMUX"));
}

bool terminfo_suspects_light_background(void)
{
    const char *paper = strrchr(variable("COLORFGBG"), ';');
    return paper && (strcmp(paper, ";7") == 0 || strcmp(paper, ";15") == 0);
}
