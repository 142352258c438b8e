#include "thorp/store/new_file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static bool write_all(int descriptor, struct bytes bytes)
{
    for (size_t done = 0; done < bytes.size;) {
        const ssize_t written = write(descriptor, bytes.data + done, bytes.size - done);
        if (written < 0)
            return false;
        done += (size_t)written;
    }
    return true;
}

static bool write_temporary(const struct new_file *file, struct world_path *temporary)
{
    snprintf(temporary->text, sizeof temporary->text, "%s.%d.part", file->prefix,
             file->is_sole_writer ? 0 : (int)getpid());
    unlink(temporary->text);
    const int descriptor =
        open(temporary->text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, file->mode);
    if (descriptor < 0)
        return false;
    const bool written = write_all(descriptor, file->bytes) && fsync(descriptor) == 0;
    return close(descriptor) == 0 && written;
}

/* A link never replaces a file. Only where there are no links, as on FAT, is it renamed. */
static bool give_name(const struct world_path *temporary, const char *path)
{
    return link(temporary->text, path) == 0 ||
           (errno != EEXIST && rename(temporary->text, path) == 0);
}

/* Removes the temporary name and syncs the folder. Returns `succeeded`, and keeps errno. */
static bool finish(struct world_path temporary, bool succeeded)
{
    const int cause = errno;
    unlink(temporary.text);
    const int folder = open(dirname(temporary.text), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
    errno = cause;
    return succeeded;
}

bool new_file_write(struct new_file file)
{
    struct world_path temporary;
    const bool written = write_temporary(&file, &temporary) && give_name(&temporary, file.prefix);
    return finish(temporary, written);
}

static bool holds(const char *path, struct bytes bytes)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return false;
    size_t same = 0;
    while (same < bytes.size && getc(file) == bytes.data[same])
        same++;
    const bool is_equal = same == bytes.size && getc(file) == EOF;
    fclose(file);
    return is_equal;
}

static bool give_number(const struct new_file *file, const struct world_path *temporary,
                        struct world_path *path)
{
    for (int32_t number = 1;; number++) {
        if (snprintf(path->text, sizeof path->text, "%s-%d%s", file->prefix, number,
                     file->suffix) >= (int)sizeof path->text) {
            errno = ENAMETOOLONG;
            return false;
        }
        if (give_name(temporary, path->text))
            return true;
        if (errno != EEXIST)
            return false;
        if (file->is_sole_writer && holds(path->text, file->bytes))
            return true;
    }
}

bool new_file_number(struct new_file file, struct world_path *path)
{
    struct world_path temporary;
    const bool written = write_temporary(&file, &temporary) && give_number(&file, &temporary, path);
    return finish(temporary, written);
}
