/* The bytes of a world file, and what SQLite's header at their start says of it. These can be asked
 * of any bytes, before SQLite has seen them. */
#pragma once

#include "thorp/sim/snapshot.h"

enum { HEADER_BYTES = 100 };

bool bytes_are_equal(struct bytes a, struct bytes b);

/* Whether the bytes begin as a world file does. Those below need a header that does. */
bool header_is_marked(struct bytes file);

int64_t header_format_version(struct bytes file);

/* Whether its journal is of a kind that SQLite has. */
bool header_has_known_journal(struct bytes file);

/* How often the file has been written to. A write-ahead log does not keep this up. */
int64_t header_count_writes(struct bytes file);

/* Whether it is a world file whose latest pages may be in a write-ahead log. */
bool header_has_log(struct bytes file);

/* Whether the bytes may be all that is left of a world: nothing, zeros, or the start of a file. */
bool header_may_be_a_world(struct bytes file);

/* Has SQLite read the pages with no write-ahead log, which memory cannot have. */
void header_drop_log(uint8_t header[HEADER_BYTES]);

/* Has SQLite count the pages for itself. */
void header_drop_page_count(uint8_t header[HEADER_BYTES]);
