/* Quarrels, and races to finish great works. */
#include "eras/progress.h"
#include "politics/dealings.h"

static const struct {
    int32_t odds[DEED_COUNT];
    int32_t fond_odds; /* added for the reeve's vice, and for a spire by one who wants glory */
    struct range spire_feet; /* by which it tops the other */
    int32_t spire_most;
    int32_t envied_stage; /* up to which a neighbour's great work provokes one */
} quarrels = {
    .odds = {[DEED_INSULT] = 30,
             [DEED_TRESPASS] = 24,
             [DEED_CHEATING] = 20,
             [DEED_SPIRE] = 8,
             [DEED_JILTING] = 6},
    .fond_odds = 20,
    .spire_feet = {1, 9},
    .spire_most = 10000,
    .envied_stage = 1,
};

static bool can_top_spire(const struct dealing *dealing)
{
    const int32_t theirs = government_of(dealing->to)->spire;
    return dealing->from->census->standing[BUILDING_CHURCH] != NO_SLOT &&
           dealing->to->census->standing[BUILDING_CHURCH] != NO_SLOT &&
           government_of(dealing->from)->spire <= theirs && theirs < quarrels.spire_most;
}

static enum deed_kind choose_wrong(const struct dealing *dealing)
{
    struct turn *from = dealing->from;
    int32_t odds[DEED_COUNT];
    for (enum deed_kind kind = 0; kind < DEED_COUNT; kind++)
        odds[kind] = quarrels.odds[kind] +
                     (kind != DEED_NONE && kind == temper_rule_of(from)->vice) * quarrels.fond_odds;
    odds[DEED_SPIRE] += (ambition_of(from) == AMBITION_GLORY) * quarrels.fond_odds;
    odds[DEED_SPIRE] *= can_top_spire(dealing);
    odds[DEED_JILTING] *= dealing->relation->standing >= STANDING_NEUTRAL;
    return (enum deed_kind)dice_weighted(&from->dice, odds, DEED_COUNT);
}

bool pick_quarrel(const struct dealing *dealing)
{
    struct turn *from = dealing->from;
    const enum deed_kind kind = choose_wrong(dealing);
    struct record record = {.kind = RECORD_QUARREL,
                            .detail = (int32_t)kind,
                            .count = deed_next_variant(dealing->world, kind),
                            .recalls = dealing_grievance(dealing)};
    if (kind == DEED_SPIRE) {
        record.count = roll_in(from, quarrels.spire_feet);
        record.at = door_of(from, from->census->standing[BUILDING_CHURCH]);
        government_of(from)->spire = government_of(dealing->to)->spire + record.count;
    }
    dealing_remember(dealing, record);
    deed_do(dealing, kind, record.count);
    return true;
}

/* The launch is not hurried. */
static const struct work *work_to_race(const struct turn *turn)
{
    const struct work *work = district_rising_work(turn->district);
    return work && work->kind != WORK_LAUNCH_TOWER && !government_of(turn)->is_racing ? work : NULL;
}

static void begin_race(const struct dealing *dealing)
{
    const struct work *theirs = work_to_race(dealing->to);
    if (theirs && theirs->stage <= quarrels.envied_stage &&
        dealing->relation->standing <= STANDING_NEUTRAL)
        works_rush(dealing->from);
    const struct work *ours = work_to_race(dealing->from);
    if (!ours || !theirs || dealing->relation->standing == STANDING_SWORN)
        return;
    dealing->relation->racing[dealing_end(dealing)] = ours->id;
    dealing->relation->racing[!dealing_end(dealing)] = theirs->id;
    government_of(dealing->from)->is_racing = government_of(dealing->to)->is_racing = true;
    dealing_remember(dealing, (struct record){.kind = RECORD_RACE_BEGAN,
                                              .detail = (int32_t)ours->kind,
                                              .count = (int32_t)theirs->kind,
                                              .recalls = dealing_grievance(dealing),
                                              .at = door_of(dealing->from, ours->plot)});
}

static const struct work *entry_of(const struct dealing *dealing)
{
    const struct work *works = dealing->from->district->works;
    for (const struct work *work = works; work < works + WORK_SLOTS; work++) {
        if (work->id == dealing->relation->racing[dealing_end(dealing)] && !work->ruined)
            return work;
    }
    return NULL;
}

static void win_race(const struct dealing *dealing, const struct work *won, const struct work *lost)
{
    dealing_remember(dealing, (struct record){.kind = RECORD_RACE_WON,
                                              .detail = (int32_t)won->kind,
                                              .count = (int32_t)lost->kind,
                                              .at = door_of(dealing->from, won->plot)});
    deed_do(dealing, DEED_RACE, (int32_t)won->kind);
}

void race_review(const struct dealing *dealing)
{
    if (dealing->relation->racing[0] == ID_NONE) {
        begin_race(dealing);
        return;
    }
    const struct dealing reversed = dealing_reversed(dealing);
    const struct work *ours = entry_of(dealing);
    const struct work *theirs = entry_of(&reversed);
    if (ours && theirs && work_is_rising(ours) && work_is_rising(theirs))
        return;
    dealing->relation->racing[0] = dealing->relation->racing[1] = ID_NONE;
    government_of(dealing->from)->is_racing = government_of(dealing->to)->is_racing = false;
    if (!ours || !theirs)
        return;
    if (work_is_finished(ours) && (work_is_rising(theirs) || ours->changed <= theirs->changed))
        win_race(dealing, ours, theirs);
    else
        win_race(&reversed, theirs, ours);
}
