/* Any bytes, in any pieces and at any pace, give only well-formed keys, and never wedge the input.
 */
#include "fuzzing.h"

#include "../../src/term/input/decoder.h"
#include "thorp/base/text.h"

static void require(bool holds)
{
    if (!holds)
        abort();
}

static void drain(struct decoder *decoder, int64_t now_ms)
{
    for (struct decoded decoded; decoder_next(decoder, now_ms, &decoded);) {
        const struct key key = decoded.key;
        require(key.code < INPUT_COUNT && key.at.x >= 0 && key.at.y >= 0);
        require(key.code != INPUT_CHARACTER || !text_is_control(key.character));
        require(!key.pasted || (key.code != INPUT_MOUSE && key.code != INPUT_ESCAPE));
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    const size_t piece = 1U + data[0] % 32;
    const int64_t gap_ms = INT64_C(1) << (data[0] / 32 + 4);
    struct decoder decoder;
    decoder_start(&decoder, "xterm-256color");
    int64_t now_ms = 0;
    for (size_t at = 1; at < size; at += piece) {
        decoder_feed(&decoder, data + at, size - at < piece ? size - at : piece, now_ms);
        drain(&decoder, now_ms);
        drain(&decoder, now_ms += gap_ms);
    }

    drain(&decoder, now_ms += 60000);
    decoder_feed(&decoder, "q", 1, now_ms);
    struct decoded decoded;
    require(decoder_next(&decoder, now_ms, &decoded));
    require(decoded.key.character == 'q' && !decoded.key.pasted && !decoded.key.control);
    decoder_release(&decoder);
    return 0;
}
