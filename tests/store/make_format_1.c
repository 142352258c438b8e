/* Makes the sample world file: `ninja -C build format-1`. Once a format has been released, its
 * sample stays as it is, and later versions must open it. */
#include "format_1.h"
#include "rig.h"

#include "thorp/sim/query.h"

#include <stdlib.h>

static void insist(struct keeper *keeper, enum command_kind kind)
{
    struct dice dice = dice_for(RIG_SEED, 0, kind, 0);
    for (int32_t attempt = 0; attempt < 1000; attempt++) {
        struct command command = rig_random_command(keeper_world(keeper), &dice);
        command.kind = kind;
        if (keeper_command(keeper, &command, NULL))
            return;
    }
    fail_msg("no place for '%s'", command_syntax(kind).name);
}

static void make_sample(void **state)
{
    (void)state;
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    const struct command skip = {.kind = COMMAND_SKIP, .span = KEPT_SNAPSHOT_TICK};
    assert_true(keeper_command(keeper, &skip, NULL));
    rig_catch_up(keeper);
    insist(keeper, COMMAND_FLOWERS);
    insist(keeper, COMMAND_TREE);
    insist(keeper, COMMAND_PERSON);
    rig_rename(keeper, KEPT_TOWN_NAME);
    keeper_set_viewpoint(keeper, KEPT_VIEWPOINT);
    keeper_save(keeper);
    rig_pass(KEPT_LAST_TICK - KEPT_SNAPSHOT_TICK);
    rig_rename(keeper, KEPT_LAST_NAME);

    const struct bytes sample = rig_read_file(RIG_WORLD);
    rig_write_file(SAMPLE_PATH, sample);
    free(sample.data);
    keeper_close(keeper);
}

int main(void)
{
    const struct CMUnitTest steps[] = {rig_test(make_sample)};
    return cmocka_run_group_tests(steps, NULL, NULL);
}
