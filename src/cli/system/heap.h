/* How the heap gets its pages. None of these does anything without glibc. */
#pragma once

/* For a long run. From now on a large block has pages of its own, which cost nothing until they are
 * used and go back to the system when it is freed. */
void heap_keep_small(void);

/* For a short run, much of which would go on page faults. The heap takes huge pages where the
 * system offers them, and keeps what is freed for the next use. */
void heap_keep_quick(void);

/* Gives back the pages of what has been freed. */
void heap_trim(void);
