#include "visit.h"

struct pty *visit_start(struct pty_options options)
{
    const char *const *usual = PTY_LIST("--seed", "7", "--map", "glade");
    options.arguments = options.arguments ? options.arguments : usual;
    struct pty *pty = pty_start(options);
    pty_wait_for_output(pty, FRAME_END);
    return pty;
}

void visit_assert_responsive(struct pty *pty)
{
    pty_type(pty, "?");
    pty_wait_for(pty, HELP_TEXT);
    pty_type(pty, PTY_ESCAPE);
    pty_wait_until_gone(pty, HELP_TEXT);
}

void visit_quit(struct pty *pty)
{
    pty_type(pty, "q");
    assert_int_equal(pty_wait_for_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
}

void visit_require(const char *program)
{
    struct pty *pty = pty_start((struct pty_options){
        .program = "sh", .arguments = PTY_LIST("-c", "command -v \"$0\"", program)});
    const int status = pty_wait_for_exit(pty);
    pty_close(pty);
    if (status != 0)
        skip();
}
