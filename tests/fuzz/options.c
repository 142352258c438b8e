/* Each line of the input is an argument. What is accepted is within the stated limits. */
#include "fuzzing.h"

#include "thorp/base/text.h"
#include "thorp/cli/options.h"

#include <assert.h>

enum { MOST_ARGUMENTS = 16 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    char name[] = "thorp";
    char *arguments[MOST_ARGUMENTS + 1] = {name};
    int count = 1;
    for (char *line = strtok(text, "\n"); line && count < MOST_ARGUMENTS; line = strtok(NULL, "\n"))
        arguments[count++] = line;

    struct options options;
    struct error error = {""};
    if (options_parse(count, arguments, &options, &error)) {
        assert(options.frames >= 1 && options.every >= 1 && options.skip <= SPAN_LONGEST);
        assert(options.columns >= 0 && options.columns <= SIZE_MOST_COLUMNS);
        assert(options.rows >= 0 && options.rows <= SIZE_MOST_ROWS);
    } else {
        assert(*error.text && text_is_printable(error.text));
    }
    options_release(&options);
    free(text);
    return 0;
}
