/* All that is not work: sleep, company, rest and wandering. */
#include "land/routes.h"
#include "people/people.h"
#include "town/affairs.h"

static const struct {
    struct range company_ticks, play_ticks, rest_ticks, looking_ticks;
    int32_t indoors_at_night_percent, indoors_in_weather_percent[WEATHER_COUNT];
    int32_t square_percent, doorstep_percent; /* of chats and rests, that are not on the spot */
    int32_t tree_percent; /* of chats and games, that are under the town's great tree */
    int32_t tavern_percent, taproom_percent; /* of evenings; and of those, that are spent inside */
    int32_t landmark_percent;                /* of strolls that make for one */
    int32_t hailing_columns;                 /* within which one joins others */
    int32_t chat_columns, play_columns, rest_columns, stroll_columns; /* of spread */
} leisure = {
    .company_ticks = {40, 80},
    .play_ticks = {45, 90},
    .rest_ticks = {45, 90},
    .looking_ticks = {20, 50},
    .indoors_at_night_percent = 75,
    .indoors_in_weather_percent = {[WEATHER_RAIN] = 65, [WEATHER_STORM] = 90, [WEATHER_SNOW] = 35},
    .square_percent = 25,
    .doorstep_percent = 20,
    .tree_percent = 20,
    .tavern_percent = 45,
    .taproom_percent = 35,
    .landmark_percent = 3,
    .hailing_columns = 24,
    .chat_columns = 2,
    .play_columns = 7,
    .rest_columns = 4,
    .stroll_columns = 2,
};

enum { TAVERN_CLOSES = DAY_NIGHT + 200 };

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
    if (villager->state == STATE_IN_HOUSE && villager->target == plot) {
        villager_set_purpose(turn, villager, purpose);
        stay_indoors(turn, villager);
        return true;
    }
    villager_go(turn, villager,
                (struct errand){.state = STATE_MOVING_TO_HOUSE,
                                .purpose = purpose,
                                .target = plot,
                                .to = door_of(turn, plot)});
    return true;
}

static bool sit_down(struct turn *turn, struct villager *villager, struct point near,
                     enum purpose purpose)
{
    const struct point stand = free_stand(turn, near, leisure.rest_columns);
    villager_go(turn, villager,
                (struct errand){.state = STATE_RESTING,
                                .purpose = purpose,
                                .target = NO_SLOT,
                                .to = stand,
                                .linger_ticks = roll_in(turn, leisure.rest_ticks)});
    return true;
}

/* In fair weather the sick sit on their doorsteps, where they can be seen. */
bool take_to_bed(struct turn *turn, struct villager *villager)
{
    if (turn_light(turn) == LIGHT_NIGHT || weather_is_wet(turn->district->weather))
        return go_indoors(turn, villager, villager->home, PURPOSE_ILL);
    const int32_t plot = villager->home == NO_SLOT ? PLOT_SQUARE : villager->home;
    return sit_down(turn, villager, door_of(turn, plot), PURPOSE_ILL);
}

void finish_resting(struct turn *turn, struct villager *villager)
{
    if (!fever_takes(turn, villager))
        villager_finish(turn, villager);
}

static bool seek_tavern(struct turn *turn, struct villager *villager)
{
    const int32_t time = turn_time_of_day(turn);
    const int32_t tavern = turn->census->venues[VENUE_EVENINGS];
    if (time < DAY_EVENING || time >= TAVERN_CLOSES ||
        villager_stage(villager, turn->now) == STAGE_CHILD || !chance(turn, leisure.tavern_percent))
        return false;
    if (weather_is_wet(turn->district->weather) || chance(turn, leisure.taproom_percent))
        return go_indoors(turn, villager, tavern, PURPOSE_TAVERN);
    return gather_at(turn, villager, tavern, PURPOSE_TAVERN);
}

bool seek_shelter(struct turn *turn, struct villager *villager)
{
    if (seek_tavern(turn, villager))
        return true;
    if (turn_light(turn) == LIGHT_NIGHT)
        return chance(turn, leisure.indoors_at_night_percent) &&
               go_indoors(turn, villager, villager->home, PURPOSE_NIGHT);
    return chance(turn, leisure.indoors_in_weather_percent[turn->district->weather]) &&
           go_indoors(turn, villager, villager->home, PURPOSE_SHELTER);
}

/* By the nearest who is about the same thing, or else where a new knot of people would form. */
static struct point meeting_place(struct turn *turn, const struct villager *villager,
                                  enum purpose purpose)
{
    if (turn->census->meeting_tree != NO_SLOT && chance(turn, leisure.tree_percent))
        return point_offset(turn->district->trees[turn->census->meeting_tree].at, 0, 1);
    const struct villager *nearest = NULL;
    int32_t least = leisure.hailing_columns;
    for (villager_set others = turn->census->with_purpose[purpose]; others;) {
        const struct villager *other = &turn->district->villagers[set_take(&others)];
        const int32_t distance = point_distance(other->walk.to, villager->walk.to);
        nearest = distance < least ? other : nearest;
        least = min32(least, distance);
    }
    if (nearest)
        return nearest->walk.to;
    return chance(turn, leisure.square_percent) ? door_of(turn, PLOT_SQUARE)
                                                : nearest_street(turn, villager);
}

static bool join_company(struct turn *turn, struct villager *villager, enum purpose purpose,
                         struct range ticks)
{
    const struct point near = meeting_place(turn, villager, purpose);
    const struct point stand = free_stand(
        turn, near, purpose == PURPOSE_PLAY ? leisure.play_columns : leisure.chat_columns);
    villager_go(turn, villager,
                (struct errand){.state = STATE_SOCIALIZING,
                                .purpose = purpose,
                                .target = NO_SLOT,
                                .to = stand,
                                .linger_ticks = roll_in(turn, ticks)});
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
    return turn_light(turn) == LIGHT_DAY &&
           gather_at(turn, villager, turn->census->venues[VENUE_SHOPPING], PURPOSE_MARKET);
}

static bool see_the_sights(struct turn *turn, struct villager *villager)
{
    return plot_set_any(turn->census->sights) &&
           gather_at(turn, villager, roll_plot(turn, turn->census->sights), PURPOSE_OUTING);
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
    const struct point stand = free_stand(turn, near, leisure.stroll_columns);
    villager_go(turn, villager,
                (struct errand){.state = STATE_EXPLORING,
                                .purpose = PURPOSE_CURIOUS,
                                .target = landmark,
                                .to = stand,
                                .linger_ticks = roll_in(turn, leisure.looking_ticks)});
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
    enum pastime { CHAT, PLAY, MARKET, OUTING, REST, EXPLORE, PASTIME_COUNT };
    static need_fn *const pastimes[PASTIME_COUNT] = {
        [CHAT] = chat, [PLAY] = play,      [MARKET] = go_to_market, [OUTING] = see_the_sights,
        [REST] = rest, [EXPLORE] = explore};
    enum { ALL_ODDS = 105 }; /* the sum of each row */
    static const int32_t odds[STAGE_COUNT][PASTIME_COUNT] = {
        [STAGE_CHILD] = {[PLAY] = 85, [OUTING] = 10, [REST] = 10},
        [STAGE_ADULT] = {[CHAT] = 48, [MARKET] = 14, [OUTING] = 15, [REST] = 15, [EXPLORE] = 13},
        [STAGE_ELDER] = {[CHAT] = 35, [MARKET] = 15, [OUTING] = 15, [REST] = 35, [EXPLORE] = 5},
    };
    const int32_t pastime = weights_find(odds[villager_stage(villager, turn->now)], PASTIME_COUNT,
                                         roll(turn, 0, ALL_ODDS - 1));
    return pastimes[pastime](turn, villager) || rest(turn, villager);
}
