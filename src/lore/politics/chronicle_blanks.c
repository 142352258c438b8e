#include "chronicle_blanks.h"

#include "chronicle/details.h"
#include "deeds.h"
#include "language/labels.h"
#include "thorp/lore/companion.h"
#include "thorp/lore/names.h"

static const char *const accessions[ACCESSION_COUNT] = {[ACCESSION_NO_HEIR] = "no_heir",
                                                        [ACCESSION_MARRIAGE] = "marriage",
                                                        [ACCESSION_OUSTING] = "ousting",
                                                        [ACCESSION_RESTORATION] = "restoration"};

static const char *const missions[MISSION_COUNT] = {[MISSION_RAID] = "raid",
                                                    [MISSION_RELIEF] = "relief",
                                                    [MISSION_FAIR] = "fair",
                                                    [MISSION_MATCH] = "match",
                                                    [MISSION_TREATY] = "treaty"};

static const char *const verdicts[VERDICT_COUNT] = {[VERDICT_TAKEN] = "taken",
                                                    [VERDICT_WATCH] = "watch",
                                                    [VERDICT_WALLS] = "walls",
                                                    [VERDICT_LOST_HEART] = "lost_heart",
                                                    [VERDICT_FRIGHT] = "fright"};

static const char *const prizes[LOOT_COUNT] = {[LOOT_GRAIN] = "grain",
                                               [LOOT_SHEEP] = "sheep",
                                               [LOOT_WEATHERCOCK] = "weathercock",
                                               [LOOT_OWN_WEATHERCOCK] = "rescue"};

static const char *const treaties[TREATY_KIND_COUNT] = {[TREATY_WEDDING] = "wedding",
                                                        [TREATY_TOURNEY] = "tourney",
                                                        [TREATY_TROUBLE] = "trouble",
                                                        [TREATY_WONDER] = "wonder"};

static const char *const submissions[SUBMISSION_COUNT] = {[SUBMISSION_DEFEAT] = "defeat",
                                                          [SUBMISSION_NEED] = "need",
                                                          [SUBMISSION_FRIENDSHIP] = "friendship"};

static void set_houses(struct blanks *blanks, const struct land *land, const struct record *record)
{
    blanks_set(blanks, "house", name_of_house(land, record->who.family).text);
    blanks_set(blanks, "theirs", name_of_house(land, record->other.family).text);
    blanks_set(blanks, "temper", temper_terms[house_temper(land, record->who.family)].name);
    blanks_set(blanks, "aim", ambition_terms[house_ambition(land, record->who.family)].summary);
}

static void set_recalled(struct blanks *blanks, const struct world *world,
                         const struct record *record)
{
    const struct town_deed deed = record->recalls;
    if (deed.kind == DEED_NONE)
        return;
    const bool own = deed.doer == record->district;
    const struct words that = own ? deed_recall(world, deed, record->town, record->other_town)
                                  : deed_recall(world, deed, record->other_town, record->town);
    const char *theirs = deed_is_a_wrong(deed.kind) ? "wrong" : "favour";
    blanks_set(blanks, "that", that.text);
    blanks_set(blanks, own ? "own" : theirs, that.text);
    blanks_set(blanks, "feud", name_of_feud(world->land, deed).text);
    if (record->tick - deed.tick >= 2 * YEAR_TICKS)
        blanks_set(blanks, "ago", label_years(record->tick - deed.tick).text);
}

static void set_did(struct blanks *blanks, const struct world *world, const struct record *record,
                    enum deed_kind kind)
{
    const struct town_deed deed = {.kind = kind, .variant = record->count};
    blanks_set(blanks, "did", deed_tell(world, deed, record->town, record->other_town).text);
}

static void set_particulars(struct blanks *blanks, const struct world *world,
                            const struct record *record)
{
    const int32_t detail = detail_of(record);
    switch (record->kind) {
    case RECORD_REIGN_BEGAN:
        blanks_set(blanks, "how", accessions[detail]);
        break;
    case RECORD_NEW_REEVE:
        blanks_set(blanks, "how", detail ? "afar" : "heir");
        break;
    case RECORD_FAMILY_MOVED:
        blanks_set(blanks, "how", detail ? "feud" : "peace");
        break;
    case RECORD_MUSTER:
        blanks_set(blanks, "how", missions[detail]);
        break;
    case RECORD_RAID:
        blanks_set(blanks, "how", verdicts[detail / LOOT_COUNT]);
        blanks_set(blanks, "loot", loot_names[detail % LOOT_COUNT]);
        blanks_set(blanks, "beast",
                   world_companion(world) ? companion_name(world).text : "a great beast");
        blanks_flag(blanks, prizes[detail % LOOT_COUNT]);
        break;
    case RECORD_TREATY:
        blanks_set(blanks, "how", treaties[detail % TREATY_KIND_COUNT]);
        blanks_set(blanks, "returned",
                   detail >= TREATY_RETURNS_WEATHERCOCK ? " The weathercock went home." : "");
        break;
    case RECORD_BANNER_JOINED:
        blanks_set(blanks, "how", submissions[detail]);
        break;
    case RECORD_QUARREL:
        set_did(blanks, world, record, (enum deed_kind)detail);
        break;
    case RECORD_GIFT:
    case RECORD_JOINT_FAIR:
        set_did(blanks, world, record, record->kind == RECORD_GIFT ? DEED_GIFT : DEED_FAIR);
        break;
    case RECORD_BARGAIN:
        blanks_set(blanks, "ours", good_names[detail]);
        blanks_set(blanks, "other_thing", good_names[record->count % GOOD_COUNT]);
        break;
    case RECORD_CRAFT_SHARED:
        blanks_set(blanks, "ours", craft_terms[max32(CRAFT_FIRST, detail)].name);
        break;
    case RECORD_RACE_BEGAN:
    case RECORD_RACE_WON:
        blanks_set(blanks, "ours", work_terms[detail].name);
        blanks_set(blanks, "other_thing", work_terms[record->count % WORK_KIND_COUNT].name);
        break;
    default:
        break;
    }
}

void politics_set_blanks(struct blanks *blanks, const struct world *world,
                         const struct record *record)
{
    if (!record_is_political(record->kind))
        return;
    set_houses(blanks, world->land, record);
    set_recalled(blanks, world, record);
    set_particulars(blanks, world, record);
}

void party_set_blanks(struct blanks *blanks, const struct world *world,
                      const struct district *district)
{
    static const char *const errands[MISSION_COUNT] = {
        [MISSION_RAID] = "there is a score to settle",
        [MISSION_RELIEF] = "they are in want over there",
        [MISSION_FAIR] = "there is to be a fair",
        [MISSION_MATCH] = "there is to be a grand wedding",
        [MISSION_TREATY] = "the feud has gone on long enough"};
    const struct party *party = &district->politics.party;
    const struct words reason = relation_reason(world, district->index, party->to);
    blanks_set(blanks, "neighbour", name_of_town_in(world, party->to).text);
    blanks_set(blanks, "loot", loot_names[party->loot]);
    blanks_set(blanks, "reason", *reason.text ? reason.text : "an old score");
    blanks_set(blanks, "errand", errands[party->mission]);
}
