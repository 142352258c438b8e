/* Readers for the values of options. Each stores what it read, or says what is wrong with it. */
#pragma once

#include "thorp/cli/options.h"

/* Whether the text is that word, in any letter case and with any blanks around it. */
bool value_is(const char *text, const char *word);

bool value_read_world(struct options *options, const char *text, struct error *error);
bool value_read_seed(struct options *options, const char *text, struct error *error);
bool value_read_command(struct options *options, const char *text, struct error *error);
bool value_read_skip(struct options *options, const char *text, struct error *error);
bool value_read_at(struct options *options, const char *text, struct error *error);
bool value_read_duration(struct options *options, const char *text, struct error *error);
bool value_read_since(struct options *options, const char *text, struct error *error);
bool value_read_about(struct options *options, const char *text, struct error *error);
bool value_read_frames(struct options *options, const char *text, struct error *error);
bool value_read_every(struct options *options, const char *text, struct error *error);
bool value_read_size(struct options *options, const char *text, struct error *error);
bool value_read_centre(struct options *options, const char *text, struct error *error);
bool value_read_date(struct options *options, const char *text, struct error *error);
bool value_read_theme(struct options *options, const char *text, struct error *error);
bool value_read_config(struct options *options, const char *text, struct error *error);
bool value_read_export(struct options *options, const char *text, struct error *error);
bool value_read_run_file(struct options *options, const char *text, struct error *error);
bool value_read_host(struct options *options, const char *text, struct error *error);
