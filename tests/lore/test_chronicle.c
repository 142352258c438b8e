#include "reading.h"

#include "thorp/lore/chronicle.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"
#include "thorp/sim/query.h"

#include <stdlib.h>

static struct record full_record(enum record_kind kind)
{
    return (struct record){.kind = kind,
                           .count = 5,
                           .who = {.seed = 10, .family = 1},
                           .other = {.seed = 21, .family = 2},
                           .town = {.seed = 300},
                           .other_town = {.seed = 401}};
}

static const bool may_lack_who[RECORD_KIND_COUNT] = {
    [RECORD_TOWN_FAILING] = true,  [RECORD_TOWN_RALLIED] = true,  [RECORD_AGE_REACHED] = true,
    [RECORD_FORTUNE_BEGAN] = true, [RECORD_FORTUNE_ENDED] = true, [RECORD_FAMINE] = true,
    [RECORD_FIRE] = true,          [RECORD_FIRE_ENDED] = true,    [RECORD_TREE_LOST] = true,
    [RECORD_WONDER] = true,        [RECORD_CATCH] = true,         [RECORD_TRAIN_ARRIVED] = true,
    [RECORD_FREIGHT] = true,       [RECORD_VOYAGE_BEGAN] = true,  [RECORD_VOYAGE_RETURNED] = true,
    [RECORD_VOYAGE_LOST] = true,   [RECORD_CRAFT_TAUGHT] = true,  [RECORD_ERA_BEGAN] = true,
    [RECORD_PEDLAR] = true,        [RECORD_ABANDONED] = true,     [RECORD_LAUNCH] = true,
    [RECORD_SHIP_WORD] = true,     [RECORD_ROUND_BEGAN] = true,
};

static void test_every_record_can_be_told_whatever_it_holds(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_GLADE);
    struct dice dice = {1};
    for (enum record_kind kind = 0; kind < RECORD_KIND_COUNT; kind++) {
        for (int32_t i = 0; i < 1500; i++) {
            struct record record = full_record(kind);
            record.ordinal = i;
            record.tick = dice_below(&dice, YEAR_TICKS);
            record.cause = (enum cause)dice_below(&dice, CAUSE_COUNT);
            record.count = dice_below(&dice, 4);
            record.detail = dice_below(&dice, record_detail_count(kind));
            record.first = dice_percent(&dice, 50);
            if (kind == RECORD_DISCOVERY || kind == RECORD_CRAFT_TAUGHT)
                record.detail = max32(record.detail, CRAFT_FIRST);
            if (kind == RECORD_FORTUNE_BEGAN &&
                (record.detail == FORTUNE_NONE || record.detail == FORTUNE_FIRE))
                continue;
            if (may_lack_who[kind] && dice_percent(&dice, 50))
                record.who = (struct name){0};
            const struct words sentence = chronicle_sentence(world, &record);
            if (!*sentence.text)
                fail_msg("no words for %s: cause %d, detail %d, count %d", record_kind_names[kind],
                         record.cause, record.detail, record.count);
            assert_sentence(sentence.text);
            assert_sentence(chronicle_headline(world, &record).text);
        }
    }
    world_free(world);
}

static void test_a_sentence_names_the_people_the_town_and_the_cause(void **state)
{
    (void)state;
    struct world *world = world_create(2, MAP_GLADE);
    struct record record = full_record(RECORD_SETTLERS_LEFT);
    record.cause = CAUSE_DROUGHT;
    for (record.ordinal = 0; record.ordinal < 10; record.ordinal++) {
        const struct words sentence = chronicle_sentence(world, &record);
        assert_holds(sentence.text, name_of_person(world, record.who).text);
        assert_holds(sentence.text, name_of_town(world, record.town).text);
        assert_holds(sentence.text, name_of_town(world, record.other_town).text);
        assert_holds(sentence.text, "drought");
        assert_holds(sentence.text, "five");
    }
    world_free(world);
}

static void test_everyday_records_in_a_row_are_told_differently(void **state)
{
    (void)state;
    static const enum record_kind kinds[] = {RECORD_BIRTH, RECORD_DEATH, RECORD_WEDDING,
                                             RECORD_HOUSE_BUILT};
    struct world *world = world_create(3, MAP_GLADE);
    for (int32_t k = 0; k < COUNT_OF(kinds); k++) {
        struct words sentences[6];
        struct record record = full_record(kinds[k]);
        for (; record.ordinal < COUNT_OF(sentences); record.ordinal++)
            sentences[record.ordinal] = chronicle_sentence(world, &record);
        assert_int_equal(count_different(sentences, COUNT_OF(sentences)), COUNT_OF(sentences));
    }
    world_free(world);
}

static void test_real_chronicles_read_well(void **state)
{
    (void)state;
    for (uint64_t seed = 1; seed <= 3; seed++) {
        struct world *world = world_create(seed, MAP_VALLEY);
        for (tick_t span = TICKS_PER_MINUTE; span < TICKS_PER_DAY; span *= 4) {
            const tick_t since = world->tick - 1;
            world_advance(world, span);
            int32_t count = 0;
            const struct record **records = world_chronicle(world, since, &count);
            assert_true(count > 0);
            for (int32_t i = 0; i < count; i++)
                assert_sentence(chronicle_sentence(world, records[i]).text);
            free((void *)records);
        }
        world_free(world);
    }
}

static void test_the_bare_facts_of_a_wonder_count_only_what_can_be_counted(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_GLADE);
    struct record record = full_record(RECORD_WONDER);
    record.detail = WONDER_RAINBOW;
    assert_holds(chronicle_fact(world, &record).text, "You sent a rainbow to ");
    record.detail = WONDER_PEACE;
    assert_holds(chronicle_fact(world, &record).text, "You sent peace to ");
    record.detail = WONDER_SUN;
    assert_holds(chronicle_fact(world, &record).text, "You brought out the sun over ");
    world_free(world);
}

static void test_dates_and_hours(void **state)
{
    (void)state;
    assert_string_equal(chronicle_date(0).text, "Spring, year 1");
    assert_string_equal(chronicle_date(12 * YEAR_TICKS - 1).text, "Winter, year 12");
    assert_string_equal(chronicle_hour(0), "morning");
    assert_string_equal(chronicle_hour(DAY_NIGHT), "night");
    assert_string_equal(chronicle_hour(DAY_TICKS - 1), "dawn");
}

static void test_the_news_is_the_latest_unless_weightier_news_is_fresh(void **state)
{
    (void)state;
    struct world *world = world_create(4, MAP_GLADE);
    const struct record *founding = chronicle_news(world, (struct point){0});
    assert_int_equal(founding->kind, RECORD_WORLD_BEGAN);

    struct shelf *shelf = &world->districts[0].shelves[WEIGHT_NEWS];
    struct record *birth = &shelf->records[shelf->count++];
    *birth = full_record(RECORD_BIRTH);
    birth->tick = 2 * TICKS_PER_SECOND;
    assert_ptr_equal(chronicle_news(world, (struct point){0}), founding);
    birth->tick = TICKS_PER_MINUTE;
    assert_ptr_equal(chronicle_news(world, (struct point){0}), birth);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_record_can_be_told_whatever_it_holds),
        cmocka_unit_test(test_a_sentence_names_the_people_the_town_and_the_cause),
        cmocka_unit_test(test_everyday_records_in_a_row_are_told_differently),
        cmocka_unit_test(test_real_chronicles_read_well),
        cmocka_unit_test(test_the_bare_facts_of_a_wonder_count_only_what_can_be_counted),
        cmocka_unit_test(test_dates_and_hours),
        cmocka_unit_test(test_the_news_is_the_latest_unless_weightier_news_is_fresh),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
