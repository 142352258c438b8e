#include "clouds.h"

#include "thorp/base/memory.h"
#include "thorp/base/noise.h"

#include <stdlib.h>

enum {
    WIDTH_PERCENT = 260, /* of a lane's height */
    FASTEST_TICKS = 22,
    SLOWEST_TICKS = 34, /* to drift one dot */
    PUFFS = 7,
};

/* The share of clouds that form, if they enter the picture in that weather. */
static const int32_t cover_percent[WEATHER_COUNT] = {[WEATHER_CLEAR] = 55,
                                                     [WEATHER_CLOUDY] = 95,
                                                     [WEATHER_RAIN] = 100,
                                                     [WEATHER_STORM] = 100,
                                                     [WEATHER_SNOW] = 90};

void far_sky_release(struct far_sky *sky)
{
    for (int32_t lane = 0; lane < FAR_CLOUD_LANES; lane++)
        free(sky->clouds[lane].percents);
    *sky = (struct far_sky){0};
}

/* A puff is a flattened ball, thickest in the middle. */
static void add_puff(struct far_cloud *cloud, struct point centre, int32_t radius)
{
    const int32_t full = 4 * radius * radius;
    for (int32_t y = 0; y < cloud->area.height; y++) {
        for (int32_t x = 0; x < cloud->area.width; x++) {
            const int32_t across = x - centre.x;
            const int32_t down = y - centre.y;
            const int32_t own = 100 * (full - 2 * across * across - 4 * down * down) / full;
            uint8_t *percent = &cloud->percents[y * cloud->area.width + x];
            *percent = (uint8_t)max32(*percent, own);
        }
    }
}

static void shape(struct far_cloud *cloud, struct dice dice)
{
    const struct rect area = cloud->area;
    free(cloud->percents);
    cloud->percents = memory_allocate((size_t)area.width, (size_t)area.height);
    const int32_t size_percent = dice_between(&dice, 55, 100);
    for (int32_t i = 0; i < PUFFS; i++) {
        const int32_t place = i - PUFFS / 2;
        const int32_t radius =
            max32(1, area.height * size_percent * (dice_between(&dice, 30, 42) - 6 * abs32(place)) /
                         10000);
        const int32_t x = area.width / 2 + place * area.width * size_percent / (100 * (PUFFS + 2));
        add_puff(cloud,
                 (struct point){x, area.height * 3 / 4 - radius / 2 - dice_below(&dice, 2) - 1},
                 radius);
    }
}

static struct rect with_shadow(const struct far_sky *sky, struct rect area)
{
    return (struct rect){area.x, area.y, area.width + sky->shadow.x, area.height + sky->shadow.y};
}

struct rect far_sky_move(struct far_sky *sky, const struct picture *picture, int32_t lane)
{
    const struct world *world = picture->world;
    const struct projection *projection = &picture->projection;
    const struct look *look = picture_look(picture);
    sky->lane_height = projection->height / FAR_CLOUD_LANES;
    sky->shadow = (struct point){sky->lane_height / 3, sky->lane_height / 2};
    const int32_t width = sky->lane_height * WIDTH_PERCENT / 100;
    const int32_t lap_dots = projection->width + 2 * width;

    struct dice wind = dice_for(world->land->seed, DICE_FAR_CLOUD, lane, -1);
    const int32_t pace = dice_between(&wind, FASTEST_TICKS, SLOWEST_TICKS);
    const tick_t clock = world->tick + dice_below(&wind, pace * lap_dots);
    const tick_t lap_ticks = (tick_t)pace * lap_dots;
    const enum weather weather =
        calendar_weather(world->land, max64(0, world->tick - clock % lap_ticks));
    struct dice dice = dice_for(world->land->seed, DICE_FAR_CLOUD, lane, clock / lap_ticks);
    const bool shown = look_has_blocks(look) && look->steadiness == STEADY_NOTHING &&
                       sky->lane_height > 3 && dice_percent(&dice, cover_percent[weather]);

    struct far_cloud *cloud = &sky->clouds[lane];
    const struct rect before = cloud->area;
    const int32_t x = (int32_t)(clock % lap_ticks / pace) - width - sky->shadow.x;
    cloud->area = (struct rect){x, lane * sky->lane_height, shown ? width : 0, sky->lane_height};
    if (cloud->stamp == dice.hash && before.x == x && before.width == cloud->area.width)
        return (struct rect){0};
    if (shown && (cloud->stamp != dice.hash || before.width == 0))
        shape(cloud, dice);
    cloud->stamp = dice.hash;
    if (!shown && before.width == 0)
        return (struct rect){0};
    const int32_t left = min32(before.x, x);
    return with_shadow(sky, (struct rect){left, cloud->area.y, max32(before.x, x) + width - left,
                                          sky->lane_height});
}
