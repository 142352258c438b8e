/* Keepers that serve visitors, beside the owner's. */
#include "rig.h"

#include "thorp/lore/past.h"
#include "thorp/sim/query.h"

static struct keeper *visit_as(enum keeper_role role, const char *name, enum privilege privilege)
{
    struct keeper_options options = rig_options(role);
    options.is_visit = true;
    struct keeper *keeper = rig_open_with(options);
    keeper_set_visitor(keeper, name, privilege);
    rig_catch_up(keeper);
    return keeper;
}

static struct keeper *visit(const char *name)
{
    return visit_as(KEEPER_PLAYER, name, PRIVILEGE_VISITOR);
}

static struct command planting(const struct keeper *keeper)
{
    const struct world *world = keeper_world(keeper);
    struct command command = {.kind = COMMAND_TREE};
    assert_true(command_room_for_tree(world, world->land->plans[world->land->first_district].view,
                                      &command.at));
    return command;
}

static player_id planter_at(const struct keeper *keeper, struct point at)
{
    const struct world *world = keeper_world(keeper);
    const struct found found = world_find(world, world_tree_at(world, at));
    return found.district && tree_slot_is_planted(found.slot)
               ? found.district->trees[found.slot].owner
               : PLAYER_NOBODY;
}

static void test_a_visitor_joins_once_and_signs_what_they_do(void **state)
{
    (void)state;
    struct keeper *owner = rig_open(KEEPER_PLAYER);
    keeper_close(visit("Ada"));
    keeper_close(visit("Bo"));
    struct keeper *bo = visit("Bo");
    assert_int_equal(keeper_world(bo)->player_count, 3);
    assert_int_equal(keeper_world(bo)->viewer, 2);

    const struct command tree = planting(bo); /* its author is the owner's id, which is ignored */
    assert_true(keeper_command(bo, &tree, NULL));
    assert_int_equal(rig_sql("SELECT author FROM journal ORDER BY number DESC"), 2);
    keeper_set_hosted(owner, true);
    rig_watch(owner, 1);
    assert_int_equal(planter_at(owner, tree.at), 2);
    assert_int_equal(keeper_world(owner)->viewer, PLAYER_OWNER);
    assert_true(rig_verify(owner));
    keeper_close(bo);
    keeper_close(owner);
}

static void test_a_script_joins_only_to_give_a_command(void **state)
{
    (void)state;
    keeper_close(rig_open(KEEPER_PLAYER));
    struct keeper *ada = visit_as(KEEPER_SCRIPT, "Ada", PRIVILEGE_VISITOR);
    assert_int_equal(keeper_world(ada)->viewer, PLAYER_NOBODY);
    const struct command tree = planting(ada);
    assert_true(keeper_command(ada, &tree, NULL));
    assert_int_equal(planter_at(ada, tree.at), 1);
    keeper_close(ada);
}

static void test_no_visit_changes_time_or_the_world_for_another(void **state)
{
    (void)state;
    keeper_close(rig_open(KEEPER_PLAYER));
    struct keeper *ada = visit_as(KEEPER_PLAYER, "Ada", PRIVILEGE_TRUSTED);
    struct playback *future = rig_run(playback_from_present(ada), TICKS_PER_MINUTE);
    const int64_t writes = rig_writes();
    struct error error;
    assert_false(keeper_set_speed(ada, SPEED_PAUSED, &error));
    assert_error_has(&error, "only the host");
    assert_false(keeper_set_speed(ada, SPEED_FASTEST, &error));
    assert_false(keeper_drop_backlog(ada, &error));
    assert_false(playback_keep(future, ada, &error));
    assert_false(keeper_start_afresh(ada, land_order_for_seed(1, MAP_GLADE), &error));
    assert_false(keeper_command(ada, &(struct command){.kind = COMMAND_SKIP, .span = 9}, &error));
    keeper_trust_clock(ada);
    assert_int_equal(rig_writes(), writes);
    playback_free(future);
    keeper_close(ada);
}

static void test_a_guest_leaves_nothing_in_the_file(void **state)
{
    (void)state;
    keeper_close(rig_open(KEEPER_PLAYER));
    const int64_t writes = rig_writes();
    struct keeper *guest = visit_as(KEEPER_PLAYER, "guest-1", PRIVILEGE_GUEST);
    const struct command tree = planting(guest);
    struct error error;
    assert_false(keeper_command(guest, &tree, &error));
    assert_error_has(&error, "ssh-keygen");
    keeper_set_viewpoint(guest, (struct viewpoint){.centre = {9, 9}});
    rig_watch(guest, 5);
    keeper_close(guest);
    assert_int_equal(rig_writes(), writes);
}

static void test_two_terminals_share_one_allowance(void **state)
{
    (void)state;
    keeper_close(rig_open(KEEPER_PLAYER));
    struct keeper *terminals[] = {visit("Ada"), visit("Ada")};
    const struct command rain = {.kind = COMMAND_RAIN, .at = {5, 5}};
    int32_t showers = 0;
    while (showers < ALLOWANCE && keeper_command(terminals[showers % 2], &rain, NULL))
        showers++;
    assert_int_equal(showers, 7);
    keeper_close(terminals[0]);
    keeper_close(terminals[1]);
}

static void test_each_has_their_own_view_and_time_away(void **state)
{
    (void)state;
    struct keeper *owner = rig_open(KEEPER_PLAYER);
    keeper_set_viewpoint(owner, (struct viewpoint){.centre = {1, 1}});
    keeper_close(owner);
    keeper_close(visit("Bo"));
    rig_pass(TICKS_PER_HOUR);
    struct keeper *ada = visit("Ada");
    struct viewpoint left;
    assert_false(keeper_viewpoint(ada, &left));
    keeper_set_viewpoint(ada, (struct viewpoint){.centre = {20, 10}});
    keeper_close(ada);

    rig_pass(TICKS_PER_HOUR);
    ada = visit("Ada");
    assert_true(keeper_viewpoint(ada, &left));
    assert_int_equal(left.centre.x, 20);
    assert_int_equal(left.tick, TICKS_PER_HOUR);
    keeper_close(ada);
    struct keeper *bo = visit("Bo");
    assert_false(keeper_viewpoint(bo, &left));
    keeper_close(bo);

    owner = rig_open_with(rig_options(KEEPER_PLAYER));
    struct world *seen = keeper_last_seen(owner);
    assert_int_equal(seen->tick, 0);
    assert_true(keeper_viewpoint(owner, &left));
    assert_int_equal(left.centre.x, 1);
    world_free(seen);
    keeper_close(owner);
}

static void test_a_visitor_joins_a_new_world_anew(void **state)
{
    (void)state;
    struct keeper *owner = rig_open(KEEPER_PLAYER);
    keeper_close(visit("Ada"));
    struct keeper *bo = visit("Bo");
    assert_true(keeper_start_afresh(owner, land_order_for_seed(1, MAP_GLADE), NULL));
    rig_watch(bo, 10);
    assert_int_equal(keeper_world(bo)->viewer, 1);
    assert_string_equal(keeper_world(bo)->players[1].name, "Bo");
    keeper_close(bo);
    keeper_close(owner);
}

/* `name` is what the years show a player to have called that villager, or "". */
static void assert_named_then(struct keeper *keeper, tick_t tick, thing_id id, const char *name)
{
    struct flashback *flashback = flashback_begin(keeper_past(keeper), tick);
    assert_true(flashback_run_to(flashback, tick));
    const char *label = world_label(flashback->world, world_villager(flashback->world, id)->name);
    assert_string_equal(label ? label : "", name);
    flashback_free(flashback);
}

static void test_a_name_that_was_undone_is_gone_from_the_past_too(void **state)
{
    (void)state;
    struct keeper *owner = rig_open(KEEPER_PLAYER);
    struct keeper *ada = visit("Åsa");
    const struct villager *villagers = keeper_world(ada)->districts[0].villagers;
    const thing_id hers = villagers[0].id;
    const thing_id his = villagers[1].id;
    struct command command;
    assert_true(command_rename(hers, "Rudeword", &command, NULL));
    assert_true(keeper_command(ada, &command, NULL));
    assert_true(command_rename(his, "Pip", &command, NULL));
    assert_true(keeper_command(owner, &command, NULL));
    rig_watch(owner, 10);
    assert_named_then(owner, 5, hers, "Rudeword");

    assert_true(command_parse("undo åSA", &command, NULL));
    assert_true(keeper_command(owner, &command, NULL));
    assert_named_then(owner, 5, hers, "");
    assert_named_then(owner, 5, his, "Pip");
    assert_true(rig_verify(owner));
    keeper_close(ada);
    keeper_close(owner);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(test_a_visitor_joins_once_and_signs_what_they_do),
        rig_test(test_a_script_joins_only_to_give_a_command),
        rig_test(test_no_visit_changes_time_or_the_world_for_another),
        rig_test(test_a_guest_leaves_nothing_in_the_file),
        rig_test(test_two_terminals_share_one_allowance),
        rig_test(test_each_has_their_own_view_and_time_away),
        rig_test(test_a_visitor_joins_a_new_world_anew),
        rig_test(test_a_name_that_was_undone_is_gone_from_the_past_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
