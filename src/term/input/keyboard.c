#include "keyboard.h"

#include "kitty.h"

#include "thorp/base/memory.h"
#include "thorp/base/text.h"

#include <stdlib.h>
#include <string.h>

#include <termkey.h>

enum {
    BUTTON_NONE = 0,
    BUTTON_FIRST = 1,
    BUTTON_WHEEL_UP = 4,
    BUTTON_WHEEL_DOWN = 5,
    FIRST_SURROGATE = 0xd800,
    LAST_PRIVATE_USE = 0xf8ff, /* where kitty numbers the keys that have no character */
    LAST_CHARACTER = 0x10ffff,
    X10_MOTION = 0x40,
    REPLACEMENT_CHARACTER = 0xfffd,
};

struct keyboard {
    TermKey *parser;
};

static const struct key other = {.code = INPUT_OTHER};

static const struct {
    TermKeySym symbol;
    enum key_code code;
} named_keys[] = {
    {TERMKEY_SYM_ENTER, INPUT_ENTER},    {TERMKEY_SYM_ESCAPE, INPUT_ESCAPE},
    {TERMKEY_SYM_TAB, INPUT_TAB},        {TERMKEY_SYM_BACKSPACE, INPUT_BACKSPACE},
    {TERMKEY_SYM_DEL, INPUT_BACKSPACE},  {TERMKEY_SYM_DELETE, INPUT_DELETE},
    {TERMKEY_SYM_UP, INPUT_UP},          {TERMKEY_SYM_DOWN, INPUT_DOWN},
    {TERMKEY_SYM_LEFT, INPUT_LEFT},      {TERMKEY_SYM_RIGHT, INPUT_RIGHT},
    {TERMKEY_SYM_HOME, INPUT_HOME},      {TERMKEY_SYM_FIND, INPUT_HOME},
    {TERMKEY_SYM_END, INPUT_END},        {TERMKEY_SYM_SELECT, INPUT_END},
    {TERMKEY_SYM_PAGEUP, INPUT_PAGE_UP}, {TERMKEY_SYM_PAGEDOWN, INPUT_PAGE_DOWN},
    {TERMKEY_SYM_KPENTER, INPUT_ENTER},
};

/* Where terminfo gives "ESC [ <" as the mouse key, libtermkey misreads every click. */
static const char *hide_mouse_key(const char *name, const char *value, void *unused)
{
    (void)unused;
    return strcmp(name, "key_mouse") == 0 ? NULL : value;
}

struct keyboard *keyboard_create(const char *terminal)
{
    struct keyboard *keyboard = memory_allocate(1, sizeof *keyboard);
    keyboard->parser = termkey_new_abstract(terminal, TERMKEY_FLAG_UTF8 | TERMKEY_FLAG_NOSTART);
    if (!keyboard->parser)
        abort(); /* it is out of memory */
    termkey_hook_terminfo_getstr(keyboard->parser, hide_mouse_key, NULL);
    termkey_start(keyboard->parser);
    return keyboard;
}

void keyboard_free(struct keyboard *keyboard)
{
    termkey_destroy(keyboard->parser);
    free(keyboard);
}

static struct key from_mouse(TermKey *parser, const TermKeyKey *parsed)
{
    TermKeyMouseEvent event = TERMKEY_MOUSE_UNKNOWN;
    int button = 0;
    int row = 0;
    int column = 0;
    termkey_interpret_mouse(parser, parsed, &event, &button, &row, &column);
    struct key key = {.code = INPUT_OTHER, .at = {max32(0, column - 1), max32(0, row - 1)}};
    if (event == TERMKEY_MOUSE_UNKNOWN)
        return key;
    if (button == BUTTON_NONE) {
        key.code = INPUT_POINTER;
    } else if (button == BUTTON_FIRST) {
        key.code = INPUT_MOUSE;
        if (event != TERMKEY_MOUSE_PRESS)
            key.action = event == TERMKEY_MOUSE_DRAG ? KEY_HELD : KEY_RELEASED;
    } else if (event == TERMKEY_MOUSE_PRESS && button >= BUTTON_WHEEL_UP) {
        key.code = button == BUTTON_WHEEL_DOWN ? INPUT_WHEEL_DOWN : INPUT_WHEEL_UP;
    }
    return key;
}

static struct key from_character(long codepoint, int modifiers)
{
    if (codepoint <= 0 || codepoint > LAST_CHARACTER || codepoint == REPLACEMENT_CHARACTER ||
        (codepoint >= FIRST_SURROGATE && codepoint <= LAST_PRIVATE_USE) ||
        text_is_control((uint32_t)codepoint))
        return other;
    if (modifiers & TERMKEY_KEYMOD_CTRL && (codepoint == 'h' || codepoint == 'j'))
        return (struct key){.code = codepoint == 'h' ? INPUT_BACKSPACE : INPUT_ENTER};
    return (struct key){.code = INPUT_CHARACTER, .character = (uint32_t)codepoint};
}

static struct key from_symbol(TermKeySym symbol)
{
    if (symbol == TERMKEY_SYM_SPACE)
        return from_character(' ', 0);
    for (int32_t i = 0; i < COUNT_OF(named_keys); i++) {
        if (named_keys[i].symbol == symbol)
            return (struct key){.code = named_keys[i].code};
    }
    return other;
}

static struct key parse(TermKey *parser, const struct token *token)
{
    termkey_push_bytes(parser, token->bytes, (size_t)token->length);
    TermKeyKey parsed;
    int32_t count = 0;
    while (termkey_getkey_force(parser, &parsed) == TERMKEY_RES_KEY)
        count++;
    if (count != 1 || parsed.modifiers < 0 || parsed.modifiers & TERMKEY_KEYMOD_ALT)
        return other;

    struct key key = other;
    if (parsed.type == TERMKEY_TYPE_MOUSE)
        key = from_mouse(parser, &parsed);
    else if (parsed.type == TERMKEY_TYPE_UNICODE)
        key = from_character(parsed.code.codepoint, parsed.modifiers);
    else if (parsed.type == TERMKEY_TYPE_KEYSYM)
        key = from_symbol(parsed.code.sym);
    key.shift = key.code != INPUT_CHARACTER && parsed.modifiers & TERMKEY_KEYMOD_SHIFT;
    key.control = parsed.modifiers & TERMKEY_KEYMOD_CTRL &&
                  (key.code == INPUT_CHARACTER || parsed.type != TERMKEY_TYPE_UNICODE);
    return key;
}

static bool has_parameters(const struct token *token)
{
    return strncmp(token->bytes, "\033[", 2) == 0 && token->bytes[2] != 'M' &&
           token->bytes[2] != '[';
}

/* libtermkey reads outside its tables when a sequence has a private or an intermediate byte, and
 * makes a number up when one that it needs is missing. */
static bool is_safe_to_parse(const struct token *token)
{
    if (!has_parameters(token))
        return true;
    const bool mouse = token->bytes[2] == '<';
    const char *numbers = token->bytes + 2 + mouse;
    const char final = numbers[strspn(numbers, "0123456789;")];
    if (mouse)
        return final == 'M' || final == 'm';
    return final >= '@' && numbers[0] != 'u' && numbers[0] != '~';
}

struct key keyboard_translate(struct keyboard *keyboard, struct token token)
{
    const enum key_action action = kitty_simplify(&token);
    if (token.malformed || !is_safe_to_parse(&token))
        return other;
    struct key key = parse(keyboard->parser, &token);
    if (key.code == INPUT_POINTER && token.bytes[2] == 'M' && !(token.bytes[3] & X10_MOTION)) {
        /* The oldest mouse protocol does not say which button was released. */
        key.code = INPUT_MOUSE;
        key.action = KEY_RELEASED;
    }
    if (action != KEY_PRESSED)
        key.action = action;
    return key;
}
