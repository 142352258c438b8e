/* The open wishes, and every keepsake. */
#include "saving/fields.h"
#include "wishes/wishes.h"

#include "thorp/base/memory.h"

static void wish_fields(struct codec *codec, struct wish *wish, int32_t district_count)
{
    ID(codec, wish->id);
    if (wish->id == ID_NONE)
        return;
    CHOICE(codec, wish->kind, WISH_KIND_COUNT);
    CHOICE(codec, wish->district, district_count);
    codec_point(codec, &wish->at);
    name_fields(codec, &wish->who);
    name_fields(codec, &wish->town);
    CHOICE(codec, wish->subject,
           wish_rules[wish->kind].reason == WISH_FOR_FINE_FISH ? FISH_SPECIES_COUNT
                                                               : district_count);
    CHOICE(codec, wish->done, wish_times(wish->kind));
    FIELD(codec, wish->made, 0, codec->now);
    FIELD(codec, wish->until, wish->made, wish->made + WISH_LONGEST_TICKS);
    codec_require(codec, id_kind(wish->id) == THING_WISH, "wish->id");
}

void wishes_fields(struct codec *codec, struct world *world)
{
    struct wishes *wishes = &world->wishes;
    FIELD(codec, wishes->made, 0, ID_SERIAL_LAST / 2);
    FIELD(codec, wishes->asked, 0, INT64_MAX);
    PAST(codec, wishes->latest_made);
    NEAR(codec, wishes->next_hurry);
    const int32_t slots = SLOTS(codec, wishes->open, WISH_SLOTS, id);
    for (int32_t slot = 0; slot < slots; slot++)
        wish_fields(codec, &wishes->open[slot], world->land->district_count);
}

static void keepsake_fields(struct codec *codec, struct keepsake *keepsake, int32_t district_count)
{
    CHOICE(codec, keepsake->kind, KEEPSAKE_KIND_COUNT);
    CHOICE(codec, keepsake->district, district_count);
    codec_point(codec, &keepsake->at);
    FLAG(codec, keepsake->stands);
    FIELD(codec, keepsake->made, 0, codec->now);
    PLAYER(codec, keepsake->owner);
    name_fields(codec, &keepsake->who);
    name_fields(codec, &keepsake->town);
    CHOICE(codec, keepsake->wish, WISH_KIND_COUNT);
    FIELD(codec, keepsake->subject, 0, INT32_MAX);
}

void keepsakes_fields(struct codec *codec, struct world *world)
{
    FIELD(codec, world->keepsake_count, 0, KEEPSAKE_MAX);
    if (codec->loading)
        world->keepsakes = memory_allocate((size_t)world->keepsake_count, sizeof *world->keepsakes);
    for (int32_t i = 0; i < world->keepsake_count; i++)
        keepsake_fields(codec, &world->keepsakes[i], world->land->district_count);
}
