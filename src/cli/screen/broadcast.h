/* Showing one's fights with fish to those who watch. */
#pragma once

#include "thorp/ui/fishing_panel.h"
#include "thorp/wire/wire.h"

/* Zeroed, nothing has been shown. */
struct broadcast {
    int64_t next_ms;
    bool is_showing;
};

/* Call it at every frame. `fight` is NULL between fights. */
void broadcast_fight(struct broadcast *broadcast, struct wire *wire,
                     const struct fishing_panel *fight, int64_t now_ms);
