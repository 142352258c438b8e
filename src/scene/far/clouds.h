/* Clouds from afar. Each lane of the picture has one, which drifts east at its own pace. */
#pragma once

#include "picture.h"

enum { FAR_CLOUD_LANES = 6 };

struct far_cloud {
    struct rect area;  /* dots; it is empty while the lane has no cloud */
    uint64_t stamp;    /* of all that its shape came from */
    uint8_t *percents; /* how thick it is at each dot of the area */
};

/* Zeroed, it is clear. It serves one projection. */
struct far_sky {
    int32_t lane_height;
    struct point shadow; /* from a cloud to its shadow, in dots */
    struct far_cloud clouds[FAR_CLOUD_LANES];
};

void far_sky_release(struct far_sky *sky);

/* Moves a lane's cloud to where it is now. Returns the dots that change, with its shadow's. */
struct rect far_sky_move(struct far_sky *sky, const struct picture *picture, int32_t lane);

/* How thick the cloud is over a dot, from 0 to 100. */
static inline int32_t far_sky_percent(const struct far_sky *sky, struct point dot)
{
    const int32_t lane = dot.y / max32(1, sky->lane_height);
    if (dot.y < 0 || lane >= FAR_CLOUD_LANES)
        return 0;
    const struct far_cloud *cloud = &sky->clouds[lane];
    return rect_contains(cloud->area, dot) ? cloud->percents[rect_index(cloud->area, dot)] : 0;
}
