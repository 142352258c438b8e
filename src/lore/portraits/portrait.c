/* Turns a drawing into a portrait. */
#include "portrait.h"

#include "language/rolls.h"
#include "notes/bestiary.h"
#include "thorp/base/glyph.h"

#include <string.h>

static const uint32_t placeholders[PART_COUNT] = {
    [PART_EYE] = 'E', [PART_MOUTH] = 'M', [PART_MARKING] = '%'};

static const struct variety creature_variety = {{[PART_EYE] = "ooO0@e", [PART_MARKING] = ":%#=o*"}};

/* `parts` has a character for each placeholder, or 0 to leave it as it is. */
static char draw_glyph(uint32_t glyph, const char parts[PART_COUNT])
{
    for (enum portrait_part part = 0; part < PART_COUNT; part++) {
        if (glyph == placeholders[part] && parts[part])
            return parts[part];
    }
    return glyph_to_ascii(glyph);
}

static struct portrait draw(const struct drawing *drawing, const char parts[PART_COUNT])
{
    struct portrait portrait = {0};
    for (; portrait.height < PORTRAIT_ROWS && drawing->rows[portrait.height]; portrait.height++) {
        const uint32_t *glyphs = drawing->rows[portrait.height];
        char *row = portrait.rows[portrait.height];
        int32_t width = 0;
        for (; width < PORTRAIT_COLUMNS && glyphs[width]; width++)
            row[width] = draw_glyph(glyphs[width], parts);
        portrait.width = max32(portrait.width, width);
        while (width > 0 && row[width - 1] == ' ')
            row[--width] = '\0';
    }
    return portrait;
}

struct portrait portrait_draw(const struct drawing *drawing)
{
    return draw(drawing, (const char[PART_COUNT]){0});
}

struct portrait portrait_vary(const struct drawing *drawings, int32_t count,
                              const struct variety *variety, struct dice *dice)
{
    char parts[PART_COUNT] = {0};
    for (enum portrait_part part = 0; part < PART_COUNT; part++) {
        const char *choices = variety->choices[part];
        if (choices)
            parts[part] = choices[dice_below(dice, (int32_t)strlen(choices))];
    }
    return draw(&drawings[dice_below(dice, count)], parts);
}

struct portrait portrait_of_creature(enum creature_kind kind, uint64_t seed)
{
    struct dice dice = dice_for(seed, ROLL_FACE, kind, 0);
    return portrait_vary(&bestiary_entry(kind)->portrait, 1, &creature_variety, &dice);
}
