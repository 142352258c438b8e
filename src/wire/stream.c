#include "thorp/wire/stream.h"

#include "thorp/base/memory.h"
#include "thorp/fishing/run_text.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#ifndef MSG_NOSIGNAL
#define MSG_NOSIGNAL 0 /* an older macOS lacks it; both programs ignore SIGPIPE anyway */
#endif

static bool queue_add(struct byte_queue *queue, const char *bytes, size_t size, size_t most)
{
    if (queue->size + size > most)
        return false;
    queue->bytes = memory_resize(queue->bytes, queue->size + size, 1);
    memcpy(queue->bytes + queue->size, bytes, size);
    queue->size += size;
    return true;
}

static void queue_clear(struct byte_queue *queue)
{
    free(queue->bytes);
    *queue = (struct byte_queue){0};
}

void stream_open(struct stream *stream, int socket)
{
    *stream = (struct stream){.socket = socket};
    stream->broken = socket < 0 || fcntl(socket, F_SETFL, O_NONBLOCK) != 0 ||
                     fcntl(socket, F_SETFD, FD_CLOEXEC) != 0;
}

void stream_close(struct stream *stream)
{
    if (stream->socket >= 0)
        close(stream->socket);
    queue_clear(&stream->output);
    queue_clear(&stream->run);
    stream_open(stream, -1);
}

static bool may_try_again(int cause)
{
    return cause == EAGAIN || cause == EINTR;
}

static bool read_more(struct stream *stream)
{
    stream->input_end -= stream->input_start;
    memmove(stream->input, stream->input + stream->input_start, stream->input_end);
    stream->input_start = 0;
    const ssize_t size = recv(stream->socket, stream->input + stream->input_end,
                              sizeof stream->input - stream->input_end, 0);
    if (size > 0)
        stream->input_end += (size_t)size;
    else if (size == 0 || !may_try_again(errno)) /* a line that fills the buffer also gives 0 */
        stream->broken = true;
    return size > 0;
}

bool stream_has_line(const struct stream *stream)
{
    return memchr(stream->input + stream->input_start, '\n',
                  stream->input_end - stream->input_start) != NULL;
}

static bool take_message(struct stream *stream, struct wire_message *message)
{
    char *line = stream->input + stream->input_start;
    char *end = memchr(line, '\n', stream->input_end - stream->input_start);
    *end = '\0';
    stream->input_start = (size_t)(end + 1 - stream->input);
    return line + strlen(line) == end && wire_parse(line, message);
}

bool stream_receive(struct stream *stream, struct wire_message *message)
{
    while (!stream->broken) {
        if (!stream_has_line(stream)) {
            if (!read_more(stream))
                return false;
        } else if (!take_message(stream, message)) {
            stream->broken = true;
        } else if (message->kind != WIRE_RUN) {
            return true;
        } else {
            stream->broken =
                !queue_add(&stream->run, "\n", 1, STREAM_RUN_MOST) ||
                !queue_add(&stream->run, message->text, strlen(message->text), STREAM_RUN_MOST);
        }
    }
    return false;
}

bool stream_take_run(struct stream *stream, struct derby_run *run)
{
    const bool read =
        stream->run.size > 0 && run_text_parse(stream->run.bytes, stream->run.size, run, NULL);
    queue_clear(&stream->run);
    return read;
}

void stream_put_line(struct stream *stream, const struct wire_line *line)
{
    stream->broken =
        stream->broken || !queue_add(&stream->output, line->text, line->size, STREAM_BACKLOG_MOST);
}

void stream_put(struct stream *stream, const struct wire_message *message)
{
    const struct wire_line line = wire_format(message);
    stream_put_line(stream, &line);
}

void stream_put_run(struct stream *stream, const struct derby_run *run)
{
    char *text = run_text_format(run);
    char *rest = NULL;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        const struct wire_message part =
            wire_with_text((struct wire_message){.kind = WIRE_RUN}, line);
        stream_put(stream, &part);
    }
    free(text);
}

void stream_flush(struct stream *stream)
{
    struct byte_queue *output = &stream->output;
    if (stream->broken || output->size == 0)
        return;
    const ssize_t sent = send(stream->socket, output->bytes, output->size, MSG_NOSIGNAL);
    if (sent < 0) {
        stream->broken = !may_try_again(errno);
    } else if ((size_t)sent == output->size) {
        queue_clear(output);
    } else {
        output->size -= (size_t)sent;
        memmove(output->bytes, output->bytes + sent, output->size);
    }
}

short stream_events(const struct stream *stream)
{
    return stream->output.size > 0 ? POLLIN | POLLOUT : POLLIN;
}
