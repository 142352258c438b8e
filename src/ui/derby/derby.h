/* What screen.c changes and picture.c draws. */
#pragma once

#include "thorp/scene/scene.h"
#include "thorp/ui/card_panel.h"
#include "thorp/ui/derby_screen.h"
#include "thorp/ui/fishing_panel.h"

enum derby_phase { DERBY_WELCOME, DERBY_FIGHT, DERBY_CARD, DERBY_STANDINGS };

struct derby_screen {
    enum derby_phase phase;
    int64_t opened_ms, phase_ms, now_ms;
    struct derby_requests requests;

    struct derby_run run;
    struct derby_score score; /* of the fights that are over */
    bool easy;                /* for runs that are played here */
    bool has_board, has_played;
    bool watching;
    struct words watched_name;
    struct fishing_panel panel;
    struct card card;
    int32_t card_page;
    struct derby_standings standings;
    int32_t selected;

    struct world *world;
    struct words lake_name;
    struct scene *scene;
    struct look look;
    struct palette palette;
    struct grid grid;
    struct buttons buttons;
    bool key_releases;
};

/* Whether the catch's card needs more than one page at the present size. */
bool derby_card_has_pages(const struct derby_screen *screen);
