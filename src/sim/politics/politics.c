/* The epoch's share of politics. Most epochs find nothing due. */
#include "politics/dealings.h"

static const struct {
    int32_t epochs;         /* between one review of a town and the next */
    int32_t fading_percent; /* of the goodwill between neighbours, at each */
} reviews = {.epochs = 32, .fading_percent = 2};

static void forget_if_fallen(struct turn *turn, thing_id *town)
{
    const struct town *there = &turn->world->districts[id_district(*town)].town;
    if (*town == ID_NONE || (there->id == *town && there->status == TOWN_LIVING))
        return;
    *town = ID_NONE;
    turn->census->revision++;
}

static void review_neighbours(struct world *world, struct turn *turn)
{
    struct government *government = government_of(turn);
    forget_if_fallen(turn, &government->liege);
    forget_if_fallen(turn, &government->weathercock);
    bool is_racing = false;
    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++) {
        struct turn other;
        struct dealing dealing;
        if (!dealing_on_side(world, turn, side, &other, &dealing))
            continue;
        race_review(&dealing);
        is_racing |= dealing.relation->racing[0] != ID_NONE;
        if (dealing_end(&dealing) == 0)
            relation_fade(&dealing, reviews.fading_percent);
    }
    government->is_racing = is_racing;
}

static void weigh_news(struct world *world, struct turn *turn)
{
    government_of(turn)->has_news = false;
    for (int32_t side = 0; side < NEIGHBOUR_MAX; side++) {
        struct turn other;
        struct dealing dealing;
        if (dealing_on_side(world, turn, side, &other, &dealing))
            deed_weigh(&dealing);
    }
}

static void step_town(struct world *world, struct district *district, bool is_reviewed)
{
    const struct government *government = &district->politics.government;
    struct turn turn = turn_begin(world, district->index, DICE_POLITICS);
    if (government->is_vacant)
        reeve_fill_vacancy(world, &turn);
    if (government->alarm != 0 && government->alarm < world->tick)
        watch_stand_down(&turn);
    if (government->has_news)
        weigh_news(world, &turn);
    if (government->appeals)
        trouble_spread(world, &turn);
    if (is_reviewed || (government->is_racing && !district_rising_work(district)))
        review_neighbours(world, &turn);
    if (is_reviewed) {
        loyalty_review(&turn);
        despair_review(&turn);
        reign_review(world, &turn);
    }
    if (world->tick >= government->next_dealing)
        reeve_deal(world, &turn);
    if (district->politics.party.stage != PARTY_NONE)
        party_step(world, &turn);
}

void politics_step(struct world *world)
{
    const int64_t epoch = world->tick / EPOCH_TICKS;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        if (world->districts[i].town.status == TOWN_LIVING)
            step_town(world, &world->districts[i], (epoch + i) % reviews.epochs == 0);
    }
}

void politics_assume(struct world *world)
{
    for (int32_t i = 0; i < world->land->district_count; i++) {
        struct turn turn = turn_begin(world, i, DICE_POLITICS);
        if (turn.town->status != TOWN_LIVING)
            continue;
        const villager_set leaders = villagers_of_family(&turn, turn.town->leading_family);
        const int32_t slot = set_first(leaders ? leaders : turn.census->present);
        reign_found(&turn, turn.district->villagers[slot].name);
    }
}
