/* The legends of a great work, a craft and a vehicle. */
#include "writing.h"

#include "language/grammar.h"
#include "language/group.h"
#include "language/labels.h"
#include "portraits/portrait.h"
#include "thorp/lore/names.h"
#include "thorp/lore/terms.h"
#include "thorp/sim/query.h"

enum { FINDS_NAMED = 8 };

struct successor successor_of_work(const struct world *world, struct point door)
{
    const struct district *district = &world->districts[land_district(world->land, door)];
    const struct plan *plan = &world->land->plans[district->index];
    for (const struct work *work = district->works; work < district->works + WORK_SLOTS; work++) {
        if (work->id != ID_NONE && point_equal(plan->plots[work->plot].door, door)) {
            const struct subject subject = subject_of_thing(world, work->id);
            return (struct successor){subject_name(world, &subject), subject};
        }
    }
    for (int32_t plot = 0; plot < plan->plot_count; plot++) {
        const struct building *building = &district->buildings[plot];
        if (building->status == STATUS_STANDING && point_equal(plan->plots[plot].door, door))
            return (struct successor){.words = grammar_a(label_building(building))};
    }
    return (struct successor){.words = {"open ground"}};
}

static void add_home(struct writing *writing, const char *kind, struct name town)
{
    writing->legend->summary =
        words_format("%s of %s", kind, name_of_town(writing->world, town).text);
    legend_add_subject(writing, "town", subject_of_town(town));
}

static struct words describe_work(const struct world *world, const struct work *work)
{
    if (work->ruined)
        return words_format("a ruin, left by the %s people", grammar_ordinal(work->round).text);
    if (work_is_finished(work))
        return words_format("it has stood %s", label_years(world->tick - work->changed).text);
    return words_format("going up: stage %d of %d", work->stage + 1, WORK_STAGES);
}

void legend_write_work(struct writing *writing)
{
    struct legend_page *legend = writing->legend;
    const struct world *world = writing->world;
    const struct found found = world_find(world, legend->id);
    const struct work *work = found.district ? &found.district->works[found.slot] : NULL;
    const enum work_kind kind = (enum work_kind)legend->subject.detail;
    struct record begun =
        writing->records.count > 0 ? writing->records.records[0] : (struct record){0};
    begun.who = legend->subject.name;
    if (work) {
        begun.tick = work->begun;
        begun.town = work->town;
        begun.at = world->land->plans[found.district->index].plots[work->plot].door;
    }
    legend->is_gone = !work;
    legend->portrait =
        portrait_of_work(work ? work : &(struct work){.kind = kind, .stage = WORK_STAGES});
    legend_set_span(writing, begun.tick, TICK_NEVER);
    legend_set_place(writing, begun.at);
    add_home(writing, words_format("The %s", work_terms[kind].name).text, begun.town);
    legend_add_deed(writing, "begun", &begun, ", by ");
    legend_add_deed(writing, "finished", legend_last(writing, RECORD_WORK_FINISHED), ", by ");
    legend_add_fact(writing, "purpose", "%s", work_terms[kind].summary);
    legend_add_subject(writing, "craft", subject_of_craft(work_rules[kind].craft));
    if (work) {
        legend_add_fact(writing, "now", "%s", describe_work(world, work).text);
        return;
    }
    const struct successor now = successor_of_work(world, begun.at);
    legend_add_fact(writing, "now", "it is gone, and in its place is %s", now.words.text);
    legend_link(writing, now.subject);
}

void legend_write_craft(struct writing *writing)
{
    struct legend_page *legend = writing->legend;
    const struct world *world = writing->world;
    const enum craft craft = (enum craft)legend->subject.detail;
    const struct record *discovery = legend_first(writing, RECORD_DISCOVERY);
    struct subject_list towns = {0};
    struct subject_list later = {0};
    craft_set known = 0;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct district *district = &world->districts[i];
        known |= district->knowledge.known;
        if (district->town.status == TOWN_LIVING && set_has(district->knowledge.known, craft))
            subject_list_add(world, &towns, subject_of_town(district->town.name));
    }
    while (known) {
        const enum craft other = (enum craft)set_take(&known);
        if (craft_rules[other].needs == craft)
            subject_list_add(world, &later, subject_of_craft(other));
    }
    legend->summary = words_format("A craft of %s", era_terms[craft_rules[craft].era].name);
    legend->is_gone = discovery && towns.count == 0;
    legend_add_fact(writing, "brings", "%s", craft_terms[craft].summary);
    if (discovery) {
        legend_set_span(writing, discovery->tick, TICK_NEVER);
        legend_set_place(writing, discovery->at);
        legend_add_deed(writing, "found", discovery, ", by ");
    }
    legend_add_subject(writing, "came of", subject_of_craft(craft_rules[craft].needs));
    legend_add_list(writing, "led to", &later);
    legend_add_list(writing, "known in", &towns);
    if (towns.count == 0)
        legend_add_fact(writing, "now", "%s",
                        discovery ? "it is forgotten" : "nobody knows it yet");
}

/* Returns when it ended, if a record says. */
static tick_t add_vehicles_end(struct writing *writing)
{
    const struct record_list *records = &writing->records;
    const struct record *last = records->count > 1 ? &records->records[records->count - 1] : NULL;
    if (last && last->kind == RECORD_VEHICLE_BUILT) {
        const struct subject next = chief_subject(last);
        legend_add_fact(writing, "now", "%s has taken its place",
                        subject_name(writing->world, &next).text);
        legend_link(writing, next);
        return last->tick;
    }
    const bool is_lost = last && last->kind == RECORD_VOYAGE_LOST;
    const bool fell = last && last->kind == RECORD_TOWN_FELL;
    legend_add_fact(writing, "now", "%s",
                    is_lost ? "lost on a voyage"
                    : fell  ? "gone with its town"
                            : "laid up for good");
    return is_lost || fell ? last->tick : TICK_NEVER;
}

void legend_write_vehicle(struct writing *writing)
{
    struct legend_page *legend = writing->legend;
    const struct district *district = &writing->world->districts[legend->subject.district];
    const enum vehicle_kind kind = (enum vehicle_kind)legend->subject.detail;
    const struct record *built = legend_first(writing, RECORD_VEHICLE_BUILT);
    struct word_group finds = {0};
    for (int32_t i = 0; i < writing->records.count; i++) {
        if (writing->records.records[i].kind == RECORD_VOYAGE_RETURNED)
            group_add(&finds, find_names[writing->records.records[i].detail]);
    }
    legend->is_gone = legend->id == ID_NONE;
    legend->portrait = portrait_of_vehicle(kind);
    legend_set_place(writing,
                     built ? built->at : site_of_town(writing->world, district->town.name));
    add_home(writing, words_capitalised(grammar_a(vehicle_terms[kind].name).text).text,
             built ? built->town : district->town.name);
    legend_add_deed(writing, "built",
                    &(struct record){.tick = legend->subject.built, .who = legend->subject.name},
                    ", by ");
    legend_add_subject(writing, "craft", subject_of_craft(vehicle_rules[kind].craft));
    if (finds.count > 0)
        legend_add_fact(writing, "brought", "%s", group_tell(&finds, FINDS_NAMED).text);
    if (!legend->is_gone)
        legend_add_fact(
            writing, "now", "in service, after %s",
            words_count(district->fleet.vehicles[vehicle_rules[kind].medium].trips, "trip", "trips")
                .text);
    legend_set_span(writing, legend->subject.built,
                    legend->is_gone ? add_vehicles_end(writing) : TICK_NEVER);
}
