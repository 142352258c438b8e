#include "reading.h"

#include "thorp/base/memory.h"
#include "thorp/lore/chronicle.h"
#include "thorp/lore/names.h"
#include "thorp/lore/teller.h"
#include "thorp/lore/terms.h"

#include <stdlib.h>
#include <string.h>

enum { HOUR_MS = 60 * 60 * 1000 };

static struct record trouble(enum record_kind kind, enum fortune fortune, int32_t town, tick_t tick)
{
    return (struct record){.kind = kind,
                           .detail = (int32_t)fortune,
                           .tick = tick,
                           .count = 2,
                           .who = {.seed = 10, .family = 1},
                           .town = {.seed = (uint32_t)(DISTRICT_MAX * (town + 1))}};
}

static struct words tell_alone(const struct world *world, const struct chronicle_entry *entry)
{
    struct teller *teller = teller_for_page();
    const struct words words = teller_tell_entry(teller, world, entry);
    teller_free(teller);
    return words;
}

static void test_the_same_trouble_in_several_towns_is_one_entry(void **state)
{
    (void)state;
    const struct record records[] = {
        trouble(RECORD_FORTUNE_BEGAN, FORTUNE_DROUGHT, 0, 100),
        trouble(RECORD_FORTUNE_BEGAN, FORTUNE_FEVER, 1, 200),
        trouble(RECORD_FORTUNE_BEGAN, FORTUNE_DROUGHT, 2, 512),
        trouble(RECORD_FORTUNE_BEGAN, FORTUNE_DROUGHT, 3, 1024),
        trouble(RECORD_FORTUNE_ENDED, FORTUNE_DROUGHT, 0, 2000),
        trouble(RECORD_FORTUNE_ENDED, FORTUNE_DROUGHT, 2, 2500),
        trouble(RECORD_FORTUNE_BEGAN, FORTUNE_FESTIVAL, 0, 2600),
        trouble(RECORD_FORTUNE_BEGAN, FORTUNE_FESTIVAL, 1, 2700),
        trouble(RECORD_FORTUNE_BEGAN, FORTUNE_DROUGHT, 1, YEAR_TICKS),
    };
    struct world *world = world_create(1, MAP_GLADE);
    int32_t count = 0;
    struct chronicle_entry *entries = entries_make(records, COUNT_OF(records), &count);
    assert_int_equal(count, 6);
    const struct words drought = tell_alone(world, &entries[0]);
    assert_sentence(drought.text);
    assert_holds(drought.text,
                 words_format("%s, %s and %s", name_of_town(world, records[0].town).text,
                              name_of_town(world, records[2].town).text,
                              name_of_town(world, records[3].town).text)
                     .text);
    assert_holds(tell_alone(world, &entries[2]).text, "four");
    free(entries);
    world_free(world);
}

static void test_a_trouble_that_a_wonder_ended_has_an_entry_of_its_own(void **state)
{
    (void)state;
    static const enum cause gifts[] = {CAUSE_RAIN, CAUSE_BLESSING, CAUSE_SUN};
    for (int32_t i = 0; i < COUNT_OF(gifts); i++) {
        struct record records[] = {trouble(RECORD_FORTUNE_ENDED, FORTUNE_LONG_WINTER, 0, 100),
                                   trouble(RECORD_FORTUNE_ENDED, FORTUNE_LONG_WINTER, 1, 200)};
        records[1].cause = gifts[i];
        int32_t count = 0;
        free(entries_make(records, COUNT_OF(records), &count));
        assert_int_equal(count, 2);
    }
}

static void test_the_news_names_every_town_that_has_just_had_the_trouble(void **state)
{
    (void)state;
    struct world *world = world_aged(1, MAP_VALLEY, 2 * SEASON_TICKS);
    const struct record droughts[] = {
        trouble(RECORD_FORTUNE_BEGAN, FORTUNE_DROUGHT, 0, 1),
        trouble(RECORD_FORTUNE_BEGAN, FORTUNE_DROUGHT, 1, world->tick - 1),
        trouble(RECORD_FORTUNE_BEGAN, FORTUNE_DROUGHT, 2, world->tick),
    };
    for (int32_t i = 0; i < COUNT_OF(droughts); i++) {
        struct shelf *shelf = &world->districts[i].shelves[WEIGHT_NOTABLE];
        shelf->records[0] = droughts[i];
        shelf->count = 1;
    }
    struct teller *teller = teller_for_news();
    const struct words news = teller_tell_news(teller, world, &droughts[2], 0);
    assert_null(strstr(news.text, name_of_town(world, droughts[0].town).text));
    assert_holds(news.text, name_of_town(world, droughts[1].town).text);
    assert_holds(news.text, name_of_town(world, droughts[2].town).text);
    teller_free(teller);
    world_free(world);
}

static void test_a_trouble_in_a_great_many_towns_counts_them(void **state)
{
    (void)state;
    struct record records[12];
    for (int32_t i = 0; i < COUNT_OF(records); i++)
        records[i] = trouble(RECORD_FAMINE, FORTUNE_NONE, i, i);
    struct world *world = world_create(1, MAP_GLADE);
    int32_t count = 0;
    struct chronicle_entry *entries = entries_make(records, COUNT_OF(records), &count);
    assert_int_equal(count, 1);
    assert_holds(tell_alone(world, entries).text, "and ten more towns");
    free(entries);
    world_free(world);
}

static void test_no_sentence_comes_twice_on_a_page(void **state)
{
    (void)state;
    enum { TIMES = 40 };
    struct world *world = world_create(2, MAP_GLADE);
    struct words *texts = memory_allocate(TIMES, sizeof *texts);
    for (enum record_kind kind = 0; kind < RECORD_KIND_COUNT; kind++) {
        struct teller *teller = teller_for_page();
        struct chronicle_entry entry = {.record = trouble(kind, 0, 0, 100)};
        entry.record.detail = min32(FORTUNE_DROUGHT, record_detail_count(kind) - 1);
        entry.record.other = (struct name){.seed = 21, .family = 2};
        entry.record.other_town = (struct name){.seed = 401};
        for (int32_t i = 0; i < TIMES; i++) {
            texts[i] = teller_tell_entry(teller, world, &entry);
            assert_sentence(texts[i].text);
        }
        assert_string_equal(texts[0].text, chronicle_sentence(world, &entry.record).text);
        assert_all_different(texts, TIMES);
        assert_sentence(chronicle_fact(world, &entry.record).text);
        teller_free(teller);
    }
    free(texts);
    world_free(world);
}

static struct record birth(int32_t number)
{
    return (struct record){
        .kind = RECORD_BIRTH,
        .ordinal = number,
        .count = 2,
        .who = {.seed = (uint32_t)(2 + number), .family = (uint16_t)(1 + number)},
        .other = {.seed = 20, .family = 2},
        .town = {.seed = 300}};
}

static void test_a_joke_does_not_return_within_an_hour_of_news(void **state)
{
    (void)state;
    enum { BIRTHS = 300, APART_MS = HOUR_MS / BIRTHS };
    struct world *world = world_create(3, MAP_GLADE);
    struct teller *teller = teller_for_news();
    int32_t last_heard = -BIRTHS;
    int32_t hearings = 0;
    int32_t late_jokes = 0;
    for (int32_t i = 0; i < 3 * BIRTHS; i++) {
        const struct record record = birth(i);
        const struct words news = teller_tell_news(teller, world, &record, (int64_t)i * APART_MS);
        assert_holds(news.text, name_given(world, record.who).text);
        if (i > BIRTHS / 2 && i < BIRTHS)
            late_jokes += strcmp(news.text, chronicle_fact(world, &record).text) != 0;
        if (!strstr(news.text, "counted ten fingers"))
            continue;
        assert_true(i - last_heard >= BIRTHS);
        last_heard = i;
        hearings++;
    }
    assert_true(hearings >= 2);
    assert_true(late_jokes >= 3);
    teller_free(teller);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_same_trouble_in_several_towns_is_one_entry),
        cmocka_unit_test(test_a_trouble_that_a_wonder_ended_has_an_entry_of_its_own),
        cmocka_unit_test(test_the_news_names_every_town_that_has_just_had_the_trouble),
        cmocka_unit_test(test_a_trouble_in_a_great_many_towns_counts_them),
        cmocka_unit_test(test_no_sentence_comes_twice_on_a_page),
        cmocka_unit_test(test_a_joke_does_not_return_within_an_hour_of_news),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
