#include "kitty.h"

#include "thorp/base/arithmetic.h"
#include "thorp/base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MODIFIER_SHIFT = 1,
    MODIFIER_CONTROL = 4,
    MODIFIER_LOCKS = 64 | 128, /* Caps Lock and Num Lock */
    EVENT_REPEAT = 2,
    EVENT_RELEASE = 3,
    FIRST_KEYPAD_CODE = 57399,
    LARGEST_NUMBER = 0x10ffff,
};

/* ESC [ code : shifted : base ; modifiers : event final. Any of the numbers may be missing. */
struct key_report {
    int32_t code;      /* the key's character in the user's layout, without Shift */
    int32_t shifted;   /* its character with Shift */
    int32_t base;      /* its character in the US layout */
    int32_t modifiers; /* as flags */
    int32_t event;
    char final;
};

/* From FIRST_KEYPAD_CODE on: the main keys that the keypad's stand for. */
static const struct {
    int32_t code;
    char final;
} keypad[] = {
    {'0', 'u'}, {'1', 'u'},  {'2', 'u'}, {'3', 'u'}, {'4', 'u'}, {'5', 'u'}, {'6', 'u'},
    {'7', 'u'}, {'8', 'u'},  {'9', 'u'}, {'.', 'u'}, {'/', 'u'}, {'*', 'u'}, {'-', 'u'},
    {'+', 'u'}, {'\r', 'u'}, {'=', 'u'}, {',', 'u'}, {1, 'D'},   {1, 'C'},   {1, 'A'},
    {1, 'B'},   {5, '~'},    {6, '~'},   {1, 'H'},   {1, 'F'},   {2, '~'},   {3, '~'},
};

/* Ctrl-C, Ctrl-Z and Ctrl-L in Cyrillic and Greek, for a terminal that gives no base key. */
static const struct {
    int32_t code, base;
} control_keys[] = {
    {L'с', 'c'}, {L'я', 'z'}, {L'д', 'l'}, {L'ψ', 'c'}, {L'ζ', 'z'}, {L'λ', 'l'},
};

/* Reads the number after the separator. Returns 0 if either is missing. */
static int32_t take_number(const char **text, char separator)
{
    if (**text != separator)
        return 0;
    const char *digits = *text + 1;
    const size_t length = strspn(digits, "0123456789");
    *text = digits + length;
    return length > 0 ? (int32_t)min64(strtoll(digits, NULL, 10), LARGEST_NUMBER + 1) : 0;
}

static bool parse(const struct token *token, struct key_report *report)
{
    const char *text = token->bytes + 1;
    if (token->malformed || token->bytes[0] != '\033' || *text != '[')
        return false;
    report->code = take_number(&text, '[');
    report->shifted = take_number(&text, ':');
    report->base = take_number(&text, ':');
    report->modifiers = max32(take_number(&text, ';') - 1, 0) & ~MODIFIER_LOCKS;
    report->event = take_number(&text, ':');
    report->final = *text;
    return report->code > 0 && *text && strchr("u~ABCDFH", *text);
}

/* With Ctrl, a key of a non-Latin layout counts as the Latin key in the same place. */
static int32_t character_of(const struct key_report *report)
{
    if (report->modifiers & MODIFIER_CONTROL && report->code >= 0x80) {
        for (int32_t i = 0; report->base == 0 && i < COUNT_OF(control_keys); i++) {
            if (control_keys[i].code == report->code)
                return control_keys[i].base;
        }
        return report->base ? report->base : report->code;
    }
    if (report->modifiers & MODIFIER_SHIFT)
        return report->shifted ? report->shifted : (int32_t)text_upper((uint32_t)report->code);
    return report->code;
}

enum key_action kitty_simplify(struct token *token)
{
    struct key_report report;
    if (!parse(token, &report))
        return KEY_PRESSED;
    const int32_t place = report.code - FIRST_KEYPAD_CODE;
    if (place >= 0 && place < COUNT_OF(keypad)) {
        report.code = keypad[place].code;
        report.final = keypad[place].final;
    } else if (report.final == 'u') {
        report.code = character_of(&report);
    }
    /* A token that is this simple already may be one that only terminfo knows, as ESC [ 1 ~ is. */
    if (report.final == 'u' || place >= 0 || strpbrk(token->bytes, ":;"))
        token->length = snprintf(token->bytes, sizeof token->bytes, "\033[%d;%d%c", report.code,
                                 report.modifiers + 1, report.final);
    if (report.event == EVENT_REPEAT)
        return KEY_HELD;
    return report.event == EVENT_RELEASE ? KEY_RELEASED : KEY_PRESSED;
}
