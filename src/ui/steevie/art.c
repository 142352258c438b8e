#include "steevie/art.h"

const uint32_t *const steevie_faces[FACE_COUNT] = {
    [FACE_PLAIN] = U"o_o",  [FACE_HAPPY] = U"^_^", [FACE_SMITTEN] = U"♥u♥",
    [FACE_AMAZED] = U"O0O", [FACE_WARY] = U">_<",  [FACE_WET] = U"~o~",
    [FACE_HUNGRY] = U"^q^", [FACE_COSY] = U"uwu",  [FACE_SAD] = U";_;",
};

const uint32_t steevie_sleepy_face[] = U"-_-";

const struct bracket_art steevie_body = {.left = U'(', .right = U')'};

const uint32_t steevie_empty_seat[] = U"( s )";
