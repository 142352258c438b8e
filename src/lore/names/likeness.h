/* How well a name answers to what was typed. */
#pragma once

/* The best comes first. LIKE_KIND is for something that answers only by what it is. */
enum likeness { LIKE_WHOLE, LIKE_START, LIKE_WORD, LIKE_KIND, LIKE_PART, UNLIKE };

/* Both texts have been through text_fold. */
enum likeness likeness_of(const char *name, const char *wanted);
