/* The survey: all the searching that a land ever needs, done once when it is made. Its steps are
 * listed in the order in which they run. */
#pragma once

#include "land/making.h"
#include "land/survey/cells.h"
#include "land/survey/paths/frontier.h"

/* What the survey has found out about a cell. None of it is saved. */
enum note {
    NOTE_MAINLAND = 1 << 0, /* it can be reached from its own square with no boat */
    NOTE_KEPT = 1 << 1,     /* somebody will stand here, or it is a green: build nothing on it */
    NOTE_SPOT = 1 << 2,     /* a tree of a town's woods can grow here */
    NOTE_CLEARING = 1 << 3, /* a railway or a wall can run here */
};

struct survey {
    struct land *land;
    uint8_t *notes;   /* a set of enum note for each cell */
    uint8_t *detours; /* for each cell: columns that water and rock add to the way there */
    struct frontier frontier;
    struct point summits[DISTRICT_MAX]; /* the highest ground beside each town */
};

struct tract;

/* Chooses each town's square, jetty, water and form. */
void sites_choose(struct survey *survey);

/* A way from one district to another. */
struct link {
    int32_t districts[2];
    struct point gates[2];
    int32_t columns; /* of road that would take as long, from square to square; 0 if none */
};

/* Longer than any true link: a road that has to be cut through whatever is in the way. */
enum { LINK_LAST_RESORT_COLUMNS = 100000 };

/* Gives every cell to a district, and notes the mainland. Returns the best road from each district
 * to each with a higher number, as a square table that the caller frees. */
struct link *districts_draw(struct survey *survey);

/* Puts a ferry in that table wherever it is quicker than a road. */
void crossings_find(const struct survey *survey, struct link *links);

/* Chooses the links to use, so that every town can be reached, and fills in the plans' neighbours
 * and gates. It reorders the table. */
void links_choose(struct survey *survey, struct link *links);

/* Marks out the square, the waterside, the fields and the plots. */
void town_mark_out(struct tract *tract);
void waterside_mark_out(struct tract *tract);

/* Add the plots that a town has no use for until it is old: those that need the water's edge, and
 * the others. Where one does not fit, the town goes without. */
void reserves_mark_waterfront(struct tract *tract);
void reserves_mark_the_rest(struct tract *tract);

/* Marks out the groves and the landmarks, and judges the landscape. */
void outskirts_mark_out(struct tract *tract);

/* Joins all that was marked out, in every district, with streets. */
void streets_lay(struct survey *survey);

/* The street cells of its own district that a cell touches. */
int32_t streets_beside(const struct land *land, struct point at);

/* Gives a lane to each door that is on no street, as far as the first street that it meets. */
void streets_extend(struct survey *survey);

/* Notes the cells of a railway or a wall. */
void survey_note_clearing(struct survey *survey, const struct polyline *line);

/* Finds the lines between the stations. */
void railways_find(struct survey *survey);

/* Finds the berths of the harbours, and the lanes from each to others and to the open sea. */
void sea_lanes_find(struct survey *survey);

/* Finds the line of each town's wall. */
void walls_find(struct survey *survey);

/* Marks each cell's way to the nearest street. It needs the networks traced. */
void ways_mark(struct survey *survey);

/* Charts the open water, and moves it if a bridge has left the fish too little. */
void waterside_chart(struct land *land, int32_t district);

/* Finds the spots for a town's trees. It needs the routes. */
void woods_find_spots(struct survey *survey, int32_t district);

/* Marks the trees that stand beyond all the spots. */
void woods_mark_wildwood(struct survey *survey);
