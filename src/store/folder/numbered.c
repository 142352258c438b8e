#include "thorp/store/numbered.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

static int create_first_free(const struct numbered_file *file, struct world_path *path)
{
    for (int32_t number = 1;; number++) {
        if (snprintf(path->text, sizeof path->text, "%s-%d%s", file->prefix, number,
                     file->suffix) >= (int)sizeof path->text) {
            errno = ENAMETOOLONG;
            return -1;
        }
        const int created = open(path->text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, file->mode);
        if (created >= 0 || errno != EEXIST)
            return created;
    }
}

static bool write_durably(int descriptor, const char *data, size_t size)
{
    for (size_t done = 0; done < size;) {
        const ssize_t written = write(descriptor, data + done, size - done);
        if (written < 0)
            return false;
        done += (size_t)written;
    }
    return fsync(descriptor) == 0;
}

bool numbered_write(struct numbered_file file, struct world_path *path)
{
    const int descriptor = create_first_free(&file, path);
    if (descriptor < 0)
        return false;
    const bool written = write_durably(descriptor, file.data, file.size);
    const int cause = errno;
    close(descriptor);
    if (!written)
        unlink(path->text);
    errno = cause;
    return written;
}
