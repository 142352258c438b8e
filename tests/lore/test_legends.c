/* Legends, and finding their subjects. */
#include "reading.h"
#include "support/history.h"

#include "language/labels.h"
#include "thorp/lore/chronicle.h"
#include "thorp/lore/companion.h"
#include "thorp/lore/legend.h"
#include "thorp/lore/names.h"
#include "thorp/lore/sieve.h"
#include "thorp/lore/speech.h"
#include "thorp/sim/query.h"
#include "thorp/sim/wishing.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { SEED = 7 };

static const struct name stranger = {.seed = 4242, .family = 77};

static const struct legend_line *fact_of(const struct legend_page *legend, const char *label)
{
    for (int32_t i = 0; i < legend->fact_count; i++) {
        if (strcmp(legend->lines[i].label, label) == 0)
            return &legend->lines[i];
    }
    fail_msg("the legend of %s has no '%s'", legend->title.text, label);
    abort();
}

static bool links_to(const struct legend_line *line, struct name name)
{
    bool found = false;
    for (int32_t i = 0; i < line->link_count; i++)
        found |= name_is_same(line->links[i].subject.name, name);
    return found;
}

static struct legend_page *look_up(struct past *past, const struct world *world, const char *typed)
{
    struct subject subject;
    struct error error;
    if (!subject_look_up(past, world, typed, &subject, &error))
        fail_msg("%s", error.text);
    return legend_write(past, world, &subject);
}

/* Watches another copy of the world until somebody who was born there dies a parent. */
static struct villager witness_a_life(struct world *world, tick_t *died)
{
    for (;;) {
        struct villager seen = *world_somebody(world, STAGE_CHILD);
        for (const struct villager *now; (now = world_villager(world, seen.id));
             world_advance(world, 1))
            seen = *now;
        *died = world->tick;
        if (seen.children > 0 && seen.parents[SEX_MALE].id != ID_NONE &&
            world_grave(world, seen.id))
            return seen;
    }
}

static void test_an_obscure_life_is_recomputed_from_its_id_or_its_name(void **state)
{
    (void)state;
    struct world *watched = world_aged(SEED, MAP_GLADE, 7 * TICKS_PER_HOUR);
    tick_t died = 0;
    const struct villager seen = witness_a_life(watched, &died);
    struct keeper *keeper = history_begin(SEED, MAP_GLADE);
    history_do(keeper, "skip %" PRId64 "t", died + TICKS_PER_DAY);
    const struct world *world = keeper_world(keeper);
    struct past *past = keeper_past(keeper);
    assert_int_equal(subject_of_thing(world, seen.id).kind, SUBJECT_NONE);

    struct legend_page *legend =
        look_up(past, world, words_format(" %" PRId64 "\r\n", seen.id).text);
    assert_true(legend->is_gone);
    assert_string_equal(legend->title.text, name_of_person(world, seen.name).text);
    assert_holds(fact_of(legend, "born")->text.text, label_date(seen.born).text);
    assert_holds(fact_of(legend, "died")->text.text, label_date(died).text);
    assert_true(links_to(fact_of(legend, "parents"), seen.parents[SEX_MALE].name));
    assert_int_equal(fact_of(legend, "children")->link_count, seen.children);
    assert_int_equal(legend->lines[legend->fact_count].record.tick, seen.born);

    struct legend_page *child =
        legend_write(past, world, &fact_of(legend, "children")->links[0].subject);
    assert_true(links_to(fact_of(child, "parents"), seen.name));
    const struct subject recalled = subject_recall(past, world, legend->title.text);
    assert_string_equal(subject_name(world, &recalled).text, legend->title.text);
    assert_int_equal(subject_recall(past, world, "No Such").kind, SUBJECT_NONE);
    free(child);
    free(legend);
    keeper_close(keeper);
    world_free(watched);
}

static void test_a_renamed_person_is_one_person_under_every_name(void **state)
{
    (void)state;
    struct keeper *keeper = history_begin(SEED, MAP_GLADE);
    struct past *past = keeper_past(keeper);
    const struct name founder = world_largest_town(keeper_world(keeper))->town.founder;
    const struct words born_as = name_of_person(keeper_world(keeper), founder);
    history_do(keeper, "rename %" PRId64 " Zoë Quill", founder.id);
    history_do(keeper, "skip 5t");
    history_do(keeper, "rename %" PRId64 " Old Xerxes", founder.id);
    history_do(keeper, "skip 1d");
    const struct world *world = keeper_world(keeper);
    const char *const names[] = {"  ZOE   quill ", "old xerxes", born_as.text};
    for (int32_t i = 0; i < COUNT_OF(names); i++) {
        struct legend_page *legend = look_up(past, world, names[i]);
        assert_int_equal(legend->id, founder.id);
        assert_string_equal(legend->title.text, "Old Xerxes");
        assert_holds(fact_of(legend, "once")->text.text, "Zoë Quill");
        assert_holds(fact_of(legend, "once")->text.text, born_as.text);
        assert_int_equal(legend->lines[legend->fact_count].record.kind, RECORD_WORLD_BEGAN);
        assert_non_null(fact_of(legend, "died"));

        struct sieve *sieve = sieve_create();
        assert_true(sieve_set(sieve, past, world, names[i]));
        for (int32_t line = legend->fact_count; line < legend->line_count; line++)
            assert_true(sieve_passes(sieve, world, &legend->lines[line].record));
        sieve_free(sieve);
        free(legend);
    }
    keeper_close(keeper);
}

static void test_a_fallen_town_is_found_with_what_stands_there_now(void **state)
{
    (void)state;
    struct world *world = world_create(SEED, MAP_GLADE);
    struct town *town = &world->districts[0].town;
    const struct name old = town->name;
    history_invent(
        world, (struct record){.kind = RECORD_TOWN_FELL, .who = stranger, .cause = CAUSE_FEVER});
    town->id = id_make(THING_TOWN, 0, 9000);
    town->name = (struct name){.seed = old.seed + DISTRICT_MAX, .id = town->id};
    const struct words now = name_of_town(world, town->name);

    struct subject_match match;
    assert_int_equal(subject_search(NULL, world, name_of_town(world, old).text, &match, 1), 1);
    assert_string_equal(match.what.text, words_format("fallen; now %s", now.text).text);
    struct legend_page *legend = legend_write(NULL, world, &match.subject);
    assert_true(legend->is_gone);
    assert_holds(fact_of(legend, "fell")->text.text, "fever");
    assert_true(links_to(fact_of(legend, "fell"), stranger));
    assert_true(links_to(fact_of(legend, "now"), town->name));
    free(legend);

    assert_int_equal(subject_search(NULL, world, name_of_person(world, stranger).text, &match, 1),
                     1);
    assert_holds(match.what.text, words_format("now %s", now.text).text);
    world_free(world);
}

static void test_a_ship_has_its_own_voyages_and_not_its_successors(void **state)
{
    (void)state;
    struct world *world = world_create(SEED, MAP_GLADE);
    const struct record events[] = {
        {.kind = RECORD_VEHICLE_BUILT, .detail = VEHICLE_SHIP, .who = stranger},
        {.kind = RECORD_VOYAGE_RETURNED, .detail = FIND_TEA, .count = VEHICLE_SHIP},
        {.kind = RECORD_VOYAGE_LOST, .detail = VEHICLE_BALLOON},
        {.kind = RECORD_VOYAGE_LOST, .detail = VEHICLE_SHIP},
        {.kind = RECORD_VEHICLE_BUILT, .detail = VEHICLE_SHIP, .who = {.seed = 9, .family = 9}},
        {.kind = RECORD_VOYAGE_RETURNED, .detail = FIND_LLAMA, .count = VEHICLE_SHIP},
    };
    const struct record built = history_invent(world, events[0]);
    for (int32_t i = 1; i < COUNT_OF(events); i++) {
        world_advance(world, 1);
        history_invent(world, events[i]);
    }
    const struct subject ship = subject_of_record(&built);
    struct legend_page *legend = look_up(NULL, world, subject_name(world, &ship).text);
    assert_int_equal(legend->subject.kind, SUBJECT_VEHICLE);
    assert_string_equal(fact_of(legend, "brought")->text.text, "tea");
    assert_string_equal(fact_of(legend, "now")->text.text, "lost on a voyage");
    assert_int_equal(legend->line_count - legend->fact_count, 3);
    free(legend);
    world_free(world);
}

static void test_a_work_that_is_gone_says_what_is_in_its_place(void **state)
{
    (void)state;
    struct world *world = world_create(SEED, MAP_GLADE);
    const struct point door = world->land->plans[0].plots[3].door;
    history_invent(
        world, (struct record){
                   .kind = RECORD_WORK_BEGUN, .detail = WORK_CASTLE, .who = stranger, .at = door});
    world->districts[0].works[0] = (struct work){.id = id_make(THING_WORK, 0, 9000),
                                                 .kind = WORK_COLOSSUS,
                                                 .plot = 3,
                                                 .builder = {.seed = 9, .family = 9}};
    struct legend_page *legend = look_up(NULL, world, "Castle");
    assert_true(legend->is_gone);
    assert_true(links_to(fact_of(legend, "begun"), stranger));
    assert_int_equal(fact_of(legend, "now")->links[0].subject.detail, WORK_COLOSSUS);
    free(legend);
    world_free(world);
}

static int keep_a_valley(void **state)
{
    *state = history_begin(SEED, MAP_VALLEY);
    history_do(*state, "skip 2d");
    return 0;
}

static int drop_the_valley(void **state)
{
    keeper_close(*state);
    return 0;
}

/* Follows the first link to each kind from the pages that it has, until it has one of each. */
static void test_links_lead_to_pages_of_every_kind_that_read_well(void **state)
{
    const struct world *world = keeper_world(*state);
    struct subject found[SUBJECT_KIND_COUNT] = {0};
    for (int32_t step = 0; step < world->land->district_count + SUBJECT_KIND_COUNT; step++) {
        const int32_t kind = step - world->land->district_count;
        const struct subject subject =
            kind < 0 ? subject_of_town(world->districts[step].town.name) : found[kind];
        if (subject.kind == SUBJECT_NONE) {
            assert_true(kind <= SUBJECT_NONE || kind == SUBJECT_TREE); /* none was planted */
            continue;
        }
        struct legend_page *legend = legend_write(keeper_past(*state), world, &subject);
        assert_reads_well(legend->summary.text);
        assert_true(legend->fact_count > 0 && legend->line_count > legend->fact_count);
        for (const struct legend_line *line = legend->lines;
             line < legend->lines + legend->line_count; line++) {
            assert_reads_well(line->text.text);
            for (const struct legend_link *link = line->links;
                 link < line->links + line->link_count; link++) {
                const struct words words =
                    words_format("%.*s", link->size - 1, line->text.text + link->start + 1);
                assert_holds(subject_name(world, &link->subject).text, words.text);
                if (found[link->subject.kind].kind == SUBJECT_NONE)
                    found[link->subject.kind] = link->subject;
            }
        }
        free(legend);
    }
}

static bool add_record(void *list, const struct record *record)
{
    record_list_add(list, record);
    return true;
}

static void test_an_entry_is_found_by_its_own_words_and_by_no_others(void **state)
{
    const struct world *world = keeper_world(*state);
    struct past *past = keeper_past(*state);
    struct record_list all = {0};
    past_each(past, world, &(struct past_query){0}, add_record, &all);
    struct sieve *sieve = sieve_create();
    while (sieve_index(sieve, past, world))
        continue;
    assert_true(all.count > 100);
    for (const struct record *record = all.records; record < all.records + all.count; record++) {
        const struct words sentence = chronicle_sentence(world, record);
        sieve_set(sieve, past, world, sentence.text);
        if (!sieve_passes(sieve, world, record))
            fail_msg("not found: %s", sentence.text);
        sieve_set(sieve, past, world, words_format("%.12sxyzzy", sentence.text).text);
        assert_false(sieve_passes(sieve, world, record));
    }
    assert_false(sieve_set(sieve, past, world, " \t"));
    sieve_free(sieve);
    free(all.records);
}

static void test_the_companion_has_a_legend_under_each_of_its_names(void **state)
{
    (void)state;
    struct world *world = world_aged(SEED, MAP_GLADE, TICKS_PER_HOUR);
    const struct words first_name = companion_name(world);
    world_do(world, "rename %" PRId64 " Moss Boss", COMPANION_ID);
    const char *const typed[] = {first_name.text, "moss boss", "companion"};
    for (int32_t i = 0; i < COUNT_OF(typed); i++) {
        struct legend_page *legend = look_up(NULL, world, typed[i]);
        assert_string_equal(legend->title.text, "Moss Boss");
        assert_int_equal(legend->id, COMPANION_ID);
        assert_holds(fact_of(legend, "now")->text.text, "a mossback cub");
        assert_int_equal(legend->lines[legend->fact_count].record.kind, RECORD_COMPANION_CAME);
        free(legend);
    }
    world_free(world);
}

static void test_a_named_tree_has_a_legend_that_outlasts_it(void **state)
{
    (void)state;
    struct keeper *keeper = history_begin(SEED, MAP_GLADE);
    history_do(keeper, "skip %dt", EPOCH_TICKS);
    history_do(keeper, "grant %" PRId64, world_latest_wish(keeper_world(keeper))->id);
    history_do(keeper, "skip 6h");
    const struct tree tree = keeper_world(keeper)->districts[0].trees[SPOT_MAX];
    const struct words name = phrase_for_thing(keeper_world(keeper), tree.id);
    struct legend_page *standing = look_up(keeper_past(keeper), keeper_world(keeper), name.text);
    assert_int_equal(standing->id, tree.id);
    assert_holds(fact_of(standing, "planted")->text.text, "by you");
    assert_holds(standing->lines[standing->fact_count].text.text, name.text);

    history_do(keeper, "lightning %d %d", tree.at.x, tree.at.y);
    struct legend_page *lost = look_up(keeper_past(keeper), keeper_world(keeper), name.text);
    assert_true(lost->is_gone);
    assert_int_equal(lost->lines[lost->line_count - 1].record.kind, RECORD_TREE_LOST);
    free(standing);
    free(lost);
    keeper_close(keeper);
}

static void test_what_was_never_there_is_refused_by_name(void **state)
{
    static const char *const typed[] = {"Xyzzy", "999999999990200", "299",
                                        "99999999999999999999999", "0"};
    for (int32_t i = 0; i < COUNT_OF(typed); i++) {
        struct subject subject;
        struct error error;
        assert_false(
            subject_look_up(keeper_past(*state), keeper_world(*state), typed[i], &subject, &error));
        assert_holds(error.text, typed[i]);
    }
}

static void test_a_search_in_parts_finds_what_a_whole_one_does(void **state)
{
    enum { MOST = 200, LOOKS = 40 };
    static struct subject_match whole[MOST];
    static struct subject_match pieced[MOST];
    struct past *past = keeper_past(*state);
    const struct world *world = keeper_world(*state);
    const int32_t count = subject_search(past, world, "ar", whole, MOST);
    struct subject_search *search = subject_search_begin("ar", MOST);
    int32_t parts = 1;
    while (!subject_search_on(search, past, world, LOOKS))
        parts++;
    assert_true(count > 20 && parts > 20);
    assert_int_equal(subject_search_matches(search, past, world, pieced), count);
    for (int32_t i = 0; i < count; i++) {
        assert_string_equal(pieced[i].name.text, whole[i].name.text);
        assert_string_equal(pieced[i].what.text, whole[i].what.text);
    }
    subject_search_free(search);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_an_obscure_life_is_recomputed_from_its_id_or_its_name),
        cmocka_unit_test(test_a_renamed_person_is_one_person_under_every_name),
        cmocka_unit_test(test_a_fallen_town_is_found_with_what_stands_there_now),
        cmocka_unit_test(test_a_ship_has_its_own_voyages_and_not_its_successors),
        cmocka_unit_test(test_a_work_that_is_gone_says_what_is_in_its_place),
        cmocka_unit_test(test_links_lead_to_pages_of_every_kind_that_read_well),
        cmocka_unit_test(test_an_entry_is_found_by_its_own_words_and_by_no_others),
        cmocka_unit_test(test_the_companion_has_a_legend_under_each_of_its_names),
        cmocka_unit_test(test_a_named_tree_has_a_legend_that_outlasts_it),
        cmocka_unit_test(test_a_search_in_parts_finds_what_a_whole_one_does),
        cmocka_unit_test(test_what_was_never_there_is_refused_by_name),
    };
    return cmocka_run_group_tests(tests, keep_a_valley, drop_the_valley);
}
