/* Each kind's function. It reports every creature of its kind that the district has about. */
#pragma once

#include "survey.h"

enum {
    DUCKLINGS = 3,
    RABBITS = 3,
    FIREFLIES = 26,
    FLOCK_MOST = 7,
    FLYWAYS = 2, /* flights that may be crossing a district at once */
};

void survey_leviathan(const struct survey *survey);
void survey_fish(const struct survey *survey);
void survey_ducks(const struct survey *survey);
void survey_heron(const struct survey *survey);
void survey_rabbits(const struct survey *survey);
void survey_fox(const struct survey *survey);
void survey_deer(const struct survey *survey);
void survey_bees(const struct survey *survey);
void survey_butterflies(const struct survey *survey);
void survey_fireflies(const struct survey *survey);
void survey_birds(const struct survey *survey);
void survey_owl(const struct survey *survey);
