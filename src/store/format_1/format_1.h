/* The tables of release 1.0.0. */
#pragma once

#include "file/format.h"

extern const struct format format_1;
