/* Names, paths and the list of worlds. */
#include "rig.h"

#include "thorp/store/folder.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static struct keeper_options named(const char *name)
{
    struct keeper_options options = rig_options(KEEPER_SCRIPT);
    options.world = name;
    return options;
}

static void assert_located(const char *name, const char *expected)
{
    struct world_path path;
    assert_true(folder_locate(name, &path, NULL));
    assert_string_equal(path.text, expected);
}

static void test_names_become_paths(void **state)
{
    (void)state;
    setenv("XDG_DATA_HOME", "/nowhere", 1);
    setenv("HOME", "/nobody", 1);
    assert_located("home", "/nowhere/thorp/home.thorp");
    assert_located(" my vale.thorp\r\n", "/nowhere/thorp/my vale.thorp");
    assert_located("pond.THORP", "/nowhere/thorp/pond.thorp");
    assert_located("~/pond", "/nobody/pond");
    assert_located("../elsewhere", "../elsewhere");
    assert_located("file:a/b?mode=memory", "./file:a/b?mode=memory");
    setenv("XDG_DATA_HOME", "relative", 1);
    assert_located("home", "/nobody/.local/share/thorp/home.thorp");
}

static void test_bad_names_are_refused(void **state)
{
    (void)state;
    static const char *const names[] = {"", "  ", "..", ".hidden", "red\033[31m", "\xff"};
    for (int32_t i = 0; i < COUNT_OF(names); i++)
        assert_refused(named(names[i]), "cannot name a world");
    assert_refused(named("\u3164"), "can be seen");
    assert_refused(named("folder/"), "is a folder");
    char endless[2 * WORLD_PATH_SIZE] = "";
    memset(endless, 'a', sizeof endless - 1);
    assert_refused(named(endless), "name is too long");
    endless[1] = '/';
    assert_refused(named(endless), "path is too long");
}

static void test_the_folder_and_its_files_are_private(void **state)
{
    (void)state;
    umask(0);
    struct keeper *keeper = rig_open(KEEPER_PLAYER);
    assert_true(keeper_start_afresh(keeper, land_order_for_seed(8, MAP_GLADE), NULL));
    keeper_close(keeper);
    struct world_path subfolder;
    assert_true(folder_prepare("derby", &subfolder, NULL));
    const char *const paths[] = {"thorp", RIG_WORLD, "thorp/home-old-1.thorp", subfolder.text};
    for (int32_t i = 0; i < COUNT_OF(paths); i++) {
        struct stat status;
        assert_int_equal(stat(paths[i], &status), 0);
        assert_int_equal(status.st_mode & (S_IRWXG | S_IRWXO), 0);
    }
}

static void test_a_name_finds_its_world_in_any_letter_case(void **state)
{
    (void)state;
    assert_false(folder_has_world("HOME"));
    keeper_close(rig_open(KEEPER_SCRIPT));
    assert_true(folder_has_world("HOME"));
    assert_false(folder_has_world("HOMER"));
    keeper_close(rig_open_with(named("Élan")));
    assert_true(folder_has_world("éLAN"));
}

static void test_an_existing_world_must_match_only_what_was_asked_for(void **state)
{
    (void)state;
    keeper_close(rig_open(KEEPER_SCRIPT));
    struct keeper_options options = named("home");
    options.seed = 8;
    options.map = MAP_VALLEY;
    struct keeper *keeper = rig_open_with(options);
    assert_false(keeper_status(keeper)->created);
    assert_int_equal(rig_hash(keeper), rig_untouched_hash(0));
    keeper_close(keeper);
    const struct land_order order = land_order_for_seed(RIG_SEED, MAP_GLADE);
    options.climate = (enum climate)((order.climate + 1) % CLIMATE_COUNT);
    options.climate_must_match = true;
    assert_refused(options, climate_names[order.climate]);
    options.shape = (enum land_shape)((order.shape + 1) % SHAPE_COUNT);
    options.shape_must_match = true;
    assert_refused(options, shape_names[order.shape]);
    options.map_must_match = true;
    assert_refused(options, "is a glade");
    options.seed_must_match = true;
    assert_refused(options, "has seed 7");
}

static void test_a_typed_name_stays_text(void **state)
{
    (void)state;
    const char *const name = "Ö'); DROP TABLE x;--\"%s";
    struct keeper *keeper = rig_open_with(named(name));
    rig_rename(keeper, name);
    struct keeper *other = rig_open_with(named(name));
    rig_catch_up(other);
    assert_string_equal(rig_town_name(other), name);
    keeper_close(other);
    keeper_close(keeper);
}

static void test_the_list_has_every_world_and_says_what_is_wrong(void **state)
{
    (void)state;
    int32_t count = -1;
    free(folder_list(RIG_DAWN, &count, NULL));
    assert_int_equal(count, 0);

    keeper_close(rig_open(KEEPER_SCRIPT));
    uint8_t junk[] = "junk";
    rig_write_file("thorp/a\033[2J.thorp", (struct bytes){junk, sizeof junk});
    rig_write_file("thorp/notes.txt", (struct bytes){junk, sizeof junk});
    struct world_entry *entries = folder_list(RIG_DAWN + 1000, &count, NULL);
    assert_int_equal(count, 2);
    assert_string_equal(entries[0].name, "a?[2J");
    assert_false(entries[0].readable);
    assert_error_has(&entries[0].problem, "not a thorp world");
    assert_string_equal(entries[1].name, "home");
    assert_int_equal(entries[1].seed, RIG_SEED);
    assert_int_equal(entries[1].map, MAP_GLADE);
    assert_int_equal(entries[1].present_tick, TICKS_PER_SECOND);
    free(entries);
}

static void test_an_unreadable_folder_is_not_taken_for_an_empty_one(void **state)
{
    (void)state;
    keeper_close(rig_open(KEEPER_SCRIPT));
    rig_protect(true);
    const uid_t user = geteuid();
    assert_int_equal(seteuid(getuid()), 0);
    chmod("thorp", 0);
    assert_int_equal(seteuid(user), 0);
    int32_t count = 0;
    struct error error;
    assert_null(folder_list(RIG_DAWN, &count, &error));
    assert_error_has(&error, "cannot read the folder");
    assert_refused(rig_options(KEEPER_SCRIPT), "permission is denied");
    assert_refused(rig_options(KEEPER_VERIFIER), "permission is denied");
    rig_protect(false);
}

static void test_a_relative_path_in_a_deep_folder_is_refused_and_leaves_nothing(void **state)
{
    (void)state;
    char name[200] = "";
    memset(name, 'd', sizeof name - 1);
    for (int32_t depth = 0; depth < 3; depth++)
        assert_true(mkdir(name, S_IRWXU) == 0 && chdir(name) == 0);
    assert_refused(named("./deep.thorp"), "less deep");
    assert_true(chdir("..") == 0 && rmdir(name) == 0 && chdir("../..") == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        rig_test(test_names_become_paths),
        rig_test(test_bad_names_are_refused),
        rig_test(test_the_folder_and_its_files_are_private),
        rig_test(test_a_name_finds_its_world_in_any_letter_case),
        rig_test(test_an_existing_world_must_match_only_what_was_asked_for),
        rig_test(test_a_typed_name_stays_text),
        rig_test(test_the_list_has_every_world_and_says_what_is_wrong),
        rig_test(test_an_unreadable_folder_is_not_taken_for_an_empty_one),
        rig_test(test_a_relative_path_in_a_deep_folder_is_refused_and_leaves_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
