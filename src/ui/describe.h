/* The screen in words: what the modes' `describe` hooks are made of. */
#pragma once

#include "thorp/lore/card.h"
#include "thorp/ui/fishing_panel.h"
#include "thorp/ui/ui.h"

/* Gives words to an action that only the picture shows. They are described, and never drawn. */
void describe_deed(struct ui *ui, const char *text);

void describe_paragraph(struct description *description, const char *text);
void describe_keys(struct description *description, struct hints hints);
void describe_card(struct description *description, const struct card *card);
void describe_fight(struct description *description, const struct fishing_panel *panel);

/* Sets the selection to what is in the middle of the view. */
void describe_view(const struct ui *ui, const struct world *world, struct description *description);
