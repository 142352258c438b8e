/* Portraits of the companion. */
#include "portrait.h"

/* clang-format off */
static const struct drawing faces[SIZE_COUNT] = {
    [SIZE_CUB]   = {{U"     ,     ",
                     U" ()-'-'-() ",
                     U" (  E E  ) ",
                     U" (  (M)  ) ",
                     U"  `uu-uu'  "}},
    [SIZE_YOUNG] = {{U"  ╲ ,,, /  ",
                     U"()-'''''-()",
                     U"(  E   E  )",
                     U"(   (M)   )",
                     U" `UU---UU' "}},
    [SIZE_GROWN] = {{U"╲|/ ,*, ╲|/",
                     U"()╲'''''/()",
                     U"(  E   E  )",
                     U"(   (M)   )",
                     U" `UU---UU' "}},
    [SIZE_GREAT] = {{U"╲Y/*,&,*╲Y/",
                     U"()╲'''''/()",
                     U"(  E   E  )",
                     U"{{  (M)  }}",
                     U" `UU---UU' "}},
};
/* clang-format on */

static const struct variety expressions[MOOD_COUNT] = {
    [MOOD_CONTENT] = {{"o", "w"}},    [MOOD_DELIGHTED] = {{"^", "v"}}, [MOOD_SORRY] = {{";", "n"}},
    [MOOD_ASTONISHED] = {{"O", "o"}}, [MOOD_HUNGRY] = {{"o", "Q"}},    [MOOD_SLEEPY] = {{"-", "o"}},
    [MOOD_LONELY] = {{".", "_"}},
};

struct portrait portrait_of_companion(enum companion_size size, enum companion_mood mood)
{
    return portrait_vary(&faces[size], 1, &expressions[mood], &(struct dice){0});
}
