#include "splitter.h"

#include <string.h>

enum {
    ESCAPE = 0x1b,
    MOST_SEPARATORS = 6,
    X10_MOUSE_BYTES = 3,
};

static void append(struct token *token, unsigned char byte)
{
    if (token->length < TOKEN_LONGEST)
        token->bytes[token->length++] = (char)byte;
    else
        token->malformed = true;
}

static enum split go_on(struct splitter *splitter, enum splitter_state state)
{
    splitter->state = state;
    return SPLIT_MORE;
}

static enum split expect(struct splitter *splitter, int32_t count)
{
    splitter->missing = count;
    return go_on(splitter, SPLIT_COUNTED);
}

static enum split finish(struct splitter *splitter, enum split where)
{
    splitter->state = SPLIT_BETWEEN;
    return where;
}

static enum split break_off(struct splitter *splitter)
{
    splitter_give_up(splitter);
    return SPLIT_BEFORE;
}

static enum split start(struct splitter *splitter, unsigned char byte)
{
    splitter->token = (struct token){0};
    append(&splitter->token, byte);
    if (byte == ESCAPE)
        return go_on(splitter, SPLIT_ESCAPE);
    if (byte >= 0xc2 && byte <= 0xf4)
        return expect(splitter, 1 + (byte >= 0xe0) + (byte >= 0xf0));
    splitter->token.malformed = byte >= 0x80;
    return finish(splitter, SPLIT_AFTER);
}

/* No key uses Alt, so ESC and a letter are taken as two keys that arrived together. */
static enum split after_escape(struct splitter *splitter, unsigned char byte)
{
    if (byte == 0 || !strchr("[O]PX^_", byte))
        return break_off(splitter);
    append(&splitter->token, byte);
    return go_on(splitter, byte == '[' || byte == 'O' ? SPLIT_SEQUENCE : SPLIT_STRING);
}

static int32_t count_separators(const struct token *token)
{
    int32_t count = 0;
    for (int32_t i = 0; i < token->length; i++)
        count += token->bytes[i] == ';';
    return count;
}

static enum split in_sequence(struct splitter *splitter, unsigned char byte)
{
    struct token *token = &splitter->token;
    if (byte == ESCAPE)
        return break_off(splitter);
    append(token, byte);
    if (strcmp(token->bytes, "\033[M") == 0)
        return expect(splitter, X10_MOUSE_BYTES);
    if (strcmp(token->bytes, "\033[[") == 0) /* the Linux console's function keys */
        return expect(splitter, 1);
    if (byte < ' ' || byte > '~' || count_separators(token) > MOST_SEPARATORS)
        token->malformed = true;
    return byte >= '@' && byte <= '~' ? finish(splitter, SPLIT_AFTER) : SPLIT_MORE;
}

static enum split in_counted(struct splitter *splitter, unsigned char byte)
{
    const bool is_character = splitter->token.bytes[0] != ESCAPE;
    if (byte == ESCAPE || (is_character && (byte & 0xc0) != 0x80))
        return break_off(splitter);
    append(&splitter->token, byte);
    return --splitter->missing > 0 ? SPLIT_MORE : finish(splitter, SPLIT_AFTER);
}

static enum split in_string(struct splitter *splitter, unsigned char byte)
{
    if (byte == ESCAPE)
        return go_on(splitter, SPLIT_STRING_END);
    if (byte == '\a')
        return finish(splitter, SPLIT_AFTER);
    append(&splitter->token, byte);
    return SPLIT_MORE;
}

static enum split at_string_end(struct splitter *splitter, unsigned char byte)
{
    if (byte == '\\')
        return finish(splitter, SPLIT_AFTER);
    if (byte != '[') {
        splitter->token.malformed = true;
        splitter->state = SPLIT_STRING;
        return in_string(splitter, byte);
    }
    start(splitter, ESCAPE); /* the string was never ended, and a sequence has begun */
    return after_escape(splitter, byte);
}

enum split splitter_feed(struct splitter *splitter, unsigned char byte)
{
    static enum split (*const feeders[])(struct splitter *, unsigned char) = {
        [SPLIT_BETWEEN] = start,        [SPLIT_ESCAPE] = after_escape,
        [SPLIT_SEQUENCE] = in_sequence, [SPLIT_COUNTED] = in_counted,
        [SPLIT_STRING] = in_string,     [SPLIT_STRING_END] = at_string_end,
    };
    return feeders[splitter->state](splitter, byte);
}

void splitter_give_up(struct splitter *splitter)
{
    splitter->token.malformed |= splitter->state != SPLIT_ESCAPE;
    splitter->state = SPLIT_BETWEEN;
}
