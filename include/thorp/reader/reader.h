/* Play as scrolling lines of text, for screen readers.
 *
 * The interface runs as usual, and describes each frame in words. The reader compares that with
 * the frame before, and says what a key changed, the news, and little else. It does no I/O. */
#pragma once

#include "thorp/ui/ui.h"

/* The size to give the interface, whatever the terminal's: every panel fits in it. */
enum { READER_COLUMNS = 120, READER_ROWS = 40 };

struct reader;

struct reader *reader_create(void);

/* `reader` may be NULL. */
void reader_free(struct reader *reader);

/* The terminal's width, and whether it takes 7 bits only. */
void reader_set_terminal(struct reader *reader, int32_t columns, bool ascii);

/* Show it every key first. Returns whether the key is the reader's own, and not to be passed on. */
bool reader_key(struct reader *reader, struct key key, int64_t now_ms);

/* Takes in a frame's description, and releases its body. */
void reader_describe(struct reader *reader, struct description *description, int64_t now_ms);

/* Takes in the world that was described, and the cell in the middle of the view. */
void reader_follow_news(struct reader *reader, const struct world *world, struct point near,
                        int64_t now_ms);

/* Ends a line that is being typed, as the program is about to end. */
void reader_finish(struct reader *reader);

/* What there is to print since the last call. It lasts until the next call of any kind. */
const char *reader_take_text(struct reader *reader);

/* When it wants another description even if nothing happens, or UI_NO_FRAME. */
int64_t reader_next_ms(const struct reader *reader);
