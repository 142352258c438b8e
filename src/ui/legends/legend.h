/* `i`: the pages of legend. */
#pragma once

#include "state.h"
#include "thorp/lore/subject.h"

/* Opens a subject's page over whatever is open, so that Esc goes back there. */
void legend_show(struct ui *ui, const struct world *world, const struct subject *subject);

/* The page of whatever the card shows, or of who is followed, or else of the town in view. */
void legend_show_nearest(struct ui *ui, const struct world *world);
