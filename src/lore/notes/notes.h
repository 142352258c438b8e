/* Field notes: a few sentences that are the same each time, and seldom the same as another's. */
#pragma once

#include "gazetteer.h"
#include "language/template.h"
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
    TOPIC_RUINS,
    TOPIC_WOOD,
    TOPIC_FLOWERS,
    TOPIC_STONES,
    TOPIC_SPRING,
    TOPIC_WRECK,
    TOPIC_COUNT,
};

struct words notes_for_place(const struct land *land, thing_id id, enum topic topic);

/* Subjects that are numbered in a row go through all the templates before one comes again. */
struct words notes_for_entry(const struct land *land, int64_t subject,
                             const struct gazetteer_entry *entry);

struct words notes_for_town(const struct land *land, int32_t district);
struct words notes_for_tree(const struct land *land, const struct tree *tree);
struct words notes_for_building(const struct land *land, const struct building *building);

struct words notes_for_work(const struct land *land, const struct work *work);
struct words notes_for_vehicle(const struct land *land, const struct vehicle *vehicle);

extern const char *const *const vehicle_notes[VEHICLE_KIND_COUNT];
extern const char *const *const building_notes[BUILDING_COUNT];
extern const char *const *const work_notes[WORK_KIND_COUNT];

/* Two sentences, one from each list. They may use the blanks that are given, and {count}: a few. */
struct words notes_compose(struct dice *dice, struct blanks *blanks, const char *const *first,
                           const char *const *second);

/* The same, with {he} and {his} for blanks. */
struct words notes_on_character(struct dice *dice, enum sex sex, const char *const *first,
                                const char *const *second);

struct temperament {
    const char *name;
    const char *const *signs;
};
