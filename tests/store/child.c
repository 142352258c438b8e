#include "child.h"

#include "support/testing.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

struct child child_start(bool (*work)(int pipe, int32_t number), int32_t number)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    const pid_t process = fork();
    assert_true(process >= 0);
    if (process == 0)
        _exit(work(ends[1], number) ? EXIT_SUCCESS : EXIT_FAILURE);
    close(ends[1]);
    return (struct child){process, ends[0]};
}

bool child_tell(int pipe, int64_t number)
{
    return write(pipe, &number, sizeof number) == sizeof number;
}

bool child_hear(struct child child, int64_t *number)
{
    return read(child.pipe, number, sizeof *number) == sizeof *number;
}

int child_finish(struct child child)
{
    int status = -1;
    waitpid(child.process, &status, 0);
    close(child.pipe);
    return status;
}
