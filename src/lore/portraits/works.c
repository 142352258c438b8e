/* Portraits of great works. */
#include "portrait.h"

/* clang-format off */
static const struct drawing works[WORK_KIND_COUNT] = {
    [WORK_STONE_CIRCLE]    = {{U"  ___ ___  ",
                               U" || |T| || ",
                               U"_||_|_|_||_",
                               U"|_|,,,,,|_|"}},
    [WORK_HANGING_GARDENS] = {{U"    &*&    ",
                               U"  &*|_|*&  ",
                               U"&*|_|n|_|*&",
                               U"|_|n|_|n|_|"}},
    [WORK_CASTLE]          = {{U" |>     |> ",
                               U"|^^|___|^^|",
                               U"|: |_n_| :|",
                               U"|__|/ ╲|__|"}},
    [WORK_CATHEDRAL]       = {{U"  +     +  ",
                               U" /^╲ _ /^╲ ",
                               U" |:|(o)|:| ",
                               U"_|:|/n╲|:|_"}},
    [WORK_COLOSSUS]        = {{U"    (”)  /",
                               U"  /[===]/ ",
                               U"    |o|   ",
                               U"  __| |__ "}},
    [WORK_LIGHTHOUSE]      = {{U"--  [*]  --",
                               U"    |#|    ",
                               U"    |=|    ",
                               U" ~~/_#_╲~~ "}},
    [WORK_GREAT_LIBRARY]   = {{U"   .-^-.   ",
                               U" /_______╲ ",
                               U" | | | | | ",
                               U"/=========╲"}},
    [WORK_VIADUCT]         = {{U" oOo_[]_[] ",
                               U"===========",
                               U"|/╲|/╲|/╲|/",
                               U"|  |  |  | "}},
    [WORK_GLASS_PALACE]    = {{U"    .-.    ",
                               U"  ./#|#╲.  ",
                               U" /#|#|#|#╲ ",
                               U"|#|#|n|#|#|"}},
    [WORK_IRON_TOWER]      = {{U"     !   ",
                               U"    /X╲  ",
                               U"   /XXX╲ ",
                               U"  /X/ ╲X╲"}},
    [WORK_GREAT_WHEEL]     = {{U"   o-o-o ",
                               U"  o ╲|/ o",
                               U"  o /|╲ o",
                               U"   o/_╲o "}},
    [WORK_LAUNCH_TOWER]    = {{U"  #=  /╲  ",
                               U"  #==|oo| ",
                               U"  #= |  | ",
                               U" _#_/_/╲_╲"}},
};

static const struct drawing scaffolding =
    {{U"  .----.  ",
      U"  |    o  ",
      U" +-+-+-+-+",
      U" |#|#|/|╲|"}};
/* clang-format on */

struct portrait portrait_of_work(const struct work *work)
{
    return portrait_draw(work_is_rising(work) ? &scaffolding : &works[work->kind]);
}
