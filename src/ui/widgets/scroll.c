#include "widgets/scroll.h"

#include "thorp/ui/keys.h"

bool scroll_position(int32_t *position, int32_t most, int32_t page, struct key key)
{
    int32_t step = key_direction(key).y * (key_goes_far(key) ? page : 1);
    if (key.code == INPUT_PAGE_DOWN || key_is_letter(key, ' '))
        step = page;
    else if (key.code == INPUT_PAGE_UP)
        step = -page;
    else if (key.code == INPUT_HOME || key.code == INPUT_END)
        step = key.code == INPUT_END ? most : -most;
    else if (step == 0)
        return false;
    *position = clamp32(*position + step, 0, max32(0, most));
    return true;
}

bool scroll_key(struct scroll *scroll, struct key key)
{
    return scroll->most > 0 && scroll_position(&scroll->first, scroll->most, scroll->shown, key);
}

int32_t scroll_show(struct scroll *scroll, const struct sheet *sheet, struct rect area,
                    int32_t total)
{
    scroll->shown = panel_inside(area).height;
    scroll->most = max32(0, total - scroll->shown);
    scroll->first = min32(scroll->first, scroll->most);
    panel_draw_scrollbar(sheet, area, scroll->first, scroll->shown, total);
    return scroll->first;
}
