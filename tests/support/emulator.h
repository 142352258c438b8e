/* A terminal in memory: libvterm's screen, and a record of the modes and questions that it met. */
#pragma once

#include "thorp/base/grid.h"

struct emulator;

struct emulator_claims {
    bool key_releases;  /* it has all of kitty's keyboard protocol */
    bool plain_escapes; /* it has only that protocol's first flag, as Zellij has */
    bool light_background, wide_ambiguous;
    bool gnu_screen; /* it says that it is GNU screen */
};

struct emulator *emulator_create(int32_t width, int32_t height, struct emulator_claims claims);
void emulator_free(struct emulator *emulator);
void emulator_resize(struct emulator *emulator, int32_t width, int32_t height);

/* Returns the answers to the questions among the bytes, valid until the next call. */
const char *emulator_feed(struct emulator *emulator, const char *bytes, size_t length);

/* False in the middle of a frame that is to be shown all at once. */
bool emulator_is_steady(const struct emulator *emulator);

/* The first thing that is not as it was at the start, or NULL. */
const char *emulator_leftover(const struct emulator *emulator);

/* Whether a private mode differs from how it was at the start. */
bool emulator_has_mode(const struct emulator *emulator, int32_t mode);

struct point emulator_cursor(const struct emulator *emulator);

struct cell emulator_cell(const struct emulator *emulator, struct point at);

/* The screen as UTF-8, a line for each row, valid until the next call. */
const char *emulator_text(struct emulator *emulator);

/* Whether the text is within one row. `at` may be NULL. */
bool emulator_find(struct emulator *emulator, const char *text, struct point *at);
