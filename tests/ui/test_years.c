/* The years, over the past of a throwaway world. */
#include "support/player.h"
#include "support/testing.h"

#include "years/years.h"

#include "thorp/sim/query.h"
#include "thorp/store/keeper.h"

#include <stdlib.h>
#include <string.h>

#define AGE (30 * TICKS_PER_HOUR)

enum { SEED = 7, LANDING_TICKS = 5 };

struct outing {
    struct keeper *keeper;
    struct player *player;
};

static int64_t read_no_clock(void)
{
    return 0;
}

static int keep_a_past(void **state)
{
    static struct outing outing;
    outing.keeper = keeper_open(
        &(struct keeper_options){.seed = SEED, .map = MAP_GLADE, .read_clock = read_no_clock},
        NULL);
    assert_true(
        keeper_command(outing.keeper, &(struct command){.kind = COMMAND_SKIP, .span = AGE}, NULL));
    do
        keeper_update(outing.keeper);
    while (keeper_status(outing.keeper)->pace == PACE_BEHIND);
    *state = &outing;
    return 0;
}

static int drop_the_past(void **state)
{
    keeper_close(((struct outing *)*state)->keeper);
    return 0;
}

static int start(void **state)
{
    struct outing *outing = *state;
    outing->player = player_start(
        (struct player_setup){.seed = SEED, .map = MAP_GLADE, .age = AGE, .look.depth = DEPTH_256});
    ui_set_past(outing->player->ui, keeper_past(outing->keeper));
    return 0;
}

static int finish(void **state)
{
    player_finish(((struct outing *)*state)->player);
    return 0;
}

static struct player *player_of(void **state)
{
    return ((struct outing *)*state)->player;
}

static const struct world *shown(const struct player *player)
{
    return years_world(player->ui, player->world);
}

/* A frame at a time, as the loop gives them. */
static void watch(struct player *player, tick_t ticks)
{
    for (tick_t i = 0; i < ticks; i++)
        player_wait(player, 1);
}

static void test_the_picture_follows_each_step_and_never_flashes(void **state)
{
    struct player *player = player_of(state);
    player_type(player, "y");
    assert_sees(player, "TODAY");
    assert_sees(player, "├Pasture─");
    assert_sees(player, "⌂");
    int32_t steps = 0;
    for (tick_t tick = AGE; tick > 0; steps++) {
        player_type(player, "{Left}");
        assert_true(shown(player)->tick <= tick && steps < 300);
        assert_int_equal(player->ui->look.steadiness, STEADY_SEASON);
        assert_false(player->ui->wipe.is_running);
        tick = shown(player)->tick;
    }
    assert_true(steps > 100);
    assert_sees(player, "THE PAST");
    assert_sees(player, "1 day ago");
    assert_sees(player, "year 1");
}

static void test_time_runs_on_from_where_it_stops_and_exactly_as_it_did(void **state)
{
    struct player *player = player_of(state);
    player_type(player, "y{Left}{Left}{Left}");
    watch(player, LANDING_TICKS);
    assert_int_equal(player->ui->look.steadiness, STEADY_NOTHING);
    const tick_t landed = shown(player)->tick;
    watch(player, 10);
    assert_int_equal(shown(player)->tick, landed + 10);
    struct world *lived = world_create(SEED, MAP_GLADE);
    world_advance(lived, landed + 10);
    assert_int_equal(world_hash(shown(player)), world_hash(lived));
    world_free(lived);

    player_type(player, "+");
    watch(player, 10);
    assert_int_equal(shown(player)->tick, landed + 30);
    player_type(player, "p");
    watch(player, 10);
    assert_int_equal(shown(player)->tick, landed + 30);
    assert_sees(player, "paused");
    assert_int_equal(player->asked[REQUEST_SPEED], 0);

    player_type(player, "{Esc}");
    assert_ptr_equal(shown(player), player->world);
    assert_misses(player, "THE PAST");
    assert_misses(player, "paused");
}

static void test_anybody_can_be_met_there_but_nothing_changed(void **state)
{
    struct player *player = player_of(state);
    player_type(player, "y{Home}{Tab}");
    assert_non_null(world_villager(shown(player), player->ui->target));
    assert_null(world_villager(player->world, player->ui->target));
    assert_sees(player, "THE PAST");
    static const char *const changes[] = {"r", "2{Enter}", "f", "N"};
    for (int32_t i = 0; i < COUNT_OF(changes); i++) {
        player_type(player, (char[]){changes[i][0], '\0'});
        assert_sees(player, "The past cannot be changed");
        player_type(player, changes[i] + 1);
    }
    assert_int_equal(player->asked[REQUEST_COMMAND], 0);
    player_type(player, "y");
    assert_ptr_equal(shown(player), player->world);
}

static struct record latest_turning_point(const struct player *player, tick_t before)
{
    struct record record;
    const struct past_query query = {
        .before = before, .least_weight = WEIGHT_TURNING_POINT, .newest_first = true};
    assert_int_equal(past_read(player->ui->past, player->world, &query, &record, 1), 1);
    return record;
}

static void test_a_record_is_watched_from_just_before_it_happens(void **state)
{
    struct player *player = player_of(state);
    const struct record record = latest_turning_point(player, AGE / 2);
    years_watch(player->ui, player->world, &record);
    watch(player, 2);
    assert_sees(player, "In a moment");
    assert_in_range(record.tick - shown(player)->tick, 3 * TICKS_PER_SECOND, 6 * TICKS_PER_SECOND);
    assert_true(point_equal(player->ui->cursor, record.at));
    assert_true(shown(player)->districts[0].record_serial < record.serial);
    watch(player, 6 * TICKS_PER_SECOND);
    assert_true(shown(player)->districts[0].record_serial >= record.serial);
}

static void test_the_brackets_go_from_one_turning_point_to_another(void **state)
{
    struct player *player = player_of(state);
    const struct record last = latest_turning_point(player, 0);
    player_type(player, "y[[]");
    watch(player, 2);
    assert_in_range(last.tick - shown(player)->tick, 1, 6 * TICKS_PER_SECOND);
    player_type(player, "]");
    assert_sees(player, "yet to happen");
}

static void test_the_timeline_can_be_clicked_and_scaled(void **state)
{
    struct player *player = player_of(state);
    player_type(player, "y");
    player_click(player, (struct point){40, 1});
    watch(player, 2);
    assert_in_range(shown(player)->tick, AGE * 48 / 100, AGE * 52 / 100);
    assert_misses(player, "◀");
    player_type(player, "{Up}{Up}");
    assert_sees(player, "◀");
    const tick_t before = shown(player)->tick;
    player_type(player, "{Right}");
    assert_in_range(shown(player)->tick - before, 1, AGE / 1000);
    player_type(player, "{End}");
    assert_ptr_equal(shown(player), player->world);
    assert_sees(player, "TODAY");
}

static void test_a_screen_reader_is_told_where_the_pointer_is(void **state)
{
    struct player *player = player_of(state);
    player_type(player, "y{Left}");
    struct description description;
    ui_describe(player->ui, player->world, &description);
    assert_string_equal(description.title.text, "The years");
    assert_non_null(strstr(description.selection.text, "minutes ago"));
    assert_non_null(strstr(description.keys.text, "Esc return"));
    assert_null(strstr(description.keys.text, "null"));
    page_release(&description.body);
}

static void test_any_keys_at_any_size_leave_a_way_back(void **state)
{
    static const char *const keys[] = {"{Left}", "{Right}", "{Up}",  "{Down}", "{Home}", "{End}",
                                       "{Tab}",  "{Enter}", "{Esc}", "[",      "]",      "y",
                                       "c",      "v",       "s",     "z",      "o",      "+",
                                       "m",      "4",       "g",     "e"};
    struct player *player = player_of(state);
    struct dice dice = dice_for(SEED, 0, 0, 0);
    for (int32_t i = 0; i < 1500; i++) {
        player_type(player, keys[dice_below(&dice, COUNT_OF(keys))]);
        if (i % 50 == 0) {
            const int32_t columns = dice_between(&dice, 30, 200);
            player_resize(player, columns, dice_between(&dice, 10, 50));
        }
        watch(player, i % 7 == 0);
    }
    player_resize(player, 80, 24);
    player_type(player, "{Esc}{Esc}{Esc}{Esc}{Esc}{Esc}");
    assert_ptr_equal(shown(player), player->world);
}

#define years_test(function) cmocka_unit_test_setup_teardown(function, start, finish)

int main(void)
{
    const struct CMUnitTest tests[] = {
        years_test(test_the_picture_follows_each_step_and_never_flashes),
        years_test(test_time_runs_on_from_where_it_stops_and_exactly_as_it_did),
        years_test(test_anybody_can_be_met_there_but_nothing_changed),
        years_test(test_a_record_is_watched_from_just_before_it_happens),
        years_test(test_the_brackets_go_from_one_turning_point_to_another),
        years_test(test_the_timeline_can_be_clicked_and_scaled),
        years_test(test_a_screen_reader_is_told_where_the_pointer_is),
        years_test(test_any_keys_at_any_size_leave_a_way_back),
    };
    return cmocka_run_group_tests(tests, keep_a_past, drop_the_past);
}
