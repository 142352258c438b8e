/* Lending out the past, and having it repaired. */
#include "parts.h"

struct past *keeper_past(struct keeper *keeper)
{
    keeper->archive = archive_of(keeper, &keeper->timeline, &keeper->head.id);
    return &keeper->archive.past;
}

static bool check_past(struct keeper *keeper, struct transaction_draft *draft)
{
    const enum past_part *part = draft->context;
    annals_check(&keeper->database, keeper->land);
    tables_check_history(&keeper->database, &draft->head);
    if (*part == PAST_WHOLE)
        keyframes_check(&keeper->database, keeper->land, &draft->head);
    return true;
}

/* The check only fails. It is the transaction that then connects again, and so repairs the file. */
bool keeper_check_past(struct keeper *keeper, enum past_part part, struct error *error)
{
    keeper->owes_past_check = false;
    keeper->has_counted_annals = true;
    return keeper_transact(keeper, (struct transaction){check_past, .context = &part}, error);
}
