/* What Steevie looks like. */
#pragma once

#include "steevie/steevie.h"
#include "widgets/art.h"

/* Each is an eye, the mouth and an eye. */
extern const uint32_t *const steevie_faces[FACE_COUNT];
extern const uint32_t steevie_sleepy_face[];

extern const struct bracket_art steevie_body;
extern const uint32_t steevie_empty_seat[];
