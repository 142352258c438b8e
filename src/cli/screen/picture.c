#include "picture.h"

#include "thorp/store/new_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* The path as a person would type it. */
static struct words shortened(const char *path)
{
    const char *home = getenv("HOME");
    const size_t length = home ? strlen(home) : 0;
    const bool is_at_home = length > 1 && strncmp(path, home, length) == 0 && path[length] == '/';
    return is_at_home ? words_format("~%s", path + length) : words_of(path);
}

bool picture_save(const struct grid *grid, const struct look *look, const struct world *world,
                  struct point centre, struct error *outcome)
{
    if (world->viewer != PLAYER_OWNER)
        return error_set(outcome, "only the host can save a picture here");
    struct world_path folder;
    if (!folder_prepare("pictures", &folder, outcome))
        return error_set(outcome, "the picture was not saved: %s", outcome->text);
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    svg_write(out, grid, look, picture_title(world, centre).text);
    fclose(out);
    const struct words prefix = words_format("%s/thorp", folder.text);
    struct world_path path;
    const bool saved =
        new_file_number((struct new_file){.prefix = prefix.text,
                                          .suffix = ".svg",
                                          .mode = S_IRUSR | S_IWUSR | S_IRGRP | S_IROTH,
                                          .bytes = {(uint8_t *)text, size}},
                        &path);
    if (saved)
        error_write(outcome, "saved the view as %s", shortened(path.text).text);
    else
        error_write(outcome, "the picture was not saved in %s: %s", folder.text, strerror(errno));
    free(text);
    return saved;
}
