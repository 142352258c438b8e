/* All that is not work: sleep, company, rest and wandering. */
#include "land/routes.h"
#include "people/people.h"
#include "town/affairs.h"

static const struct {
    struct range company_ticks, play_ticks, rest_ticks, looking_ticks;
    int32_t indoors_at_night_percent, indoors_in_weather_percent[WEATHER_COUNT];
    int32_t square_percent, doorstep_percent; /* of chats and rests, that are not on the spot */
    int32_t tavern_percent, festival_percent, guest_percent;
    int32_t landmark_percent; /* of strolls that make for one */
    int32_t onlookers, onlooker_columns;
} leisure = {
    .company_ticks = {25, 55},
    .play_ticks = {25, 60},
    .rest_ticks = {30, 60},
    .looking_ticks = {20, 50},
    .indoors_at_night_percent = 75,
    .indoors_in_weather_percent = {[WEATHER_RAIN] = 65, [WEATHER_STORM] = 90, [WEATHER_SNOW] = 35},
    .square_percent = 25,
    .doorstep_percent = 20,
    .tavern_percent = 45,
    .festival_percent = 93,
    .guest_percent = 60,
    .landmark_percent = 3,
    .onlookers = 6,
    .onlooker_columns = 60,
};

enum { TAVERN_CLOSES = DAY_NIGHT + 200 };

static struct point door_of(const struct turn *turn, int32_t plot)
{
    return turn->plan->plots[plot].door;
}

static struct point nearest_street(const struct turn *turn, const struct villager *villager)
{
    const struct network *network = &turn->land->routes->networks[turn->district->index];
    return paver_point(&network->pavers[routes_paver(turn->land, villager->walk.to)]);
}

static bool go_indoors(struct turn *turn, struct villager *villager, int32_t plot,
                       enum purpose purpose)
{
    if (plot == NO_SLOT)
        return false;
    villager_go(turn, villager,
                (struct errand){STATE_MOVING_TO_HOUSE, purpose, plot, door_of(turn, plot), 0});
    return true;
}

static bool gather(struct turn *turn, struct villager *villager, int32_t plot, enum purpose purpose)
{
    if (plot == NO_SLOT)
        return false;
    const struct point stand = free_stand(turn, door_of(turn, plot), plot == PLOT_SQUARE ? 6 : 4);
    villager_go(turn, villager,
                (struct errand){STATE_SOCIALIZING, purpose, plot, stand,
                                roll_in(turn, leisure.company_ticks)});
    return true;
}

static bool sit_down(struct turn *turn, struct villager *villager, struct point near,
                     enum purpose purpose)
{
    const struct point stand = free_stand(turn, near, 4);
    villager_go(
        turn, villager,
        (struct errand){STATE_RESTING, purpose, NO_SLOT, stand, roll_in(turn, leisure.rest_ticks)});
    return true;
}

/* In fair weather the sick sit on their doorsteps, where they can be seen. */
bool seek_sickbed(struct turn *turn, struct villager *villager)
{
    if (villager->ill_until <= turn->now)
        return false;
    if (calendar_light(turn->now) == LIGHT_NIGHT || weather_is_wet(turn->district->weather))
        return go_indoors(turn, villager, villager->home, PURPOSE_ILL);
    const int32_t plot = villager->home == NO_SLOT ? PLOT_SQUARE : villager->home;
    return sit_down(turn, villager, door_of(turn, plot), PURPOSE_ILL);
}

void finish_resting(struct turn *turn, struct villager *villager)
{
    if (!fever_takes(turn, villager))
        villager_finish(turn, villager);
}

/* A guest stays to the end, and does not set out if they would miss it. */
static bool attend(struct turn *turn, struct villager *villager)
{
    const struct ceremony *ceremony = &turn->town->ceremony;
    const struct point stand =
        free_stand(turn, point_offset(door_of(turn, ceremony->plot), 0, 1), 6);
    const tick_t arrival =
        walk_plan(turn->land, villager_here(turn, villager), stand, turn->now).end;
    if (arrival >= ceremony->until)
        return false;
    const enum purpose purpose =
        ceremony->kind == CEREMONY_WEDDING ? PURPOSE_WEDDING_GUEST : PURPOSE_FUNERAL;
    const int32_t linger = (int32_t)(ceremony->until - arrival) + roll(turn, 0, 10);
    villager_go(turn, villager,
                (struct errand){STATE_SOCIALIZING, purpose, ceremony->plot, stand, linger});
    return true;
}

void call_guests(struct turn *turn)
{
    for (uint64_t free = villagers_at_leisure(turn->census); free;) {
        struct villager *villager = &turn->district->villagers[set_take(&free)];
        if (chance(turn, leisure.guest_percent))
            attend(turn, villager);
    }
}

bool seek_gathering(struct turn *turn, struct villager *villager)
{
    return turn->town->fortune == FORTUNE_FESTIVAL && chance(turn, leisure.festival_percent) &&
           stores_food_plenty(turn) != PLENTY_SCARCE &&
           gather(turn, villager, PLOT_SQUARE, PURPOSE_FESTIVAL);
}

void call_onlookers(struct turn *turn, struct point at)
{
    int32_t called = 0;
    uint64_t free =
        villagers_at_leisure(turn->census) | turn->census->with_purpose[PURPOSE_CURIOUS];
    while (free && called < leisure.onlookers) {
        struct villager *villager = &turn->district->villagers[set_take(&free)];
        if (point_distance(villager_here(turn, villager), at) > leisure.onlooker_columns)
            continue;
        const struct point stand = free_stand(turn, point_offset(at, 0, 1), 8);
        villager_go(turn, villager,
                    (struct errand){STATE_EXPLORING, PURPOSE_MARVELLING, NO_SLOT, stand,
                                    roll_in(turn, leisure.looking_ticks)});
        called++;
    }
}

static bool seek_tavern(struct turn *turn, struct villager *villager)
{
    const int32_t time = calendar_time_of_day(turn->now);
    const int32_t tavern = turn->census->standing[BUILDING_TAVERN];
    if (time < DAY_EVENING || time >= TAVERN_CLOSES ||
        villager_stage(villager, turn->now) == STAGE_CHILD || !chance(turn, leisure.tavern_percent))
        return false;
    if (weather_is_wet(turn->district->weather) || chance(turn, 35))
        return go_indoors(turn, villager, tavern, PURPOSE_TAVERN);
    return gather(turn, villager, tavern, PURPOSE_TAVERN);
}

bool seek_shelter(struct turn *turn, struct villager *villager)
{
    if (seek_tavern(turn, villager))
        return true;
    if (calendar_light(turn->now) == LIGHT_NIGHT)
        return chance(turn, leisure.indoors_at_night_percent) &&
               go_indoors(turn, villager, villager->home, PURPOSE_NIGHT);
    return chance(turn, leisure.indoors_in_weather_percent[turn->district->weather]) &&
           go_indoors(turn, villager, villager->home, PURPOSE_SHELTER);
}

/* Joins the nearest who is about the same thing, or starts a knot of their own. */
static bool join_company(struct turn *turn, struct villager *villager, enum purpose purpose,
                         struct range ticks)
{
    enum { HAILING_COLUMNS = 24 };
    struct point near = chance(turn, leisure.square_percent) ? door_of(turn, PLOT_SQUARE)
                                                             : nearest_street(turn, villager);
    int32_t nearest = HAILING_COLUMNS;
    for (uint64_t others = turn->census->with_purpose[purpose]; others;) {
        const struct point at = turn->district->villagers[set_take(&others)].walk.to;
        const int32_t distance = point_distance(at, villager->walk.to);
        near = distance < nearest ? at : near;
        nearest = min32(nearest, distance);
    }
    const struct point stand = free_stand(turn, near, purpose == PURPOSE_PLAY ? 7 : 2);
    villager_go(turn, villager,
                (struct errand){STATE_SOCIALIZING, purpose, NO_SLOT, stand, roll_in(turn, ticks)});
    return true;
}

static bool chat(struct turn *turn, struct villager *villager)
{
    return join_company(turn, villager, PURPOSE_COMPANY, leisure.company_ticks);
}

static bool play(struct turn *turn, struct villager *villager)
{
    return join_company(turn, villager, PURPOSE_PLAY, leisure.play_ticks);
}

static bool go_to_market(struct turn *turn, struct villager *villager)
{
    return calendar_light(turn->now) == LIGHT_DAY &&
           gather(turn, villager, turn->census->standing[BUILDING_MARKET], PURPOSE_MARKET);
}

static bool rest(struct turn *turn, struct villager *villager)
{
    const bool at_home = villager->home != NO_SLOT && chance(turn, leisure.doorstep_percent);
    return sit_down(turn, villager, at_home ? door_of(turn, villager->home) : villager->walk.to,
                    PURPOSE_TIRED);
}

static bool explore(struct turn *turn, struct villager *villager)
{
    const struct plan *plan = turn->plan;
    int32_t landmark = NO_SLOT;
    struct point near = plan_square(plan);
    if (plan->landmark_count > 0 && chance(turn, leisure.landmark_percent)) {
        landmark = roll(turn, 0, plan->landmark_count - 1);
        near = below_middle(plan->landmarks[landmark].area);
    } else if (plan->spot_count > 0) {
        near = plan->spots[roll(turn, 0, plan->spot_count / 2)].at;
    }
    const struct point stand = free_stand(turn, near, 2);
    villager_go(turn, villager,
                (struct errand){STATE_EXPLORING, PURPOSE_CURIOUS, landmark, stand,
                                roll_in(turn, leisure.looking_ticks)});
    return true;
}

void finish_exploring(struct turn *turn, struct villager *villager)
{
    const int32_t landmark = villager->target;
    if (landmark != NO_SLOT && !name_is_set(turn->district->discoverers[landmark])) {
        turn->district->discoverers[landmark] = villager->name;
        turn->census->revision++;
        remember(turn, (struct record){.kind = RECORD_LANDMARK,
                                       .who = villager->name,
                                       .detail = (int32_t)turn->plan->landmarks[landmark].kind,
                                       .players = villager_founded_line(turn, villager),
                                       .at = villager->walk.to});
    }
    if (villager->purpose == PURPOSE_CURIOUS)
        skill_practise(turn, villager, TRADE_EXPLORER);
    villager_finish(turn, villager);
}

bool seek_leisure(struct turn *turn, struct villager *villager)
{
    enum pastime { CHAT, PLAY, MARKET, REST, EXPLORE, PASTIME_COUNT };
    static need_fn *const pastimes[PASTIME_COUNT] = {
        [CHAT] = chat, [PLAY] = play, [MARKET] = go_to_market, [REST] = rest, [EXPLORE] = explore};
    static const int32_t odds[STAGE_COUNT][PASTIME_COUNT] = {
        [STAGE_CHILD] = {[PLAY] = 85, [REST] = 15},
        [STAGE_ADULT] = {[CHAT] = 48, [MARKET] = 14, [REST] = 25, [EXPLORE] = 13},
        [STAGE_ELDER] = {[CHAT] = 35, [MARKET] = 15, [REST] = 45, [EXPLORE] = 5},
    };
    const int32_t pastime =
        dice_weighted(&turn->dice, odds[villager_stage(villager, turn->now)], PASTIME_COUNT);
    return pastimes[pastime](turn, villager) || rest(turn, villager);
}
