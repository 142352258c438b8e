/* A derby run scores the same once written out and read back, or is refused in a printable line. */
#include "fuzzing.h"

#include "thorp/base/text.h"
#include "thorp/fishing/run_text.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct derby_run run;
    struct error error = {""};
    if (!run_text_parse((const char *)data, size, &run, &error)) {
        assert(*error.text && text_is_printable(error.text));
        return 0;
    }
    const struct derby_score score = derby_score(&run);
    char *text = run_text_format(&run);
    const bool readable = run_text_parse(text, strlen(text), &run, NULL);
    const struct derby_score again = derby_score(&run);
    assert(readable && derby_compare(&score, &again) == 0);
    free(text);
    return 0;
}
