/* Mixing colours of the form 0xRRGGBB. */
#pragma once

#include "thorp/base/grid.h"

enum { RGB_BLACK = 0x000000, RGB_WHITE = 0xffffff };

/* The run of greys among a terminal's 256 colours. */
enum { GREY_FIRST = 232, GREY_LAST = 255 };

uint32_t rgb_mix(uint32_t from, uint32_t to, int32_t percent);

/* The colour as it looks in light of another colour. */
uint32_t rgb_filter(uint32_t rgb, uint32_t light);

/* From 0 to 255, as the eye weighs it. */
int32_t rgb_brightness(uint32_t rgb);

/* The colour raised to that brightness, keeping as much of its hue as it can. */
uint32_t rgb_brighten(uint32_t rgb, int32_t brightness);

/* Each channel as a percentage of itself, up to full. */
uint32_t rgb_scale(uint32_t rgb, int32_t percent);

/* The degrees between them on the colour wheel, up to 180. Grey counts as red. */
int32_t rgb_hue_gap(uint32_t a, uint32_t b);

int32_t rgb_distance_squared(uint32_t a, uint32_t b);

/* How far it is from grey, up to 255. */
int32_t rgb_chroma(uint32_t rgb);

/* Adds to `base` that much of the other's difference from grey. */
uint32_t rgb_tint(uint32_t base, uint32_t rgb, int32_t percent);

/* The colour in shadow. */
uint32_t rgb_shade(uint32_t rgb);

/* The nearest entry of a terminal's 6x6x6 cube. It is only near enough for bright colours. */
uint8_t rgb_to_cube(uint32_t rgb);

/* The nearest of a terminal's cube and greys. */
uint8_t rgb_nearest_index(uint32_t rgb);

/* A colour other than the terminal's own, as xterm shows it. */
uint32_t rgb_of_colour(colour_t colour);
