/* One effect while it plays. effects.c keeps them and drawing.c draws them. */
#pragma once

#include "effects/effects.h"

#include "effects/art.h"
#include "thorp/lore/words.h"

enum effect_kind {
    EFFECT_NONE,
    EFFECT_CHOP,
    EFFECT_FALL,
    EFFECT_PETALS,
    EFFECT_FLIGHT,
    EFFECT_SCAMPER,
    EFFECT_LOOP,
    EFFECT_FLARE,
    EFFECT_PETTING,
    EFFECT_GREETING,
    EFFECT_LIGHT,
    EFFECT_DRIZZLE,
    EFFECT_SPLASH,
    EFFECT_KIND_COUNT,
};

struct effect {
    enum effect_kind kind;
    int64_t began_ms;
    struct point at;
    thing_id subject;
    union {
        struct {
            enum tree_shape shape;
            bool grown;
        } tree;
        int32_t flower_kind;
        struct creature creature;
        struct words line;
    };
};

enum { PROGRESS_WHOLE = 1000 };

/* What drawing one frame of an effect needs. */
struct effect_frame {
    const struct effect *effect;
    const struct scene *scene;
    const struct canvas *canvas;
    const struct world *world;
    int32_t age_ms;
    int32_t progress; /* below PROGRESS_WHOLE */
    struct dice dice; /* the same in every frame */
};

struct effect_rule {
    int32_t lasts_ms, frame_ms;
    void (*draw)(struct effect_frame *frame); /* or NULL */
    const struct mark *calm;                  /* if set, --calm shows this in its place */
};

extern const struct effect_rule effect_rules[EFFECT_KIND_COUNT];
