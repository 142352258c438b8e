/* Tame animals. Each keeps to a yard and keeps its identity for as long as it is there. */
#include "locator.h"

#include "thorp/sim/economy.h"

enum { HENS = 4, SHEEP_MOST = 12, COWS_MOST = 6, SHORN_TICKS = 450 };

/* It takes turns to stand somewhere and to walk to somewhere else. */
struct pottering {
    int32_t period_ticks; /* enough to cross its yard */
    int32_t step_ticks;
    int32_t pose_odds[POSE_COUNT]; /* while it stands, by day */
};

static const struct pottering pecking = {
    .period_ticks = 50, .step_ticks = 3, .pose_odds = {[POSE_FEEDING] = 3, [POSE_STILL] = 1}};
static const struct pottering grazing = {
    .period_ticks = 230, .step_ticks = 9, .pose_odds = {[POSE_FEEDING] = 3, [POSE_STILL] = 2}};
static const struct pottering trotting = {
    .period_ticks = 130,
    .step_ticks = 2,
    .pose_odds = {[POSE_FEEDING] = 1, [POSE_STILL] = 2, [POSE_DISPLAY] = 2}};

static struct point haunt(const struct locator *locator, struct rect yard, int32_t member,
                          int64_t period)
{
    struct dice dice = locator_dice(locator, DICE_HABIT, member, period);
    const int32_t column = dice_below(&dice, yard.width);
    return (struct point){yard.x + column, yard.y + dice_below(&dice, yard.height)};
}

/* Where it is in the yard, which holds its `at`. At night it lies down between walks. */
static struct creature potter(const struct locator *locator, const struct pottering *habit,
                              struct rect yard, int32_t member)
{
    struct dice phase = locator_dice(locator, DICE_PHASE, member, 0);
    const tick_t clock = locator->world->tick + dice_below(&phase, habit->period_ticks);
    const int64_t period = clock / habit->period_ticks;
    const int32_t age = (int32_t)(clock % habit->period_ticks);
    const struct point from = haunt(locator, yard, member, period);
    const struct point to = haunt(locator, yard, member, period + 1);
    const int32_t steps = max32(abs32(to.x - from.x), abs32(to.y - from.y));
    const int32_t walk_ticks = min32(steps * habit->step_ticks, habit->period_ticks);
    struct creature animal = {.at = to, .facing = to.x < from.x ? -1 : 1, .pose_ticks = age};
    if (age < walk_ticks) {
        animal.at = point_offset(from, (to.x - from.x) * age / walk_ticks,
                                 (to.y - from.y) * age / walk_ticks);
    } else if (calendar_light(locator->time_of_day) == LIGHT_NIGHT) {
        animal.pose = POSE_ASLEEP;
    } else {
        struct dice mood = locator_dice(locator, DICE_OUTING, member, period);
        animal.pose = (enum pose)dice_weighted(&mood, habit->pose_odds, POSE_COUNT);
    }
    return animal;
}

/* The plot of a building that stands, if it is near the area sought; otherwise NULL. */
static const struct plot *plot_of(const struct locator *locator, enum building_kind kind)
{
    const int32_t plot = locator->district->census.standing[kind];
    if (plot == NO_SLOT || locator->district->town.status != TOWN_LIVING)
        return NULL;
    const struct plot *site = &locator->plan->plots[plot];
    return locator_reaches(locator, site->door, 2 * site->area.width) ? site : NULL;
}

/* A number for the animals of one town, so that those of the next town there are others. */
static int64_t brood_of(const struct locator *locator)
{
    return id_serial(locator->district->town.id);
}

/* Each has a run of its own, to the left or the right of the door. */
static void locate_hens(const struct locator *locator)
{
    enum { RUN_COLUMNS = 3 };
    const struct plot *plot = plot_of(locator, BUILDING_HENHOUSE);
    if (!plot || calendar_light(locator->time_of_day) == LIGHT_NIGHT)
        return;
    for (int32_t member = 0; member < HENS; member++) {
        const struct rect yard = {plot->area.x + member % 2 * (plot->area.width - RUN_COLUMNS),
                                  plot->door.y - 1 - member / 2, RUN_COLUMNS, 1};
        locator_report(locator, brood_of(locator), member, potter(locator, &pecking, yard, member));
    }
}

const struct creature_rule hen_rule = {
    .habitat = HABITAT_LAND,
    .climates = IN_EVERY_CLIMATE,
    .is_tame = true,
    .in_front = true,
    .most = HENS,
    .width = 3,
    .height = 1,
    .locate = locate_hens,
};

/* Each has a stretch of one row to itself, so that a herd spreads over its pasture. */
static void locate_herd(const struct locator *locator, enum herd_kind kind, enum building_kind fold)
{
    enum { ROWS = 3, STRETCH_COLUMNS = 3 };
    const struct plot *plot = plot_of(locator, fold);
    const struct herd *herd = &locator->district->herds[kind];
    if (!plot)
        return;
    const int32_t width = locator->rule->width;
    const struct rect room = rect_grow(plot->area, -1 - width / 2, 0);
    const int32_t abreast = (herd_rules[kind].most_head + ROWS - 1) / ROWS;
    const int32_t stride = max32(0, room.width - STRETCH_COLUMNS) / max32(1, abreast - 1);
    for (int32_t member = 0; member < min32(herd->head, locator->rule->most); member++) {
        const int32_t row = member % ROWS;
        const struct rect yard = {room.x + (member / ROWS + row) % abreast * stride,
                                  room.y + room.height - ROWS + row, STRETCH_COLUMNS, 1};
        struct creature animal = potter(locator, &grazing, yard, member);
        animal.young = member >= herd->head - herd->young;
        animal.shorn = kind == HERD_SHEEP && herd->tended > 0 &&
                       locator->world->tick - herd->tended < SHORN_TICKS;
        locator_report(locator, brood_of(locator), member, animal);
    }
}

static void locate_sheep(const struct locator *locator)
{
    locate_herd(locator, HERD_SHEEP, BUILDING_SHEEPFOLD);
}

const struct creature_rule sheep_rule = {
    .habitat = HABITAT_LAND,
    .climates = IN_EVERY_CLIMATE,
    .is_tame = true,
    .in_front = true,
    .most = SHEEP_MOST,
    .width = 3,
    .height = 2,
    .locate = locate_sheep,
};

static void locate_cows(const struct locator *locator)
{
    locate_herd(locator, HERD_COWS, BUILDING_BYRE);
}

const struct creature_rule cow_rule = {
    .habitat = HABITAT_LAND,
    .climates = IN_EVERY_CLIMATE,
    .is_tame = true,
    .in_front = true,
    .most = COWS_MOST,
    .width = 5,
    .height = 2,
    .locate = locate_cows,
};

static void locate_on_square(const struct locator *locator, const struct pottering *habit)
{
    const struct rect square = locator->plan->square;
    if (locator->district->town.status == TOWN_LIVING &&
        locator_reaches(locator, rect_centre(square), 2 * square.width))
        locator_report(locator, brood_of(locator), 0,
                       potter(locator, habit, rect_grow(square, -1, 0), 0));
}

static void locate_dog(const struct locator *locator)
{
    if (knowledge_uses(&locator->district->knowledge, CRAFT_DOG_TAMING))
        locate_on_square(locator, &trotting);
}

const struct creature_rule dog_rule = {
    .habitat = HABITAT_LAND,
    .climates = IN_EVERY_CLIMATE,
    .is_tame = true,
    .most = 1,
    .width = 5,
    .height = 2,
    .locate = locate_dog,
};

static void locate_pet(const struct locator *locator)
{
    locate_on_square(locator, &grazing);
}

const struct creature_rule cat_rule = {
    .habitat = HABITAT_LAND,
    .brought_by = UINT64_C(1) << FIND_CAT,
    .is_tame = true,
    .most = 1,
    .width = 3,
    .height = 2,
    .locate = locate_pet,
};

const struct creature_rule peacock_rule = {
    .habitat = HABITAT_LAND,
    .brought_by = UINT64_C(1) << FIND_PEACOCK,
    .is_tame = true,
    .most = 1,
    .width = 5,
    .height = 2,
    .locate = locate_pet,
};

const struct creature_rule llama_rule = {
    .habitat = HABITAT_LAND,
    .brought_by = UINT64_C(1) << FIND_LLAMA,
    .is_tame = true,
    .most = 1,
    .width = 5,
    .height = 3,
    .locate = locate_pet,
};

const struct creature_rule elephant_rule = {
    .habitat = HABITAT_LAND,
    .brought_by = UINT64_C(1) << FIND_ELEPHANT,
    .is_tame = true,
    .most = 1,
    .width = 9,
    .height = 3,
    .locate = locate_pet,
};
