/* The legend of a town, and what stands where one stood. */
#include "writing.h"

#include "language/labels.h"
#include "portraits/portrait.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"
#include "thorp/sim/query.h"

/* A town's seed ends in its district. */
static int32_t district_of_town(const struct world *world, struct name town)
{
    return (int32_t)(town.seed % DISTRICT_MAX) % world->land->district_count;
}

struct point site_of_town(const struct world *world, struct name town)
{
    return world->land->plans[district_of_town(world, town)].plots[PLOT_SQUARE].door;
}

struct successor successor_of_town(const struct world *world, struct point at)
{
    const struct town *town = &world->districts[land_district(world->land, at)].town;
    if (town->status == TOWN_WILD)
        return (struct successor){.words = {"open country"}};
    const char *lead = town->status == TOWN_FALLEN     ? "the ruin of "
                       : town->status == TOWN_EXPECTED ? "the site of "
                                                       : "";
    return (struct successor){words_format("%s%s", lead, name_of_town(world, town->name).text),
                              subject_of_town(town->name)};
}

/* What its records say of a town. */
struct history {
    const struct record *founding, *fall;
    enum town_age age;
    struct subject_list houses, daughters, works, crafts, vehicles;
};

static void read_record(struct writing *writing, const struct record *record,
                        struct history *history)
{
    const struct world *world = writing->world;
    struct name *name = &writing->legend->subject.name;
    if (!name_is_same(record->town, *name)) {
        if (record_founds_town(record) && name_is_same(record->other_town, *name))
            subject_list_add(world, &history->daughters, subject_of_town(record->town));
        return;
    }
    *name = record->town;
    if (record_founds_town(record) || record->kind == RECORD_REIGN_BEGAN)
        subject_list_add(world, &history->houses, subject_of_family(record->who.family));
    if (record_founds_town(record))
        history->founding = record;
    else if (record->kind == RECORD_TOWN_FELL)
        history->fall = record;
    else if (record->kind == RECORD_AGE_REACHED)
        history->age = (enum town_age)record->detail;
    else if (record->kind == RECORD_WORK_BEGUN)
        subject_list_add(world, &history->works, chief_subject(record));
    else if (record->kind == RECORD_DISCOVERY)
        subject_list_add(world, &history->crafts, chief_subject(record));
    else if (record->kind == RECORD_VEHICLE_BUILT)
        subject_list_add(world, &history->vehicles, chief_subject(record));
}

static void add_town(struct writing *writing, const char *label, const char *lead, struct name town)
{
    if (!name_is_set(town))
        return;
    legend_add_fact(writing, label, "%s%s", lead, name_of_town(writing->world, town).text);
    legend_link(writing, subject_of_town(town));
}

/* A town that is still on the map knows its own founding, whatever the annals have. */
static struct record founding_of(const struct town *town)
{
    return (struct record){.tick = town->founded,
                           .who = town->founder,
                           .other = town->former,
                           .other_town = town->mother,
                           .detail = (int32_t)town->character};
}

static void add_founding(struct writing *writing, const struct record *founding)
{
    const struct name name = writing->legend->subject.name;
    if (name.label)
        legend_add_fact(writing, "once", "called %s",
                        name_of_town(writing->world, (struct name){.seed = name.seed}).text);
    if (!founding)
        return;
    legend_add_deed(writing, "founded", founding, ", by ");
    add_town(writing, "settled", "from ", founding->other_town);
    add_town(writing, "built on", "the ruins of ", founding->other);
}

static void add_fall(struct writing *writing, const struct record *fall)
{
    const char *hardship = hardship_names[fall->cause];
    legend_add_deed(
        writing, "fell", fall,
        words_format("%s%s; the last was ", hardship ? ", to " : "", hardship ? hardship : "")
            .text);
}

static void add_government(struct writing *writing, const struct government *government)
{
    const struct subject house = subject_of_family(government->house);
    if (!name_is_set(government->reeve))
        return;
    legend_add_fact(writing, "reeve", "%s; %s have held office since the %s",
                    name_of_person(writing->world, government->reeve).text,
                    subject_name(writing->world, &house).text, label_date(government->since).text);
    legend_link(writing, subject_of_person(government->reeve));
    legend_link(writing, house);
}

static void add_present(struct writing *writing, const struct district *district)
{
    const struct world *world = writing->world;
    if (!district) {
        const struct successor now = successor_of_town(world, writing->legend->at);
        legend_add_fact(writing, "now", "in its place is %s", now.words.text);
        legend_link(writing, now.subject);
    } else if (district->town.status == TOWN_LIVING) {
        legend_add_fact(writing, "now", "%s, in %s",
                        words_count(district->census.villagers, "person", "people").text,
                        era_terms[district->knowledge.era].name);
        add_government(writing, &district->politics.government);
    } else {
        legend_add_fact(writing, "now", "%s",
                        district->town.status == TOWN_FALLEN ? "its ruins stand empty"
                                                             : "its settlers are on their way");
    }
}

void legend_write_town(struct writing *writing)
{
    struct legend_page *legend = writing->legend;
    const struct world *world = writing->world;
    const struct district *district =
        legend->id ? &world->districts[id_district(legend->id)] : NULL;
    struct history history = {0};
    for (int32_t i = 0; i < writing->records.count; i++)
        read_record(writing, &writing->records.records[i], &history);
    const struct record founding = district ? founding_of(&district->town) : (struct record){0};
    if (district) {
        legend->subject.name = district->town.name;
        history.age = district->town.age;
        history.founding = town_is_on_map(&district->town) ? &founding : NULL;
    }
    const int32_t index = district_of_town(world, legend->subject.name);
    legend_set_place(writing, site_of_town(world, legend->subject.name));
    legend->id = legend->subject.name.id;
    legend->is_gone = !district || district->town.status == TOWN_FALLEN;
    legend->portrait = portrait_of_emblem(legend->is_gone ? EMBLEM_RUINS : EMBLEM_TOWN);
    legend->summary =
        words_format("%s %s", legend->is_gone ? "Once a" : "A", age_terms[history.age].name);
    if (history.founding) {
        words_append(&legend->summary, " of %s", character_names[history.founding->detail]);
        legend_set_span(writing, history.founding->tick,
                        history.fall ? history.fall->tick : TICK_NEVER);
    }
    words_append(&legend->summary, " by %s", name_of_water(world->land, index).text);
    add_founding(writing, history.founding);
    if (history.fall)
        add_fall(writing, history.fall);
    add_present(writing, district);
    legend_add_list(writing, "houses", &history.houses);
    legend_add_list(writing, "mother of", &history.daughters);
    legend_add_list(writing, "works", &history.works);
    legend_add_list(writing, "invented", &history.crafts);
    legend_add_list(writing, "vehicles", &history.vehicles);
}
