/* The start and the end of a visit, in plain lines. */
#include "hosting.h"

#include "thorp/base/text.h"
#include "thorp/wire/place.h"

#include <string.h>
#include <unistd.h>

enum { TYPED_SIZE = 4096 }; /* a terminal gives no longer line */

static bool takes_part(const struct options *options)
{
    return isatty(STDOUT_FILENO) && !options->dumping && !options->screensaver && !options->help &&
           !options->version && options->command_count == 0 && options->order_count == 0;
}

/* It reads no further than the line, which leaves what is typed ahead to the game. */
static bool ask_name(struct task *task)
{
    puts("Welcome to the valley. The name that you pick stays with your SSH key.");
    for (struct error answer;;) {
        fputs("Your name: ", stdout);
        fflush(stdout);
        char order[TYPED_SIZE] = "call ";
        char *typed = order + strlen(order);
        if (read(STDIN_FILENO, typed, sizeof order - strlen(order) - 1) <= 0) {
            putchar('\n');
            return error_set(&task->error, "you gave no name; come again when you have one");
        }
        if (!*text_skip_blanks(typed))
            continue;
        if (wire_order(task->wire, order, &answer))
            return true;
        if (!wire_company(task->wire)->hosted)
            return error_set(&task->error, "%s", answer.text);
        printf("Sorry, %s.\n", answer.text);
    }
}

bool hosting_greet_visitor(struct task *task)
{
    task->wire = wire_attach(VISIT_WIRE_DESCRIPTOR);
    const struct company *company = wire_company(task->wire);
    if (!company->hosted)
        return error_set(&task->error, "the host does not answer; it may need to be started again");
    return *company->self.name || !takes_part(task->options) || ask_name(task);
}

void hosting_see_visitor_off(struct task *task)
{
    if (wire_company(task->wire)->self.privilege == PRIVILEGE_GUEST && takes_part(task->options))
        puts(
            "You were a guest. To have a name, plant and talk, make a key with ssh-keygen and come "
            "again.");
    fflush(stdout);
}
