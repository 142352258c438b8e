#include "saving/block.h"

#include <stdlib.h>
#include <string.h>

static void save(struct codec *codec, const struct block *block, fields_fn *fields, void *subject)
{
    struct codec body = {.version = block->version, .map = codec->map, .now = codec->now};
    fields(&body, subject);
    codec_bytes(codec, codec_subject(block->tag), strlen(block->tag) + 1, UINT8_MAX, block->tag);
    FIELD(codec, body.version, 1, INT32_MAX);
    FIELD(codec, body.used, 0, INT32_MAX);
    if (body.used > 0)
        codec_bytes(codec, body.output, body.used, UINT8_MAX, block->tag);
    free(body.output);
    codec->map = body.map;
    codec->now = body.now;
}

/* Moves past the tag, if it comes next. */
static bool take_tag(struct codec *codec, const char *tag)
{
    const size_t size = strlen(tag) + 1;
    if (size > codec->size - codec->used || memcmp(codec->input + codec->used, tag, size) != 0)
        return false;
    codec->used += size;
    return true;
}

static void load(struct codec *codec, const struct block *block, fields_fn *fields, void *subject)
{
    if (!take_tag(codec, block->tag)) {
        codec_require(codec, block->optional, block->tag);
        return;
    }
    size_t length = 0;
    codec_number(codec, &codec->version, sizeof codec->version, 1, block->version, block->tag);
    codec_number(codec, &length, sizeof length, 0, INT32_MAX, block->tag);
    codec_require(codec, length <= codec->size - codec->used, block->tag);
    if (codec->failed)
        return;
    const size_t whole_size = codec->size;
    codec->size = codec->used + length;
    fields(codec, subject);
    codec_require(codec, codec->used == codec->size, block->tag);
    codec->size = whole_size;
}

void block_code(struct codec *codec, const struct block *block, fields_fn *fields, void *subject)
{
    if (!codec->loading)
        save(codec, block, fields, subject);
    else if (!codec->failed)
        load(codec, block, fields, subject);
}
