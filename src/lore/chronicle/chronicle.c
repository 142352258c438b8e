#include "thorp/lore/chronicle.h"

#include "language/grammar.h"
#include "language/labels.h"
#include "language/template.h"
#include "names/place.h"
#include "tellings.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"
#include "thorp/sim/query.h"

#include <inttypes.h>

enum {
    NOON = 300,             /* the time of day */
    SEVERE = 3,             /* the worst that a fortune can be */
    DISTRICT_STRIDE = 1009, /* a prime */
};

/* Weighty news counts as this much later than it is. */
static const tick_t news_lingers[WEIGHT_COUNT] = {
    [WEIGHT_NOTABLE] = 8 * TICKS_PER_SECOND,
    [WEIGHT_TURNING_POINT] = 20 * TICKS_PER_SECOND,
};

static const struct part_of_day {
    int32_t begins;
    const char *name, *when;
} parts_of_day[] = {
    {0, "morning", "one morning"},           {NOON, "afternoon", "one afternoon"},
    {DAY_EVENING, "evening", "one evening"}, {DAY_DUSK, "dusk", "at dusk"},
    {DAY_NIGHT, "night", "in the night"},    {DAY_DAWN, "dawn", "at dawn"},
};

static const struct part_of_day *part_of_day(tick_t tick)
{
    int32_t part = COUNT_OF(parts_of_day) - 1;
    while (parts_of_day[part].begins > calendar_time_of_day(tick))
        part--;
    return &parts_of_day[part];
}

const char *chronicle_hour(tick_t tick)
{
    return part_of_day(tick)->name;
}

struct words chronicle_date(tick_t tick)
{
    return words_format("%s, year %" PRId64,
                        words_capitalised(season_names[calendar_season(tick)]).text,
                        calendar_year(tick));
}

static void set_people(struct blanks *blanks, const struct world *world,
                       const struct record *record)
{
    if (name_is_set(record->who)) {
        const struct words family = name_of_family(world->land, record->who.family);
        blanks_set(blanks, "who", name_of_person(world, record->who).text);
        blanks_set(blanks, "given", name_given(world, record->who).text);
        blanks_set(blanks, "family", family.text);
        blanks_set(blanks, "families", grammar_plural(family.text).text);
        blanks_set_sex(blanks, name_sex(record->who));
    }
    if (!name_is_set(record->other))
        return;
    if (record->kind == RECORD_TOWN_RESETTLED && record->town.label != 0)
        blanks_flag(blanks, "same_name");
    else if (record->kind == RECORD_TOWN_RESETTLED)
        blanks_set(blanks, "old_town", name_of_town(world, record->other).text);
    else if (record->kind == RECORD_FAMILY_LEADS)
        blanks_set(blanks, "rivals",
                   grammar_plural(name_of_family(world->land, record->other.family).text).text);
    else
        blanks_set(blanks, "other", name_of_person(world, record->other).text);
}

static void set_places(struct blanks *blanks, const struct world *world,
                       const struct record *record)
{
    const struct words town = name_of_town(world, record->town);
    const struct words wood = name_of_wood(world->land, record->district);
    if (name_is_set(record->town))
        blanks_set(blanks, "town", town.text);
    if (name_is_set(record->other_town))
        blanks_set(blanks, "there", name_of_town(world, record->other_town).text);
    blanks_set(blanks, "place", name_is_set(record->town) ? town.text : wood.text);
    blanks_set(blanks, "wood", wood.text);
    blanks_set(blanks, "water", name_of_water(world->land, record->district).text);
}

/* The first edition's lands get none of these but "lake" and their climate, so a telling that asks
 * for one leaves their chronicles as they were. */
static void set_setting(struct blanks *blanks, const struct land *land, const struct record *record)
{
    blanks_flag(blanks, water_names[land->plans[record->district].water]);
    blanks_flag(blanks, climate_names[land->country.climate]);
    if (land->edition == 1)
        return;
    blanks_set(blanks, "land", shape_names[land->country.shape]);
    const int32_t range = feature_in_sight(land, FEATURE_RANGE, record->at);
    if (range != NO_FEATURE)
        blanks_set(blanks, "range", name_of_feature(land, range).text);
}

static void set_cause(struct blanks *blanks, enum cause cause)
{
    blanks_flag(blanks, cause_names[cause]);
    if (hardship_names[cause])
        blanks_set(blanks, "hardship", hardship_names[cause]);
    if (cause == CAUSE_RAIN || cause == CAUSE_BLESSING)
        blanks_set(blanks, "gift", cause_names[cause]);
}

static void set_thing(struct blanks *blanks, const char *noun)
{
    blanks_set(blanks, "thing", noun);
    blanks_set(blanks, "a_thing", grammar_a(noun).text);
}

/* The record's detail as an index into a table of that size. */
static int32_t detail_below(const struct record *record, int32_t count)
{
    return clamp32(record->detail, 0, count - 1);
}

static void set_landmark(struct blanks *blanks, const struct land *land,
                         const struct record *record)
{
    const struct plan *plan = &land->plans[record->district];
    const enum landmark_kind kind = (enum landmark_kind)detail_below(record, LANDMARK_COUNT);
    set_thing(blanks, landmark_nouns[kind]);
    for (int32_t i = 0; i < plan->landmark_count; i++) {
        if (plan->landmarks[i].kind == kind) {
            blanks_set(blanks, "landmark", name_of_landmark(land, record->district, i).text);
            return;
        }
    }
}

static void set_detail(struct blanks *blanks, const struct land *land, const struct record *record)
{
    static const char *const wonders[WONDER_COUNT] = {
        [WONDER_RAIN] = "shower", [WONDER_BLESSING] = "blessing", [WONDER_LIGHTNING] = "bolt"};
    switch (record->kind) {
    case RECORD_WORLD_BEGAN:
    case RECORD_TOWN_FOUNDED:
    case RECORD_TOWN_RESETTLED:
        set_thing(blanks, character_names[detail_below(record, CHARACTER_COUNT)]);
        break;
    case RECORD_AGE_REACHED:
        set_thing(blanks, age_terms[detail_below(record, AGE_COUNT)].name);
        break;
    case RECORD_BUILT:
    case RECORD_REBUILT:
    case RECORD_FIRE:
        set_thing(blanks, building_terms[detail_below(record, BUILDING_COUNT)].name);
        break;
    case RECORD_DEATH:
    case RECORD_FUNERAL:
    case RECORD_MASTERY:
        set_thing(blanks, trade_names[detail_below(record, TRADE_COUNT)]);
        break;
    case RECORD_FORTUNE_BEGAN:
    case RECORD_FORTUNE_ENDED:
        set_thing(blanks, fortune_terms[detail_below(record, FORTUNE_COUNT)].name);
        blanks_flag(blanks, record->count >= SEVERE ? "severe" : "mild");
        break;
    case RECORD_HOUSE_BUILT:
        blanks_flag(blanks, record->detail > 1 ? "enlarged" : "new");
        break;
    case RECORD_WEDDING:
        blanks_set(blanks, "venue", record->detail ? "at the church" : "on the square");
        blanks_flag(blanks, record->detail ? "at_church" : "outdoors");
        break;
    case RECORD_LINE_FOUNDED:
        blanks_flag(blanks, record->detail ? "named" : "added");
        break;
    case RECORD_TRADE:
        set_thing(blanks, load_names[detail_below(record, LOAD_COUNT)]);
        break;
    case RECORD_LANDMARK:
        set_landmark(blanks, land, record);
        break;
    case RECORD_TREE_LOST:
        set_thing(blanks, tree_nouns[detail_below(record, TREE_SHAPE_COUNT)]);
        break;
    case RECORD_WONDER:
        set_thing(blanks, wonders[detail_below(record, WONDER_COUNT)]);
        break;
    case RECORD_CATCH:
        set_thing(blanks, fish_terms[detail_below(record, FISH_SPECIES_COUNT)].name);
        blanks_set(blanks, "length", words_format("%d cm", record->count).text);
        break;
    default:
        break;
    }
}

static const char *const *tellings_of(enum record_kind kind)
{
    const char *const *tellings = tellings_of_town(kind);
    if (!tellings)
        tellings = tellings_of_people(kind);
    static const char *const untold[] = {"TODO in {place}.", NULL};
    if (!tellings)
        tellings = tellings_of_fortune(kind);
    return tellings ? tellings : untold;
}

struct words chronicle_sentence(const struct world *world, const struct record *record)
{
    struct blanks blanks;
    blanks.count = 0;
    set_people(&blanks, world, record);
    set_places(&blanks, world, record);
    set_setting(&blanks, world->land, record);
    set_cause(&blanks, record->cause);
    set_detail(&blanks, world->land, record);
    blanks_set_count(&blanks, record->count);
    blanks_set(&blanks, "nth", grammar_ordinal(record->count).text);
    blanks_set(&blanks, "when", part_of_day(record->tick)->when);
    blanks_set(&blanks, "season", season_names[calendar_season(record->tick)]);

    /* A district goes through every telling of a kind in turn, out of step with its neighbours. */
    const uint64_t first = dice_for(world->land->seed, ROLL_CHRONICLE, record->kind, 0).hash >> 1;
    const int64_t turn = record->ordinal + (int64_t)record->district * DISTRICT_STRIDE;
    return template_tell(tellings_of(record->kind), &blanks, first + (uint64_t)turn);
}

static tick_t news_value(const struct record *record)
{
    return record->tick + news_lingers[record->weight];
}

static const struct record *better_news(const struct record *record, const struct record *best)
{
    if (!record || !best)
        return record ? record : best;
    const tick_t lead = news_value(record) - news_value(best);
    return lead > 0 || (lead == 0 && record->serial > best->serial) ? record : best;
}

const struct record *chronicle_news(const struct world *world, struct point near)
{
    const struct district *local = &world->districts[land_district(world->land, near)];
    const struct record *best = NULL;
    for (enum weight weight = 0; weight < WEIGHT_COUNT; weight++)
        best = better_news(shelf_latest(&local->shelves[weight]), best);
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct record *latest = district_latest_record(&world->districts[i]);
        if (latest && latest->weight > WEIGHT_NEWS &&
            (!best || news_value(latest) > news_value(best)))
            best = latest;
    }
    return best;
}
