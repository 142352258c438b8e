/* One page of legend, and how it is drawn. */
#pragma once

#include "thorp/lore/legend.h"
#include "thorp/ui/panel.h"

struct page_view {
    struct legend_page *legend;
    struct reliving *reliving; /* while a person's page is not yet whole */
    int32_t line, link;        /* that are chosen; the line may have no links */
    int32_t top_row;
    bool has_shown;
};

/* A click on a line, or on one of its links, gives an item. */
enum { PAGE_ITEMS_A_LINE = LEGEND_LINKS + 1, PAGE_WHOLE_LINE = LEGEND_LINKS };

int32_t page_view_rows(const struct page_view *page, int32_t columns);

/* Scrolls to the chosen line, and fills the inside of the panel in `area`. */
void page_view_draw(struct page_view *page, const struct sheet *sheet, struct rect area);
