/* Portraits of vehicles. */
#include "portrait.h"

/* clang-format off */
static const struct drawing vehicles[VEHICLE_KIND_COUNT] = {
    [VEHICLE_CART]    = {{U" _[#]_  _, ",
                          U"|_____|/ o)",
                          U" (o)  /|/| "}},
    [VEHICLE_SHIP]    = {{U"   |╲ |╲   ",
                          U"  /|_╲|_╲> ",
                          U"╲_o_o_o__/ ",
                          U"~^~~~^~~~^~"}},
    [VEHICLE_STEAMER] = {{U" oOo       ",
                          U"   _H__n_  ",
                          U"╲_o_(*)_o_/",
                          U"~^~~~^~~~^~"}},
    [VEHICLE_TRAIN]   = {{U"  . o O    ",
                          U" __   _Y_  ",
                          U"|[]|_|___) ",
                          U"'(o)-(o)o╲ ",
                          U"==========="}},
    [VEHICLE_BALLOON] = {{U"   .---. ",
                          U"  ( | | )",
                          U"   ╲ | / ",
                          U"    [_]  "}},
    [VEHICLE_AIRSHIP] = {{U"╲ .-----. ",
                          U" >-------)",
                          U"/ `-._.-' ",
                          U"    [o]   "}},
};
/* clang-format on */

struct portrait portrait_of_vehicle(enum vehicle_kind kind)
{
    return portrait_draw(&vehicles[kind]);
}
