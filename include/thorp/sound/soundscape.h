/* What there is to hear in a view of the world. */
#pragma once

#include "thorp/scene/look.h"
#include "thorp/sim/world.h"

/* Sounds that go on, or come often. */
enum ambience {
    AMBIENCE_WIND,
    AMBIENCE_RAIN,
    AMBIENCE_STREAM,
    AMBIENCE_WAVES,
    AMBIENCE_BIRDS,
    AMBIENCE_CRICKETS,
    AMBIENCE_COUNT,
};

/* Things that sound from one place. */
enum sounder { SOUNDER_AXE, SOUNDER_BELL, SOUNDER_TRAIN, SOUNDER_COUNT };

/* It holds no pointer. Zeroed, it is silence but for the tune. */
struct soundscape {
    int32_t percents[AMBIENCE_COUNT];
    struct placed_sound {
        bool is_heard;
        int32_t right_percent; /* of the way across the view */
    } sounders[SOUNDER_COUNT];
    enum season season;
    enum era era;
    bool is_night;
};

/* `view` is in world cells. From afar, no one thing is heard. */
struct soundscape soundscape_of(const struct world *world, const struct look *look,
                                struct rect view);
