/* A line of the wire is written back exactly as it was read, and so is an order, once tidied. */
#include "fuzzing.h"

#include "thorp/base/text.h"
#include "thorp/wire/order.h"

#include <assert.h>

static void try_as_order(const char *text)
{
    struct order order;
    struct order again;
    struct error error = {""};
    if (!order_parse(text, &order, &error)) {
        assert(*error.text && text_is_printable(error.text));
        return;
    }
    assert(text_is_printable(order.text));
    const bool readable = order_parse(order_format(&order).text, &again, NULL);
    assert(readable && again.kind == order.kind && again.span == order.span &&
           strcmp(again.text, order.text) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    struct wire_message message;
    if (wire_parse(text, &message)) {
        const struct wire_line line = wire_format(&message);
        assert(line.size == strlen(text) + 1 && memcmp(line.text, text, line.size - 1) == 0);
    }
    try_as_order(text);
    free(text);
    return 0;
}
