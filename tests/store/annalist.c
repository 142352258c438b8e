#include "annalist.h"

#include "thorp/base/memory.h"
#include "thorp/sim/query.h"

#include <stdlib.h>

struct annalist annalist_start(const struct keeper *keeper)
{
    struct annalist annalist = {.world = world_copy(keeper_world(keeper))};
    world_collect_annals(annalist.world);
    int32_t count = 0;
    const struct record **remembered = world_chronicle(annalist.world, -1, &count);
    for (int32_t i = 0; i < count; i++) {
        if (annalist.world->tick > 0 || record_is_annal(remembered[i]))
            record_list_add(&annalist.collected, remembered[i]);
    }
    free((void *)remembered);
    return annalist;
}

void annalist_finish(struct annalist *annalist)
{
    world_free(annalist->world);
    free(annalist->collected.records);
}

void annalist_pass(struct annalist *annalist, tick_t span)
{
    rig_pass(span);
    world_advance(annalist->world, span);
}

static void assert_same_record(const struct record *a, const struct record *b)
{
    assert_int_equal(record_key(a), record_key(b));
    assert_int_equal(a->kind, b->kind);
    assert_int_equal(a->first, b->first);
    const struct bytes first = record_save(a);
    const struct bytes second = record_save(b);
    assert_int_equal(first.size, second.size);
    assert_memory_equal(first.data, second.data, first.size);
    free(first.data);
    free(second.data);
}

void assert_annals_are(struct annalist *annalist, struct past *past)
{
    const struct past_query all = {0};
    world_take_annals(annalist->world, &annalist->collected);
    const int32_t room = annalist->collected.count + 1;
    struct record *expected = memory_allocate((size_t)room, sizeof *expected);
    struct record *found = memory_allocate((size_t)room, sizeof *found);
    int32_t count = 0;
    for (int32_t i = 0; i < annalist->collected.count; i++)
        past_page_add(&all, &annalist->collected.records[i], expected, &count, room);
    assert_int_equal(past->read(past, &all, (struct key_range){0, INT64_MAX}, found, room), count);
    for (int32_t i = 0; i < count; i++)
        assert_same_record(&found[i], &expected[i]);
    free(expected);
    free(found);
}

uint64_t hash_in_past(struct past *past, tick_t tick)
{
    struct flashback *flashback = flashback_begin(past, tick);
    assert_non_null(flashback);
    assert_true(flashback_run_to(flashback, tick));
    assert_int_equal(flashback->world->tick, tick);
    const uint64_t hash = world_hash(flashback->world);
    flashback_free(flashback);
    return hash;
}
