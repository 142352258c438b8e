/* The companion, the wonders and Steevie's advice in words. */
#include "reading.h"

#include "thorp/lore/advice.h"
#include "thorp/lore/card.h"
#include "thorp/lore/companion.h"
#include "thorp/sim/query.h"

#include <string.h>

static struct world *world_with_companion(struct companion **companion)
{
    struct world *world = world_create(1, MAP_GLADE);
    world_advance(world, EPOCH_TICKS);
    *companion = &world->districts[0].companion;
    return world;
}

static bool card_says(const struct card *card, const char *text)
{
    bool says = false;
    for (int32_t i = 0; i < card->fact_count; i++)
        says |= strstr(card->facts[i].value.text, text) != NULL;
    return says;
}

static void test_its_card_holds_every_belief_that_it_has(void **state)
{
    (void)state;
    struct companion *companion;
    struct world *world = world_with_companion(&companion);
    struct card card;
    for (int32_t sign = -1; sign <= 1; sign += 2) {
        for (enum habit habit = 0; habit < HABIT_COUNT; habit++)
            companion->leanings[habit] = sign * (LEANING_FIRM + (int32_t)habit - 4);
        companion->deeds[HABIT_HAULING] = 2;
        assert_true(card_describe(world, COMPANION_ID, &card));
        for (enum habit habit = 0; habit < HABIT_COUNT; habit++) {
            const struct habit_words *words = &habit_words[habit];
            assert_true(card_says(&card, sign > 0 ? words->for_it : words->against_it));
            assert_false(card_says(&card, sign > 0 ? words->against_it : words->for_it));
        }
    }
    world_free(world);
}

static struct words digest_since(const struct world *world, const struct digest_mark *mark)
{
    struct digest digest;
    digest_write(world, mark, DIGEST_AWAY, &digest);
    for (int32_t i = 0; i < digest.count; i++) {
        if (strncmp(digest.lines[i].words.text, companion_name(world).text, 4) == 0)
            return digest.lines[i].words;
    }
    return words_format("nothing");
}

static void test_the_digest_tells_of_its_coming_its_deeds_and_its_growing(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_GLADE);
    struct companion *companion = &world->districts[0].companion;
    struct digest_mark mark;
    digest_take_mark(world, &mark);
    world_advance(world, EPOCH_TICKS);
    assert_holds(digest_since(world, &mark).text, "came to be your companion");
    companion->deeds[HABIT_HAULING] = 500;
    digest_take_mark(world, &mark);
    companion->deeds[HABIT_STEALING] += 40;
    assert_holds(digest_since(world, &mark).text, "stealing pies 40 times");
    companion->size = SIZE_YOUNG;
    assert_holds(digest_since(world, &mark).text, "it is a young mossback now");
    world_free(world);
}

static void test_a_town_recalls_its_latest_wonders(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_GLADE);
    const struct point square = rect_centre(world->land->plans[0].square);
    struct card card;
    assert_true(command_apply(world, &(struct command){.kind = COMMAND_RAINBOW, .at = square}));
    world_advance(world, YEAR_TICKS);
    assert_true(command_apply(world, &(struct command){.kind = COMMAND_BLESS, .at = square}));
    assert_true(card_describe(world, world->districts[0].town.id, &card));
    assert_true(card_says(&card, "the blessing of year 2 and the rainbow of year 1"));
    world_free(world);
}

static void test_steevie_suggests_nothing_that_the_player_may_not_do(void **state)
{
    (void)state;
    struct companion *companion;
    struct world *world = world_with_companion(&companion);
    world->districts[0].town.fortune = FORTUNE_DROUGHT;
    for (enum privilege privilege = PRIVILEGE_GUEST; privilege <= PRIVILEGE_OWNER; privilege++) {
        bool suggests_training = false;
        for (int32_t turn = 0; turn < 20 * ADVICE_TOPIC_COUNT; turn++) {
            const struct advice advice = advice_on(
                world, (enum advice_topic)(turn % ADVICE_TOPIC_COUNT),
                (struct advice_query){.privilege = privilege, .turn = turn / ADVICE_TOPIC_COUNT});
            assert_sentence(advice.words.text);
            assert_true(advice.tool == COMMAND_COUNT || command_is_open_to(advice.tool, privilege));
            suggests_training |= advice.tool == COMMAND_PRAISE;
        }
        assert_int_equal(suggests_training, privilege == PRIVILEGE_OWNER);
    }
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_its_card_holds_every_belief_that_it_has),
        cmocka_unit_test(test_the_digest_tells_of_its_coming_its_deeds_and_its_growing),
        cmocka_unit_test(test_a_town_recalls_its_latest_wonders),
        cmocka_unit_test(test_steevie_suggests_nothing_that_the_player_may_not_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
