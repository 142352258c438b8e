/* Names the key or mouse event that one whole token of input stands for, through libtermkey. */
#pragma once

#include "splitter.h"

#include "thorp/base/key.h"

struct keyboard;

/* `terminal` is a name that terminfo knows. */
struct keyboard *keyboard_create(const char *terminal);
void keyboard_free(struct keyboard *keyboard);

/* Whatever has no meaning is INPUT_OTHER. */
struct key keyboard_translate(struct keyboard *keyboard, struct token token);
