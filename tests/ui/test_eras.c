/* The eras in play: the top bar, holding, firsts, great works and vehicles. */
#include "panels/inspect.h"
#include "support/player.h"
#include "support/testing.h"
#include "thorp/lore/chronicle.h"
#include "thorp/sim/outlook.h"
#include "thorp/sim/query.h"
#include "thorp/sim/traffic.h"
#include "view/camera.h"
#include "view/firsts.h"

static struct player *start(tick_t age, enum ui_role role)
{
    return player_start((struct player_setup){.seed = 7, .age = age, .role = role});
}

/* Enough of a sentence to know it by, and to fit on one row. */
static struct words opening(const struct player *player, const struct record *record)
{
    return words_format("%.30s", chronicle_sentence(player->world, record).text);
}

static void test_the_top_bar_shows_the_era_and_a_hold(void **state)
{
    (void)state;
    struct player *player = start(0, UI_PLAYING);
    assert_sees(player, "timber era  Spring, year 1");
    player_type(player, "e{Enter}{Esc}");
    assert_sees(player, "timber era, held");
    player_wait(player, 5 * TICKS_PER_HOUR);
    assert_int_equal(world_era(player->world), ERA_TIMBER);

    player_type(player, "ej{Enter}");
    assert_sees(player, "no town will pass the pasture era");
    player_wait(player, 5 * TICKS_PER_HOUR);
    player_type(player, "{Esc}");
    assert_sees(player, "pasture era, held");
    player_type(player, "e");
    assert_sees(player, "Enter let it go on");
    player_type(player, "{Enter}k");
    assert_false(player->world->is_held);
    assert_misses(player, "Enter stay");
    player_type(player, "{Enter}");
    assert_sees(player, "has passed the timber era");
    player_finish(player);
}

static void test_the_almanac_opens_at_the_chart_of_the_crafts(void **state)
{
    (void)state;
    struct player *player = start(0, UI_PLAYING);
    player_type(player, "ea");
    assert_sees(player, "crafts are known");
    player_finish(player);
}

static void wait_for_a_first(struct player *player)
{
    const tick_t start = player->world->tick;
    const struct record *first = NULL;
    while (!first || first->tick <= start) {
        assert_true(player->world->tick < start + 12 * TICKS_PER_HOUR);
        player_wait(player, 20);
        first = firsts_recent(player->world, 0);
    }
}

static void test_a_first_is_announced_as_it_happens(void **state)
{
    (void)state;
    struct player *player = start(3 * TICKS_PER_HOUR, UI_PLAYING);
    wait_for_a_first(player);
    const struct record first = *firsts_recent(player->world, 0);
    assert_true(player->world->tick - first.tick < 20);
    assert_sees(player, opening(player, &first).text);
    player_type(player, "4");
    assert_sees(player, "g something new!");
    player_click(player, (struct point){30, 0});
    assert_sees(player, "Just now: ");
    assert_misses(player, "g something new!");
    wait_for_a_first(player);
    assert_sees(player, "g something new!");
    while (player->world->tick < firsts_recent(player->world, 0)->tick + 3 * TICKS_PER_MINUTE)
        player_wait(player, TICKS_PER_MINUTE);
    assert_misses(player, "something new");
    player_finish(player);
}

static void test_g_tours_the_firsts_from_the_latest_back(void **state)
{
    (void)state;
    struct player *player = start(3 * TICKS_PER_HOUR / EPOCH_TICKS * EPOCH_TICKS, UI_PLAYING);
    const struct world *world = player->world;
    player_type(player, "v");
    for (int32_t number = world->first_count - 1; number >= -1; number--) {
        const struct record *first = &world->firsts[number < 0 ? world->first_count - 1 : number];
        player_type(player, "g");
        assert_sees(player, opening(player, first).text);
        assert_false(camera_is_far(player->ui));
        assert_true(rect_contains(camera_sight(player->ui, world), first->at));
    }
    player_finish(player);
}

static void test_f_offers_until_something_new(void **state)
{
    (void)state;
    const char *const ways[] = {"f{Left}{Left}", "f New"};
    for (int32_t way = 0; way < COUNT_OF(ways); way++) {
        struct player *player = start(0, UI_PLAYING);
        struct request request;
        player_type(player, ways[way]);
        assert_sees(player, "until something new");
        assert_sees(player, "never had before");
        ui_key(player->ui, player->world, (struct key){.code = INPUT_ENTER}, player->now_ms);
        assert_true(ui_next_request(player->ui, &request));
        assert_true(request.kind == REQUEST_FORECAST && request.until_new);
        player_finish(player);
    }
}

static void test_the_screensaver_goes_to_a_first_as_it_happens(void **state)
{
    (void)state;
    struct player *player = start(3 * TICKS_PER_HOUR, UI_SCREENSAVER);
    wait_for_a_first(player);
    const struct record first = *firsts_recent(player->world, 0);
    const struct words caption =
        words_format("New: %.30s", chronicle_headline(player->world, &first).text);
    for (int32_t second = 0; second < 10 && !player_sees(player, caption.text, NULL); second++)
        player_wait(player, TICKS_PER_SECOND);
    assert_sees(player, caption.text);
    assert_true(rect_contains(camera_sight(player->ui, player->world), first.at));
    player_finish(player);
}

/* Puts a finished work on the first plot that is wide enough. */
static struct work *raise_work(struct player *player, enum work_kind kind)
{
    const struct plan *plan = &player->world->land->plans[0];
    int32_t plot = 0;
    while (plan->plots[plot].purpose != work_rules[kind].plot)
        assert_true(++plot < plan->plot_count);
    struct district *district = &player->world->districts[0];
    district->works[0] = (struct work){.id = id_make(THING_WORK, 0, 9999),
                                       .kind = kind,
                                       .plot = plot,
                                       .stage = WORK_STAGES,
                                       .round = 1,
                                       .changed = player->world->tick,
                                       .builder = district->villagers[0].name,
                                       .town = district->town.name};
    district->census.revision++;
    return &district->works[0];
}

static void assert_tab_reaches(struct player *player, thing_id id)
{
    for (int32_t step = 0;
         step < 400 && !(inspect_card(player->ui) && inspect_card(player->ui)->id == id); step++)
        player_type(player, "{Tab}");
    assert_true(inspect_card(player->ui) && inspect_card(player->ui)->id == id);
}

static void test_a_great_work_has_a_card_at_either_zoom(void **state)
{
    (void)state;
    struct player *player = start(0, UI_PLAYING);
    const thing_id work = raise_work(player, WORK_CASTLE)->id;
    player_type(player, "v");
    assert_tab_reaches(player, work);
    player_type(player, "{Esc}v{Tab}");
    assert_tab_reaches(player, work);
    const struct point at = player->grid->cursor;
    player_type(player, "{Esc}");
    player_click(player, point_offset(at, 2, -8));
    assert_true(inspect_card(player->ui)->id == work);
    player_finish(player);
}

static void keep_vehicle(void *context, const struct sighted_vehicle *sighted)
{
    if (sighted->stage == VEHICLE_OUTWARD && sighted->ticks_left > 100)
        *(struct sighted_vehicle *)context = *sighted;
}

static void test_a_vehicle_is_reached_by_tab_and_followed(void **state)
{
    (void)state;
    struct player *player = player_start(
        (struct player_setup){.seed = 7, .map = MAP_VALLEY, .age = 14 * TICKS_PER_HOUR});
    const struct land *land = player->world->land;
    struct sighted_vehicle sighted = {0};
    while (!sighted.vehicle) {
        assert_true(player->world->tick < 2 * TICKS_PER_DAY);
        player_wait(player, 100);
        world_each_vehicle(player->world, (struct rect){0, 0, land->width, land->height},
                           keep_vehicle, &sighted);
    }
    const thing_id id = sighted.vehicle->id;
    player_type(player, "v");
    assert_tab_reaches(player, id);
    player_type(player, "{Esc}v");
    assert_tab_reaches(player, id);
    player_type(player, "o{Esc}");
    for (int32_t step = 0; step < 20; step++) {
        struct point at = {0};
        player_wait(player, 5);
        assert_true(player->ui->followed == id && world_locate(player->world, id, &at));
        assert_true(rect_contains(camera_sight(player->ui, player->world), at));
    }
    player_finish(player);
}

static void test_a_sheep_is_reached_by_tab_and_stays_when_touched(void **state)
{
    (void)state;
    struct player *player = start(14 * TICKS_PER_HOUR, UI_PLAYING);
    player_resize(player, 300, 100);
    player_type(player, "n");
    struct creature creature = {0};
    for (int32_t kind = 0; kind < 40 && creature.kind != CREATURE_SHEEP; kind++) {
        player_type(player, "]");
        wildlife_identify(player->world->land->seed, inspect_card(player->ui)->id, &creature);
    }
    assert_int_equal(creature.kind, CREATURE_SHEEP);
    assert_sees(player, "o follow");
    const thing_id sheep = inspect_card(player->ui)->id;
    player_type(player, "5");
    assert_sees(player, "Enter pet");
    player_type(player, "{Enter}");
    player_wait(player, 5 * TICKS_PER_SECOND);
    assert_true(player->ui->target == sheep);
    player_finish(player);
}

static void test_the_screensaver_is_there_for_the_launch(void **state)
{
    (void)state;
    struct player *player = start(0, UI_SCREENSAVER);
    const struct work *tower = raise_work(player, WORK_LAUNCH_TOWER);
    const struct rect plot = player->world->land->plans[0].plots[tower->plot].area;
    player->world->districts[0].knowledge.era = ERA_STARS;
    const tick_t launch = work_launch_tick(tower);
    player_wait(player, launch - TICKS_PER_MINUTE);
    bool captioned = false;
    while (player->world->tick < launch + 50 * TICKS_PER_SECOND) {
        player_wait(player, TICKS_PER_SECOND);
        captioned = captioned || player_sees(player, "The starship leaves", NULL);
        if (player->world->tick >= launch - 5 * TICKS_PER_SECOND)
            assert_true(rect_contains(camera_sight(player->ui, player->world), rect_centre(plot)));
    }
    assert_true(captioned);
    player_finish(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_top_bar_shows_the_era_and_a_hold),
        cmocka_unit_test(test_the_almanac_opens_at_the_chart_of_the_crafts),
        cmocka_unit_test(test_a_first_is_announced_as_it_happens),
        cmocka_unit_test(test_g_tours_the_firsts_from_the_latest_back),
        cmocka_unit_test(test_f_offers_until_something_new),
        cmocka_unit_test(test_the_screensaver_goes_to_a_first_as_it_happens),
        cmocka_unit_test(test_a_great_work_has_a_card_at_either_zoom),
        cmocka_unit_test(test_a_vehicle_is_reached_by_tab_and_followed),
        cmocka_unit_test(test_a_sheep_is_reached_by_tab_and_stays_when_touched),
        cmocka_unit_test(test_the_screensaver_is_there_for_the_launch),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
