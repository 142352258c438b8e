#include "thorp/lore/chronicle.h"

#include "credit.h"
#include "details.h"
#include "language/grammar.h"
#include "language/labels.h"
#include "language/template.h"
#include "names/place.h"
#include "politics/chronicle_blanks.h"
#include "tellings/tellings.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"
#include "thorp/sim/query.h"
#include "wording.h"
#include "yours/parts.h"

#include <inttypes.h>

enum {
    NOON = 300,             /* the time of day */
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
    if (cause_is_gift(cause))
        blanks_set(blanks, "gift", cause_names[cause]);
}

static const char *const *tellings_of(enum record_kind kind)
{
    static const char *const *const *const tables[] = {
        town_tellings,      people_tellings, fortune_tellings, era_tellings,    transport_tellings,
        companion_tellings, yours_tellings,  reeve_tellings,   friend_tellings, feud_tellings};
    const char *const *tellings = NULL;
    for (int32_t i = 0; i < COUNT_OF(tables) && !tellings; i++)
        tellings = tables[i][kind];
    return tellings;
}

static void set_all(struct blanks *blanks, const struct world *world, const struct record *record)
{
    blanks->count = 0;
    set_people(blanks, world, record);
    set_places(blanks, world, record);
    set_setting(blanks, world->land, record);
    set_cause(blanks, record->cause);
    details_set(blanks, world, record);
    politics_set_blanks(blanks, world, record);
    yours_set_blanks(blanks, world, record);
    credit_set_blanks(blanks, world, record);
    blanks_set_count(blanks, record->count);
    blanks_set(blanks, "nth", grammar_ordinal(record->count).text);
    blanks_set(blanks, "when", part_of_day(record->tick)->when);
    blanks_set(blanks, "season", season_names[calendar_season(record->tick)]);
}

void wording_begin(struct wording *wording, const struct world *world, const struct record *record)
{
    /* A district goes through every telling of a kind in turn, out of step with its neighbours. */
    const uint64_t first = dice_for(world->land->seed, ROLL_CHRONICLE, record->kind, 0).hash >> 1;
    const int64_t turn = record->ordinal + (int64_t)record->district * DISTRICT_STRIDE;
    wording->world = world;
    wording->record = record;
    wording->turn = first + (uint64_t)turn;
    wording->count = 0;
    set_all(&wording->blanks, world, record);
}

void wording_list(struct wording *wording, const char *const *templates)
{
    const char *fitting[TEMPLATES_MAX];
    const int32_t count = template_list_fitting(templates, &wording->blanks, fitting);
    for (int32_t i = 0; i < count; i++)
        wording->templates[wording->count++] =
            fitting[(wording->turn + (uint64_t)i) % (uint64_t)count];
}

void wording_list_usual(struct wording *wording)
{
    wording_list(wording, TEMPLATES(details_story(wording->record)));
    wording_list(wording, tellings_of(wording->record->kind));
}

/* Every text of a record is made here. */
struct words wording_fill(const struct wording *wording, const char *template)
{
    const bool is_story = template == details_story(wording->record);
    return template_fill(credit_template(wording->world, wording->record, template).text,
                         &wording->blanks, is_story ? 0 : wording->turn);
}

const char *wording_plain(const struct wording *wording)
{
    const char *const *plain = plain_tellings[wording->record->kind];
    const char *fitting[TEMPLATES_MAX];
    return plain && template_list_fitting(plain, &wording->blanks, fitting) > 0 ? fitting[0] : NULL;
}

/* The first that is listed, or if none is, the record's usual telling. */
static struct words fill_first(struct wording *wording)
{
    if (wording->count == 0)
        wording_list_usual(wording);
    return wording->count > 0 ? wording_fill(wording, wording->templates[0]) : (struct words){""};
}

struct words chronicle_headline(const struct world *world, const struct record *record)
{
    struct wording wording;
    wording_begin(&wording, world, record);
    wording_list(&wording, TEMPLATES(headline_tellings[record->kind]));
    return fill_first(&wording);
}

struct words chronicle_sentence(const struct world *world, const struct record *record)
{
    struct wording wording;
    wording_begin(&wording, world, record);
    return fill_first(&wording);
}

struct words chronicle_fact(const struct world *world, const struct record *record)
{
    struct wording wording;
    wording_begin(&wording, world, record);
    wording_list(&wording, TEMPLATES(wording_plain(&wording)));
    return fill_first(&wording);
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
