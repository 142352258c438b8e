/* The ways in which one record can be put into words. */
#pragma once

#include "language/template.h"

struct wording {
    const struct world *world;
    const struct record *record;
    struct blanks blanks;
    uint64_t turn;
    int32_t count;
    const char *templates[1 + TEMPLATES_MAX]; /* those that fit, with the usual one first */
};

/* Sets the blanks, and lists no templates yet. */
void wording_begin(struct wording *wording, const struct world *world, const struct record *record);

/* Lists those of the record's own tellings that fit. */
void wording_list_usual(struct wording *wording);

/* Adds to the list those of some others that fit. */
void wording_list(struct wording *wording, const char *const *templates);

struct words wording_fill(const struct wording *wording, const char *template);

/* The first of the record's plain tellings that fits, or NULL. */
const char *wording_plain(const struct wording *wording);
