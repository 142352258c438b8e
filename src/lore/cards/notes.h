/* Field notes: a few sentences that are the same each time, and seldom the same as another's. */
#pragma once

#include "thorp/lore/words.h"
#include "thorp/wildlife/wildlife.h"

/* The notes bear the temperament out. */
struct character_notes {
    const char *temperament;
    struct words notes;
};

struct character_notes notes_for_person(uint64_t seed, enum sex sex);
struct character_notes notes_for_creature(enum creature_kind kind, uint64_t seed, enum sex sex);

enum topic {
    TOPIC_TOWN,
    TOPIC_RUINS,
    TOPIC_LAKE,
    TOPIC_WOOD,
    TOPIC_FLOWERS,
    TOPIC_STONES,
    TOPIC_SPRING,
    TOPIC_WRECK,
    TOPIC_COUNT,
};

struct words notes_for_place(uint64_t world_seed, thing_id id, enum topic topic);
struct words notes_for_tree(uint64_t world_seed, const struct tree *tree);
struct words notes_for_building(uint64_t world_seed, const struct building *building);

/* Two sentences, one from each list. They may use {he} and its like, and {count}: a few. */
struct words notes_compose(struct dice *dice, enum sex sex, const char *const *first,
                           const char *const *second);

struct temperament {
    const char *name;
    const char *const *signs;
};
