/* Keeping the heap small in a long run. Both do nothing without glibc. */
#pragma once

/* From now on a large block has pages of its own, which cost nothing until they are
 * used and go back to the system when it is freed. */
void heap_keep_small(void);

/* Gives back the pages of what has been freed. */
void heap_trim(void);
