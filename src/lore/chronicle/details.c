#include "details.h"

#include "language/grammar.h"
#include "language/labels.h"
#include "tellings/stories.h"
#include "thorp/lore/companion.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"
#include "thorp/lore/wonders.h"

/* The table that a detail is an index into, which gives {thing}. */
static const struct {
    const struct glossary_entry *terms;
    const char *const *names;
} things[RECORD_KIND_COUNT] = {
    [RECORD_WORLD_BEGAN] = {.names = character_names},
    [RECORD_TOWN_FOUNDED] = {.names = character_names},
    [RECORD_TOWN_RESETTLED] = {.names = character_names},
    [RECORD_AGE_REACHED] = {.terms = age_terms},
    [RECORD_BUILT] = {.terms = building_terms},
    [RECORD_REBUILT] = {.terms = building_terms},
    [RECORD_FIRE] = {.terms = building_terms},
    [RECORD_ABANDONED] = {.terms = building_terms},
    [RECORD_DEATH] = {.names = trade_names},
    [RECORD_FUNERAL] = {.names = trade_names},
    [RECORD_MASTERY] = {.names = trade_names},
    [RECORD_FORTUNE_BEGAN] = {.terms = fortune_terms},
    [RECORD_FORTUNE_ENDED] = {.terms = fortune_terms},
    [RECORD_TRADE] = {.names = load_names},
    [RECORD_LANDMARK] = {.names = landmark_nouns},
    [RECORD_TREE_LOST] = {.names = tree_nouns},
    [RECORD_COMPANION_GREW] = {.names = companion_size_names},
    [RECORD_CATCH] = {.terms = fish_terms},
    [RECORD_DISCOVERY] = {.terms = craft_terms},
    [RECORD_CRAFT_TAUGHT] = {.terms = craft_terms},
    [RECORD_ERA_BEGAN] = {.terms = era_terms},
    [RECORD_WORK_BEGUN] = {.terms = work_terms},
    [RECORD_WORK_STAGE] = {.terms = work_terms},
    [RECORD_WORK_FINISHED] = {.terms = work_terms},
    [RECORD_PEDLAR] = {.names = good_names},
    [RECORD_VEHICLE_BUILT] = {.terms = vehicle_terms},
    [RECORD_VOYAGE_RETURNED] = {.names = find_names},
};

int32_t detail_of(const struct record *record)
{
    return clamp32(record->detail, 0, record_detail_count(record->kind) - 1);
}

static void set_landmark(struct blanks *blanks, const struct land *land,
                         const struct record *record)
{
    const struct plan *plan = &land->plans[record->district];
    for (int32_t i = 0; i < plan->landmark_count; i++) {
        if ((int32_t)plan->landmarks[i].kind == detail_of(record)) {
            blanks_set(blanks, "landmark", name_of_landmark(land, record->district, i).text);
            return;
        }
    }
}

static void set_style(struct blanks *blanks, int32_t style)
{
    const enum era era = (enum era)(style % ERA_COUNT);
    blanks_set_thing(blanks, era == ERA_TIMBER ? "timber house" : house_nouns[era][1]);
    if (style / ERA_COUNT > 0)
        blanks_set(blanks, "style", style_names[style / ERA_COUNT]);
}

static void set_vehicle(struct blanks *blanks, int32_t kind, bool is_on_voyage)
{
    kind = clamp32(kind, 0, VEHICLE_KIND_COUNT - 1);
    const char *noun = is_on_voyage && kind == VEHICLE_CART ? "caravan" : vehicle_terms[kind].name;
    blanks_set(blanks, "vehicle", noun);
    blanks_set(blanks, "a_vehicle", grammar_a(noun).text);
}

static void set_vehicle_name(struct blanks *blanks, const struct world *world,
                             const struct record *record)
{
    const struct vehicle vehicle = {.id = id_make(THING_VEHICLE, record->district, 0),
                                    .kind = (enum vehicle_kind)detail_of(record),
                                    .builder = record->who};
    blanks_set(blanks, "name", name_of_vehicle(world, &vehicle).text);
}

static void set_transport(struct blanks *blanks, const struct world *world,
                          const struct record *record)
{
    const int32_t detail = detail_of(record);
    switch (record->kind) {
    case RECORD_VEHICLE_BUILT:
        set_vehicle_name(blanks, world, record);
        break;
    case RECORD_FREIGHT:
        blanks_set_thing(blanks, good_names[detail % FREIGHT_GOODS % GOOD_COUNT]);
        set_vehicle(blanks, detail / FREIGHT_GOODS, false);
        break;
    case RECORD_VOYAGE_BEGAN:
    case RECORD_VOYAGE_LOST:
        set_vehicle(blanks, detail, true);
        break;
    case RECORD_VOYAGE_RETURNED:
        set_vehicle(blanks, record->count, true);
        break;
    default:
        break;
    }
}

void details_set(struct blanks *blanks, const struct world *world, const struct record *record)
{
    const int32_t detail = detail_of(record);
    if (things[record->kind].terms)
        blanks_set_thing(blanks, things[record->kind].terms[detail].name);
    else if (things[record->kind].names)
        blanks_set_thing(blanks, things[record->kind].names[detail]);

    switch (record->kind) {
    case RECORD_FORTUNE_BEGAN:
    case RECORD_FORTUNE_ENDED:
        blanks_flag(blanks, record->count >= SEVERITIES ? "severe" : "mild");
        break;
    case RECORD_HOUSE_BUILT:
        blanks_flag(blanks, detail > 1 ? "enlarged" : "new");
        break;
    case RECORD_WEDDING:
        blanks_set(blanks, "venue", detail ? "at the church" : "on the square");
        blanks_flag(blanks, detail ? "at_church" : "outdoors");
        break;
    case RECORD_LINE_FOUNDED:
        blanks_flag(blanks, detail ? "named" : "added");
        break;
    case RECORD_LANDMARK:
        set_landmark(blanks, world->land, record);
        break;
    case RECORD_CATCH:
        blanks_set(blanks, "length", words_format("%d cm", record->count).text);
        break;
    case RECORD_DISCOVERY:
    case RECORD_CRAFT_TAUGHT:
        if (detail != CRAFT_NONE)
            blanks_set(blanks, "insight", craft_stories[detail].insight);
        break;
    case RECORD_NEW_STYLE:
        set_style(blanks, detail);
        break;
    case RECORD_WORK_BEGUN:
        blanks_set(blanks, "work", name_of_work(world, (enum work_kind)detail, record->who).text);
        break;
    case RECORD_WORK_STAGE:
    case RECORD_WORK_FINISHED:
        blanks_set(blanks, "work", name_of_work(world, (enum work_kind)detail, record->other).text);
        break;
    case RECORD_WONDER:
    case RECORD_WONDER_RECALLED:
        blanks_set_thing(blanks, wonder_words[detail].noun);
        break;
    case RECORD_COMPANION_DEED:
        blanks_set_thing(blanks, habit_words[detail].name);
        if (detail <= HABIT_SLEEPING)
            blanks_flag(blanks, "everyday");
        break;
    case RECORD_COMPANION_LEARNED:
        blanks_set(blanks, "belief",
                   record->count ? habit_words[detail].for_it : habit_words[detail].against_it);
        break;
    case RECORD_RELIC:
        blanks_set(blanks, "thing", relic_stories[detail].thing);
        blanks_set(blanks, "remark", relic_stories[detail].remark);
        break;
    default:
        set_transport(blanks, world, record);
    }
}

const char *details_story(const struct record *record)
{
    const int32_t detail = detail_of(record);
    switch (record->kind) {
    case RECORD_DISCOVERY:
        return record->count > 0 ? craft_stories[detail].spurred : NULL;
    case RECORD_BUILT:
        return record->first ? building_stories[detail] : NULL;
    case RECORD_ERA_BEGAN:
        return record->first ? era_stories[detail] : NULL;
    case RECORD_WORK_FINISHED:
        return record->first ? work_stories[detail] : NULL;
    case RECORD_VEHICLE_BUILT:
        return record->first ? vehicle_stories[detail] : NULL;
    case RECORD_VOYAGE_RETURNED:
        return record->first ? find_stories[detail] : NULL;
    case RECORD_SHIP_WORD:
        return ship_words[detail];
    default:
        return NULL;
    }
}
