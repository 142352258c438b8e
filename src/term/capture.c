#include "capture.h"

#include <sys/mman.h>
#include <unistd.h>

enum { READ_BYTES = 8192, REWIND_AFTER_BYTES = 32768 };

bool capture_open(struct capture *capture)
{
#ifdef MFD_CLOEXEC
    *capture = (struct capture){.file = fdopen(memfd_create("display", MFD_CLOEXEC), "w+")};
#else
    *capture = (struct capture){.file = tmpfile()};
#endif
    return capture->file != NULL;
}

void capture_close(struct capture *capture)
{
    fclose(capture->file);
}

void capture_take(struct capture *capture, struct outbox *outbox)
{
    char bytes[READ_BYTES];
    for (ssize_t count = READ_BYTES; count == READ_BYTES;) {
        count = pread(fileno(capture->file), bytes, sizeof bytes, capture->taken);
        if (count > 0) {
            outbox_add(outbox, bytes, (size_t)count);
            capture->taken += count;
        }
    }
    if (capture->taken > REWIND_AFTER_BYTES)
        capture_discard(capture);
}

void capture_discard(struct capture *capture)
{
    const int descriptor = fileno(capture->file);
    const bool emptied = ftruncate(descriptor, 0) == 0;
    capture->taken = lseek(descriptor, 0, emptied ? SEEK_SET : SEEK_END);
}
