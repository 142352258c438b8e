/* kitty's keyboard protocol, which reports releases. libtermkey knows only its simplest form. */
#pragma once

#include "splitter.h"

#include "thorp/base/key.h"

/* The flags are: unambiguous escapes (1), repeats and releases (2), the key's other characters
 * (4), and all keys as escapes (8). */
#define KITTY_PUSH_FLAGS "\033[>15u"
#define KITTY_POP_FLAGS  "\033[<u"

enum { KITTY_REPORTS_RELEASES = 2 };

/* Rewrites a key of that protocol as a sequence that libtermkey reads, and returns whether it was
 * pressed, repeated or released. Any other token is left as it is, and counts as pressed. */
enum key_action kitty_simplify(struct token *token);
