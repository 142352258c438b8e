/* Portraits of people and creatures. */
#include "portrait.h"

#include "cards/bestiary.h"
#include "language/template.h"
#include "thorp/base/glyph.h"

#include <string.h>

enum { HAIRSTYLES = 4 };

/* clang-format off */
static const struct drawing faces[STAGE_COUNT][SEX_COUNT][HAIRSTYLES] = {
    [STAGE_CHILD][SEX_FEMALE] = {
        {{U"   .-.   ",
          U"o=(E E)=o",
          U"   ╲M/   ",
          U"  /`%'╲  "}},
        {{U"   >o<   ",
          U" /(E E)╲ ",
          U"   ╲M/   ",
          U"  /`%'╲  "}},
        {{U"   @@@   ",
          U" @(E E)@ ",
          U"   ╲M/   ",
          U"  /`%'╲  "}},
        {{U"   .*.   ",
          U" s(E E)s ",
          U" s ╲M/ s ",
          U"  /`%'╲  "}},
    },
    [STAGE_CHILD][SEX_MALE] = {
        {{U"   ╲|/   ",
          U"  (E E)  ",
          U"   ╲M/   ",
          U"  /`%'╲  "}},
        {{U"   ,,,   ",
          U" c(E E)o ",
          U"   ╲M/   ",
          U"  /`%'╲  "}},
        {{U"   .-.__ ",
          U"  (E E)  ",
          U"   ╲M/   ",
          U"  /`%'╲  "}},
        {{U"   _?_   ",
          U"  (E E)  ",
          U"   ╲M/   ",
          U"  /`%'╲  "}},
    },
    [STAGE_ADULT][SEX_FEMALE] = {
        {{U"  .-”-.  ",
          U" //E E╲╲ ",
          U"((╲ M /))",
          U" /`-%-'╲ "}},
        {{U"  @@@@@  ",
          U"@@ E E @@",
          U" @╲ M /@ ",
          U" /`-%-'╲ "}},
        {{U" __/*╲__ ",
          U" ( E E ) ",
          U" s╲ M /s ",
          U" /`-%-'╲ "}},
        {{U"  ///╲╲  ",
          U" ( E E )8",
          U"  ╲ M / 8",
          U" /`-%-'╲ "}},
    },
    [STAGE_ADULT][SEX_MALE] = {
        {{U"  ,,,,,  ",
          U" ( E E ) ",
          U"  ╲ M /  ",
          U" /`-%-'╲ "}},
        {{U" __/”╲__ ",
          U" ( E E ) ",
          U"  ╲ M /  ",
          U" /`-%-'╲ "}},
        {{U"  /////  ",
          U" ( E E ) ",
          U"  ##M##  ",
          U" /`###'╲ "}},
        {{U"  .===.o ",
          U" ( E E ) ",
          U"  ╲~M~/  ",
          U" /`-%-'╲ "}},
    },
    [STAGE_ELDER][SEX_FEMALE] = {
        {{U"  .(@).  ",
          U" (-E-E-) ",
          U"  ╲ M /  ",
          U" /╲╲%//╲ "}},
        {{U"  .:::.  ",
          U" ::E E:: ",
          U" :╲ M /: ",
          U" /╲╲%//╲ "}},
        {{U"  .-^-.  ",
          U" /'E E'╲ ",
          U" ╲╲ M // ",
          U" /`>%<'╲ "}},
        {{U"  ~~~~~  ",
          U" (-E-E-)s",
          U"  ╲ M / s",
          U" /╲╲%//╲ "}},
    },
    [STAGE_ELDER][SEX_MALE] = {
        {{U"  .---.  ",
          U" {-E-E-} ",
          U"  ╲ M /  ",
          U" /`-%-'╲ "}},
        {{U" __/”╲__ ",
          U" ('E E') ",
          U"  ::M::  ",
          U" /`:::'╲ "}},
        {{U"  .-~-.  ",
          U" {'E E'} ",
          U"  ))M((  ",
          U" /`)|('╲ "}},
        {{U"  .===.o ",
          U" (-E-E-) ",
          U"  ╲~M~/_u",
          U" /`-%-'╲ "}},
    },
};
/* clang-format on */

static char draw_glyph(uint32_t glyph, struct features features)
{
    if (glyph == 'E' && features.eye)
        return features.eye;
    if (glyph == 'M' && features.mouth)
        return features.mouth;
    if (glyph == '%' && features.marking)
        return features.marking;
    return glyph_to_ascii(glyph);
}

struct portrait portrait_draw(const struct drawing *drawing, struct features features)
{
    struct portrait portrait = {0};
    for (; portrait.height < PORTRAIT_ROWS && drawing->rows[portrait.height]; portrait.height++) {
        const uint32_t *glyphs = drawing->rows[portrait.height];
        char *row = portrait.rows[portrait.height];
        int32_t width = 0;
        for (; width < PORTRAIT_COLUMNS && glyphs[width]; width++)
            row[width] = draw_glyph(glyphs[width], features);
        portrait.width = max32(portrait.width, width);
        while (width > 0 && row[width - 1] == ' ')
            row[--width] = '\0';
    }
    return portrait;
}

char portrait_pick(struct dice *dice, const char *characters)
{
    return characters[dice_below(dice, (int32_t)strlen(characters))];
}

struct portrait portrait_of_person(struct name name, enum life_stage stage)
{
    struct dice dice = dice_for(name.seed, ROLL_FACE, name.family, 0);
    struct features features;
    features.eye = portrait_pick(&dice, "ooo^^'.a");
    features.mouth = portrait_pick(&dice, "uu-v_o");
    features.marking = portrait_pick(&dice, "-vVo:x*");
    return portrait_draw(&faces[stage][name_sex(name)][dice_below(&dice, HAIRSTYLES)], features);
}

struct portrait portrait_of_creature(enum creature_kind kind, uint64_t seed)
{
    struct dice dice = dice_for(seed, ROLL_FACE, kind, 0);
    struct features features = {0};
    features.eye = portrait_pick(&dice, "ooO0@e");
    features.marking = portrait_pick(&dice, ":%#=o*");
    return portrait_draw(&bestiary_entry(kind)->portrait, features);
}
