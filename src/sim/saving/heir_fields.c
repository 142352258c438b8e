/* What each line has done, and whether its founder has a stone. */
#include "saving/fields.h"

void feats_fields(struct codec *codec, struct feats *feats)
{
    const int32_t count = LENGTH(codec, feats->counts);
    for (int32_t feat = 0; feat < count; feat++) {
        COUNTER(codec, feats->counts[feat]);
        CHOICE(codec, feats->latest[feat], record_detail_count(feat_records[feat]));
    }
}

void heirs_fields(struct codec *codec, struct world *world)
{
    int32_t count = world->line_count;
    FIELD(codec, count, world->line_count, world->line_count);
    for (int32_t i = 0; i < count; i++) {
        FLAG(codec, world->lines[i].has_stone);
        feats_fields(codec, &world->lines[i].feats);
    }
}
