/* A snapshot is a row of blocks, each a tag, a version, a length and then its fields. */
#pragma once

#include "saving/codec.h"

struct block {
    const char *tag; /* never reused */
    int32_t version; /* raised when its fields change; codec->version says which is being read */
    bool optional;   /* older snapshots lack it, and its fields then keep their defaults */
};

typedef void fields_fn(struct codec *codec, void *subject);

/* Saves or loads one block, whose fields that function lists. */
void block_code(struct codec *codec, const struct block *block, fields_fn *fields, void *subject);
