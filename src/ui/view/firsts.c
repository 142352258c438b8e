#include "view/firsts.h"

#include "bars/notice.h"
#include "thorp/lore/chronicle.h"
#include "view/visit.h"

enum { TOUR_MS = 60000 }; /* after a longer pause, `g` starts again from the latest */

static const struct record *later_first(const struct shelf *shelf, const struct record *latest)
{
    for (const struct record *record = shelf->records; record < shelf->records + shelf->count;
         record++) {
        if (record->first && (!latest || record->tick > latest->tick))
            latest = record;
    }
    return latest;
}

const struct record *firsts_recent(const struct world *world, int32_t before)
{
    const struct record *listed =
        world->first_count > 0 ? &world->firsts[world->first_count - 1] : NULL;
    const struct record *latest = listed;
    for (int32_t index = 0; index < world->land->district_count; index++) {
        const struct district *district = &world->districts[index];
        for (enum weight weight = 0; district->claims_first && weight < WEIGHT_COUNT; weight++)
            latest = later_first(&district->shelves[weight], latest);
    }
    if (before == 0)
        return latest;
    const int32_t number = world->first_count - 1 - before + (latest != listed);
    return number >= 0 ? &world->firsts[number] : NULL;
}

const struct record *firsts_fresh(const struct ui *ui, const struct world *world, int32_t seconds)
{
    const struct record *first = firsts_recent(world, 0);
    const tick_t lasts = (tick_t)seconds * TICKS_PER_SECOND * ui->status.speed;
    return first && first->tick > 0 && world->tick - first->tick < lasts ? first : NULL;
}

void firsts_visit(struct ui *ui, const struct world *world)
{
    struct tour *tour = &ui->tour;
    const struct record *latest = firsts_recent(world, 0);
    const bool has_news = latest && latest->tick != tour->latest_tick;
    if (has_news || ui->now_ms - tour->visited_ms > TOUR_MS || !firsts_recent(world, tour->visited))
        tour->visited = 0;
    const struct record *first = firsts_recent(world, tour->visited);
    if (!latest || !first) {
        notice_show(ui, ROLE_PANEL_TEXT, "nothing new has happened yet: f can skip until it does");
        return;
    }
    tour->visited++;
    tour->latest_tick = latest->tick;
    tour->visited_ms = ui->now_ms;
    const struct words when = words_capitalised(span_describe_ago(world->tick - first->tick).text);
    const char *more = firsts_recent(world, tour->visited) ? " Press g for the one before." : "";
    visit_record(
        ui, world, first,
        words_format("%s: %s%s", when.text, chronicle_sentence(world, first).text, more).text);
}
