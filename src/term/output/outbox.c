#include "outbox.h"

#include "thorp/base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void outbox_add(struct outbox *outbox, const char *bytes, size_t length)
{
    if (length == 0)
        return;
    if (outbox->length + length >= outbox->capacity) {
        outbox->capacity = 2 * (outbox->length + length) + 1;
        outbox->bytes = memory_resize(outbox->bytes, outbox->capacity, 1);
    }
    memcpy(outbox->bytes + outbox->length, bytes, length);
    outbox->length += length;
    outbox->total += (int64_t)length;
}

void outbox_add_text(struct outbox *outbox, const char *text)
{
    outbox_add(outbox, text, strlen(text));
}

ssize_t write_without_blocking(int descriptor, const char *bytes, size_t length)
{
    /* The shell shares these flags, so they are changed only for the length of the write. */
    const int flags = fcntl(descriptor, F_GETFL);
    fcntl(descriptor, F_SETFL, flags | O_NONBLOCK);
    const ssize_t count = write(descriptor, bytes, length);
    const bool full = count < 0 && (errno == EAGAIN || errno == EINTR);
    fcntl(descriptor, F_SETFL, flags);
    return full ? 0 : count;
}

bool outbox_send(struct outbox *outbox, int descriptor)
{
    if (outbox_is_empty(outbox))
        return true;
    const ssize_t count = write_without_blocking(descriptor, outbox->bytes + outbox->written,
                                                 outbox->length - outbox->written);
    if (count > 0)
        outbox->written += (size_t)count;
    if (outbox->written == outbox->length)
        outbox->written = outbox->length = 0;
    outbox->stalled = !outbox_is_empty(outbox);
    return count >= 0;
}

void outbox_release(struct outbox *outbox)
{
    free(outbox->bytes);
    *outbox = (struct outbox){.total = outbox->total};
}
