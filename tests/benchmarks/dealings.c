#include "dealings.h"

static const bool is_luck_or_ruin[RECORD_KIND_COUNT] = {
    [RECORD_FORTUNE_BEGAN] = true, [RECORD_FORTUNE_ENDED] = true, [RECORD_FAMINE] = true,
    [RECORD_FIRE] = true,          [RECORD_FIRE_ENDED] = true,    [RECORD_TOWN_FAILING] = true,
    [RECORD_TOWN_RALLIED] = true,  [RECORD_TOWN_FELL] = true,     [RECORD_TOWN_RESETTLED] = true,
    [RECORD_MOVED_AWAY] = true,    [RECORD_VOYAGE_LOST] = true,
};

static void count_record(struct dealings *dealings, const struct record *record)
{
    dealings->weighty += record->kind != RECORD_MUSTER; /* its raid is counted */
    dealings->unlucky += is_luck_or_ruin[record->kind];
    dealings->kinds[record->kind]++;
    dealings->details[record->kind] |= set_of(record->detail % SET_SIZE);
    tick_t *warned = &dealings->warned[record->district];
    if (record->kind == RECORD_TOWN_FAILING)
        *warned = record->tick;
    else if (record->kind == RECORD_TOWN_RALLIED)
        *warned = 0;
    else if (record->kind == RECORD_TOWN_FELL)
        dealings->sudden_falls += *warned == 0 || record->tick - *warned < TICKS_PER_DAY;
}

void dealings_look(struct dealings *dealings, const struct world *world)
{
    bool at_feud = false;
    for (int32_t i = 0; i < world->land->district_count; i++) {
        const struct district *district = &world->districts[i];
        for (enum weight weight = WEIGHT_NOTABLE; weight < WEIGHT_COUNT; weight++) {
            const struct shelf *shelf = &district->shelves[weight];
            for (int32_t at = 0; at < shelf->count; at++) {
                if (shelf->records[at].tick > dealings->looked)
                    count_record(dealings, &shelf->records[at]);
            }
        }
        for (enum deed_kind kind = 0; kind < DEED_COUNT; kind++)
            dealings->deeds |= district->politics.deeds[kind] > 0 ? set_of(kind) : 0;
        at_feud |= district_foe(world, i) != NO_SLOT;
    }
    dealings->looked = world->tick;
    dealings->looks++;
    dealings->looks_at_feud += at_feud;
}

/* How many different values of detail / divisor % modulus there are. */
static int32_t count_parts(uint64_t details, int32_t divisor, int32_t modulus)
{
    uint64_t parts = 0;
    while (details)
        parts |= set_of(set_take(&details) / divisor % modulus);
    return set_size(parts);
}

static bool report_variety(const struct dealings *all, reporter *report)
{
    const uint64_t *details = all->details;
    const struct {
        const char *what;
        int32_t seen, possible;
    } rows[] = {
        {"kinds of deed", set_size(all->deeds), DEED_COUNT - 1},
        {"ways to office", set_size(details[RECORD_REIGN_BEGAN]), ACCESSION_COUNT},
        {"kinds of loot", count_parts(details[RECORD_RAID], 1, LOOT_COUNT), LOOT_COUNT},
        {"ends of a raid", count_parts(details[RECORD_RAID], LOOT_COUNT, VERDICT_COUNT),
         VERDICT_COUNT},
        {"ways to a treaty, without a wonder",
         count_parts(details[RECORD_TREATY], 1, TREATY_KIND_COUNT), TREATY_KIND_COUNT - 1},
        {"ways to a banner", set_size(details[RECORD_BANNER_JOINED]), SUBMISSION_COUNT},
    };
    bool met = true;
    for (int32_t i = 0; i < COUNT_OF(rows); i++)
        met &= report(rows[i].what, rows[i].seen, rows[i].possible, rows[i].possible);
    return met;
}

static void add_up(struct dealings *all, const struct dealings *valley)
{
    all->weighty += valley->weighty;
    all->unlucky += valley->unlucky;
    all->deeds |= valley->deeds;
    all->sudden_falls += valley->sudden_falls;
    for (enum record_kind kind = 0; kind < RECORD_KIND_COUNT; kind++) {
        all->kinds[kind] += valley->kinds[kind];
        all->details[kind] |= valley->details[kind];
    }
}

bool dealings_report(const struct dealings *valleys, int32_t count, reporter *report)
{
    enum { THIRD_PERCENT = 32, FALLS_IN_A_MONTH = 2 };
    struct dealings all = {0};
    int64_t unluckiest = 0;
    int64_t most_falls = 0;
    int64_t fewest_feuds = INT64_MAX;
    int64_t longest_at_feud = 0;
    for (const struct dealings *valley = valleys; valley < valleys + count; valley++) {
        add_up(&all, valley);
        unluckiest = max64(unluckiest, 100 * valley->unlucky / valley->weighty);
        most_falls = max64(most_falls, valley->kinds[RECORD_TOWN_FELL]);
        fewest_feuds = min64(fewest_feuds, valley->kinds[RECORD_FEUD]);
        longest_at_feud = max64(longest_at_feud, 100 * valley->looks_at_feud / valley->looks);
    }
    bool met = report("luck and ruin, in 100 weightier entries",
                      100 * all.unlucky / max64(1, all.weighty), 0, THIRD_PERCENT);
    met &= report("  in the unluckiest valley", unluckiest, 0, THIRD_PERCENT);
    met &= report_variety(&all, report);
    met &= report("feuds in the most peaceful valley", fewest_feuds, 1, INT64_MAX);
    met &= report("percent of the time with a feud, in the least", longest_at_feud, 0, 90);
    met &= report("mean feuds", all.kinds[RECORD_FEUD] / count, 1, INT64_MAX);
    met &= report("mean raids", all.kinds[RECORD_RAID] / count, 1, INT64_MAX);
    met &= report("mean changes of house", all.kinds[RECORD_REIGN_BEGAN] / count, 1, INT64_MAX);
    met &= report("mean hard times",
                  (all.kinds[RECORD_FORTUNE_ENDED] + all.kinds[RECORD_FIRE]) / count, 1, 60);
    met &= report("races for a great work, in all", all.kinds[RECORD_RACE_WON], 1, INT64_MAX);
    met &= report("towns that began to fail, in all", all.kinds[RECORD_TOWN_FAILING], 1, INT64_MAX);
    met &= report("towns that fell, in all", all.kinds[RECORD_TOWN_FELL], 0,
                  (int64_t)FALLS_IN_A_MONTH * count);
    met &= report("  in the worst valley", most_falls, 0, FALLS_IN_A_MONTH + 1);
    met &= report("  with less than a day's warning", all.sudden_falls, 0, 0);
    return met;
}
