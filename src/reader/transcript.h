/* The text to print: whole lines, wrapped between words, and last of all a line being typed. */
#pragma once

#include "thorp/lore/words.h"

#include <stddef.h>

/* Set `columns`, and zero the rest. */
struct transcript {
    int32_t columns;
    bool ascii;
    char *text;
    size_t length;
    bool typing;        /* the last line is the one being typed, and has not been ended */
    struct words typed; /* what that line shows */
};

void transcript_release(struct transcript *transcript);

/* Adds the text on lines of its own. An empty text adds nothing. */
void transcript_say(struct transcript *transcript, const char *text);

/* Makes the line being typed show the text, by rubbing out and adding as little as it can. */
void transcript_echo(struct transcript *transcript, const char *typed);
void transcript_end_typing(struct transcript *transcript);

/* What was added since the last call. It lasts until more is added. */
const char *transcript_take(struct transcript *transcript);
