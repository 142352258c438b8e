/* The config file and theme files. */
#pragma once

#include "thorp/cli/options.h"

/* Sets each preference that the command line left alone, and loads the theme. A wrong line is
 * passed to `warn` and left out. It fails only for a file that the command line names and that
 * cannot be used, and for a screensaver never. */
bool settings_read(struct options *options, void (*warn)(const char *line), struct error *error);

/* Reads 16 colours as base16 or pywal write them, in any of their formats. */
bool theme_file_read(const char *path, struct theme *theme, struct error *error);
