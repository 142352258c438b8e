/* The subjects that the eras bring. Each is false if the scout's district has none. */
#pragma once

#include "screensaver/subjects.h"

bool subject_novelty(const struct scout *scout, struct shot *shot);
bool subject_rising_work(const struct scout *scout, struct shot *shot);
bool subject_finished_work(const struct scout *scout, struct shot *shot);
bool subject_crafter(const struct scout *scout, struct shot *shot);
bool subject_vehicle(const struct scout *scout, struct shot *shot);
