/* `d`, and a raid as it is seen. */
#include "sim/politics/pair.h"
#include "support/player.h"
#include "thorp/lore/names.h"
#include "thorp/lore/politics.h"
#include "view/camera.h"

#include <string.h>

/* The player takes over the pair's world, and looks at its first town. */
static struct player *start_with(const struct pair *pair)
{
    struct player *player = player_start((struct player_setup){
        .seed = pair->world->land->seed, .map = MAP_VALLEY, .look.ascii = true, .look.calm = true});
    world_free(player->world);
    player->world = pair->world;
    player->status.paused = true;
    ui_world_replaced(player->ui, player->world);
    camera_go_to_town(player->ui, player->world, &player->world->districts[pair->one]);
    return player;
}

static void look_at(struct player *player, struct point at)
{
    camera_go(player->ui, player->world, at);
    for (int32_t second = 0; second < 3; second++)
        player_wait(player, TICKS_PER_SECOND); /* for the wipe */
}

static void test_d_shows_how_towns_stand_and_goes_to_one(void **state)
{
    (void)state;
    struct pair pair = pair_make();
    pair_start_feud(&pair);
    struct player *player = start_with(&pair);
    const struct district *other = &pair.world->districts[pair.other];
    player_type(player, "d");
    assert_sees(
        player,
        words_format("At feud with %s", name_of_town(pair.world, other->town.name).text).text);
    assert_sees(player, words_format("[%c]", 'A' + pair.other).text);
    pair_government(&pair, pair.other)->liege = pair.world->districts[pair.one].town.id;
    player_draw(player);
    assert_misses(player, words_format("[%c]", 'A' + pair.other).text);
    for (int32_t tries = 0; tries < 4 && !player_sees(player, "Under the banner of", NULL); tries++)
        player_type(player, "{Tab}");
    player_type(player, "{Enter}");
    assert_misses(player, "Banners and neighbours");
    assert_ptr_equal(camera_town(player->ui, player->world), other);
    player_finish(player);
}

static void test_a_raid_shows_a_warning_a_scuffle_and_a_missing_weathercock(void **state)
{
    (void)state;
    struct pair pair = pair_make();
    pair_start_feud(&pair);
    const struct dealing dealing = pair_dealing(&pair);
    assert_true(plan_raid(&dealing));
    pair_await(&pair, RECORD_MUSTER);
    const struct party *party = &pair.world->districts[pair.one].politics.party;
    world_advance(pair.world, party->meets - 1 - pair.world->tick);
    struct player *player = start_with(&pair);
    look_at(player, party->place);
    assert_sees(player, "raiders");
    assert_misses(player, "%@#@%");
    world_advance(pair.world, 1);
    player_draw(player);
    assert_sees(player, "%@#@%");
    world_advance(pair.world, DAY_TICKS);
    struct district *victim = &pair.world->districts[pair.other];
    for (int32_t is_stolen = 0; is_stolen < 2; is_stolen++) {
        victim->politics.government.weathercock =
            is_stolen ? pair.world->districts[pair.one].town.id : ID_NONE;
        victim->census.revision++;
        look_at(player, plan_square(&pair.world->land->plans[pair.other]));
        bool seen = false;
        for (int32_t look = 0; look < 10;
             look++, world_advance(pair.world, 5)) { /* past passers-by */
            player_draw(player);
            seen |= player_sees(player, "▄°>", NULL);
        }
        assert_int_equal(seen, !is_stolen);
    }
    player_finish(player);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_d_shows_how_towns_stand_and_goes_to_one),
        cmocka_unit_test(test_a_raid_shows_a_warning_a_scuffle_and_a_missing_weathercock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
