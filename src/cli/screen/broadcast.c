#include "broadcast.h"

void broadcast_fight(struct broadcast *broadcast, struct wire *wire,
                     const struct fishing_panel *fight, int64_t now_ms)
{
    if (wire_company(wire)->watchers == 0 || now_ms < broadcast->next_ms ||
        (!fight && !broadcast->is_showing))
        return;
    wire_show(wire, fishing_moment_write(fight).text);
    *broadcast = (struct broadcast){now_ms + FISHING_MOMENT_MS, fight != NULL};
}
