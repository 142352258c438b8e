/* The players, and what is their own: typed names, family lines and catches. */
#include "saving/fields.h"

#include "thorp/base/memory.h"
#include "thorp/base/text.h"

#include <stdlib.h>
#include <string.h>

static void text_fields(struct codec *codec, char *text, int32_t size, const char *name)
{
    uint32_t length = (uint32_t)strlen(text);
    FIELD(codec, length, 0, size - 1);
    codec_bytes(codec, text, length, UINT8_MAX, name);
    codec_require(codec, strlen(text) == length && text_is_printable(text), name);
}

static void player_fields(struct codec *codec, struct player_state *player, player_id id)
{
    if (id != PLAYER_OWNER)
        text_fields(codec, player->name, PLAYER_NAME_SIZE, "player->name");
    PAST(codec, player->joined);
    NEAR(codec, player->refilled);
}

void players_fields(struct codec *codec, struct world *world)
{
    FIELD(codec, world->player_count, 1, PLAYER_MAX);
    if (codec->loading) {
        free(world->players);
        world->players = memory_allocate((size_t)world->player_count, sizeof *world->players);
    }
    for (player_id id = 0; id < world->player_count; id++)
        player_fields(codec, &world->players[id], id);
}

static void label_fields(struct codec *codec, struct label *label, uint32_t last_serial)
{
    FIELD(codec, label->serial, (int64_t)last_serial + 1, INT32_MAX);
    PLAYER(codec, label->owner);
    text_fields(codec, label->text, LABEL_SIZE, "label->text");
}

void labels_fields(struct codec *codec, struct world *world)
{
    FIELD(codec, world->label_count, 0, LABEL_MAX);
    if (codec->loading)
        world->labels = memory_allocate((size_t)world->label_count, sizeof *world->labels);
    for (int32_t i = 0; i < world->label_count; i++)
        label_fields(codec, &world->labels[i], i > 0 ? world->labels[i - 1].serial : 0);
}

static void line_fields(struct codec *codec, struct line *line, uint32_t last_serial,
                        int32_t district_count)
{
    FIELD(codec, line->serial, (int64_t)last_serial + 1, INT32_MAX);
    PLAYER(codec, line->owner);
    COUNTER(codec, line->births);
    kin_fields(codec, &line->founder);
    PAST(codec, line->founded);
    FIELD(codec, line->ended, line->founded, TICK_NEVER);
    CHOICE(codec, line->district, district_count);
}

void lines_fields(struct codec *codec, struct world *world)
{
    FIELD(codec, world->line_count, 0, FAMILY_LINE_MAX);
    if (codec->loading)
        world->lines = memory_allocate((size_t)world->line_count, sizeof *world->lines);
    for (int32_t i = 0; i < world->line_count; i++)
        line_fields(codec, &world->lines[i], i > 0 ? world->lines[i - 1].serial : 0,
                    world->land->district_count);
}

static void caught_fields(struct codec *codec, struct caught *caught, int32_t district_count)
{
    ID(codec, caught->fish);
    PAST(codec, caught->tick);
    PLAYER(codec, caught->owner);
    codec_require(codec, id_district(caught->fish) < district_count, "caught->fish");
}

void catches_fields(struct codec *codec, struct world *world)
{
    COUNTER(codec, world->catches_ever);
    FIELD(codec, world->catch_count, 0, min64(world->catches_ever, CATCH_MAX));
    if (codec->loading)
        world->catches = memory_allocate((size_t)world->catch_count, sizeof *world->catches);
    for (int32_t i = 0; i < world->catch_count; i++)
        caught_fields(codec, &world->catches[i], world->land->district_count);
    NUMBERS(codec, world->species_caught, COUNTER_MAX);
    const int32_t species_count = SLOTS(codec, world->heaviest, FISH_SPECIES_COUNT, fish);
    for (int32_t species = 0; species < species_count; species++)
        caught_fields(codec, &world->heaviest[species], world->land->district_count);
}
