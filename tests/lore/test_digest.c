#include "reading.h"

#include "thorp/base/memory.h"
#include "thorp/base/text.h"
#include "thorp/lore/digest.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"
#include "thorp/sim/query.h"

#include <inttypes.h>
#include <string.h>

static struct digest digest_after(struct world *world, tick_t span, enum digest_reason reason)
{
    struct digest_mark mark;
    struct digest digest;
    digest_take_mark(world, &mark);
    world_advance(world, span);
    digest_write(world, &mark, reason, &digest);
    return digest;
}

static const struct digest_line *line_holding(const struct digest *digest, const char *part)
{
    for (int32_t i = 0; i < digest->count; i++) {
        if (strstr(digest->lines[i].words.text, part))
            return &digest->lines[i];
    }
    return NULL;
}

static bool tells_of(const struct digest *digest, const char *name, enum tone tone)
{
    for (int32_t i = 0; i < digest->count; i++) {
        if (digest->lines[i].tone == tone && strstr(digest->lines[i].words.text, name))
            return true;
    }
    return false;
}

static void test_it_opens_with_how_long_and_keeps_to_its_size(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= 4; seed++) {
        struct world *world = world_create(seed, MAP_VALLEY);
        world_add(world, "person");
        for (tick_t span = TICKS_PER_SECOND; span < TICKS_PER_DAY; span *= 6) {
            const struct digest digest = digest_after(world, span, DIGEST_AWAY);
            assert_holds(digest.lines[0].words.text, span_describe(span).text);
            assert_holds(digest.lines[0].words.text, "away");
            assert_in_range(digest.count, 2, DIGEST_LINES);
            for (int32_t i = 0; i < digest.count; i++) {
                assert_sentence(digest.lines[i].words.text);
                if (text_width(digest.lines[i].words.text) > DIGEST_COLUMNS)
                    fail_msg("too wide: %s", digest.lines[i].words.text);
            }
        }
        world_free(world);
    }
}

static void test_the_players_people_and_trees_come_before_all_but_firsts(void **state)
{
    (void)state;
    struct world *world = world_create(5, MAP_VALLEY);
    world_do(world, "rename %" PRId64 " Zed", world_somebody(world, STAGE_ADULT)->id);
    world_add(world, "tree");
    world_add(world, "tree");

    struct digest digest = digest_after(world, TICKS_PER_SECOND, DIGEST_SKIPPED);
    assert_holds(digest.lines[0].words.text, "skipped");
    assert_holds(digest.lines[1].words.text, "Zed is well");
    assert_string_equal(digest.lines[2].words.text, "Your two trees are still standing.");
    assert_int_equal(digest.lines[2].tone, TONE_PLAYERS);

    digest = digest_after(world, TICKS_PER_HOUR, DIGEST_SKIPPED);
    assert_holds(digest.lines[1].words.text, "New crafts: ");
    assert_holds(digest.lines[1].words.text, "henkeeping");
    assert_holds(digest.lines[2].words.text, "Never built before: ");
    const struct digest_line *zed = line_holding(&digest, "Zed");
    assert_true(zed && zed < line_holding(&digest, " grew into "));
    assert_holds(zed->words.text, "The house of Zed ");
    world_free(world);
}

static void test_many_of_the_players_people_leave_room_for_other_news(void **state)
{
    (void)state;
    struct world *world = world_create(6, MAP_VALLEY);
    for (int32_t i = 0; i < 9; i++)
        world_add(world, "person");
    const struct digest digest = digest_after(world, TICKS_PER_SECOND, DIGEST_SKIPPED);
    assert_string_equal(digest.lines[3].words.text, "Your seven other houses live on too.");
    assert_non_null(line_holding(&digest, "Population"));
    world_free(world);
}

static void test_it_tells_of_towns_that_fall_and_towns_that_are_founded(void **state)
{
    (void)state;
    struct world *world = world_create(7, MAP_VALLEY);
    struct district *doomed = &world->districts[world->land->first_district];
    int32_t falls = 0;
    int32_t foundings = 0;
    while (falls == 0 || foundings == 0) {
        assert_true(world->tick < TICKS_PER_DAY);
        if (foundings > 0) {
            doomed->town.despair = 2 * DESPAIR_FAILING;
            doomed->politics.government.warned = -TICKS_PER_DAY;
        }
        struct world *before = world_copy(world);
        const struct digest digest = digest_after(world, TICKS_PER_HOUR / 2, DIGEST_AWAY);
        for (int32_t i = 0; i < world->land->district_count; i++) {
            const struct town *was = &before->districts[i].town;
            const struct town *is = &world->districts[i].town;
            if ((was->status == TOWN_LIVING) == (is->status == TOWN_LIVING))
                continue;
            const bool fell = was->status == TOWN_LIVING;
            assert_true(tells_of(&digest, name_of_town(world, fell ? was->name : is->name).text,
                                 fell ? TONE_BAD : TONE_GOOD));
            falls += fell;
            foundings += !fell;
        }
        world_free(before);
    }
    world_free(world);
}

static void test_the_population_adds_up_until_it_is_told_in_generations(void **state)
{
    (void)state;
    struct world *world = world_create(5, MAP_VALLEY);
    const struct totals before = world_totals(world);
    struct digest digest = digest_after(world, LIFE_TICKS - 1, DIGEST_SKIPPED);
    const struct totals after = world_totals(world);
    assert_holds(line_holding(&digest, "Population")->words.text,
                 words_format(": %s born, %s died", words_number(after.births - before.births).text,
                              words_number(after.deaths).text)
                     .text);

    digest = digest_after(world, 2 * TICKS_PER_HOUR, DIGEST_SKIPPED);
    const struct digest_line *people = line_holding(&digest, "Population");
    const struct digest_line *growth = line_holding(&digest, " grew into ");
    assert_true(growth && people && growth < people);
    assert_holds(people->words.text, ", after some 28 generations.");
    assert_null(line_holding(&digest, " born"));
    world_free(world);
}

static void test_it_owns_up_to_a_lost_tree(void **state)
{
    (void)state;
    struct world *world = world_create(5, MAP_GLADE);
    struct digest_mark mark;
    struct digest digest;
    world_add(world, "tree");
    world_add(world, "tree");
    digest_take_mark(world, &mark);
    world_advance(world, TICKS_PER_MINUTE);
    const struct point at = world->districts[0].trees[SPOT_MAX].at;
    world_do(world, "chop %d %d", at.x, at.y);
    digest_write(world, &mark, DIGEST_AWAY, &digest);
    assert_non_null(line_holding(&digest, "You lost one of your two trees."));
    world_free(world);
}

static void test_spare_lines_go_to_the_firsts_that_are_still_untold(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_GLADE);
    struct digest_mark mark;
    digest_take_mark(world, &mark);
    world_advance(world, 3);
    world->firsts =
        memory_resize(world->firsts, (size_t)world->first_count + 3, sizeof *world->firsts);
    for (int32_t i = 0; i < 3; i++)
        world->firsts[world->first_count++] =
            (struct record){.tick = 1 + i,
                            .serial = 100 + i,
                            .kind = RECORD_VOYAGE_RETURNED,
                            .detail = FIND_MAIZE + i,
                            .first = true,
                            .town = world->districts[0].town.name};
    struct digest digest;
    digest_write(world, &mark, DIGEST_AWAY, &digest);
    assert_ptr_equal(line_holding(&digest, find_names[FIND_MAIZE + 2]), &digest.lines[1]);
    assert_non_null(line_holding(&digest, find_names[FIND_MAIZE + 1]));
    assert_non_null(line_holding(&digest, find_names[FIND_MAIZE]));
    for (int32_t i = 2; i < digest.count; i++)
        assert_string_not_equal(digest.lines[i].words.text, digest.lines[1].words.text);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_it_opens_with_how_long_and_keeps_to_its_size),
        cmocka_unit_test(test_the_players_people_and_trees_come_before_all_but_firsts),
        cmocka_unit_test(test_many_of_the_players_people_leave_room_for_other_news),
        cmocka_unit_test(test_it_tells_of_towns_that_fall_and_towns_that_are_founded),
        cmocka_unit_test(test_the_population_adds_up_until_it_is_told_in_generations),
        cmocka_unit_test(test_it_owns_up_to_a_lost_tree),
        cmocka_unit_test(test_spare_lines_go_to_the_firsts_that_are_still_untold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
