/* Portraits of buildings. */
#include "portrait.h"

/* clang-format off */
static const struct drawing houses[HOUSE_LEVELS] = {
    {{U"   /””╲  ",
      U"  /””””╲ ",
      U"   |_n|  "}},
    {{U"  /===╲  ",
      U" /=====╲ ",
      U" |#|_|n| "}},
    {{U" /====n╲ ",
      U"/=======╲",
      U"|# # # #|",
      U"|#_|n|_#|"}},
};

static const struct drawing buildings[BUILDING_COUNT] = {
    [BUILDING_CAMPFIRE]  = {{U"    (    ",
                             U"   ( )   ",
                             U" o=>X<=o "}},
    [BUILDING_WELL]      = {{U"  /===╲  ",
                             U"  |-u-|' ",
                             U"  (___)  "}},
    [BUILDING_MARKET]    = {{U"/////////",
                             U"|o%o &&o|",
                             U"|=======|"}},
    [BUILDING_TOWER]     = {{U"    |>   ",
                             U"  |_|_|  ",
                             U"  | # |  ",
                             U"  |_n_|  "}},
    [BUILDING_CHURCH]    = {{U" +       ",
                             U"/^╲____  ",
                             U"|o|====╲ ",
                             U"|n|#_#_| "}},
    [BUILDING_TAVERN]    = {{U"  n______  ",
                             U" /=======╲ ",
                             U"/==[ALE]==╲",
                             U"|# # |n| #|"}},
    [BUILDING_JETTY]     = {{U"       |╲  ",
                             U"=====. |_╲ ",
                             U"~|~~|~╲__/~"}},
    [BUILDING_MILL]      = {{U"  ╲╲ //  ",
                             U"   (o)   ",
                             U"  // ╲╲  ",
                             U"  |_n_|  "}},
    [BUILDING_GRANARY]   = {{U"  .-^-.  ",
                             U" /”””””╲ ",
                             U" |:[X]:| ",
                             U"  T   T  "}},
    [BUILDING_MONUMENT]  = {{U"    A    ",
                             U"   |:|   ",
                             U"   |:|   ",
                             U" _[___]_ "}},
    [BUILDING_GRAVEYARD] = {{U"  _   +  ",
                             U" |+| _|_ ",
                             U",|_|,,*,,"}},
    [BUILDING_HENHOUSE] = {{
        U"   ___   ",
        U" /=====╲ ",
        U"  |*n*|  ",
        U"  | = |  "}},
    [BUILDING_SHEEPFOLD] = {{
        U" /==╲  ,@@,",
        U" |n | o@@@@",
        U"+-+-+-+|-|+"}},
    [BUILDING_BYRE] = {{
        U" /==╲      ",
        U"/=o==╲ (__)",
        U"|X|n|X (oo)",
        U"+-+-+-+-╲/+"}},
    [BUILDING_APIARY] = {{
        U" . _   _ . ",
        U"  (=) (=)  ",
        U" (=n= =n=) ",
        U"*,|,*,*,|,*"}},
    [BUILDING_ORCHARD] = {{
        U" &*&   *&* ",
        U"&*&*& &*&*&",
        U"  |  #  |  ",
        U",,|,,,*,|,,"}},
    [BUILDING_WEAVER] = {{
        U" _______ ",
        U"/=======╲",
        U"|###|~~~|",
        U"|#-#n~~~|"}},
    [BUILDING_POTTERY] = {{
        U"      n  ",
        U"      =  ",
        U" ____/=╲ ",
        U"/===/===╲",
        U"Uu|#n=^=|"}},
    [BUILDING_BAKERY] = {{
        U" ______n ",
        U"/=BREAD=╲",
        U"/////////",
        U"|oOo|n|o|"}},
    [BUILDING_DAIRY] = {{
        U"    ^    ",
        U"  __=__  ",
        U"/=======╲",
        U" |# o #| ",
        U"n|_ n _|n"}},
    [BUILDING_CARTWRIGHT] = {{
        U"  _____  ",
        U"/==(+)==╲",
        U"|___ |# |",
        U"|o-o/|(o)"}},
    [BUILDING_QUARRY] = {{
        U"  ___  +--+",
        U" /=_|╲ |  :",
        U"/|_|__╲| []",
        U"|_|  [][].."}},
    [BUILDING_MINE] = {{
        U"   ___  (+)",
        U" / ,  ╲ /|╲",
        U"/ |=| '╲|X|",
        U"==| |=[_]=="}},
    [BUILDING_SMITHY] = {{
        U" n       ",
        U" =_____  ",
        U"/=======╲",
        U"|==|U| #|",
        U"|^^|n|-T|"}},
    [BUILDING_SCHOOL] = {{
        U"    ^    ",
        U" __|o|__ ",
        U"/==ABC==╲",
        U"|##| |##|",
        U"|__|n|__|"}},
    [BUILDING_GATEHOUSE] = {{
        U"n n |>n n",
        U"|_|n_n|_|",
        U"|#|_e_|#|",
        U"|-|###|-|",
        U"|_|   |_|"}},
    [BUILDING_TILTYARD] = {{
        U" |>     |> ",
        U" ^  o--> ^ ",
        U"/n╲ /^╲ /n╲",
        U" -=-=-=-=- "}},
    [BUILDING_INFIRMARY] = {{
        U" __/=╲__ ",
        U"/==|+|==╲",
        U"|##| |##|",
        U"&%&|n|&%&"}},
    [BUILDING_HARBOUR] = {{
        U"^  /=╲ +--+",
        U"# /=#=╲|  :",
        U"| |#n#||  #",
        U"=o=======o=",
        U"~^~~^~~~^~~"}},
    [BUILDING_SHIPYARD] = {{
        U"╲_   | | |/",
        U"╲=o=o| | / ",
        U" ╲====|_/  ",
        U" /| /| /|  "}},
    [BUILDING_SAIL_LOFT] = {{
        U" /=╲ |╲  ",
        U"/=#=╲|-╲ ",
        U"|===||--╲",
        U"|#=#||___",
        U"|===n|o o"}},
    [BUILDING_PRINTER] = {{
        U"  _____n ",
        U" /=====╲ ",
        U" |# # #| ",
        U" |BOOKS| ",
        U"=|||n|||="}},
    [BUILDING_CLOCK_TOWER] = {{
        U"    ^    ",
        U"   /=╲   ",
        U"  |(+)|  ",
        U"  |-#-|  ",
        U" /|_n_|╲ "}},
    [BUILDING_THEATRE] = {{
        U"    |>   ",
        U"  _/@╲_  ",
        U"/vvvvvvv╲",
        U"|)) * ((|",
        U"|)_____(|"}},
    [BUILDING_GLASSWORKS] = {{
        U"  n      ",
        U" |=|     ",
        U" /=╲ ___ ",
        U"/===╲///╲",
        U"|=^=n!i!|"}},
    [BUILDING_STATION] = {{
        U"   _/o╲_  |",
        U" /STATION╲|",
        U"///////////",
        U"||##|n|##||",
        U"==========="}},
    [BUILDING_FOUNDRY] = {{
        U"n n      ",
        U"= =      ",
        U"=/=//////",
        U"|#=___=#|",
        U"|==^^^==|"}},
    [BUILDING_BRICKWORKS] = {{
        U"    n    ",
        U"    =    ",
        U"   _=_   ",
        U"_/=====╲ ",
        U"#=^=^=^=n"}},
    [BUILDING_GASWORKS] = {{
        U"+-+-+-+ n",
        U"|_____| =",
        U"|_|_|_| =",
        U"|_|_|_|/=",
        U"|_|_n_|#|"}},
    [BUILDING_PARK] = {{
        U"&&&  ^  &&&",
        U"&&&/===╲&&&",
        U" | | d | | ",
        U"*,*|___|~~~"}},
    [BUILDING_BALLOON_SHED] = {{
        U" .--.      ",
        U"( || )     ",
        U" ╲||/ /===╲",
        U"  []  |X|n|"}},
    [BUILDING_POWER_HOUSE] = {{
        U" n    -+-",
        U" =    -+-",
        U"_=_____X ",
        U"|/|Z|/|X ",
        U"|/|_n/|/╲"}},
    [BUILDING_OBSERVATORY] = {{
        U"       / ",
        U"  .--/.  ",
        U" (  // ) ",
        U" |=====| ",
        U" |#_n_#| "}},
    [BUILDING_RADIO_MAST] = {{
        U" (( o )) ",
        U"    A    ",
        U"   /X╲   ",
        U"   |X|___",
        U"  /X_X|#|"}},
    [BUILDING_AIRSHIP_MAST] = {{
        U"    ^ |> ",
        U"  ”╲#/”  ",
        U"   |X|   ",
        U"   |X|   ",
        U" /=|n|=╲ "}},
    [BUILDING_CINEMA] = {{
        U"   _*_   ",
        U" _|||||_ ",
        U"|*FILMS*|",
        U"*.*.*.*.*",
        U"|[]|n|[]|"}},
    [BUILDING_SEED_HOUSE] = {{
        U"   ___   ",
        U" //|/|/╲ ",
        U"|&|Y|&|Y|",
        U"*|_|n|_|*"}},
};
/* clang-format on */

struct portrait portrait_of_building(const struct building *building)
{
    if (building->status == STATUS_RUINED)
        return portrait_of_emblem(EMBLEM_RUINS);
    /* A house goes by its level, and so does any kind with no picture of its own. */
    if (!buildings[building->kind].rows[0])
        return portrait_draw(&houses[clamp32(building->level, 1, HOUSE_LEVELS) - 1]);
    return portrait_draw(&buildings[building->kind]);
}
