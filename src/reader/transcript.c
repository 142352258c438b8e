#include "transcript.h"

#include "phrasing.h"

#include "thorp/base/arithmetic.h"
#include "thorp/base/glyph.h"
#include "thorp/base/memory.h"
#include "thorp/base/text.h"

#include <stdlib.h>
#include <string.h>

enum { NARROWEST = 20 };

static void add_bytes(struct transcript *transcript, const char *bytes)
{
    const size_t length = strlen(bytes);
    transcript->text = memory_resize(transcript->text, transcript->length + length + 1, 1);
    memcpy(transcript->text + transcript->length, bytes, length + 1);
    transcript->length += length;
}

/* The text as the terminal can show it, with no control characters. */
static struct words printable(const struct transcript *transcript, const char *text)
{
    struct words shown = {{0}};
    while (*text) {
        uint32_t character = text_next(&text);
        if (text_is_control(character))
            character = ' ';
        else if (transcript->ascii)
            character = (uint32_t)glyph_to_ascii(character);
        words_add(&shown, text_encode(character).text);
    }
    return shown;
}

void transcript_release(struct transcript *transcript)
{
    free(transcript->text);
}

void transcript_end_typing(struct transcript *transcript)
{
    if (transcript->typing)
        add_bytes(transcript, "\n");
    transcript->typing = false;
    transcript->typed.text[0] = '\0';
}

void transcript_say(struct transcript *transcript, const char *text)
{
    const struct words shown = printable(transcript, phrasing_for_speech(text).text);
    const char *rest = shown.text;
    /* A line as wide as the terminal would be followed by a blank one on some. */
    const int32_t columns = max32(NARROWEST, transcript->columns - 1);
    for (struct words line; words_wrap(&rest, columns, &line);) {
        transcript_end_typing(transcript);
        add_bytes(transcript, line.text);
        add_bytes(transcript, "\n");
    }
}

/* The length in bytes of the whole characters with which both texts start. */
static size_t common_length(const char *a, const char *b)
{
    size_t length = 0;
    for (const char *start = a; *a && text_next(&a) == text_next(&b);)
        length = (size_t)(a - start);
    return length;
}

void transcript_echo(struct transcript *transcript, const char *typed)
{
    const struct words shown = printable(transcript, typed);
    const size_t kept = common_length(transcript->typed.text, shown.text);
    for (int32_t columns = text_width(transcript->typed.text + kept); columns > 0; columns--)
        add_bytes(transcript, "\b \b");
    add_bytes(transcript, shown.text + kept);
    transcript->typed = shown;
    transcript->typing = shown.text[0] != '\0';
}

const char *transcript_take(struct transcript *transcript)
{
    const char *text = transcript->length > 0 ? transcript->text : "";
    transcript->length = 0;
    return text;
}
