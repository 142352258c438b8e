/* A card laid out in a panel. What does not fit goes on further pages. */
#pragma once

#include "thorp/lore/card.h"
#include "thorp/ui/panel.h"

enum { CARD_WIDTH = 44, CARD_NARROWEST = 28 };

struct card_panel {
    const struct card *card;
    const char *banner; /* a line above all else, or NULL */
    enum role banner_role;
    int32_t page;       /* any count of turns, from 0; the pages go round */
    struct hints hints; /* "Space more" is added if there are several pages */
};

/* The rows that a panel so wide needs in order to show all of it. */
int32_t card_panel_height(const struct card_panel *panel, int32_t width);

void card_panel_draw(const struct card_panel *panel, const struct sheet *sheet, struct rect area);

/* The panel for a landed fish, under the banner that it has earned. */
struct card_panel card_panel_for_catch(const struct card *card, bool record);
