/* A time is in range and can be described and read back, or is refused in a printable line. */
#include "fuzzing.h"

#include "thorp/base/span.h"
#include "thorp/base/text.h"

#include <assert.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    struct error error = {""};
    tick_t span = -1;
    if (span_parse(text, &span, &error)) {
        assert(span >= 0 && span <= SPAN_LONGEST);
        tick_t described = 0;
        const bool readable = span_parse(span_describe(span).text, &described, NULL);
        assert(span < TICKS_PER_SECOND || (readable && described <= span && 2 * described > span));
    } else {
        assert(*error.text && text_is_printable(error.text));
    }
    free(text);
    return 0;
}
