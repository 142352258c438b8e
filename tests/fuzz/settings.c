/* Any bytes, as the config file and as a theme, ask for no action and earn only printable lines. */
#include "fuzzing.h"

#include "thorp/base/text.h"
#include "thorp/cli/settings.h"

#include <assert.h>

static void check_warning(const char *line)
{
    assert(*line && text_is_printable(line));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    FILE *file = tmpfile();
    fwrite(data, 1, size, file);
    rewind(file);
    const struct words path = words_format("/dev/fd/%d", fileno(file));
    /* A screensaver, since nothing may stop one. */
    struct options options = {.config = path.text, .screensaver = true};
    struct error error = {""};
    const bool is_read = settings_read(&options, check_warning, &error);
    assert(is_read && !options.afresh && options.command_count == 0 && !options.export_file);

    if (theme_file_read(path.text, &options.theme, &error)) {
        struct look look = {0};
        look_set_colours(&look, DEPTH_256, &options.theme);
        const struct cell cell = {'a', COLOUR_RGB(0x58893a), COLOUR_RGB(0x78a751), {0}, 0};
        assert(!colour_is_rgb(theme_cell(&look, cell).ink));
    } else {
        check_warning(error.text);
    }
    fclose(file);
    return 0;
}
