/* The player's names, lines and catches, which format 1 kept in rings of a fixed size. */
#include "format_1/parts.h"
#include "turn.h"

#include "thorp/base/memory.h"
#include "thorp/base/text.h"
#include "thorp/sim/query.h"

#include <stdlib.h>
#include <string.h>

static void read_labels(struct codec *codec, struct world *world)
{
    int32_t last_serial = 0;
    FIELD(codec, last_serial, 0, INT32_MAX);
    world->labels = memory_allocate(256, sizeof *world->labels);
    for (uint32_t slot = 0; slot < 256; slot++) {
        struct label *label = &world->labels[world->label_count];
        FIELD(codec, label->serial, 0, last_serial);
        if (label->serial == 0)
            continue;
        world->label_count++;
        uint32_t length = 0;
        FIELD(codec, length, 1, 96);
        codec_bytes(codec, label->text, length, 255, "label->text");
        codec_require(codec,
                      label->serial % 256 == slot && strlen(label->text) == length &&
                          text_is_printable(label->text),
                      "label->text");
    }
    qsort(world->labels, (size_t)world->label_count, sizeof *world->labels, compare_serials);
}

static void read_lines(struct codec *codec, struct world *world, const int64_t *births)
{
    int32_t last_serial = 0;
    FIELD(codec, last_serial, 0, INT32_MAX);
    world->lines = memory_allocate(FORMAT_1_LINES, sizeof *world->lines);
    for (uint32_t slot = 0; slot < FORMAT_1_LINES; slot++) {
        struct line *line = &world->lines[world->line_count];
        FIELD(codec, line->serial, 0, last_serial);
        if (line->serial == 0)
            continue;
        world->line_count++;
        codec_require(codec, line->serial % FORMAT_1_LINES == slot, "line->serial");
        format_1_read_kin(codec, &line->founder);
        PAST(codec, line->founded);
        FIELD(codec, line->ended, line->founded, TICK_NEVER);
        CHOICE(codec, line->district, world->land->district_count);
        line->births = births[slot];
    }
    qsort(world->lines, (size_t)world->line_count, sizeof *world->lines, compare_serials);
}

/* A newer line could take the slot of one that still had members. */
static void forget_lost_lines(struct world *world)
{
    for (int32_t i = 0; i < world->land->district_count; i++) {
        struct villager *villagers = world->districts[i].villagers;
        for (int32_t slot = 0; slot < 31; slot++)
            villagers[slot].line =
                world_line(world, villagers[slot].line) ? villagers[slot].line : 0;
    }
}

static void read_caught(struct codec *codec, struct caught *caught, int32_t district_count)
{
    ID(codec, caught->fish);
    PAST(codec, caught->tick);
    codec_require(codec, id_district(caught->fish) < district_count, "caught->fish");
}

static void read_catches(struct codec *codec, struct world *world)
{
    const int32_t districts = world->land->district_count;
    COUNTER(codec, world->catches_ever);
    const int32_t kept = (int32_t)min64(world->catches_ever, 64);
    world->catch_count = kept;
    world->catches = memory_allocate((size_t)kept, sizeof *world->catches);
    for (int32_t slot = 0; slot < kept; slot++)
        read_caught(codec, &world->catches[floor_modulo(slot - world->catches_ever, kept)],
                    districts);
    for (int32_t species = 0; species < 16; species++) {
        COUNTER(codec, world->species_caught[species]);
        read_caught(codec, &world->heaviest[species], districts);
    }
}

void format_1_read_players_own(struct codec *codec, struct world *world, const int64_t *line_births)
{
    read_labels(codec, world);
    read_lines(codec, world, line_births);
    forget_lost_lines(world);
    read_catches(codec, world);
}
