/* What is the player's own: typed names, family lines and catches. */
#include "saving/fields.h"

#include "thorp/base/text.h"

#include <string.h>

static void label_fields(struct codec *codec, struct label *label)
{
    FIELD(codec, label->serial, 0, UINT32_MAX);
    if (label->serial == 0)
        return;
    uint32_t length = (uint32_t)strlen(label->text);
    FIELD(codec, length, 1, LABEL_SIZE - 1);
    codec_bytes(codec, label->text, length, UINT8_MAX, "label->text");
    codec_require(codec, strlen(label->text) == length && text_is_printable(label->text),
                  "label->text");
}

void labels_fields(struct codec *codec, struct world *world)
{
    FIELD(codec, world->label_serial, 0, INT32_MAX);
    const int32_t slots = SLOTS(codec, world->labels, LABEL_MAX, serial);
    for (int32_t slot = 0; slot < slots; slot++)
        label_fields(codec, &world->labels[slot]);
}

static void line_fields(struct codec *codec, struct line *line, int32_t district_count)
{
    FIELD(codec, line->serial, 0, UINT32_MAX);
    if (line->serial == 0)
        return;
    kin_fields(codec, &line->founder);
    PAST(codec, line->founded);
    FIELD(codec, line->ended, line->founded, TICK_NEVER);
    CHOICE(codec, line->district, district_count);
}

void lines_fields(struct codec *codec, struct world *world)
{
    FIELD(codec, world->line_serial, 0, INT32_MAX);
    const int32_t slots = SLOTS(codec, world->lines, LINE_MAX_KEPT, serial);
    for (int32_t slot = 0; slot < slots; slot++)
        line_fields(codec, &world->lines[slot], world->land->district_count);
}

static void caught_fields(struct codec *codec, struct caught *caught, int32_t district_count)
{
    ID(codec, caught->fish);
    PAST(codec, caught->tick);
    codec_require(codec, id_district(caught->fish) < district_count, "caught->fish");
}

void catches_fields(struct codec *codec, struct world *world)
{
    COUNTER(codec, world->catch_count);
    const int32_t kept = SLOTS(codec, world->catches, CATCH_LOG, fish);
    for (int32_t i = 0; i < kept; i++)
        caught_fields(codec, &world->catches[i], world->land->district_count);
    NUMBERS(codec, world->species_caught, COUNTER_MAX);
    const int32_t species_count = SLOTS(codec, world->heaviest, FISH_SPECIES_COUNT, fish);
    for (int32_t species = 0; species < species_count; species++)
        caught_fields(codec, &world->heaviest[species], world->land->district_count);
}
