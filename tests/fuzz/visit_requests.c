/* Whatever a visitor types, it names no file and no other world, and leaves time alone. */
#include "fuzzing.h"

#include "thorp/base/text.h"
#include "thorp/cli/visit_request.h"

#include <assert.h>

#define WORLD "/hosted.thorp"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    struct visit_request request;
    struct options options;
    struct error error = {""};
    if (!visit_request_parse(&request, text, WORLD, &options, &error)) {
        assert(*error.text && text_is_printable(error.text));
    } else if (!options.help && !options.version) {
        assert(strcmp(options_world(&options), WORLD) == 0 && !options.seeded && !options.afresh);
        assert(options.no_config && !options.config && !options.run_file && !options.export_file);
        assert(!options.theme_name || !strchr(options.theme_name, '/'));
        assert(options.skip == 0 && options.at == TICK_NEVER && !options.hosting);
        assert(options.dump != DUMP_WORLDS && options.frames <= VISIT_FRAMES_MOST);
    }
    options_release(&options);
    free(text);
    return 0;
}
