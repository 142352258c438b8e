#include "capture.h"

#include "thorp/base/arithmetic.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

enum { READ_BYTES = 8192 };

static FILE *open_memory_file(void)
{
#ifdef MFD_CLOEXEC
    struct rlimit limit;
    if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur == RLIM_INFINITY)
        return fdopen(memfd_create("display", MFD_CLOEXEC), "w");
#endif
    return NULL;
}

/* Moves all that the pipe holds to `drained`. Returns false once its other end is closed. */
static bool drain(struct capture *capture)
{
    char bytes[READ_BYTES];
    ssize_t count = 0;
    while ((count = read(capture->pipe_end, bytes, sizeof bytes)) > 0)
        outbox_add(&capture->drained, bytes, (size_t)count);
    return count < 0;
}

static void *keep_draining(void *context)
{
    struct capture *capture = context;
    for (bool is_open = true; is_open;) {
        poll(&(struct pollfd){.fd = capture->pipe_end, .events = POLLIN}, 1, -1);
        pthread_mutex_lock(&capture->lock);
        is_open = drain(capture);
        pthread_mutex_unlock(&capture->lock);
    }
    return NULL;
}

static bool open_pipe(struct capture *capture)
{
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    capture->pipe_end = ends[0];
    capture->file = fdopen(ends[1], "w");
    const int failure =
        capture->file ? pthread_create(&capture->thread, NULL, keep_draining, capture) : errno;
    if (failure == 0)
        return true;
    close(ends[0]);
    if (capture->file)
        fclose(capture->file);
    else
        close(ends[1]);
    errno = failure;
    return false;
}

bool capture_open(struct capture *capture)
{
    *capture = (struct capture){
        .file = open_memory_file(), .pipe_end = -1, .lock = PTHREAD_MUTEX_INITIALIZER};
    return capture->file || open_pipe(capture);
}

void capture_close(struct capture *capture)
{
    fclose(capture->file);
    if (capture->pipe_end < 0)
        return;
    pthread_join(capture->thread, NULL);
    close(capture->pipe_end);
    outbox_release(&capture->drained);
}

static void take_from_pipe(struct capture *capture, struct outbox *outbox)
{
    pthread_mutex_lock(&capture->lock);
    drain(capture);
    outbox_add(outbox, capture->drained.bytes, capture->drained.length);
    outbox_release(&capture->drained);
    pthread_mutex_unlock(&capture->lock);
}

/* Each frame is written over the last, so the file needs no new pages. */
static void take_from_file(struct capture *capture, struct outbox *outbox)
{
    const int descriptor = fileno(capture->file);
    const off_t length = lseek(descriptor, 0, SEEK_CUR);
    char bytes[READ_BYTES];
    for (off_t taken = 0; taken < length; taken += READ_BYTES) {
        const ssize_t count =
            pread(descriptor, bytes, (size_t)min64(length - taken, READ_BYTES), taken);
        outbox_add(outbox, bytes, (size_t)max64(count, 0));
    }
    lseek(descriptor, 0, SEEK_SET);
}

void capture_take(struct capture *capture, struct outbox *outbox)
{
    if (capture->pipe_end < 0)
        take_from_file(capture, outbox);
    else
        take_from_pipe(capture, outbox);
}

void capture_discard(struct capture *capture)
{
    struct outbox unwanted = {0};
    capture_take(capture, &unwanted);
    outbox_release(&unwanted);
}
