#include "book.h"

#include "language/rolls.h"

#include <string.h>

enum { STRIDE = 7919 }; /* a prime, so that steps of it reach every name */

const struct name_book *name_book_of(enum climate climate)
{
    static const struct name_book *const books[CLIMATE_COUNT] = {
        [CLIMATE_TEMPERATE] = &temperate_names,
        [CLIMATE_NORTHERN] = &northern_names,
        [CLIMATE_SOUTHERN] = &southern_names,
    };
    return books[climate];
}

int32_t name_list_count(const struct name_list *list, int32_t edition)
{
    while (list->counts[edition] == 0)
        edition--;
    return list->counts[edition];
}

const char *name_list_pick(const struct name_list *list, int32_t edition, uint64_t number)
{
    return list->entries[number % (uint64_t)name_list_count(list, edition)];
}

static struct words join(const char *head, const char *tail)
{
    const bool doubled = head[strlen(head) - 1] == tail[0]; /* Ashurst, not Ashhurst */
    struct words name = words_of(head);
    words_add(&name, tail + doubled);
    return name;
}

int32_t name_compound_count(const struct compounds *parts, int32_t edition)
{
    return name_list_count(parts->heads, edition) * name_list_count(parts->tails, edition);
}

struct words name_compound(const struct compounds *parts, int32_t edition, uint64_t number)
{
    const uint64_t heads = (uint64_t)name_list_count(parts->heads, edition);
    const uint64_t count = (uint64_t)name_compound_count(parts, edition);
    const uint64_t index = number % count * STRIDE % count;
    return join(parts->heads->entries[index % heads], parts->tails->entries[index / heads]);
}

struct words name_compound_varied(const struct compounds *parts, int32_t edition, uint64_t number)
{
    const uint64_t heads = (uint64_t)name_list_count(parts->heads, edition);
    return join(name_list_pick(parts->heads, edition, number % heads * STRIDE),
                name_list_pick(parts->tails, edition, number % heads + number / heads));
}

uint64_t name_first_number(const struct land *land, int64_t subject)
{
    return dice_for(land->seed, ROLL_PLACE_NAME, subject, 0).hash >> 1;
}
