/* Portraits of people. */
#include "portrait.h"

#include "language/rolls.h"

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

static const struct variety variety = {
    {[PART_EYE] = "ooo^^'.a", [PART_MOUTH] = "uu-v_o", [PART_MARKING] = "-vVo:x*"}};

struct portrait portrait_of_person(struct name name, enum life_stage stage)
{
    struct dice dice = dice_for(name.seed, ROLL_FACE, name.family, 0);
    return portrait_vary(faces[stage][name_sex(name)], HAIRSTYLES, &variety, &dice);
}
