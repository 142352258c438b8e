/* Reeves and neighbours in the chronicle, on cards and in the digest. */
#include "reading.h"

#include "politics/deeds.h"
#include "thorp/lore/card.h"
#include "thorp/lore/chronicle.h"
#include "thorp/lore/digest.h"
#include "thorp/lore/names.h"
#include "thorp/sim/query.h"

#include <string.h>

static struct record record_of(enum record_kind kind, enum deed_kind recalled)
{
    return (struct record){.kind = kind,
                           .tick = 20 * YEAR_TICKS,
                           .count = 5,
                           .who = {.seed = 10, .family = 1},
                           .other = {.seed = 21, .family = 2},
                           .town = {.seed = 300},
                           .other_town = {.seed = 401},
                           .recalls = {.kind = recalled, .doer = 1, .variant = 3}};
}

static void test_every_dealing_reads_well_whatever_it_recalls(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_VALLEY);
    struct dice dice = {1};
    for (int32_t i = 0; i < 20000; i++) {
        const enum record_kind kind =
            (enum record_kind)dice_between(&dice, RECORD_NEW_REEVE, RECORD_BANNER_LEFT);
        struct record record = record_of(kind, (enum deed_kind)dice_below(&dice, DEED_COUNT));
        record.ordinal = i;
        record.count = dice_below(&dice, 40);
        record.detail = dice_below(&dice, record_detail_count(kind));
        const bool is_friendly =
            (kind >= RECORD_BARGAIN && kind <= RECORD_FRIENDSHIP) ||
            (kind == RECORD_BANNER_JOINED && record.detail != SUBMISSION_DEFEAT);
        const bool is_wrong = deed_is_a_wrong(record.recalls.kind);
        record.recalls.doer = !(is_friendly && is_wrong); /* it makes amends for its own */
        if (!is_friendly && !is_wrong)
            record.recalls.kind = DEED_NONE;
        record.recalls.variant = dice_below(&dice, 100);
        const struct words sentence = chronicle_sentence(world, &record);
        if (!*sentence.text)
            fail_msg("no words for %s %d, recalling %d", record_kind_names[kind], record.detail,
                     record.recalls.kind);
        assert_sentence(sentence.text);
        assert_sentence(chronicle_fact(world, &record).text);
    }
    world_free(world);
}

static void test_a_quarrel_and_a_theft_name_the_wrong_that_they_answer(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_VALLEY);
    struct record records[] = {record_of(RECORD_QUARREL, DEED_INSULT),
                               record_of(RECORD_RAID, DEED_INSULT)};
    records[0].detail = DEED_CHEATING;
    records[1].detail = raid_detail(VERDICT_TAKEN, LOOT_SHEEP);
    for (struct record *record = records; record < records + COUNT_OF(records); record++) {
        const struct words wrong =
            deed_recall(world, record->recalls, record->other_town, record->town);
        assert_holds(wrong.text, name_of_town(world, record->other_town).text);
        for (record->ordinal = 0; record->ordinal < 12; record->ordinal++)
            assert_holds(chronicle_sentence(world, record).text, wrong.text);
    }
    world_free(world);
}

static void test_no_insult_comes_again_for_a_long_time(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_GLADE);
    struct words feuds[25];
    for (int32_t i = 0; i < COUNT_OF(feuds); i++)
        feuds[i] = name_of_feud(world->land, (struct town_deed){.kind = DEED_INSULT, .variant = i});
    assert_all_different(feuds, COUNT_OF(feuds));
    world_free(world);
}

static struct words digest_text(const struct world *world, const struct digest_mark *mark)
{
    struct digest digest;
    struct words text = {""};
    digest_write(world, mark, DIGEST_AWAY, &digest);
    for (int32_t i = 0; i < digest.count; i++)
        words_append(&text, "%s\n", digest.lines[i].words.text);
    return text;
}

static void test_the_digest_tells_of_reigns_and_warns_of_a_failing_town(void **state)
{
    (void)state;
    struct world *world = world_create(1, MAP_GLADE);
    struct district *district = &world->districts[0];
    struct digest_mark mark;
    digest_take_mark(world, &mark);
    const struct words old = name_of_house(world->land, district->politics.government.house++);
    district->tally.records[RECORD_REIGN_BEGAN]++;
    district->town.despair = DESPAIR_FAILING;
    world_advance(world, 1);
    const struct words text = digest_text(world, &mark);
    assert_holds(text.text, words_format("%s gave way to ", old.text).text);
    assert_holds(text.text, "is failing, with 23 hours left");
    world_free(world);
}

static void test_cards_name_the_reeve(void **state)
{
    (void)state;
    struct world *world = world_aged(1, MAP_GLADE, 2 * (tick_t)EPOCH_TICKS);
    const struct name reeve = world->districts[0].politics.government.reeve;
    struct card card;
    assert_true(card_describe(world, reeve.id, &card));
    assert_holds(card.role.text, "Reeve of ");
    assert_true(card_describe(world, world->districts[0].town.id, &card));
    assert_holds(card_fact(&card, "reeve"), name_of_person(world, reeve).text);
    world_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_dealing_reads_well_whatever_it_recalls),
        cmocka_unit_test(test_a_quarrel_and_a_theft_name_the_wrong_that_they_answer),
        cmocka_unit_test(test_no_insult_comes_again_for_a_long_time),
        cmocka_unit_test(test_the_digest_tells_of_reigns_and_warns_of_a_failing_town),
        cmocka_unit_test(test_cards_name_the_reeve),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
